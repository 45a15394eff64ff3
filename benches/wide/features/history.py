"""A long history: its lists, exports and ledger."""

from ..scenes import FINISHED, veteran
from ..timing import Action, Subject
from ..world import World

feature = Subject()


@feature("Export of all public records", "Finished games", FINISHED[1])
def public_records(world: World, games: int) -> Action:
    user, _ = veteran(world, games)
    return lambda: user.read("/records", "\n", games)


@feature("Export of my records", *FINISHED)
def records(world: World, games: int) -> Action:
    user, _ = veteran(world, games)
    return lambda: user.read("/me/records", "\n", games)


@feature("Export as CSV", *FINISHED)
def csv(world: World, games: int) -> Action:
    user, _ = veteran(world, games)
    return lambda: user.read("/me/records?format=csv", "\n", games)


@feature("Export as CSV, with a row for each move", *FINISHED)
def csv_of_moves(world: World, games: int) -> Action:
    user, _ = veteran(world, games)
    return lambda: user.read("/me/records?format=csv&rows=moves", "\n", games)


@feature("Export of the account's archive", *FINISHED)
def archive(world: World, games: int) -> Action:
    user, _ = veteran(world, games)
    return lambda: user.read("/me/export", "records.jsonl")


@feature("Export of the ledger", *FINISHED)
def ledger_csv(world: World, games: int) -> Action:
    user, _ = veteran(world, games)
    # A round that wins or loses nothing may have no entry.
    return lambda: user.read("/me/ledger?format=csv", "\n", games // 2)


@feature("A page of the ledger", *FINISHED)
def ledger(world: World, games: int) -> Action:
    user, _ = veteran(world, games)
    return lambda: user.page("/me/ledger")


@feature("The ledger of the oldest game", *FINISHED)
def ledger_of_game(world: World, games: int) -> Action:
    user, first = veteran(world, games)
    return lambda: user.page(f"/me/ledger?game_id={first.removeprefix('/games/')}")


@feature("A page of my finished games", *FINISHED)
def my_games(world: World, games: int) -> Action:
    user, _ = veteran(world, games)
    return lambda: user.page("/me/games?status=finished")


@feature("My games, under a filter that only the oldest fits", *FINISHED)
def my_filter(world: World, games: int) -> Action:
    user, _ = veteran(world, games)
    return lambda: user.page("/me/games?players=3")


@feature("Public games, under filters that only the oldest fits", *FINISHED)
def public_filter(world: World, games: int) -> Action:
    user, _ = veteran(world, games)
    return lambda: user.page(f"/games?status=finished&with={user.name}&players=3&rated=false")


@feature("A player's stats", *FINISHED)
def stats(world: World, games: int) -> Action:
    user, _ = veteran(world, games)
    return lambda: user.read(f"/users/{user.name}/stats", f'"games":{games}')
