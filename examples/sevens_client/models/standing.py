from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.user import User


T = TypeVar("T", bound="Standing")


@_attrs_define
class Standing:
    """How one entrant stands, by their finished games.

    Attributes:
        rank (int): From 1. Equal points and score share a rank.
        user (User): A person or a bot account, as anyone sees them.
        points (int): 2 for each seat whose total they beat, and 1 for each that they equalled. A game that they left,
            or in which they timed out and never moved, earns none.
        score (int): The sum of their totals. Such a game adds nothing above 0.
        games (int):
        withdrawn (bool): Whether they have left, been removed, or missed a whole game.
        removed (bool): Whether the organiser has put them out, or they were suspended or deleted before the end. They
            keep their rank, but cannot be a winner.
    """

    rank: int
    user: User
    points: int
    score: int
    games: int
    withdrawn: bool
    removed: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        rank = self.rank

        user = self.user.to_dict()

        points = self.points

        score = self.score

        games = self.games

        withdrawn = self.withdrawn

        removed = self.removed

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "rank": rank,
                "user": user,
                "points": points,
                "score": score,
                "games": games,
                "withdrawn": withdrawn,
                "removed": removed,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.user import User

        d = dict(src_dict)
        rank = d.pop("rank")

        user = User.from_dict(d.pop("user"))

        points = d.pop("points")

        score = d.pop("score")

        games = d.pop("games")

        withdrawn = d.pop("withdrawn")

        removed = d.pop("removed")

        standing = cls(
            rank=rank,
            user=user,
            points=points,
            score=score,
            games=games,
            withdrawn=withdrawn,
            removed=removed,
        )

        standing.additional_properties = d
        return standing

    @property
    def additional_keys(self) -> list[str]:
        return list(self.additional_properties.keys())

    def __getitem__(self, key: str) -> Any:
        return self.additional_properties[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self.additional_properties[key] = value

    def __delitem__(self, key: str) -> None:
        del self.additional_properties[key]

    def __contains__(self, key: str) -> bool:
        return key in self.additional_properties
