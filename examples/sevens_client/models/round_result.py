from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.seat_result import SeatResult


T = TypeVar("T", bound="RoundResult")


@_attrs_define
class RoundResult:
    """How a round ended.

    Attributes:
        round_ (int):
        winner (int): The seat that came first.
        pot (int): The antes and passes, in chips.
        pot_points (int): The antes and passes, in points. It is 0 unless the scoring is `pot`.
        seats (list[SeatResult]):
    """

    round_: int
    winner: int
    pot: int
    pot_points: int
    seats: list[SeatResult]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        round_ = self.round_

        winner = self.winner

        pot = self.pot

        pot_points = self.pot_points

        seats = []
        for seats_item_data in self.seats:
            seats_item = seats_item_data.to_dict()
            seats.append(seats_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "round": round_,
                "winner": winner,
                "pot": pot,
                "pot_points": pot_points,
                "seats": seats,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.seat_result import SeatResult

        d = dict(src_dict)
        round_ = d.pop("round")

        winner = d.pop("winner")

        pot = d.pop("pot")

        pot_points = d.pop("pot_points")

        seats = []
        _seats = d.pop("seats")
        for seats_item_data in _seats:
            seats_item = SeatResult.from_dict(seats_item_data)

            seats.append(seats_item)

        round_result = cls(
            round_=round_,
            winner=winner,
            pot=pot,
            pot_points=pot_points,
            seats=seats,
        )

        round_result.additional_properties = d
        return round_result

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
