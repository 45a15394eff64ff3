from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.card import Card

T = TypeVar("T", bound="SeatResult")


@_attrs_define
class SeatResult:
    """How a round ended for one seat.

    Attributes:
        seat (int):
        cards_left (list[Card]):
        passes (int):
        place (int): 1, and 1 more for each seat that scored more.
        busted (bool): Whether it was put out for passing too often. Its `cards_left` are then those that it laid out.
        score (int): What it won or lost, in points.
        chips (int): What it won or lost, in chips.
    """

    seat: int
    cards_left: list[Card]
    passes: int
    place: int
    busted: bool
    score: int
    chips: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        seat = self.seat

        cards_left = []
        for cards_left_item_data in self.cards_left:
            cards_left_item = cards_left_item_data.value
            cards_left.append(cards_left_item)

        passes = self.passes

        place = self.place

        busted = self.busted

        score = self.score

        chips = self.chips

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "seat": seat,
                "cards_left": cards_left,
                "passes": passes,
                "place": place,
                "busted": busted,
                "score": score,
                "chips": chips,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        seat = d.pop("seat")

        cards_left = []
        _cards_left = d.pop("cards_left")
        for cards_left_item_data in _cards_left:
            cards_left_item = Card(cards_left_item_data)

            cards_left.append(cards_left_item)

        passes = d.pop("passes")

        place = d.pop("place")

        busted = d.pop("busted")

        score = d.pop("score")

        chips = d.pop("chips")

        seat_result = cls(
            seat=seat,
            cards_left=cards_left,
            passes=passes,
            place=place,
            busted=busted,
            score=score,
            chips=chips,
        )

        seat_result.additional_properties = d
        return seat_result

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
