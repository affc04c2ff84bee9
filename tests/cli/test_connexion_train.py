from pathlib import Path

import pytest

OPENING = "READY FIRST\nINIT R1 B3 G3 G4 Y2 Y2 G4 G3 R3 Y1\nTIME 10000 10000\n"


@pytest.fixture(scope="module")
def network(tessera, tmp_path_factory):
    path = tmp_path_factory.mktemp("train") / "small.net"
    lines = tessera.json("connexion", "train", path, "--games", 3, "--visits", 8, "--threads", 2)
    assert lines[-1]["games"] == 3
    return path


def test_the_bot_plays_with_a_trained_network(tessera, network):
    replies = tessera.text("connexion", "bot", "--network", network, "--nodes", 50, stdin=OPENING)
    assert replies.startswith("OK\nPUT ")


def test_a_run_is_never_overwritten_but_can_be_resumed_and_extended(tessera, network):
    before = network.read_bytes()
    assert "--resume" in tessera.error("connexion", "train", network)
    assert "already played 3" in tessera.error(
        "connexion", "train", network, "--resume", "--games", 2, status=2)
    assert network.read_bytes() == before
    assert tessera.json("connexion", "train", network, "--resume", "--games", 5)[-1]["games"] == 5
    assert network.read_bytes() != before


def test_a_run_can_start_from_a_network(tessera, network, tmp_path):
    def lead_error(name, *start):
        return tessera.json("connexion", "train", tmp_path / name, "--games", 3, "--visits", 8,
                            "--threads", 1, *start)[-1]["lead_error"]

    built_in = Path(__file__).parents[2] / "src/connexion/engine/default.net"
    assert lead_error("warm.net", "--from", built_in) < lead_error("cold.net") / 2
    assert "checkpoint" in tessera.error(
        "connexion", "train", tmp_path / "warm.net", "--resume", "--from", network, status=2)


def test_damaged_files_are_refused(tessera, network, tmp_path):
    damaged = tmp_path / "damaged.net"
    damaged.write_bytes(network.read_bytes()[:-9] + b"scribbled")
    message = tessera.error("connexion", "bot", "--network", damaged, stdin=OPENING)
    assert message == f"{damaged}: damaged network: its checksum is wrong\n"
    (tmp_path / "damaged.net.checkpoint").write_bytes(network.read_bytes())
    assert "not a Tessera checkpoint" in tessera.error("connexion", "train", damaged, "--resume")


def test_a_path_that_cannot_be_written_fails_before_any_training(tessera, tmp_path):
    assert "cannot save" in tessera.error("connexion", "train", tmp_path / "missing" / "a.net")
