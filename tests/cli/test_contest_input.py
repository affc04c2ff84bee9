"""How `mahjong dora` and `connexion score` take their input, tidy or not."""
import subprocess

import pytest

DORA, SCORE = ("mahjong", "dora"), ("connexion", "score")
SAMPLES = {
    DORA: ("2\n1m S 9s 0\n5p E 0\n0\n0\n", "2208301056\n1308622848\n"),
    SCORE: ("2\n2\nc5- R4\nc5+ R1\n1\na1+ Y2\n", "2 4\n1 1\n"),
}
# Each way to be untidy, and what --strict says of it.
UNTIDY = {
    "crlf": (lambda text: text.replace("\n", "\r\n"), "1:2: the exact format has no carriage"),
    "cr": (lambda text: text.replace("\n", "\r"), "carriage returns"),
    "mark": (lambda text: "\ufeff" + text, "1:1: the exact format has no byte-order mark"),
    "tabs": (lambda text: text.replace(" ", "\t"), "no tabs"),
    "wide": (lambda text: text.replace(" ", "  "), "extra spaces"),
    "trailing": (lambda text: text.replace("\n", " \n"), "1:2: the exact format has no extra"),
    "indented": (lambda text: text.replace("\n", "\n "), "2:1: the exact format has no extra"),
    "blank": (lambda text: text.replace("\n", "\n\n"), "2:1: the exact format has no blank"),
    "blank last": (lambda text: text + "\n", "blank lines"),
    "upper": (str.upper, "the exact format writes"),
    "lower": (str.lower, "the exact format writes"),
    "padded count": (lambda text: "0" + text, "leading zeros"),
    "unfinished": (str.rstrip, "ends with a newline"),
}
BOTH = pytest.mark.parametrize("command", SAMPLES, ids=" ".join)


@BOTH
@pytest.mark.parametrize("way", UNTIDY)
def test_untidy_text_gives_the_clean_answers_unless_strict(tessera, command, way):
    clean, answers = SAMPLES[command]
    spoil, complaint = UNTIDY[way]
    assert tessera.text(*command, stdin=spoil(clean)) == answers
    assert complaint in tessera.error(*command, "--strict", stdin=spoil(clean))


@pytest.mark.parametrize("command, text, answers, message", [
    (DORA, "2\n0\n0\n1m 1z 0\n0\n", 1, "4:4: unknown tile '1z'"),
    (DORA, "1\n0m 0\n0\n", 0, "2:1: unknown tile '0m'"),
    (DORA, "1\n1m\u00a02m 0\n0\n", 0, "2:1: unknown tile '1m\u00a02m' (U+00A0"),
    (DORA, "1\n\x1b[2J 0\n0\n", 0, "2:1: unknown tile '?[2J' (U+001B"),
    (DORA, "1\r\nE E 1m E e E 0\r\n0\r\n", 0, "2:12: a fifth E is discarded"),
    (DORA, "1\n0\n\n5p Z 5P 0\n", 0, "4:6: the dora 5p is named twice"),
    (DORA, "1\n1m 2m\n0\n", 0, "2:6: the line must end with 0"),
    (DORA, "1\n1m 0 2m 0\n", 0, "2:6: unexpected '2m' after the 0"),
    (DORA, "1\n1m 0\n", 0, "3:1: the file ends before this case's line of dora"),
    (DORA, "3\n0\n0\n0\n0\n", 2, "6:1: the number of cases is 3, but the file ends after 2"),
    (DORA, "1\n0\n0\n0\n0\n", 1, "4:1: the number of cases is 1, but more text follows"),
    (DORA, "1m 0\n0\n", 0, "1:1: expected the number of cases, not '1m'"),
    (SCORE, "2\n1\na1+ R1\n1\na1- R1\n", 1, "5:1: unknown cell 'a1-'"),
    (SCORE, "1\n1\na1+ R5\n", 0, "3:5: unknown tile 'R5'"),
    (SCORE, "1\n1\na1+\n", 0, "3:4: expected a tile"),
    (SCORE, "1\n1\na1+ R1 G2\n", 0, "3:8: unexpected 'G2' after the tile"),
    (SCORE, "1\n2\nb2+ R1\n B2+ G2\n", 0, "4:2: the cell b2+ is named twice"),
    (SCORE, "1\n65\n", 0, "2:1: the number of tiles must be from 0 to 64, not 65"),
    (SCORE, "1\n2\na1+ R1\n", 0, "4:1: the number of tiles is 2, but the file ends after 1"),
    (SCORE, "2\n2\na1+ R1\n1\na1+ R1\n", 0, "4:1: the number of tiles is 2, but the next board"),
    (SCORE, "2\n1\na1+ R1\nb1+ R1\n", 1, "4:1: expected the number of tiles, not the cell"),
    (SCORE, "2\n1\na1+ R1\n", 1, "4:1: the number of cases is 2, but the file ends after 1"),
])
def test_a_fault_is_located_after_the_answers_before_it(tessera, command, text, answers, message):
    done = tessera.run(*command, stdin=text)
    assert done.returncode == 1
    assert done.stderr.startswith(f"<stdin>:{message}")
    assert len(done.stdout.splitlines()) == answers


@BOTH
@pytest.mark.parametrize("contents, message", [
    (b"", "1:1: the file is empty"),
    (b"My cases\n1\n", "1:1: expected the number of cases, not 'My'"),
    (b"2019 cases\n1\n", "1:6: unexpected 'cases' after the number of cases"),
    ("1\n".encode("utf-16"), "1:1: this is UTF-16"),
    ("1\n".encode("utf-16-be"), "1:1: this is UTF-16"),
    (b"\n -1\n", "2:2: the number of cases must be from 0 to 1000000000, not -1"),
    (b"9" * 30, "1:1: the number of cases must be"),
    (b"1000000000\n", "2:1: the number of cases is 1000000000, but the file ends after 0"),
])
def test_a_bad_start_names_the_file(tessera, tmp_path, command, contents, message):
    (tmp_path / "cases.in").write_bytes(contents)
    assert tessera.error(*command, "cases.in", cwd=tmp_path).startswith(f"cases.in:{message}")


TWENTY_ONE_DORA = " ".join(rank + suit for rank in "1234567" for suit in "mps")
FIVE_ALIKE = "".join(f"b{row}+ G2\n" for row in range(1, 6))


@pytest.mark.parametrize("command, text, message", [
    (DORA, "0\n", "1:1: the number of cases must be from 1 to 2500"),
    (DORA, "2501\n" + "0\n0\n" * 2501, "1:1: the number of cases must be from 1 to 2500"),
    (DORA, f"1\n0\n{TWENTY_ONE_DORA} 0\n", "3:61: the contest allows at most 20 dora"),
    (SCORE, "1001\n" + "1\na1+ R1\n" * 1001, "1:1: the number of cases must be from 1 to 1000"),
    (SCORE, "1\n0\n", "2:1: the number of tiles must be from 1 to 64"),
    (SCORE, f"1\n5\n{FIVE_ALIKE}", "7:5: a fifth G2"),
], ids=lambda value: value[:12] if isinstance(value, str) else None)
def test_only_strict_keeps_the_contests_limits(tessera, command, text, message):
    assert len(tessera.text(*command, stdin=text).splitlines()) == int(text.split()[0])
    assert message in tessera.error(*command, "--strict", stdin=text)


@BOTH
def test_a_fault_deep_in_a_file_loses_no_answer(tessera, command):
    text = tessera.text(command[0], "generate", "--cases", 3000)
    done = tessera.run(*command, stdin="3001" + text[4:] + "oops\n")
    assert done.stdout == tessera.text(*command, stdin=text)
    assert done.stderr.startswith(f"<stdin>:{len(text.splitlines()) + 1}:1: ")


@BOTH
def test_input_that_cannot_be_read(tessera, tmp_path, command):
    assert "missing.in: cannot open" in tessera.error(*command, "missing.in")
    assert "cannot read" in tessera.error(*command, tmp_path)
    assert "1:1: expected the number of cases" in tessera.error(*command, "/dev/zero")


@pytest.mark.parametrize("words", [
    (*DORA, "dora/edges.in"), (*DORA, "dora/mixed.in", "--json"),
    (*SCORE, "connexion/mixed.in", "--explain"), ("mahjong", "generate", "--cases", "1000000000"),
])
def test_a_failed_write_is_an_error(tessera, cases, words):
    with open("/dev/full", "w") as full:
        done = subprocess.run([tessera.path, *words], stdout=full, stderr=subprocess.PIPE,
                              cwd=cases, text=True, timeout=60)
    assert done.returncode == 1
    assert "cannot write the output: No space left" in done.stderr


def test_a_failed_write_keeps_its_cause_while_a_pipe_is_read_on(tessera):
    with open("/dev/full", "w") as full:
        done = subprocess.run([tessera.path, *DORA], input="1\n0\n0\n" + "\n" * 300000, text=True,
                              stdout=full, stderr=subprocess.PIPE, timeout=60)
    assert done.returncode == 1
    assert "cannot write the output: No space left" in done.stderr


def test_each_answer_comes_as_soon_as_its_case_is_typed(tessera):
    with subprocess.Popen(["timeout", "60", tessera.path, *DORA], stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE, text=True, bufsize=1) as solver:
        for typed in ["2\n0\n0\n", "0\r\n 0 \r\n"]:
            solver.stdin.write(typed)
            assert solver.stdout.readline() == "1308622848\n"
    assert solver.returncode == 0
