import pytest

from installing import ROOT, run


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    """What `make install` leaves, moved afterwards to a path with a space in it."""
    folder = tmp_path_factory.mktemp("installed")
    run("make", "install", f"PREFIX={folder / 'first'}", cwd=ROOT)
    return (folder / "first").rename(folder / "moved here")


@pytest.fixture(scope="session")
def libraries(prefix):
    [library] = prefix.glob("lib*/libtessera.so")
    return library.parent


@pytest.fixture(scope="session")
def packages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packages")
    run("make", "package", f"PACKAGES={folder}", cwd=ROOT)
    return folder
