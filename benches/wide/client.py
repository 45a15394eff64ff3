"""The API, as one user sees it. Any answer but a success raises."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPResponse
from typing import Any

Json = dict[str, Any]

# Seconds after which something has surely hung.
PATIENCE = 120
# The server closes a connection that has been idle for 75 seconds.
LONGEST_IDLE = 60


def expect(holds: object, what: str) -> None:
    """Unlike `assert`, this cannot be turned off."""
    if not holds:
        raise RuntimeError(f"expected {what}")


def wait_until(holds: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not holds():
        expect(time.monotonic() < deadline, what)
        time.sleep(0.005)


def send(
    socket: HTTPConnection, method: str, path: str, body: str | None, headers: dict[str, str]
) -> HTTPResponse:
    socket.request(method, path, body, headers)
    response = socket.getresponse()
    if not 200 <= response.status < 300:
        raise RuntimeError(f"{method} {path}: {response.status} {response.read()!r}")
    return response


class Connection:
    """Kept open, so that no time includes connecting."""

    def __init__(self, address: str) -> None:
        self.address = address
        self.socket = HTTPConnection(address, timeout=PATIENCE)
        self.last_used = time.monotonic()

    def fetch(self, method: str, path: str, body: str | None = None, **headers: str) -> bytes:
        if time.monotonic() - self.last_used > LONGEST_IDLE:
            self.socket.close()
        self.last_used = time.monotonic()
        return send(self.socket, method, path, body, headers).read()


@dataclass(frozen=True)
class User:
    connection: Connection
    token: str = field(default="", repr=False)
    name: str = ""

    @property
    def headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    def send(self, method: str, path: str, body: Json | None = None, **headers: str) -> bytes:
        """The answer is left unparsed, since Python would take longer over it than the server."""
        text = None if body is None else json.dumps(body)
        return self.connection.fetch(method, f"/v1{path}", text, **self.headers, **headers)

    def get(self, path: str) -> Json:
        answer: Json = json.loads(self.send("GET", path))
        return answer

    def post(self, path: str, **body: object) -> Json:
        answer: Json = json.loads(self.send("POST", path, body or None) or "{}")
        return answer

    def read(self, path: str, holding: str = "", times: int = 1) -> None:
        """An answer that lacks what was built would be quick for the wrong reason."""
        found = self.send("GET", path).count(holding.encode())
        expect(found >= times, f"{holding} {times} times in {path}, not {found}")

    def page(self, path: str) -> None:
        self.read(path, '"items":[{')

    def hear(self, path: str, events: int) -> None:
        """Opens a stream, and hangs up after that many events."""
        socket = HTTPConnection(self.connection.address, timeout=PATIENCE)
        deadline = time.monotonic() + PATIENCE
        try:
            response = send(socket, "GET", f"/v1{path}", None, self.headers)
            while events:
                line = response.readline()
                expect(line and time.monotonic() < deadline, f"{events} more events from {path}")
                events -= line.startswith(b"data:")
        finally:
            socket.close()

    def open(self, **settings: object) -> str:
        """The new game's path. It has no stake unless one is given."""
        return f"/games/{self.post('/games', **{'stake': 0} | settings)['id']}"

    def play_out(self, **settings: object) -> str:
        """The path of a new game against bots, once it has finished."""
        game = self.open(**{"bots": 3, "bot_level": "easy", "autoplay": "all"} | settings)
        self.await_end(game)
        return game

    def await_end(self, game: str) -> None:
        wait_until(lambda: self.get(game)["status"] == "finished", f"{game} to finish")


def first_legal_move(game: Json) -> Json:
    move: Json = game["you"]["moves"][0]
    return move
