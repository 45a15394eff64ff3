from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.game_status import GameStatus

if TYPE_CHECKING:
    from ..models.entry import Entry
    from ..models.rules import Rules
    from ..models.stage_seed import StageSeed
    from ..models.user import User


T = TypeVar("T", bound="Tournament")


@_attrs_define
class Tournament:
    """A tournament as the caller sees it.

    Attributes:
        id (str):
        name (str): It can be any text.
        status (GameStatus): A game waits, then is either cancelled or played and finished.
        visibility (str): Known values: `public`, `private`.
        organiser (User): A person or a bot account, as anyone sees them.
        invite_code (None | str): Lets anyone enter. Shown only to the organiser and the entrants, until the last stage
            begins.
        table_size (int): How many seats each table has.
        stages (int): How many stages it has. Ending it early lowers this.
        rounds (int): How many rounds each game has.
        rules (Rules): The house rules.
        turn_seconds (int): How long a turn may take.
        pairing (str): Known values: `swiss`, `mix`.
        advance (str): Known values: `auto`, `manual`.
        pool (str): Known values: `people`, `bots`.
        max_players (int): How many may be in it at once.
        stage (int): The last stage that has begun, or 0.
        players (int): How many have entered, and have not withdrawn.
        games_in_play (int): How many of this stage's games have yet to finish.
        you (Entry | None):
        winners (list[User]): Those at the top of the standings once it is finished, apart from any who were removed or
            have
            no points.
        commitment (None | str): Binds the seeds of all its games from before anyone could give entropy: the SHA-256 of
            the first
            stage's seed. Null if version 0.2.0 opened it.
        revealed (None | StageSeed):
        starts_at (datetime.datetime | None): When the first stage begins, unless the organiser begins it sooner.
        created_at (datetime.datetime):
        started_at (datetime.datetime | None):
        finished_at (datetime.datetime | None): When it finished or was cancelled.
        end_reason (None | str): Why it ended before its last stage: `ended_by_organiser`, `organiser_left`,
            `too_few_entrants`, or
            `expired` after 60 days of waiting for its organiser. More may be added. Otherwise null, as it
            is if version 0.2.0 ended it.
    """

    id: str
    name: str
    status: GameStatus
    visibility: str
    organiser: User
    invite_code: str | None
    table_size: int
    stages: int
    rounds: int
    rules: Rules
    turn_seconds: int
    pairing: str
    advance: str
    pool: str
    max_players: int
    stage: int
    players: int
    games_in_play: int
    you: Entry | None
    winners: list[User]
    commitment: str | None
    revealed: StageSeed | None
    starts_at: datetime.datetime | None
    created_at: datetime.datetime
    started_at: datetime.datetime | None
    finished_at: datetime.datetime | None
    end_reason: str | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.entry import Entry
        from ..models.stage_seed import StageSeed

        id = self.id

        name = self.name

        status = self.status.value

        visibility = self.visibility

        organiser = self.organiser.to_dict()

        invite_code: str | None
        invite_code = self.invite_code

        table_size = self.table_size

        stages = self.stages

        rounds = self.rounds

        rules = self.rules.to_dict()

        turn_seconds = self.turn_seconds

        pairing = self.pairing

        advance = self.advance

        pool = self.pool

        max_players = self.max_players

        stage = self.stage

        players = self.players

        games_in_play = self.games_in_play

        you: dict[str, Any] | None
        if isinstance(self.you, Entry):
            you = self.you.to_dict()
        else:
            you = self.you

        winners = []
        for winners_item_data in self.winners:
            winners_item = winners_item_data.to_dict()
            winners.append(winners_item)

        commitment: str | None
        commitment = self.commitment

        revealed: dict[str, Any] | None
        if isinstance(self.revealed, StageSeed):
            revealed = self.revealed.to_dict()
        else:
            revealed = self.revealed

        starts_at: str | None
        if isinstance(self.starts_at, datetime.datetime):
            starts_at = self.starts_at.isoformat()
        else:
            starts_at = self.starts_at

        created_at = self.created_at.isoformat()

        started_at: str | None
        if isinstance(self.started_at, datetime.datetime):
            started_at = self.started_at.isoformat()
        else:
            started_at = self.started_at

        finished_at: str | None
        if isinstance(self.finished_at, datetime.datetime):
            finished_at = self.finished_at.isoformat()
        else:
            finished_at = self.finished_at

        end_reason: str | None
        end_reason = self.end_reason

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "name": name,
                "status": status,
                "visibility": visibility,
                "organiser": organiser,
                "invite_code": invite_code,
                "table_size": table_size,
                "stages": stages,
                "rounds": rounds,
                "rules": rules,
                "turn_seconds": turn_seconds,
                "pairing": pairing,
                "advance": advance,
                "pool": pool,
                "max_players": max_players,
                "stage": stage,
                "players": players,
                "games_in_play": games_in_play,
                "you": you,
                "winners": winners,
                "commitment": commitment,
                "revealed": revealed,
                "starts_at": starts_at,
                "created_at": created_at,
                "started_at": started_at,
                "finished_at": finished_at,
                "end_reason": end_reason,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.entry import Entry
        from ..models.rules import Rules
        from ..models.stage_seed import StageSeed
        from ..models.user import User

        d = dict(src_dict)
        id = d.pop("id")

        name = d.pop("name")

        status = GameStatus(d.pop("status"))

        visibility = d.pop("visibility")

        organiser = User.from_dict(d.pop("organiser"))

        def _parse_invite_code(data: object) -> str | None:
            if data is None:
                return data
            return cast(None | str, data)

        invite_code = _parse_invite_code(d.pop("invite_code"))

        table_size = d.pop("table_size")

        stages = d.pop("stages")

        rounds = d.pop("rounds")

        rules = Rules.from_dict(d.pop("rules"))

        turn_seconds = d.pop("turn_seconds")

        pairing = d.pop("pairing")

        advance = d.pop("advance")

        pool = d.pop("pool")

        max_players = d.pop("max_players")

        stage = d.pop("stage")

        players = d.pop("players")

        games_in_play = d.pop("games_in_play")

        def _parse_you(data: object) -> Entry | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                you_type_0 = Entry.from_dict(data)

                return you_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(Entry | None, data)

        you = _parse_you(d.pop("you"))

        winners = []
        _winners = d.pop("winners")
        for winners_item_data in _winners:
            winners_item = User.from_dict(winners_item_data)

            winners.append(winners_item)

        def _parse_commitment(data: object) -> str | None:
            if data is None:
                return data
            return cast(None | str, data)

        commitment = _parse_commitment(d.pop("commitment"))

        def _parse_revealed(data: object) -> StageSeed | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                revealed_type_0 = StageSeed.from_dict(data)

                return revealed_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | StageSeed, data)

        revealed = _parse_revealed(d.pop("revealed"))

        def _parse_starts_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                starts_at_type_0 = datetime.datetime.fromisoformat(data)

                return starts_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        starts_at = _parse_starts_at(d.pop("starts_at"))

        created_at = datetime.datetime.fromisoformat(d.pop("created_at"))

        def _parse_started_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                started_at_type_0 = datetime.datetime.fromisoformat(data)

                return started_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        started_at = _parse_started_at(d.pop("started_at"))

        def _parse_finished_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                finished_at_type_0 = datetime.datetime.fromisoformat(data)

                return finished_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        finished_at = _parse_finished_at(d.pop("finished_at"))

        def _parse_end_reason(data: object) -> str | None:
            if data is None:
                return data
            return cast(None | str, data)

        end_reason = _parse_end_reason(d.pop("end_reason"))

        tournament = cls(
            id=id,
            name=name,
            status=status,
            visibility=visibility,
            organiser=organiser,
            invite_code=invite_code,
            table_size=table_size,
            stages=stages,
            rounds=rounds,
            rules=rules,
            turn_seconds=turn_seconds,
            pairing=pairing,
            advance=advance,
            pool=pool,
            max_players=max_players,
            stage=stage,
            players=players,
            games_in_play=games_in_play,
            you=you,
            winners=winners,
            commitment=commitment,
            revealed=revealed,
            starts_at=starts_at,
            created_at=created_at,
            started_at=started_at,
            finished_at=finished_at,
            end_reason=end_reason,
        )

        tournament.additional_properties = d
        return tournament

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
