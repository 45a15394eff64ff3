from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="LedgerEntry")


@_attrs_define
class LedgerEntry:
    """One movement of your chips.

    Attributes:
        id (str):
        at (datetime.datetime):
        kind (str): Known values: `grant` and `top_up`; and for a round `ante`, `passes` and `cards_left`, which
            are paid, and `pot` and `cards_won`, which the winner collects.
        amount (int): In chips, negative for a payment. Never zero.
        balance_after (int): Your balance with this entry counted.
        game_id (None | str): The game, for a round's entry.
        round_ (int | None): The round, for a round's entry.
    """

    id: str
    at: datetime.datetime
    kind: str
    amount: int
    balance_after: int
    game_id: str | None
    round_: int | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        at = self.at.isoformat()

        kind = self.kind

        amount = self.amount

        balance_after = self.balance_after

        game_id: str | None
        game_id = self.game_id

        round_: int | None
        round_ = self.round_

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "at": at,
                "kind": kind,
                "amount": amount,
                "balance_after": balance_after,
                "game_id": game_id,
                "round": round_,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        kind = d.pop("kind")

        amount = d.pop("amount")

        balance_after = d.pop("balance_after")

        def _parse_game_id(data: object) -> str | None:
            if data is None:
                return data
            return cast(None | str, data)

        game_id = _parse_game_id(d.pop("game_id"))

        def _parse_round_(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        round_ = _parse_round_(d.pop("round"))

        ledger_entry = cls(
            id=id,
            at=at,
            kind=kind,
            amount=amount,
            balance_after=balance_after,
            game_id=game_id,
            round_=round_,
        )

        ledger_entry.additional_properties = d
        return ledger_entry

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
