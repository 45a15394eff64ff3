from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.user import User


T = TypeVar("T", bound="Invitation")


@_attrs_define
class Invitation:
    """An invitation that you have not accepted.

    Attributes:
        game_id (str):
        game_name (None | str): What the host called the table. It can be any text.
        host (User): A person or a bot account, as anyone sees them.
        status (str): Known values: `open`, `declined`, `withdrawn`, `game_started`, `game_cancelled`.
        removed (bool): Whether the host has put you out, so that you can join only if they invite you again.
        cancel_reason (None | str): Why the game was cancelled, if the status is `game_cancelled`.
    """

    game_id: str
    game_name: str | None
    host: User
    status: str
    removed: bool
    cancel_reason: str | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        game_id = self.game_id

        game_name: str | None
        game_name = self.game_name

        host = self.host.to_dict()

        status = self.status

        removed = self.removed

        cancel_reason: str | None
        cancel_reason = self.cancel_reason

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "game_id": game_id,
                "game_name": game_name,
                "host": host,
                "status": status,
                "removed": removed,
                "cancel_reason": cancel_reason,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.user import User

        d = dict(src_dict)
        game_id = d.pop("game_id")

        def _parse_game_name(data: object) -> str | None:
            if data is None:
                return data
            return cast(None | str, data)

        game_name = _parse_game_name(d.pop("game_name"))

        host = User.from_dict(d.pop("host"))

        status = d.pop("status")

        removed = d.pop("removed")

        def _parse_cancel_reason(data: object) -> str | None:
            if data is None:
                return data
            return cast(None | str, data)

        cancel_reason = _parse_cancel_reason(d.pop("cancel_reason"))

        invitation = cls(
            game_id=game_id,
            game_name=game_name,
            host=host,
            status=status,
            removed=removed,
            cancel_reason=cancel_reason,
        )

        invitation.additional_properties = d
        return invitation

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
