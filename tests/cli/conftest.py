import pytest
from serving import Server


@pytest.fixture
def server(tessera):
    running = Server(tessera.path)
    yield running
    running.stop()
