"""Finding a game among many that are open."""

from functools import cache

from ..client import User
from ..scenes import OPEN, busy
from ..timing import Action, Subject
from ..world import World

feature = Subject()

WAITING = ("Waiting tables", 100)


@cache
def lobby(world: World, tables: int) -> User:
    """A guest who sits at none of them."""
    for number in range(tables):
        # Quick matches with the same settings would fill each other.
        world.guest().post("/games/quick", players=3, stake=0, turn_seconds=3600 + number)
    return world.guest()


@cache
def shunned(world: World, tables: int) -> User:
    """Has blocked the host of that many tables, which all fit the same quick match."""
    user, host = world.guest(), world.guest()
    for _ in range(tables):
        host.post("/games/quick", players=5, stake=0)
    user.send("PUT", f"/me/blocks/{host.name}")
    return user


def match_and_leave(user: User, **settings: object) -> None:
    user.post(f"/games/{user.post('/games/quick', stake=0, **settings)['id']}/leave")


@feature("My open games, all on one page", *OPEN)
def my_games(world: World, games: int) -> Action:
    user = busy(world, games)
    return lambda: user.read("/me/games?status=waiting,active&limit=200", '"seats"', games)


@feature("The first game in which it is my turn", *OPEN)
def my_turn(world: World, games: int) -> Action:
    user = busy(world, games)
    return lambda: user.page("/me/games?my_turn=true&limit=1")


@feature("My stream, until it has caught up", *OPEN)
def my_stream(world: World, games: int) -> Action:
    user = busy(world, games)
    return lambda: user.hear("/me/stream", games)


@feature("A page of the lobby", *WAITING)
def lobby_page(world: World, tables: int) -> Action:
    user = lobby(world, tables)
    return lambda: user.page("/games?status=waiting")


@feature("The lobby, under a filter that no table fits", *WAITING)
def lobby_filter(world: World, tables: int) -> Action:
    user = lobby(world, tables)
    return lambda: user.read("/games?status=waiting&players=7", '"items":[]')


@feature("A quick match, and leaving it", *WAITING)
def quick_match(world: World, tables: int) -> Action:
    user = lobby(world, tables)
    return lambda: match_and_leave(user, players=3, turn_seconds=3600)


@feature("A quick match past a blocked host, and leaving it", "That host's tables", 9)
def quick_match_past_blocks(world: World, tables: int) -> Action:
    user = shunned(world, tables)
    return lambda: match_and_leave(user, players=5)
