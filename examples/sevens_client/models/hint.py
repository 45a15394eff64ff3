from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.move_option import MoveOption


T = TypeVar("T", bound="Hint")


@_attrs_define
class Hint:
    """What the expert bot would make of your turn, knowing only what you know.

    Attributes:
        version (int): The game's `version` that it is for.
        options (list[MoveOption]): Every legal move, best first.
    """

    version: int
    options: list[MoveOption]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        version = self.version

        options = []
        for options_item_data in self.options:
            options_item = options_item_data.to_dict()
            options.append(options_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "version": version,
                "options": options,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.move_option import MoveOption

        d = dict(src_dict)
        version = d.pop("version")

        options = []
        _options = d.pop("options")
        for options_item_data in _options:
            options_item = MoveOption.from_dict(options_item_data)

            options.append(options_item)

        hint = cls(
            version=version,
            options=options,
        )

        hint.additional_properties = d
        return hint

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
