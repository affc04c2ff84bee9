"""What the contest commands, their generators and their examples print."""
import collections
import hashlib
import math
import subprocess

import pytest

DORA, SCORE = ("mahjong", "dora"), ("connexion", "score")
FILES = [(DORA, "dora/edges"), (DORA, "dora/mixed"), (SCORE, "connexion/statement"),
         (SCORE, "connexion/one-tile"), (SCORE, "connexion/mixed")]
TYPES = [rank + suit for suit in "mps" for rank in "123456789"] + list("ESWNBFZ")


def run_program(path, text=""):
    return subprocess.run([path], input=text, capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("portable", ["", "1"])
@pytest.mark.parametrize("command, name", FILES)
def test_the_known_answers(tessera, cases, command, name, portable):
    answers = tessera.text(*command, cases / f"{name}.in", env={"TESSERA_PORTABLE": portable})
    assert answers == (cases / f"{name}.out").read_text()


def test_dora_json_has_factors_that_make_the_score(tessera, cases):
    hands = tessera.json(*DORA, cases / "dora/mixed.in")
    assert [str(hand["score"]) for hand in hands] == (cases / "dora/mixed.out").read_text().split()
    assert {hand["form"] for hand in hands} == {None, "regular", "seven_pairs", "thirteen_orphans"}
    for hand in hands:
        factors = hand["factors"]
        if hand["score"] == 0:
            assert (hand["tiles"], hand["groups"], factors) == ("", [], None)
            continue
        types = factors["types"]
        assert all(each["ways"] == math.comb(each["left"], each["used"]) for each in types)
        assert factors["ways"] == math.prod(each["ways"] for each in types)
        assert factors["dora"] == 2 ** sum(each["used"] for each in types if each["dora"])
        assert hand["score"] == factors["form"] * factors["ways"] * factors["dora"]
        assert sum(len(group["tiles"]) - 1 for group in hand["groups"]) == 14


def test_dora_explains_a_hand_and_the_lack_of_one(tessera):
    left = {"1m": 1, "2m": 2, "3m": 1, "E": 3, "S": 3, "B": 3, "Z": 2}
    discards = " ".join(tile for tile in TYPES for _ in range(4 - left.get(tile, 0)))
    text = f"2\n{discards} 0\n2m Z 9s 0\n{discards} Z 0\n0\n"
    assert tessera.text(*DORA, "--explain", stdin=text) == """\
Case 1: 16
  hand    123m11122255577z (four groups and a pair)
  groups  123m 111z 222z 555z 77z
  ways    1m C(1,1)=1  2m C(2,1)=2  3m C(1,1)=1  1z C(3,3)=1  2z C(3,3)=1
          5z C(3,3)=1  7z C(2,2)=1
  dora    2m77z
  score   1 (form) x 2 (ways) x 2^3 (dora) = 16

Case 2: 0
  no winning hand can be made from the tiles left
"""


def test_score_lists_the_groups(tessera):
    text = "1\n3\nc5- R4\nc5+ R1\nb5+ G4\n"
    assert tessera.text(*SCORE, "--explain", stdin=text) == """\
Case 1: 5 5
  first player, by symbol: 5
    symbol 4   2^2 = 4    b5+ c5-
    symbol 1   1^2 = 1    c5+
  second player, by colour: 5
    colour R   2^2 = 4    c5- c5+
    colour G   1^2 = 1    b5+
"""
    [board] = tessera.json(*SCORE, stdin=text)
    assert board["groups"]["second"] == [
        {"colour": "R", "size": 2, "points": 4, "cells": ["c5-", "c5+"]},
        {"colour": "G", "size": 1, "points": 1, "cells": ["b5+"]}]


def test_score_json_has_the_known_answers(tessera, cases):
    boards = tessera.json(*SCORE, cases / "connexion/mixed.in")
    assert "".join(f"{board['first']} {board['second']}\n" for board in boards) == (
        cases / "connexion/mixed.out").read_text()


@pytest.mark.parametrize("test, count, least_discards", [
    (1, 10, 0), (2, 100, 0), (3, 500, 2), (4, 500, 3), (5, 500, 0), (6, 1000, 0), (7, 1000, 0),
    (8, 1500, 0), (9, 2000, 0), (10, 2500, 0)])
def test_each_dora_test_keeps_its_promises(tessera, build, test, count, least_discards):
    text = tessera.text("mahjong", "generate", "--test", test, "--seed", test)
    answers = tessera.text(*DORA, "--strict", stdin=text)
    assert answers == run_program(build / "bench/dora_plain", text)
    assert len(answers.split()) == count
    lines = [line.split()[:-1] for line in text.splitlines()[1:]]
    discards = [collections.Counter(line) for line in lines[::2]]
    for tile in TYPES:
        least = 4 if test == 2 and tile[0] in "34567" else least_discards
        fewest = min(counts[tile] for counts in discards)
        assert fewest == least or test == 1  # ten cases need not reach the bound
    assert any(lines[1::2]) == (test not in (5, 6))


def generated_boards(tessera, build, kind):
    text = tessera.text("connexion", "generate", "--class", kind)
    assert tessera.text(*SCORE, stdin=text) == run_program(build / "bench/connexion_plain", text)
    lines = iter(text.splitlines()[1:])
    return text, [[next(lines).split()[1] for _ in range(int(count))] for count in lines]


def test_each_board_class_keeps_its_promises(tessera, build):
    text, boards = generated_boards(tessera, build, "two-tiles")
    assert {len(board) for board in boards} == {2}
    assert set(tessera.text(*SCORE, "--strict", stdin=text).splitlines()) == {
        "2 2", "2 4", "4 2", "4 4"}

    _, boards = generated_boards(tessera, build, "only-r1")
    assert {tile for board in boards for tile in board} == {"R1"}

    for kind, options, large_score in [("any", ["--strict"], 500), ("benchmark", [], 2000)]:
        text, boards = generated_boards(tessera, build, kind)
        assert {len(board) for board in boards} == set(range(1, 65))
        assert 450 < sum(len(board) == 64 for board in boards) < 570
        assert max(map(int, tessera.text(*SCORE, *options, stdin=text).split())) > large_score


@pytest.mark.parametrize("game, digest", [
    ("mahjong", "b022cb9c16cf"), ("connexion", "8df7c3cb3fab")])
def test_a_seed_always_gives_the_same_cases(tessera, game, digest):
    text = tessera.text(game, "generate", "--seed", 7, "--cases", 50)
    assert hashlib.sha256(text.encode()).hexdigest()[:12] == digest
    assert tessera.text(game, "generate", "--seed", 7, "--cases", 60)[2:].startswith(text[2:])
    assert tessera.text(game, "generate", "--seed", 8, "--cases", 50) != text


@pytest.mark.parametrize("words, message", [
    ("mahjong generate --test 11", "--test: expected a whole number from 1 to 10"),
    ("mahjong generate --test 2 --class any", "leave out --class"),
    ("mahjong generate --cases 0", "--cases"),
    ("connexion generate --class big", "'big' is not one of: any, two-tiles"),
    ("connexion generate --seed x", "--seed"),
])
def test_a_bad_generator_option_is_bad_usage(tessera, words, message):
    assert message in tessera.error(*words.split(), status=2)


def test_the_example_programs(build, cases):
    examples = build / "examples"
    assert run_program(examples / "dora_one").endswith("77z (regular) scores 402653184\n")
    assert run_program(examples / "dora_batch", (cases / "dora/mixed.in").read_text()) == (
        cases / "dora/mixed.out").read_text()
    assert run_program(examples / "score_one").startswith("first 3, second 5\n2 of colour R\n")
    assert run_program(examples / "score_batch") == "2 4\n9 3\n"


def test_the_demo_files_are_exact(tessera):
    assert tessera.text(*DORA, "--strict", "examples/data/dora.in").split() == [
        "1308622848", "3221225472", "32105299968"]
    assert tessera.text(*SCORE, "--strict", "examples/data/boards.in") == "2 4\n25 31\n"
