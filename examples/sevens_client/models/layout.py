from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.card import Card

T = TypeVar("T", bound="Layout")


@_attrs_define
class Layout:
    """The four rows on the table. In Shichi Narabe a row may have gaps.

    Attributes:
        clubs (list[Card]):
        diamonds (list[Card]):
        hearts (list[Card]):
        spades (list[Card]):
    """

    clubs: list[Card]
    diamonds: list[Card]
    hearts: list[Card]
    spades: list[Card]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        clubs = []
        for clubs_item_data in self.clubs:
            clubs_item = clubs_item_data.value
            clubs.append(clubs_item)

        diamonds = []
        for diamonds_item_data in self.diamonds:
            diamonds_item = diamonds_item_data.value
            diamonds.append(diamonds_item)

        hearts = []
        for hearts_item_data in self.hearts:
            hearts_item = hearts_item_data.value
            hearts.append(hearts_item)

        spades = []
        for spades_item_data in self.spades:
            spades_item = spades_item_data.value
            spades.append(spades_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "clubs": clubs,
                "diamonds": diamonds,
                "hearts": hearts,
                "spades": spades,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        clubs = []
        _clubs = d.pop("clubs")
        for clubs_item_data in _clubs:
            clubs_item = Card(clubs_item_data)

            clubs.append(clubs_item)

        diamonds = []
        _diamonds = d.pop("diamonds")
        for diamonds_item_data in _diamonds:
            diamonds_item = Card(diamonds_item_data)

            diamonds.append(diamonds_item)

        hearts = []
        _hearts = d.pop("hearts")
        for hearts_item_data in _hearts:
            hearts_item = Card(hearts_item_data)

            hearts.append(hearts_item)

        spades = []
        _spades = d.pop("spades")
        for spades_item_data in _spades:
            spades_item = Card(spades_item_data)

            spades.append(spades_item)

        layout = cls(
            clubs=clubs,
            diamonds=diamonds,
            hearts=hearts,
            spades=spades,
        )

        layout.additional_properties = d
        return layout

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
