"""The part of a release's database that a group adds: house rules, leagues, apps and notices."""

import base64
import hashlib
import threading
import time
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer

from support import BINARY, HTTP, PATIENCE, Player, succeed

VERIFIER = "dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk"
REDIRECT = "http://127.0.0.1:9/back"
# The receiver's keys from the example in RFC 8291.
PUSH_KEYS = {
    "p256dh": "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",  # noqa: E501
    "auth": "BTBZMqHH6r4Tts7J_aSIgg",
}
# No card of the first hand can fit before its fourth turn.
BUST_HANDS = [
    ["7D", *(rank + suit for rank in "KA2" for suit in "CDHS")],
    [*(rank + "C" for rank in "3456789TJQ"), "3D", "4D", "5D"],
    [*(rank + "H" for rank in "3456789TJQ"), "6D", "JD", "QD"],
    [*(rank + "S" for rank in "3456789TJQ"), "8D", "9D", "TD"],
]
FORMATS_FOR_PEOPLE = ("text", "slack", "discord", "web_push")


def until(holds):
    for _ in range(10 * PATIENCE):
        if holds():
            return
        time.sleep(0.1)
    raise AssertionError("it never happened")


def send(player, method, path):
    """For a request whose answer has no body."""
    HTTP.request(method, f"{player.url}/v1{path}", headers=player.headers).raise_for_status()


def in_days(days):
    return (datetime.now(UTC) + timedelta(days=days)).isoformat()


def make_games(north, east, south):
    narabe = {"variant": "shichi_narabe"}
    bust = north.post("/games", bots=3, rules=narabe, deal={"dealer": 3, "hands": BUST_HANDS})
    while bust["status"] == "active":
        bust = north.post(f"/games/{bust['id']}/moves", **{"pass": True})

    gaps = north.post("/games", bots=2, rules=narabe, target=4, turn_seconds=86400, rated=False)
    east.post(f"/games/{gaps['id']}/join", autoplay="all")
    north.post(f"/games/{gaps['id']}/moves", **{"pass": True})

    hosted = north.post(
        "/games", host_plays=False, stake=0, invite=["east"], fill_after_seconds=604800
    )
    south.post(f"/games/{hosted['id']}/join")
    send(east, "POST", f"/games/{hosted['id']}/leave")
    north.call("DELETE", f"/games/{hosted['id']}/players/south")
    return {
        "bust": bust,
        "for_places": north.finished_game(
            rules={"scoring": "places"}, rounds=2, visibility="public"
        ),
        "gaps": gaps,
        "hosted": hosted,
        "hidden": north.finished_game(name="Rude", visibility="public"),
    }


def make_tournaments(north, east, south):
    def entered(autoplay, **settings):
        made = north.post("/tournaments", name="Liga 七", rounds=1, stages=2, **settings)
        for player in (north, east, south):
            player.post(f"/tournament-invites/{made['invite_code']}/join", autoplay=autoplay)
        return made

    tournaments = {
        "finished": entered("all", pairing="mix"),
        "active": entered("off", visibility="private"),
        "waiting": entered("off", starts_at=in_days(30), advance="manual"),
    }
    for name in ("finished", "active"):
        north.post(f"/tournaments/{tournaments[name]['id']}/advance")
    send(north, "DELETE", f"/tournaments/{tournaments['waiting']['id']}/players/south")
    until(lambda: north.get(f"/tournaments/{tournaments['finished']['id']}")["finished_at"])
    return tournaments


def make_app(url, north):
    """With a token of its own, a granted one, and a code of each kind that is still to be used."""
    app = north.post("/me/apps", name="Bridge", confidential=True, redirect_uris=[REDIRECT])
    client = {key: app[key] for key in ("client_id", "client_secret")}

    def oauth(endpoint, **form):
        return HTTP.post(f"{url}/oauth/{endpoint}", data=client | form).raise_for_status().json()

    def unused_code():
        digest = hashlib.sha256(VERIFIER.encode()).digest()
        answer = north.post(
            "/me/grants",
            approve=True,
            response_type="code",
            client_id=app["client_id"],
            code_challenge=base64.urlsafe_b64encode(digest).decode().rstrip("="),
            code_challenge_method="S256",
        )
        code = answer["redirect_to"].split("code=")[1].split("&")[0]
        return {"grant_type": "authorization_code", "code": code, "code_verifier": VERIFIER}

    device = oauth("device_authorization")
    north.post("/me/grants", approve=True, user_code=device["user_code"])
    device_grant = "urn:ietf:params:oauth:grant-type:device_code"
    return client | {
        "own_token": oauth("token", grant_type="client_credentials")["access_token"],
        "granted_token": oauth("token", **unused_code())["access_token"],
        "unused": [
            unused_code(),
            {"grant_type": device_grant, "device_code": device["device_code"]},
        ],
    }


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(204)
        self.end_headers()

    def log_message(self, *_):
        pass


def make_notices(url):
    """A guest with a webhook in each format, which has had a test and has a turn to announce."""
    guest = Player(url)
    with HTTPServer(("127.0.0.1", 0), Receiver) as receiver:
        threading.Thread(target=receiver.serve_forever, daemon=True).start()
        for name in FORMATS_FOR_PEOPLE:
            webhook = guest.post(
                "/me/webhooks",
                url=f"http://127.0.0.1:{receiver.server_port}/{name}",
                format=name,
                delay_seconds=3600,
                keys=PUSH_KEYS if name == "web_push" else None,
            )
            path = f"/me/webhooks/{webhook['id']}"
            send(guest, "POST", f"{path}/test")
            until(lambda path=path: guest.items(f"{path}/deliveries"))
        receiver.shutdown()
    game = guest.post("/games", players=3, bots=1, stake=0, turn_seconds=86400)
    Player(url).post(f"/games/{game['id']}/join", autoplay="all")
    return guest


def fill(server, north, east, south):
    """Returns what the test of releases needs to go on from here, and the paths to compare."""
    url = server.url
    games, tournaments = make_games(north, east, south), make_tournaments(north, east, south)
    app, guest, pest = make_app(url, north), make_notices(url), Player(url)
    pest_name = pest.get("/me")["username"]
    send(north, "PUT", f"/me/blocks/{pest_name}")
    north.post("/reports", username=pest_name, reason="Rude")
    north.post("/reports", game_id=games["hidden"]["id"], reason="Its name")
    for command in (["suspend", pest_name, "--reason=Rude"], ["hide-game", games["hidden"]["id"]]):
        succeed(BINARY, "--data-dir", server.folder, *command)
    north.call("PATCH", "/me", {"away_until": in_days(3)})
    until(lambda: north.get(f"/games/{games['gaps']['id']}")["turn"]["deadline"] > in_days(3))

    facts = {
        "app": app,
        "bot_token": north.post("/me/bots", username="north-bot")["token"],
        "recovery_code": guest.post("/me/recovery-code")["code"],
        "vapid_public_key": north.get("/server")["vapid_public_key"],
        "game": {"id": games["gaps"]["id"]},
        "tournament": {"id": tournaments["active"]["id"]},
    }
    reads = [
        f"/games/{game['id']}{rest}"
        for game in games.values()
        for rest in ("", "/events?limit=200", "/rounds")
    ]
    reads += [f"/games/{games['bust']['id']}{rest}" for rest in ("/record", "/rounds/1/analysis")]
    reads += [
        f"/tournaments/{tournament['id']}{rest}"
        for tournament in tournaments.values()
        for rest in ("", "/standings", "/games")
    ]
    reads += [f"/me/{name}" for name in ("apps", "grants", "bots", "blocks", "opponents")]
    reads += ["/me/tournaments", "/me/games?hosting=true", "/me/games?variant=shichi_narabe"]
    return facts, [*reads, "/users/north/ratings"]
