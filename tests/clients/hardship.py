"""The worst day of a bot in any language: many games, a bad network, and a server that crashes.

    def test_it_endures(own_server):
        endure(own_server, "node", "bot.js")

The program is given SEVENS_URL and SEVENS_TOKEN. It must play all of that account's games, until
it is killed.
"""

import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from bad_network import Exchange, proxy_to
from support import PATIENCE, Json, Player, Server

GAMES = 100
# At these tables a friend moves too, so that the bot can learn of its turn only by listening.
SHARED_GAMES = 10
# A large table gives each seat few turns, which keeps the test short.
TABLE = {"players": 8, "bot_level": "easy", "stake": 0}
MOVES_BEFORE_THE_CRASH = 250

FAULTS = ("drop", "lose", "cut", "delay")
REQUESTS_FOR_EACH_FAULT = 25
# The first streams break after this many bytes: in the list of games that they open with, and
# then in the news that follows it.
STREAM_CUTS = (20_000, 150_000, 600_000)


class Weather:
    """Gives out the faults in rotation, so that every run has some of each."""

    def __init__(self) -> None:
        self.requests = 0
        self.stream_cuts = list(STREAM_CUTS)

    def __call__(self, exchange: Exchange) -> None:
        if "/stream" not in exchange.path:
            self.requests += 1
            turn, rest = divmod(self.requests, REQUESTS_FOR_EACH_FAULT)
            exchange.fault = None if rest else FAULTS[turn % len(FAULTS)]
        elif self.stream_cuts:
            exchange.fault, exchange.cut_after = "cut", self.stream_cuts.pop(0)


def endure(server: Server, *command: str | Path) -> None:
    """Fails unless the program finishes every game, with no move lost or doubled."""
    owner, friend = Player(server.url), Player(server.url)
    for _ in range(GAMES - SHARED_GAMES):
        owner.post("/games", bots=7, **TABLE)
    for _ in range(SHARED_GAMES):
        owner.post(f"/games/{friend.post('/games', bots=6, **TABLE)['id']}/join")

    with proxy_to(server.url) as proxy, tempfile.TemporaryFile("w+") as output:
        proxy.meddle = Weather()
        env = owner.environment("play") | {"SEVENS_URL": proxy.url}
        bot = subprocess.Popen(command, env=env, stdout=output, stderr=output)
        try:
            watch(bot, lambda: len(moves_sent(proxy.exchanges)) >= MOVES_BEFORE_THE_CRASH)
            server.kill()
            server.start()
            watch(bot, lambda: play_along(friend, owner))
        finally:
            bot.kill()
            bot.wait()
            output.seek(0)
            print(output.read())
    check(owner, moves_sent(proxy.exchanges))


def watch(bot: subprocess.Popen[bytes], is_done: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE
    while True:
        # In this order, a bot may stop by itself once its work is done.
        has_stopped = bot.poll() is not None
        if is_done():
            return
        assert not has_stopped, "the bot stopped"
        assert time.monotonic() < deadline, "the bot missed a turn"
        time.sleep(0.1)


def play_along(friend: Player, owner: Player) -> bool:
    """Takes the friend's turns, and says whether all the games are over."""
    for game in friend.get("/me/games?my_turn=true")["items"]:
        friend.move(game)
    return not owner.get("/me/games?status=active&limit=1")["items"]


def moves_sent(exchanges: list[Exchange]) -> list[Exchange]:
    return [it for it in exchanges if it.method == "POST" and it.path.endswith("/moves")]


def meaning(exchange: Exchange) -> tuple[str, int, str | None]:
    """The game, place and card of the move that a request asks for."""
    body = exchange.json()
    return exchange.path.split("/")[3], body["expected_version"] + 1, body.get("card")


def check(owner: Player, sent: list[Exchange]) -> None:
    games: list[Json] = owner.items("/me/games")
    assert Counter(game["status"] for game in games) == {"finished": GAMES}
    played = set()
    for game in games:
        for move in owner.items(f"/games/{game['id']}/moves"):
            if move["seat"] == game["you"]["seat"]:
                assert move["by"] == "player", f"the server moved for the bot: {move}"
                played.add((game["id"], move["seq"], move["card"]))

    accepted = {meaning(it) for it in sent if it.status in (200, 204)}
    assert accepted - played == set(), "these moves were accepted, and then lost"
    assert played - {meaning(it) for it in sent} == set(), "nobody asked for these moves"
    # A retry under a new key would be refused, although its move was played.
    assert [meaning(it) for it in sent if it.status == 409] == [], "these were sent twice"
    assert {it.fault for it in sent} == {None, *FAULTS}
