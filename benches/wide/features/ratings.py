"""A player with many rated opponents. All are bot accounts, which need no password hashed."""

from functools import cache

from ..client import User, expect
from ..timing import Action, Subject
from ..world import World

feature = Subject()

# A rating counts up to 1,000.
OPPONENTS = ("Rated opponents", 98)
RANKED = ("Rated players", OPPONENTS[1])


def one_seat_short(others: list[User]) -> str:
    """A rated game that plays itself out as soon as one more player joins."""
    game = others[0].open(players=len(others) + 1, visibility="public", autoplay="all")
    for other in others[1:]:
        other.post(f"{game}/join", autoplay="all")
    return game


def finish(player: User, game: str) -> None:
    player.post(f"{game}/join", autoplay="all")
    player.await_end(game)


@cache
def champion(world: World, opponents: int) -> tuple[User, list[User]]:
    """With the last seven whom they met."""
    player = world.bot_account(world.registered())
    for table in range(opponents // 7):
        # An owner may have ten, and two of them at one table would make it unrated.
        if table % 10 == 0:
            owners = [world.registered() for _ in range(7)]
        others = [world.bot_account(owner) for owner in owners]
        finish(player, one_seat_short(others))
    rated = player.get(f"/users/{player.name}/stats")["rated_games"]
    expect(rated == opponents // 7, "every game to be rated")
    return player, others


@feature("A rated game of eight, from the last join to its finish", *OPPONENTS)
def rated_game(world: World, opponents: int) -> Action:
    player, others = champion(world, opponents)
    game = one_seat_short(others)
    return lambda: finish(player, game)


@feature("A page of opponents", *OPPONENTS)
def opponents_page(world: World, opponents: int) -> Action:
    player, _ = champion(world, opponents)
    return lambda: player.page("/me/opponents")


@feature("Opponents at the limit of rated games", *OPPONENTS)
def pair_limits(world: World, opponents: int) -> Action:
    player, _ = champion(world, opponents)
    return lambda: player.read("/me/pair-limits")


@feature("A page of a player's ratings", "Rated games", OPPONENTS[1] // 7)
def ratings(world: World, games: int) -> Action:
    player, _ = champion(world, games * 7)
    return lambda: player.page(f"/users/{player.name}/ratings?limit=10")


@feature("A page of the leaderboard", *RANKED)
def leaderboard(world: World, players: int) -> Action:
    player, _ = champion(world, players)
    return lambda: player.page("/leaderboard?pool=bots")


@feature("The rank of the player who is last", *RANKED)
def rank(world: World, players: int) -> Action:
    name = last_ranked(world, players)
    return lambda: world.visitor.read(f"/users/{name}/stats", '"rank":')


@cache
def last_ranked(world: World, players: int) -> str:
    player, _ = champion(world, players)
    path = "/leaderboard?pool=bots&limit=200"
    page = player.get(path)
    while page["next_cursor"]:
        page = player.get(f"{path}&cursor={page['next_cursor']}")
    return str(page["items"][-1]["user"]["username"])
