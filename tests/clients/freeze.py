"""Run by scripts/freeze-release: fills a database through the API, and keeps its answers."""

import json
import shutil
import sys
import time
from pathlib import Path

import freeze_family
import freeze_group
from mail import mail_server
from support import BINARY, DOCUMENT, HTTP, Player, first_legal_move, running_server, succeed

PASSWORD = "correct horse battery"


def register(url, name):
    session = HTTP.post(f"{url}/v1/users", json={"username": name, "password": PASSWORD}).json()
    return Player(url, session["access_token"])


def play(players, game, moves):
    for _ in range(moves):
        views = ((player, player.get(f"/games/{game['id']}")) for player in players)
        mover, view = next((player, view) for player, view in views if view["you"]["my_turn"])
        mover.move(view)


def make_games(url, north, east, south):
    """One in each state, with as many of the settings among them as will go."""
    rated = north.post("/games", players=3, rounds=2, stake=5, autoplay="all", entropy="luck")
    for player in (east, south):
        player.post(f"/games/{rated['id']}/join", autoplay="all")
    north.get(f"/games/{rated['id']}?wait=60")
    rematch = north.post(f"/games/{rated['id']}/rematch")

    rules = {"ace": "low", "opening": "7H", "scoring": "pips"}
    with_experts = north.finished_game(bot_level="expert", rules=rules, visibility="private")

    cancelled = north.post("/games", name="Früh 🌅", invite=["east"])
    HTTP.post(f"{url}/v1/games/{cancelled['id']}/leave", headers=north.headers).raise_for_status()

    suits = [[rank + suit for rank in "23456789TJQKA"] for suit in "DCHS"]
    preset = north.post("/games", bots=3, bot_level="easy", deal={"dealer": 3, "hands": suits})

    guest = Player(url)
    mid_round = north.post("/games", players=5, bots=1, rounds=2, stake=2, turn_seconds=86400)
    for player in (east, south, guest):
        player.post(f"/games/{mid_round['id']}/join")
    play((north, east, south, guest), mid_round, 9)
    HTTP.delete(f"{url}/v1/me", headers=guest.headers).raise_for_status()
    hand = north.get(f"/games/{mid_round['id']}")["you"]["hand"]
    north.call("PATCH", f"/games/{mid_round['id']}/seat", {"queue": hand[:2], "autoplay": "passes"})
    return {
        "rated": rated,
        "waiting": rematch,
        "with_experts": with_experts,
        "cancelled": cancelled,
        "preset": preset,
        "mid_round": mid_round,
    }


def fill(server, mail):
    url = server.url
    family = freeze_family.fill(url, mail)
    north, east, south = (register(url, name) for name in ("north", "east", "south"))
    games = make_games(url, north, east, south)
    paths = {name: f"/games/{game['id']}" for name, game in games.items()}

    group, group_reads = freeze_group.fill(server, north, east, south)

    retry = {"path": f"/v1{paths['preset']}/moves", "body": first_legal_move(games["preset"])}
    headers = north.headers | {"Idempotency-Key": "kept"}
    retry["answer"] = HTTP.post(url + retry["path"], json=retry["body"], headers=headers).json()

    token = north.post("/me/tokens", name="for ever")["token"]
    # Last, so that nothing is sent to it here. Whoever serves the dump will, so it is on loopback.
    webhook = north.post("/me/webhooks", url="http://127.0.0.1:9/sevens")

    reads = [
        path + rest for path in paths.values() for rest in ("", "/events?limit=200", "/rounds")
    ]
    reads += [paths["rated"] + rest for rest in ("/record", "?at=20", "/rounds/2/analysis")]
    reads += ["/me", "/me/ledger", "/me/games", "/me/tokens", "/me/webhooks", "/games"]
    reads += ["/leaderboard", "/users/north/stats", *group_reads]
    return {
        "time": north.get("/me/tokens")["items"][0]["created_at"],
        "token": token,
        "webhook": webhook,
        "games": {name: {"id": game["id"]} for name, game in games.items()},
        "retry": retry,
        "group": group,
        "family": family,
        "answers": {f"/v1{path}": north.get(path) for path in reads},
    }


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True)
    with (
        mail_server() as mail,
        running_server(SEVENS_WEBHOOK_ALLOW="127.0.0.1", **mail.settings) as server,
    ):
        # An outage is a kind of row too.
        server.stop()
        time.sleep(3)
        server.start()
        facts = fill(server, mail)
        succeed(BINARY, "--data-dir", server.folder, "backup", folder / "sevens.dump")
    (folder / "sevens.dump").chmod(0o644)
    (folder / "facts.json").write_text(json.dumps(facts, separators=(",", ":")) + "\n")
    shutil.copy(DOCUMENT, folder)
