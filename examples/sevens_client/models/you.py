from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.card import Card

T = TypeVar("T", bound="You")


@_attrs_define
class You:
    """The caller's own seat. Nobody else sees this.

    Attributes:
        seat (int):
        hand (list[Card]): The cards that you hold.
        legal (list[Card]): The cards that you may play. Empty unless it is your turn.
        my_turn (bool): Whether the game is waiting for your move.
        must_pass (bool): Whether it is your turn and you have no legal card.
        may_pass (bool): Whether it is your turn and a pass is legal, which it is whenever you must.
        may_hint (bool): Whether you may ask for a hint: on your turn, at a table with no other person.
        autoplay (str): Known values: `off`, `passes`, `forced`, `all`.
        autoplay_reason (None | str): Why `autoplay` is on, if you did not choose it. Known values: `timeouts`.
        queue (list[Card]): The cards that are played for you as they become legal, in your order.
    """

    seat: int
    hand: list[Card]
    legal: list[Card]
    my_turn: bool
    must_pass: bool
    may_pass: bool
    may_hint: bool
    autoplay: str
    autoplay_reason: str | None
    queue: list[Card]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        seat = self.seat

        hand = []
        for hand_item_data in self.hand:
            hand_item = hand_item_data.value
            hand.append(hand_item)

        legal = []
        for legal_item_data in self.legal:
            legal_item = legal_item_data.value
            legal.append(legal_item)

        my_turn = self.my_turn

        must_pass = self.must_pass

        may_pass = self.may_pass

        may_hint = self.may_hint

        autoplay = self.autoplay

        autoplay_reason: str | None
        autoplay_reason = self.autoplay_reason

        queue = []
        for queue_item_data in self.queue:
            queue_item = queue_item_data.value
            queue.append(queue_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "seat": seat,
                "hand": hand,
                "legal": legal,
                "my_turn": my_turn,
                "must_pass": must_pass,
                "may_pass": may_pass,
                "may_hint": may_hint,
                "autoplay": autoplay,
                "autoplay_reason": autoplay_reason,
                "queue": queue,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        seat = d.pop("seat")

        hand = []
        _hand = d.pop("hand")
        for hand_item_data in _hand:
            hand_item = Card(hand_item_data)

            hand.append(hand_item)

        legal = []
        _legal = d.pop("legal")
        for legal_item_data in _legal:
            legal_item = Card(legal_item_data)

            legal.append(legal_item)

        my_turn = d.pop("my_turn")

        must_pass = d.pop("must_pass")

        may_pass = d.pop("may_pass")

        may_hint = d.pop("may_hint")

        autoplay = d.pop("autoplay")

        def _parse_autoplay_reason(data: object) -> str | None:
            if data is None:
                return data
            return cast(None | str, data)

        autoplay_reason = _parse_autoplay_reason(d.pop("autoplay_reason"))

        queue = []
        _queue = d.pop("queue")
        for queue_item_data in _queue:
            queue_item = Card(queue_item_data)

            queue.append(queue_item)

        you = cls(
            seat=seat,
            hand=hand,
            legal=legal,
            my_turn=my_turn,
            must_pass=must_pass,
            may_pass=may_pass,
            may_hint=may_hint,
            autoplay=autoplay,
            autoplay_reason=autoplay_reason,
            queue=queue,
        )

        you.additional_properties = d
        return you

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
