"""Prints the table, for the features whose name or interface contains the argument."""

import sys

from .features import FEATURES
from .timing import GROWTH, HEADING
from .world import running


def main(wanted: str) -> None:
    chosen = [it for it in FEATURES if wanted.lower() in f"{it.name} {it.interface}".lower()]
    print(HEADING, flush=True)
    # The browser's rows follow, so an argument that matches nothing here is no mistake.
    if chosen:
        with running(1) as small, running(GROWTH) as large:
            for feature in chosen:
                print(feature.row(small, large), flush=True)


main(" ".join(sys.argv[1:]))
