"""A game whose type says that you have a seat in it."""

from typing import Self

from ._errors import SevensError
from .models import Game, You


class SeatedGame(Game):
    """A game in which you have a seat, so that `you` is never None."""

    you: You

    @classmethod
    def of(cls, game: Game) -> Self:
        if game.you is None:
            raise SevensError("not_seated", "You have no seat in this game.")
        # Copy without validating: the fields are already valid, and this runs for every move.
        seated = cls.__new__(cls)
        seated.__setstate__(game.__getstate__())
        return seated
