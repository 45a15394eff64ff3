from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.autoplay import Autoplay
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.rules_choice import RulesChoice


T = TypeVar("T", bound="QuickMatch")


@_attrs_define
class QuickMatch:
    """The kind of table wanted. A setting that is left out means its default, not "any".

    Attributes:
        players (int | None | Unset): How many seats the table has. Default: 4.
        rounds (int | None | Unset): How many rounds to play. A multiple of `players` is fairest. It defaults to 1. With
            a
            `target` it is the most to play, and defaults to 24.
        target (int | None | Unset): End the game after the round in which a total reaches this, or under `cards` and
            `pips`
            falls to minus this.
        stake (int | None | Unset): How many chips a point is worth. Sitting down holds `52 × stake × rounds`. It
            defaults to 1,
            but defaults to 0 and must be 0 with a `deal` or with a scoring other than `pot`, and defaults
            to 0 for a token without the `stake` scope.
        rules (None | RulesChoice | Unset):
        turn_seconds (int | None | Unset): How long a turn may take. Default: 259200.
        fill_after_seconds (int | None | Unset): Once the table has been open this long, bots take its empty seats and
            it starts. Seats that
            are kept for invited players count as empty.
        reuse_seat (bool | None | Unset): If you are already waiting at such a table, answer with that one and take no
            other seat. Default: False.
        autoplay (Autoplay | None | Unset):  Default: Autoplay.OFF.
        entropy (None | str | Unset): Your contribution to the shuffle.
    """

    players: int | Unset | None = 4
    rounds: int | Unset | None = UNSET
    target: int | Unset | None = UNSET
    stake: int | Unset | None = UNSET
    rules: RulesChoice | Unset | None = UNSET
    turn_seconds: int | Unset | None = 259200
    fill_after_seconds: int | Unset | None = UNSET
    reuse_seat: bool | Unset | None = False
    autoplay: Autoplay | Unset | None = Autoplay.OFF
    entropy: str | Unset | None = UNSET

    def to_dict(self) -> dict[str, Any]:
        from ..models.rules_choice import RulesChoice

        players: int | Unset | None
        if isinstance(self.players, Unset):
            players = UNSET
        else:
            players = self.players

        rounds: int | Unset | None
        if isinstance(self.rounds, Unset):
            rounds = UNSET
        else:
            rounds = self.rounds

        target: int | Unset | None
        if isinstance(self.target, Unset):
            target = UNSET
        else:
            target = self.target

        stake: int | Unset | None
        if isinstance(self.stake, Unset):
            stake = UNSET
        else:
            stake = self.stake

        rules: dict[str, Any] | Unset | None
        if isinstance(self.rules, Unset):
            rules = UNSET
        elif isinstance(self.rules, RulesChoice):
            rules = self.rules.to_dict()
        else:
            rules = self.rules

        turn_seconds: int | Unset | None
        if isinstance(self.turn_seconds, Unset):
            turn_seconds = UNSET
        else:
            turn_seconds = self.turn_seconds

        fill_after_seconds: int | Unset | None
        if isinstance(self.fill_after_seconds, Unset):
            fill_after_seconds = UNSET
        else:
            fill_after_seconds = self.fill_after_seconds

        reuse_seat: bool | Unset | None
        if isinstance(self.reuse_seat, Unset):
            reuse_seat = UNSET
        else:
            reuse_seat = self.reuse_seat

        autoplay: str | Unset | None
        if isinstance(self.autoplay, Unset):
            autoplay = UNSET
        elif isinstance(self.autoplay, Autoplay):
            autoplay = self.autoplay.value
        else:
            autoplay = self.autoplay

        entropy: str | Unset | None
        if isinstance(self.entropy, Unset):
            entropy = UNSET
        else:
            entropy = self.entropy

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if players is not UNSET:
            field_dict["players"] = players
        if rounds is not UNSET:
            field_dict["rounds"] = rounds
        if target is not UNSET:
            field_dict["target"] = target
        if stake is not UNSET:
            field_dict["stake"] = stake
        if rules is not UNSET:
            field_dict["rules"] = rules
        if turn_seconds is not UNSET:
            field_dict["turn_seconds"] = turn_seconds
        if fill_after_seconds is not UNSET:
            field_dict["fill_after_seconds"] = fill_after_seconds
        if reuse_seat is not UNSET:
            field_dict["reuse_seat"] = reuse_seat
        if autoplay is not UNSET:
            field_dict["autoplay"] = autoplay
        if entropy is not UNSET:
            field_dict["entropy"] = entropy

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.rules_choice import RulesChoice

        d = dict(src_dict)

        def _parse_players(data: object) -> int | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        players = _parse_players(d.pop("players", UNSET))

        def _parse_rounds(data: object) -> int | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        rounds = _parse_rounds(d.pop("rounds", UNSET))

        def _parse_target(data: object) -> int | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        target = _parse_target(d.pop("target", UNSET))

        def _parse_stake(data: object) -> int | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        stake = _parse_stake(d.pop("stake", UNSET))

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

        def _parse_turn_seconds(data: object) -> int | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        turn_seconds = _parse_turn_seconds(d.pop("turn_seconds", UNSET))

        def _parse_fill_after_seconds(data: object) -> int | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        fill_after_seconds = _parse_fill_after_seconds(d.pop("fill_after_seconds", UNSET))

        def _parse_reuse_seat(data: object) -> bool | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | None | Unset, data)

        reuse_seat = _parse_reuse_seat(d.pop("reuse_seat", UNSET))

        def _parse_autoplay(data: object) -> Autoplay | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                autoplay_type_0 = Autoplay(data)

                return autoplay_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(Autoplay | None | Unset, data)

        autoplay = _parse_autoplay(d.pop("autoplay", UNSET))

        def _parse_entropy(data: object) -> str | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        entropy = _parse_entropy(d.pop("entropy", UNSET))

        quick_match = cls(
            players=players,
            rounds=rounds,
            target=target,
            stake=stake,
            rules=rules,
            turn_seconds=turn_seconds,
            fill_after_seconds=fill_after_seconds,
            reuse_seat=reuse_seat,
            autoplay=autoplay,
            entropy=entropy,
        )

        return quick_match
