"""A whole bot, with nothing to install. Make `choose` your own.

sevens arena --bot 'python3 simple_bot.py'
SEVENS_TOKEN=... python3 simple_bot.py http://127.0.0.1:8080
"""

import json
import os
import sys
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

Json = dict[str, Any]


def choose(game: Json) -> Json:
    """Play in our longest suit, since that opens the way to most of our own cards."""
    suits = [card[1] for card in game["you"]["hand"]]
    # A pass and a discard have no `card`. Among discards, this takes the first.
    moves: list[Json] = game["you"]["moves"]
    return max(moves, key=lambda move: suits.count(move["card"][1]) if move.get("card") else 0)


def call(path: str, body: Json | None = None) -> Any:
    headers = {"Authorization": f"Bearer {os.environ['SEVENS_TOKEN']}"}
    data = None if body is None else json.dumps(body).encode()
    request = Request(f"{sys.argv[1].rstrip('/')}/v1{path}", data, headers)
    try:
        return json.load(urlopen(request, timeout=90))
    except HTTPError as refusal:
        sys.exit(json.load(refusal)["detail"])


def play_one_game() -> None:
    game = call("/games/quick", {"stake": 0, "fill_after_seconds": 5, "reuse_seat": True})
    while not game["finished_at"]:
        path = f"/games/{game['id']}"
        game = (
            call(f"{path}/moves", choose(game))
            if game["you"]["my_turn"]
            else call(f"{path}?wait=60")
        )
    print("won" if game["you"]["seat"] in game["winners"] else "lost", game["id"])


if __name__ == "__main__" and len(sys.argv) > 1:
    play_one_game()
elif __name__ == "__main__":
    for game in map(json.loads, sys.stdin):
        if not game["finished_at"]:
            print(json.dumps(choose(game)), flush=True)
