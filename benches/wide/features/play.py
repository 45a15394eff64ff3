"""One game: opening it, moving, and reading it back."""

from functools import cache

from ..client import User, first_legal_move
from ..scenes import await_worker
from ..timing import Action, Subject
from ..world import World

feature = Subject()

# A game may have 24.
ROUNDS = ("The game's rounds", 2)


@cache
def finished(world: World, rounds: int) -> tuple[User, str]:
    user = world.guest()
    return user, user.play_out(rounds=rounds)


def in_last_round(world: World, rounds: int) -> tuple[User, str]:
    user = world.guest()
    game = user.post("/games", bots=3, stake=0, rounds=rounds, autoplay="forced")
    path = f"/games/{game['id']}"
    while game["round"] < rounds:
        my_turn = game["you"]["my_turn"]
        game = user.post(f"{path}/moves", **first_legal_move(game)) if my_turn else user.get(path)
    user.send("PATCH", f"{path}/seat", {"autoplay": "off"})
    return user, path


late = cache(in_last_round)


@cache
def with_a_choice(world: World, rounds: int) -> tuple[User, str]:
    """A hint for a forced move takes no search."""
    while True:
        user, path = in_last_round(world, rounds)
        if len(user.get(path)["you"]["legal"]) > 1:
            return user, path


@feature("Opening a table", *ROUNDS)
def opening(world: World, rounds: int) -> Action:
    user = world.guest()
    return lambda: user.open(bots=3, rounds=rounds)


@feature("Opening a table with seven invitees", "Each one's waiting invitations", 9)
def inviting(world: World, invitations: int) -> Action:
    host, names = world.guest(), invited(world, invitations)
    return lambda: host.post(f"{host.open(players=8, invite=names)}/leave")


@cache
def invited(world: World, invitations: int) -> list[str]:
    names = [world.guest().name for _ in range(7)]
    for _ in range(invitations):
        world.guest().open(players=8, invite=names)
    return names


@feature("A whole game on autoplay, with the wait for the worker", *ROUNDS)
def autoplay(world: World, rounds: int) -> Action:
    user = world.guest()
    await_worker(world)
    return lambda: user.play_out(rounds=rounds)


@feature("A move in the last round, with three bots' replies", *ROUNDS)
def move(world: World, rounds: int) -> Action:
    user, path = in_last_round(world, rounds)
    body = first_legal_move(user.get(path))
    return lambda: user.send("POST", f"{path}/moves", body)


@feature("Reading a game in its last round", *ROUNDS)
def read(world: World, rounds: int) -> Action:
    user, path = late(world, rounds)
    return lambda: user.read(path)


@feature("The text table", *ROUNDS)
def text(world: World, rounds: int) -> Action:
    user, path = late(world, rounds)
    return lambda: user.send("GET", path, Accept="text/plain")


@feature("A past position, with `?at=`", *ROUNDS)
def past(world: World, rounds: int) -> Action:
    user, path = finished(world, rounds)
    version = user.get(path)["version"]
    return lambda: user.read(f"{path}?at={version - 5}")


@feature("The last page of events", *ROUNDS)
def events(world: World, rounds: int) -> Action:
    user, path = finished(world, rounds)
    version = user.get(path)["version"]
    return lambda: user.page(f"{path}/events?after={version - 50}")


@feature("The last page of moves", *ROUNDS)
def moves(world: World, rounds: int) -> Action:
    user, path = finished(world, rounds)
    version = user.get(path)["version"]
    return lambda: user.page(f"{path}/moves?after={version - 50}")


@feature("A game's rounds", *ROUNDS)
def all_rounds(world: World, rounds: int) -> Action:
    user, path = finished(world, rounds)
    return lambda: user.read(f"{path}/rounds", '"hands"', rounds)


@feature("A game's record", *ROUNDS)
def record(world: World, rounds: int) -> Action:
    user, path = finished(world, rounds)
    return lambda: user.read(f"{path}/record", '"hands"', rounds)


@feature("A game's stream, from its first event", *ROUNDS)
def stream(world: World, rounds: int) -> Action:
    user, path = finished(world, rounds)
    version = user.get(path)["version"]
    return lambda: user.hear(f"{path}/stream", version)


@feature("A rematch", *ROUNDS)
def rematch(world: World, rounds: int) -> Action:
    user = world.guest()
    path = user.play_out(rounds=rounds)
    return lambda: user.post(f"{path}/rematch", autoplay="off")


@feature("A hint", *ROUNDS)
def hint(world: World, rounds: int) -> Action:
    user, path = with_a_choice(world, rounds)
    return lambda: user.read(f"{path}/hint")


@feature("A round's first analysis", *ROUNDS)
def analysis(world: World, rounds: int) -> Action:
    user = world.guest()
    path = user.play_out(rounds=rounds)
    return lambda: user.read(f"{path}/rounds/{rounds}/analysis", '"points_lost"')


@feature("A round's stored analysis", *ROUNDS)
def stored_analysis(world: World, rounds: int) -> Action:
    user, path = finished(world, rounds)
    return lambda: user.read(f"{path}/rounds/{rounds}/analysis", '"points_lost"')


@feature("A posted analysis of one round")
def posted_analysis(world: World, _: int) -> Action:
    user = world.guest()
    played = user.get(f"{user.play_out()}/record")
    deal = {part: played["rounds"][0][part] for part in ("dealer", "hands")}
    return lambda: user.post("/analysis", moves=[it["card"] for it in played["moves"]], **deal)
