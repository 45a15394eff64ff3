"""A league, with its calendar and seasons."""

from functools import cache

from ..client import User, wait_until
from ..scenes import ENTRANTS
from ..timing import Action, Subject
from ..world import World

feature = Subject()

SUNDAYS = {"days": ["sun"], "time": "19:00", "time_zone": "Europe/London"}


def league(world: World, entrants: int, stages: int = 12) -> tuple[User, str]:
    organiser = world.guest()
    settings = {"visibility": "public", "rounds": 1, "stages": stages, "schedule": SUNDAYS}
    path = f"/tournaments/{organiser.post('/tournaments', name='Sundays', **settings)['id']}"
    for _ in range(entrants):
        world.guest().post(f"{path}/join", autoplay="all")
    return organiser, path


def end_season(organiser: User, path: str) -> None:
    organiser.post(f"{path}/advance")
    organiser.post(f"{path}/end")
    wait_until(lambda: organiser.get(path)["finished_at"], "the season to end")


@cache
def after_seasons(world: World, seasons: int) -> tuple[User, str]:
    organiser, path = league(world, 8)
    for _ in range(seasons):
        end_season(organiser, path)
        path = f"/tournaments/{organiser.post(f'{path}/next-season')['id']}"
    return organiser, path


@feature("A league's calendar file", "Its stages", 52)
def calendar(world: World, stages: int) -> Action:
    organiser, path = league(world, 0, stages)
    return lambda: organiser.read(f"{path}/calendar", "BEGIN:VEVENT")


@feature("A league's next season", *ENTRANTS)
def next_season(world: World, entrants: int) -> Action:
    organiser, path = league(world, entrants)
    end_season(organiser, path)
    return lambda: organiser.post(f"{path}/next-season")


@feature("A league's standings over all its seasons", "Seasons", 2)
def all_seasons(world: World, seasons: int) -> Action:
    organiser, path = after_seasons(world, seasons)
    return lambda: organiser.read(f"{path}/standings?seasons=all", "points_per_game", 8)
