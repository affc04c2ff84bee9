"""Fixtures for the tests that drive the built programs from outside."""
import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("TESSERA_BUILD", ROOT / "build")).resolve()


class Tessera:
    path = BUILD / "tessera"

    def run(self, *words, stdin="", env=None, cwd=ROOT):
        """Runs the command, whatever its status. `stdin` is text or bytes."""
        done = subprocess.run(
            [self.path, *map(str, words)], capture_output=True, cwd=cwd, timeout=120,
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            env={**os.environ, **(env or {})})
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        return done

    def text(self, *words, **how):
        done = self.run(*words, **how)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def json(self, *words, **how):
        """Every line of the command's --json output."""
        return [json.loads(line) for line in self.text(*words, "--json", **how).splitlines()]

    def error(self, *words, status=1, **how):
        done = self.run(*words, **how)
        assert done.returncode == status, done.stdout + done.stderr
        assert "Sanitizer" not in done.stderr and "runtime error" not in done.stderr, done.stderr
        return done.stderr


@pytest.fixture(scope="session")
def tessera():
    return Tessera()


@pytest.fixture(scope="session")
def build():
    return BUILD


@pytest.fixture(scope="session")
def cases():
    return ROOT / "tests" / "cases"


@pytest.fixture(scope="session")
def outside():
    """The folder of other people's test data, for tests/outside alone."""
    return Path(os.environ["TESSERA_OUTSIDE"]).resolve()
