from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.user import User


T = TypeVar("T", bound="Seat")


@_attrs_define
class Seat:
    """A taken seat, as everyone sees it.

    Attributes:
        seat (int): Numbered clockwise from 0.
        user (None | User):
        bot (None | str): Null for a person. Known values: `easy`, `normal`, `expert`.
        entropy (None | str): This seat's contribution to the shuffle.
        left (bool): Whether the person has left, so that the server plays for them.
        forfeited (bool): Whether they left a tournament's game, or finished it having timed out and never moved. They
            then
            earn no points, cannot be among its `winners`, and are rated as last.
        cards (int): How many cards it holds.
        passes (int): How often it has passed this round.
        passes_left (int | None): How many more times it may pass and stay in this round. Null where there is no limit.
        place (int | None): Its place, once it is out of this round.
        busted (bool): Whether it is out of this round for passing too often.
        score (int): Its total over the ended rounds, in points.
        chips (int): The same total, in chips.
        timeouts (int): How many of its turns in this game have timed out.
        rating_before (int | None): Its user's rating just before the game finished. Null unless it is rated and
            finished, and for
            a game that was finished by version 0.1.0.
        rating_after (int | None): Their rating just after.
    """

    seat: int
    user: User | None
    bot: str | None
    entropy: str | None
    left: bool
    forfeited: bool
    cards: int
    passes: int
    passes_left: int | None
    place: int | None
    busted: bool
    score: int
    chips: int
    timeouts: int
    rating_before: int | None
    rating_after: int | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.user import User

        seat = self.seat

        user: dict[str, Any] | None
        if isinstance(self.user, User):
            user = self.user.to_dict()
        else:
            user = self.user

        bot: str | None
        bot = self.bot

        entropy: str | None
        entropy = self.entropy

        left = self.left

        forfeited = self.forfeited

        cards = self.cards

        passes = self.passes

        passes_left: int | None
        passes_left = self.passes_left

        place: int | None
        place = self.place

        busted = self.busted

        score = self.score

        chips = self.chips

        timeouts = self.timeouts

        rating_before: int | None
        rating_before = self.rating_before

        rating_after: int | None
        rating_after = self.rating_after

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "seat": seat,
                "user": user,
                "bot": bot,
                "entropy": entropy,
                "left": left,
                "forfeited": forfeited,
                "cards": cards,
                "passes": passes,
                "passes_left": passes_left,
                "place": place,
                "busted": busted,
                "score": score,
                "chips": chips,
                "timeouts": timeouts,
                "rating_before": rating_before,
                "rating_after": rating_after,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.user import User

        d = dict(src_dict)
        seat = d.pop("seat")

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

        def _parse_entropy(data: object) -> str | None:
            if data is None:
                return data
            return cast(None | str, data)

        entropy = _parse_entropy(d.pop("entropy"))

        left = d.pop("left")

        forfeited = d.pop("forfeited")

        cards = d.pop("cards")

        passes = d.pop("passes")

        def _parse_passes_left(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        passes_left = _parse_passes_left(d.pop("passes_left"))

        def _parse_place(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        place = _parse_place(d.pop("place"))

        busted = d.pop("busted")

        score = d.pop("score")

        chips = d.pop("chips")

        timeouts = d.pop("timeouts")

        def _parse_rating_before(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        rating_before = _parse_rating_before(d.pop("rating_before"))

        def _parse_rating_after(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        rating_after = _parse_rating_after(d.pop("rating_after"))

        seat = cls(
            seat=seat,
            user=user,
            bot=bot,
            entropy=entropy,
            left=left,
            forfeited=forfeited,
            cards=cards,
            passes=passes,
            passes_left=passes_left,
            place=place,
            busted=busted,
            score=score,
            chips=chips,
            timeouts=timeouts,
            rating_before=rating_before,
            rating_after=rating_after,
        )

        seat.additional_properties = d
        return seat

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
