"""What `make package` writes: the .deb, and the source archive, which FetchContent builds."""
import os
import shlex

import pytest

from installing import build_consumer, check_command, check_server, run


@pytest.fixture(scope="module")
def deb(packages):
    [path] = packages.glob("tessera_*.deb")
    return path


@pytest.fixture(scope="module")
def unpacked(deb, tmp_path_factory):
    folder = tmp_path_factory.mktemp("deb")
    run("dpkg-deb", "--extract", deb, folder)
    return folder / "usr"


@pytest.fixture(scope="module")
def embedding(packages, tmp_path_factory):
    """The build folder of a C++ project that fetched Tessera and could use nothing else."""
    folder = tmp_path_factory.mktemp("fetch")
    [archive] = packages.glob("tessera-*.tar.gz")
    run("tar", "-xf", archive, cwd=folder)
    repository = folder / archive.name.removesuffix(".tar.gz")
    for words in ("init -b main", "add .", "-c user.name=test -c user.email= commit -m Import"):
        run("git", *words.split(), cwd=repository)

    traps = folder / "traps"
    traps.mkdir()
    for header in ("jansson.h", "microhttpd.h", "cmocka.h"):
        (traps / header).write_text("#error the library must not need this\n")
    for program in ("pkg-config", "pkgconf", "python", "python3", "node"):
        (traps / program).symlink_to("/bin/false")
    return build_consumer("fetch_content", folder, f"-DTESSERA_URL=file://{repository}",
                          CPATH=str(traps), PATH=f"{traps}:{os.environ['PATH']}")


def test_the_unpacked_deb_runs_both_jobs(unpacked):
    check_command(unpacked / "bin" / "tessera")


def test_the_unpacked_deb_serves_the_page(unpacked):
    check_server(unpacked / "bin" / "tessera")


def test_a_project_finds_the_library_in_the_deb(unpacked, tmp_path):
    build_consumer("find_package", tmp_path, f"-DCMAKE_PREFIX_PATH={unpacked}")


def test_the_deb_holds_what_make_install_does(unpacked, prefix):
    def names(top):
        return {path.relative_to(top) for path in top.rglob("*")}
    assert names(unpacked) == names(prefix)


def test_the_deb_names_the_libraries_that_it_needs(deb):
    depends = run("dpkg-deb", "--field", deb, "Depends")
    for package in ("libc6", "libjansson", "libmicrohttpd"):
        assert package in depends


def test_fetch_content_leaves_the_consumers_settings_alone(embedding):
    assert "\nCMAKE_BUILD_TYPE:STRING=\n" in (embedding / "CMakeCache.txt").read_text()
    assert not (embedding / "compile_commands.json").exists()
    for target in ("with_shared", "with_static"):
        commands = run("ninja", "-t", "commands", target, cwd=embedding).splitlines()
        [compiling] = [shlex.split(line) for line in commands if line.endswith("both_jobs.cpp")]
        flags = {word[:2] for word in compiling if word.startswith("-")}
        assert flags == {"-I", "-M", "-o", "-c"}


def test_fetch_content_adds_no_command_and_installs_nothing(embedding, tmp_path):
    assert "tessera_command" not in run("ninja", "-t", "targets", "all", cwd=embedding)
    run("cmake", "--install", embedding, "--prefix", tmp_path)
    assert not list(tmp_path.iterdir())
