"""The commands that a person types at or looks at: bot, play and show."""
import re
from xml.etree import ElementTree

import pytest
from connexion_bots import game_lines, mock, own_bot, starter_bot, survivors
from mock_bot import CELLS, TILES

SVG = "{http://www.w3.org/2000/svg}"
BOT = ("connexion", "bot", "--level", "greedy")


def test_the_bot_reports_a_bad_message_and_goes_on(tessera):
    messages = ("READY SECOND\r\nINIT R1 G2 G3 B4 Y4 G1 G1 G2 G3 G4\n" + "?" * 100000
                + "\nOPP a1+ G1 R1 5\nTIME 10 10\n")
    done = tessera.run(*BOT, stdin=messages + "FINISH\nREADY FIRST\n")
    assert re.fullmatch(r"OK\nPUT (a2-|b1-) G[23]\n", done.stdout) and done.returncode == 0
    assert done.stderr.startswith("<stdin>:3:1: expected OPP")
    assert tessera.run(*BOT, stdin=messages).returncode == 1
    assert tessera.text(*BOT, stdin="READY FIRST") == "OK\n"


def test_greedy_and_the_starter_take_the_best_lead_at_once(tessera, build):
    log = game_lines(tessera.text("connexion", "referee", "-s", "--seed", 3,
                                  "-a", own_bot(tessera), "-b", starter_bot(build)))
    hands, placed = [log[0].split()[1:6], log[0].split()[6:]], {}
    for ply, line in enumerate(log[1:65]):
        _, cell, tile, drawn = line.split()
        if ply % 13 == 7:
            moves = [(c, t) for c in CELLS if c not in placed for t in hands[ply % 2]]
            board = "".join(f"{c} {t}\n" for c, t in placed.items())
            boards = "".join(f"{ply + 1}\n{board}{c} {t}\n" for c, t in moves)
            scores = tessera.json("connexion", "score", stdin=f"{len(moves)}\n{boards}")
            leads = [(score["first"] - score["second"]) * (-1) ** ply for score in scores]
            assert leads[moves.index((cell, tile))] == max(leads)
        placed[cell] = tile
        hands[ply % 2].remove(tile)
        hands[ply % 2] += [drawn] * (drawn != "X0")


def test_a_seed_repeats_the_bots_choices(tessera):
    messages = "READY FIRST\nINIT R1 R2 R3 R4 G1 G1 G1 G2 G3 G4\nTIME 10 10\n"
    moves = [tessera.text("connexion", "bot", "--level", "random", "--seed", seed, stdin=messages)
             for seed in (1, 1, 2)]
    assert moves[0] == moves[1] != moves[2]


@pytest.fixture
def play(tessera, tmp_path):
    """Types lines at a game whose bags are in order, and gives the screen and the log's moves."""
    (tmp_path / "deal").write_text((" ".join(TILES * 2) + "\n") * 2)

    def type_lines(lines, *words):
        screen = tessera.text("connexion", "play", "-i", "deal", "-l", "log", "--startup", 20000,
                              *words, stdin="\n".join(lines), cwd=tmp_path)
        tessera.text("connexion", "show", tmp_path / "log")
        return screen, game_lines((tmp_path / "log").read_text())[1:]
    return type_lines


def test_a_whole_game_from_the_second_seat_with_undo_at_its_end(play):
    moves = [f"{cell} {tile}" for cell, tile in zip(CELLS[::-1], TILES * 2)]
    screen, log = play([*moves, "a1+ R1", "undo", moves[-1]], mock(), "--seat", "second")
    assert len(log) == 67 and log[:2] == ["FIRST a1+ R1 G2", "SECOND f6- R1 G2"]
    assert len(re.findall(r"Move 64: .* (wins|draw)\.", screen)) == 2


def test_typing_is_forgiving_and_mistakes_are_explained(play, tmp_path):
    screen, log = play(["undo", "what", "", "f6- Y4", "\tr1  F6-\r", "f6- R2", "PUT f5+ R2",
                        "save deal", "save my game.log", "quit", "f5- R3"], mock())
    for message in ("no move to take back", "You do not hold Y4", "f6- is not empty",
                    "deal exists already"):
        assert message in screen
    assert log[::2] == ["FIRST f6- R1 G2", "FIRST f5+ R2 G3"]
    assert game_lines((tmp_path / "my game.log").read_text())[1:] == log


def test_undo_with_our_own_bot(play):
    screen, log = play(["a1+ R1", "undo", "f6- R2", "undo", "undo", "a1+ R1"], "--level", "random")
    assert "no move to take back" in screen and "Restarted" not in screen
    assert log == play(["a1+ R1"], "--level", "random")[1] and len(log) == 2


@pytest.mark.parametrize("answer, moves", [("no", 4), ("yes", 2)])
def test_undo_asks_when_a_bot_will_not_repeat_itself(play, tmp_path, answer, moves):
    screen, log = play(["f6- R1", "f5+ R2", "undo", answer], mock("fickle", tmp_path / "starts"))
    assert "plays move 2 differently" in screen and len(log) == moves
    assert (log[1] == "SECOND a2- R1 G2") == (answer == "no")


def test_a_forfeit_is_explained_and_can_be_undone(play, tmp_path):
    bot = mock("children-crash", tmp_path / "pids")
    screen, log = play(["f6- R1", "f5+ R2"], bot)
    assert "The bot crashed with signal 9" in screen and log[-1] == "ABORT SECOND TLE"
    assert len(play(["f6- R1", "f5+ R2", "undo"], bot)[1]) == 2
    assert survivors(tmp_path / "pids") == []


def test_a_bot_that_does_not_start_is_reported(tessera):
    assert "cannot run 'no-such-bot'" in tessera.error("connexion", "play", "no-such-bot")
    assert "'nonsense' is not one of" in tessera.error("connexion", "play", "--level", "nonsense")
    assert "--level" in tessera.error("connexion", "play", "--level", "a; b", status=2)


def test_the_terminal_board_marks_each_kind_of_join(tessera):
    board = "1\n5\nb2- R1\nb2+ G1\nc2- G2\nb1+ R1\nb3- G4\n"
    lines = tessera.text("connexion", "show", stdin=board).splitlines()
    assert [line[11:26] for line in lines[11:18]] == [
        "\\ a3+/ G4 \\ b3+", "_\\  /__~~__\\  /", " /  \\      /  \\", "/ R1 = G1 ~ G2 ",
        "__##__\\  /_____", "      /  \\     ", "\\ R1 / c1-\\ c1+"]
    assert lines[-2:] == ["First  (symbols)   11", "Second (colours)   13"]


def test_the_drawing_has_the_boards_geometry(tessera):
    board = "1\n1\nc5- R1\n"
    picture = ElementTree.fromstring(tessera.text("connexion", "show", "--svg", stdin=board))
    places = {text.text: (float(text.get("x")), float(text.get("y")))
              for text in picture.iter(SVG + "text") if text.get("class") == "name"}
    assert sorted(places) == sorted(set(CELLS) - {"c5-"})
    for name, (x, y) in places.items():
        column, row, plus = "abcdef".index(name[0]), int(name[1]) - 1, name[2] == "+"
        assert x - places["a1+"][0] == pytest.approx(120 * (column + (row + plus - 1) / 2), abs=0.2)
        assert places["a1+"][1] - y == pytest.approx(60 * 3**0.5 * (row + (plus - 1) / 3), abs=0.2)


def test_the_picture_inks_the_joins_and_keeps_names_as_text(tessera):
    log = ('[FIRST "COMMAND: <b>&\\u001b\\uffff"]\nINIT R1 R2 R3 R4 G1 R1 R2 R3 R4 G1\n'
           "FIRST a1+ R1 Y1 0\nSECOND a2- G1 Y1 0\n")
    svg = tessera.text("connexion", "show", "--svg", stdin=log)
    texts = [text.text for text in ElementTree.fromstring(svg).iter(SVG + "text")]
    assert "First: <b>&? · Second: " in texts
    before = tessera.text("connexion", "show", "--svg", "--ply", 1, stdin=log)
    assert svg.count("class='joined'") - before.count("class='joined'") == 2
    assert "\033" not in tessera.text("connexion", "show", stdin=log)


def test_any_move_of_a_log_and_any_case_of_a_file(tessera, cases):
    log, boards = cases / "connexion" / "game.log", cases / "connexion" / "mixed.in"
    assert "Move 64: Second put Y2 on a6-. Second wins." in tessera.text("connexion", "show", log)
    early = tessera.text("connexion", "show", log, "--ply", 1)
    assert "B3*" in early and "e5-\\" not in early and "R1 G3 G4 B3 Y2" in early
    assert max(map(len, early.splitlines())) < 80
    scores = re.findall(r"s\) +(\d+)", tessera.text("connexion", "show", boards, "--case", 7))
    assert scores == boards.with_suffix(".out").read_text().splitlines()[6].split()

    assert "no case 99999" in tessera.error("connexion", "show", boards, "--case", 99999)
    assert "choose with --case" in tessera.error("connexion", "show", boards, "--ply", 1)
    assert "no move 64" in tessera.error("connexion", "show", log.parent / "endgames" / "01.log",
                                         "--ply", 64)
    assert tessera.error("connexion", "show", stdin=log.read_text().replace("T 192", "T 1")
                         ).startswith("<stdin>:70:12: the board gives FIRST 192")
