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
            cursor: The `next_cursor` of the previous page. Send the same filters as for that
                page.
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

        The same request then makes any moves that follow from bots, autoplay and queues, and
        deals the next round if one is due. So the response shows who must move next.

        The server checks, in this order, that the body is valid, the game is visible, you
        are seated, the game is active, `expected_version` matches, it is your turn, you hold
        the card, and the card is playable.

        Args:
            id: The game's id.
            card: The card to play. `7D`, `7d`, `10H`, `Q♠` and `seven of diamonds` are all
                understood.
            pass_: Set this to true to pass. Passing is allowed when `you.may_pass`: if you
                have no legal card, or in Shichi Narabe if you have a pass left.
            expected_version: The game's `version` when you chose the move. If the game now
                has another version, nothing is played.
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

        Returns the game as the caller sees it, now or at any point in its past. With
        `Accept: text/plain` the game is drawn for a terminal.

        A seated player may send `wait`, which delays the response until it is their turn or
        the game is over.

        Args:
            id: The game's id.
            at: Show the game as it stood after the event with this number, from 1 to the
                game's `version`. Past invitations, deadlines, autoplay settings and queues
                are not recorded.
            wait: If there is nothing to report yet, delay the response until there is, for
                up to this many seconds.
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
            since: Only games that ended at this time or later. A game's end time is set just
                before it is committed. So to continue from an earlier response, give a time
                a few seconds before the latest end time in that response, and skip the games
                that you already have.
            until: Only games that ended before this time.
            limit: How many items to return at most.
            cursor: The `next_cursor` of the previous page. Send the same filters as for that
                page.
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
            bots: How many of the table's seats go to bots: at most `players - 1`.
            bot_level: How well the bots play, including any that take seats after
                `fill_after_seconds`.
            rounds: How many rounds to play. A multiple of `players` is fairest. It defaults
                to 1. With a `target` it is the most to play, and defaults to 24.
            target: End the game after the round in which a seat's total score reaches
                `target`, or, under `cards` and `pips` scoring, falls to minus `target`.
            stake: How many chips a point is worth. Taking a seat sets aside `52 × stake ×
                rounds` chips. The default is 1, or 0 for a token without the `stake` scope.
                With a `deal`, or a scoring other than `pot`, the stake must be 0 and
                defaults to 0.
            turn_seconds: How long a turn may take.
            fill_after_seconds: Once the table has been open this long, bots take its empty
                seats and it starts. Seats that are kept for invited players count as empty.
            visibility: Who may see the game. By default it is `private`, and so unrated, if
                invitees and bots take every other seat, and otherwise `public`.
            name: What to call the table, in any script. A blank name counts as no name. A
                quick match never seats anyone at a named table.
            invite: Usernames to keep a seat for. They accept by joining and decline by
                leaving.
            time_off: Whether a player's turn clock stops while they are on time off. By
                default it does if `turn_seconds` is a day or more.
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

        Lists the games that the caller sits in or is invited to, newest first. With
        `my_turn=true`, the earliest deadline comes first, and `wait` delays the response
        until the list is not empty. Otherwise, if any of `with`, `players`, `variant`,
        `scoring`, `rated`, `tournament_id`, `since` or `until` is given, unfinished games
        come first, and then the others, most recently ended first.

        Args:
            status: One or more of `waiting`, `active`, `finished` and `cancelled`, with
                commas between.
            my_turn: Only the games that are waiting for your move, or only those that are
                not.
            updated_since: Only the games whose `updated_at` is this time or later.
                `updated_at` is set just before a write commits, so when polling, give a time
                a few seconds before the newest that you have seen.
            hosting: If true, list only the games that you host without playing.
            with_: Only games in which all of these users have a seat: up to 8 usernames,
                with commas between. A name that nobody has is refused.
            players: Only games with this many seats.
            variant: Only games of this variant.
            scoring: Only games with this scoring.
            rated: Only games that are rated, or only those that are not.
            tournament_id: Only this tournament's games.
            since: Only games that ended at this time or later. A game's end time is set just
                before it is committed. So to continue from an earlier response, give a time
                a few seconds before the latest end time in that response, and skip the games
                that you already have.
            until: Only games that ended before this time.
            wait: If there is nothing to report yet, delay the response until there is, for
                up to this many seconds.
            limit: How many items to return at most.
            cursor: The `next_cursor` of the previous page. Send the same filters as for that
                page.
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

        Takes the next free seat, or accepts an invitation, and puts a hold on `52 × stake ×
        rounds` of the caller's chips. The game starts if no seat is left empty.

        Args:
            id: The game's id.
            autoplay: Which of your turns the server plays.
            entropy: Your contribution to the shuffle. If you choose it after you have seen
                the game's `commitments`, the server cannot choose the deal.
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

        Only the host may do this. Seats kept for invited players count as empty, and their
        invitations lapse. A game with a preset deal must keep all its seats, so bots must
        fill any that are empty.

        Args:
            id: The game's id.
            fill_with: The level of the bots that take the empty seats. If this is left out,
                the empty seats are removed, and at least three players must be seated.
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

        In a waiting game, this frees the caller's seat and releases their held chips, or
        declines their invitation. If the host leaves a waiting game, whether or not they
        have a seat, the game is cancelled, unless it is a quick match at which others are
        waiting. In an active game, a bot plays the seat to the end, and the caller still
        wins or loses that seat's chips.

        Args:
            id: The game's id.
            only_if_waiting: If true, the request is refused once the game has started, so
                that a late request cannot hand your seat to a bot.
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
            queue: Cards from your hand to play automatically, in order of preference. On
                each of your turns the first legal card in the queue is played, before
                `autoplay` is consulted. A new round empties the queue.
            entropy: Text of your own that is mixed into the shuffle. It can be set only
                before the game starts.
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
        opens one. If the host leaves a table that a quick match opened, the next person
        there becomes its host.

        Args:
            players: How many seats the table has.
            rounds: How many rounds to play. A multiple of `players` is fairest. It defaults
                to 1. With a `target` it is the most to play, and defaults to 24.
            target: End the game after the round in which a seat's total score reaches
                `target`, or, under `cards` and `pips` scoring, falls to minus `target`.
            stake: How many chips a point is worth. Taking a seat sets aside `52 × stake ×
                rounds` chips. The default is 1, or 0 for a token without the `stake` scope.
                With a `deal`, or a scoring other than `pot`, the stake must be 0 and
                defaults to 0.
            turn_seconds: How long a turn may take.
            fill_after_seconds: Once the table has been open this long, bots take its empty
                seats and it starts. Seats that are kept for invited players count as empty.
            reuse_seat: If you are already waiting at a table that matches this request,
                return that table and take no other seat.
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

        The first player to ask opens a table with the same settings and bots, which invites
        the same people and sets the finished game's `rematch_id`. Players who ask later join
        that table. Bots replace anyone who left. A player whom another player has blocked
        cannot open the table.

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

        Only the host may do this, and only before the game starts. An open seat is kept for
        the invited user, even if they have declined or been removed before. Inviting someone
        who is already invited changes nothing.

        Args:
            id: The game's id.
            username: The username of the person to invite, in any letter case.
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

        Only the host may do this, and only before the game starts. It withdraws the player's
        invitation, or frees their seat and releases their held chips. The player cannot join
        again unless they are invited.

        Args:
            id: The game's id.
            username: The username, in any letter case.
        """
        call = Call("DELETE", f"/v1/games/{segment(id)}/players/{segment(username)}", harmless=True)
        return await self._transport.fetch(call, models.Game)

    async def get_invitation(self, id: str) -> models.Invitation:
        """Get your invitation to a game.

        Says whether the invitation is still open, or what became of it. This works even for
        a private game that the caller can no longer see.

        Args:
            id: The game's id.
        """
        call = Call("GET", f"/v1/games/{segment(id)}/invitation")
        return await self._transport.fetch(call, models.Invitation)

    async def get_invite(self, code: str) -> models.Game:
        """Get a game by its invite code.

        Until the game starts or is cancelled, this shows it even if it is private. After
        that, only the game's host and seated players can get it by its code.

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
            entropy: Your contribution to the shuffle. If you choose it after you have seen
                the game's `commitments`, the server cannot choose the deal.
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
            wait: If there is nothing to report yet, delay the response until there is, for
                up to this many seconds.
            limit: How many items to return at most.
            cursor: The `next_cursor` of the previous page. Send the same filters as for that
                page.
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

        Lists the rounds dealt so far, oldest first. A round that has ended shows every hand
        and the round's seed.

        Args:
            id: The game's id.
            limit: How many items to return at most.
            cursor: The `next_cursor` of the previous page. Send the same filters as for that
                page.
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

        Returns the expert bot's estimate for each of your legal cards, using only what your
        seat can see. A hint is given only on your turn, at an unrated table with no other
        person. The same position gives the same answer.

        Args:
            id: The game's id.
        """
        call = Call("GET", f"/v1/games/{segment(id)}/hint")
        return await self._transport.fetch(call, models.Hint)

    async def get_analysis(self, id: str, round: int) -> models.Analysis:
        """Analyse a round.

        Judges each turn of an ended round that had more than one legal move, using only what
        the seat knew at the time. The first request takes a fraction of a second, and the
        analysis is stored for later requests.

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

        Analyses the round in the request body in the same way as a round played on this
        server. In the response, `seq` numbers the moves from 1. Nothing is stored.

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
            cursor: The `next_cursor` of the previous page. Send the same filters as for that
                page.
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

        The caller becomes the organiser, but not an entrant. Each stage seats every entrant
        at a game with no stake. The first stage begins at `starts_at`, or when the organiser
        advances the tournament. A tournament with a `schedule` is a league, whose stages
        begin at set times. A user may run ten tournaments at once.

        Args:
            name: What to call it, in any script.
            visibility: A private tournament and its games are seen only by its organiser and
                entrants.
            table_size: How many seats each table has. See also `fill_tables`.
            stages: How many games each entrant plays.
            rounds: How many rounds each game has. By default `table_size`, so that everyone
                deals once.
            turn_seconds: How long a turn may take. By default three days, or with a
                `schedule` five minutes.
            max_players: How many entrants the tournament may have at once.
            starts_at: When the first stage begins, at most 365 days from now. The tournament
                is cancelled if it has fewer than two entrants at that time. With a
                `schedule`, the first stage begins at the first scheduled time at or after
                `starts_at`.
            invite: The usernames to invite. Each invited user is sent a `tournament_invited`
                notice, and may enter by the tournament's id even if the tournament is
                private.
            fill_tables: Whether bots take every spare seat. If false, bots are added only to
                bring a table up to three players.
            time_off: Whether a player's turn clock stops while they are on time off.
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

        Lists the tournaments that you organise, are invited to, or have a place in the
        standings of, newest first.

        Args:
            status: One or more of `waiting`, `active`, `finished` and `cancelled`, with
                commas between.
            limit: How many items to return at most.
            cursor: The `next_cursor` of the previous page. Send the same filters as for that
                page.
        """
        call = Call(
            "GET", "/v1/me/tournaments", query={"status": status, "limit": limit, "cursor": cursor}
        )
        return read_pages(self._transport, call, models.TournamentPage)

    async def get_tournament(self, id: str) -> models.Tournament:
        """Get a tournament.

        An entrant finds their game in `you.game_id`. They also get the same notices about
        that game as about any other game of theirs.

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

        The organiser may change a tournament until it has ended. Games in play keep their
        settings.

        Args:
            id: The tournament's id.
            schedule: A schedule replaces the whole old schedule, and sets `advance` to
                `auto`. Null removes the schedule, and sets `advance` to `manual`.
            stages: The new number of stages, which must be at least the number that have
                begun.
            rules: With a `variant`, these replace all the rules. Without one, a rule that is
                left out stays as it is.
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

        The code shows even a private tournament, until the tournament's last stage begins.

        Args:
            code: The tournament's `invite_code`, in any letter case.
        """
        call = Call("GET", f"/v1/tournament-invites/{segment(code)}")
        return await self._transport.fetch(call, models.Tournament)

    async def advance_tournament(
        self, id: str, *, expected_stage: int | None = None, idempotency_key: str | None = None
    ) -> models.Tournament:
        """Begin the next stage.

        Only the organiser may do this. The stage seats every entrant who does not sit out,
        and deals at every table. In a league, the stage replaces the next scheduled stage if
        that is due within an hour. Otherwise it is an extra stage.

        Args:
            id: The tournament's id.
            expected_stage: If given, the next stage begins only if the tournament's current
                `stage` equals this number.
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

        Only the organiser may do this. A tournament whose first stage has not begun is
        cancelled. Otherwise the current stage becomes the last.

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

        The games are ordered by stage, and then by table.

        Args:
            id: The tournament's id.
            stage: Only the games of this stage.
            finished: Only the games that are finished, or only those that are still in play.
            limit: How many items to return at most.
            cursor: The `next_cursor` of the previous page. Send the same filters as for that
                page.
        """
        call = Call(
            "GET",
            f"/v1/tournaments/{segment(id)}/games",
            query={"stage": stage, "finished": finished, "limit": limit, "cursor": cursor},
        )
        return read_pages(self._transport, call, models.GamePage)

    async def get_tournament_calendar(self, id: str) -> str:
        """Get a tournament's dates.

        Returns an iCalendar file with an event for each coming stage whose time is known, so
        it may have none. If a stage is postponed or the schedule changes, importing the file
        again moves the events in your calendar. It does not delete the events of stages that
        have been dropped.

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

        The organiser may invite users until the last stage begins. The invitee is sent
        `tournament_invited` for their first invitation only. They can see the tournament,
        and answer with `join` or `leave`. Inviting an entrant who was removed lets them
        enter again.

        Args:
            id: The tournament's id.
            username: The username of the person to invite, in any letter case.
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

        For the organiser of a tournament that has ended, or for any entrant if the organiser
        is deleted or suspended. The new season has the same settings and `invite_code`. The
        entrants are entered again, without their entropy, and are sent `tournament_invited`.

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

        You are seated in every stage from the next one on, with the `autoplay` and `entropy`
        that you send. You can enter until the last stage begins. A user and their bot
        accounts may be in twenty tournaments at once.

        Args:
            id: The tournament's id.
            autoplay: Which of your turns the server plays.
            entropy: Your contribution to the shuffle. If you choose it after you have seen
                the game's `commitments`, the server cannot choose the deal.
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

        Works like entering by id, but the code also admits you to a private tournament.

        Args:
            code: The tournament's `invite_code`, in any letter case.
            autoplay: Which of your turns the server plays.
            entropy: Your contribution to the shuffle. If you choose it after you have seen
                the game's `commitments`, the server cannot choose the deal.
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

        You are not seated in later stages, but you stay in the standings if you have played,
        and may enter again. You stay in your current game until you leave the game itself.
        If you are only invited, leaving declines the invitation.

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

        Only the organiser may do this. The entrant is not seated in later stages, cannot
        enter again, and cannot win. A bot finishes the entrant's current game at once. If
        the user is only invited, the invitation is withdrawn.

        Args:
            id: The tournament's id.
            username: The username, in any letter case.
        """
        call = Call(
            "DELETE",
            f"/v1/tournaments/{segment(id)}/players/{segment(username)}",
            harmless=True,
            only_deletes=True,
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
            seasons: `all` adds up the standings of every season of the league that you may
                see, and takes `withdrawn`, `removed` and `sits_out` from the latest season.
                The default is `this`, which shows only this season.
            limit: How many items to return at most.
            cursor: The `next_cursor` of the previous page. Send the same filters as for that
                page.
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
            seasons: `all` adds up the standings of every season of the league that you may
                see, and takes `withdrawn`, `removed` and `sits_out` from the latest season.
                The default is `this`, which shows only this season.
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
            pool: Which pool's leaderboard to list, since people and bot accounts are ranked
                apart. By default, `people`.
            limit: How many items to return at most.
            cursor: The `next_cursor` of the previous page. Send the same filters as for that
                page.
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
            username: The username, in any letter case.
        """
        call = Call("GET", f"/v1/users/{segment(username)}/stats")
        return await self._transport.fetch(call, models.Stats)

    def list_ratings(
        self, username: str, *, limit: int | None = None, cursor: str | None = None
    ) -> AsyncGenerator[models.Rating, None]:
        """List a user's ratings.

        Their rating after each rated game, newest first.

        Args:
            username: The username, in any letter case.
            limit: How many items to return at most.
            cursor: The `next_cursor` of the previous page. Send the same filters as for that
                page.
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
            cursor: The `next_cursor` of the previous page. Send the same filters as for that
                page.
        """
        call = Call("GET", "/v1/me/opponents", query={"limit": limit, "cursor": cursor})
        return read_pages(self._transport, call, models.OpponentPage)

    async def get_opponent(self, username: str) -> models.Opponent:
        """Get your record against a user.

        Every count is zero if you have never finished a game with the user.

        Args:
            username: The username, in any letter case.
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
            cursor: The `next_cursor` of the previous page. Send the same filters as for that
                page.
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
            since: Only games that ended at this time or later. A game's end time is set just
                before it is committed. So to continue from an earlier response, give a time
                a few seconds before the latest end time in that response, and skip the games
                that you already have.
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
            since: Only games that ended at this time or later. A game's end time is set just
                before it is committed. So to continue from an earlier response, give a time
                a few seconds before the latest end time in that response, and skip the games
                that you already have.
            until: Only games that ended before this time.
            rows: What each row stands for when `format=csv`. The default, `seats`, gives a
                row for each seat in each round, and `moves` gives a row for each move.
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
            since: Only games that ended at this time or later. A game's end time is set just
                before it is committed. So to continue from an earlier response, give a time
                a few seconds before the latest end time in that response, and skip the games
                that you already have.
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
            since: Only games that ended at this time or later. A game's end time is set just
                before it is committed. So to continue from an earlier response, give a time
                a few seconds before the latest end time in that response, and skip the games
                that you already have.
            until: Only games that ended before this time.
            rows: What each row stands for when `format=csv`. The default, `seats`, gives a
                row for each seat in each round, and `moves` gives a row for each move.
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
            display_name: The name that others see, in any writing system. By default, the
                generated username.
            signup_code: A private server requires either its sign-up code, or the invite
                code of a waiting game or an open tournament.
            time_zone: An IANA time zone name, used for the times in notices and mails.
            language: A BCP 47 tag for the language of notices and mails.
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
            display_name: The name that others see, in any writing system. By default, the
                username.
            signup_code: A private server requires either its sign-up code, or the invite
                code of a waiting game or an open tournament.
            time_zone: An IANA time zone name, used for the times in notices and mails.
            language: A BCP 47 tag for the language of notices and mails.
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
            username: The username, in any letter case.
        """
        call = Call("GET", f"/v1/users/{segment(username)}")
        return await self._transport.fetch(call, models.User)

    async def create_session(
        self, *, username: str, password: str, allow_suspended: bool | None = None
    ) -> models.Session:
        """Sign in.

        Starts a session. A user may have several at once.

        Args:
            username: Your username, in any letter case.
            allow_suspended: If true, the sign-in succeeds even if the user is suspended. A
                suspended user's session can only export their data, delete their account and
                sign out, and cannot be refreshed.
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

        Returns a new access token and a new refresh token. Send no `Authorization` header,
        because an expired token in that header is refused here as on any route.

        A refresh token works until a refresh token that was issued in exchange for it has
        been used, so you can repeat a request whose response was lost. Using the older token
        after that ends the session. All the refresh tokens issued in exchange for one token
        count as the same token. So two programs cannot refresh one session independently:
        they must share the newest refresh token.

        Args:
            refresh_token: The newest refresh token that you were given for the session.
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
        call = Call("DELETE", "/v1/sessions/current", harmless=True, only_deletes=True)
        await self._transport.send(call)

    async def end_other_sessions(self) -> None:
        """Sign out of other devices.

        Ends all the caller's other sessions, and the push notifications that those sessions
        turned on. Use this after losing a phone. Guests can use it too. Personal tokens,
        grants and the recovery code go on working.
        """
        call = Call("DELETE", "/v1/sessions/others", harmless=True, only_deletes=True)
        await self._transport.send(call)

    async def recover_session(
        self, *, code: str, new_password: str | None = None, keep_tokens: bool | None = None
    ) -> models.Session:
        """Sign in with a recovery code.

        This is for a user who has forgotten their password, or a guest on another device. A
        recovery code can be used again. The code of a [mailed
        link](#/accounts/request_sign_in_link) works once, and using it with a `new_password`
        also revokes the account's recovery code.

        Args:
            code: Letter case, spaces and hyphens do not matter.
            new_password: Replaces the password and ends every other session. A guest cannot
                give one.
            keep_tokens: Unless this is true, a `new_password` also revokes tokens and
                disables webhooks, as any change of password does.
        """
        call = Call(
            "POST",
            "/v1/sessions/recover",
            body=given({"code": code, "new_password": new_password, "keep_tokens": keep_tokens}),
        )
        return await self._transport.fetch(call, models.Session)

    async def create_recovery_code(self, *, password: str | None = None) -> models.RecoveryCode:
        """Create a recovery code.

        The new code replaces the caller's previous code. It works until it is replaced, or
        until the password is changed without using the code.

        Args:
            password: Your password. A guest leaves it out.
        """
        call = Call("POST", "/v1/me/recovery-code", body=given({"password": password}))
        return await self._transport.fetch(call, models.RecoveryCode)

    async def request_sign_in_link(self, *, email: str) -> None:
        """Ask for a link to sign in by.

        If any account has confirmed the address, this mails the address a link that ends in
        `#code=CODE`. [Recovery](#/accounts/recover_session) accepts that code once, within
        15 minutes. The response is the same whether or not the address is known. A mailbox
        is sent at most five sign-in links an hour. Once it has been sent ten in a day, the
        limit is one an hour.
        """
        call = Call("POST", "/v1/sessions/email", body=given({"email": email}))
        await self._transport.send(call)

    async def set_email(self, *, email: str, password: str | None = None) -> None:
        """Give your email address.

        Mails the address a link that ends in `#code=CODE`, for
        [confirming](#/accounts/confirm_email) it. Any earlier address is removed from the
        account at once, and is sent a mail that says so if it was confirmed. Giving the same
        address again sends another link, unless the address is confirmed and working. A user
        may ask ten times a day, and a mailbox is sent at most five confirmation links a day.

        Args:
            password: Your password. A guest leaves it out.
        """
        call = Call("PUT", "/v1/me/email", body=given({"email": email, "password": password}))
        await self._transport.send(call)

    async def delete_email(self) -> None:
        """Remove your email address.

        If the address was confirmed, it is sent a mail that says it was removed. To stop
        notices but keep the address for signing in, set `email_notices` instead.
        """
        call = Call("DELETE", "/v1/me/email", harmless=True, only_deletes=True)
        await self._transport.send(call)

    async def confirm_email(self, *, code: str) -> None:
        """Confirm an email address.

        A confirmed address gets notices, and can be used to sign in. A confirmation code
        works once, expires after three days, and signs nobody in. Up to ten accounts may
        have the same address.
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

        Takes the caller out of their unfinished games, and ends all their credentials. Their
        past games and ledger stay, under a generated name, and their username becomes free.
        The names that they gave to tables and tournaments are removed. A suspended user can
        [sign in](#/accounts/create_session) to delete their account.
        """
        call = Call("DELETE", "/v1/me", harmless=True, only_deletes=True)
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
        still move. You may take 30 days off in any 365. Part of a day counts as a whole day,
        and if you come back early, the unused days are returned to you.

        Args:
            display_name: The name that others see, in any writing system. Null resets it to
                the username.
            away_until: Take time off until this time, which may be at most 14 days ahead.
                Null ends your time off now.
            time_zone: An IANA time zone name, used for the times in notices and mails. Null
                resets it to UTC.
            language: A BCP 47 tag for the language of notices and mails. If the tag is not
                among the server's `languages`, the nearest language is used, or else
                English. Null resets it to English.
            email_notices: Whether notices are mailed to your email address.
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

        A guest becomes a registered user, keeping their games, chips and session.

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

        Ends the caller's other sessions, and revokes their recovery code and any mailed
        links. Unless `keep_tokens` is true, it also revokes their personal tokens, grants,
        bot accounts' tokens and apps' secrets, and disables every webhook except this
        session's push subscription.

        The account's email address is kept. A client should show that address to the user,
        because anyone who knew the old password could have set it.

        Args:
            keep_tokens: If true, your personal tokens, grants, bot accounts' tokens, apps'
                secrets and webhooks keep working. Your other sessions, recovery code and
                mailed links still end.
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

        Returns everything that is stored about the caller, as a ZIP of JSON Lines files. It
        holds no password, token, key or invite code, no other player's hand from a round in
        play, and nobody else's reports or blocks. If the export fails part-way, the
        connection is broken off. A suspended user can [sign in](#/accounts/create_session)
        to export their data. The archive is for people to keep and read: a file whose lines
        are not one of this document's schemas may change its fields in any release.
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
            cursor: The `next_cursor` of the previous page. Send the same filters as for that
                page.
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
            name: A name that says what the token is for, so that you can tell it from your
                other tokens.
            scopes: What the token may do. By default it has every scope. It always has
                `read`.
            expires_in_days: How many days the token lasts. By default it never expires.
        """
        call = Call(
            "POST",
            "/v1/me/tokens",
            body=given({"name": name, "scopes": scopes, "expires_in_days": expires_in_days}),
        )
        return await self._transport.fetch(call, models.Token)

    async def revoke_token(self, id: str) -> None:
        """Revoke a personal token.

        The token stops working within five seconds, even on open streams. The webhooks that
        were created with it are deleted, as they are when a token expires.

        Args:
            id: The token's id.
        """
        call = Call("DELETE", f"/v1/me/tokens/{segment(id)}", harmless=True, only_deletes=True)
        await self._transport.send(call)

    def list_apps(
        self, *, limit: int | None = None, cursor: str | None = None
    ) -> AsyncGenerator[models.App, None]:
        """List your apps.

        Newest first.

        Args:
            limit: How many items to return at most.
            cursor: The `next_cursor` of the previous page. Send the same filters as for that
                page.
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

        An app uses OAuth 2 to act for the users who allow it to. A registered user may own
        10 apps.

        Args:
            name: The app's name, which users see when they are asked to let the app act for
                them.
            redirect_uris: The URIs to which OAuth's code flow may send users back. Each must
                use `https`, or `http` with a loopback address, or a scheme of your own that
                contains a dot. A loopback URI matches any port. The device flow needs no
                URI.
            confidential: Whether the app runs where it can keep a secret, such as on a
                server. Only a confidential app gets a client secret, and can open the stream
                of its users' notices.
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

        Every token that users granted to the app is revoked, and the webhooks that were
        created with those tokens are deleted.

        Args:
            client_id: The app's id.
        """
        call = Call("DELETE", f"/v1/me/apps/{segment(client_id)}", harmless=True, only_deletes=True)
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

        Returns the details of the app that a consent page shows.

        Args:
            client_id: The app's id.
        """
        call = Call("GET", f"/v1/apps/{segment(client_id)}")
        return await self._transport.fetch(call, models.PublicApp)

    async def get_device_request(self, user_code: str) -> models.DeviceRequest:
        """Get what a device asks for.

        Returns the app and the scopes that a device's code stands for. An IP address may try
        10 wrong codes a minute.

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
            cursor: The `next_cursor` of the previous page. Send the same filters as for that
                page.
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

        Approves or refuses an app's request to act for you. The consent page does nothing
        more than call this route. The grant begins once the app fetches its token. A user
        may grant access to 100 apps.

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

        Within five seconds the tokens that you granted to the app stop working, and its
        stream stops sending your notices. The webhooks that the app created for you are
        deleted.

        Args:
            client_id: The app's id.
        """
        call = Call(
            "DELETE", f"/v1/me/grants/{segment(client_id)}", harmless=True, only_deletes=True
        )
        await self._transport.send(call)

    def stream_app_notices(
        self, *, since: datetime | None = None
    ) -> AsyncGenerator[models.Notice, None]:
        """Stream the notices of an app's users.

        Server-sent events. Each `data` is a Notice as JSON, for a user who has granted the
        app access. The stream opens with `your_turn` for each turn that awaits one of those
        users, and `invited` for each open invitation. A turn that ends before the stream can
        report it is left out. If the stream closes, open it again with `since`. The apps of
        one owner may have 10 streams open in all.

        Args:
            since: If set, the stream also reports the games and tournaments that have ended
                since this time, which may be at most 7 days ago. At most 200 games are
                reported for each user.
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
            cursor: The `next_cursor` of the previous page. Send the same filters as for that
                page.
        """
        call = Call("GET", "/v1/me/bots", query={"limit": limit, "cursor": cursor})
        return read_pages(self._transport, call, models.UserPage)

    async def create_bot(
        self, *, username: str, display_name: str | None = None
    ) -> models.BotAccount:
        """Create a bot account.

        A bot account has no password, and plays through its token. A registered user may own
        10 bot accounts. They share their owner's rate limits, and are deleted when their
        owner is.

        Args:
            username: Unique among all users, without regard to case.
            display_name: The name that others see. By default, the username.
        """
        call = Call(
            "POST", "/v1/me/bots", body=given({"username": username, "display_name": display_name})
        )
        return await self._transport.fetch(call, models.BotAccount)

    async def replace_bot_token(self, username: str) -> models.BotAccount:
        """Replace a bot account's token.

        The old token stops working within five seconds, and the webhooks that were created
        with it are deleted.

        Args:
            username: The username, in any letter case.
        """
        call = Call("POST", f"/v1/me/bots/{segment(username)}/token")
        return await self._transport.fetch(call, models.BotAccount)

    async def delete_bot(self, username: str) -> None:
        """Delete a bot account.

        Like any deleted user, the bot account leaves its games, and stays in their history
        under a generated name.

        Args:
            username: The username, in any letter case.
        """
        call = Call("DELETE", f"/v1/me/bots/{segment(username)}", harmless=True, only_deletes=True)
        await self._transport.send(call)

    async def block_user(self, username: str) -> None:
        """Block a user.

        The blocked user and their bot accounts can no longer invite you or your bot
        accounts, join what you host, or open a rematch of a game with you, and quick match
        keeps you apart. Their open invitations are declined, and they leave your waiting
        tables and tournaments. Games in play go on.

        For 30 days after a block, guests and users who registered after the block are
        restricted, unless you have played with them. Together they can have only three
        invitations waiting for you, and their invitations send no notice. You may block
        1,000 users.

        Args:
            username: The username, in any letter case.
        """
        call = Call("PUT", f"/v1/me/blocks/{segment(username)}", harmless=True)
        await self._transport.send(call)

    async def unblock_user(self, username: str) -> None:
        """Unblock a user.

        It is no error if they were not blocked.

        Args:
            username: The username, in any letter case.
        """
        call = Call(
            "DELETE", f"/v1/me/blocks/{segment(username)}", harmless=True, only_deletes=True
        )
        await self._transport.send(call)

    def list_blocks(
        self, *, limit: int | None = None, cursor: str | None = None
    ) -> AsyncGenerator[models.User, None]:
        """List those whom you have blocked.

        The user whose account was created most recently comes first.

        Args:
            limit: How many items to return at most.
            cursor: The `next_cursor` of the previous page. Send the same filters as for that
                page.
        """
        call = Call("GET", "/v1/me/blocks", query={"limit": limit, "cursor": cursor})
        return read_pages(self._transport, call, models.UserPage)

    async def create_report(
        self, *, username: str | None = None, game_id: str | None = None, reason: str
    ) -> models.Report:
        """Report a user or a game.

        Only the server's operator sees a report. You may make 10 reports a day. Repeating an
        open report within 24 hours returns that report.

        Args:
            game_id: The game to report, which must be one that you can see.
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
            cursor: The `next_cursor` of the previous page. Send the same filters as for that
                page.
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

        If your balance is under 1,000 chips, this raises it to 1,000. You may top up once in
        24 hours.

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
            cursor: The `next_cursor` of the previous page. Send the same filters as for that
                page.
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

        Notices about all the caller's games are then sent to the webhook, signed as Standard
        Webhooks specifies. Each notice is sent at least once, in no fixed order. A user and
        their bot accounts may have 20 webhooks. An existing webhook with the same `url` is
        replaced, and keeps its id.

        Every format but `standard` is meant for a person to read. Outside a tournament,
        those formats send no `your_turn` if bots play all the other seats. A `web_push`
        webhook ends when the session or token that created it ends.

        Args:
            url: An http or https URL with a public address. Redirects are not followed.
            format: The format in which notices are sent. By default, `standard`.
            types: The notices to send. By default all of them for `standard`, and otherwise
                `your_turn`, `turn_expiring`, `turn_timed_out`, `invited`, `game_finished`,
                `tournament_finished`, `tournament_withdrawn`, `tournament_invited` and
                `stage_soon`.
            delay_seconds: How long a `your_turn` notice is delayed before it is sent. The
                notice is dropped if the turn ends during the delay. The default is 0 for the
                format `standard`, and 30 for other formats.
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

        Also deletes the webhook's log of deliveries, and any of its notices that have not
        been sent.

        Args:
            id: The webhook's id.
        """
        call = Call("DELETE", f"/v1/me/webhooks/{segment(id)}", harmless=True, only_deletes=True)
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

        Changes the webhook's URL, notice types or delay, or enables or disables it. Its
        format and secret stay the same.

        Args:
            id: The webhook's id.
            enabled: Whether the webhook is sent notices. Notices that arise while it is
                disabled are not saved for later.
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

        Sends a `ping` to the webhook, even if the webhook is disabled. The result appears in
        the webhook's list of deliveries.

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
            cursor: The `next_cursor` of the previous page. Send the same filters as for that
                page.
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

        Returns this instance's metrics, for Prometheus. Only clients in
        `SEVENS_METRICS_ALLOW` may read them, and by default there are none. Other clients
        get a 404.
        """
        call = Call("GET", "/metrics")
        response = await self._transport.send(call)
        return response.text
