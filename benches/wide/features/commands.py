"""The operator's commands, each timed from starting the program until it exits."""

from functools import cache

from ..client import expect
from ..scenes import FINISHED, OPEN, tournament, veteran, with_turns
from ..timing import Action, Subject
from ..world import World

whole_database = Subject("Command")
feature = Subject("Command")

GAMES = ("Finished games", FINISHED[1])


@cache
def dump(world: World, games: int) -> str:
    veteran(world, games)
    file = str(world.folder / "kept.dump")
    world.command("backup", file)
    return file


@cache
def report(world: World, reports: int) -> None:
    for _ in range(reports):
        world.guest().post("/reports", username=world.guest().name, reason="Rude name")


@whole_database("`audit`", *GAMES)
def audit(world: World, games: int) -> Action:
    veteran(world, games)
    return lambda: world.command("audit")


@whole_database("`backup`", *GAMES)
def backup(world: World, games: int) -> Action:
    veteran(world, games)
    return lambda: world.command("backup", world.folder / "timed.dump")


@whole_database("`restore`, with making a private Postgres", *GAMES)
def restore(world: World, games: int) -> Action:
    file = dump(world, games)
    return lambda: world.command("restore", file, data=world.new_name())


@whole_database("`prune --yes`", "Games that never started", 50)
def prune(world: World, games: int) -> Action:
    host = world.guest()
    for _ in range(games):
        host.post(f"{host.open()}/leave")
    return lambda: world.command("prune", "--older-than", "0", "--yes")


@feature("`reports`", "Open reports", 50)
def reports(world: World, count: int) -> Action:
    report(world, count)
    return lambda: expect(world.command("reports").count("Rude name") == count, "every report")


@feature("`suspend`", *OPEN)
def suspend(world: World, games: int) -> Action:
    user = with_turns(world.guest(), games)
    return lambda: world.command("suspend", user.name)


@feature("`rename`", *OPEN)
def rename(world: World, games: int) -> Action:
    user = with_turns(world.guest(), games)
    return lambda: world.command("rename", user.name, world.new_name())


@feature("`hide-game`", "The game's rounds", 2)
def hide_game(world: World, rounds: int) -> Action:
    game = world.guest().play_out(rounds=rounds, visibility="public")
    return lambda: world.command("hide-game", game.removeprefix("/games/"))


@feature("`hide-tournament`", "Entrants", 30)
def hide_tournament(world: World, entrants: int) -> Action:
    organiser, path = tournament(world, entrants)
    organiser.post(f"{path}/advance")
    return lambda: world.command("hide-tournament", path.removeprefix("/tournaments/"))


@feature("`arena`, with `normal` bots", "Deals", 2000)
def arena(world: World, deals: int) -> Action:
    return lambda: world.command("arena", "--bot", "normal", "--deals", str(deals))


@feature("`openapi`")
def openapi(world: World, _: int) -> Action:
    return lambda: world.command("openapi")
