"""Checks that a finished game was dealt fairly, and played and scored by the rules.

    python3 examples/verify.py GAME_ID        downloads the record from SEVENS_URL
    python3 examples/verify.py record.json    reads one that you saved

A private game needs SEVENS_TOKEN. This uses Python's standard library alone and follows
docs/rules.md, so it trusts none of the server's code. A record can only be checked against itself:
compare the commitments that this prints with those that you saw before you sent your entropy.
"""

import hashlib
import json
import os
import sys
import urllib.error
import urllib.parse
import urllib.request
from pathlib import Path
from typing import Any

Json = dict[str, Any]
DECK = [rank + suit for suit in "CDHS" for rank in "23456789TJQKA"]


class FaultError(Exception):
    """The record cannot be true."""


def require(condition: bool, fault: str) -> None:
    if not condition:
        raise FaultError(fault)


def sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def verify_deal(game: Json, round_: Json, first_dealer: int) -> None:
    players, number, seed = len(game["seats"]), round_["round"], round_["seed"]
    require(sha256(seed) == game["commitments"][number - 1], "the seed is not the one committed to")
    entropy = ",".join(seat["entropy"] or "" for seat in game["seats"])

    def keyed(text: str) -> str:
        return sha256(f"{seed}:{entropy}:{text}")

    dealer = (int(keyed("dealer")[:8], 16) if number == 1 else first_dealer + number - 1) % players
    require(round_["dealer"] == dealer, f"seat {dealer} should have dealt")
    deck = sorted(DECK, key=keyed)
    for seat in range(players):
        dealt = deck[(seat - dealer - 1) % players :: players]
        require(sorted(round_["hands"][seat]) == sorted(dealt), f"seat {seat} has the wrong hand")


def replay(rules: Json, round_: Json, moves: list[Json]) -> list[int]:
    """Play a round again, and return what each seat scored."""
    require(sorted(c for hand in round_["hands"] for c in hand) == sorted(DECK), "not a full deck")
    ranks = "A23456789TJQK" if rules["ace"] == "low" else "23456789TJQKA"
    hands = [set(hand) for hand in round_["hands"]]
    passes = [0] * len(hands)
    table: set[str] = set()
    opening: str | None = rules["opening"] if rules["opening"] in DECK else None

    def playable(card: str) -> bool:
        if opening and not table:
            return card == opening
        rank, seven = ranks.index(card[0]), ranks.index("7")
        return rank == seven or ranks[rank + (1 if rank < seven else -1)] + card[1] in table

    holders = (seat for seat, hand in enumerate(hands) if opening in hand)
    first = next(holders, round_["dealer"] + 1)
    for turn, move in enumerate(moves, start=first):
        seat, card, name = turn % len(hands), move["card"], f"move {move['seq']}"
        require(all(hands), f"{name} comes after the end")
        require(move["seat"] == seat, f"{name} is out of turn")
        legal = set(filter(playable, hands[seat]))
        require(card in legal if card else not legal, f"{name} is illegal")
        if card:
            hands[seat].remove(card)
            table.add(card)
        else:
            passes[seat] += 1
    require(not all(hands), "nobody went out")

    winner = hands.index(set())
    if rules["scoring"] == "pot":
        scores = [-1 - passed - len(hand) for passed, hand in zip(passes, hands, strict=True)]
        scores[winner] -= sum(scores)
    elif rules["scoring"] == "cards":
        scores = [-len(hand) for hand in hands]
    else:
        lowest = 1 if rules["ace"] == "low" else 2
        scores = [-sum(ranks.index(card[0]) + lowest for card in hand) for hand in hands]

    told = round_["result"]
    seats = [(set(seat["cards_left"]), seat["passes"], seat["score"]) for seat in told["seats"]]
    require(told["winner"] == winner, f"seat {winner} won")
    require(seats == list(zip(hands, passes, scores, strict=True)), "the result is wrong")
    return scores


def verify(record: Json) -> None:
    game, rounds = record["game"], record["rounds"]
    require([r["round"] for r in rounds] == list(range(1, game["rounds"] + 1)), "missing rounds")
    scores = []
    for number, round_ in enumerate(rounds, start=1):
        print(f"Round {number}: ", end="")
        if not game["preset"]:
            verify_deal(game, round_, rounds[0]["dealer"])
        moves = [move for move in record["moves"] if move["round"] == number]
        scores.append(replay(game["rules"], round_, moves))
        deal = "preset by the host" if game["preset"] else f"true to {sha256(round_['seed'])}"
        print(f"{len(moves)} legal moves, on a deal {deal}")
    totals = [sum(seat) for seat in zip(*scores, strict=True)]
    winners = [seat for seat, total in enumerate(totals) if total == max(totals)]
    require([seat["score"] for seat in game["seats"]] == totals, "the totals are wrong")
    require(game["winners"] == winners, "the winners are wrong")


def load(source: str) -> bytes:
    if Path(source).exists():
        return Path(source).read_bytes()
    url = os.environ.get("SEVENS_URL", "http://127.0.0.1:8080")
    request = urllib.request.Request(f"{url}/v1/games/{urllib.parse.quote(source, '')}/record")
    if token := os.environ.get("SEVENS_TOKEN"):
        request.add_header("Authorization", f"Bearer {token}")
    with urllib.request.urlopen(request, timeout=30) as response:
        return bytes(response.read())


def main() -> None:
    if len(sys.argv) != 2 or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    try:
        verify(json.loads(load(sys.argv[1])))
    except urllib.error.HTTPError as refusal:
        sys.exit(f"Refused: {refusal.read().decode()}")
    except OSError as error:
        sys.exit(f"Could not get the record: {error}")
    except FaultError as fault:
        sys.exit(f"NOT VERIFIED: {fault}.")
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        sys.exit(f"NOT VERIFIED: this is not a whole record ({error!r}).")
    print("Verified.")


if __name__ == "__main__":
    main()
