"""The part of a release's database that a family adds: leagues, mail, languages and world rules."""

import threading
from http.server import HTTPServer

from freeze_group import Receiver, in_days, send, until
from support import HTTP, Player, registered

SUNDAYS = {"days": ["sun"], "time": "19:00", "time_zone": "Asia/Tokyo", "every_weeks": 2}
PAI_QI = {"variant": "pai_qi"}


def make_games(host, cousin):
    """Pai Qi that is over, Pai Qi with a hidden discard, and Shichi Narabe with its house rules."""
    over = host.finished_game(rules=PAI_QI, stake=0)
    host.get(f"/games/{over['id']}/rounds/1/analysis")
    hidden = host.post("/games", bots=3, rules=PAI_QI, rounds=24, stake=0, turn_seconds=86400)
    while not hidden["seats"][0]["discards"]:
        hidden = host.post(f"/games/{hidden['id']}/moves", **hidden["you"]["moves"][0])
    rules = {"variant": "shichi_narabe", "passes": 5, "wrap": "tunnel"}
    tunnel = host.post("/games", bots=2, rules=rules, stake=0, turn_seconds=86400)
    cousin.post(f"/games/{tunnel['id']}/join", autoplay="all")
    return {"over": over, "hidden": hidden, "tunnel": tunnel}


def make_leagues(host, cousin, aunt):
    """A season that is over, the next one with someone sitting out, and a paused league."""
    settings = {"schedule": SUNDAYS, "starts_at": in_days(2), "rounds": 1, "fill_tables": False}
    first = host.post("/tournaments", name="日曜日", stages=1, rules=PAI_QI, **settings)
    for player in (host, cousin, aunt):
        player.post(f"/tournaments/{first['id']}/join", autoplay="all")
    host.post(f"/tournaments/{first['id']}/advance")
    until(lambda: host.get(f"/tournaments/{first['id']}")["finished_at"])
    second = host.post(f"/tournaments/{first['id']}/next-season")
    host.call("PATCH", f"/tournaments/{second['id']}", {"schedule": SUNDAYS | {"time": "20:00"}})
    aunt.call("PATCH", f"/tournaments/{second['id']}/entry", {"sits_out": True})

    names = [player.get("/me")["username"] for player in (cousin, aunt)]
    paused = host.post("/tournaments", name="Later", invite=names, visibility="private", **settings)
    cousin.post(f"/tournaments/{paused['id']}/join")
    send(host, "DELETE", f"/tournaments/{paused['id']}/players/{names[0]}")
    host.call("PATCH", f"/tournaments/{paused['id']}", {"schedule": None})
    return {"first": first, "second": second, "paused": paused}


def make_post(host, cousin):
    """A chat channel is told of a game's end."""
    with HTTPServer(("127.0.0.1", 0), Receiver) as receiver:
        threading.Thread(target=receiver.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{receiver.server_port}/"
        webhook = cousin.post("/me/webhooks", url=url, format="slack", delay_seconds=0)
        game = host.post("/games", bots=2, stake=0, autoplay="all")
        cousin.post(f"/games/{game['id']}/join", autoplay="all")
        until(lambda: cousin.items(f"/me/webhooks/{webhook['id']}/deliveries"))
        send(cousin, "DELETE", f"/me/webhooks/{webhook['id']}")
        receiver.shutdown()


def make_mark_rating(url):
    bot = Player(url, registered(url).post("/me/bots", username="climber")["token"])
    game = bot.post("/games", bots=3, rounds=4, turn_seconds=300, stake=0, visibility="public")
    while game["status"] == "active":
        game = bot.move(game)


def ask_for_mail(player, address):
    answer = HTTP.put(f"{player.url}/v1/me/email", json={"email": address}, headers=player.headers)
    answer.raise_for_status()


def fill(url, mail):
    """Returns what the test of releases needs to go on from here."""
    host, cousin, aunt = (Player(url) for _ in range(3))
    host.call("PATCH", "/me", {"language": "ja", "time_zone": "Asia/Tokyo"})
    make_post(host, cousin)
    make_mark_rating(url)
    ask_for_mail(aunt, "aunt@example.com")
    HTTP.post(f"{url}/v1/email/confirm", json={"code": mail.next_code()}).raise_for_status()
    HTTP.post(f"{url}/v1/sessions/email", json={"email": "aunt@example.com"}).raise_for_status()
    sign_in_code = mail.next_code()
    # From here on, every mail stays in its queue.
    mail.make_trouble(RCPT="451 4.3.0 Try later")
    ask_for_mail(cousin, "cousin@example.com")
    games, leagues = make_games(host, cousin), make_leagues(host, cousin, aunt)

    reads = [f"/games/{game['id']}{rest}" for game in games.values() for rest in ("", "/moves")]
    reads += [f"/games/{games['over']['id']}{rest}" for rest in ("/record", "/rounds/1/analysis")]
    reads += [
        f"/tournaments/{league['id']}{rest}"
        for league in leagues.values()
        for rest in ("", "/standings?seasons=all")
    ]
    reads += ["/me", "/leaderboard?pool=bots"]
    token = host.post("/me/tokens", name="for ever")["token"]
    return {
        "token": token,
        "sign_in_code": sign_in_code,
        "games": {name: {"id": game["id"]} for name, game in games.items()},
        "league": {"id": leagues["second"]["id"]},
        "answers": {f"/v1{path}": Player(url, token).get(path) for path in reads},
    }
