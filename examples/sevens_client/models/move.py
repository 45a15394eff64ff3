from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.card import Card

T = TypeVar("T", bound="Move")


@_attrs_define
class Move:
    """A card played, or a pass.

    Attributes:
        seq (int): The `seq` of its event.
        at (datetime.datetime):
        round_ (int):
        seat (int):
        card (Card | None):
        by (str): Who made it. Known values: `player`, `bot`, `autoplay`, `queue`, `timeout`.
    """

    seq: int
    at: datetime.datetime
    round_: int
    seat: int
    card: Card | None
    by: str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        seq = self.seq

        at = self.at.isoformat()

        round_ = self.round_

        seat = self.seat

        card: str | None
        if isinstance(self.card, Card):
            card = self.card.value
        else:
            card = self.card

        by = self.by

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "seq": seq,
                "at": at,
                "round": round_,
                "seat": seat,
                "card": card,
                "by": by,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        seq = d.pop("seq")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        round_ = d.pop("round")

        seat = d.pop("seat")

        def _parse_card(data: object) -> Card | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                card_type_0 = Card(data)

                return card_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(Card | None, data)

        card = _parse_card(d.pop("card"))

        by = d.pop("by")

        move = cls(
            seq=seq,
            at=at,
            round_=round_,
            seat=seat,
            card=card,
            by=by,
        )

        move.additional_properties = d
        return move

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
