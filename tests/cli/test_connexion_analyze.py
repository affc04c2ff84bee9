"""analyze and move. Nothing here depends on which moves the network likes."""
import subprocess

import pytest

TYPED = "board: c5- R4, b5+ G4, c5+ R1\nfirst: R1 G2 G3 B4 Y1\nsecond: R2 R3 B1 Y2 Y4\n"


@pytest.fixture
def log(cases):
    return cases / "connexion" / "game.log"


def name(move):
    return f"{move['cell']} {move['tile']}"


def test_moves_are_legal_and_ranked_and_the_one_played_is_there(tessera, log):
    [answer] = tessera.json("connexion", "analyze", log, "--ply", 7, "--top", 3, "--nodes", 300)
    [game] = tessera.json("connexion", "game", log, "--ply", 7)
    gains = {name(move): move["gains"] for move in game["legal"]}
    leads = [move["lead"] for move in answer["moves"]]
    assert len(leads) == 3 and leads == sorted(leads, reverse=True)
    assert name(answer["played"]) == "e1+ R2" and answer["played"]["lead"] <= leads[0]
    assert not answer["exact"] and answer["mover"] == "second"
    for field in ("ply", "scores", "board", "hands", "bags"):
        assert answer[field] == game[field]
    for move in answer["moves"]:
        assert 0 < move["win"] < 1 and move["gains"] == gains[name(move)]
        assert name(move["line"][0]) == name(move)
        tessera.text("connexion", "game", log, "--ply", 7,
                     "--moves", ", ".join(map(name, move["line"])))


def test_an_exact_line_ends_with_its_lead(tessera, log):
    [answer] = tessera.json("connexion", "analyze", log, "--ply", 55, "--time", 100000)
    assert answer["exact"] and len(answer["moves"]) == 5
    for move in answer["moves"]:
        [end] = tessera.json("connexion", "game", log, "--ply", 55,
                             "--moves", ", ".join(map(name, move["line"])))
        assert move["exact"] and end["ply"] == 64
        assert end["scores"]["second"] - end["scores"]["first"] == move["lead"]
    assert answer["moves"][0]["lead"] == 28 and answer["moves"][0]["win"] == 1


def test_the_text_shows_the_board_and_the_table(tessera, log):
    text = tessera.text("connexion", "analyze", log, "--ply", 61, "--top", 1)
    assert text.startswith(tessera.text("connexion", "show", log, "--ply", 61))
    assert "+32   wins" in text and "b6+ B4 played     +26   wins" in text
    assert "is exact" in text and max(map(len, text.splitlines())) <= 80


def test_a_typed_position_is_the_logs_once_a_bag_is_given(tessera, log):
    start = tessera.text("connexion", "game", log, "--ply", 20, "--write-log")
    [logged] = tessera.json("connexion", "analyze", "--nodes", 200, stdin=start)
    typed = "\n".join([*(f"{cell} {tile}" for cell, tile in logged["board"].items()),
                       *(f"{seat}: {' '.join(hand)}" for seat, hand in logged["hands"].items()),
                       f"first bag: {' '.join(logged['bags']['first'])}"])
    assert tessera.json("connexion", "analyze", "--nodes", 200, stdin=typed) == [logged]
    assert logged["played"] is None and not logged["bags_assumed"]


def test_guessed_bags_are_shown_in_a_form_that_can_be_typed_back(tessera):
    [guessed] = tessera.json("connexion", "analyze", "--nodes", 50, stdin=TYPED)
    bags = tessera.text("connexion", "analyze", "--nodes", 50, stdin=TYPED).split("assumes:")[1]
    [stated] = tessera.json("connexion", "analyze", "--nodes", 50, stdin=TYPED + bags)
    assert guessed["bags_assumed"] and stated == {**guessed, "bags_assumed": False}


@pytest.mark.parametrize("command", ["analyze", "move"])
def test_errors(tessera, log, tmp_path, command):
    def error(*words, **how):
        return tessera.error("connexion", command, *words, **how)
    assert "the game is over (Second won, 218 to 192)" in error(log)
    assert "<stdin>:2:11: expected a tile" in error(stdin="c5- R4\nfirst: R1 R7")
    assert "the log has 0 moves" in error("--ply", 1, stdin="INIT " + "R1 R2 R3 R4 G1 " * 2)
    assert "no INIT" in error(stdin="")
    assert "--ply" in error(log, "--ply", 65, status=2)
    assert "--time" in error(log, "--time", 0, status=2)
    (tmp_path / "bad.net").write_text("no network")
    assert "bad.net: " in error(log, "--ply", 3, "--network", tmp_path / "bad.net")


def test_the_greedy_level_takes_the_most_at_once(tessera, log):
    [game] = tessera.json("connexion", "game", log, "--ply", 30)
    [move] = tessera.json("connexion", "move", log, "--ply", 30, "--level", "greedy")
    margins = {name(m): m["gains"]["first"] - m["gains"]["second"] for m in game["legal"]}
    assert margins[name(move)] == max(margins.values())
    assert tessera.text("connexion", "move", log, "--ply", 30, "--level", "greedy") == (
        name(move) + "\n")


def test_the_full_level_plays_a_proved_best_move(tessera, log):
    [answer] = tessera.json("connexion", "analyze", log, "--ply", 60, "--top", 320)
    [move] = tessera.json("connexion", "move", log, "--ply", 60, "--nodes", 9000)
    leads = {name(ranked): ranked["lead"] for ranked in answer["moves"]}
    assert leads[name(move)] == max(leads.values()) > min(leads.values())


def test_the_example_ranks_three_moves(build):
    output = subprocess.check_output([build / "examples" / "connexion_analyze"], text=True)
    assert output.count("to win\n") == 3
