"""What logs come in: gzip, zips, files of several games, addresses, and links in their place."""
import base64
import gzip
import io
import json
import struct
import zipfile
from urllib.parse import quote

import pytest
from riichi_logs import GAME, events_of, lines, mjlog

ONE, TWO = [33000, 20500, 31100, 15400], [22200, 30100, 11100, 36600]
FIRST = json.loads(GAME.read_text())
SECOND = json.loads((GAME.parents[3] / "examples/data/riichi.json").read_text())
REVIEW = ("riichi", "review", "--level", "full")


@pytest.fixture(scope="module")
def games(tessera):
    return [events_of(tessera, json.dumps(game)) for game in (FIRST, SECOND)]


def zipped(entries, method=zipfile.ZIP_DEFLATED):
    with io.BytesIO() as file:
        with zipfile.ZipFile(file, "w", method) as archive:
            for name, content in entries.items():
                archive.writestr(name, content)
        return file.getvalue()


def data_url(content):
    content = content.encode() if isinstance(content, str) else content
    return "data:application/octet-stream;base64," + base64.b64encode(content).decode()


def hand_by_hand(game):
    return [json.dumps({**game, "log": [hand]}) for hand in game["log"]]


def addresses(*games):
    return [f"https://tenhou.net/6/#json={quote(hand)}&ts=0"
            for game in games for hand in hand_by_hand(game)]


FILES = {
    "mjai": lambda one, two: lines(one + two),
    "mjai with no ends": lambda one, two: lines(one[:-1] + two[:-1]),
    "arrays of mjai": lambda one, two: json.dumps([one, two], indent=1),
    "tenhou6": lambda one, two: lines([FIRST, SECOND]),
    "an array of tenhou6": lambda one, two: json.dumps([FIRST, SECOND]),
    "a hand a line": lambda one, two: "\n".join(hand_by_hand(FIRST) + hand_by_hand(SECOND)),
    "addresses on one line": lambda one, two: " ".join(addresses(FIRST, SECOND)),
    "addresses in a page": lambda one, two: "<html>" + "".join(
        f"<p>A hand</p><iframe src='{each}'></iframe>" for each in addresses(FIRST, SECOND)),
    "mjlog": lambda one, two: "\r\n".join(
        '\ufeff<?xml version="1.0" encoding="Shift_JIS"?>' + mjlog(game) for game in (one, two)),
    "two formats": lambda one, two: mjlog(one) + lines(two),
    "gzips joined": lambda one, two: b"".join(
        gzip.compress(lines(part).encode()) for part in (one[:9], one[9:], two)) + bytes(9),
    "a zip": lambda one, two: zipped({
        "logs/": "", "logs/1.mjlog": gzip.compress(mjlog(one).encode()), "logs/.DS_Store": "x",
        "__MACOSX/logs/._1.mjlog": "x", "logs/2.json": json.dumps(SECOND)}),
    "a stored zip of one": lambda one, two: zipped({"a": lines(one + two)}, zipfile.ZIP_STORED),
}


@pytest.mark.parametrize("form", FILES)
def test_each_file_holds_both_games(tessera, server, games, tmp_path, form):
    content = FILES[form](*games)
    path = tmp_path / "games"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    for found in (tessera.json("riichi", "replay", path),
                  tessera.json("riichi", "replay", stdin=content),
                  tessera.json("riichi", "replay", stdin=tessera.text("riichi", "convert", path)),
                  server.post("riichi/games", {"log": data_url(content)})[1]["games"]):
        assert [(game["game"], game["scores"]) for game in found] == [(1, ONE), (2, TWO)]
    [shown] = tessera.json("riichi", "show", path, "--game", 2)
    assert [player["score"] for player in shown["players"]] == TWO
    assert "--game" in tessera.error("riichi", "show", path)
    assert "number 2" in tessera.error("riichi", "replay", path, "--game", 3)


def test_a_file_larger_than_the_window_is_read_to_its_end(tessera, games, tmp_path):
    padded = [{**games[0][0], "note": "x" * 999_999}, *games[0][1:]]
    (tmp_path / "a.gz").write_bytes(gzip.compress(lines(padded).encode() * 20, 1))
    assert [game["scores"] for game in tessera.json("riichi", "replay", tmp_path)] == [ONE] * 20


def test_a_bad_game_is_named_and_the_rest_go_on(tessera, server, games):
    one, two = games
    content = zipped({"a\x1b.mjai": lines(one + one[:9] + one[10:] + two), "notes.txt": "hello",
                      "cut.json": lines([FIRST]) + json.dumps(SECOND)[:99]})
    done = tessera.run("riichi", "replay", "--json", stdin=content)
    assert [(game["file"], game["game"]) for game in map(json.loads, done.stdout.splitlines())] == [
        ("<stdin>/a?.mjai", 1), ("<stdin>/a?.mjai", 3), ("<stdin>/cut.json", 5)]
    assert done.returncode == 1 and [line.split(": ")[0] for line in done.stderr.splitlines()] == [
        f"<stdin>/a?.mjai (game 2):{len(one) + 10}:1", "<stdin>/notes.txt:1:1",
        "<stdin>/cut.json (game 6):2:99"]
    listed = server.post("riichi/games", {"log": data_url(content)})[1]["games"]
    assert [game.get("error", {}).get("code") for game in listed] == [
        None, "illegal_event", None, "not_a_riichi_log", None, "damaged_log"]
    assert listed[0]["id"] == listed[4]["id"] != listed[2]["id"]
    assert server.post("riichi/table", {"log": data_url(content), "game": 3})[1]["scores"] == TWO


def test_a_listing_with_texts_goes_on_where_it_stopped(server, games):
    request = {"log": data_url(gzip.compress(mjlog(games[0]).encode() * 200)), "to": "mjai"}
    start = server.post("riichi/games", request)[1]
    rest = server.post("riichi/games", {**request, "game": start["next"]})[1]
    assert [game["game"] for game in start["games"] + rest["games"]] == [*range(1, 201)]
    assert rest["next"] is None
    assert server.post("riichi/replay", {"log": rest["games"][-1]["text"]})[1]["scores"] == ONE


def test_a_copy_counts_once_in_any_format(tessera, games, tmp_path):
    (tmp_path / "a.mjai").write_text(lines(games[0]))
    (tmp_path / "a (1).mjai").write_text(lines(games[0]))
    (tmp_path / "b.zip").write_bytes(zipped({"c.mjlog": mjlog(games[0])}))
    done = tessera.run("riichi", "replay", tmp_path, "--player", "Dai", "--json")
    assert (done.returncode, json.loads(done.stdout)["games"]) == (0, 1)
    assert done.stderr.count("counts once") == 2 and "b.zip/c.mjlog: " in done.stderr
    done = tessera.run(*REVIEW, tmp_path, "--player", "Dai", "--json")
    assert (json.loads(done.stdout)["games"], done.stderr.count("counts once")) == (1, 2)
    tessera.text(*REVIEW, GAME, "--player", "Dai", "--save", tmp_path / "d.review")
    done = tessera.run("riichi", "review", tmp_path / "d.review", tmp_path / "a.mjai",
                       "--player", "Dai", "--json")
    assert (json.loads(done.stdout)["games"], done.stderr.count("counts once")) == (1, 1)


def test_a_review_takes_a_zip_and_its_owners(tessera, server, games):
    content = zipped({"1&tw=2.mjlog": mjlog(games[0]), "2&tw=1.mjlog": mjlog(games[1])})
    assert tessera.json(*REVIEW, stdin=content)[0]["games"] == 2
    [review] = tessera.json(*REVIEW, "--game", 2, stdin=content)
    assert (review["seat"], review["scores"]) == (1, TWO)
    assert "--game" in tessera.error("riichi", "review", "--every", stdin=content, status=2)
    saved = gzip.compress(json.dumps(review).encode())
    assert tessera.json("riichi", "review", stdin=saved) == [review]
    assert server.post("riichi/review", {"log": data_url(saved)})[1] == review


def with_directory_field(content, offset, form, value):
    at = content.index(b"PK\1\2") + offset
    return content[:at] + struct.pack(form, value) + content[at + struct.calcsize(form):]


ZIP = zipped({"a.json": GAME.read_text()}, zipfile.ZIP_STORED)
SHIFT_JIS = json.dumps({**FIRST, "name": ["東"] * 4}, ensure_ascii=False).encode("shift_jis")
REFUSED = [
    (zipped({"folder/": ""}), "empty_log", "zip is empty"),
    (ZIP[:-30], "damaged_log", "cut short"),
    (ZIP.replace(b"Ann", b"Anm"), "damaged_log", "zip file is damaged"),
    (with_directory_field(ZIP, 8, "<H", 1), "damaged_log", "password"),
    (zipped({"a": GAME.read_text()}, zipfile.ZIP_BZIP2), "damaged_log", "not packed by deflate"),
    (gzip.compress(GAME.read_bytes())[:-20], "damaged_log", "cut short"),
    (gzip.compress(GAME.read_bytes())[:-4], "damaged_log", "cut short"),
    (GAME.read_bytes() + b"\n{", "damaged_log", "JSON is damaged"),
    (gzip.compress(b" " * (5 << 20)), "log_too_large", "4 MiB"),
    (gzip.compress(b'{"type":"none"}' * 300_000), "log_too_large", "4 MiB"),
    (gzip.compress(b'{"a":"' + b"b" * (9 << 20)), "log_too_large", "4 MiB"),
    (SHIFT_JIS, "not_utf8", "Shift-JIS"),
    ('<mjloggm><UN n0="東"/></mjloggm>'.encode("shift_jis"), "not_utf8", "Shift-JIS"),
]


@pytest.mark.parametrize("content, code, words", REFUSED, ids=[row[2] for row in REFUSED])
def test_a_file_that_is_refused_says_why(tessera, server, content, code, words):
    assert words in tessera.error("riichi", "show", stdin=content)
    assert server.post("riichi/replay", {"log": data_url(content)})[1]["code"] == code


def test_a_zip_past_a_limit_is_refused_from_its_directory(server):
    large = with_directory_field(ZIP, 24, "<I", 600 << 20)
    many = zipped({str(name): "" for name in range(10001)}, zipfile.ZIP_STORED)
    for content, code, most in (large, "archive_too_large", 512), (many, "too_many_games", 10000):
        reply = server.post("riichi/games", {"log": data_url(content)})[1]
        assert (reply["code"], reply["values"]) == (code, {"most": most})


TENHOU, SOUL = "2020010100gm-00a9-0000-0123abcd", "200101-0123abcd-0123-4567-89ab-0123456789ab_a12"
LINKS = [
    (f"https://tenhou.net/0/?log={TENHOU}&tw=2", "Tenhou", TENHOU),
    (f"http://tenhou.net/0/log/?{TENHOU}", "Tenhou", TENHOU),
    (TENHOU, "Tenhou", TENHOU),
    (f"雀魂牌譜: https://game.mahjongsoul.com/?paipu={SOUL}", "Mahjong Soul", SOUL),
    ("c0123456789abcdefghi@1", "Riichi City", "c0123456789abcdefghi"),
    ("https://mjai.ekyu.moe/killerducky/?data=/report/0123abcd.json", "Mortal", "0123abcd"),
    ("https://mjai.ekyu.moe/report/0123abcd.html", "Mortal", "0123abcd"),
    ("https://tenhou.net/0/?log=1<script>", "Tenhou", "1"),
]


@pytest.mark.parametrize("link, service, game", LINKS)
def test_a_link_gets_the_steps_for_its_game(tessera, server, link, service, game):
    address = {"Tenhou": f"https://tenhou.net/0/log/?{game}",
               "Mortal": f"https://mjai.ekyu.moe/report/{game}.json"}.get(
        service, "https://mjai.ekyu.moe")
    reply = server.post("riichi/review", {"log": link + "\r\n", "seat": 0})[1]
    assert (reply["code"], reply["values"]) == (
        "replay_link", {"service": service, "game": game, "address": address})
    for command in "review", "replay", "show", "analyze":
        step = tessera.run("riichi", command, link).stderr.splitlines()[1]
        assert step.startswith("  1. ") and address in step and game in step


def test_a_missing_file_that_is_named_after_its_game_is_no_link(tessera):
    assert "cannot open" in tessera.error("riichi", "replay", f"{TENHOU}.mjlog")
