"""What the tests of the install routes share."""
import http.client
import os
import re
import shutil
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
CASES = ROOT / "tests" / "cases"
JOBS = {"dora": CASES / "dora" / "mixed", "score": CASES / "connexion" / "mixed"}


def run(*words, cwd="/", stdin="", **env):
    """Runs a program that must succeed, by default far from the checkout, and gives its output."""
    inherited = {name: value for name, value in os.environ.items()
                 if name not in ("MAKEFLAGS", "DESTDIR", "CFLAGS", "CXXFLAGS", "CMAKE_BUILD_TYPE")}
    done = subprocess.run(list(map(str, words)), cwd=cwd, input=stdin, text=True, timeout=900,
                          capture_output=True, env={**inherited, **env})
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def check_job(job, *words, **env):
    answers = run(*words, stdin=JOBS[job].with_suffix(".in").read_text(), **env)
    assert answers == JOBS[job].with_suffix(".out").read_text()


def check_command(command):
    check_job("dora", command, "mahjong", "dora")
    check_job("score", command, "connexion", "score")


def check_server(command):
    with subprocess.Popen([command, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True,
                          cwd="/") as server:
        try:
            [port] = re.findall(r"//127\.0\.0\.1:(\d+)", server.stdout.readline())
            connection = http.client.HTTPConnection("127.0.0.1", int(port), timeout=60)
            connection.request("GET", "/")
            assert connection.getresponse().read() == (ROOT / "web" / "index.html").read_bytes()
        finally:
            server.terminate()


def check_consumer(program, **env):
    for job in JOBS:
        check_job(job, program, job, **env)


def needed_libraries(program):
    lines = map(str.split, run("objdump", "-p", program).splitlines())
    return {words[1] for words in lines if words[:1] == ["NEEDED"]}


def build_consumer(name, folder, *settings, **env):
    """Copies a consumer's project to `folder`, builds it, and checks both of its programs."""
    shutil.copytree(HERE / name, folder / "source")
    shutil.copy(HERE / "both_jobs.c", folder / "source")
    build = folder / "build"
    run("cmake", "-S", folder / "source", "-B", build, "-G", "Ninja", *settings, **env)
    run("cmake", "--build", build, **env)
    check_consumer(build / "with_shared")
    check_consumer(build / "with_static")
    assert "libtessera.so.0" in needed_libraries(build / "with_shared")
    assert "libtessera.so.0" not in needed_libraries(build / "with_static")
    return build
