"""Loaded by schemathesis: aims its requests at real things, and keeps it from hanging."""

import collections
import os
import re
import secrets
from pathlib import Path

import schemathesis

from support import HTTP, Player, first_legal_move, registered

URL = os.environ["SEVENS_URL"]
RECEIVER_URL = os.environ["RECEIVER_URL"]
player = Player(URL)
finished = player.finished_game()
# A turn that awaits them gives an app's stream the one event that schemathesis waits for.
player.post("/games", bots=3)
calls = collections.Counter()
author = registered(URL)


def live_game(operation, path):
    """Returns a caller, and a game in the state that the operation needs."""
    # The stream of a finished game ends by itself.
    if re.search("/(stream|record|rounds|rematch)", path):
        return player, finished
    caller = Player(URL)
    if operation == "get_invitation":
        return caller, Player(URL).post("/games", invite=[caller.get("/me")["username"]])
    if operation in ("invite_player", "remove_player"):
        return caller, caller.post("/games", invite=[player.get("/me")["username"]])
    if "/invites/" in path or operation == "join_game":
        return caller, Player(URL).post("/games")
    return caller, caller.post("/games", bots=2 if operation == "start_game" else 3)


def live_tournament(operation):
    """Returns a caller, and a tournament that they run and that has two entrants."""
    caller = Player(URL)
    tournament = caller.post("/tournaments", name="Cup", stages=1, rounds=1)
    entrant = Player(URL)
    for each in (entrant, Player(URL) if operation.startswith("join") else caller):
        each.post(f"/tournaments/{tournament['id']}/join")
    if operation == "open_next_season":
        caller.post(f"/tournaments/{tournament['id']}/end")
    return caller, tournament | {"username": entrant.get("/me")["username"]}


def live_app(operation):
    """Returns a caller, and the names of an app, a device code and a bot account of theirs."""
    for path, key in (("/me/apps", "client_id"), ("/me/bots", "username")):
        for item in author.items(path):
            HTTP.delete(f"{URL}/v1{path}/{item[key]}", headers=author.headers)
    app = author.post("/me/apps", name="App", confidential=True)
    form = {key: app[key] for key in ("client_id", "client_secret")}
    device = HTTP.post(f"{URL}/oauth/device_authorization", data=form).json()
    bot = author.post("/me/bots", username=f"b{secrets.token_hex(8)}")
    real = app | device | bot["user"]
    if operation in ("revoke_grant", "stream_app_notices"):
        player.post("/me/grants", approve=True, user_code=device["user_code"])
        form["grant_type"] = "urn:ietf:params:oauth:grant-type:device_code"
        HTTP.post(f"{URL}/oauth/token", data=form | {"device_code": device["device_code"]})
        if operation == "revoke_grant":
            return player, real
        form["grant_type"] = "client_credentials"
        return Player(URL, HTTP.post(f"{URL}/oauth/token", data=form).json()["access_token"]), real
    return author, real


def aim_at_receiver(body):
    """Turns a made-up URL into a path on our receiver, so that the server calls no other host."""
    if isinstance(body, dict) and isinstance(body.get("url"), str):
        return body | {"url": f"{RECEIVER_URL}/{body['url']}"}
    # Serde can read a struct from an array, by position.
    if isinstance(body, list):
        return [f"{RECEIVER_URL}/{item}" if isinstance(item, str) else item for item in body]
    return body


@schemathesis.hook
def before_call(context, case, kwargs):
    operation, path = case.operation.definition.raw["operationId"], case.operation.path
    calls[operation] += 1
    made_up = calls[operation] % 4 == 0 and not path.endswith("/stream")
    if path.startswith("/v1/me/webhooks"):
        case.body = aim_at_receiver(case.body)

    if path.startswith(("/v1/games/{", "/v1/invites/{")) and not made_up:
        caller, game = live_game(operation, path)
        real = {"id": game["id"], "code": game["invite_code"]}
        if game["invited"]:
            real["username"] = game["invited"][0]["username"]
            if operation == "invite_player" and calls[operation] % 4 == 1:
                case.body, case.media_type = {"username": real["username"]}, "application/json"
        if calls[operation] % 2:
            real["round"] = 1
            if operation == "make_move" and calls[operation] % 4 == 1:
                case.body, case.media_type = first_legal_move(game), "application/json"
        case.path_parameters |= {k: v for k, v in real.items() if k in case.path_parameters}
    elif path.startswith(("/v1/tournaments/{", "/v1/tournament-invites/{")) and not made_up:
        caller, tournament = live_tournament(operation)
        real = tournament | {"code": tournament["invite_code"]}
        if path.endswith("/invitations") and calls[operation] % 4 == 1:
            case.body = {"username": Player(URL).get("/me")["username"]}
            case.media_type = "application/json"
        case.path_parameters |= {k: v for k, v in real.items() if k in case.path_parameters}
    elif re.match("/v1/(app|device|me/(apps|grants|bots))", path) and not made_up:
        caller, real = live_app(operation)
        case.path_parameters |= {k: v for k, v in real.items() if k in case.path_parameters}
        if operation == "answer_app" and calls[operation] % 4 == 1:
            case.body = {"approve": True, "user_code": real["user_code"]}
            case.media_type = "application/json"
    elif re.match("/v1/(me/blocks/|reports)", path) and not made_up:
        caller, real = Player(URL), {"username": player.get("/me")["username"]}
        case.path_parameters |= {k: v for k, v in real.items() if k in case.path_parameters}
        if operation == "create_report" and calls[operation] % 4 == 1:
            case.body, case.media_type = real | {"reason": "Rude"}, "application/json"
    elif path.startswith("/v1/me/webhooks/{") and not made_up:
        caller = Player(URL)
        case.path_parameters["id"] = caller.post("/me/webhooks", url=RECEIVER_URL)["id"]
    elif path.endswith(("/ratings", "/opponents/{username}")) and not made_up:
        caller, case.path_parameters["username"] = player, author.get("/me")["username"]
    elif operation == "stream_my_games":
        # With a game to send, the stream gives schemathesis the one event that it waits for.
        caller, _ = live_game(operation, "")
    elif case.method == "GET":
        caller = player
    else:
        # Someone who can be signed out, deleted or ruined with no effect on later requests.
        caller = Player(URL)
        if (case.method, path) == ("PUT", "/v1/me/email") and calls[operation] % 4 == 1:
            case.body, case.media_type = {"email": "fuzz@example.com"}, "application/json"
        if operation == "revoke_token" and not made_up:
            case.path_parameters["id"] = caller.post("/me/tokens", name="doomed")["id"]

    # Now and then a request goes with no token, or with a bad one.
    token = {6: None, 8: "nonsense"}.get(calls[operation] % 20, caller.token)
    case.headers.pop("Authorization", None)
    if token:
        case.headers["Authorization"] = f"Bearer {token}"

    # A valid wait would be honoured. An invalid one is left to be refused.
    wait = str(case.query.get("wait"))
    if re.fullmatch(r"\+?[0-9]{1,9}", wait) and int(wait) <= 60:
        case.query["wait"] = 0


@schemathesis.hook
def after_call(context, case, response):
    with Path("answers.txt").open("a") as answers:
        print(case.operation.definition.raw["operationId"], response.status_code, file=answers)
