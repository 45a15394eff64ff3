"""Requests that have no input to grow."""

from ..timing import Action, Subject
from ..world import PASSWORD, World

feature = Subject()


@feature("Becoming a guest")
def guest(world: World, _: int) -> Action:
    return world.guest


@feature("Signing up")
def sign_up(world: World, _: int) -> Action:
    return world.registered


@feature("Signing in")
def sign_in(world: World, _: int) -> Action:
    name = world.registered().name
    return lambda: world.visitor.post("/sessions", username=name, password=PASSWORD)


@feature("Refreshing a session")
def refresh(world: World, _: int) -> Action:
    token = world.visitor.post("/guests")["refresh_token"]
    return lambda: world.visitor.post("/sessions/refresh", refresh_token=token)


@feature("Making a bot account")
def bot_account(world: World, _: int) -> Action:
    owner = world.registered()
    return lambda: world.bot_account(owner)


@feature("Reporting a user")
def report(world: World, _: int) -> Action:
    user, name = world.guest(), world.guest().name
    return lambda: user.post("/reports", username=name, reason="Slow play")


@feature("`/docs`")
def docs(world: World, _: int) -> Action:
    return lambda: world.connection.fetch("GET", "/docs/")


@feature("`/openapi.json`")
def openapi(world: World, _: int) -> Action:
    return lambda: world.connection.fetch("GET", "/openapi.json")


@feature("`/metrics`")
def metrics(world: World, _: int) -> Action:
    return lambda: world.connection.fetch("GET", "/metrics")
