from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.card import Card

if TYPE_CHECKING:
    from ..models.round_result import RoundResult


T = TypeVar("T", bound="Round")


@_attrs_define
class Round:
    """One deal. Its hands and seed become public when it ends.

    Attributes:
        round_ (int): Its number, from 1.
        dealer (int): The seat that dealt.
        your_hand (list[Card] | None): The caller's hand as it was dealt. Null unless they have a seat.
        hands (list[list[Card]] | None): Each seat's hand as it was dealt. Null until the round ends.
        seed (None | str): The secret that it was shuffled with, in hex. Null until the round ends, and if it was
            preset.
        result (None | RoundResult):
    """

    round_: int
    dealer: int
    your_hand: list[Card] | None
    hands: list[list[Card]] | None
    seed: str | None
    result: RoundResult | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.round_result import RoundResult

        round_ = self.round_

        dealer = self.dealer

        your_hand: list[str] | None
        if isinstance(self.your_hand, list):
            your_hand = []
            for your_hand_type_0_item_data in self.your_hand:
                your_hand_type_0_item = your_hand_type_0_item_data.value
                your_hand.append(your_hand_type_0_item)

        else:
            your_hand = self.your_hand

        hands: list[list[str]] | None
        if isinstance(self.hands, list):
            hands = []
            for hands_type_0_item_data in self.hands:
                hands_type_0_item = []
                for hands_type_0_item_item_data in hands_type_0_item_data:
                    hands_type_0_item_item = hands_type_0_item_item_data.value
                    hands_type_0_item.append(hands_type_0_item_item)

                hands.append(hands_type_0_item)

        else:
            hands = self.hands

        seed: str | None
        seed = self.seed

        result: dict[str, Any] | None
        if isinstance(self.result, RoundResult):
            result = self.result.to_dict()
        else:
            result = self.result

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "round": round_,
                "dealer": dealer,
                "your_hand": your_hand,
                "hands": hands,
                "seed": seed,
                "result": result,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.round_result import RoundResult

        d = dict(src_dict)
        round_ = d.pop("round")

        dealer = d.pop("dealer")

        def _parse_your_hand(data: object) -> list[Card] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                your_hand_type_0 = []
                _your_hand_type_0 = data
                for your_hand_type_0_item_data in _your_hand_type_0:
                    your_hand_type_0_item = Card(your_hand_type_0_item_data)

                    your_hand_type_0.append(your_hand_type_0_item)

                return your_hand_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[Card] | None, data)

        your_hand = _parse_your_hand(d.pop("your_hand"))

        def _parse_hands(data: object) -> list[list[Card]] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                hands_type_0 = []
                _hands_type_0 = data
                for hands_type_0_item_data in _hands_type_0:
                    hands_type_0_item = []
                    _hands_type_0_item = hands_type_0_item_data
                    for hands_type_0_item_item_data in _hands_type_0_item:
                        hands_type_0_item_item = Card(hands_type_0_item_item_data)

                        hands_type_0_item.append(hands_type_0_item_item)

                    hands_type_0.append(hands_type_0_item)

                return hands_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[list[Card]] | None, data)

        hands = _parse_hands(d.pop("hands"))

        def _parse_seed(data: object) -> str | None:
            if data is None:
                return data
            return cast(None | str, data)

        seed = _parse_seed(d.pop("seed"))

        def _parse_result(data: object) -> RoundResult | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                result_type_0 = RoundResult.from_dict(data)

                return result_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | RoundResult, data)

        result = _parse_result(d.pop("result"))

        round_ = cls(
            round_=round_,
            dealer=dealer,
            your_hand=your_hand,
            hands=hands,
            seed=seed,
            result=result,
        )

        round_.additional_properties = d
        return round_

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
