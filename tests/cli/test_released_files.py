"""Files that release 0.1.0 wrote, and what it said about them. They are never made again.

The checkpoint's numbers were rounded, so that it compresses, before that release saved it again.
"""
import gzip
import json
import os
import shutil

import pytest

HEADER = 24
BOTS = ["tessera connexion bot --level casual", "tessera connexion bot --level greedy"]


@pytest.fixture
def saved(cases, tmp_path):
    folder = shutil.copytree(cases / "released-0.1.0", tmp_path / "saved")
    for packed in folder.glob("*.gz"):
        packed.with_suffix("").write_bytes(gzip.decompress(packed.read_bytes()))
    return folder


def released_part(now, then):
    """`now`, without the fields that were added since."""
    if isinstance(then, dict):
        return {key: released_part(now[key], then[key]) for key in then}
    if isinstance(then, list) and len(now) == len(then):
        return [released_part(*pair) for pair in zip(now, then)]
    return now


def assert_as_released(replies, path):
    then = json.loads(path.read_text())
    assert released_part(replies[-1], then) == then


def test_a_log(tessera, saved):
    game = tessera.json("connexion", "game", saved / "match" / "games" / "000001.log")
    assert_as_released(game, saved / "game.json")


def test_a_review(tessera, saved):
    path = saved / "part.review"
    assert_as_released(tessera.json("connexion", "review", path), path)


def test_a_match_folder(tessera, saved):
    assert_as_released(tessera.json("connexion", "merge", saved / "match"), saved / "merge.json")
    resumed = tessera.json(
        "connexion", "match", *BOTS, "--pairs", 1, "--seed", 5, "--sprt", "--clock", 60000,
        "--out", saved / "match", "--resume",
        env={"PATH": f"{tessera.path.parent}:{os.environ['PATH']}"})
    assert_as_released(resumed, saved / "merge.json")


def assert_analyses_as_released(tessera, saved):
    analysis = tessera.json("connexion", "analyze", saved / "match" / "games" / "000001.log",
                            "--ply", 20, "--top", 1, "--nodes", 1, "--network", saved / "small.net")
    assert_as_released(analysis, saved / "analysis.json")


def test_a_network(tessera, saved):
    assert_analyses_as_released(tessera, saved)


def test_a_checkpoint(tessera, saved):
    network = saved / "small.net"
    before = network.read_bytes()
    network.unlink()
    tessera.text("connexion", "train", network, "--resume")
    assert network.read_bytes()[HEADER:len(before)] == before[HEADER:]
    assert any(network.read_bytes()[len(before):]), "a hand stage of zeros could never learn"
    assert_analyses_as_released(tessera, saved)
    assert tessera.json("connexion", "train", network, "--resume", "--games", 65)[-1]["games"] == 65
