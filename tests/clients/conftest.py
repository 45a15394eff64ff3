import subprocess
import threading
from contextlib import ExitStack

import pytest
from sevens import Client

pytest.register_assert_rewrite("hardship", "support")

from bad_network import proxy_to  # noqa: E402
from support import HTTP, PATIENCE, SECRET_KEY, Player, running_server  # noqa: E402


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    """The library heeds a developer's proxy, which could not reach a test's server."""
    monkeypatch.setenv("no_proxy", "*")


@pytest.fixture(scope="session")
def server():
    allowed = {"SEVENS_WEBHOOK_ALLOW": "127.0.0.1", "SEVENS_METRICS_ALLOW": "127.0.0.1"}
    with running_server(SEVENS_SECRET_KEY=SECRET_KEY, **allowed) as server:
        yield server


@pytest.fixture
def own_server():
    """A server that the test may kill, or fill with nonsense."""
    with running_server() as server:
        yield server


@pytest.fixture
def player(server):
    return Player(server.url)


@pytest.fixture
def network(server):
    """The way to the server, which is good until the test meddles with it."""
    with proxy_to(server.url) as proxy:
        yield proxy


@pytest.fixture
def client(player, network):
    """The player, through the Python library and that network."""
    return Client(network.url, player.token, http=HTTP)


@pytest.fixture
def spawn():
    """Starts a program to talk to. One that hangs is killed, so that reading from it ends."""
    with ExitStack() as cleanup:

        def start(*command, env):
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            process = subprocess.Popen(
                command, env=env, encoding="utf-8", stderr=subprocess.STDOUT, **pipes
            )
            watchdog = threading.Timer(PATIENCE, process.kill)
            watchdog.start()
            cleanup.enter_context(process)
            cleanup.callback(process.kill)
            cleanup.callback(watchdog.cancel)
            return process

        yield start
