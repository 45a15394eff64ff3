from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.card import Card

if TYPE_CHECKING:
    from ..models.move_option import MoveOption
    from ..models.new_move import NewMove


T = TypeVar("T", bound="Choice")


@_attrs_define
class Choice:
    """One choice, judged by what its seat knew at the time.

    Attributes:
        seq (int): Its move's `seq`.
        seat (int):
        move (NewMove): A move: exactly one of `card` and `pass: true`.
        card (Card | None):
        options (list[MoveOption]): Every move that was legal, best first.
        points_lost (float): How far the move falls short of the best, or 0 if the search cannot tell them apart.
    """

    seq: int
    seat: int
    move: NewMove
    card: Card | None
    options: list[MoveOption]
    points_lost: float
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        seq = self.seq

        seat = self.seat

        move = self.move.to_dict()

        card: str | None
        if isinstance(self.card, Card):
            card = self.card.value
        else:
            card = self.card

        options = []
        for options_item_data in self.options:
            options_item = options_item_data.to_dict()
            options.append(options_item)

        points_lost = self.points_lost

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "seq": seq,
                "seat": seat,
                "move": move,
                "card": card,
                "options": options,
                "points_lost": points_lost,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.move_option import MoveOption
        from ..models.new_move import NewMove

        d = dict(src_dict)
        seq = d.pop("seq")

        seat = d.pop("seat")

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

        options = []
        _options = d.pop("options")
        for options_item_data in _options:
            options_item = MoveOption.from_dict(options_item_data)

            options.append(options_item)

        points_lost = d.pop("points_lost")

        choice = cls(
            seq=seq,
            seat=seat,
            move=move,
            card=card,
            options=options,
            points_lost=points_lost,
        )

        choice.additional_properties = d
        return choice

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
