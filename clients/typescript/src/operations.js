// Generated from the OpenAPI document by `npm run generate`. Do not edit.

import * as answers from "./answers.js";
import { randomHex } from "./core/transport.js";
import { path } from "./paths.js";
import * as streams from "./streams.js";

/** @import * as Api from "../types/models.js" */
/** @import { CallOptions } from "./core/shapes.js" */
/** @import { Transport } from "./core/transport.js" */
/** @typedef {Omit<CallOptions, "idempotencyKey">} Options */

export class Operations {
  /** @param {Transport} transport */
  constructor(transport) {
    /** @protected */
    this.transport = transport;
  }

  /**
   * List a game's moves.
   *
   * Every card played, pass and discard, oldest first.
   * @param {string} id
   * @param {Api.ListMovesQuery} [query]
   * @param {Options} [options]
   * @returns {AsyncGenerator<Api.Move, void>}
   */
  listMoves(id, query, options) {
    return this.transport.items({ ...options, path: path`/v1/games/${id}/moves`, query });
  }

  /**
   * Play a card or pass.
   *
   * The same request then makes any moves that follow from bots, autoplay and queues, and deals the next
   * round if one is due. So the response shows who must move next.
   *
   * The server checks, in this order, that the body is valid, the game is visible, you are seated, the game
   * is active, `expected_version` matches, it is your turn, you hold the card, and the card is playable.
   * @param {string} id
   * @param {Api.NewMove} [body]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Game>}
   */
  makeMove(id, body, options) {
    return this.transport.json({
      ...options,
      method: "POST",
      path: path`/v1/games/${id}/moves`,
      body,
      idempotencyKey: options?.idempotencyKey ?? randomHex(),
    });
  }

  /**
   * Get a game.
   *
   * Returns the game as the caller sees it, now or at any point in its past. With `Accept: text/plain` the
   * game is drawn for a terminal.
   *
   * A seated player may send `wait`, which delays the response until it is their turn or the game is over.
   * @param {string} id
   * @param {Api.GetGameQuery} [query]
   * @param {Options} [options]
   * @returns {Promise<Api.Game>}
   */
  getGame(id, query, options) {
    return this.transport.json({ ...options, path: path`/v1/games/${id}`, query });
  }

  /**
   * List public games.
   *
   * Newest first. `status=waiting` is the lobby: the tables with a seat that anyone may take. With `with`,
   * `players`, `variant`, `scoring`, `rated`, `tournament_id`, `since` or `until`, unfinished games come
   * first, and then the others, most recently ended first.
   * @param {Api.ListGamesQuery} [query]
   * @param {Options} [options]
   * @returns {AsyncGenerator<Api.Game, void>}
   */
  listGames(query, options) {
    return this.transport.items({ ...options, path: "/v1/games", query });
  }

  /**
   * Open a table.
   *
   * The caller takes seat 0, bots take the next seats, and people the rest as they join. The game
   * starts as soon as its last seat is taken, so `{"bots": 3}` deals at once. With `host_plays`
   * false, the caller takes no seat.
   * @param {Api.NewGame} [body]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Game>}
   */
  createGame(body, options) {
    return this.transport.json({
      ...options,
      method: "POST",
      path: "/v1/games",
      body,
      idempotencyKey: options?.idempotencyKey ?? randomHex(),
    });
  }

  /**
   * List your games.
   *
   * Lists the games that the caller sits in or is invited to, newest first. With `my_turn=true`, the
   * earliest deadline comes first, and `wait` delays the response until the list is not empty. Otherwise, if
   * any of `with`, `players`, `variant`, `scoring`, `rated`, `tournament_id`, `since` or `until` is given,
   * unfinished games come first, and then the others, most recently ended first.
   * @param {Api.ListMyGamesQuery} [query]
   * @param {Options} [options]
   * @returns {AsyncGenerator<Api.Game, void>}
   */
  listMyGames(query, options) {
    return this.transport.items({ ...options, path: "/v1/me/games", query });
  }

  /**
   * Join a game.
   *
   * Takes the next free seat, or accepts an invitation, and puts a hold on `52 × stake × rounds` of the
   * caller's chips. The game starts if no seat is left empty.
   * @param {string} id
   * @param {Api.Sitting} [body]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Game>}
   */
  joinGame(id, body, options) {
    return this.transport.json({
      ...options,
      method: "POST",
      path: path`/v1/games/${id}/join`,
      body,
      idempotencyKey: options?.idempotencyKey ?? randomHex(),
    });
  }

  /**
   * Start a game early.
   *
   * Only the host may do this. Seats kept for invited players count as empty, and their invitations lapse. A
   * game with a preset deal must keep all its seats, so bots must fill any that are empty.
   * @param {string} id
   * @param {Api.Start} [body]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Game>}
   */
  startGame(id, body, options) {
    return this.transport.json({
      ...options,
      method: "POST",
      path: path`/v1/games/${id}/start`,
      body,
      idempotencyKey: options?.idempotencyKey ?? randomHex(),
    });
  }

  /**
   * Leave a game.
   *
   * In a waiting game, this frees the caller's seat and releases their held chips, or declines their
   * invitation. If the host leaves a waiting game, whether or not they have a seat, the game is cancelled,
   * unless it is a quick match at which others are waiting. In an active game, a bot plays the seat to the
   * end, and the caller still wins or loses that seat's chips.
   * @param {string} id
   * @param {Api.Leave} [body]
   * @param {CallOptions} [options]
   * @returns {Promise<void>}
   */
  leaveGame(id, body, options) {
    return answers.nothing(this.transport, {
      ...options,
      method: "POST",
      path: path`/v1/games/${id}/leave`,
      body,
      idempotencyKey: options?.idempotencyKey ?? randomHex(),
    });
  }

  /**
   * Set your autoplay, queue or entropy.
   *
   * `autoplay` and `queue` are private and make no event, though moves may follow from them at once.
   * @param {string} id
   * @param {Api.SeatUpdate} [body]
   * @param {Options} [options]
   * @returns {Promise<Api.Game>}
   */
  updateSeat(id, body, options) {
    return this.transport.json({
      ...options,
      method: "PATCH",
      path: path`/v1/games/${id}/seat`,
      body,
      isSafe: false,
    });
  }

  /**
   * Find a quick match.
   *
   * Joins the fullest public table that has these settings and an open seat, or else opens one. If the host
   * leaves a table that a quick match opened, the next person there becomes its host.
   * @param {Api.QuickMatch} [body]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Game>}
   */
  quickMatch(body, options) {
    return this.transport.json({
      ...options,
      method: "POST",
      path: "/v1/games/quick",
      body,
      idempotencyKey: options?.idempotencyKey ?? randomHex(),
    });
  }

  /**
   * Ask for a rematch.
   *
   * The first player to ask opens a table with the same settings and bots, which invites the same people and
   * sets the finished game's `rematch_id`. Players who ask later join that table. Bots replace anyone who
   * left. A player whom another player has blocked cannot open the table.
   * @param {string} id
   * @param {Api.Rematch} [body]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Game>}
   */
  requestRematch(id, body, options) {
    return this.transport.json({
      ...options,
      method: "POST",
      path: path`/v1/games/${id}/rematch`,
      body,
      idempotencyKey: options?.idempotencyKey ?? randomHex(),
    });
  }

  /**
   * Invite someone.
   *
   * Only the host may do this, and only before the game starts. An open seat is kept for the invited user,
   * even if they have declined or been removed before. Inviting someone who is already invited changes
   * nothing.
   * @param {string} id
   * @param {Api.NewInvitation} body
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Game>}
   */
  invitePlayer(id, body, options) {
    return this.transport.json({
      ...options,
      method: "POST",
      path: path`/v1/games/${id}/invitations`,
      body,
      idempotencyKey: options?.idempotencyKey ?? randomHex(),
    });
  }

  /**
   * Remove a player.
   *
   * Only the host may do this, and only before the game starts. It withdraws the player's invitation, or
   * frees their seat and releases their held chips. The player cannot join again unless they are invited.
   * @param {string} id
   * @param {string} username
   * @param {Options} [options]
   * @returns {Promise<Api.Game>}
   */
  removePlayer(id, username, options) {
    return this.transport.json({
      ...options,
      method: "DELETE",
      path: path`/v1/games/${id}/players/${username}`,
    });
  }

  /**
   * Get your invitation to a game.
   *
   * Says whether the invitation is still open, or what became of it. This works even for a private game that
   * the caller can no longer see.
   * @param {string} id
   * @param {Options} [options]
   * @returns {Promise<Api.Invitation>}
   */
  getInvitation(id, options) {
    return this.transport.json({ ...options, path: path`/v1/games/${id}/invitation` });
  }

  /**
   * Get a game by its invite code.
   *
   * Until the game starts or is cancelled, this shows it even if it is private. After that, only the game's
   * host and seated players can get it by its code.
   * @param {string} code
   * @param {Options} [options]
   * @returns {Promise<Api.Game>}
   */
  getInvite(code, options) {
    return this.transport.json({ ...options, path: path`/v1/invites/${code}` });
  }

  /**
   * Join a game by its invite code.
   *
   * Like joining by id, but it also admits you to a private game.
   * @param {string} code
   * @param {Api.Sitting} [body]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Game>}
   */
  joinByInvite(code, body, options) {
    return this.transport.json({
      ...options,
      method: "POST",
      path: path`/v1/invites/${code}/join`,
      body,
      idempotencyKey: options?.idempotencyKey ?? randomHex(),
    });
  }

  /**
   * List a game's events.
   *
   * Everything that has happened at the table, oldest first. With `wait`, the answer comes once there
   * is an event after `after`, or the game is over.
   * @param {string} id
   * @param {Api.ListEventsQuery} [query]
   * @param {Options} [options]
   * @returns {AsyncGenerator<Api.Event, void>}
   */
  listEvents(id, query, options) {
    return this.transport.items({ ...options, path: path`/v1/games/${id}/events`, query });
  }

  /**
   * List a game's rounds.
   *
   * Lists the rounds dealt so far, oldest first. A round that has ended shows every hand and the round's seed.
   * @param {string} id
   * @param {Api.ListRoundsQuery} [query]
   * @param {Options} [options]
   * @returns {AsyncGenerator<Api.Round, void>}
   */
  listRounds(id, query, options) {
    return this.transport.items({ ...options, path: path`/v1/games/${id}/rounds`, query });
  }

  /**
   * Get a round.
   *
   * Once it has ended, its `seed` lets you check the deal against the game's `commitments`.
   * @param {string} id
   * @param {number} round
   * @param {Options} [options]
   * @returns {Promise<Api.Round>}
   */
  getRound(id, round, options) {
    return this.transport.json({ ...options, path: path`/v1/games/${id}/rounds/${round}` });
  }

  /**
   * Get a hint.
   *
   * Returns the expert bot's estimate for each of your legal cards, using only what your seat can see. A
   * hint is given only on your turn, at an unrated table with no other person. The same position gives the
   * same answer.
   * @param {string} id
   * @param {Options} [options]
   * @returns {Promise<Api.Hint>}
   */
  getHint(id, options) {
    return this.transport.json({ ...options, path: path`/v1/games/${id}/hint` });
  }

  /**
   * Analyse a round.
   *
   * Judges each turn of an ended round that had more than one legal move, using only what the seat knew at the
   * time. The first request takes a fraction of a second, and the analysis is stored for later requests.
   * @param {string} id
   * @param {number} round
   * @param {Options} [options]
   * @returns {Promise<Api.Analysis>}
   */
  getAnalysis(id, round, options) {
    return this.transport.json({
      ...options,
      path: path`/v1/games/${id}/rounds/${round}/analysis`,
    });
  }

  /**
   * Analyse a round that was played anywhere.
   *
   * Analyses the round in the request body in the same way as a round played on this server. In the response,
   * `seq` numbers the moves from 1. Nothing is stored.
   * @param {Api.PlayedRound} body
   * @param {Options} [options]
   * @returns {Promise<Api.Analysis>}
   */
  analyseRound(body, options) {
    return this.transport.json({
      ...options,
      method: "POST",
      path: "/v1/analysis",
      body,
      isSafe: true,
    });
  }

  /**
   * List public tournaments.
   *
   * Newest first.
   * @param {Api.ListTournamentsQuery} [query]
   * @param {Options} [options]
   * @returns {AsyncGenerator<Api.Tournament, void>}
   */
  listTournaments(query, options) {
    return this.transport.items({ ...options, path: "/v1/tournaments", query });
  }

  /**
   * Open a tournament.
   *
   * The caller becomes the organiser, but not an entrant. Each stage seats every entrant at a game with no
   * stake. The first stage begins at `starts_at`, or when the organiser advances the tournament. A tournament
   * with a `schedule` is a league, whose stages begin at set times. A user may run ten tournaments at once.
   * @param {Api.NewTournament} body
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Tournament>}
   */
  createTournament(body, options) {
    return this.transport.json({
      ...options,
      method: "POST",
      path: "/v1/tournaments",
      body,
      idempotencyKey: options?.idempotencyKey ?? randomHex(),
    });
  }

  /**
   * List your tournaments.
   *
   * Lists the tournaments that you organise, are invited to, or have a place in the standings of, newest
   * first.
   * @param {Api.ListMyTournamentsQuery} [query]
   * @param {Options} [options]
   * @returns {AsyncGenerator<Api.Tournament, void>}
   */
  listMyTournaments(query, options) {
    return this.transport.items({ ...options, path: "/v1/me/tournaments", query });
  }

  /**
   * Get a tournament.
   *
   * An entrant finds their game in `you.game_id`. They also get the same notices about that game as about any
   * other game of theirs.
   * @param {string} id
   * @param {Options} [options]
   * @returns {Promise<Api.Tournament>}
   */
  getTournament(id, options) {
    return this.transport.json({ ...options, path: path`/v1/tournaments/${id}` });
  }

  /**
   * Change a tournament.
   *
   * The organiser may change a tournament until it has ended. Games in play keep their settings.
   * @param {string} id
   * @param {Api.TournamentUpdate} [body]
   * @param {Options} [options]
   * @returns {Promise<Api.Tournament>}
   */
  updateTournament(id, body, options) {
    return this.transport.json({
      ...options,
      method: "PATCH",
      path: path`/v1/tournaments/${id}`,
      body,
    });
  }

  /**
   * Get a tournament by its invite code.
   *
   * The code shows even a private tournament, until the tournament's last stage begins.
   * @param {string} code
   * @param {Options} [options]
   * @returns {Promise<Api.Tournament>}
   */
  getTournamentInvite(code, options) {
    return this.transport.json({ ...options, path: path`/v1/tournament-invites/${code}` });
  }

  /**
   * Begin the next stage.
   *
   * Only the organiser may do this. The stage seats every entrant who does not sit out, and deals at every
   * table. In a league, the stage replaces the next scheduled stage if that is due within an hour. Otherwise
   * it is an extra stage.
   * @param {string} id
   * @param {Api.NextStage} [body]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Tournament>}
   */
  advanceTournament(id, body, options) {
    return this.transport.json({
      ...options,
      method: "POST",
      path: path`/v1/tournaments/${id}/advance`,
      body,
      idempotencyKey: options?.idempotencyKey ?? randomHex(),
    });
  }

  /**
   * End a tournament.
   *
   * Only the organiser may do this. A tournament whose first stage has not begun is cancelled. Otherwise the
   * current stage becomes the last.
   * @param {string} id
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Tournament>}
   */
  endTournament(id, options) {
    return this.transport.json({
      ...options,
      method: "POST",
      path: path`/v1/tournaments/${id}/end`,
      idempotencyKey: options?.idempotencyKey ?? randomHex(),
    });
  }

  /**
   * List a tournament's games.
   *
   * The games are ordered by stage, and then by table.
   * @param {string} id
   * @param {Api.ListTournamentGamesQuery} [query]
   * @param {Options} [options]
   * @returns {AsyncGenerator<Api.Game, void>}
   */
  listTournamentGames(id, query, options) {
    return this.transport.items({ ...options, path: path`/v1/tournaments/${id}/games`, query });
  }

  /**
   * Get a tournament's dates.
   *
   * Returns an iCalendar file with an event for each coming stage whose time is known, so it may have none. If a stage
   * is postponed or the schedule changes, importing the file again moves the events in your calendar. It does not
   * delete the events of stages that have been dropped.
   * @param {string} id
   * @param {Options} [options]
   * @returns {Promise<string>}
   */
  getTournamentCalendar(id, options) {
    return answers.text(this.transport, { ...options, path: path`/v1/tournaments/${id}/calendar` });
  }

  /**
   * Invite someone to a tournament.
   *
   * The organiser may invite users until the last stage begins. The invitee is sent `tournament_invited` for
   * their first invitation only. They can see the tournament, and answer with `join` or `leave`. Inviting an
   * entrant who was removed lets them enter again.
   * @param {string} id
   * @param {Api.NewInvitation} body
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Tournament>}
   */
  inviteEntrant(id, body, options) {
    return this.transport.json({
      ...options,
      method: "POST",
      path: path`/v1/tournaments/${id}/invitations`,
      body,
      idempotencyKey: options?.idempotencyKey ?? randomHex(),
    });
  }

  /**
   * Open the next season.
   *
   * For the organiser of a tournament that has ended, or for any entrant if the organiser is deleted or
   * suspended. The new season has the same settings and `invite_code`. The entrants are entered again, without
   * their entropy, and are sent `tournament_invited`.
   * @param {string} id
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Tournament>}
   */
  openNextSeason(id, options) {
    return this.transport.json({
      ...options,
      method: "POST",
      path: path`/v1/tournaments/${id}/next-season`,
      idempotencyKey: options?.idempotencyKey ?? randomHex(),
    });
  }

  /**
   * Sit a stage out.
   *
   * You stay entered, and are seated again in the stage after.
   * @param {string} id
   * @param {Api.EntryUpdate} body
   * @param {Options} [options]
   * @returns {Promise<Api.Tournament>}
   */
  updateEntry(id, body, options) {
    return this.transport.json({
      ...options,
      method: "PATCH",
      path: path`/v1/tournaments/${id}/entry`,
      body,
    });
  }

  /**
   * Enter a tournament.
   *
   * You are seated in every stage from the next one on, with the `autoplay` and `entropy` that you send. You
   * can enter until the last stage begins. A user and their bot accounts may be in twenty tournaments at once.
   * @param {string} id
   * @param {Api.Sitting} [body]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Tournament>}
   */
  joinTournament(id, body, options) {
    return this.transport.json({
      ...options,
      method: "POST",
      path: path`/v1/tournaments/${id}/join`,
      body,
      idempotencyKey: options?.idempotencyKey ?? randomHex(),
    });
  }

  /**
   * Enter a tournament by its invite code.
   *
   * Works like entering by id, but the code also admits you to a private tournament.
   * @param {string} code
   * @param {Api.Sitting} [body]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Tournament>}
   */
  joinTournamentByInvite(code, body, options) {
    return this.transport.json({
      ...options,
      method: "POST",
      path: path`/v1/tournament-invites/${code}/join`,
      body,
      idempotencyKey: options?.idempotencyKey ?? randomHex(),
    });
  }

  /**
   * Leave a tournament.
   *
   * You are not seated in later stages, but you stay in the standings if you have played, and may enter again.
   * You stay in your current game until you leave the game itself. If you are only invited, leaving declines
   * the invitation.
   * @param {string} id
   * @param {CallOptions} [options]
   * @returns {Promise<void>}
   */
  leaveTournament(id, options) {
    return answers.nothing(this.transport, {
      ...options,
      method: "POST",
      path: path`/v1/tournaments/${id}/leave`,
      idempotencyKey: options?.idempotencyKey ?? randomHex(),
    });
  }

  /**
   * Remove an entrant.
   *
   * Only the organiser may do this. The entrant is not seated in later stages, cannot enter again, and cannot
   * win. A bot finishes the entrant's current game at once. If the user is only invited, the invitation is
   * withdrawn.
   * @param {string} id
   * @param {string} username
   * @param {Options} [options]
   * @returns {Promise<void>}
   */
  removeEntrant(id, username, options) {
    return answers.nothing(this.transport, {
      ...options,
      method: "DELETE",
      path: path`/v1/tournaments/${id}/players/${username}`,
    });
  }

  /**
   * List a tournament's standings.
   *
   * Best first, by `points` and then `score`. With `Accept: text/plain` they are drawn for a terminal.
   * @param {string} id
   * @param {Api.ListStandingsQuery} [query]
   * @param {Options} [options]
   * @returns {AsyncGenerator<Api.Standing, void>}
   */
  listStandings(id, query, options) {
    return this.transport.items({ ...options, path: path`/v1/tournaments/${id}/standings`, query });
  }

  /**
   * The whole of {@link listStandings}, as CSV.
   * @param {string} id
   * @param {Api.ListStandingsCsvQuery} [query]
   * @param {Options} [options]
   * @returns {Promise<string>}
   */
  listStandingsCsv(id, query, options) {
    return answers.text(this.transport, {
      ...options,
      path: path`/v1/tournaments/${id}/standings`,
      query: { ...query, format: "csv" },
    });
  }

  /**
   * List the leaderboard.
   *
   * The users who have a rated game, best first, and all established ratings before any that is
   * `provisional`. Deleted and suspended users are left out.
   * @param {Api.ListLeaderboardQuery} [query]
   * @param {Options} [options]
   * @returns {AsyncGenerator<Api.RankedStats, void>}
   */
  listLeaderboard(query, options) {
    return this.transport.items({ ...options, path: "/v1/leaderboard", query });
  }

  /**
   * Get a user's stats.
   *
   * Their rating, and the totals over their finished public games. A user who reads their own gets the
   * totals over all their games.
   * @param {string} username
   * @param {Options} [options]
   * @returns {Promise<Api.Stats>}
   */
  getStats(username, options) {
    return this.transport.json({ ...options, path: path`/v1/users/${username}/stats` });
  }

  /**
   * List a user's ratings.
   *
   * Their rating after each rated game, newest first.
   * @param {string} username
   * @param {Api.ListRatingsQuery} [query]
   * @param {Options} [options]
   * @returns {AsyncGenerator<Api.Rating, void>}
   */
  listRatings(username, query, options) {
    return this.transport.items({ ...options, path: path`/v1/users/${username}/ratings`, query });
  }

  /**
   * List your opponents.
   *
   * Everyone with whom you have finished a game, most games first.
   * @param {Api.ListOpponentsQuery} [query]
   * @param {Options} [options]
   * @returns {AsyncGenerator<Api.Opponent, void>}
   */
  listOpponents(query, options) {
    return this.transport.items({ ...options, path: "/v1/me/opponents", query });
  }

  /**
   * Get your record against a user.
   *
   * Every count is zero if you have never finished a game with the user.
   * @param {string} username
   * @param {Options} [options]
   * @returns {Promise<Api.Opponent>}
   */
  getOpponent(username, options) {
    return this.transport.json({ ...options, path: path`/v1/me/opponents/${username}` });
  }

  /**
   * List the users with whom you have reached the daily limit of rated games.
   *
   * Two people may begin 10 rated games together in 24 hours, and two bot accounts 100. A game that you began
   * now with any of these users would not be rated.
   * @param {Api.ListPairLimitsQuery} [query]
   * @param {Options} [options]
   * @returns {AsyncGenerator<Api.User, void>}
   */
  listPairLimits(query, options) {
    return this.transport.items({ ...options, path: "/v1/me/pair-limits", query });
  }

  /**
   * Get a game's record.
   *
   * Everything about a finished game: enough to replay it and verify its deals offline.
   * @param {string} id
   * @param {Options} [options]
   * @returns {Promise<Api.Record>}
   */
  getRecord(id, options) {
    return this.transport.json({ ...options, path: path`/v1/games/${id}/record` });
  }

  /**
   * Export public records.
   *
   * The Record of every finished public game, one to a line, in the order that they finished. If the
   * export fails part-way, the connection is broken off, so an answer that ends normally is whole.
   * @param {Api.ExportRecordsQuery} [query]
   * @param {Options} [options]
   * @returns {AsyncGenerator<Api.Record, void>}
   */
  exportRecords(query, options) {
    return answers.jsonLines(this.transport, { ...options, path: "/v1/records", query });
  }

  /**
   * The whole of {@link exportRecords}, as CSV.
   * @param {Api.ExportRecordsCsvQuery} [query]
   * @param {Options} [options]
   * @returns {Promise<string>}
   */
  exportRecordsCsv(query, options) {
    return answers.text(this.transport, {
      ...options,
      path: "/v1/records",
      query: { ...query, format: "csv" },
    });
  }

  /**
   * Export your records.
   *
   * Like `export_records`, for the finished games that the caller sat in, private ones included.
   * @param {Api.ExportMyRecordsQuery} [query]
   * @param {Options} [options]
   * @returns {AsyncGenerator<Api.Record, void>}
   */
  exportMyRecords(query, options) {
    return answers.jsonLines(this.transport, { ...options, path: "/v1/me/records", query });
  }

  /**
   * The whole of {@link exportMyRecords}, as CSV.
   * @param {Api.ExportMyRecordsCsvQuery} [query]
   * @param {Options} [options]
   * @returns {Promise<string>}
   */
  exportMyRecordsCsv(query, options) {
    return answers.text(this.transport, {
      ...options,
      path: "/v1/me/records",
      query: { ...query, format: "csv" },
    });
  }

  /**
   * Stream a game's events.
   *
   * Server-sent events. Each `data` is an Event as JSON, and its `id` is that Event's `seq`. The
   * stream starts after `Last-Event-ID` or `after`, or else from the first event, and closes after
   * the game's last. If it closes before that, reconnect: no event is lost or repeated.
   * @param {string} id
   * @param {Api.StreamEventsQuery} [query]
   * @param {Options} [options]
   * @returns {AsyncGenerator<Api.Event, void>}
   */
  streamEvents(id, query, options) {
    return streams.streamEvents(this.transport, {
      ...options,
      path: path`/v1/games/${id}/stream`,
      query,
    });
  }

  /**
   * Stream your games.
   *
   * Server-sent events. Each `data` is a Game as JSON, as the caller sees it: first every unfinished
   * game of theirs, then any whose view changes, in its latest state. There are no ids; if the stream
   * closes, just open it again. This stream and `make_move` are all that a bot needs.
   * @param {Options} [options]
   * @returns {AsyncGenerator<Api.Game, void>}
   */
  streamMyGames(options) {
    return streams.streamMyGames(this.transport, { ...options, path: "/v1/me/stream" });
  }

  /**
   * Play as a guest.
   *
   * Makes a user with 10,000 chips and no password. Keep the `refresh_token`: it is the only way
   * back in until the guest registers, makes a recovery code or confirms an email address.
   * @param {Api.NewGuest} [body]
   * @param {Options} [options]
   * @returns {Promise<Api.Session>}
   */
  createGuest(body, options) {
    return this.transport.json({
      ...options,
      method: "POST",
      path: "/v1/guests",
      body,
      isSafe: true,
      token: null,
    });
  }

  /**
   * Sign up.
   *
   * Registers a user, gives them 10,000 chips and signs them in.
   * @param {Api.NewUser} body
   * @param {Options} [options]
   * @returns {Promise<Api.Session>}
   */
  createUser(body, options) {
    return this.transport.json({
      ...options,
      method: "POST",
      path: "/v1/users",
      body,
      token: null,
    });
  }

  /**
   * Get a user.
   *
   * Finds a user by their name.
   * @param {string} username
   * @param {Options} [options]
   * @returns {Promise<Api.User>}
   */
  getUser(username, options) {
    return this.transport.json({ ...options, path: path`/v1/users/${username}` });
  }

  /**
   * Sign in.
   *
   * Starts a session. A user may have several at once.
   * @param {Api.Credentials} body
   * @param {Options} [options]
   * @returns {Promise<Api.Session>}
   */
  createSession(body, options) {
    return this.transport.json({
      ...options,
      method: "POST",
      path: "/v1/sessions",
      body,
      isSafe: true,
      token: null,
    });
  }

  /**
   * Refresh a session.
   *
   * Returns a new access token and a new refresh token. Send no `Authorization` header, because an expired
   * token in that header is refused here as on any route.
   *
   * A refresh token works until a refresh token that was issued in exchange for it has been used, so you can
   * repeat a request whose response was lost. Using the older token after that ends the session. All the
   * refresh tokens issued in exchange for one token count as the same token. So two programs cannot refresh
   * one session independently: they must share the newest refresh token.
   * @param {Api.Refresh} body
   * @param {Options} [options]
   * @returns {Promise<Api.Session>}
   */
  refreshSession(body, options) {
    return this.transport.json({
      ...options,
      method: "POST",
      path: "/v1/sessions/refresh",
      body,
      isSafe: true,
      token: null,
    });
  }

  /**
   * Sign out.
   *
   * Ends the caller's session, so that its access and refresh tokens stop working.
   * @param {Options} [options]
   * @returns {Promise<void>}
   */
  endSession(options) {
    return answers.nothing(this.transport, {
      ...options,
      method: "DELETE",
      path: "/v1/sessions/current",
    });
  }

  /**
   * Sign out of other devices.
   *
   * Ends all the caller's other sessions, and the push notifications that those sessions turned on. Use this
   * after losing a phone. Guests can use it too. Personal tokens, grants and the recovery code go on
   * working.
   * @param {Options} [options]
   * @returns {Promise<void>}
   */
  endOtherSessions(options) {
    return answers.nothing(this.transport, {
      ...options,
      method: "DELETE",
      path: "/v1/sessions/others",
    });
  }

  /**
   * Sign in with a recovery code.
   *
   * This is for a user who has forgotten their password, or a guest on another device. A recovery code can
   * be used again. The code of a [mailed link](#/accounts/request_sign_in_link) works once, and using it
   * with a `new_password` also revokes the account's recovery code.
   * @param {Api.Recover} body
   * @param {Options} [options]
   * @returns {Promise<Api.Session>}
   */
  recoverSession(body, options) {
    return this.transport.json({
      ...options,
      method: "POST",
      path: "/v1/sessions/recover",
      body,
      token: null,
    });
  }

  /**
   * Create a recovery code.
   *
   * The new code replaces the caller's previous code. It works until it is replaced, or until the password
   * is changed without using the code.
   * @param {Api.NewRecoveryCode} [body]
   * @param {Options} [options]
   * @returns {Promise<Api.RecoveryCode>}
   */
  createRecoveryCode(body, options) {
    return this.transport.json({ ...options, method: "POST", path: "/v1/me/recovery-code", body });
  }

  /**
   * Ask for a link to sign in by.
   *
   * If any account has confirmed the address, this mails the address a link that ends in `#code=CODE`.
   * [Recovery](#/accounts/recover_session) accepts that code once, within 15 minutes. The response is the
   * same whether or not the address is known. A mailbox is sent at most five sign-in links an hour. Once it
   * has been sent ten in a day, the limit is one an hour.
   * @param {Api.SignInRequest} body
   * @param {Options} [options]
   * @returns {Promise<void>}
   */
  requestSignInLink(body, options) {
    return answers.nothing(this.transport, {
      ...options,
      method: "POST",
      path: "/v1/sessions/email",
      body,
    });
  }

  /**
   * Give your email address.
   *
   * Mails the address a link that ends in `#code=CODE`, for [confirming](#/accounts/confirm_email) it. Any
   * earlier address is removed from the account at once, and is sent a mail that says so if it was
   * confirmed. Giving the same address again sends another link, unless the address is confirmed and
   * working. A user may ask ten times a day, and a mailbox is sent at most five confirmation links a day.
   * @param {Api.EmailChange} body
   * @param {Options} [options]
   * @returns {Promise<void>}
   */
  setEmail(body, options) {
    return answers.nothing(this.transport, {
      ...options,
      method: "PUT",
      path: "/v1/me/email",
      body,
    });
  }

  /**
   * Remove your email address.
   *
   * If the address was confirmed, it is sent a mail that says it was removed. To stop notices but keep the
   * address for signing in, set `email_notices` instead.
   * @param {Options} [options]
   * @returns {Promise<void>}
   */
  deleteEmail(options) {
    return answers.nothing(this.transport, { ...options, method: "DELETE", path: "/v1/me/email" });
  }

  /**
   * Confirm an email address.
   *
   * A confirmed address gets notices, and can be used to sign in. A confirmation code works once, expires
   * after three days, and signs nobody in. Up to ten accounts may have the same address.
   * @param {Api.Confirmation} body
   * @param {Options} [options]
   * @returns {Promise<void>}
   */
  confirmEmail(body, options) {
    return answers.nothing(this.transport, {
      ...options,
      method: "POST",
      path: "/v1/email/confirm",
      body,
    });
  }

  /**
   * Stop mailed notices.
   *
   * Sets `email_notices` to false for the account that the mail was about, with no need to sign in.
   * @param {Api.Unsubscription} body
   * @param {Options} [options]
   * @returns {Promise<void>}
   */
  unsubscribeEmail(body, options) {
    return answers.nothing(this.transport, {
      ...options,
      method: "POST",
      path: "/v1/email/unsubscribe",
      body,
    });
  }

  /**
   * Get yourself.
   *
   * The caller, with their chips.
   * @param {Options} [options]
   * @returns {Promise<Api.Me>}
   */
  getMe(options) {
    return this.transport.json({ ...options, path: "/v1/me" });
  }

  /**
   * Delete yourself.
   *
   * Takes the caller out of their unfinished games, and ends all their credentials. Their past games and
   * ledger stay, under a generated name, and their username becomes free. The names that they gave to tables
   * and tournaments are removed. A suspended user can [sign in](#/accounts/create_session) to delete their
   * account.
   * @param {Options} [options]
   * @returns {Promise<void>}
   */
  deleteMe(options) {
    return answers.nothing(this.transport, { ...options, method: "DELETE", path: "/v1/me" });
  }

  /**
   * Change your profile or take time off.
   *
   * A new display name shows everywhere, past games included.
   *
   * At a table with `time_off`, your turn's clock stops while you are away, and you may still move. You may
   * take 30 days off in any 365. Part of a day counts as a whole day, and if you come back early, the unused
   * days are returned to you.
   * @param {Api.MeUpdate} [body]
   * @param {Options} [options]
   * @returns {Promise<Api.Me>}
   */
  updateMe(body, options) {
    return this.transport.json({ ...options, method: "PATCH", path: "/v1/me", body });
  }

  /**
   * Register as the guest you are.
   *
   * A guest becomes a registered user, keeping their games, chips and session.
   * @param {Api.Registration} body
   * @param {Options} [options]
   * @returns {Promise<Api.Me>}
   */
  registerGuest(body, options) {
    return this.transport.json({ ...options, method: "POST", path: "/v1/me/register", body });
  }

  /**
   * Change your password.
   *
   * Ends the caller's other sessions, and revokes their recovery code and any mailed links. Unless
   * `keep_tokens` is true, it also revokes their personal tokens, grants, bot accounts' tokens and apps'
   * secrets, and disables every webhook except this session's push subscription.
   *
   * The account's email address is kept. A client should show that address to the user, because anyone who
   * knew the old password could have set it.
   * @param {Api.PasswordChange} body
   * @param {Options} [options]
   * @returns {Promise<void>}
   */
  changePassword(body, options) {
    return answers.nothing(this.transport, {
      ...options,
      method: "PUT",
      path: "/v1/me/password",
      body,
    });
  }

  /**
   * Export all your data.
   *
   * Returns everything that is stored about the caller, as a ZIP of JSON Lines files. It holds no password,
   * token, key or invite code, no other player's hand from a round in play, and nobody else's reports or
   * blocks. If the export fails part-way, the connection is broken off. A suspended user can
   * [sign in](#/accounts/create_session) to export their data. The archive is for people to keep and read: a file
   * whose lines are not one of this document's schemas may change its fields in any release.
   * @param {Options} [options]
   * @returns {Promise<Blob>}
   */
  exportMe(options) {
    return answers.file(this.transport, { ...options, path: "/v1/me/export" });
  }

  /**
   * List your personal tokens.
   *
   * Newest first.
   * @param {Api.ListTokensQuery} [query]
   * @param {Options} [options]
   * @returns {AsyncGenerator<Api.Token, void>}
   */
  listTokens(query, options) {
    return this.transport.items({ ...options, path: "/v1/me/tokens", query });
  }

  /**
   * Create a personal token.
   *
   * For scripts and third-party clients: it never needs refreshing, and can do only what its scopes
   * allow. A user may have 50.
   * @param {Api.NewToken} body
   * @param {Options} [options]
   * @returns {Promise<Api.Token>}
   */
  createToken(body, options) {
    return this.transport.json({ ...options, method: "POST", path: "/v1/me/tokens", body });
  }

  /**
   * Revoke a personal token.
   *
   * The token stops working within five seconds, even on open streams. The webhooks that were created with
   * it are deleted, as they are when a token expires.
   * @param {string} id
   * @param {Options} [options]
   * @returns {Promise<void>}
   */
  revokeToken(id, options) {
    return answers.nothing(this.transport, {
      ...options,
      method: "DELETE",
      path: path`/v1/me/tokens/${id}`,
    });
  }

  /**
   * List your apps.
   *
   * Newest first.
   * @param {Api.ListAppsQuery} [query]
   * @param {Options} [options]
   * @returns {AsyncGenerator<Api.App, void>}
   */
  listApps(query, options) {
    return this.transport.items({ ...options, path: "/v1/me/apps", query });
  }

  /**
   * Register an app.
   *
   * An app uses OAuth 2 to act for the users who allow it to. A registered user may own 10 apps.
   * @param {Api.NewApp} body
   * @param {Options} [options]
   * @returns {Promise<Api.App>}
   */
  createApp(body, options) {
    return this.transport.json({ ...options, method: "POST", path: "/v1/me/apps", body });
  }

  /**
   * Delete an app.
   *
   * Every token that users granted to the app is revoked, and the webhooks that were created with those
   * tokens are deleted.
   * @param {string} clientId
   * @param {Options} [options]
   * @returns {Promise<void>}
   */
  deleteApp(clientId, options) {
    return answers.nothing(this.transport, {
      ...options,
      method: "DELETE",
      path: path`/v1/me/apps/${clientId}`,
    });
  }

  /**
   * Change an app.
   *
   * Its users' grants stay as they are.
   * @param {string} clientId
   * @param {Api.AppUpdate} [body]
   * @param {Options} [options]
   * @returns {Promise<Api.App>}
   */
  updateApp(clientId, body, options) {
    return this.transport.json({
      ...options,
      method: "PATCH",
      path: path`/v1/me/apps/${clientId}`,
      body,
    });
  }

  /**
   * Replace an app's secret.
   *
   * The old secret and the app's own tokens stop working. Its users' tokens do not.
   * @param {string} clientId
   * @param {Options} [options]
   * @returns {Promise<Api.App>}
   */
  replaceAppSecret(clientId, options) {
    return this.transport.json({
      ...options,
      method: "POST",
      path: path`/v1/me/apps/${clientId}/secret`,
    });
  }

  /**
   * Get an app.
   *
   * Returns the details of the app that a consent page shows.
   * @param {string} clientId
   * @param {Options} [options]
   * @returns {Promise<Api.PublicApp>}
   */
  getApp(clientId, options) {
    return this.transport.json({ ...options, path: path`/v1/apps/${clientId}` });
  }

  /**
   * Get what a device asks for.
   *
   * Returns the app and the scopes that a device's code stands for. An IP address may try 10 wrong codes a
   * minute.
   * @param {string} userCode
   * @param {Options} [options]
   * @returns {Promise<Api.DeviceRequest>}
   */
  getDeviceRequest(userCode, options) {
    return this.transport.json({ ...options, path: path`/v1/device-codes/${userCode}` });
  }

  /**
   * List the apps that may act for you.
   *
   * The newest app comes first.
   * @param {Api.ListGrantsQuery} [query]
   * @param {Options} [options]
   * @returns {AsyncGenerator<Api.Grant, void>}
   */
  listGrants(query, options) {
    return this.transport.items({ ...options, path: "/v1/me/grants", query });
  }

  /**
   * Answer an app.
   *
   * Approves or refuses an app's request to act for you. The consent page does nothing more than call this
   * route. The grant begins once the app fetches its token. A user may grant access to 100 apps.
   * @param {Api.Consent} body
   * @param {Options} [options]
   * @returns {Promise<Api.ConsentResult>}
   */
  answerApp(body, options) {
    return this.transport.json({ ...options, method: "POST", path: "/v1/me/grants", body });
  }

  /**
   * Revoke an app.
   *
   * Within five seconds the tokens that you granted to the app stop working, and its stream stops sending
   * your notices. The webhooks that the app created for you are deleted.
   * @param {string} clientId
   * @param {Options} [options]
   * @returns {Promise<void>}
   */
  revokeGrant(clientId, options) {
    return answers.nothing(this.transport, {
      ...options,
      method: "DELETE",
      path: path`/v1/me/grants/${clientId}`,
    });
  }

  /**
   * Stream the notices of an app's users.
   *
   * Server-sent events. Each `data` is a Notice as JSON, for a user who has granted the app access. The
   * stream opens with `your_turn` for each turn that awaits one of those users, and `invited` for each open
   * invitation. A turn that ends before the stream can report it is left out. If the stream closes, open it
   * again with `since`. The apps of one owner may have 10 streams open in all.
   * @param {Api.StreamAppNoticesQuery} [query]
   * @param {Options} [options]
   * @returns {AsyncGenerator<Api.Notice, void>}
   */
  streamAppNotices(query, options) {
    return streams.streamAppNotices(this.transport, { ...options, path: "/v1/app/stream", query });
  }

  /**
   * List your bot accounts.
   *
   * Newest first.
   * @param {Api.ListBotsQuery} [query]
   * @param {Options} [options]
   * @returns {AsyncGenerator<Api.User, void>}
   */
  listBots(query, options) {
    return this.transport.items({ ...options, path: "/v1/me/bots", query });
  }

  /**
   * Create a bot account.
   *
   * A bot account has no password, and plays through its token. A registered user may own 10 bot accounts.
   * They share their owner's rate limits, and are deleted when their owner is.
   * @param {Api.NewBotAccount} body
   * @param {Options} [options]
   * @returns {Promise<Api.BotAccount>}
   */
  createBot(body, options) {
    return this.transport.json({ ...options, method: "POST", path: "/v1/me/bots", body });
  }

  /**
   * Replace a bot account's token.
   *
   * The old token stops working within five seconds, and the webhooks that were created with it are deleted.
   * @param {string} username
   * @param {Options} [options]
   * @returns {Promise<Api.BotAccount>}
   */
  replaceBotToken(username, options) {
    return this.transport.json({
      ...options,
      method: "POST",
      path: path`/v1/me/bots/${username}/token`,
    });
  }

  /**
   * Delete a bot account.
   *
   * Like any deleted user, the bot account leaves its games, and stays in their history under a generated
   * name.
   * @param {string} username
   * @param {Options} [options]
   * @returns {Promise<void>}
   */
  deleteBot(username, options) {
    return answers.nothing(this.transport, {
      ...options,
      method: "DELETE",
      path: path`/v1/me/bots/${username}`,
    });
  }

  /**
   * Block a user.
   *
   * The blocked user and their bot accounts can no longer invite you or your bot accounts, join what you host,
   * or open a rematch of a game with you, and quick match keeps you apart. Their open invitations are
   * declined, and they leave your waiting tables and tournaments. Games in play go on.
   *
   * For 30 days after a block, guests and users who registered after the block are restricted, unless you have
   * played with them. Together they can have only three invitations waiting for you, and their invitations
   * send no notice. You may block 1,000 users.
   * @param {string} username
   * @param {Options} [options]
   * @returns {Promise<void>}
   */
  blockUser(username, options) {
    return answers.nothing(this.transport, {
      ...options,
      method: "PUT",
      path: path`/v1/me/blocks/${username}`,
      isSafe: true,
    });
  }

  /**
   * Unblock a user.
   *
   * It is no error if they were not blocked.
   * @param {string} username
   * @param {Options} [options]
   * @returns {Promise<void>}
   */
  unblockUser(username, options) {
    return answers.nothing(this.transport, {
      ...options,
      method: "DELETE",
      path: path`/v1/me/blocks/${username}`,
    });
  }

  /**
   * List those whom you have blocked.
   *
   * The user whose account was created most recently comes first.
   * @param {Api.ListBlocksQuery} [query]
   * @param {Options} [options]
   * @returns {AsyncGenerator<Api.User, void>}
   */
  listBlocks(query, options) {
    return this.transport.items({ ...options, path: "/v1/me/blocks", query });
  }

  /**
   * Report a user or a game.
   *
   * Only the server's operator sees a report. You may make 10 reports a day. Repeating an open report within
   * 24 hours returns that report.
   * @param {Api.NewReport} body
   * @param {Options} [options]
   * @returns {Promise<Api.Report>}
   */
  createReport(body, options) {
    return this.transport.json({ ...options, method: "POST", path: "/v1/reports", body });
  }

  /**
   * List your ledger.
   *
   * Every movement of the caller's chips, newest first. A hold moves no chips, so it has no entry.
   * @param {Api.ListLedgerQuery} [query]
   * @param {Options} [options]
   * @returns {AsyncGenerator<Api.LedgerEntry, void>}
   */
  listLedger(query, options) {
    return this.transport.items({ ...options, path: "/v1/me/ledger", query });
  }

  /**
   * The whole of {@link listLedger}, as CSV.
   * @param {Api.ListLedgerCsvQuery} [query]
   * @param {Options} [options]
   * @returns {Promise<string>}
   */
  listLedgerCsv(query, options) {
    return answers.text(this.transport, {
      ...options,
      path: "/v1/me/ledger",
      query: { ...query, format: "csv" },
    });
  }

  /**
   * Top up your chips.
   *
   * If your balance is under 1,000 chips, this raises it to 1,000. You may top up once in 24 hours.
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Me>}
   */
  topUpChips(options) {
    return this.transport.json({
      ...options,
      method: "POST",
      path: "/v1/me/chips/top-up",
      idempotencyKey: options?.idempotencyKey ?? randomHex(),
    });
  }

  /**
   * List your webhooks.
   *
   * Newest first.
   * @param {Api.ListWebhooksQuery} [query]
   * @param {Options} [options]
   * @returns {AsyncGenerator<Api.Webhook, void>}
   */
  listWebhooks(query, options) {
    return this.transport.items({ ...options, path: "/v1/me/webhooks", query });
  }

  /**
   * Create a webhook.
   *
   * Notices about all the caller's games are then sent to the webhook, signed as Standard Webhooks specifies.
   * Each notice is sent at least once, in no fixed order. A user and their bot accounts may have 20 webhooks.
   * An existing webhook with the same `url` is replaced, and keeps its id.
   *
   * Every format but `standard` is meant for a person to read. Outside a tournament, those formats send no
   * `your_turn` if bots play all the other seats. A `web_push` webhook ends when the session or token that
   * created it ends.
   * @param {Api.NewWebhook} body
   * @param {Options} [options]
   * @returns {Promise<Api.Webhook>}
   */
  createWebhook(body, options) {
    return this.transport.json({ ...options, method: "POST", path: "/v1/me/webhooks", body });
  }

  /**
   * Delete a webhook.
   *
   * Also deletes the webhook's log of deliveries, and any of its notices that have not been sent.
   * @param {string} id
   * @param {Options} [options]
   * @returns {Promise<void>}
   */
  deleteWebhook(id, options) {
    return answers.nothing(this.transport, {
      ...options,
      method: "DELETE",
      path: path`/v1/me/webhooks/${id}`,
    });
  }

  /**
   * Change a webhook.
   *
   * Changes the webhook's URL, notice types or delay, or enables or disables it. Its format and secret stay
   * the same.
   * @param {string} id
   * @param {Api.WebhookUpdate} [body]
   * @param {Options} [options]
   * @returns {Promise<Api.Webhook>}
   */
  updateWebhook(id, body, options) {
    return this.transport.json({
      ...options,
      method: "PATCH",
      path: path`/v1/me/webhooks/${id}`,
      body,
    });
  }

  /**
   * Test a webhook.
   *
   * Sends a `ping` to the webhook, even if the webhook is disabled. The result appears in the webhook's list
   * of deliveries.
   * @param {string} id
   * @param {Options} [options]
   * @returns {Promise<void>}
   */
  testWebhook(id, options) {
    return answers.nothing(this.transport, {
      ...options,
      method: "POST",
      path: path`/v1/me/webhooks/${id}/test`,
    });
  }

  /**
   * List a webhook's deliveries.
   *
   * Every attempt of the last seven days, newest first.
   * @param {string} id
   * @param {Api.ListDeliveriesQuery} [query]
   * @param {Options} [options]
   * @returns {AsyncGenerator<Api.Delivery, void>}
   */
  listDeliveries(id, query, options) {
    return this.transport.items({
      ...options,
      path: path`/v1/me/webhooks/${id}/deliveries`,
      query,
    });
  }

  /**
   * Describe the server.
   *
   * Its version, its address, its key for pushes, and the variants that it plays.
   * @param {Options} [options]
   * @returns {Promise<Api.Server>}
   */
  getServer(options) {
    return this.transport.json({ ...options, path: "/v1/server" });
  }

  /**
   * Check the process.
   *
   * Answers for as long as the server runs, whatever the state of its database.
   * @param {Options} [options]
   * @returns {Promise<Api.Health>}
   */
  checkHealth(options) {
    return this.transport.json({ ...options, path: "/healthz" });
  }

  /**
   * Check the database.
   *
   * Answers 200 only while the database takes writes, as this instance's heartbeat last found.
   * @param {Options} [options]
   * @returns {Promise<Api.Health>}
   */
  checkReadiness(options) {
    return this.transport.json({ ...options, path: "/readyz" });
  }

  /**
   * Get metrics.
   *
   * Returns this instance's metrics, for Prometheus. Only clients in `SEVENS_METRICS_ALLOW` may read them,
   * and by default there are none. Other clients get a 404.
   * @param {Options} [options]
   * @returns {Promise<string>}
   */
  getMetrics(options) {
    return answers.text(this.transport, { ...options, path: "/metrics" });
  }
}
