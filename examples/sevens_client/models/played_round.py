from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.rules_choice import RulesChoice


T = TypeVar("T", bound="PlayedRound")


@_attrs_define
class PlayedRound:
    """A whole round that was played anywhere.

    Attributes:
        dealer (int): The seat that dealt. The first `52 mod players` seats from its left had one card more.
        hands (list[list[str]]): Each seat's cards as they were dealt: all 52, once each.
        moves (list[None | str]): Every turn in order: a card, or null for a pass.
        rules (None | RulesChoice | Unset):
    """

    dealer: int
    hands: list[list[str]]
    moves: list[str | None]
    rules: RulesChoice | Unset | None = UNSET

    def to_dict(self) -> dict[str, Any]:
        from ..models.rules_choice import RulesChoice

        dealer = self.dealer

        hands = []
        for hands_item_data in self.hands:
            hands_item = hands_item_data

            hands.append(hands_item)

        moves = []
        for moves_item_data in self.moves:
            moves_item: str | None
            moves_item = moves_item_data
            moves.append(moves_item)

        rules: dict[str, Any] | Unset | None
        if isinstance(self.rules, Unset):
            rules = UNSET
        elif isinstance(self.rules, RulesChoice):
            rules = self.rules.to_dict()
        else:
            rules = self.rules

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "dealer": dealer,
                "hands": hands,
                "moves": moves,
            }
        )
        if rules is not UNSET:
            field_dict["rules"] = rules

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.rules_choice import RulesChoice

        d = dict(src_dict)
        dealer = d.pop("dealer")

        hands = []
        _hands = d.pop("hands")
        for hands_item_data in _hands:
            hands_item = cast(list[str], hands_item_data)

            hands.append(hands_item)

        moves = []
        _moves = d.pop("moves")
        for moves_item_data in _moves:

            def _parse_moves_item(data: object) -> str | None:
                if data is None:
                    return data
                return cast(None | str, data)

            moves_item = _parse_moves_item(moves_item_data)

            moves.append(moves_item)

        def _parse_rules(data: object) -> RulesChoice | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                rules_type_0 = RulesChoice.from_dict(data)

                return rules_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | RulesChoice | Unset, data)

        rules = _parse_rules(d.pop("rules", UNSET))

        played_round = cls(
            dealer=dealer,
            hands=hands,
            moves=moves,
            rules=rules,
        )

        return played_round
