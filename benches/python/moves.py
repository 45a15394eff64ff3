"""Compares the moves a second through the Python library with those through bare httpx.

One client makes one move at a time, so that all of the library's cost shows. The ways take turns, a
game each, so that whatever else the machine does falls on all alike.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any
from uuid import uuid4

import httpx
from sevens import Client

from support import running_server

TARGET = 0.7
TABLE: dict[str, Any] = {"bots": 3, "bot_level": "easy", "stake": 0, "rounds": 4}

# Each plays a game, and returns the number of its moves and the seconds that they took.
Player = Callable[[], tuple[int, float]]


def through_library(client: Client) -> tuple[int, float]:
    game, moves = client.create_game(**TABLE), 0
    start = time.perf_counter()
    while game.you and game.you.moves:
        game = client.move(game, game.you.moves[0])
        moves += 1
    return moves, time.perf_counter() - start


def through_httpx(http: httpx.Client) -> tuple[int, float]:
    """The least that plays a game. It sends no key, so the server also stores less for it."""
    game, moves = http.post("/v1/games", json=TABLE).raise_for_status().json(), 0
    start = time.perf_counter()
    while game["you"]["moves"]:
        game = http.post(f"/v1/games/{game['id']}/moves", json=game["you"]["moves"][0]).json()
        moves += 1
    return moves, time.perf_counter() - start


def through_httpx_safely(http: httpx.Client) -> tuple[int, float]:
    """Sends what the library sends, so that the server's work is the same for both."""
    game, moves = http.post("/v1/games", json=TABLE).raise_for_status().json(), 0
    start = time.perf_counter()
    while game["you"]["moves"]:
        move = game["you"]["moves"][0] | {"expected_version": game["version"]}
        headers = {"Idempotency-Key": uuid4().hex}
        game = http.post(f"/v1/games/{game['id']}/moves", json=move, headers=headers).json()
        moves += 1
    return moves, time.perf_counter() - start


def measure(players: list[Player], games: int) -> list[float]:
    """The moves a second of each player."""
    results = [[play() for play in players] for _ in range(games)]
    return [
        sum(moves for moves, _ in own) / sum(seconds for _, seconds in own)
        for own in zip(*results, strict=True)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7, choices=range(1, 101), metavar="1..100")
    parser.add_argument("--games", type=int, default=10, choices=range(1, 101), metavar="1..100")
    arguments = parser.parse_args()

    to_bare, to_keyed = [], []
    with (
        running_server() as server,
        httpx.Client(trust_env=False) as connections,
        httpx.Client(base_url=server.url, trust_env=False) as http,
    ):
        client = Client.guest(server.url, http=connections)
        http.headers["Authorization"] = f"Bearer {http.post('/v1/guests').json()['access_token']}"
        players: list[Player] = [
            partial(through_library, client),
            partial(through_httpx, http),
            partial(through_httpx_safely, http),
        ]
        # The first games warm the server's caches and both connections.
        measure(players, 1)
        for _ in range(arguments.rounds):
            library, bare, keyed = measure(players, arguments.games)
            to_bare.append(library / bare)
            to_keyed.append(library / keyed)
            print(f"library {library:.0f}/s, bare httpx {bare:.0f}/s, with keys {keyed:.0f}/s")

    ratio = statistics.median(to_bare)
    print(f"The median ratio to bare httpx is {ratio:.2f}, and must be at least {TARGET}.")
    print(f"To httpx with keys it is {statistics.median(to_keyed):.2f}.")
    sys.exit(ratio < TARGET)


if __name__ == "__main__":
    main()
