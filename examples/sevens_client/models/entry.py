from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Entry")


@_attrs_define
class Entry:
    """The caller's part in a tournament.

    Attributes:
        entered (bool): Whether you have entered, and have not withdrawn.
        removed (bool): Whether the organiser or a suspension has put you out, so that you cannot enter again.
        withdrawn_reason (None | str): `absent` if you were withdrawn for missing a whole game, until you enter again.
            More may be added.
        game_id (None | str): Your game in this stage, until it is finished.
    """

    entered: bool
    removed: bool
    withdrawn_reason: str | None
    game_id: str | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        entered = self.entered

        removed = self.removed

        withdrawn_reason: str | None
        withdrawn_reason = self.withdrawn_reason

        game_id: str | None
        game_id = self.game_id

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "entered": entered,
                "removed": removed,
                "withdrawn_reason": withdrawn_reason,
                "game_id": game_id,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        entered = d.pop("entered")

        removed = d.pop("removed")

        def _parse_withdrawn_reason(data: object) -> str | None:
            if data is None:
                return data
            return cast(None | str, data)

        withdrawn_reason = _parse_withdrawn_reason(d.pop("withdrawn_reason"))

        def _parse_game_id(data: object) -> str | None:
            if data is None:
                return data
            return cast(None | str, data)

        game_id = _parse_game_id(d.pop("game_id"))

        entry = cls(
            entered=entered,
            removed=removed,
            withdrawn_reason=withdrawn_reason,
            game_id=game_id,
        )

        entry.additional_properties = d
        return entry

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
