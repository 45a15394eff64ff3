"""Checks that a finished game was dealt fairly, and played and scored by the rules.

    python3 examples/verify.py GAME_ID        downloads the record from SEVENS_URL
    python3 examples/verify.py record.json    reads one that you saved

A tournament's game is also checked against the tournament's commitment, once its stage has ended.
With GAME_ID the tournament is downloaded too. Offline, save /v1/tournaments/ID and give it last:

    python3 examples/verify.py record.json tournament.json

It exits with 0 if all is verified, 2 if a tournament's part cannot be checked, and otherwise 1.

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
VARIANTS = ("standard", "shichi_narabe", "pai_qi")
WRAPS = ("none", "link", "tunnel")
USUAL_PASSES = 3


class FaultError(Exception):
    """The record cannot be true."""


class UncheckedError(Exception):
    """The record may be true, but nothing shows that the server did not choose its cards."""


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


class Round:
    """A round in play, by the rules of docs/rules.md."""

    def __init__(self, rules: Json, dealt: list[list[str]], dealer: int) -> None:
        # An older record lacks `variant`, `passes` and `wrap`.
        variant, self.wrap = rules.get("variant", "standard"), rules.get("wrap", "none")
        require(variant in VARIANTS and self.wrap in WRAPS, "this program does not know its rules")
        self.scoring = rules["scoring"]
        self.has_discards = variant == "pai_qi"
        self.free_passes = rules.get("passes", USUAL_PASSES) if variant == "shichi_narabe" else 0
        self.ranks = "A23456789TJQK" if rules["ace"] == "low" else "23456789TJQKA"
        self.opening: str | None = rules["opening"] if rules["opening"] in DECK else None
        self.table = {"7" + suit for suit in "CDHS" if self.free_passes}
        # A seat that busts keeps its cards here, although they go on the table too.
        self.hands = [set(hand) - self.table for hand in dealt]
        self.discards: list[set[str]] = [set() for _ in dealt]
        self.passes = [0] * len(dealt)
        # In Pai Qi, this is only the order in which the hands became empty.
        self.places = [0] * len(dealt)
        holders = (seat for seat, hand in enumerate(dealt) if self.opening in hand)
        self.turn = next(holders, (dealer + 1) % len(dealt))

    def is_over(self) -> bool:
        plays_on = self.scoring == "places" or self.has_discards
        return all(self.places) if plays_on else any(self.places)

    def is_playable(self, card: str) -> bool:
        if self.opening and not self.table:
            return card == self.opening
        row, seven = [rank + card[1] for rank in self.ranks], self.ranks.index("7")
        # Each side runs outwards from its seven.
        low, high = row[seven::-1], row[seven:]
        side, other_side = (low, high) if card in low else (high, low)
        fits_outwards = self.table.issuperset(side[: side.index(card)])
        if self.wrap == "none" or not self.table.issuperset(other_side):
            return fits_outwards
        fits_inwards = self.table.issuperset(side[side.index(card) + 1 :])
        return fits_inwards or (fits_outwards and self.wrap == "link")

    def is_legal(self, card: str | None, discard: str | None) -> bool:
        hand = self.hands[self.turn]
        legal = set(filter(self.is_playable, hand))
        if card:
            return card in legal and not discard
        if self.has_discards:
            return discard in hand and not legal
        return not discard and (not legal or self.passes[self.turn] < self.free_passes)

    def play(self, card: str | None, discard: str | None) -> None:
        seat, players = self.turn, len(self.hands)
        free = [place for place in range(1, players + 1) if place not in self.places]
        if card:
            self.hands[seat].remove(card)
            self.table.add(card)
        elif discard:
            self.hands[seat].remove(discard)
            self.discards[seat].add(discard)
        else:
            self.passes[seat] += 1
        if not self.hands[seat]:
            self.places[seat] = free.pop(0)
        elif self.free_passes and self.passes[seat] > self.free_passes:
            self.places[seat] = free.pop()
            self.table |= self.hands[seat]
        clockwise = ((seat + step) % players for step in range(1, players + 1))
        self.turn = next((it for it in clockwise if not self.places[it]), seat)
        if len(free) == 1 and not self.has_discards:
            self.places[self.turn] = free[0]

    def cards_left(self) -> list[set[str]]:
        return self.discards if self.has_discards else self.hands

    def scores(self) -> list[int]:
        left = self.cards_left()
        if self.scoring == "places":
            return [len(self.places) + 1 - 2 * place for place in self.places]
        if self.scoring == "cards":
            return [-len(cards) for cards in left]
        if self.scoring == "pips":
            lowest = 1 if self.ranks[0] == "A" else 2
            return [-sum(self.ranks.index(it[0]) + lowest for it in cards) for cards in left]
        scores = [-1 - n - len(cards) for n, cards in zip(self.passes, left, strict=True)]
        scores[self.places.index(1)] -= sum(scores)
        return scores

    def winner(self) -> int:
        if not self.has_discards:
            return self.places.index(1)
        scores = self.scores()
        return min(range(len(scores)), key=lambda seat: (-scores[seat], self.places[seat]))


def replay(rules: Json, round_: Json, moves: list[Json]) -> list[int]:
    """Play a round again, and return what each seat scored."""
    require(sorted(c for hand in round_["hands"] for c in hand) == sorted(DECK), "not a full deck")
    played = Round(rules, round_["hands"], round_["dealer"])
    for move in moves:
        # An older record lacks `discard` and `face_down`.
        name, card, discard = f"move {move['seq']}", move["card"], move.get("discard")
        require(not played.is_over(), f"{name} comes after the end")
        require(move["seat"] == played.turn, f"{name} is out of turn")
        require(move.get("face_down", False) == bool(discard), f"{name} is only half a discard")
        require(played.is_legal(card, discard), f"{name} is illegal")
        played.play(card, discard)
    require(played.is_over(), "the moves stop before the end")

    told, winner, scores = round_["result"], played.winner(), played.scores()
    seats = [(set(seat["cards_left"]), seat["passes"], seat["score"]) for seat in told["seats"]]
    require(told["winner"] == winner, f"seat {winner} won")
    found = list(zip(played.cards_left(), played.passes, scores, strict=True))
    require(seats == found, "the result is wrong")
    for seat in told["seats"]:
        place = 1 + sum(score > seat["score"] for score in scores)
        require(seat.get("place", place) == place, "the places are wrong")
    return scores


def is_game_over(game: Json, scores: list[list[int]]) -> bool:
    """Say whether a game ends after rounds with these scores."""
    sign = -1 if game["rules"]["scoring"] in ("cards", "pips") else 1
    totals = [sign * sum(seat) for seat in zip(*scores, strict=True)]
    target = game.get("target")
    return len(scores) >= game["rounds"] or bool(target and max(totals, default=0) >= target)


def verify(record: Json) -> None:
    game, rounds = record["game"], record["rounds"]
    require([r["round"] for r in rounds] == list(range(1, len(rounds) + 1)), "missing rounds")
    scores: list[list[int]] = []
    for number, round_ in enumerate(rounds, start=1):
        require(not is_game_over(game, scores), f"round {number} comes after the end")
        print(f"Round {number}: ", end="")
        if not game["preset"]:
            verify_deal(game, round_, rounds[0]["dealer"])
        moves = [move for move in record["moves"] if move["round"] == number]
        scores.append(replay(game["rules"], round_, moves))
        deal = "preset by the host" if game["preset"] else f"true to {sha256(round_['seed'])}"
        print(f"{len(moves)} legal moves, on a deal {deal}")
    require(is_game_over(game, scores), "missing rounds")
    totals = [sum(seat) for seat in zip(*scores, strict=True)]
    # A record from before there were forfeits has no such field.
    seats = [it["seat"] for it in game["seats"] if not it.get("forfeited")]
    winners = [seat for seat in seats if totals[seat] == max(totals[it] for it in seats)]
    require([seat["score"] for seat in game["seats"]] == totals, "the totals are wrong")
    require(game["winners"] == winners, "the winners are wrong")


def earlier_seed(seed: str, stages: int) -> str:
    """Go back through a tournament's seeds, each of which is the hash of the next stage's."""
    for _ in range(stages):
        seed = sha256(seed)
    return seed


def stage_seed(game: Json, tournament: Json | None) -> str:
    """Return the seed of the game's stage, if it is the one that the tournament committed to."""
    if tournament is None:
        path = f"/v1/tournaments/{game['tournament_id']}"
        raise UncheckedError(f"the tournament is needed. Save {path}, and give that file too")
    require(tournament["id"] == game["tournament_id"], "the game is not of that tournament")
    stage, revealed = game["stage"], tournament.get("revealed")
    if not tournament.get("commitment"):
        raise UncheckedError("the tournament has no commitment")
    if not revealed or revealed["stage"] < stage:
        raise UncheckedError(f"its seeds cannot be checked until stage {stage} has ended")
    require(1 <= stage <= revealed["stage"] <= tournament["stages"], "there is no such stage")
    seed = earlier_seed(revealed["seed"], revealed["stage"] - stage)
    is_committed = earlier_seed(seed, stage) == tournament["commitment"]
    require(is_committed, "the stage's seed is not the one that the tournament committed to")
    return seed


def verify_tournament_seeds(record: Json, tournament: Json | None) -> None:
    """Check what binds the server where tables open after their people have given entropy."""
    game = record["game"]
    require(not game["preset"], "a tournament has no preset deals")
    seed = stage_seed(game, tournament)
    users = ",".join(seat["user"]["id"] for seat in game["seats"] if seat["user"])
    for round_ in record["rounds"]:
        number = round_["round"]
        follows = round_["seed"] == sha256(f"{seed}:{users}:{number}")
        require(follows, f"the seed of round {number} does not come from the stage's")
    commitment = earlier_seed(seed, game["stage"])
    print(f"Stage {game['stage']}: its seeds are true to the tournament's {commitment}")


def download(path: str, id_: str) -> Any:
    url = os.environ.get("SEVENS_URL", "http://127.0.0.1:8080")
    request = urllib.request.Request(f"{url}/v1{path.format(urllib.parse.quote(id_, ''))}")
    if token := os.environ.get("SEVENS_TOKEN"):
        request.add_header("Authorization", f"Bearer {token}")
    with urllib.request.urlopen(request, timeout=30) as response:
        return json.load(response)


def load(source: str, saved_tournament: str | None = None) -> tuple[Json, Json | None]:
    """Return the record, and any tournament. With a saved record, nothing is downloaded."""
    tournament = json.loads(Path(saved_tournament).read_bytes()) if saved_tournament else None
    if Path(source).exists():
        return json.loads(Path(source).read_bytes()), tournament
    record = download("/games/{}/record", source)
    if not tournament and (tournament_id := record["game"].get("tournament_id")):
        tournament = download("/tournaments/{}", tournament_id)
    return record, tournament


def main() -> None:
    if len(sys.argv) not in (2, 3) or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    try:
        record, tournament = load(*sys.argv[1:])
        verify(record)
        if tournament or record["game"].get("tournament_id"):
            verify_tournament_seeds(record, tournament)
    except urllib.error.HTTPError as refusal:
        sys.exit(f"Refused: {refusal.read().decode()}")
    except OSError as error:
        sys.exit(f"Could not get the record or its tournament: {error}")
    except FaultError as fault:
        sys.exit(f"NOT VERIFIED: {fault}.")
    except UncheckedError as gap:
        print(f"NOT FULLY VERIFIED: this is a tournament's game, and {gap}.", file=sys.stderr)
        sys.exit(2)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        sys.exit(f"NOT VERIFIED: this is not a whole record or tournament ({error!r}).")
    print("Verified.")


if __name__ == "__main__":
    main()
