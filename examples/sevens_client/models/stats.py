from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.user import User


T = TypeVar("T", bound="Stats")


@_attrs_define
class Stats:
    """How a user has done over their finished games.

    Attributes:
        user (User): A person or a bot account, as anyone sees them.
        rating (int | None): Starts near 1,500. Null before their first rated game.
        rank (int | None): Their place on the leaderboard. Null unless they are among its first 10,000.
        provisional (bool): True until they have had 10 rated games, and 10 different opponents in those.
        rated_games (int): Finished games that were `rated`.
        games (int): Finished public games. In your own stats, private ones too.
        wins (int): Of those, the ones won, alone or not.
        rounds (int): The rounds of those games.
        score (int): The total over those rounds, in points.
    """

    user: User
    rating: int | None
    rank: int | None
    provisional: bool
    rated_games: int
    games: int
    wins: int
    rounds: int
    score: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        user = self.user.to_dict()

        rating: int | None
        rating = self.rating

        rank: int | None
        rank = self.rank

        provisional = self.provisional

        rated_games = self.rated_games

        games = self.games

        wins = self.wins

        rounds = self.rounds

        score = self.score

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "user": user,
                "rating": rating,
                "rank": rank,
                "provisional": provisional,
                "rated_games": rated_games,
                "games": games,
                "wins": wins,
                "rounds": rounds,
                "score": score,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.user import User

        d = dict(src_dict)
        user = User.from_dict(d.pop("user"))

        def _parse_rating(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        rating = _parse_rating(d.pop("rating"))

        def _parse_rank(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        rank = _parse_rank(d.pop("rank"))

        provisional = d.pop("provisional")

        rated_games = d.pop("rated_games")

        games = d.pop("games")

        wins = d.pop("wins")

        rounds = d.pop("rounds")

        score = d.pop("score")

        stats = cls(
            user=user,
            rating=rating,
            rank=rank,
            provisional=provisional,
            rated_games=rated_games,
            games=games,
            wins=wins,
            rounds=rounds,
            score=score,
        )

        stats.additional_properties = d
        return stats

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
