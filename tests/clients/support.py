"""A real server, and people to play on it."""

import hmac
import json
import os
import secrets
import subprocess
import tempfile
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "examples"
DOCUMENT = ROOT / "openapi" / "openapi.json"
TARGET = ROOT / os.environ.get("CARGO_TARGET_DIR", "target")
BINARY = Path(os.environ.get("SEVENS_BIN", TARGET / "debug" / "sevens")).resolve()

# Seconds after which something has surely hung. Nothing that passes waits for it.
PATIENCE = 120

# The shared server signs with this, so that a test can age a token and need not wait an hour.
SECRET_KEY = "the key of a server that lives for one test run"

Json = dict[str, Any]


def environment(**variables: str) -> dict[str, str]:
    """Ours, without what would lead a test to a developer's own server, a proxy or the internet."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if name == "SEVENS_POSTGRES_BIN" or not name.startswith(("SEVENS_", "DATABASE_URL"))
    }
    return kept | {"no_proxy": "*", "NO_PROXY": "*", "SEVENS_WEBHOOK_PUBLIC": "off"} | variables


def run(*command: str | Path, **options: Any) -> subprocess.CompletedProcess[str]:
    defaults = {"env": environment(), "timeout": PATIENCE}
    return subprocess.run(command, capture_output=True, text=True, **defaults | options)


def succeed(*command: str | Path, **options: Any) -> str:
    done = run(*command, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


class Server:
    def __init__(self, folder: Path, **variables: str) -> None:
        self.folder = folder
        self.variables = variables
        self.url = "http://127.0.0.1:0"

    def start(self) -> None:
        """Start on a free port, or again on the same one."""
        address = self.url.removeprefix("http://")
        self.process = subprocess.Popen(
            [BINARY, "--listen", address, "--data-dir", self.folder],
            env=environment(SEVENS_RATE_LIMITS="off", SEVENS_LOG_LEVEL="warn", **self.variables),
            stdout=subprocess.PIPE,
            text=True,
        )
        greeting = self.process.stdout.readline()
        assert greeting.startswith("Sevens is listening on "), "the server did not start"
        self.url = greeting.split()[-1]

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate(timeout=PATIENCE)

    def stop(self) -> None:
        self.process.terminate()
        self.process.communicate(timeout=PATIENCE)


@contextmanager
def running_server(**variables: str) -> Iterator[Server]:
    assert BINARY.exists(), f"{BINARY} is missing: run `cargo build`, or set SEVENS_BIN"
    # Not pytest's own folder: under root, Postgres runs as a user who could not reach that.
    with tempfile.TemporaryDirectory(prefix="sevens-", dir="/tmp") as folder:
        Path(folder).chmod(0o755)
        server = Server(Path(folder) / "data", **variables)
        try:
            server.start()
            yield server
        finally:
            server.stop()


# Shared, because making a client takes longer than a request does.
HTTP = httpx.Client(timeout=PATIENCE, trust_env=False)


class Player:
    """A new guest, or the holder of a token."""

    def __init__(self, url: str, token: str | None = None) -> None:
        self.url = url
        self.token = token or HTTP.post(f"{url}/v1/guests").json()["access_token"]
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def call(self, method: str, path: str, body: Json | None = None) -> Json:
        response = HTTP.request(method, f"{self.url}/v1{path}", json=body, headers=self.headers)
        assert response.is_success, response.text
        return response.json()

    def get(self, path: str) -> Json:
        return self.call("GET", path)

    def post(self, path: str, **body: Any) -> Json:
        return self.call("POST", path, body)

    def items(self, path: str) -> list[Json]:
        page = self.get(f"{path}?limit=200")
        items = page["items"]
        while page["next_cursor"]:
            page = self.get(f"{path}?limit=200&cursor={page['next_cursor']}")
            items += page["items"]
        return items

    def move(self, game: Json) -> Json:
        return self.post(f"/games/{game['id']}/moves", **first_legal_move(game))

    def finished_game(self, **settings: Any) -> Json:
        game = self.post("/games", **{"bots": 3, "autoplay": "all"} | settings)
        game = self.get(f"/games/{game['id']}?wait=60")
        assert game["status"] == "finished"
        return game

    def environment(self, *scopes: str) -> dict[str, str]:
        """What an example needs to act as this player, with a personal token."""
        token = self.post("/me/tokens", name="example", scopes=["read", *scopes])["token"]
        return environment(SEVENS_URL=self.url, SEVENS_TOKEN=token)


def registered(url: str) -> Player:
    body = {"username": f"u{secrets.token_hex(8)}", "password": "correct horse battery"}
    return Player(url, HTTP.post(f"{url}/v1/users", json=body).json()["access_token"])


def first_legal_move(game: Json) -> Json:
    move: Json = game["you"]["moves"][0]
    return move


def stuck_at_once() -> Json:
    """The settings of a game of Pai Qi in which seat 0 begins with a discard, and holds 3C."""
    hands = [[rank + suit for rank in "23456789TJQKA"] for suit in "CDHS"]
    hands[0][5], hands[1][12] = "AD", "7C"
    return {"bots": 3, "rules": {"variant": "pai_qi"}, "deal": {"dealer": 0, "hands": hands}}


def expired(access_token: str) -> str:
    """The same token of the shared server, as it would be had it been issued a day earlier."""

    def encode(data: bytes) -> str:
        return urlsafe_b64encode(data).decode().rstrip("=")

    header, payload, _ = access_token.split(".")
    claims = json.loads(urlsafe_b64decode(payload + "=="))
    claims |= {name: claims[name] - 24 * 3600 for name in ("iat", "exp")}
    signed = f"{header}.{encode(json.dumps(claims).encode())}"
    return f"{signed}.{encode(hmac.digest(SECRET_KEY.encode(), signed.encode(), 'sha256'))}"
