# Written by scripts/generate-clients from the OpenAPI document. Do not edit.
"""A method for each operation of the API, named by its id."""

from collections.abc import AsyncGenerator, Sequence
from datetime import datetime
from typing import Literal

from .. import models
from .._bookmarks import EventBookmark, NoticeBookmark
from .._call import UNCHANGED, Call, Unchanged, changed, given, new_key, segment
from .readers import read_bytes, read_lines, read_my_games, read_pages, read_stream
from .transport import AsyncTransport


class AsyncOperations:
    _transport: AsyncTransport

    def list_moves(
        self,
        id: str,
        *,
        after: int | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> AsyncGenerator[models.Move, None]:
        """List a game's moves.

        Every card played, pass and discard, oldest first.

        Args:
            id: The game's id.
            after: Start after the event with this `seq`.
            limit: How many items to return at most.
            cursor: The `next_cursor` of the page before, with the same filters.
        """
        call = Call(
            "GET",
            f"/v1/games/{segment(id)}/moves",
            query={"after": after, "limit": limit, "cursor": cursor},
        )
        return read_pages(self._transport, call, models.MovePage)

    async def make_move(
        self,
        id: str,
        *,
        card: str | None = None,
        pass_: bool | None = None,
        expected_version: int | None = None,
        discard: str | None = None,
        idempotency_key: str | None = None,
    ) -> models.Game:
        """Play a card or pass.

        The moves of bots, autoplay and queues follow in the same request, and so does the
        next deal, so the answer shows whose turn it really is.

        The checks run in this order: the body, the game is visible, you are seated, the game
        is active, `expected_version`, it is your turn, you hold the card, the card is
        playable.

        Args:
            id: The game's id.
            card: The card to play. `7D`, `7d`, `10H`, `Q♠` and `seven of diamonds` are all
                understood.
            pass_: Allowed when `you.may_pass`: with no legal card, or in Shichi Narabe with
                a pass left.
            expected_version: The `version` that you decided at. If the game has moved on,
                nothing is played.
            discard: The card to put away face down, when `you.must_discard`.
            idempotency_key: Makes a retry safe: for 24 hours, a repeat of this request with
                the same key gets the first success's answer and has no second effect.
        """
        call = Call(
            "POST",
            f"/v1/games/{segment(id)}/moves",
            body=given(
                {
                    "card": card,
                    "pass": pass_,
                    "expected_version": expected_version,
                    "discard": discard,
                }
            ),
            key=idempotency_key or new_key(),
        )
        return await self._transport.fetch(call, models.Game)

    async def get_game(
        self, id: str, *, at: int | None = None, wait: int | None = None
    ) -> models.Game:
        """Get a game.

        The game as the caller sees it, now or at any point in its past. With `Accept:
        text/plain` it is drawn for a terminal.

        With `wait`, which is for the seated, the answer comes once it is the caller's turn
        or the game is over.

        Args:
            id: The game's id.
            at: Show the game as it stood after this event: from 1 to its `version`.
                Invitations, deadlines, autoplay and the queue are not part of the past.
            wait: Hold the answer for up to this many seconds, until there is something to
                tell.
        """
        call = Call("GET", f"/v1/games/{segment(id)}", query={"at": at, "wait": wait})
        return await self._transport.fetch(call, models.Game)

    def list_games(
        self,
        *,
        status: str | None = None,
        player: str | None = None,
        with_: str | None = None,
        players: int | None = None,
        variant: Literal["standard", "shichi_narabe", "pai_qi"] | str | None = None,
        scoring: Literal["pot", "cards", "pips", "places"] | str | None = None,
        rated: bool | None = None,
        tournament_id: str | None = None,
        since: datetime | None = None,
        until: datetime | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> AsyncGenerator[models.Game, None]:
        """List public games.

        Newest first. `status=waiting` is the lobby: the tables with a seat that anyone may
        take. With `with`, `players`, `variant`, `scoring`, `rated`, `tournament_id`, `since`
        or `until`, unfinished games come first, and then the others, most recently ended
        first.

        Args:
            status: One or more of `waiting`, `active`, `finished` and `cancelled`, with
                commas between.
            player: Only the games that the user with this name sits in.
            with_: Only games in which all of these users have a seat: up to 8 usernames,
                with commas between. A name that nobody has is refused.
            players: Only games with this many seats.
            variant: Only games of this variant.
            scoring: Only games with this scoring.
            rated: Only games that are rated, or only those that are not.
            tournament_id: Only this tournament's games.
            since: Only games that ended at this time or later. A game is stamped just before
                it commits, so to go on from an earlier answer, start a few seconds before
                its end and skip the repeats.
            until: Only games that ended before this time.
            limit: How many items to return at most.
            cursor: The `next_cursor` of the page before, with the same filters.
        """
        call = Call(
            "GET",
            "/v1/games",
            query={
                "status": status,
                "player": player,
                "with": with_,
                "players": players,
                "variant": variant,
                "scoring": scoring,
                "rated": rated,
                "tournament_id": tournament_id,
                "since": since,
                "until": until,
                "limit": limit,
                "cursor": cursor,
            },
        )
        return read_pages(self._transport, call, models.GamePage)

    async def create_game(
        self,
        *,
        players: int | None = None,
        bots: int | None = None,
        bot_level: models.BotLevel | None = None,
        rounds: int | None = None,
        target: int | None = None,
        stake: int | None = None,
        rules: models.RulesChoice | None = None,
        turn_seconds: int | None = None,
        fill_after_seconds: int | None = None,
        visibility: models.Visibility | None = None,
        name: str | None = None,
        invite: Sequence[str] | None = None,
        deal: models.PresetDeal | None = None,
        time_off: bool | None = None,
        host_plays: bool | None = None,
        rated: bool | None = None,
        autoplay: models.Autoplay | None = None,
        entropy: str | None = None,
        idempotency_key: str | None = None,
    ) -> models.Game:
        """Open a table.

        The caller takes seat 0, bots take the next seats, and people the rest as they join.
        The game starts as soon as its last seat is taken, so `{"bots": 3}` deals at once.
        With `host_plays` false, the caller takes no seat.

        Args:
            players: How many seats the table has.
            bots: How many of them go to bots: at most `players - 1`.
            bot_level: How well the bots play, those of `fill_after_seconds` too.
            rounds: How many rounds to play. A multiple of `players` is fairest. It defaults
                to 1. With a `target` it is the most to play, and defaults to 24.
            target: End the game after the round in which a total reaches this, or under
                `cards` and `pips` falls to minus this.
            stake: How many chips a point is worth. Sitting down holds `52 × stake × rounds`.
                It defaults to 1, but defaults to 0 and must be 0 with a `deal` or with a
                scoring other than `pot`, and defaults to 0 for a token without the `stake`
                scope.
            turn_seconds: How long a turn may take.
            fill_after_seconds: Once the table has been open this long, bots take its empty
                seats and it starts. Seats that are kept for invited players count as empty.
            visibility: Who may see the game. By default it is `private`, and so unrated, if
                invitees and bots take every other seat, and otherwise `public`.
            name: What to call the table, in any script. A blank name is no name. A quick
                match never leads to a table that has one.
            invite: Usernames to keep a seat for. They accept by joining and decline by
                leaving.
            time_off: Whether turns wait for someone who has taken time off. By default they
                do if `turn_seconds` is a day or more.
            host_plays: With false you take no seat, hold no chips and see no hand, but still
                run the table.
            rated: With false, the game is kept out of the ratings.
            autoplay: Which of your own turns the server plays.
            entropy: Your contribution to the shuffle.
            idempotency_key: Makes a retry safe: for 24 hours, a repeat of this request with
                the same key gets the first success's answer and has no second effect.
        """
        call = Call(
            "POST",
            "/v1/games",
            body=given(
                {
                    "players": players,
                    "bots": bots,
                    "bot_level": bot_level,
                    "rounds": rounds,
                    "target": target,
                    "stake": stake,
                    "rules": rules,
                    "turn_seconds": turn_seconds,
                    "fill_after_seconds": fill_after_seconds,
                    "visibility": visibility,
                    "name": name,
                    "invite": invite,
                    "deal": deal,
                    "time_off": time_off,
                    "host_plays": host_plays,
                    "rated": rated,
                    "autoplay": autoplay,
                    "entropy": entropy,
                }
            ),
            key=idempotency_key or new_key(),
        )
        return await self._transport.fetch(call, models.Game)

    def list_my_games(
        self,
        *,
        status: str | None = None,
        my_turn: bool | None = None,
        updated_since: datetime | None = None,
        hosting: bool | None = None,
        with_: str | None = None,
        players: int | None = None,
        variant: Literal["standard", "shichi_narabe", "pai_qi"] | str | None = None,
        scoring: Literal["pot", "cards", "pips", "places"] | str | None = None,
        rated: bool | None = None,
        tournament_id: str | None = None,
        since: datetime | None = None,
        until: datetime | None = None,
        wait: int | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> AsyncGenerator[models.Game, None]:
        """List your games.

        The games that the caller sits in or is invited to, newest first. With
        `my_turn=true`, the earliest deadline comes first, and `wait` holds the answer until
        the list is not empty. Otherwise, `with`, `players`, `variant`, `scoring`, `rated`,
        `tournament_id`, `since` and `until` put unfinished games first, and then the others,
        most recently ended first.

        Args:
            status: One or more of `waiting`, `active`, `finished` and `cancelled`, with
                commas between.
            my_turn: Only the games that are waiting for your move, or only those that are
                not.
            updated_since: Only the games whose `updated_at` is this or later. A write is
                stamped just before it commits, so when polling, ask from a few seconds
                before the newest time that you have seen.
            hosting: List the games that you host without playing, in place of the others.
            with_: Only games in which all of these users have a seat: up to 8 usernames,
                with commas between. A name that nobody has is refused.
            players: Only games with this many seats.
            variant: Only games of this variant.
            scoring: Only games with this scoring.
            rated: Only games that are rated, or only those that are not.
            tournament_id: Only this tournament's games.
            since: Only games that ended at this time or later. A game is stamped just before
                it commits, so to go on from an earlier answer, start a few seconds before
                its end and skip the repeats.
            until: Only games that ended before this time.
            wait: Hold the answer for up to this many seconds, until there is something to
                tell.
            limit: How many items to return at most.
            cursor: The `next_cursor` of the page before, with the same filters.
        """
        call = Call(
            "GET",
            "/v1/me/games",
            query={
                "status": status,
                "my_turn": my_turn,
                "updated_since": updated_since,
                "hosting": hosting,
                "with": with_,
                "players": players,
                "variant": variant,
                "scoring": scoring,
                "rated": rated,
                "tournament_id": tournament_id,
                "since": since,
                "until": until,
                "wait": wait,
                "limit": limit,
                "cursor": cursor,
            },
        )
        return read_pages(self._transport, call, models.GamePage)

    async def join_game(
        self,
        id: str,
        *,
        autoplay: models.Autoplay | None = None,
        entropy: str | None = None,
        idempotency_key: str | None = None,
    ) -> models.Game:
        """Join a game.

        Takes the next seat, or accepts an invitation, and holds `52 × stake × rounds` chips.
        The game starts if this was its last seat.

        Args:
            id: The game's id.
            autoplay: Which of your turns the server plays.
            entropy: Your contribution to the shuffle. Chosen after you have seen the game's
                `commitments`, it stops the server from choosing the deal.
            idempotency_key: Makes a retry safe: for 24 hours, a repeat of this request with
                the same key gets the first success's answer and has no second effect.
        """
        call = Call(
            "POST",
            f"/v1/games/{segment(id)}/join",
            body=given({"autoplay": autoplay, "entropy": entropy}),
            key=idempotency_key or new_key(),
        )
        return await self._transport.fetch(call, models.Game)

    async def start_game(
        self,
        id: str,
        *,
        fill_with: models.BotLevel | None = None,
        idempotency_key: str | None = None,
    ) -> models.Game:
        """Start a game early.

        For the host. Seats kept for invited players count as empty, and their invitations
        lapse. A game with a preset deal cannot drop seats.

        Args:
            id: The game's id.
            fill_with: Bots for the empty seats. Without this they are dropped, which needs
                three players.
            idempotency_key: Makes a retry safe: for 24 hours, a repeat of this request with
                the same key gets the first success's answer and has no second effect.
        """
        call = Call(
            "POST",
            f"/v1/games/{segment(id)}/start",
            body=given({"fill_with": fill_with}),
            key=idempotency_key or new_key(),
        )
        return await self._transport.fetch(call, models.Game)

    async def leave_game(
        self, id: str, *, only_if_waiting: bool | None = None, idempotency_key: str | None = None
    ) -> None:
        """Leave a game.

        In a waiting game, this frees the seat and its hold, or declines an invitation. If
        the host leaves, seated or not, the game is cancelled, unless others wait there for a
        quick match. In an active game, a bot plays the seat to the end, and the leaver still
        wins or loses its chips.

        Args:
            id: The game's id.
            only_if_waiting: Change nothing if the game has started, so that a late request
                cannot forfeit it.
            idempotency_key: Makes a retry safe: for 24 hours, a repeat of this request with
                the same key gets the first success's answer and has no second effect.
        """
        call = Call(
            "POST",
            f"/v1/games/{segment(id)}/leave",
            body=given({"only_if_waiting": only_if_waiting}),
            key=idempotency_key or new_key(),
        )
        await self._transport.send(call)

    async def update_seat(
        self,
        id: str,
        *,
        autoplay: Unchanged | models.Autoplay | None = UNCHANGED,
        queue: Unchanged | Sequence[str] | None = UNCHANGED,
        entropy: Unchanged | str | None = UNCHANGED,
    ) -> models.Game:
        """Set your autoplay, queue or entropy.

        `autoplay` and `queue` are private and make no event, though moves may follow from
        them at once.

        Args:
            id: The game's id.
            autoplay: Which of your turns the server plays.
            queue: Cards of your hand, in your order. On each of your turns the first legal
                one is played, before `autoplay` is consulted. A new round empties it.
            entropy: Your contribution to the shuffle, while the game waits.
        """
        call = Call(
            "PATCH",
            f"/v1/games/{segment(id)}/seat",
            body=changed({"autoplay": autoplay, "queue": queue, "entropy": entropy}),
        )
        return await self._transport.fetch(call, models.Game)

    async def quick_match(
        self,
        *,
        players: int | None = None,
        rounds: int | None = None,
        target: int | None = None,
        stake: int | None = None,
        rules: models.RulesChoice | None = None,
        turn_seconds: int | None = None,
        fill_after_seconds: int | None = None,
        reuse_seat: bool | None = None,
        autoplay: models.Autoplay | None = None,
        entropy: str | None = None,
        idempotency_key: str | None = None,
    ) -> models.Game:
        """Find a quick match.

        Joins the fullest public table that has these settings and an open seat, or else
        opens one. If the host of a table that was opened so leaves it, the next person there
        becomes its host.

        Args:
            players: How many seats the table has.
            rounds: How many rounds to play. A multiple of `players` is fairest. It defaults
                to 1. With a `target` it is the most to play, and defaults to 24.
            target: End the game after the round in which a total reaches this, or under
                `cards` and `pips` falls to minus this.
            stake: How many chips a point is worth. Sitting down holds `52 × stake × rounds`.
                It defaults to 1, but defaults to 0 and must be 0 with a `deal` or with a
                scoring other than `pot`, and defaults to 0 for a token without the `stake`
                scope.
            turn_seconds: How long a turn may take.
            fill_after_seconds: Once the table has been open this long, bots take its empty
                seats and it starts. Seats that are kept for invited players count as empty.
            reuse_seat: If you are already waiting at such a table, answer with that one and
                take no other seat.
            autoplay: Which of your own turns the server plays.
            entropy: Your contribution to the shuffle.
            idempotency_key: Makes a retry safe: for 24 hours, a repeat of this request with
                the same key gets the first success's answer and has no second effect.
        """
        call = Call(
            "POST",
            "/v1/games/quick",
            body=given(
                {
                    "players": players,
                    "rounds": rounds,
                    "target": target,
                    "stake": stake,
                    "rules": rules,
                    "turn_seconds": turn_seconds,
                    "fill_after_seconds": fill_after_seconds,
                    "reuse_seat": reuse_seat,
                    "autoplay": autoplay,
                    "entropy": entropy,
                }
            ),
            key=idempotency_key or new_key(),
        )
        return await self._transport.fetch(call, models.Game)

    async def request_rematch(
        self,
        id: str,
        *,
        autoplay: models.Autoplay | None = None,
        entropy: str | None = None,
        reopen: bool | None = None,
        idempotency_key: str | None = None,
    ) -> models.Game:
        """Ask for a rematch.

        The first to ask opens a table with the same settings and bots, invites the same
        people, and sets the finished game's `rematch_id`. Those who ask later join it. Bots
        replace anyone who left. Someone whom another player has blocked cannot be the one to
        open it.

        Args:
            id: The game's id.
            autoplay: Which of your turns the server plays.
            entropy: Your contribution to the shuffle.
            reopen: Open another table if the last rematch has been played, or has gone on
                without you.
            idempotency_key: Makes a retry safe: for 24 hours, a repeat of this request with
                the same key gets the first success's answer and has no second effect.
        """
        call = Call(
            "POST",
            f"/v1/games/{segment(id)}/rematch",
            body=given({"autoplay": autoplay, "entropy": entropy, "reopen": reopen}),
            key=idempotency_key or new_key(),
        )
        return await self._transport.fetch(call, models.Game)

    async def invite_player(
        self, id: str, *, username: str, idempotency_key: str | None = None
    ) -> models.Game:
        """Invite someone.

        For the host, while the game waits. It keeps an open seat for them, even if they have
        declined or been removed before. Inviting someone who is invited already changes
        nothing.

        Args:
            id: The game's id.
            username: In any letter case.
            idempotency_key: Makes a retry safe: for 24 hours, a repeat of this request with
                the same key gets the first success's answer and has no second effect.
        """
        call = Call(
            "POST",
            f"/v1/games/{segment(id)}/invitations",
            body=given({"username": username}),
            key=idempotency_key or new_key(),
        )
        return await self._transport.fetch(call, models.Game)

    async def remove_player(self, id: str, username: str) -> models.Game:
        """Remove a player.

        For the host, while the game waits. It withdraws an invitation, or frees a seat and
        its hold. They cannot join again unless they are invited.

        Args:
            id: The game's id.
            username: In any letter case.
        """
        call = Call("DELETE", f"/v1/games/{segment(id)}/players/{segment(username)}", harmless=True)
        return await self._transport.fetch(call, models.Game)

    async def get_invitation(self, id: str) -> models.Invitation:
        """Get your invitation to a game.

        Says whether it is still open, or what became of it. This answers even for a private
        game that the caller can no longer see.

        Args:
            id: The game's id.
        """
        call = Call("GET", f"/v1/games/{segment(id)}/invitation")
        return await self._transport.fetch(call, models.Invitation)

    async def get_invite(self, code: str) -> models.Game:
        """Get a game by its invite code.

        Shows even a private game, for as long as it waits. After that, only to those seated.

        Args:
            code: The game's `invite_code`, in any letter case.
        """
        call = Call("GET", f"/v1/invites/{segment(code)}")
        return await self._transport.fetch(call, models.Game)

    async def join_by_invite(
        self,
        code: str,
        *,
        autoplay: models.Autoplay | None = None,
        entropy: str | None = None,
        idempotency_key: str | None = None,
    ) -> models.Game:
        """Join a game by its invite code.

        Like joining by id, but it also admits you to a private game.

        Args:
            code: The game's `invite_code`, in any letter case.
            autoplay: Which of your turns the server plays.
            entropy: Your contribution to the shuffle. Chosen after you have seen the game's
                `commitments`, it stops the server from choosing the deal.
            idempotency_key: Makes a retry safe: for 24 hours, a repeat of this request with
                the same key gets the first success's answer and has no second effect.
        """
        call = Call(
            "POST",
            f"/v1/invites/{segment(code)}/join",
            body=given({"autoplay": autoplay, "entropy": entropy}),
            key=idempotency_key or new_key(),
        )
        return await self._transport.fetch(call, models.Game)

    def list_events(
        self,
        id: str,
        *,
        after: int | None = None,
        wait: int | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> AsyncGenerator[models.Event, None]:
        """List a game's events.

        Everything that has happened at the table, oldest first. With `wait`, the answer
        comes once there is an event after `after`, or the game is over.

        Args:
            id: The game's id.
            after: Start after the event with this `seq`.
            wait: Hold the answer for up to this many seconds, until there is something to
                tell.
            limit: How many items to return at most.
            cursor: The `next_cursor` of the page before, with the same filters.
        """
        call = Call(
            "GET",
            f"/v1/games/{segment(id)}/events",
            query={"after": after, "wait": wait, "limit": limit, "cursor": cursor},
        )
        return read_pages(self._transport, call, models.EventPage)

    def list_rounds(
        self, id: str, *, limit: int | None = None, cursor: str | None = None
    ) -> AsyncGenerator[models.Round, None]:
        """List a game's rounds.

        The rounds dealt so far, oldest first. One that has ended shows every hand and its
        seed.

        Args:
            id: The game's id.
            limit: How many items to return at most.
            cursor: The `next_cursor` of the page before, with the same filters.
        """
        call = Call(
            "GET", f"/v1/games/{segment(id)}/rounds", query={"limit": limit, "cursor": cursor}
        )
        return read_pages(self._transport, call, models.RoundPage)

    async def get_round(self, id: str, round: int) -> models.Round:
        """Get a round.

        Once it has ended, its `seed` lets you check the deal against the game's
        `commitments`.

        Args:
            id: The game's id.
            round: The round's number.
        """
        call = Call("GET", f"/v1/games/{segment(id)}/rounds/{segment(round)}")
        return await self._transport.fetch(call, models.Round)

    async def get_hint(self, id: str) -> models.Hint:
        """Get a hint.

        What the expert bot expects of each of your legal cards, knowing only what you know.
        It is given on your turn, at an unrated table with no other person. The same position
        gives the same answer.

        Args:
            id: The game's id.
        """
        call = Call("GET", f"/v1/games/{segment(id)}/hint")
        return await self._transport.fetch(call, models.Hint)

    async def get_analysis(self, id: str, round: int) -> models.Analysis:
        """Analyse a round.

        Every real choice of an ended round, judged by what its seat knew at the time. The
        first request takes a fraction of a second, and its answer is kept.

        Args:
            id: The game's id.
            round: The round's number.
        """
        call = Call("GET", f"/v1/games/{segment(id)}/rounds/{segment(round)}/analysis")
        return await self._transport.fetch(call, models.Analysis)

    async def analyse_round(
        self,
        *,
        rules: models.RulesChoice | None = None,
        dealer: int,
        hands: Sequence[Sequence[str]],
        moves: Sequence[models.PlayedTurn | None],
    ) -> models.Analysis:
        """Analyse a round that was played anywhere.

        The same as for a round played here, with `seq` counting the moves from 1. Nothing is
        stored.

        Args:
            dealer: The seat that dealt. The first `52 mod players` seats from its left had
                one card more.
            hands: Each seat's cards as they were dealt: all 52, once each.
            moves: Every turn in order: a card, null for a pass, or a Discard.
        """
        call = Call(
            "POST",
            "/v1/analysis",
            body=given({"rules": rules, "dealer": dealer, "hands": hands, "moves": moves}),
            harmless=True,
        )
        return await self._transport.fetch(call, models.Analysis)

    def list_tournaments(
        self, *, status: str | None = None, limit: int | None = None, cursor: str | None = None
    ) -> AsyncGenerator[models.Tournament, None]:
        """List public tournaments.

        Newest first.

        Args:
            status: One or more of `waiting`, `active`, `finished` and `cancelled`, with
                commas between.
            limit: How many items to return at most.
            cursor: The `next_cursor` of the page before, with the same filters.
        """
        call = Call(
            "GET", "/v1/tournaments", query={"status": status, "limit": limit, "cursor": cursor}
        )
        return read_pages(self._transport, call, models.TournamentPage)

    async def create_tournament(
        self,
        *,
        name: str,
        visibility: models.Visibility | None = None,
        table_size: int | None = None,
        stages: int | None = None,
        rounds: int | None = None,
        rules: models.RulesChoice | None = None,
        turn_seconds: int | None = None,
        pairing: models.Pairing | None = None,
        advance: models.Advance | None = None,
        pool: models.Pool | None = None,
        max_players: int | None = None,
        starts_at: datetime | None = None,
        schedule: models.ScheduleChoice | None = None,
        invite: Sequence[str] | None = None,
        fill_tables: bool | None = None,
        time_off: bool | None = None,
        idempotency_key: str | None = None,
    ) -> models.Tournament:
        """Open a tournament.

        The caller is its organiser, and is not entered. Each stage seats every entrant at a
        game with no stake. The first begins at `starts_at`, or when the organiser advances.
        With a `schedule` it is a league, whose stages begin at set times. A user may run ten
        at once.

        Args:
            name: What to call it, in any script.
            visibility: A private one and its games are seen only by its organiser and
                entrants.
            table_size: How many seats each table has. See also `fill_tables`.
            stages: How many games each entrant plays.
            rounds: How many rounds each game has. By default `table_size`, so that everyone
                deals once.
            turn_seconds: How long a turn may take. By default three days, or with a
                `schedule` five minutes.
            max_players: How many may be in it at once.
            starts_at: When the first stage begins, within 365 days. With under two entrants
                then, it is cancelled. With a `schedule`, the first stage is at the first
                scheduled time from then on.
            invite: Usernames. They are sent `tournament_invited`, and may enter even a
                private tournament by its id.
            fill_tables: Whether bots take every spare seat. If false, a table has only its
                people, and bots only to make three.
            time_off: Whether its games wait for someone on time off.
            idempotency_key: Makes a retry safe: for 24 hours, a repeat of this request with
                the same key gets the first success's answer and has no second effect.
        """
        call = Call(
            "POST",
            "/v1/tournaments",
            body=given(
                {
                    "name": name,
                    "visibility": visibility,
                    "table_size": table_size,
                    "stages": stages,
                    "rounds": rounds,
                    "rules": rules,
                    "turn_seconds": turn_seconds,
                    "pairing": pairing,
                    "advance": advance,
                    "pool": pool,
                    "max_players": max_players,
                    "starts_at": starts_at,
                    "schedule": schedule,
                    "invite": invite,
                    "fill_tables": fill_tables,
                    "time_off": time_off,
                }
            ),
            key=idempotency_key or new_key(),
        )
        return await self._transport.fetch(call, models.Tournament)

    def list_my_tournaments(
        self, *, status: str | None = None, limit: int | None = None, cursor: str | None = None
    ) -> AsyncGenerator[models.Tournament, None]:
        """List your tournaments.

        Those that the caller runs, is invited to, or in whose standings they are, newest
        first.

        Args:
            status: One or more of `waiting`, `active`, `finished` and `cancelled`, with
                commas between.
            limit: How many items to return at most.
            cursor: The `next_cursor` of the page before, with the same filters.
        """
        call = Call(
            "GET", "/v1/me/tournaments", query={"status": status, "limit": limit, "cursor": cursor}
        )
        return read_pages(self._transport, call, models.TournamentPage)

    async def get_tournament(self, id: str) -> models.Tournament:
        """Get a tournament.

        An entrant finds their game in `you.game_id`, or hears of it as of any other game of
        theirs.

        Args:
            id: The tournament's id.
        """
        call = Call("GET", f"/v1/tournaments/{segment(id)}")
        return await self._transport.fetch(call, models.Tournament)

    async def update_tournament(
        self,
        id: str,
        *,
        name: Unchanged | str | None = UNCHANGED,
        schedule: Unchanged | models.ScheduleChoice | None = UNCHANGED,
        stages: Unchanged | int | None = UNCHANGED,
        turn_seconds: Unchanged | int | None = UNCHANGED,
        rules: Unchanged | models.RulesChoice | None = UNCHANGED,
        rounds: Unchanged | int | None = UNCHANGED,
        time_off: Unchanged | bool | None = UNCHANGED,
        organiser: Unchanged | str | None = UNCHANGED,
    ) -> models.Tournament:
        """Change a tournament.

        For the organiser, until it has ended. Games in play keep their settings.

        Args:
            id: The tournament's id.
            schedule: Replaces the whole schedule, and sets `advance` to `auto`. Null removes
                it, and sets `advance` to `manual`.
            stages: At least as many as have begun.
            organiser: The username of an entrant, who becomes the organiser in your place.
        """
        call = Call(
            "PATCH",
            f"/v1/tournaments/{segment(id)}",
            body=changed(
                {
                    "name": name,
                    "schedule": schedule,
                    "stages": stages,
                    "turn_seconds": turn_seconds,
                    "rules": rules,
                    "rounds": rounds,
                    "time_off": time_off,
                    "organiser": organiser,
                }
            ),
            harmless=True,
        )
        return await self._transport.fetch(call, models.Tournament)

    async def get_tournament_invite(self, code: str) -> models.Tournament:
        """Get a tournament by its invite code.

        Shows even a private one, until its last stage begins.

        Args:
            code: The tournament's `invite_code`, in any letter case.
        """
        call = Call("GET", f"/v1/tournament-invites/{segment(code)}")
        return await self._transport.fetch(call, models.Tournament)

    async def advance_tournament(
        self, id: str, *, expected_stage: int | None = None, idempotency_key: str | None = None
    ) -> models.Tournament:
        """Begin the next stage.

        For the organiser. It seats every entrant who does not sit out, and deals at every
        table. In a league this is an extra stage, unless the next scheduled one is within
        the hour, whose place it then takes.

        Args:
            id: The tournament's id.
            expected_stage: If given, the next stage begins only while the tournament's
                `stage` is this.
            idempotency_key: Makes a retry safe: for 24 hours, a repeat of this request with
                the same key gets the first success's answer and has no second effect.
        """
        call = Call(
            "POST",
            f"/v1/tournaments/{segment(id)}/advance",
            body=given({"expected_stage": expected_stage}),
            key=idempotency_key or new_key(),
        )
        return await self._transport.fetch(call, models.Tournament)

    async def end_tournament(
        self, id: str, *, idempotency_key: str | None = None
    ) -> models.Tournament:
        """End a tournament.

        For the organiser. Before its first stage, this cancels it. Otherwise the current
        stage is its last.

        Args:
            id: The tournament's id.
            idempotency_key: Makes a retry safe: for 24 hours, a repeat of this request with
                the same key gets the first success's answer and has no second effect.
        """
        call = Call("POST", f"/v1/tournaments/{segment(id)}/end", key=idempotency_key or new_key())
        return await self._transport.fetch(call, models.Tournament)

    def list_tournament_games(
        self,
        id: str,
        *,
        stage: int | None = None,
        finished: bool | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> AsyncGenerator[models.Game, None]:
        """List a tournament's games.

        By stage, and then by table.

        Args:
            id: The tournament's id.
            stage: Only the games of this stage.
            finished: Only the games that are finished, or only those that are still in play.
            limit: How many items to return at most.
            cursor: The `next_cursor` of the page before, with the same filters.
        """
        call = Call(
            "GET",
            f"/v1/tournaments/{segment(id)}/games",
            query={"stage": stage, "finished": finished, "limit": limit, "cursor": cursor},
        )
        return read_pages(self._transport, call, models.GamePage)

    async def get_calendar(self, id: str) -> str:
        """Get a tournament's dates.

        An iCalendar file with an event for each coming stage whose time is known. Importing
        it again, after a stage was put off or the schedule changed, moves those events.

        Args:
            id: The tournament's id.
        """
        call = Call("GET", f"/v1/tournaments/{segment(id)}/calendar")
        response = await self._transport.send(call)
        return response.text

    async def invite_entrant(
        self, id: str, *, username: str, idempotency_key: str | None = None
    ) -> models.Tournament:
        """Invite someone to a tournament.

        For the organiser, until the last stage begins. They are sent `tournament_invited`
        the first time, can see the tournament, and answer with `join` or `leave`. An entrant
        who was removed may then enter again.

        Args:
            id: The tournament's id.
            username: In any letter case.
            idempotency_key: Makes a retry safe: for 24 hours, a repeat of this request with
                the same key gets the first success's answer and has no second effect.
        """
        call = Call(
            "POST",
            f"/v1/tournaments/{segment(id)}/invitations",
            body=given({"username": username}),
            key=idempotency_key or new_key(),
        )
        return await self._transport.fetch(call, models.Tournament)

    async def open_next_season(
        self, id: str, *, idempotency_key: str | None = None
    ) -> models.Tournament:
        """Open the next season.

        For the organiser of a tournament that has ended, or for any entrant once the
        organiser's account is deleted. The new season has the same settings and
        `invite_code`. The entrants are entered again, without their entropy, and are sent
        `tournament_invited`.

        Args:
            id: The tournament's id.
            idempotency_key: Makes a retry safe: for 24 hours, a repeat of this request with
                the same key gets the first success's answer and has no second effect.
        """
        call = Call(
            "POST", f"/v1/tournaments/{segment(id)}/next-season", key=idempotency_key or new_key()
        )
        return await self._transport.fetch(call, models.Tournament)

    async def update_entry(self, id: str, *, sits_out: bool) -> models.Tournament:
        """Sit a stage out.

        You stay entered, and are seated again in the stage after.

        Args:
            id: The tournament's id.
            sits_out: Whether to skip the next stage. It goes back to false when that stage
                begins or is skipped.
        """
        call = Call(
            "PATCH",
            f"/v1/tournaments/{segment(id)}/entry",
            body=changed({"sits_out": sits_out}),
            harmless=True,
        )
        return await self._transport.fetch(call, models.Tournament)

    async def join_tournament(
        self,
        id: str,
        *,
        autoplay: models.Autoplay | None = None,
        entropy: str | None = None,
        idempotency_key: str | None = None,
    ) -> models.Tournament:
        """Enter a tournament.

        You are seated from its next stage on, each time with this `autoplay` and `entropy`.
        Entries are taken until the last stage begins. A user and their bot accounts may be
        in twenty tournaments at once.

        Args:
            id: The tournament's id.
            autoplay: Which of your turns the server plays.
            entropy: Your contribution to the shuffle. Chosen after you have seen the game's
                `commitments`, it stops the server from choosing the deal.
            idempotency_key: Makes a retry safe: for 24 hours, a repeat of this request with
                the same key gets the first success's answer and has no second effect.
        """
        call = Call(
            "POST",
            f"/v1/tournaments/{segment(id)}/join",
            body=given({"autoplay": autoplay, "entropy": entropy}),
            key=idempotency_key or new_key(),
        )
        return await self._transport.fetch(call, models.Tournament)

    async def join_tournament_by_invite(
        self,
        code: str,
        *,
        autoplay: models.Autoplay | None = None,
        entropy: str | None = None,
        idempotency_key: str | None = None,
    ) -> models.Tournament:
        """Enter a tournament by its invite code.

        Like entering by id, but it also admits you to a private one.

        Args:
            code: The tournament's `invite_code`, in any letter case.
            autoplay: Which of your turns the server plays.
            entropy: Your contribution to the shuffle. Chosen after you have seen the game's
                `commitments`, it stops the server from choosing the deal.
            idempotency_key: Makes a retry safe: for 24 hours, a repeat of this request with
                the same key gets the first success's answer and has no second effect.
        """
        call = Call(
            "POST",
            f"/v1/tournament-invites/{segment(code)}/join",
            body=given({"autoplay": autoplay, "entropy": entropy}),
            key=idempotency_key or new_key(),
        )
        return await self._transport.fetch(call, models.Tournament)

    async def leave_tournament(self, id: str, *, idempotency_key: str | None = None) -> None:
        """Leave a tournament.

        You are seated no more, but stay in the standings if you have played, and may enter
        again. A game that you are in goes on until you leave that too. This also declines an
        invitation.

        Args:
            id: The tournament's id.
            idempotency_key: Makes a retry safe: for 24 hours, a repeat of this request with
                the same key gets the first success's answer and has no second effect.
        """
        call = Call(
            "POST", f"/v1/tournaments/{segment(id)}/leave", key=idempotency_key or new_key()
        )
        await self._transport.send(call)

    async def remove_entrant(self, id: str, username: str) -> None:
        """Remove an entrant.

        For the organiser. They are seated no more, cannot enter again, and cannot win. A bot
        finishes their game at once. For someone who is only invited, this withdraws the
        invitation.

        Args:
            id: The tournament's id.
            username: In any letter case.
        """
        call = Call(
            "DELETE", f"/v1/tournaments/{segment(id)}/players/{segment(username)}", harmless=True
        )
        await self._transport.send(call)

    def list_standings(
        self,
        id: str,
        *,
        seasons: str | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> AsyncGenerator[models.Standing, None]:
        """List a tournament's standings.

        Best first, by `points` and then `score`. With `Accept: text/plain` they are drawn
        for a terminal.

        Args:
            id: The tournament's id.
            seasons: `all` adds up every season of the league that you may see. `withdrawn`,
                `removed` and `sits_out` are then those of the latest. By default, `this`.
            limit: How many items to return at most.
            cursor: The `next_cursor` of the page before, with the same filters.
        """
        call = Call(
            "GET",
            f"/v1/tournaments/{segment(id)}/standings",
            query={"seasons": seasons, "limit": limit, "cursor": cursor},
        )
        return read_pages(self._transport, call, models.StandingPage)

    def list_standings_csv(
        self, id: str, *, seasons: str | None = None
    ) -> AsyncGenerator[bytes, None]:
        """List a tournament's standings, as the bytes of a CSV file.

        Args:
            id: The tournament's id.
            seasons: `all` adds up every season of the league that you may see. `withdrawn`,
                `removed` and `sits_out` are then those of the latest. By default, `this`.
        """
        call = Call(
            "GET", f"/v1/tournaments/{segment(id)}/standings", query={"seasons": seasons}
        ).with_query(format="csv")
        return read_bytes(self._transport, call)

    def list_leaderboard(
        self,
        *,
        pool: Literal["people", "bots"] | str | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> AsyncGenerator[models.RankedStats, None]:
        """List the leaderboard.

        The users who have a rated game, best first, and all established ratings before any
        that is `provisional`. Deleted and suspended users are left out.

        Args:
            pool: Bot accounts have a leaderboard of their own. By default, `people`.
            limit: How many items to return at most.
            cursor: The `next_cursor` of the page before, with the same filters.
        """
        call = Call(
            "GET", "/v1/leaderboard", query={"pool": pool, "limit": limit, "cursor": cursor}
        )
        return read_pages(self._transport, call, models.Leaderboard)

    async def get_stats(self, username: str) -> models.Stats:
        """Get a user's stats.

        Their rating, and the totals over their finished public games. A user who reads their
        own gets the totals over all their games.

        Args:
            username: In any letter case.
        """
        call = Call("GET", f"/v1/users/{segment(username)}/stats")
        return await self._transport.fetch(call, models.Stats)

    def list_ratings(
        self, username: str, *, limit: int | None = None, cursor: str | None = None
    ) -> AsyncGenerator[models.Rating, None]:
        """List a user's ratings.

        Their rating after each rated game, newest first.

        Args:
            username: In any letter case.
            limit: How many items to return at most.
            cursor: The `next_cursor` of the page before, with the same filters.
        """
        call = Call(
            "GET",
            f"/v1/users/{segment(username)}/ratings",
            query={"limit": limit, "cursor": cursor},
        )
        return read_pages(self._transport, call, models.RatingPage)

    def list_opponents(
        self, *, limit: int | None = None, cursor: str | None = None
    ) -> AsyncGenerator[models.Opponent, None]:
        """List your opponents.

        Everyone with whom you have finished a game, most games first.

        Args:
            limit: How many items to return at most.
            cursor: The `next_cursor` of the page before, with the same filters.
        """
        call = Call("GET", "/v1/me/opponents", query={"limit": limit, "cursor": cursor})
        return read_pages(self._transport, call, models.OpponentPage)

    async def get_opponent(self, username: str) -> models.Opponent:
        """Get your record against a user.

        It is all zeros if you have never finished a game together.

        Args:
            username: In any letter case.
        """
        call = Call("GET", f"/v1/me/opponents/{segment(username)}")
        return await self._transport.fetch(call, models.Opponent)

    def list_pair_limits(
        self, *, limit: int | None = None, cursor: str | None = None
    ) -> AsyncGenerator[models.User, None]:
        """List the users with whom you have reached the daily limit of rated games.

        Two people may begin 10 rated games together in 24 hours, and two bot accounts 100. A
        game that you began now with any of these users would not be rated.

        Args:
            limit: How many items to return at most.
            cursor: The `next_cursor` of the page before, with the same filters.
        """
        call = Call("GET", "/v1/me/pair-limits", query={"limit": limit, "cursor": cursor})
        return read_pages(self._transport, call, models.UserPage)

    async def get_record(self, id: str) -> models.Record:
        """Get a game's record.

        Everything about a finished game: enough to replay it and verify its deals offline.

        Args:
            id: The game's id.
        """
        call = Call("GET", f"/v1/games/{segment(id)}/record")
        return await self._transport.fetch(call, models.Record)

    def export_records(
        self,
        *,
        with_: str | None = None,
        players: int | None = None,
        variant: Literal["standard", "shichi_narabe", "pai_qi"] | str | None = None,
        scoring: Literal["pot", "cards", "pips", "places"] | str | None = None,
        rated: bool | None = None,
        tournament_id: str | None = None,
        since: datetime | None = None,
        until: datetime | None = None,
    ) -> AsyncGenerator[models.Record, None]:
        """Export public records.

        The Record of every finished public game, one to a line, in the order that they
        finished. If the export fails part-way, the connection is broken off, so an answer
        that ends normally is whole.

        Args:
            with_: Only games in which all of these users have a seat: up to 8 usernames,
                with commas between. A name that nobody has is refused.
            players: Only games with this many seats.
            variant: Only games of this variant.
            scoring: Only games with this scoring.
            rated: Only games that are rated, or only those that are not.
            tournament_id: Only this tournament's games.
            since: Only games that ended at this time or later. A game is stamped just before
                it commits, so to go on from an earlier answer, start a few seconds before
                its end and skip the repeats.
            until: Only games that ended before this time.
        """
        call = Call(
            "GET",
            "/v1/records",
            query={
                "with": with_,
                "players": players,
                "variant": variant,
                "scoring": scoring,
                "rated": rated,
                "tournament_id": tournament_id,
                "since": since,
                "until": until,
            },
        )
        return read_lines(self._transport, call, models.Record)

    def export_records_csv(
        self,
        *,
        with_: str | None = None,
        players: int | None = None,
        variant: Literal["standard", "shichi_narabe", "pai_qi"] | str | None = None,
        scoring: Literal["pot", "cards", "pips", "places"] | str | None = None,
        rated: bool | None = None,
        tournament_id: str | None = None,
        since: datetime | None = None,
        until: datetime | None = None,
        rows: str | None = None,
    ) -> AsyncGenerator[bytes, None]:
        """Export public records, as the bytes of a CSV file.

        Args:
            with_: Only games in which all of these users have a seat: up to 8 usernames,
                with commas between. A name that nobody has is refused.
            players: Only games with this many seats.
            variant: Only games of this variant.
            scoring: Only games with this scoring.
            rated: Only games that are rated, or only those that are not.
            tournament_id: Only this tournament's games.
            since: Only games that ended at this time or later. A game is stamped just before
                it commits, so to go on from an earlier answer, start a few seconds before
                its end and skip the repeats.
            until: Only games that ended before this time.
            rows: With `format=csv`, what a row is: by default `seats`, for each seat in each
                round, or `moves`.
        """
        call = Call(
            "GET",
            "/v1/records",
            query={
                "with": with_,
                "players": players,
                "variant": variant,
                "scoring": scoring,
                "rated": rated,
                "tournament_id": tournament_id,
                "since": since,
                "until": until,
                "rows": rows,
            },
        ).with_query(format="csv")
        return read_bytes(self._transport, call)

    def export_my_records(
        self,
        *,
        with_: str | None = None,
        players: int | None = None,
        variant: Literal["standard", "shichi_narabe", "pai_qi"] | str | None = None,
        scoring: Literal["pot", "cards", "pips", "places"] | str | None = None,
        rated: bool | None = None,
        tournament_id: str | None = None,
        since: datetime | None = None,
        until: datetime | None = None,
    ) -> AsyncGenerator[models.Record, None]:
        """Export your records.

        Like `export_records`, for the finished games that the caller sat in, private ones
        included.

        Args:
            with_: Only games in which all of these users have a seat: up to 8 usernames,
                with commas between. A name that nobody has is refused.
            players: Only games with this many seats.
            variant: Only games of this variant.
            scoring: Only games with this scoring.
            rated: Only games that are rated, or only those that are not.
            tournament_id: Only this tournament's games.
            since: Only games that ended at this time or later. A game is stamped just before
                it commits, so to go on from an earlier answer, start a few seconds before
                its end and skip the repeats.
            until: Only games that ended before this time.
        """
        call = Call(
            "GET",
            "/v1/me/records",
            query={
                "with": with_,
                "players": players,
                "variant": variant,
                "scoring": scoring,
                "rated": rated,
                "tournament_id": tournament_id,
                "since": since,
                "until": until,
            },
        )
        return read_lines(self._transport, call, models.Record)

    def export_my_records_csv(
        self,
        *,
        with_: str | None = None,
        players: int | None = None,
        variant: Literal["standard", "shichi_narabe", "pai_qi"] | str | None = None,
        scoring: Literal["pot", "cards", "pips", "places"] | str | None = None,
        rated: bool | None = None,
        tournament_id: str | None = None,
        since: datetime | None = None,
        until: datetime | None = None,
        rows: str | None = None,
    ) -> AsyncGenerator[bytes, None]:
        """Export your records, as the bytes of a CSV file.

        Args:
            with_: Only games in which all of these users have a seat: up to 8 usernames,
                with commas between. A name that nobody has is refused.
            players: Only games with this many seats.
            variant: Only games of this variant.
            scoring: Only games with this scoring.
            rated: Only games that are rated, or only those that are not.
            tournament_id: Only this tournament's games.
            since: Only games that ended at this time or later. A game is stamped just before
                it commits, so to go on from an earlier answer, start a few seconds before
                its end and skip the repeats.
            until: Only games that ended before this time.
            rows: With `format=csv`, what a row is: by default `seats`, for each seat in each
                round, or `moves`.
        """
        call = Call(
            "GET",
            "/v1/me/records",
            query={
                "with": with_,
                "players": players,
                "variant": variant,
                "scoring": scoring,
                "rated": rated,
                "tournament_id": tournament_id,
                "since": since,
                "until": until,
                "rows": rows,
            },
        ).with_query(format="csv")
        return read_bytes(self._transport, call)

    def stream_events(
        self, id: str, *, after: int | None = None
    ) -> AsyncGenerator[models.Event, None]:
        """Stream a game's events.

        Server-sent events. Each `data` is an Event as JSON, and its `id` is that Event's
        `seq`. The stream starts after `Last-Event-ID` or `after`, or else from the first
        event, and closes after the game's last. If it closes before that, reconnect: no
        event is lost or repeated.

        Args:
            id: The game's id.
            after: Start after the event with this `seq`.
        """
        call = Call("GET", f"/v1/games/{segment(id)}/stream", query={"after": after})
        return read_stream(self._transport, EventBookmark(call), models.Event)

    def stream_my_games(self) -> AsyncGenerator[models.Game, None]:
        """Stream your games.

        Server-sent events. Each `data` is a Game as JSON, as the caller sees it: first every
        unfinished game of theirs, then any whose view changes, in its latest state. There
        are no ids; if the stream closes, just open it again. This stream and `make_move` are
        all that a bot needs.
        """
        call = Call("GET", "/v1/me/stream")
        return read_my_games(self._transport, call)

    async def create_guest(
        self,
        *,
        display_name: str | None = None,
        signup_code: str | None = None,
        time_zone: str | None = None,
        language: str | None = None,
    ) -> models.Session:
        """Play as a guest.

        Makes a user with 10,000 chips and no password. Keep the `refresh_token`: it is the
        only way back in until the guest registers, makes a recovery code or confirms an
        email address.

        Args:
            display_name: What others see you called, in any script. By default, the
                generated username.
            signup_code: On a private server: its code, or the invite code of a waiting game
                or an open tournament.
            time_zone: An IANA name, for the times in notices and mails.
            language: A BCP 47 tag, for notices and mails.
        """
        call = Call(
            "POST",
            "/v1/guests",
            body=given(
                {
                    "display_name": display_name,
                    "signup_code": signup_code,
                    "time_zone": time_zone,
                    "language": language,
                }
            ),
            harmless=True,
        )
        return await self._transport.fetch(call, models.Session)

    async def create_user(
        self,
        *,
        username: str,
        password: str,
        display_name: str | None = None,
        signup_code: str | None = None,
        time_zone: str | None = None,
        language: str | None = None,
    ) -> models.Session:
        """Sign up.

        Registers a user, gives them 10,000 chips and signs them in.

        Args:
            username: Unique without regard to case. It cannot start with `guest-` or
                `deleted-`.
            display_name: What others see you called, in any script. By default, the
                username.
            signup_code: On a private server: its code, or the invite code of a waiting game
                or an open tournament.
            time_zone: An IANA name, for the times in notices and mails.
            language: A BCP 47 tag, for notices and mails.
        """
        call = Call(
            "POST",
            "/v1/users",
            body=given(
                {
                    "username": username,
                    "password": password,
                    "display_name": display_name,
                    "signup_code": signup_code,
                    "time_zone": time_zone,
                    "language": language,
                }
            ),
        )
        return await self._transport.fetch(call, models.Session)

    async def get_user(self, username: str) -> models.User:
        """Get a user.

        Finds a user by their name.

        Args:
            username: In any letter case.
        """
        call = Call("GET", f"/v1/users/{segment(username)}")
        return await self._transport.fetch(call, models.User)

    async def create_session(
        self, *, username: str, password: str, allow_suspended: bool | None = None
    ) -> models.Session:
        """Sign in.

        Starts a session. A user may have several at once.

        Args:
            username: In any letter case.
            allow_suspended: With true, a suspended user gets a session too. It serves only
                to export their data, to delete their account and to sign out, and cannot be
                refreshed.
        """
        call = Call(
            "POST",
            "/v1/sessions",
            body=given(
                {"username": username, "password": password, "allow_suspended": allow_suspended}
            ),
            harmless=True,
        )
        return await self._transport.fetch(call, models.Session)

    async def refresh_session(self, *, refresh_token: str) -> models.Session:
        """Refresh a session.

        Gives a new access token and a new refresh token. Send no `Authorization` header,
        since an expired token there is refused as on any route.

        A refresh token works until one issued from it has been used, so a lost answer can be
        asked for again. Using it after that ends the session. Tokens issued from the same
        one count as one token, so two programs cannot each keep their own line of a session:
        let them share the newest.

        Args:
            refresh_token: The newest one that you were given.
        """
        call = Call(
            "POST",
            "/v1/sessions/refresh",
            body=given({"refresh_token": refresh_token}),
            harmless=True,
            anonymous=True,
        )
        return await self._transport.fetch(call, models.Session)

    async def end_session(self) -> None:
        """Sign out.

        Ends the caller's session, so that its access and refresh tokens stop working.
        """
        call = Call("DELETE", "/v1/sessions/current", harmless=True)
        await self._transport.send(call)

    async def end_other_sessions(self) -> None:
        """Sign out of other devices.

        Ends every session of the caller's but this one, and the pushes that they turned on.
        It is for a lost phone, and works for a guest too. Personal tokens, grants and the
        recovery code go on working.
        """
        call = Call("DELETE", "/v1/sessions/others", harmless=True)
        await self._transport.send(call)

    async def recover_session(
        self, *, code: str, new_password: str | None = None, keep_tokens: bool | None = None
    ) -> models.Session:
        """Sign in with a recovery code.

        For a user who has forgotten their password, or a guest on another device. A recovery
        code goes on working. The code of a [mailed link](#/accounts/request_sign_in_link)
        works once, and with a `new_password` it also ends the recovery code.

        Args:
            code: Letter case, spaces and hyphens do not matter.
            new_password: Replaces the password and ends every other session. A guest cannot
                give one.
            keep_tokens: A `new_password` also ends tokens and disables webhooks, as changing
                it does, unless this is true.
        """
        call = Call(
            "POST",
            "/v1/sessions/recover",
            body=given({"code": code, "new_password": new_password, "keep_tokens": keep_tokens}),
        )
        return await self._transport.fetch(call, models.Session)

    async def create_recovery_code(self, *, password: str | None = None) -> models.RecoveryCode:
        """Create a recovery code.

        It replaces the caller's previous code. It works until it is replaced, or until the
        password is changed other than by recovery.

        Args:
            password: Your password. A guest leaves it out.
        """
        call = Call("POST", "/v1/me/recovery-code", body=given({"password": password}))
        return await self._transport.fetch(call, models.RecoveryCode)

    async def request_sign_in_link(self, *, email: str) -> None:
        """Ask for a link to sign in by.

        If any account has confirmed the address, mails it a link that ends in `#code=CODE`.
        [Recovery](#/accounts/recover_session) takes that code once, for 15 minutes. The
        answer is the same whether or not the address is known. A mailbox is sent at most
        five such mails an hour, and after ten in a day, one an hour.
        """
        call = Call("POST", "/v1/sessions/email", body=given({"email": email}))
        await self._transport.send(call)

    async def set_email(self, *, email: str, password: str | None = None) -> None:
        """Give your email address.

        Mails it a link that ends in `#code=CODE`, for [confirming](#/accounts/confirm_email)
        it. An earlier address stops counting at once, and is told so. Giving the same
        address again sends another link, unless it is confirmed and working. A user may ask
        ten times a day, and a mailbox is sent five at most.

        Args:
            password: Your password. A guest leaves it out.
        """
        call = Call("PUT", "/v1/me/email", body=given({"email": email, "password": password}))
        await self._transport.send(call)

    async def delete_email(self) -> None:
        """Remove your email address.

        A confirmed address is told so. To stop notices and keep it for signing in, set
        `email_notices` instead.
        """
        call = Call("DELETE", "/v1/me/email", harmless=True)
        await self._transport.send(call)

    async def confirm_email(self, *, code: str) -> None:
        """Confirm an email address.

        The address then gets notices, and can be used to sign in. A code works once, for
        three days, and signs nobody in. Up to ten accounts may have the same address.
        """
        call = Call("POST", "/v1/email/confirm", body=given({"code": code}))
        await self._transport.send(call)

    async def unsubscribe_email(self, *, code: str) -> None:
        """Stop mailed notices.

        Sets `email_notices` to false for the account that the mail was about, with no need
        to sign in.
        """
        call = Call("POST", "/v1/email/unsubscribe", body=given({"code": code}))
        await self._transport.send(call)

    async def get_me(self) -> models.Me:
        """Get yourself.

        The caller, with their chips.
        """
        call = Call("GET", "/v1/me")
        return await self._transport.fetch(call, models.Me)

    async def delete_me(self) -> None:
        """Delete yourself.

        Leaves the caller's open games and ends all their credentials. Their past games and
        ledger stay, under a generated name, and their username becomes free. The names that
        they gave to tables and tournaments go. A suspended user can [sign
        in](#/accounts/create_session) for this.
        """
        call = Call("DELETE", "/v1/me", harmless=True)
        await self._transport.send(call)

    async def update_me(
        self,
        *,
        display_name: Unchanged | str | None = UNCHANGED,
        away_until: Unchanged | datetime | None = UNCHANGED,
        time_zone: Unchanged | str | None = UNCHANGED,
        language: Unchanged | str | None = UNCHANGED,
        email_notices: Unchanged | bool | None = UNCHANGED,
    ) -> models.Me:
        """Change your profile or take time off.

        A new display name shows everywhere, past games included.

        At a table with `time_off`, your turn's clock stops while you are away, and you may
        still move. You have 30 days in any 365. A day that has begun counts whole, and
        coming back early returns the rest.

        Args:
            display_name: What others see you called, in any script. Null goes back to the
                username.
            away_until: Take time off until then, at most 14 days ahead. Null comes back now.
            time_zone: An IANA name, for the times in notices and mails. Null goes back to
                UTC.
            language: A BCP 47 tag, for notices and mails. One that is not among the server's
                `languages` gets the nearest, or English. Null goes back to English.
            email_notices: Whether your address gets notices.
        """
        call = Call(
            "PATCH",
            "/v1/me",
            body=changed(
                {
                    "display_name": display_name,
                    "away_until": away_until,
                    "time_zone": time_zone,
                    "language": language,
                    "email_notices": email_notices,
                }
            ),
            harmless=True,
        )
        return await self._transport.fetch(call, models.Me)

    async def register_guest(self, *, username: str, password: str) -> models.Me:
        """Register as the guest you are.

        A guest becomes a user, keeping their games, chips and session.

        Args:
            username: Unique without regard to case. It cannot start with `guest-` or
                `deleted-`.
        """
        call = Call(
            "POST", "/v1/me/register", body=given({"username": username, "password": password})
        )
        return await self._transport.fetch(call, models.Me)

    async def change_password(
        self, *, current_password: str, new_password: str, keep_tokens: bool | None = None
    ) -> None:
        """Change your password.

        Ends every session but the caller's, their recovery code and any mailed links. Their
        email address stays, so show it to them: whoever else knew the password could have
        set it. Unless `keep_tokens` is true, it also ends their personal tokens, grants, bot
        accounts' tokens and apps' secrets, and disables every webhook but this session's
        push.

        Args:
            keep_tokens: With true, only your other sessions and your recovery code end.
        """
        call = Call(
            "PUT",
            "/v1/me/password",
            body=given(
                {
                    "current_password": current_password,
                    "new_password": new_password,
                    "keep_tokens": keep_tokens,
                }
            ),
        )
        await self._transport.send(call)

    def export_me(self) -> AsyncGenerator[bytes, None]:
        """Export all your data.

        Everything that is stored about the caller, as a ZIP of JSON Lines files. It holds no
        password, token, key or invite code, no hand of a round in play but the caller's own,
        and nobody else's reports or blocks. If it fails part-way, the connection is broken
        off. A suspended user can [sign in](#/accounts/create_session) for this.
        """
        call = Call("GET", "/v1/me/export")
        return read_bytes(self._transport, call)

    def list_tokens(
        self, *, limit: int | None = None, cursor: str | None = None
    ) -> AsyncGenerator[models.Token, None]:
        """List your personal tokens.

        Newest first.

        Args:
            limit: How many items to return at most.
            cursor: The `next_cursor` of the page before, with the same filters.
        """
        call = Call("GET", "/v1/me/tokens", query={"limit": limit, "cursor": cursor})
        return read_pages(self._transport, call, models.TokenPage)

    async def create_token(
        self,
        *,
        name: str,
        scopes: Sequence[models.Scope] | None = None,
        expires_in_days: int | None = None,
    ) -> models.Token:
        """Create a personal token.

        For scripts and third-party clients: it never needs refreshing, and can do only what
        its scopes allow. A user may have 50.

        Args:
            name: What it is for, to tell it from your others.
            scopes: What it may do. By default, everything that a token can. It always has
                `read`.
            expires_in_days: By default it never expires.
        """
        call = Call(
            "POST",
            "/v1/me/tokens",
            body=given({"name": name, "scopes": scopes, "expires_in_days": expires_in_days}),
        )
        return await self._transport.fetch(call, models.Token)

    async def revoke_token(self, id: str) -> None:
        """Revoke a personal token.

        It stops working within five seconds, on open streams too. The webhooks that it made
        go with it, as they do when it expires.

        Args:
            id: The token's id.
        """
        call = Call("DELETE", f"/v1/me/tokens/{segment(id)}", harmless=True)
        await self._transport.send(call)

    def list_apps(
        self, *, limit: int | None = None, cursor: str | None = None
    ) -> AsyncGenerator[models.App, None]:
        """List your apps.

        Newest first.

        Args:
            limit: How many items to return at most.
            cursor: The `next_cursor` of the page before, with the same filters.
        """
        call = Call("GET", "/v1/me/apps", query={"limit": limit, "cursor": cursor})
        return read_pages(self._transport, call, models.AppPage)

    async def create_app(
        self,
        *,
        name: str,
        redirect_uris: Sequence[str] | None = None,
        confidential: bool | None = None,
    ) -> models.App:
        """Register an app.

        An app acts for the users who let it, through OAuth 2. A registered user may have 10.

        Args:
            name: Users see this when they are asked to let it act for them.
            redirect_uris: Where the code flow may send users back to: `https`, `http` to a
                loopback address, whose port may then vary, or a scheme of your own with a
                dot in it. The device flow needs none.
            confidential: Whether it runs where it can keep a secret. Only then does it get
                one, and a stream.
        """
        call = Call(
            "POST",
            "/v1/me/apps",
            body=given(
                {"name": name, "redirect_uris": redirect_uris, "confidential": confidential}
            ),
        )
        return await self._transport.fetch(call, models.App)

    async def delete_app(self, client_id: str) -> None:
        """Delete an app.

        All of its users' tokens end, with the webhooks that those made.

        Args:
            client_id: The app's id.
        """
        call = Call("DELETE", f"/v1/me/apps/{segment(client_id)}", harmless=True)
        await self._transport.send(call)

    async def update_app(
        self,
        client_id: str,
        *,
        name: Unchanged | str | None = UNCHANGED,
        redirect_uris: Unchanged | Sequence[str] | None = UNCHANGED,
    ) -> models.App:
        """Change an app.

        Its users' grants stay as they are.

        Args:
            client_id: The app's id.
        """
        call = Call(
            "PATCH",
            f"/v1/me/apps/{segment(client_id)}",
            body=changed({"name": name, "redirect_uris": redirect_uris}),
            harmless=True,
        )
        return await self._transport.fetch(call, models.App)

    async def replace_app_secret(self, client_id: str) -> models.App:
        """Replace an app's secret.

        The old secret and the app's own tokens stop working. Its users' tokens do not.

        Args:
            client_id: The app's id.
        """
        call = Call("POST", f"/v1/me/apps/{segment(client_id)}/secret")
        return await self._transport.fetch(call, models.App)

    async def get_app(self, client_id: str) -> models.PublicApp:
        """Get an app.

        What a consent page shows of it.

        Args:
            client_id: The app's id.
        """
        call = Call("GET", f"/v1/apps/{segment(client_id)}")
        return await self._transport.fetch(call, models.PublicApp)

    async def get_device_request(self, user_code: str) -> models.DeviceRequest:
        """Get what a device asks for.

        An address may try 10 wrong codes a minute.

        Args:
            user_code: Case, spaces and hyphens are ignored.
        """
        call = Call("GET", f"/v1/device-codes/{segment(user_code)}")
        return await self._transport.fetch(call, models.DeviceRequest)

    def list_grants(
        self, *, limit: int | None = None, cursor: str | None = None
    ) -> AsyncGenerator[models.Grant, None]:
        """List the apps that may act for you.

        The newest app comes first.

        Args:
            limit: How many items to return at most.
            cursor: The `next_cursor` of the page before, with the same filters.
        """
        call = Call("GET", "/v1/me/grants", query={"limit": limit, "cursor": cursor})
        return read_pages(self._transport, call, models.GrantPage)

    async def answer_app(
        self,
        *,
        approve: bool,
        user_code: str | None = None,
        client_id: str | None = None,
        response_type: str | None = None,
        redirect_uri: str | None = None,
        scope: str | None = None,
        state: str | None = None,
        code_challenge: str | None = None,
        code_challenge_method: str | None = None,
    ) -> models.ConsentResult:
        """Answer an app.

        This is all that the consent page does. The grant begins once the app fetches its
        token. A user may grant 100 apps.

        Args:
            user_code: The code that a device shows.
        """
        call = Call(
            "POST",
            "/v1/me/grants",
            body=given(
                {
                    "approve": approve,
                    "user_code": user_code,
                    "client_id": client_id,
                    "response_type": response_type,
                    "redirect_uri": redirect_uri,
                    "scope": scope,
                    "state": state,
                    "code_challenge": code_challenge,
                    "code_challenge_method": code_challenge_method,
                }
            ),
        )
        return await self._transport.fetch(call, models.ConsentResult)

    async def revoke_grant(self, client_id: str) -> None:
        """Revoke an app.

        Within five seconds its tokens stop working, and its stream stops telling of you. The
        webhooks that it made for you go too.

        Args:
            client_id: The app's id.
        """
        call = Call("DELETE", f"/v1/me/grants/{segment(client_id)}", harmless=True)
        await self._transport.send(call)

    def stream_app_notices(
        self, *, since: datetime | None = None
    ) -> AsyncGenerator[models.Notice, None]:
        """Stream the notices of an app's users.

        Server-sent events. Each `data` is a Notice as JSON, for a user who has granted the
        app. It opens with `your_turn` for each turn that awaits one of them, and `invited`
        for each open invitation. A turn that is over before you could be told of it is left
        out. If the stream closes, open it again with `since`. One user's apps may have 10
        open.

        Args:
            since: Also tell of the games and tournaments that have ended since this time, at
                most 7 days ago, and at most 200 games for each user.
        """
        call = Call("GET", "/v1/app/stream", query={"since": since})
        return read_stream(self._transport, NoticeBookmark(call), models.Notice)

    def list_bots(
        self, *, limit: int | None = None, cursor: str | None = None
    ) -> AsyncGenerator[models.User, None]:
        """List your bot accounts.

        Newest first.

        Args:
            limit: How many items to return at most.
            cursor: The `next_cursor` of the page before, with the same filters.
        """
        call = Call("GET", "/v1/me/bots", query={"limit": limit, "cursor": cursor})
        return read_pages(self._transport, call, models.UserPage)

    async def create_bot(
        self, *, username: str, display_name: str | None = None
    ) -> models.BotAccount:
        """Create a bot account.

        It has no password, and plays through its token. A registered user may have 10. They
        share that user's rate limits, and are deleted when that user is.

        Args:
            username: Unique among all users, without regard to case.
            display_name: By default, the username.
        """
        call = Call(
            "POST", "/v1/me/bots", body=given({"username": username, "display_name": display_name})
        )
        return await self._transport.fetch(call, models.BotAccount)

    async def replace_bot_token(self, username: str) -> models.BotAccount:
        """Replace a bot account's token.

        The old one stops working within five seconds, and the webhooks that it made go with
        it.

        Args:
            username: In any letter case.
        """
        call = Call("POST", f"/v1/me/bots/{segment(username)}/token")
        return await self._transport.fetch(call, models.BotAccount)

    async def delete_bot(self, username: str) -> None:
        """Delete a bot account.

        As with any deletion, it leaves its games, and stays in their history under a
        generated name.

        Args:
            username: In any letter case.
        """
        call = Call("DELETE", f"/v1/me/bots/{segment(username)}", harmless=True)
        await self._transport.send(call)

    async def block_user(self, username: str) -> None:
        """Block a user.

        They and their bot accounts can no longer invite you or yours, join what you host, or
        open a rematch of a game with you, and quick match keeps you apart. Their open
        invitations are declined, they leave your waiting tables and tournaments, and games
        in play go on.

        For 30 days, guests and newer users whom you have not played with can have only three
        invitations waiting for you between them, and those send no notice. You may block
        1,000 users.

        Args:
            username: In any letter case.
        """
        call = Call("PUT", f"/v1/me/blocks/{segment(username)}", harmless=True)
        await self._transport.send(call)

    async def unblock_user(self, username: str) -> None:
        """Unblock a user.

        It is no error if they were not blocked.

        Args:
            username: In any letter case.
        """
        call = Call("DELETE", f"/v1/me/blocks/{segment(username)}", harmless=True)
        await self._transport.send(call)

    def list_blocks(
        self, *, limit: int | None = None, cursor: str | None = None
    ) -> AsyncGenerator[models.User, None]:
        """List those whom you have blocked.

        The newest user comes first.

        Args:
            limit: How many items to return at most.
            cursor: The `next_cursor` of the page before, with the same filters.
        """
        call = Call("GET", "/v1/me/blocks", query={"limit": limit, "cursor": cursor})
        return read_pages(self._transport, call, models.UserPage)

    async def create_report(
        self, *, username: str | None = None, game_id: str | None = None, reason: str
    ) -> models.Report:
        """Report a user or a game.

        Only whoever runs the server sees it. You may make 10 a day. Repeating an open report
        within 24 hours returns that report.

        Args:
            game_id: A game that you can see.
        """
        call = Call(
            "POST",
            "/v1/reports",
            body=given({"username": username, "game_id": game_id, "reason": reason}),
        )
        return await self._transport.fetch(call, models.Report)

    def list_ledger(
        self, *, game_id: str | None = None, limit: int | None = None, cursor: str | None = None
    ) -> AsyncGenerator[models.LedgerEntry, None]:
        """List your ledger.

        Every movement of the caller's chips, newest first. A hold moves no chips, so it has
        no entry.

        Args:
            game_id: Only the entries of this game.
            limit: How many items to return at most.
            cursor: The `next_cursor` of the page before, with the same filters.
        """
        call = Call(
            "GET", "/v1/me/ledger", query={"game_id": game_id, "limit": limit, "cursor": cursor}
        )
        return read_pages(self._transport, call, models.LedgerPage)

    def list_ledger_csv(self, *, game_id: str | None = None) -> AsyncGenerator[bytes, None]:
        """List your ledger, as the bytes of a CSV file.

        Args:
            game_id: Only the entries of this game.
        """
        call = Call("GET", "/v1/me/ledger", query={"game_id": game_id}).with_query(format="csv")
        return read_bytes(self._transport, call)

    async def top_up_chips(self, *, idempotency_key: str | None = None) -> models.Me:
        """Top up your chips.

        Raises a balance under 1,000 to 1,000, once in 24 hours.

        Args:
            idempotency_key: Makes a retry safe: for 24 hours, a repeat of this request with
                the same key gets the first success's answer and has no second effect.
        """
        call = Call("POST", "/v1/me/chips/top-up", key=idempotency_key or new_key())
        return await self._transport.fetch(call, models.Me)

    def list_webhooks(
        self, *, limit: int | None = None, cursor: str | None = None
    ) -> AsyncGenerator[models.Webhook, None]:
        """List your webhooks.

        Newest first.

        Args:
            limit: How many items to return at most.
            cursor: The `next_cursor` of the page before, with the same filters.
        """
        call = Call("GET", "/v1/me/webhooks", query={"limit": limit, "cursor": cursor})
        return read_pages(self._transport, call, models.WebhookPage)

    async def create_webhook(
        self,
        *,
        url: str,
        format: models.WebhookFormat | None = None,
        keys: models.PushKeys | None = None,
        types: Sequence[models.NoticeType] | None = None,
        delay_seconds: int | None = None,
    ) -> models.Webhook:
        """Create a webhook.

        Notices about all the caller's games are then sent to it, signed as Standard Webhooks
        specifies: at least once, in any order. A user and their bot accounts may have 20.
        One that has the same `url` is replaced, and keeps its id.

        Every format but `standard` is for a person, who gets no `your_turn` from a table of
        bots. A `web_push` ends with the session or token that made it.

        Args:
            url: An http or https URL with a public address. Redirects are not followed.
            format: What is sent. By default, `standard`.
            types: The notices to send. By default all of them for `standard`, and otherwise
                `your_turn`, `turn_expiring`, `turn_timed_out`, `invited`, `game_finished`,
                `tournament_finished`, `tournament_withdrawn`, `tournament_invited` and
                `stage_soon`.
            delay_seconds: How long a `your_turn` waits. It is dropped if the turn is over by
                then. By default 0 for `standard`, and otherwise 30.
        """
        call = Call(
            "POST",
            "/v1/me/webhooks",
            body=given(
                {
                    "url": url,
                    "format": format,
                    "keys": keys,
                    "types": types,
                    "delay_seconds": delay_seconds,
                }
            ),
        )
        return await self._transport.fetch(call, models.Webhook)

    async def delete_webhook(self, id: str) -> None:
        """Delete a webhook.

        Its log and any notices not yet sent go with it.

        Args:
            id: The webhook's id.
        """
        call = Call("DELETE", f"/v1/me/webhooks/{segment(id)}", harmless=True)
        await self._transport.send(call)

    async def update_webhook(
        self,
        id: str,
        *,
        url: Unchanged | str = UNCHANGED,
        types: Unchanged | Sequence[models.NoticeType] | None = UNCHANGED,
        delay_seconds: Unchanged | int | None = UNCHANGED,
        enabled: Unchanged | bool | None = UNCHANGED,
    ) -> models.Webhook:
        """Change a webhook.

        Moves it, chooses other notices, or enables or disables it. Its format and secret
        stay the same.

        Args:
            id: The webhook's id.
            enabled: Nothing is kept for a webhook while it is disabled.
        """
        call = Call(
            "PATCH",
            f"/v1/me/webhooks/{segment(id)}",
            body=changed(
                {"url": url, "types": types, "delay_seconds": delay_seconds, "enabled": enabled}
            ),
            harmless=True,
        )
        return await self._transport.fetch(call, models.Webhook)

    async def test_webhook(self, id: str) -> None:
        """Test a webhook.

        Sends it a `ping`, even if it is disabled. Its deliveries show what came of it.

        Args:
            id: The webhook's id.
        """
        call = Call("POST", f"/v1/me/webhooks/{segment(id)}/test")
        await self._transport.send(call)

    def list_deliveries(
        self, id: str, *, limit: int | None = None, cursor: str | None = None
    ) -> AsyncGenerator[models.Delivery, None]:
        """List a webhook's deliveries.

        Every attempt of the last seven days, newest first.

        Args:
            id: The webhook's id.
            limit: How many items to return at most.
            cursor: The `next_cursor` of the page before, with the same filters.
        """
        call = Call(
            "GET",
            f"/v1/me/webhooks/{segment(id)}/deliveries",
            query={"limit": limit, "cursor": cursor},
        )
        return read_pages(self._transport, call, models.DeliveryPage)

    async def get_server(self) -> models.Server:
        """Describe the server.

        Its version, its address, its key for pushes, and the variants that it plays.
        """
        call = Call("GET", "/v1/server")
        return await self._transport.fetch(call, models.Server)

    async def check_health(self) -> models.Health:
        """Check the process.

        Answers for as long as the server runs, whatever the state of its database.
        """
        call = Call("GET", "/healthz")
        return await self._transport.fetch(call, models.Health)

    async def check_readiness(self) -> models.Health:
        """Check the database.

        Answers 200 only while the database takes writes, as this instance's heartbeat last
        found.
        """
        call = Call("GET", "/readyz")
        return await self._transport.fetch(call, models.Health)

    async def get_metrics(self) -> str:
        """Get metrics.

        This instance's figures, for Prometheus. Only clients in `SEVENS_METRICS_ALLOW`, by
        default those on the same machine, find them.
        """
        call = Call("GET", "/metrics")
        response = await self._transport.send(call)
        return response.text
