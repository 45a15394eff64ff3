from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

T = TypeVar("T", bound="PresetDeal")


@_attrs_define
class PresetDeal:
    """Cards to play with instead of shuffling, for testing a client or retrying a position. It needs
    one round and no stake.

        Attributes:
            dealer (int): The seat that deals. The first `52 mod players` seats from its left get one card more.
            hands (list[list[str]]): Each seat's cards: all 52, once each.
    """

    dealer: int
    hands: list[list[str]]

    def to_dict(self) -> dict[str, Any]:
        dealer = self.dealer

        hands = []
        for hands_item_data in self.hands:
            hands_item = hands_item_data

            hands.append(hands_item)

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "dealer": dealer,
                "hands": hands,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        dealer = d.pop("dealer")

        hands = []
        _hands = d.pop("hands")
        for hands_item_data in _hands:
            hands_item = cast(list[str], hands_item_data)

            hands.append(hands_item)

        preset_deal = cls(
            dealer=dealer,
            hands=hands,
        )

        return preset_deal
