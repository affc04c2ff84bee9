import platform
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
JUDGE = ("gcc -std=gnu2x -O2 -DONLINE_JUDGE -DNYPC -Wall -Wextra -march=native -mtune=native "
         "-o main main.c -lm")
# The judge's own command, and the same on a processor without AVX2.
COMMANDS = [JUDGE] + [JUDGE + " -mno-avx2"] * (platform.machine() == "x86_64")


def join(folder, *network):
    return subprocess.run([ROOT / "submission" / "join.sh", folder, *network],
                          capture_output=True, text=True, cwd=folder.parent)


@pytest.mark.parametrize("command", COMMANDS)
def test_the_entry_builds_cleanly_and_beats_a_random_player(tessera, tmp_path, command):
    folder = tmp_path / "an entry"
    assert join(folder).returncode == 0
    sizes = {file.name: file.stat().st_size for file in folder.iterdir()}
    assert sizes.keys() == {"main.c", "data.bin"}
    assert sizes["main.c"] <= 1 << 20 and sizes["data.bin"] <= 10 << 20
    built = subprocess.run(command.split(), cwd=folder, capture_output=True, text=True)
    assert (built.returncode, built.stderr) == (0, "")

    log = tmp_path / "game.log"
    # The entry is told of a short clock and held to a long one, so a busy machine costs no game.
    hurried = "sed -u 's/^TIME .*/TIME 150 150/' | ./main NYPC"
    tessera.text("connexion", "referee", "--seed", 1, "-l", log, "--clock", 60000,
                 "--startup", 20000, "--cwd1", folder, "-a", hurried,
                 "-b", f"{tessera.path} connexion bot --level random")
    [game] = tessera.json("connexion", "game", log)
    assert (game["ply"], game["forfeit"], game["result"]) == (64, None, "1-0")

    (folder / "data.bin").unlink()
    alone = subprocess.run(["./main", "NYPC"], cwd=folder, input="READY FIRST\n",
                           capture_output=True, text=True)
    assert alone.returncode == 1 and "data.bin" in alone.stderr


def test_a_network_past_the_limit_is_refused(tmp_path):
    (tmp_path / "large.net").write_bytes(bytes((10 << 20) + 1))
    done = join(tmp_path / "entry", "large.net")
    assert done.returncode == 1 and "data.bin is too large" in done.stderr
