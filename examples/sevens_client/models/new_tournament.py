from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.advance import Advance
from ..models.pairing import Pairing
from ..models.pool import Pool
from ..models.visibility import Visibility
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.rules_choice import RulesChoice


T = TypeVar("T", bound="NewTournament")


@_attrs_define
class NewTournament:
    """A tournament to open. Only `name` is needed.

    Attributes:
        name (str): What to call it, in any script.
        visibility (None | Unset | Visibility):  Default: Visibility.PUBLIC.
        table_size (int | None | Unset): How many seats each table has. Bots take those that are left over. Default: 4.
        stages (int | None | Unset): How many games each entrant plays. Default: 3.
        rounds (int | None | Unset): How many rounds each game has. By default `table_size`, so that everyone deals
            once.
        rules (None | RulesChoice | Unset):
        turn_seconds (int | None | Unset): How long a turn may take. Default: 259200.
        pairing (None | Pairing | Unset):  Default: Pairing.SWISS.
        advance (Advance | None | Unset):  Default: Advance.AUTO.
        pool (None | Pool | Unset):  Default: Pool.PEOPLE.
        max_players (int | None | Unset): How many may be in it at once. Default: 1000.
        starts_at (datetime.datetime | None | Unset): When the first stage begins, within 365 days. With under two
            entrants then, it is cancelled.
    """

    name: str
    visibility: Unset | Visibility | None = Visibility.PUBLIC
    table_size: int | Unset | None = 4
    stages: int | Unset | None = 3
    rounds: int | Unset | None = UNSET
    rules: RulesChoice | Unset | None = UNSET
    turn_seconds: int | Unset | None = 259200
    pairing: Pairing | Unset | None = Pairing.SWISS
    advance: Advance | Unset | None = Advance.AUTO
    pool: Pool | Unset | None = Pool.PEOPLE
    max_players: int | Unset | None = 1000
    starts_at: datetime.datetime | Unset | None = UNSET

    def to_dict(self) -> dict[str, Any]:
        from ..models.rules_choice import RulesChoice

        name = self.name

        visibility: str | Unset | None
        if isinstance(self.visibility, Unset):
            visibility = UNSET
        elif isinstance(self.visibility, Visibility):
            visibility = self.visibility.value
        else:
            visibility = self.visibility

        table_size: int | Unset | None
        if isinstance(self.table_size, Unset):
            table_size = UNSET
        else:
            table_size = self.table_size

        stages: int | Unset | None
        if isinstance(self.stages, Unset):
            stages = UNSET
        else:
            stages = self.stages

        rounds: int | Unset | None
        if isinstance(self.rounds, Unset):
            rounds = UNSET
        else:
            rounds = self.rounds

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

        pairing: str | Unset | None
        if isinstance(self.pairing, Unset):
            pairing = UNSET
        elif isinstance(self.pairing, Pairing):
            pairing = self.pairing.value
        else:
            pairing = self.pairing

        advance: str | Unset | None
        if isinstance(self.advance, Unset):
            advance = UNSET
        elif isinstance(self.advance, Advance):
            advance = self.advance.value
        else:
            advance = self.advance

        pool: str | Unset | None
        if isinstance(self.pool, Unset):
            pool = UNSET
        elif isinstance(self.pool, Pool):
            pool = self.pool.value
        else:
            pool = self.pool

        max_players: int | Unset | None
        if isinstance(self.max_players, Unset):
            max_players = UNSET
        else:
            max_players = self.max_players

        starts_at: str | Unset | None
        if isinstance(self.starts_at, Unset):
            starts_at = UNSET
        elif isinstance(self.starts_at, datetime.datetime):
            starts_at = self.starts_at.isoformat()
        else:
            starts_at = self.starts_at

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "name": name,
            }
        )
        if visibility is not UNSET:
            field_dict["visibility"] = visibility
        if table_size is not UNSET:
            field_dict["table_size"] = table_size
        if stages is not UNSET:
            field_dict["stages"] = stages
        if rounds is not UNSET:
            field_dict["rounds"] = rounds
        if rules is not UNSET:
            field_dict["rules"] = rules
        if turn_seconds is not UNSET:
            field_dict["turn_seconds"] = turn_seconds
        if pairing is not UNSET:
            field_dict["pairing"] = pairing
        if advance is not UNSET:
            field_dict["advance"] = advance
        if pool is not UNSET:
            field_dict["pool"] = pool
        if max_players is not UNSET:
            field_dict["max_players"] = max_players
        if starts_at is not UNSET:
            field_dict["starts_at"] = starts_at

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.rules_choice import RulesChoice

        d = dict(src_dict)
        name = d.pop("name")

        def _parse_visibility(data: object) -> Unset | Visibility | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                visibility_type_0 = Visibility(data)

                return visibility_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | Unset | Visibility, data)

        visibility = _parse_visibility(d.pop("visibility", UNSET))

        def _parse_table_size(data: object) -> int | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        table_size = _parse_table_size(d.pop("table_size", UNSET))

        def _parse_stages(data: object) -> int | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        stages = _parse_stages(d.pop("stages", UNSET))

        def _parse_rounds(data: object) -> int | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        rounds = _parse_rounds(d.pop("rounds", UNSET))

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

        def _parse_pairing(data: object) -> Pairing | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                pairing_type_0 = Pairing(data)

                return pairing_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | Pairing | Unset, data)

        pairing = _parse_pairing(d.pop("pairing", UNSET))

        def _parse_advance(data: object) -> Advance | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                advance_type_0 = Advance(data)

                return advance_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(Advance | None | Unset, data)

        advance = _parse_advance(d.pop("advance", UNSET))

        def _parse_pool(data: object) -> Pool | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                pool_type_0 = Pool(data)

                return pool_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | Pool | Unset, data)

        pool = _parse_pool(d.pop("pool", UNSET))

        def _parse_max_players(data: object) -> int | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        max_players = _parse_max_players(d.pop("max_players", UNSET))

        def _parse_starts_at(data: object) -> datetime.datetime | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                starts_at_type_0 = datetime.datetime.fromisoformat(data)

                return starts_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None | Unset, data)

        starts_at = _parse_starts_at(d.pop("starts_at", UNSET))

        new_tournament = cls(
            name=name,
            visibility=visibility,
            table_size=table_size,
            stages=stages,
            rounds=rounds,
            rules=rules,
            turn_seconds=turn_seconds,
            pairing=pairing,
            advance=advance,
            pool=pool,
            max_players=max_players,
            starts_at=starts_at,
        )

        return new_tournament
