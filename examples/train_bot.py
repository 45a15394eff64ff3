"""A bot that learns the standard game from its scores alone. It needs clients/engine.

python3 train_bot.py train weights.npy
sevens arena --bot 'python3 train_bot.py arena weights.npy' --against tips
SEVENS_TOKEN=... python3 train_bot.py ladder weights.npy http://127.0.0.1:8080

Playing a card opens the way to the cards beyond it, so its worth depends on which of those we hold.
The bot has a weight for each such pattern, and learns them by REINFORCE.
"""

import json
import os
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import numpy as np
from numpy.typing import NDArray
from sevens_engine import PASS, Tables, View, move_of

Json = dict[str, Any]
Array = NDArray[Any]

TABLES, STEPS, LEARNING_RATE, SEED = 1024, 20_000, 1.0, 1
GAMES = 10  # A rating is established after this many.
RATED_TABLE = {"bots": 3, "rounds": 4, "turn_seconds": 300, "stake": 0, "visibility": "public"}
SEVEN = 5  # Its place in a suit, which runs from two to ace.
PATTERNS = 256

# For a card of each rank, the bit that each other rank has in the pattern above it, and below it.
AWAY = np.arange(13) - np.arange(13)[:, None]
ABOVE = np.triu(1 << abs(AWAY), 1) // 2 * (np.arange(13) >= SEVEN)[:, None]
BELOW = np.tril(1 << abs(AWAY), -1) // 2 * (np.arange(13) <= SEVEN)[:, None]
BITS = np.stack([ABOVE, BELOW])
LENGTH_BITS = BITS.sum(axis=2) + 1


def candidates(observations: Array, masks: Array) -> tuple[Array, Array, Array]:
    """Return each legal card's table, the card, and the patterns on its two sides.

    A pattern has a bit for each card beyond that we hold, after a 1 that marks its length. Only a
    seven opens both sides: for any other card, one of them is empty.
    """
    rows, cards = np.nonzero(masks[:, :52])
    suits, ranks = np.divmod(cards, 13)
    held = observations[:, :52].reshape(-1, 4, 13)[rows, suits]
    return rows, cards, (BITS[:, ranks] * held).sum(axis=2) + LENGTH_BITS[:, ranks]


def train() -> Array:
    tables, random = Tables(TABLES, against="tips", seed=SEED), np.random.default_rng(SEED)
    weights, squares, baseline = np.zeros(PATTERNS), np.ones(PATTERNS), 0.0
    # For each table, the change of weights that would make this round's choices likelier.
    traces = np.zeros((TABLES, PATTERNS))
    for step in range(STEPS):
        rows, cards, patterns = candidates(tables.observations(), tables.action_masks())
        logits = weights[patterns].sum(axis=0)
        chances = np.exp(logits) / np.bincount(rows, np.exp(logits))[rows]

        # The best logit after Gumbel noise is a draw from those chances. With no card, we pass.
        noisy = np.full((TABLES, PASS + 1), -np.inf)
        noisy[:, PASS], noisy[rows, cards] = -1e9, logits + random.gumbel(size=len(rows))
        actions = noisy.argmax(axis=1)
        for side in patterns:
            np.add.at(traces, (rows, side), (actions[rows] == cards) - chances)

        seats = tables.seats
        scores, done = tables.step(actions)
        if done.any():
            # Do more of what scored better than usual, and less of what scored worse.
            rewards = scores[done, seats[done]]
            gradient = (rewards - baseline) @ traces[done]
            squares += gradient**2  # AdaGrad: a rare pattern takes longer strides.
            weights += LEARNING_RATE * gradient / np.sqrt(squares)
            baseline += 0.002 * (rewards.mean() - baseline)
            traces[done] = 0
        if (step + 1) % 4000 == 0:
            print(f"After {step + 1} steps: {baseline:+.2f} points a round", file=sys.stderr)
    return weights


def choose(weights: Array, view: View) -> Json:
    _, cards, patterns = candidates(view.observation()[None], view.action_mask()[None])
    if len(cards) == 0:
        return move_of(view.legal_actions()[0])
    return move_of(cards[weights[patterns].sum(axis=0).argmax()])


def call(url: str, body: Json | None = None) -> Any:
    headers = {"Authorization": f"Bearer {os.environ['SEVENS_TOKEN']}"}
    data = None if body is None else json.dumps(body).encode()
    try:
        return json.load(urlopen(Request(url, data, headers), timeout=90))
    except HTTPError as refusal:
        if refusal.code == 429:
            time.sleep(int(refusal.headers["Retry-After"]))
            return call(url, body)
        sys.exit(json.load(refusal)["detail"])


def play_rated_game(weights: Array, server: str) -> None:
    game = call(f"{server}/v1/games", RATED_TABLE)
    url = f"{server}/v1/games/{game['id']}"
    moves: list[Json] = []
    while not game["finished_at"]:
        if game["you"]["my_turn"]:
            after = moves[-1]["seq"] if moves else 0
            moves += call(f"{url}/moves?limit=200&after={after}")["items"]
            game = call(f"{url}/moves", choose(weights, View.from_game(game, moves)))
        else:
            game = call(f"{url}?wait=60")
    seat = game["seats"][game["you"]["seat"]]
    print(f"Scored {seat['score']:+}, and is rated {seat['rating_after']}")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["train", file]:
            np.save(file, train())
        case ["arena", file]:
            weights = np.load(file)
            for game in map(json.loads, sys.stdin):
                if not game["finished_at"]:
                    print(json.dumps(choose(weights, View.from_game(game))), flush=True)
        case ["ladder", file, server]:
            for _ in range(GAMES):
                play_rated_game(np.load(file), server.rstrip("/"))
        case _:
            sys.exit(__doc__)
