from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.card import Card

if TYPE_CHECKING:
    from ..models.new_move import NewMove


T = TypeVar("T", bound="MoveOption")


@_attrs_define
class MoveOption:
    """What one legal move is expected to bring.

    Attributes:
        move (NewMove): A move: exactly one of `card` and `pass: true`.
        card (Card | None):
        expected_score (float): The seat's score for the round if it makes this move, in points.
        standard_error (float): The sampling error of that score, since only some of the possible hidden hands were
            tried.
    """

    move: NewMove
    card: Card | None
    expected_score: float
    standard_error: float
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        move = self.move.to_dict()

        card: str | None
        if isinstance(self.card, Card):
            card = self.card.value
        else:
            card = self.card

        expected_score = self.expected_score

        standard_error = self.standard_error

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "move": move,
                "card": card,
                "expected_score": expected_score,
                "standard_error": standard_error,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.new_move import NewMove

        d = dict(src_dict)
        move = NewMove.from_dict(d.pop("move"))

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

        expected_score = d.pop("expected_score")

        standard_error = d.pop("standard_error")

        move_option = cls(
            move=move,
            card=card,
            expected_score=expected_score,
            standard_error=standard_error,
        )

        move_option.additional_properties = d
        return move_option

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
