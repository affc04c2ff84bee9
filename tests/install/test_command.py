"""The installed command, with its man page and its completion."""
import re
import subprocess

import pytest

from installing import ROOT, check_command, check_server, run


@pytest.fixture(scope="module")
def helps(prefix):
    """Each command's --help, by the command's name."""
    command = prefix / "bin" / "tessera"
    listing = run(command, "--help").split("Commands:\n")[1].split("\n\n")[0]
    names = re.findall(r"^  (\S+(?: \S+)?)  ", listing, re.M)
    assert "mahjong dora" in names
    return {name: run(command, *name.split(), "--help") for name in names}


def long_options(help_text):
    return set(re.findall(r"^  (?:-., )?(--[\w-]+)", help_text.split("Options:\n")[1], re.M))


@pytest.fixture
def typed(prefix, tmp_path):
    """Types keys into a real bash, and gives the words that `tessera` would then be run with."""
    (tmp_path / "my game.log").touch()
    (tmp_path / "results").mkdir()
    (tmp_path / "readme").touch()
    completion = prefix / "share" / "bash-completion" / "completions" / "tessera"
    setup = f"load() {{ . '{completion}'; }}; load; tessera() {{ printf '%s\\n' \"$@\"; }}\n"

    def type_keys(keys):
        return subprocess.run(
            ["bash", "--norc", "-i"], input=f"{setup}tessera {keys}\n", text=True, timeout=60,
            capture_output=True, cwd=tmp_path, start_new_session=True,
            env={"PATH": "/usr/bin:/bin", "INPUTRC": "/dev/null", "HISTFILE": ""},
        ).stdout.splitlines()
    return type_keys


def test_the_command_runs_both_jobs(prefix):
    check_command(prefix / "bin" / "tessera")


def test_the_command_finds_its_server(prefix):
    check_server(prefix / "bin" / "tessera")


def test_destdir_stages_the_files(tmp_path):
    run("make", "install", f"DESTDIR={tmp_path}", f"PREFIX={tmp_path}/opt", cwd=ROOT)
    assert not (tmp_path / "opt").exists()
    assert "tessera" in run(f"{tmp_path}{tmp_path}/opt/bin/tessera", "--version")


def test_the_man_page_has_every_option_and_example(prefix, helps):
    done = subprocess.run(["groff", "-man", "-Tascii", "-P-cbou", "-ww", "-rLL=200n",
                           prefix / "share" / "man" / "man1" / "tessera.1"],
                          capture_output=True, text=True, check=True)
    assert done.stderr == ""
    assert "@" not in done.stdout
    parts = re.split(r"^   tessera (.*)\n", done.stdout, flags=re.M)
    sections = dict(zip(parts[1::2], parts[2::2]))
    assert sections.keys() == helps.keys()
    for name, help_text in helps.items():
        listed = re.findall(r"^ {7}(?:-., )?(--[\w-]+)", sections[name], re.M)
        assert long_options(help_text) - {"--help"} <= set(listed)
        for line in help_text.split("Example:\n")[1].splitlines():
            assert line in sections[name]


@pytest.mark.parametrize("keys, words", [
    ("mah\tsha\t", "mahjong|shanten"),
    ("--v\t", "--version"),
    ("ser\t--p\t", "serve|--port"),
    ("mahjong dora --ex\t", "mahjong|dora|--explain"),
    ("connexion show my\t", "connexion|show|my game.log"),
    ("connexion show 'my g\t", "connexion|show|my game.log"),
    ("connexion referee -l my\t", "connexion|referee|-l|my game.log"),
    ("connexion referee --log=my\t", "connexion|referee|--log=my game.log"),
    ("connexion match --out re\t", "connexion|match|--out|results/"),
    ("connexion match ./my\t", "connexion|match|./my game.log"),
    ("connexion match sha256s\t", "connexion|match|sha256sum"),
    ("connexion show --ply my\t", "connexion|show|--ply|my"),
    ("mahjong shanten my\t", "mahjong|shanten|my"),
    ("chess my\t my\t", "chess|my|my"),
])
def test_completion(typed, keys, words):
    assert typed(keys) == words.split("|")


def test_completion_lists_every_command_and_option(typed, helps):
    insert_all = "\x1b*"
    assert set(typed(insert_all)) == {name.split()[0] for name in helps}
    for name, help_text in helps.items():
        assert set(typed(f"{name} -{insert_all}")) == set(name.split()) | long_options(help_text)


def test_make_demo_runs_both_jobs():
    output = run("make", "demo", cwd=ROOT)
    assert "\n1308622848\n3221225472\n32105299968\n" in output and "\n2 4\n25 31\n" in output
