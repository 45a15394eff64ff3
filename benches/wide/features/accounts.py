"""What a user keeps, and what happens to their games when they go."""

from datetime import UTC, datetime, timedelta
from functools import cache

from ..client import User
from ..scenes import OPEN, busy, with_turns
from ..timing import Action, Subject
from ..world import World

feature = Subject()

# A user may have 1,000.
BLOCKS = ("The user's blocks", 99)


@cache
def blocker(world: World, blocks: int) -> User:
    user = world.guest()
    for _ in range(blocks):
        user.send("PUT", f"/me/blocks/{world.guest().name}")
    return user


@cache
def with_tokens(world: World, tokens: int) -> User:
    user = world.registered()
    for _ in range(tokens):
        user.post("/me/tokens", name="A script")
    return user


@cache
def with_bots(world: World, bots: int) -> User:
    owner = world.registered()
    for _ in range(bots):
        world.bot_account(owner)
    return owner


@feature("Blocking and unblocking", *BLOCKS)
def blocking(world: World, blocks: int) -> Action:
    user, path = blocker(world, blocks), f"/me/blocks/{world.guest().name}"
    return lambda: (user.send("PUT", path), user.send("DELETE", path))


@feature("Blocking someone", *OPEN)
def blocking_when_busy(world: World, games: int) -> Action:
    user, path = busy(world, games), f"/me/blocks/{world.guest().name}"
    return lambda: user.send("PUT", path)


@feature("A page of blocks", *BLOCKS)
def blocks_page(world: World, blocks: int) -> Action:
    user = blocker(world, blocks)
    return lambda: user.page("/me/blocks")


@feature("Joining the table of a host who blocks, and leaving it", *BLOCKS)
def joining(world: World, blocks: int) -> Action:
    user, game = world.guest(), blocker(world, blocks).open(visibility="public")
    return lambda: (user.post(f"{game}/join"), user.post(f"{game}/leave"))


@feature("Taking time off", *OPEN)
def time_off(world: World, games: int) -> Action:
    user = world.guest()
    for _ in range(games):
        user.open(bots=3, turn_seconds=86400, time_off=True)
    until = (datetime.now(UTC) + timedelta(days=2)).isoformat(timespec="seconds")
    return lambda: user.send("PATCH", "/me", {"away_until": until})


@feature("Deleting an account", *OPEN)
def deleting(world: World, games: int) -> Action:
    user = with_turns(world.guest(), games)
    return lambda: user.send("DELETE", "/me")


@feature("Making and revoking a personal token", "The user's tokens", 4)
def token(world: World, tokens: int) -> Action:
    user = with_tokens(world, tokens)
    return lambda: user.send("DELETE", f"/me/tokens/{user.post('/me/tokens', name='New')['id']}")


@feature("Listing personal tokens", "The user's tokens", 4)
def tokens_page(world: World, tokens: int) -> Action:
    user = with_tokens(world, tokens)
    return lambda: user.page("/me/tokens")


@feature("Listing bot accounts", "The user's bot accounts", 1)
def bots_page(world: World, bots: int) -> Action:
    owner = with_bots(world, bots)
    return lambda: owner.page("/me/bots")
