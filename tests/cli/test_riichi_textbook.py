"""Positions on which any club player would agree, for the built-in network. The answers are
model-labelled, and no network is trained on these."""
import pytest

QUIET = {"East": "F 9m 1s 9p", "South": "W 1m 9s 1p", "West": "S 9m 1p F", "North": "W S 9s 1m"}
RIICHI = "East 24000\ndiscards 9m 1p E 4m 1s 5p 8s*\n"
OTHERS = "West\ndiscards S W F 1m 9m N\nNorth\ndiscards N F 1p 2p S E\n"


def quiet(hand, drawn, indicator="2z", melds=""):
    """South's fifth turn in East 1, with nothing to fear."""
    rivers = {**QUIET, "East": QUIET["East"] + " 1m"}
    own = f"hand {hand}\ndrawn {drawn}\n" + (f"melds {melds}\n" if melds else "")
    return f"indicators {indicator}\n" + "".join(
        f"{wind}\ndiscards {river}\n{own if wind == 'South' else ''}"
        for wind, river in rivers.items())


def offered(hand, tile, indicator="2z"):
    """The same, as East discards `tile` to South."""
    rivers = {**QUIET, "East": f"{QUIET['East']} {tile}"}
    return f"indicators {indicator}\n" + "".join(
        f"{wind}\ndiscards {river}\n" + (f"hand {hand}\nfrom East\n" if wind == "South" else "")
        for wind, river in rivers.items())


def threatened(hand, drawn, indicator="9s"):
    return (f"round East 2\nindicators {indicator}\n{RIICHI}South\nhand {hand}\ndrawn {drawn}\n"
            f"discards N W S E 1s 9s\n{OTHERS}")


def last_hand(scores, hand, drawn):
    rivers = ["9m 1p E C 1s 9s", "1m 9p W P E", "S W F 1m 9m", "N F 1p 2p S"]
    return "round South 4\nindicators 9p\n" + "".join(
        f"{wind} {score}\ndiscards {river}\n" + f"hand {hand}\ndrawn {drawn}\n" * (wind == "South")
        for wind, score, river in zip(QUIET, scores, rivers))


POSITIONS = {
    "a lone honour goes before a middle tile": (
        quiet("234m 78m 5p 345s 88s 3m 4z", "7p"), {"N"}),
    "an edge wait goes before a two-sided one": (
        quiet("12m 567m 34p 78p 22s 67s", "8s"), {"1m", "2m"}),
    "the red five stays": (quiet("234m 678m 05p 67p 33s 7s", "8s"), {"reach 5p"}),
    "two-sided tenpai before a wait on two pairs": (
        quiet("123m 789m 456p 99p 66s", "7s"), {"reach 6s"}),
    "three-sided tenpai": (quiet("23456m 789p 11s 567s", "2m"), {"reach 2m"}),
    "early pinfu with a dora declares": (
        quiet("234m 678m 23p 567s 99s", "4z", "1m"), {"reach N"}),
    "the lone dora stays": (quiet("234m 67m 3p 7p 345s 88s 2s", "3z", "6p"), {"W", "3p", "2s"}),
    "five blocks, and the spare pair shape goes": (
        quiet("22m 456m 78m 34p 667s 8s", "1z"), {"E", "6s"}),
    "sanshoku is kept": (quiet("345m 345p 34s 78s 99m 7z", "2p"), {"C", "2p"}),
    "a clear flush is followed": (
        quiet("1235789p 66z 1z", "7s", melds="[555z]"), {"7s"}),
    "thirteen orphans is followed": (quiet("19m 19p 1s 1234567z 5m", "6s"), {"5m", "6s"}),
    "seven pairs waits on an honour": (quiet("2288m 3377p 44s 66s 5s", "7z"), {"reach 5s"}),
    "an open hand keeps its yaku": (
        quiet("345m 23p 66p 678s", "9m", melds="[234s]"), {"9m"}),
    "a value honour is called with a fast hand": (
        offered("234m 67m 55p 78s 77z 4p 3z", "C", "4p"), {"pon"}),
    "no call that leaves no yaku": (offered("123m 789m 78p 99s 23s 4z", "6p"), {"none"}),
    "no call of a guest wind": (offered("234m 67m 345p 78s 44z 2s", "N"), {"none"}),
    "no open kan of a closed hand": (offered("234m 67m 333p 78s 55s 2p", "3p"), {"none"}),
    "junk folds with genbutsu": (threatened("1368m 2579p 246s 57z", "7s"), {"5p"}),
    "a good mangan tenpai pushes": (
        threatened("234m 067m 34p 678s 11s", "7z"), {"reach C", "C"}),
    "genbutsu that keeps the hand": (
        threatened("2344m 678m 34p 67s 22s", "5s"), {"reach 4m", "4m"}),
    "a leader stays dama in the last hand": (
        last_hand([24000, 45000, 20000, 11000], "234m 567m 345p 88p 67s", "N"), {"N"}),
    "last place declares for the points that it needs": (
        last_hand([30000, 17000, 28000, 25000], "234m 567m 345p 88p 67s", "N"), {"reach N"}),
}


@pytest.mark.parametrize("level", ["full", "deep"])
@pytest.mark.parametrize("name", POSITIONS)
def test_the_engine_plays_by_the_book(tessera, name, level):
    table, answers = POSITIONS[name]
    best = tessera.json("riichi", "analyze", "--level", level, stdin=table)[0]["options"][0]
    kind = best["action"]["type"]
    moves = {"dahai": best["action"].get("pai"), "reach": f"reach {best['discard']}"}
    assert moves.get(kind, kind) in answers


def test_a_yakuman_in_the_melds_costs_a_yakuman_and_its_feeder_most(tessera):
    def options(melds):
        table = ("round East 2\nindicators 9s\nEast\ndiscards 9m 1p P^ 1s 9p N 1m\n"
                 "South\nhand 23m 678m 46p 88p 35s 79s\ndrawn 1p\ndiscards N W S E 1s C^\n"
                 f"West\nmelds {melds}\ndiscards S W 1m 9m 2p 8s 4m\n"
                 "North\ndiscards N F^ 1p 2p S 9p\n")
        return tessera.json("riichi", "analyze", "--level", "full", stdin=table)[0]["options"]
    liable, free = options("[PPP] [FFF] [CCC]"), options("[PPP] [CCC] [FFF]")
    assert max(free, key=lambda option: option["deal_in"])["deal_in_points"] > 30000
    assert liable[0]["value"] < free[0]["value"] - 30
