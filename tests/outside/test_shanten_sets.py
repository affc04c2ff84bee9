"""Ara's problem sets, and Apricot-S's edge cases of the regular form."""
import pytest


def forms_of(tessera, hands):
    answers = tessera.json("mahjong", "shanten", stdin="\n".join(hands))
    return [answer["forms"] for answer in answers]


@pytest.mark.parametrize("name", ["shanten_normal.txt", "shanten_tin.txt"])
def test_every_form_of_ten_thousand_hands(tessera, outside, name):
    rows = [list(map(int, line.split())) for line in (outside / name).read_text().splitlines()]
    hands = ["".join(f"{tile % 9 + 1}{'mpsz'[tile // 9]}" for tile in row[:14]) for row in rows]
    assert len(rows) == 10000
    assert forms_of(tessera, hands) == [
        dict(zip(("regular", "thirteen_orphans", "seven_pairs"), row[14:])) for row in rows]


def test_edges_of_the_regular_form(tessera, outside):
    lines = (outside / "shanten_regular_edges.tsv").read_text().splitlines()
    hands, expected = zip(*(line.split("\t") for line in lines))
    assert [str(forms["regular"]) for forms in forms_of(tessera, hands)] == list(expected)
