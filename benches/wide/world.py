"""A server with a private Postgres, which holds either the small inputs or the large ones."""

import itertools
import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .client import PATIENCE, Connection, Json, User, expect

PROGRAM = Path(os.environ.get("SEVENS_BIN", "target/release/sevens")).resolve()
PASSWORD = "correct horse battery"


def environment(data: Path) -> dict[str, str]:
    """Ours, without what would lead the program to a developer's own database or the internet."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if name == "SEVENS_POSTGRES_BIN" or not name.startswith(("SEVENS_", "DATABASE_URL"))
    }
    return kept | {
        "SEVENS_DATA_DIR": str(data),
        "SEVENS_LISTEN": "127.0.0.1:0",
        "SEVENS_RATE_LIMITS": "off",
        "SEVENS_LOG_LEVEL": "warn",
        "SEVENS_METRICS_ALLOW": "127.0.0.1",
        "SEVENS_WEBHOOK_ALLOW": "127.0.0.1",
        "SEVENS_WEBHOOK_PUBLIC": "off",
    }


class World:
    def __init__(self, scale: int, folder: Path, address: str) -> None:
        self.scale = scale
        self.folder = folder
        self.connection = Connection(address)
        self.visitor = User(self.connection)
        self.serial = itertools.count()

    def new_name(self) -> str:
        return f"name{next(self.serial)}"

    def holder(self, token: str, user: Json) -> User:
        return User(self.connection, token, user["username"])

    def guest(self) -> User:
        session = self.visitor.post("/guests")
        return self.holder(session["access_token"], session["user"])

    def registered(self) -> User:
        session = self.visitor.post("/users", username=self.new_name(), password=PASSWORD)
        return self.holder(session["access_token"], session["user"])

    def bot_account(self, owner: User) -> User:
        account = owner.post("/me/bots", username=self.new_name())
        return self.holder(account["token"], account["user"])

    def command(self, *words: str | Path, data: str = "data") -> str:
        done = subprocess.run(
            [PROGRAM, *words],
            env=environment(self.folder / data),
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )
        expect(done.returncode == 0, f"{words} to succeed: {done.stdout}{done.stderr}")
        return done.stdout


@contextmanager
def running(scale: int) -> Iterator[World]:
    # /tmp may be in memory, where a commit costs nothing.
    with tempfile.TemporaryDirectory(prefix="sevens-wide-", dir="/var/tmp") as name:
        folder = Path(name)
        # Under root, Postgres runs as another user, who must be able to reach its folder.
        folder.chmod(0o755)
        variables = environment(folder / "data")
        with subprocess.Popen(PROGRAM, env=variables, stdout=subprocess.PIPE, text=True) as server:
            try:
                greeting = server.stdout.readline() if server.stdout else ""
                expect("listening on http://" in greeting, "the server to start")
                yield World(scale, folder, greeting.strip().partition("http://")[2])
            finally:
                server.terminate()
