"""Apps with many users, and users with many apps."""

import json
from datetime import UTC, datetime, timedelta
from functools import cache
from urllib.parse import urlencode

from ..client import Json, User
from ..scenes import crowd, with_turns
from ..timing import Action, Subject
from ..world import World

feature = Subject()

USERS = ("The app's users", 100)
DEVICE_FLOW = "urn:ietf:params:oauth:grant-type:device_code"


def new_app(author: User) -> Json:
    """The form fields by which the app says who it is."""
    app = author.post("/me/apps", name="A bridge", confidential=True)
    return {field: app[field] for field in ("client_id", "client_secret")}


def oauth(world: World, endpoint: str, app: Json, **form: str) -> Json:
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    text = world.connection.fetch("POST", f"/oauth/{endpoint}", urlencode(app | form), **headers)
    answer: Json = json.loads(text)
    return answer


def grant(world: World, app: Json, user: User) -> None:
    device = oauth(world, "device_authorization", app)
    user.post("/me/grants", approve=True, user_code=device["user_code"])
    oauth(world, "token", app, grant_type=DEVICE_FLOW, device_code=device["device_code"])


@cache
def popular(world: World, users: int) -> Json:
    """Each of its users has one game that has ended, and one that awaits their move."""
    app = new_app(world.registered())
    for _ in range(users):
        user = world.guest()
        grant(world, app, user)
        with_turns(user, 1).play_out()
    return app


def as_itself(world: World, app: Json) -> User:
    token = oauth(world, "token", app, grant_type="client_credentials")["access_token"]
    return User(world.connection, token)


@cache
def trusting(world: World, apps: int) -> User:
    user = world.guest()
    for number in range(apps):
        # An author may have ten.
        if number % 10 == 0:
            author = world.registered()
        grant(world, new_app(author), user)
    return user


@feature("An app's stream, until it has told every turn", *USERS)
def stream(world: World, users: int) -> Action:
    app = as_itself(world, popular(world, users))
    return lambda: app.hear("/app/stream", users)


@feature("An app's stream, with the games that have ended", *USERS)
def stream_since(world: World, users: int) -> Action:
    app = as_itself(world, popular(world, users))
    since = f"{datetime.now(UTC) - timedelta(hours=1):%Y-%m-%dT%H:%M:%SZ}"
    return lambda: app.hear(f"/app/stream?since={since}", 2 * users)


@feature("Granting an app, by the device flow", *USERS)
def granting(world: World, users: int) -> Action:
    app, user = popular(world, users), world.guest()
    return lambda: grant(world, app, user)


@feature("Listing granted apps", "The user's grants", 10)
def grants(world: World, apps: int) -> Action:
    user = trusting(world, apps)
    return lambda: user.read("/me/grants?limit=200", '"client_id"', apps)


@feature("Deleting an app", "The app's users", 30)
def deleting(world: World, users: int) -> Action:
    author = world.registered()
    app = new_app(author)
    for user in crowd(world, users):
        grant(world, app, user)
    return lambda: author.send("DELETE", f"/me/apps/{app['client_id']}")
