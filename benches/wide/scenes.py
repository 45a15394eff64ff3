"""Inputs that several subjects share. A cached one is built once in each world."""

from functools import cache

from .client import User
from .world import World

# What a feature says of the input that it takes from here: what grows, and the small size.
FINISHED = ("The player's finished games", 300)
# A user may have 100.
OPEN = ("The player's open games", 9)
ENTRANTS = ("Entrants", 100)


@cache
def veteran(world: World, games: int) -> tuple[User, str]:
    """With their first game, the only one of three seats. All are public, and for chips."""
    user = world.registered()
    first = user.play_out(players=3, bots=2, stake=1, visibility="public")
    for _ in range(games - 1):
        user.play_out(stake=1, visibility="public")
    return user, first


def with_turns(user: User, games: int) -> User:
    """Gives the user that many games, each waiting for their move."""
    for _ in range(games):
        user.open(bots=3)
    return user


@cache
def busy(world: World, games: int) -> User:
    return with_turns(world.guest(), games)


@cache
def crowd(world: World, guests: int) -> list[User]:
    return [world.guest() for _ in range(guests)]


def await_worker(world: World) -> None:
    """Returns just after the worker has looked for due games, which it does twice a second.

    What follows then always waits for a whole interval, and not for a random part of one.
    """
    world.guest().play_out(rounds=2)


def tournament(world: World, entrants: int, autoplay: str = "off") -> tuple[User, str]:
    """The organiser and the path of one that has not begun.

    Its entrants are new, since a user may be in only 20.
    """
    organiser = world.guest()
    settings = {"visibility": "public", "rounds": 1, "stages": 20, "advance": "manual"}
    opened = organiser.post("/tournaments", name="Cup", max_players=1000, **settings)
    path = f"/tournaments/{opened['id']}"
    for _ in range(entrants):
        world.guest().post(f"{path}/join", autoplay=autoplay)
    return organiser, path
