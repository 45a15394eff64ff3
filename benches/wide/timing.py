"""What a feature is, and how it is timed."""

import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from .world import World

Action = Callable[[], object]
# Given a world and the input's size, it does what is not timed, and returns what is. It is called
# before every round, so an input that can be used again comes from a cached function.
Prepare = Callable[[World, int], Action]

GROWTH = 10
FEWEST_ROUNDS, MOST_ROUNDS = 3, 41
# A feature gets more than the fewest rounds for as long as they fit in this many seconds.
BUDGET = 0.5

HEADING = """\
| Feature | Interface | What grows (small; large) | Small | Large | Ratio |
|---|---|---|---|---|---|"""


@dataclass(frozen=True)
class Feature:
    name: str
    interface: str
    grows: str
    size: int
    prepare: Prepare

    def time_once(self, world: World) -> float:
        action = self.prepare(world, self.size * world.scale)
        start = time.perf_counter()
        action()
        return time.perf_counter() - start

    def medians(self, worlds: Sequence[World]) -> list[float]:
        # The first round builds the inputs, so it is outside the budget. Its caches are cold, which
        # the median hides.
        times = {world: [self.time_once(world)] for world in worlds}
        deadline = time.monotonic() + BUDGET
        for done in range(1, MOST_ROUNDS):
            if done >= FEWEST_ROUNDS and time.monotonic() > deadline:
                break
            # Each goes first in every other round.
            for world in reversed(worlds) if done % 2 else worlds:
                times[world].append(self.time_once(world))
        return [statistics.median(each) for each in times.values()]

    def row(self, small: World, large: World) -> str:
        if self.grows:
            less, more = self.medians([small, large])
            sizes = f"{self.grows} ({self.size:,}; {self.size * GROWTH:,})"
            cells = [sizes, in_words(less), in_words(more), f"{more / less:.1f}"]
        else:
            cells = ["Nothing", in_words(*self.medians([small])), "", ""]
        return f"| {' | '.join([self.name, self.interface, *cells])} |"


class Subject:
    """A decorator that collects features, in the order that they are written."""

    def __init__(self, interface: str = "HTTP") -> None:
        self.interface = interface
        self.features: list[Feature] = []

    def __call__(self, name: str, grows: str = "", size: int = 0) -> Callable[[Prepare], Prepare]:
        def add(prepare: Prepare) -> Prepare:
            self.features.append(Feature(name, self.interface, grows, size, prepare))
            return prepare

        return add


def in_words(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.1f} s"
    return f"{seconds * 1000:.{1 if seconds < 0.01 else 0}f} ms"
