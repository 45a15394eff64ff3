from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.autoplay import Autoplay
from ..models.bot_level import BotLevel
from ..models.visibility import Visibility
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.preset_deal import PresetDeal
    from ..models.rules_choice import RulesChoice


T = TypeVar("T", bound="NewGame")


@_attrs_define
class NewGame:
    """A table to open. Every field is optional.

    Attributes:
        players (int | None | Unset): How many seats the table has. Default: 4.
        bots (int | None | Unset): How many of them go to bots: at most `players - 1`. Default: 0.
        bot_level (BotLevel | None | Unset):  Default: BotLevel.NORMAL.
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
        visibility (None | Unset | Visibility):
        name (None | str | Unset): What to call the table, in any script. A blank name is no name. A quick match never
            leads to a table that has one.
        invite (list[str] | None | Unset): Usernames to keep a seat for. They accept by joining and decline by leaving.
        deal (None | PresetDeal | Unset):
        time_off (bool | None | Unset): Whether turns wait for someone who has taken time off. By default they do if
            `turn_seconds` is a day or more.
        host_plays (bool | None | Unset): With false you take no seat, hold no chips and see no hand, but still run the
            table. Default: True.
        rated (bool | None | Unset): With false, the game is kept out of the ratings. Default: True.
        autoplay (Autoplay | None | Unset):  Default: Autoplay.OFF.
        entropy (None | str | Unset): Your contribution to the shuffle.
    """

    players: int | Unset | None = 4
    bots: int | Unset | None = 0
    bot_level: BotLevel | Unset | None = BotLevel.NORMAL
    rounds: int | Unset | None = UNSET
    target: int | Unset | None = UNSET
    stake: int | Unset | None = UNSET
    rules: RulesChoice | Unset | None = UNSET
    turn_seconds: int | Unset | None = 259200
    fill_after_seconds: int | Unset | None = UNSET
    visibility: Unset | Visibility | None = UNSET
    name: str | Unset | None = UNSET
    invite: list[str] | Unset | None = UNSET
    deal: PresetDeal | Unset | None = UNSET
    time_off: bool | Unset | None = UNSET
    host_plays: bool | Unset | None = True
    rated: bool | Unset | None = True
    autoplay: Autoplay | Unset | None = Autoplay.OFF
    entropy: str | Unset | None = UNSET

    def to_dict(self) -> dict[str, Any]:
        from ..models.preset_deal import PresetDeal
        from ..models.rules_choice import RulesChoice

        players: int | Unset | None
        if isinstance(self.players, Unset):
            players = UNSET
        else:
            players = self.players

        bots: int | Unset | None
        if isinstance(self.bots, Unset):
            bots = UNSET
        else:
            bots = self.bots

        bot_level: str | Unset | None
        if isinstance(self.bot_level, Unset):
            bot_level = UNSET
        elif isinstance(self.bot_level, BotLevel):
            bot_level = self.bot_level.value
        else:
            bot_level = self.bot_level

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

        visibility: str | Unset | None
        if isinstance(self.visibility, Unset):
            visibility = UNSET
        elif isinstance(self.visibility, Visibility):
            visibility = self.visibility.value
        else:
            visibility = self.visibility

        name: str | Unset | None
        if isinstance(self.name, Unset):
            name = UNSET
        else:
            name = self.name

        invite: list[str] | Unset | None
        if isinstance(self.invite, Unset):
            invite = UNSET
        elif isinstance(self.invite, list):
            invite = self.invite

        else:
            invite = self.invite

        deal: dict[str, Any] | Unset | None
        if isinstance(self.deal, Unset):
            deal = UNSET
        elif isinstance(self.deal, PresetDeal):
            deal = self.deal.to_dict()
        else:
            deal = self.deal

        time_off: bool | Unset | None
        if isinstance(self.time_off, Unset):
            time_off = UNSET
        else:
            time_off = self.time_off

        host_plays: bool | Unset | None
        if isinstance(self.host_plays, Unset):
            host_plays = UNSET
        else:
            host_plays = self.host_plays

        rated: bool | Unset | None
        if isinstance(self.rated, Unset):
            rated = UNSET
        else:
            rated = self.rated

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
        if bots is not UNSET:
            field_dict["bots"] = bots
        if bot_level is not UNSET:
            field_dict["bot_level"] = bot_level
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
        if visibility is not UNSET:
            field_dict["visibility"] = visibility
        if name is not UNSET:
            field_dict["name"] = name
        if invite is not UNSET:
            field_dict["invite"] = invite
        if deal is not UNSET:
            field_dict["deal"] = deal
        if time_off is not UNSET:
            field_dict["time_off"] = time_off
        if host_plays is not UNSET:
            field_dict["host_plays"] = host_plays
        if rated is not UNSET:
            field_dict["rated"] = rated
        if autoplay is not UNSET:
            field_dict["autoplay"] = autoplay
        if entropy is not UNSET:
            field_dict["entropy"] = entropy

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.preset_deal import PresetDeal
        from ..models.rules_choice import RulesChoice

        d = dict(src_dict)

        def _parse_players(data: object) -> int | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        players = _parse_players(d.pop("players", UNSET))

        def _parse_bots(data: object) -> int | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        bots = _parse_bots(d.pop("bots", UNSET))

        def _parse_bot_level(data: object) -> BotLevel | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                bot_level_type_0 = BotLevel(data)

                return bot_level_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(BotLevel | None | Unset, data)

        bot_level = _parse_bot_level(d.pop("bot_level", UNSET))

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

        def _parse_name(data: object) -> str | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        name = _parse_name(d.pop("name", UNSET))

        def _parse_invite(data: object) -> list[str] | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                invite_type_0 = cast(list[str], data)

                return invite_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[str] | None | Unset, data)

        invite = _parse_invite(d.pop("invite", UNSET))

        def _parse_deal(data: object) -> PresetDeal | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                deal_type_0 = PresetDeal.from_dict(data)

                return deal_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | PresetDeal | Unset, data)

        deal = _parse_deal(d.pop("deal", UNSET))

        def _parse_time_off(data: object) -> bool | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | None | Unset, data)

        time_off = _parse_time_off(d.pop("time_off", UNSET))

        def _parse_host_plays(data: object) -> bool | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | None | Unset, data)

        host_plays = _parse_host_plays(d.pop("host_plays", UNSET))

        def _parse_rated(data: object) -> bool | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | None | Unset, data)

        rated = _parse_rated(d.pop("rated", UNSET))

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

        new_game = cls(
            players=players,
            bots=bots,
            bot_level=bot_level,
            rounds=rounds,
            target=target,
            stake=stake,
            rules=rules,
            turn_seconds=turn_seconds,
            fill_after_seconds=fill_after_seconds,
            visibility=visibility,
            name=name,
            invite=invite,
            deal=deal,
            time_off=time_off,
            host_plays=host_plays,
            rated=rated,
            autoplay=autoplay,
            entropy=entropy,
        )

        return new_game
