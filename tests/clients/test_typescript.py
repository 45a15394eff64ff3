import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from support import EXAMPLES, HTTP, environment, run, succeed

CLIENT = ("node", EXAMPLES / "dist" / "client.js")

# What befalls the first attempt at each POST, the creation of the game first. A seat has at least
# twelve turns at a table of four, so all of these happen.
FAULTS = ["lost", "lost", "cut", "busy", "overtaken", None, None, "cut", "lost"]


class Proxy(HTTPServer):
    """Stands for a bad network between the client and the server."""

    def __init__(self, player):
        super().__init__(("127.0.0.1", 0), Relay)
        self.player = player
        self.faults = iter(FAULTS)
        self.attempts = {}
        self.replays = 0
        self.conflicts = 0
        self.overtaking_seq = None


class Relay(BaseHTTPRequestHandler):
    def do_GET(self):
        self.answer(self.forward())

    def do_POST(self):
        proxy = self.server
        body = self.rfile.read(int(self.headers["Content-Length"]))
        attempts = proxy.attempts.setdefault(self.headers["Idempotency-Key"], [])
        attempts.append(time.monotonic())
        fault = next(proxy.faults, None) if len(attempts) == 1 else None
        if fault == "busy":
            self.send_response(503)
            self.send_header("Retry-After", "1")
            self.end_headers()
            return

        response = self.forward(body)
        proxy.replays += "Idempotent-Replayed" in response.headers
        proxy.conflicts += response.status_code == 409
        if fault == "overtaken":
            # The same person moves from another device, which makes the replay stale.
            proxy.overtaking_seq = response.json()["version"] + 1
            proxy.player.move(response.json())
        elif fault != "lost":
            self.answer(response, cut=fault == "cut")

    def forward(self, body=None):
        url = self.server.player.url + self.path
        return HTTP.request(self.command, url, content=body, headers=self.headers.items())

    def answer(self, response, cut=False):
        self.send_response(response.status_code)
        self.send_header("Content-Length", str(len(response.content)))
        for name in ("Content-Type", "Idempotent-Replayed"):
            if name in response.headers:
                self.send_header(name, response.headers[name])
        self.end_headers()
        self.wfile.write(response.content[: 100 if cut else None])


@pytest.fixture
def proxy(player):
    with Proxy(player) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        yield proxy
        proxy.shutdown()


def test_it_plays_each_card_once_although_answers_are_lost(player, proxy):
    env = player.environment("play") | {"SEVENS_URL": f"http://127.0.0.1:{proxy.server_port}"}
    *played, result = succeed(*CLIENT, env=env).splitlines()

    [game] = player.items("/me/games")
    assert game["status"] == "finished"
    assert result == f"{game['id']} {'won' if 0 in game['winners'] else 'lost'}"
    assert played == [
        f"Played {move['card'] or 'pass'}"
        for move in player.items(f"/games/{game['id']}/moves")
        if move["seat"] == 0 and move["seq"] != proxy.overtaking_seq
    ]

    attempts = list(proxy.attempts.values())
    assert [len(times) for times in attempts[: len(FAULTS)]] == [2 if f else 1 for f in FAULTS]
    assert proxy.replays == sum(fault in ("lost", "cut", "overtaken") for fault in FAULTS)
    assert proxy.conflicts == 1
    refused, repeated = attempts[FAULTS.index("busy")]
    assert repeated - refused >= 0.99, "Retry-After was not honoured"


def test_it_does_not_repeat_a_refusal(proxy):
    proxy.faults = iter([])
    url = f"http://127.0.0.1:{proxy.server_port}"
    done = run(*CLIENT, env=environment(SEVENS_URL=url, SEVENS_TOKEN="wrong"))
    assert done.returncode == 1
    assert "token" in done.stderr
    assert [len(times) for times in proxy.attempts.values()] == [1]
