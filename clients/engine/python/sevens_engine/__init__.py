"""The rules and bots of the card game Sevens, for training and searching.

An action is a card's index from 0 to 51 (clubs, diamonds, hearts, spades; two to ace), 52 for a
pass, and 53 plus the card's index for a discard.
"""

from typing import TYPE_CHECKING, Unpack

from ._native import ACTIONS, PASS, IllegalActionError, Round, Tables, View, action_of, move_of
from ._rules import Rules

if TYPE_CHECKING:
    from .environment import Environment

__all__ = [
    "ACTIONS",
    "PASS",
    "IllegalActionError",
    "Round",
    "Rules",
    "Tables",
    "View",
    "action_of",
    "env",
    "move_of",
]


def env(
    players: int = 4, *, render_mode: str | None = None, **rules: Unpack[Rules]
) -> "Environment":
    """Return a PettingZoo AEC environment in which an episode is one round."""
    # PettingZoo is slow to import, and the arena starts a bot's program many times over.
    from .environment import Environment

    return Environment(players, render_mode=render_mode, **rules)
