import pytest

TARGETS = ("mahjong", "targets")
ALL_TILES = "".join(4 * "123456789" + suit for suit in "mps") + 4 * "1234567" + "z"


def test_the_top_twenty_of_every_case(tessera, cases):
    for line in (cases / "dora" / "top20.tsv").read_text().splitlines()[1:]:
        seen, dora, scores = (field.strip("-") for field in line.split("\t"))
        [answer] = tessera.json(*TARGETS, "--seen", seen, "--dora", dora, "--top", 20)
        assert [str(hand["score"]) for hand in answer["hands"]] == scores.split()
        assert len({hand["tiles"] for hand in answer["hands"]}) == len(answer["hands"])


def test_a_shorter_list_starts_a_longer_one(tessera):
    [usual], [longer] = tessera.json(*TARGETS), tessera.json(*TARGETS, "--top", 300)
    assert usual == {"hands": longer["hands"][:10]} and len(longer["hands"]) == 300


def test_one_form(tessera):
    assert tessera.text(*TARGETS, "--form", "seven_pairs", "--dora", "C", "--top", 1) == (
        "  rank          score   form        ways   dora  groups\n"
        "     1        7838208 =    7 x    279936 x 2^2   11m 22m 33m 44m 55m 66m 77z\n")


def test_an_indicator_is_seen_and_shows_its_dora(tessera):
    assert (tessera.json(*TARGETS, "--indicators", "0p9s9s")
            == tessera.json(*TARGETS, "--seen", "5p99s", "--dora", "6p1s"))


def test_explain_shows_the_factors(tessera):
    text = tessera.text(*TARGETS, "--top", 2, "--explain")
    assert "rank 2: 1308622848\n" in text and "9m C(4,2)=6" in text


def test_the_count_of_a_full_set(tessera):
    [answer] = tessera.json(*TARGETS, "--count")
    assert answer["hands"] == []
    assert answer["count"]["total"] == {"hands": 16873619, "ways": 12859078207674}
    assert answer["count"]["regular"]["hands"] == 11498658
    assert answer["count"]["regular_and_seven_pairs"]["hands"] == 4668
    assert tessera.text(*TARGETS, "--count").split()[-2:] == ["16873619", "12859078207674"]


def test_no_tiles_left(tessera):
    [answer] = tessera.json(*TARGETS, "--seen", ALL_TILES, "--count", "--top", 5)
    assert answer["hands"] == [] and answer["count"]["total"] == {"hands": 0, "ways": 0}
    assert "No such winning hand" in tessera.text(*TARGETS, "--seen", ALL_TILES)


@pytest.mark.parametrize("words, status, message", [
    (["--seen", "11111m"], 1, "seen:1:5: a fifth 1m"),
    (["--dora", "1m X"], 1, "dora:1:4: unknown tile 'X'"),
    (["--top", "0"], 2, "--top: expected a whole number from 1 to 100000"),
    (["--top", "100001"], 2, "--top: expected a whole number from 1 to 100000"),
    (["--form", "pairs"], 2, "regular, seven_pairs, thirteen_orphans"),
])
def test_bad_options(tessera, words, status, message):
    assert message in tessera.error(*TARGETS, *words, status=status)
