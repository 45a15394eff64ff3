from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Chips")


@_attrs_define
class Chips:
    """Play money.

    Attributes:
        balance (int): The chips that you own.
        held (int): The part of the balance that is set aside for your unfinished games.
        available (int): `balance - held`: what you can sit down with.
        next_top_up_at (datetime.datetime | None): No top-up is allowed before this time, which may have passed. Null
            before your first.
    """

    balance: int
    held: int
    available: int
    next_top_up_at: datetime.datetime | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        balance = self.balance

        held = self.held

        available = self.available

        next_top_up_at: str | None
        if isinstance(self.next_top_up_at, datetime.datetime):
            next_top_up_at = self.next_top_up_at.isoformat()
        else:
            next_top_up_at = self.next_top_up_at

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "balance": balance,
                "held": held,
                "available": available,
                "next_top_up_at": next_top_up_at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        balance = d.pop("balance")

        held = d.pop("held")

        available = d.pop("available")

        def _parse_next_top_up_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                next_top_up_at_type_0 = datetime.datetime.fromisoformat(data)

                return next_top_up_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        next_top_up_at = _parse_next_top_up_at(d.pop("next_top_up_at"))

        chips = cls(
            balance=balance,
            held=held,
            available=available,
            next_top_up_at=next_top_up_at,
        )

        chips.additional_properties = d
        return chips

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
