"""A bot that plays all of its account's games at once, and exits when the last of them ends.

    scripts/generate-clients
    SEVENS_TOKEN=... .venv/bin/python examples/bot.py --open 20

It remembers nothing that matters. The stream starts with every unfinished game, so the cure for
any failure, a restart of the server included, is to connect again.
"""

import argparse
import asyncio
import json
import os
import random
import sys
import uuid
from collections.abc import AsyncIterator

import httpx
from sevens_client import AuthenticatedClient
from sevens_client.api.games import create_game, get_game
from sevens_client.api.play import make_move
from sevens_client.models import Card, Game, GameStatus, NewGame, NewMove, Problem, You
from sevens_client.types import Response

RANKS = "23456789TJQKA"
OVER = (GameStatus.FINISHED, GameStatus.CANCELLED)


class BusyError(Exception):
    """The server asks for patience."""

    def __init__(self, seconds: int) -> None:
        super().__init__(f"asked to wait {seconds} s")
        self.seconds = seconds


class RefusedError(Exception):
    """The server says no, and would say so again."""


async def check(response: httpx.Response) -> None:
    """Raise for every failure but a conflict, whose meaning depends on the request."""
    if response.status_code in (429, 502, 503, 504):
        raise BusyError(int(response.headers.get("Retry-After", 1)))
    if response.is_error and response.status_code != 409:
        await response.aread()
        raise RefusedError(response.text)


def game_of(response: Response[Game | Problem]) -> Game:
    if not isinstance(response.parsed, Game):
        raise RefusedError(response.content.decode())
    return response.parsed


def choose(you: You) -> Card | None:
    """Pick the card that opens the way to most of our own, or None to pass."""

    def unlocks(card: Card) -> int:
        rank, seven = RANKS.index(card[0]), RANKS.index("7")
        suit = [RANKS.index(held[0]) for held in you.hand if held[1] == card[1]]
        return sum(other < rank <= seven or seven <= rank < other for other in suit)

    return max(you.legal, key=unlocks, default=None)


async def games_in(stream: httpx.Response) -> AsyncIterator[Game]:
    async for line in stream.aiter_lines():
        if line.startswith("data:"):
            yield Game.from_dict(json.loads(line.removeprefix("data:")))


class Bot:
    def __init__(self, client: AuthenticatedClient, tables: int, rounds: int) -> None:
        self.client = client
        self.table = NewGame(bots=3, rounds=rounds)
        # Each table keeps its key through every retry, so a lost answer cannot open it twice.
        self.keys = [str(uuid.uuid4()) for _ in range(tables)]
        self.unfinished: set[str] = set()
        self.done = False

    async def run(self) -> None:
        while not self.done:
            pause = 0
            try:
                await self.open_tables()
                await self.follow()
                return
            except* BusyError as busy:
                pause = max(e.seconds for e in busy.exceptions if isinstance(e, BusyError))
            except* httpx.TransportError:
                print("No connection; trying again.", file=sys.stderr)
            # The jitter keeps a crowd of bots from all coming back in the same instant.
            await asyncio.sleep(pause + random.uniform(0.5, 1.5))

    async def open_tables(self) -> None:
        while self.keys:
            answer = await create_game.asyncio_detailed(
                client=self.client, body=self.table, idempotency_key=self.keys[-1]
            )
            self.unfinished.add(game_of(answer).id)
            self.keys.pop()

    async def follow(self) -> None:
        # The generated function would wait for the end of a stream that has none.
        request = self.client.get_async_httpx_client().stream("GET", "/v1/me/stream")
        async with request as stream, asyncio.TaskGroup() as moves:
            # The stream does not tell of games that ended while we were away.
            for game_id in list(self.unfinished):
                self.note(game_of(await get_game.asyncio_detailed(game_id, client=self.client)))
            if self.done:
                return
            async for game in games_in(stream):
                self.note(game)
                if self.done:
                    return
                if game.you and game.you.my_turn:
                    moves.create_task(self.move(game, game.you))
        raise httpx.ReadError("The server closed the stream.")

    def note(self, game: Game) -> None:
        # With no `you`, it is an invitation or a table that we have left.
        if game.you and game.status not in OVER:
            self.unfinished.add(game.id)
        elif game.id in self.unfinished:
            self.unfinished.remove(game.id)
            won = game.you is not None and game.you.seat in game.winners
            print(game.id, "won" if won else "lost" if game.winners else "abandoned", flush=True)
            self.done = not self.unfinished

    async def move(self, game: Game, you: You) -> None:
        # Whether this is played or conflicts with a newer version, the stream brings what follows.
        move = NewMove(card=choose(you), pass_=you.must_pass, expected_version=game.version)
        await make_move.asyncio_detailed(game.id, client=self.client, body=move)


async def main() -> None:
    parser = argparse.ArgumentParser(description="Play all the games of SEVENS_TOKEN's account.")
    parser.add_argument("--open", type=int, default=0, metavar="N", help="first open N tables")
    parser.add_argument("--rounds", type=int, default=1, help="the rounds of each new table")
    arguments = parser.parse_args()
    client = AuthenticatedClient(
        base_url=os.environ.get("SEVENS_URL", "http://127.0.0.1:8080"),
        token=os.environ.get("SEVENS_TOKEN") or parser.error("set SEVENS_TOKEN to a token"),
        # A live stream sends a comment at least every 15 seconds.
        timeout=httpx.Timeout(30),
        httpx_args={"event_hooks": {"response": [check]}},
    )
    async with client:
        await Bot(client, arguments.open, arguments.rounds).run()


if __name__ == "__main__":
    try:
        asyncio.run(main())
    except* RefusedError as refused:
        print("Refused:", refused.exceptions[0], file=sys.stderr)
        sys.exit(1)
