from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.user import User


T = TypeVar("T", bound="Opponent")


@_attrs_define
class Opponent:
    """How you have done against one user, by your totals in the finished games that you both sat in.

    Attributes:
        user (User): A person or a bot account, as anyone sees them.
        games (int):
        ahead (int): Those in which your total was higher than theirs.
        level (int):
        behind (int):
    """

    user: User
    games: int
    ahead: int
    level: int
    behind: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        user = self.user.to_dict()

        games = self.games

        ahead = self.ahead

        level = self.level

        behind = self.behind

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "user": user,
                "games": games,
                "ahead": ahead,
                "level": level,
                "behind": behind,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.user import User

        d = dict(src_dict)
        user = User.from_dict(d.pop("user"))

        games = d.pop("games")

        ahead = d.pop("ahead")

        level = d.pop("level")

        behind = d.pop("behind")

        opponent = cls(
            user=user,
            games=games,
            ahead=ahead,
            level=level,
            behind=behind,
        )

        opponent.additional_properties = d
        return opponent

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
