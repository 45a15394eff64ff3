from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.card import Card

if TYPE_CHECKING:
    from ..models.move import Move
    from ..models.round_result import RoundResult
    from ..models.user import User


T = TypeVar("T", bound="Event")


@_attrs_define
class Event:
    """Something that happened at a table. Everyone who can see the game sees the same events.

    Attributes:
        game_id (str):
        seq (int): 1, 2, 3… with no gaps.
        at (datetime.datetime):
        type_ (str): Known values: `game_created`, `player_joined`, `player_left`, `entropy_set`, `game_started`,
            `round_started`, `move`, `cards_laid`, `round_ended`, `game_finished`, `game_cancelled`.
        round_ (int | None): The round that it belongs to.
        seat (int | None): The seat that joined, left, set its entropy, dealt, moved, laid cards or won.
        user (None | User):
        bot (None | str): The level of a bot that joined.
        move (Move | None):
        cards (list[Card] | None): Set for a `cards_laid`: a seat's sevens after the deal, or its hand after the pass
            that busts it.
        result (None | RoundResult):
    """

    game_id: str
    seq: int
    at: datetime.datetime
    type_: str
    round_: int | None
    seat: int | None
    user: User | None
    bot: str | None
    move: Move | None
    cards: list[Card] | None
    result: RoundResult | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.move import Move
        from ..models.round_result import RoundResult
        from ..models.user import User

        game_id = self.game_id

        seq = self.seq

        at = self.at.isoformat()

        type_ = self.type_

        round_: int | None
        round_ = self.round_

        seat: int | None
        seat = self.seat

        user: dict[str, Any] | None
        if isinstance(self.user, User):
            user = self.user.to_dict()
        else:
            user = self.user

        bot: str | None
        bot = self.bot

        move: dict[str, Any] | None
        if isinstance(self.move, Move):
            move = self.move.to_dict()
        else:
            move = self.move

        cards: list[str] | None
        if isinstance(self.cards, list):
            cards = []
            for cards_type_0_item_data in self.cards:
                cards_type_0_item = cards_type_0_item_data.value
                cards.append(cards_type_0_item)

        else:
            cards = self.cards

        result: dict[str, Any] | None
        if isinstance(self.result, RoundResult):
            result = self.result.to_dict()
        else:
            result = self.result

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "game_id": game_id,
                "seq": seq,
                "at": at,
                "type": type_,
                "round": round_,
                "seat": seat,
                "user": user,
                "bot": bot,
                "move": move,
                "cards": cards,
                "result": result,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.move import Move
        from ..models.round_result import RoundResult
        from ..models.user import User

        d = dict(src_dict)
        game_id = d.pop("game_id")

        seq = d.pop("seq")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        type_ = d.pop("type")

        def _parse_round_(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        round_ = _parse_round_(d.pop("round"))

        def _parse_seat(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        seat = _parse_seat(d.pop("seat"))

        def _parse_user(data: object) -> User | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                user_type_0 = User.from_dict(data)

                return user_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | User, data)

        user = _parse_user(d.pop("user"))

        def _parse_bot(data: object) -> str | None:
            if data is None:
                return data
            return cast(None | str, data)

        bot = _parse_bot(d.pop("bot"))

        def _parse_move(data: object) -> Move | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                move_type_0 = Move.from_dict(data)

                return move_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(Move | None, data)

        move = _parse_move(d.pop("move"))

        def _parse_cards(data: object) -> list[Card] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                cards_type_0 = []
                _cards_type_0 = data
                for cards_type_0_item_data in _cards_type_0:
                    cards_type_0_item = Card(cards_type_0_item_data)

                    cards_type_0.append(cards_type_0_item)

                return cards_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[Card] | None, data)

        cards = _parse_cards(d.pop("cards"))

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

        event = cls(
            game_id=game_id,
            seq=seq,
            at=at,
            type_=type_,
            round_=round_,
            seat=seat,
            user=user,
            bot=bot,
            move=move,
            cards=cards,
            result=result,
        )

        event.additional_properties = d
        return event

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
