from collections.abc import Iterable
from typing import Any, Final, SupportsIndex, Unpack, final

import numpy as np
from numpy.typing import NDArray

from ._rules import Rules

__all__ = [
    "ACTIONS",
    "PASS",
    "IllegalActionError",
    "Round",
    "Tables",
    "View",
    "action_of",
    "move_of",
]

ACTIONS: Final[int]
"""How many different actions there are."""
PASS: Final[int]
"""The action for a pass."""

class IllegalActionError(ValueError):
    """The rules do not allow this action now. Nothing has changed."""

def action_of(body: object, /) -> int:
    """Return the action for one of the API's moves, such as `{"card": "7H"}`."""

def move_of(action: SupportsIndex, /) -> dict[str, Any]:
    """Return the body that makes this action in the API or the arena."""

@final
class Round:
    """One round, with every hand showing.

    Where a method takes a `seat`, the default is the seat on turn.
    """

    def __new__(
        cls,
        players: int | None = None,
        *,
        seed: int | None = None,
        hands: Iterable[Iterable[str]] | None = None,
        dealer: int = 0,
        **rules: Unpack[Rules],
    ) -> Round:
        """Deal these `hands`, or else shuffle for 3 to 8 `players`, who are four by default."""

    @staticmethod
    def from_record(record: object, round: int = 1, *, moves: int | None = None) -> Round:
        """Replay a round of a server's record: to its end, or for only this many `moves`."""

    @property
    def players(self) -> int: ...
    @property
    def turn(self) -> int | None:
        """The seat on turn, until the round is over."""

    @property
    def winner(self) -> int | None:
        """The seat that came first, once the round is over."""

    @property
    def scores(self) -> list[int] | None:
        """Each seat's points, once the round is over."""

    @property
    def hands(self) -> list[list[str]]:
        """The cards that each seat still holds."""

    @property
    def played(self) -> list[str]:
        """The cards on the table."""

    @property
    def history(self) -> list[tuple[int, int]]:
        """Each move's seat and action, oldest first."""

    def legal_actions(self) -> list[int]: ...
    def step(self, action: SupportsIndex) -> None:
        """Make a move for the seat on turn, or raise `IllegalActionError`."""

    def observation(self, seat: int | None = None) -> NDArray[np.int8]:
        """Return what the seat sees, in the layout that the README gives."""

    def action_mask(self, seat: int | None = None) -> NDArray[np.int8]:
        """Return 1 for each action that the seat may make now, and 0 for the others."""

    def view(self, seat: int | None = None) -> View:
        """Return what the seat knows now. Later moves do not change the view."""

    def play_out(self, bot: str = "normal", *, seed: int | None = None) -> list[int]:
        """Have a built-in bot play every seat to the end, and return the scores."""

    def copy(self) -> Round: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def __getstate__(self) -> list[tuple[int, int]]: ...
    def __setstate__(self, history: list[tuple[int, int]]) -> None: ...

@final
class View:
    """What one seat knows of a round."""

    @staticmethod
    def from_game(game: object, moves: Iterable[object] | None = None) -> View:
        """Return your seat's view of a game in play, given its moves.

        Both may be dictionaries, or the client library's models. The arena's game has its moves in
        `history`, and so needs no `moves`.
        """

    @property
    def seat(self) -> int: ...
    @property
    def hand(self) -> list[str]: ...
    def legal_actions(self) -> list[int]:
        """Return none unless it is this seat's turn."""

    def observation(self) -> NDArray[np.int8]: ...
    def action_mask(self) -> NDArray[np.int8]: ...
    def sample(self, count: int, *, seed: int | None = None) -> list[Round]:
        """Return up to 100,000 rounds that this seat cannot tell from the real one.

        Hidden hands that explain the opponents' moves well are drawn more often.
        """

    def bot_action(self, bot: str = "normal", *, seed: int | None = None) -> int:
        """Return what a built-in bot would do in this seat."""

    def options(self) -> list[tuple[int, float, float]]:
        """Return a hint: each legal action, its expected score and its error, best first."""

@final
class Tables:
    """Up to a million rounds at once. A round that ends is dealt again at once."""

    def __new__(
        cls,
        count: int,
        players: int = 4,
        *,
        seed: int | None = None,
        against: str | None = None,
        **rules: Unpack[Rules],
    ) -> Tables:
        """You move for every seat, or `against` a built-in bot for one random seat a round."""

    def __len__(self) -> int: ...
    @property
    def seats(self) -> NDArray[np.int64]:
        """The seat on turn at each table."""

    def observations(self) -> NDArray[np.int8]:
        """Return a row for each table, with what its seat on turn sees."""

    def action_masks(self) -> NDArray[np.int8]: ...
    def bot_actions(self, bot: str = "normal") -> NDArray[np.int64]:
        """Return what a built-in bot would do at each table."""

    def step(self, actions: Iterable[SupportsIndex]) -> tuple[NDArray[np.int32], NDArray[np.bool_]]:
        """Make one move at each table, or raise `IllegalActionError` and make none.

        Returns each table's scores by seat, which are zero unless its round ended, and whether it
        did. Read `seats` before the step to know which score is the mover's.
        """
