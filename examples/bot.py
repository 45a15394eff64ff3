"""A bot that plays all of its account's games at once, and exits when the last of them ends.

pip install ./clients/python
SEVENS_TOKEN=... python3 examples/bot.py --open 20
"""

import argparse
import asyncio
import os
import sys

from sevens import AsyncClient, SeatedGame, SevensError
from sevens.models import NewMove

RANKS = {"high": "23456789TJQKA", "low": "A23456789TJQK"}


def choose(game: SeatedGame) -> NewMove:
    """Pick the card that opens the way to most of our own, and pass only if we must.

    In Pai Qi, discard the card that shuts in the fewest of our own.
    """
    ranks = RANKS[game.rules.ace]

    def unlocks(move: NewMove) -> int:
        card = move.card or move.discard
        if card is None:
            return -1
        rank, seven = ranks.index(card[0]), ranks.index("7")
        suit = [ranks.index(held[0]) for held in game.you.hand if held[1] == card[1]]
        return sum(other < rank <= seven or seven <= rank < other for other in suit)

    return (min if game.you.must_discard else max)(game.you.moves, key=unlocks)


async def play(client: AsyncClient, game_id: str) -> None:
    game = await client.play(game_id, choose)
    result = "won" if game.you.seat in game.winners else "lost" if game.winners else "abandoned"
    print(game.id, result, flush=True)


async def main() -> None:
    parser = argparse.ArgumentParser(description="Play all the games of SEVENS_TOKEN's account.")
    parser.add_argument("--open", type=int, default=0, metavar="N", help="first open N tables")
    parser.add_argument("--rounds", type=int, default=1, help="the rounds of each new table")
    arguments = parser.parse_args()
    url = os.environ.get("SEVENS_URL", "http://127.0.0.1:8080")
    token = os.environ.get("SEVENS_TOKEN") or parser.error("set SEVENS_TOKEN to a token")

    async with AsyncClient(url, token) as client, asyncio.TaskGroup() as tasks:
        for _ in range(arguments.open):
            await client.create_game(bots=3, rounds=arguments.rounds)
        # With no `you`, a game is an invitation or a table that we only host.
        games = [game async for game in client.list_my_games(status="waiting,active") if game.you]
        for game in games:
            tasks.create_task(play(client, game.id))


if __name__ == "__main__":
    try:
        asyncio.run(main())
    except* SevensError as errors:
        sys.exit(str(errors.exceptions[0]))
