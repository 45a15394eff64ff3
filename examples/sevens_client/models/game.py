from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.card import Card
from ..models.game_status import GameStatus

if TYPE_CHECKING:
    from ..models.layout import Layout
    from ..models.round_result import RoundResult
    from ..models.rules import Rules
    from ..models.seat import Seat
    from ..models.turn import Turn
    from ..models.user import User
    from ..models.you import You


T = TypeVar("T", bound="Game")


@_attrs_define
class Game:
    """A game as the caller sees it. Lists of cards are sorted by suit, then from low to high.

    Attributes:
        id (str):
        name (None | str): What the host called the table. It can be any text.
        status (GameStatus): A game waits, then is either cancelled or played and finished.
        cancel_reason (None | str): Null unless it was cancelled. Known values: `host_left`, `expired`.
        version (int): The `seq` of the game's last event.
        visibility (str): Known values: `public`, `private`.
        invite_code (None | str): Lets anyone join. Shown only to the host and the seated, while the game waits.
        host (User): A person or a bot account, as anyone sees them.
        host_plays (bool): Whether the host has a seat, which is then seat 0.
        tournament_id (None | str): The tournament that it is part of.
        stage (int | None): Which of that tournament's stages, from 1.
        invited (list[User]): Those who have a seat kept for them and have yet to answer.
        declined (list[User]): Those who turned an invitation down, and have not joined since.
        players (int): How many seats the table has.
        open_seats (int): How many seats anyone may take.
        rounds (int): How many rounds the game has, or with a `target` the most that it may have.
        target (int | None): If set, the game ends as soon as a total reaches it, or under `cards` and `pips` falls to
            minus it.
        stake (int): How many chips a point is worth.
        turn_seconds (int): How long a turn may take.
        time_off (bool): Whether someone who has taken time off has their turn's clock stopped until their `away_until`.
        quick_match (bool): Whether a quick match opened it. If its host then leaves, the next person waiting becomes
            host.
        preset (bool): Whether the host chose the cards.
        rated (bool): Whether it counts towards ratings. This is settled at the start, and until then says whether it
            could.
        unrated_reason (None | str): Why not. Known values: `chosen` by the host, `private`, `preset`, `bots`, `guests`,
            `mixed` people
            and bot accounts, bot accounts of the `same_owner`, and `pair_limit`: two of its players have begun 10
            rated games together in the last 24 hours, or 100 if they are bot accounts.
        rules (Rules): The house rules.
        commitments (list[str]): For each round, the SHA-256 of its secret seed's hex. Empty for a preset game.
        seats (list[Seat]): The taken seats, in turn order.
        round_ (int | None): The current round, from 1, or the last one. Null before the deal.
        dealer (int | None): The seat that dealt this round.
        turn (None | Turn):
        layout (Layout): The four rows on the table. In Shichi Narabe a row may have gaps.
        playable (list[Card]): Every card that could be played now, whoever holds it. Empty unless someone has the turn.
        pot (int): This round's antes and passes, in chips.
        pot_points (int): This round's antes and passes, in points.
        hold (int): The chips that a seat here sets aside for the rounds still to be played.
        you (None | You):
        last_result (None | RoundResult):
        winners (list[int]): The seats with the highest total, apart from any that have `forfeited`, once the game is
            finished.
        rematch_id (None | str): The game that follows this one, once someone has asked for a rematch.
        created_at (datetime.datetime):
        updated_at (datetime.datetime): When anything public last changed.
        expires_at (datetime.datetime | None): When the game will be cancelled if it is still waiting.
        starts_at (datetime.datetime | None): When bots will take the empty seats, while a game with
            `fill_after_seconds` waits.
        started_at (datetime.datetime | None):
        finished_at (datetime.datetime | None): When the game finished or was cancelled.
    """

    id: str
    name: str | None
    status: GameStatus
    cancel_reason: str | None
    version: int
    visibility: str
    invite_code: str | None
    host: User
    host_plays: bool
    tournament_id: str | None
    stage: int | None
    invited: list[User]
    declined: list[User]
    players: int
    open_seats: int
    rounds: int
    target: int | None
    stake: int
    turn_seconds: int
    time_off: bool
    quick_match: bool
    preset: bool
    rated: bool
    unrated_reason: str | None
    rules: Rules
    commitments: list[str]
    seats: list[Seat]
    round_: int | None
    dealer: int | None
    turn: Turn | None
    layout: Layout
    playable: list[Card]
    pot: int
    pot_points: int
    hold: int
    you: You | None
    last_result: RoundResult | None
    winners: list[int]
    rematch_id: str | None
    created_at: datetime.datetime
    updated_at: datetime.datetime
    expires_at: datetime.datetime | None
    starts_at: datetime.datetime | None
    started_at: datetime.datetime | None
    finished_at: datetime.datetime | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.round_result import RoundResult
        from ..models.turn import Turn
        from ..models.you import You

        id = self.id

        name: str | None
        name = self.name

        status = self.status.value

        cancel_reason: str | None
        cancel_reason = self.cancel_reason

        version = self.version

        visibility = self.visibility

        invite_code: str | None
        invite_code = self.invite_code

        host = self.host.to_dict()

        host_plays = self.host_plays

        tournament_id: str | None
        tournament_id = self.tournament_id

        stage: int | None
        stage = self.stage

        invited = []
        for invited_item_data in self.invited:
            invited_item = invited_item_data.to_dict()
            invited.append(invited_item)

        declined = []
        for declined_item_data in self.declined:
            declined_item = declined_item_data.to_dict()
            declined.append(declined_item)

        players = self.players

        open_seats = self.open_seats

        rounds = self.rounds

        target: int | None
        target = self.target

        stake = self.stake

        turn_seconds = self.turn_seconds

        time_off = self.time_off

        quick_match = self.quick_match

        preset = self.preset

        rated = self.rated

        unrated_reason: str | None
        unrated_reason = self.unrated_reason

        rules = self.rules.to_dict()

        commitments = self.commitments

        seats = []
        for seats_item_data in self.seats:
            seats_item = seats_item_data.to_dict()
            seats.append(seats_item)

        round_: int | None
        round_ = self.round_

        dealer: int | None
        dealer = self.dealer

        turn: dict[str, Any] | None
        if isinstance(self.turn, Turn):
            turn = self.turn.to_dict()
        else:
            turn = self.turn

        layout = self.layout.to_dict()

        playable = []
        for playable_item_data in self.playable:
            playable_item = playable_item_data.value
            playable.append(playable_item)

        pot = self.pot

        pot_points = self.pot_points

        hold = self.hold

        you: dict[str, Any] | None
        if isinstance(self.you, You):
            you = self.you.to_dict()
        else:
            you = self.you

        last_result: dict[str, Any] | None
        if isinstance(self.last_result, RoundResult):
            last_result = self.last_result.to_dict()
        else:
            last_result = self.last_result

        winners = self.winners

        rematch_id: str | None
        rematch_id = self.rematch_id

        created_at = self.created_at.isoformat()

        updated_at = self.updated_at.isoformat()

        expires_at: str | None
        if isinstance(self.expires_at, datetime.datetime):
            expires_at = self.expires_at.isoformat()
        else:
            expires_at = self.expires_at

        starts_at: str | None
        if isinstance(self.starts_at, datetime.datetime):
            starts_at = self.starts_at.isoformat()
        else:
            starts_at = self.starts_at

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

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "name": name,
                "status": status,
                "cancel_reason": cancel_reason,
                "version": version,
                "visibility": visibility,
                "invite_code": invite_code,
                "host": host,
                "host_plays": host_plays,
                "tournament_id": tournament_id,
                "stage": stage,
                "invited": invited,
                "declined": declined,
                "players": players,
                "open_seats": open_seats,
                "rounds": rounds,
                "target": target,
                "stake": stake,
                "turn_seconds": turn_seconds,
                "time_off": time_off,
                "quick_match": quick_match,
                "preset": preset,
                "rated": rated,
                "unrated_reason": unrated_reason,
                "rules": rules,
                "commitments": commitments,
                "seats": seats,
                "round": round_,
                "dealer": dealer,
                "turn": turn,
                "layout": layout,
                "playable": playable,
                "pot": pot,
                "pot_points": pot_points,
                "hold": hold,
                "you": you,
                "last_result": last_result,
                "winners": winners,
                "rematch_id": rematch_id,
                "created_at": created_at,
                "updated_at": updated_at,
                "expires_at": expires_at,
                "starts_at": starts_at,
                "started_at": started_at,
                "finished_at": finished_at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.layout import Layout
        from ..models.round_result import RoundResult
        from ..models.rules import Rules
        from ..models.seat import Seat
        from ..models.turn import Turn
        from ..models.user import User
        from ..models.you import You

        d = dict(src_dict)
        id = d.pop("id")

        def _parse_name(data: object) -> str | None:
            if data is None:
                return data
            return cast(None | str, data)

        name = _parse_name(d.pop("name"))

        status = GameStatus(d.pop("status"))

        def _parse_cancel_reason(data: object) -> str | None:
            if data is None:
                return data
            return cast(None | str, data)

        cancel_reason = _parse_cancel_reason(d.pop("cancel_reason"))

        version = d.pop("version")

        visibility = d.pop("visibility")

        def _parse_invite_code(data: object) -> str | None:
            if data is None:
                return data
            return cast(None | str, data)

        invite_code = _parse_invite_code(d.pop("invite_code"))

        host = User.from_dict(d.pop("host"))

        host_plays = d.pop("host_plays")

        def _parse_tournament_id(data: object) -> str | None:
            if data is None:
                return data
            return cast(None | str, data)

        tournament_id = _parse_tournament_id(d.pop("tournament_id"))

        def _parse_stage(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        stage = _parse_stage(d.pop("stage"))

        invited = []
        _invited = d.pop("invited")
        for invited_item_data in _invited:
            invited_item = User.from_dict(invited_item_data)

            invited.append(invited_item)

        declined = []
        _declined = d.pop("declined")
        for declined_item_data in _declined:
            declined_item = User.from_dict(declined_item_data)

            declined.append(declined_item)

        players = d.pop("players")

        open_seats = d.pop("open_seats")

        rounds = d.pop("rounds")

        def _parse_target(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        target = _parse_target(d.pop("target"))

        stake = d.pop("stake")

        turn_seconds = d.pop("turn_seconds")

        time_off = d.pop("time_off")

        quick_match = d.pop("quick_match")

        preset = d.pop("preset")

        rated = d.pop("rated")

        def _parse_unrated_reason(data: object) -> str | None:
            if data is None:
                return data
            return cast(None | str, data)

        unrated_reason = _parse_unrated_reason(d.pop("unrated_reason"))

        rules = Rules.from_dict(d.pop("rules"))

        commitments = cast(list[str], d.pop("commitments"))

        seats = []
        _seats = d.pop("seats")
        for seats_item_data in _seats:
            seats_item = Seat.from_dict(seats_item_data)

            seats.append(seats_item)

        def _parse_round_(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        round_ = _parse_round_(d.pop("round"))

        def _parse_dealer(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        dealer = _parse_dealer(d.pop("dealer"))

        def _parse_turn(data: object) -> Turn | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                turn_type_0 = Turn.from_dict(data)

                return turn_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | Turn, data)

        turn = _parse_turn(d.pop("turn"))

        layout = Layout.from_dict(d.pop("layout"))

        playable = []
        _playable = d.pop("playable")
        for playable_item_data in _playable:
            playable_item = Card(playable_item_data)

            playable.append(playable_item)

        pot = d.pop("pot")

        pot_points = d.pop("pot_points")

        hold = d.pop("hold")

        def _parse_you(data: object) -> You | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                you_type_0 = You.from_dict(data)

                return you_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | You, data)

        you = _parse_you(d.pop("you"))

        def _parse_last_result(data: object) -> RoundResult | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                last_result_type_0 = RoundResult.from_dict(data)

                return last_result_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | RoundResult, data)

        last_result = _parse_last_result(d.pop("last_result"))

        winners = cast(list[int], d.pop("winners"))

        def _parse_rematch_id(data: object) -> str | None:
            if data is None:
                return data
            return cast(None | str, data)

        rematch_id = _parse_rematch_id(d.pop("rematch_id"))

        created_at = datetime.datetime.fromisoformat(d.pop("created_at"))

        updated_at = datetime.datetime.fromisoformat(d.pop("updated_at"))

        def _parse_expires_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                expires_at_type_0 = datetime.datetime.fromisoformat(data)

                return expires_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        expires_at = _parse_expires_at(d.pop("expires_at"))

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

        game = cls(
            id=id,
            name=name,
            status=status,
            cancel_reason=cancel_reason,
            version=version,
            visibility=visibility,
            invite_code=invite_code,
            host=host,
            host_plays=host_plays,
            tournament_id=tournament_id,
            stage=stage,
            invited=invited,
            declined=declined,
            players=players,
            open_seats=open_seats,
            rounds=rounds,
            target=target,
            stake=stake,
            turn_seconds=turn_seconds,
            time_off=time_off,
            quick_match=quick_match,
            preset=preset,
            rated=rated,
            unrated_reason=unrated_reason,
            rules=rules,
            commitments=commitments,
            seats=seats,
            round_=round_,
            dealer=dealer,
            turn=turn,
            layout=layout,
            playable=playable,
            pot=pot,
            pot_points=pot_points,
            hold=hold,
            you=you,
            last_result=last_result,
            winners=winners,
            rematch_id=rematch_id,
            created_at=created_at,
            updated_at=updated_at,
            expires_at=expires_at,
            starts_at=starts_at,
            started_at=started_at,
            finished_at=finished_at,
        )

        game.additional_properties = d
        return game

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
