from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.user import User


T = TypeVar("T", bound="RankedStats")


@_attrs_define
class RankedStats:
    """A user's Stats, with their place on the leaderboard.

    Attributes:
        rank (int): From 1. Equal ratings share a rank.
        user (User): A person or a bot account, as anyone sees them.
        rating (int): Starts near 1,500.
        provisional (bool): True until they have had 10 rated games, and 10 different opponents in those.
        rated_games (int): Finished games that were `rated`.
        games (int): Finished public games.
        wins (int): Of those, the ones won, alone or not.
        rounds (int): The rounds of those games.
        score (int): The total over those rounds, in points.
    """

    rank: int
    user: User
    rating: int
    provisional: bool
    rated_games: int
    games: int
    wins: int
    rounds: int
    score: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        rank = self.rank

        user = self.user.to_dict()

        rating = self.rating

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
                "rank": rank,
                "user": user,
                "rating": rating,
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
        rank = d.pop("rank")

        user = User.from_dict(d.pop("user"))

        rating = d.pop("rating")

        provisional = d.pop("provisional")

        rated_games = d.pop("rated_games")

        games = d.pop("games")

        wins = d.pop("wins")

        rounds = d.pop("rounds")

        score = d.pop("score")

        ranked_stats = cls(
            rank=rank,
            user=user,
            rating=rating,
            provisional=provisional,
            rated_games=rated_games,
            games=games,
            wins=wins,
            rounds=rounds,
            score=score,
        )

        ranked_stats.additional_properties = d
        return ranked_stats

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
