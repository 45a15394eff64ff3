"""A tournament, up to the largest that is allowed."""

from functools import cache

from ..client import User, wait_until
from ..scenes import ENTRANTS, tournament
from ..timing import Action, Subject
from ..world import World

feature = Subject()

unbegun = cache(tournament)


def await_stage(organiser: User, path: str) -> None:
    wait_until(lambda: organiser.get(path)["games_in_play"] == 0, "the stage to end")


@cache
def under_way(world: World, entrants: int) -> tuple[User, str]:
    """Everyone is on autoplay, so a stage ends by itself."""
    organiser, path = tournament(world, entrants, autoplay="all")
    organiser.post(f"{path}/advance")
    await_stage(organiser, path)
    return organiser, path


@feature("Entering a tournament, and leaving it", "Entrants", 99)
def entering(world: World, entrants: int) -> Action:
    user, (_, path) = world.guest(), unbegun(world, entrants)
    return lambda: (user.post(f"{path}/join"), user.post(f"{path}/leave"))


@feature("Seating a tournament's first stage", *ENTRANTS)
def first_stage(world: World, entrants: int) -> Action:
    organiser, path = tournament(world, entrants)
    return lambda: organiser.post(f"{path}/advance")


@feature("Seating a tournament's later stage", *ENTRANTS)
def later_stage(world: World, entrants: int) -> Action:
    organiser, path = under_way(world, entrants)
    await_stage(organiser, path)
    return lambda: organiser.post(f"{path}/advance")


@feature("Reading a tournament", *ENTRANTS)
def read(world: World, entrants: int) -> Action:
    organiser, path = under_way(world, entrants)
    return lambda: organiser.read(path)


@feature("A page of a tournament's standings", *ENTRANTS)
def standings(world: World, entrants: int) -> Action:
    organiser, path = under_way(world, entrants)
    return lambda: organiser.page(f"{path}/standings")


@feature("A tournament's standings as CSV", *ENTRANTS)
def standings_csv(world: World, entrants: int) -> Action:
    organiser, path = under_way(world, entrants)
    return lambda: organiser.read(f"{path}/standings?format=csv", "\n", entrants)


@feature("A page of a tournament's games", *ENTRANTS)
def games(world: World, entrants: int) -> Action:
    organiser, path = under_way(world, entrants)
    return lambda: organiser.page(f"{path}/games?stage=1&limit=20")


@feature("A tournament's games in play, when there are none", *ENTRANTS)
def games_in_play(world: World, entrants: int) -> Action:
    organiser, path = under_way(world, entrants)
    await_stage(organiser, path)
    return lambda: organiser.read(f"{path}/games?finished=false", '"items":[]')


@feature("Ending a tournament in mid-stage", "Entrants", 30)
def ending(world: World, entrants: int) -> Action:
    organiser, path = tournament(world, entrants)
    organiser.post(f"{path}/advance")
    return lambda: organiser.post(f"{path}/end")


@feature("A page of tournaments", "Open tournaments", 50)
def listing(world: World, count: int) -> Action:
    open_many(world, count)
    return lambda: world.visitor.page("/tournaments")


@cache
def open_many(world: World, count: int) -> None:
    for _ in range(count):
        tournament(world, 0)
