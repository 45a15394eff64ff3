/** @import * as Api from "../types/models.js" */
/** @import { CallOptions } from "./core/shapes.js" */
/** @import { Transport } from "./core/transport.js" */
/** @typedef {Omit<CallOptions, "idempotencyKey">} Options */
export class Operations {
    /** @param {Transport} transport */
    constructor(transport: Transport);
    /** @protected */
    protected transport: Transport;
    /**
     * List a game's moves.
     *
     * Every card played, pass and discard, oldest first.
     * @param {string} id
     * @param {Api.ListMovesQuery} [query]
     * @param {Options} [options]
     * @returns {AsyncGenerator<Api.Move, void>}
     */
    listMoves(id: string, query?: Api.ListMovesQuery, options?: Options): AsyncGenerator<Api.Move, void>;
    /**
     * Play a card or pass.
     *
     * The moves of bots, autoplay and queues follow in the same request, and so does the next deal,
     * so the answer shows whose turn it really is.
     *
     * The checks run in this order: the body, the game is visible, you are seated, the game is active,
     * `expected_version`, it is your turn, you hold the card, the card is playable.
     * @param {string} id
     * @param {Api.NewMove} [body]
     * @param {CallOptions} [options]
     * @returns {Promise<Api.Game>}
     */
    makeMove(id: string, body?: Api.NewMove, options?: CallOptions): Promise<Api.Game>;
    /**
     * Get a game.
     *
     * The game as the caller sees it, now or at any point in its past. With `Accept: text/plain` it
     * is drawn for a terminal.
     *
     * With `wait`, which is for the seated, the answer comes once it is the caller's turn or the game
     * is over.
     * @param {string} id
     * @param {Api.GetGameQuery} [query]
     * @param {Options} [options]
     * @returns {Promise<Api.Game>}
     */
    getGame(id: string, query?: Api.GetGameQuery, options?: Options): Promise<Api.Game>;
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
    listGames(query?: Api.ListGamesQuery, options?: Options): AsyncGenerator<Api.Game, void>;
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
    createGame(body?: Api.NewGame, options?: CallOptions): Promise<Api.Game>;
    /**
     * List your games.
     *
     * The games that the caller sits in or is invited to, newest first. With `my_turn=true`, the earliest
     * deadline comes first, and `wait` holds the answer until the list is not empty. Otherwise, `with`,
     * `players`, `variant`, `scoring`, `rated`, `tournament_id`, `since` and `until` put unfinished games first,
     * and then the others, most recently ended first.
     * @param {Api.ListMyGamesQuery} [query]
     * @param {Options} [options]
     * @returns {AsyncGenerator<Api.Game, void>}
     */
    listMyGames(query?: Api.ListMyGamesQuery, options?: Options): AsyncGenerator<Api.Game, void>;
    /**
     * Join a game.
     *
     * Takes the next seat, or accepts an invitation, and holds `52 × stake × rounds` chips. The game
     * starts if this was its last seat.
     * @param {string} id
     * @param {Api.Sitting} [body]
     * @param {CallOptions} [options]
     * @returns {Promise<Api.Game>}
     */
    joinGame(id: string, body?: Api.Sitting, options?: CallOptions): Promise<Api.Game>;
    /**
     * Start a game early.
     *
     * For the host. Seats kept for invited players count as empty, and their invitations lapse. A
     * game with a preset deal cannot drop seats.
     * @param {string} id
     * @param {Api.Start} [body]
     * @param {CallOptions} [options]
     * @returns {Promise<Api.Game>}
     */
    startGame(id: string, body?: Api.Start, options?: CallOptions): Promise<Api.Game>;
    /**
     * Leave a game.
     *
     * In a waiting game, this frees the seat and its hold, or declines an invitation. If the host leaves, seated
     * or not, the game is cancelled, unless others wait there for a quick match. In an active game, a bot plays
     * the seat to the end, and the leaver still wins or loses its chips.
     * @param {string} id
     * @param {Api.Leave} [body]
     * @param {CallOptions} [options]
     * @returns {Promise<void>}
     */
    leaveGame(id: string, body?: Api.Leave, options?: CallOptions): Promise<void>;
    /**
     * Set your autoplay, queue or entropy.
     *
     * `autoplay` and `queue` are private and make no event, though moves may follow from them at once.
     * @param {string} id
     * @param {Api.SeatUpdate} [body]
     * @param {Options} [options]
     * @returns {Promise<Api.Game>}
     */
    updateSeat(id: string, body?: Api.SeatUpdate, options?: Options): Promise<Api.Game>;
    /**
     * Find a quick match.
     *
     * Joins the fullest public table that has these settings and an open seat, or else opens one.
     * If the host of a table that was opened so leaves it, the next person there becomes its host.
     * @param {Api.QuickMatch} [body]
     * @param {CallOptions} [options]
     * @returns {Promise<Api.Game>}
     */
    quickMatch(body?: Api.QuickMatch, options?: CallOptions): Promise<Api.Game>;
    /**
     * Ask for a rematch.
     *
     * The first to ask opens a table with the same settings and bots, invites the same people, and
     * sets the finished game's `rematch_id`. Those who ask later join it. Bots replace anyone who left.
     * Someone whom another player has blocked cannot be the one to open it.
     * @param {string} id
     * @param {Api.Rematch} [body]
     * @param {CallOptions} [options]
     * @returns {Promise<Api.Game>}
     */
    requestRematch(id: string, body?: Api.Rematch, options?: CallOptions): Promise<Api.Game>;
    /**
     * Invite someone.
     *
     * For the host, while the game waits. It keeps an open seat for them, even if they have declined or
     * been removed before. Inviting someone who is invited already changes nothing.
     * @param {string} id
     * @param {Api.NewInvitation} body
     * @param {CallOptions} [options]
     * @returns {Promise<Api.Game>}
     */
    invitePlayer(id: string, body: Api.NewInvitation, options?: CallOptions): Promise<Api.Game>;
    /**
     * Remove a player.
     *
     * For the host, while the game waits. It withdraws an invitation, or frees a seat and its hold. They
     * cannot join again unless they are invited.
     * @param {string} id
     * @param {string} username
     * @param {Options} [options]
     * @returns {Promise<Api.Game>}
     */
    removePlayer(id: string, username: string, options?: Options): Promise<Api.Game>;
    /**
     * Get your invitation to a game.
     *
     * Says whether it is still open, or what became of it. This answers even for a private game that the
     * caller can no longer see.
     * @param {string} id
     * @param {Options} [options]
     * @returns {Promise<Api.Invitation>}
     */
    getInvitation(id: string, options?: Options): Promise<Api.Invitation>;
    /**
     * Get a game by its invite code.
     *
     * Shows even a private game, for as long as it waits. After that, only to those seated.
     * @param {string} code
     * @param {Options} [options]
     * @returns {Promise<Api.Game>}
     */
    getInvite(code: string, options?: Options): Promise<Api.Game>;
    /**
     * Join a game by its invite code.
     *
     * Like joining by id, but it also admits you to a private game.
     * @param {string} code
     * @param {Api.Sitting} [body]
     * @param {CallOptions} [options]
     * @returns {Promise<Api.Game>}
     */
    joinByInvite(code: string, body?: Api.Sitting, options?: CallOptions): Promise<Api.Game>;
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
    listEvents(id: string, query?: Api.ListEventsQuery, options?: Options): AsyncGenerator<Api.Event, void>;
    /**
     * List a game's rounds.
     *
     * The rounds dealt so far, oldest first. One that has ended shows every hand and its seed.
     * @param {string} id
     * @param {Api.ListRoundsQuery} [query]
     * @param {Options} [options]
     * @returns {AsyncGenerator<Api.Round, void>}
     */
    listRounds(id: string, query?: Api.ListRoundsQuery, options?: Options): AsyncGenerator<Api.Round, void>;
    /**
     * Get a round.
     *
     * Once it has ended, its `seed` lets you check the deal against the game's `commitments`.
     * @param {string} id
     * @param {number} round
     * @param {Options} [options]
     * @returns {Promise<Api.Round>}
     */
    getRound(id: string, round: number, options?: Options): Promise<Api.Round>;
    /**
     * Get a hint.
     *
     * What the expert bot expects of each of your legal cards, knowing only what you know. It is given
     * on your turn, at an unrated table with no other person. The same position gives the same answer.
     * @param {string} id
     * @param {Options} [options]
     * @returns {Promise<Api.Hint>}
     */
    getHint(id: string, options?: Options): Promise<Api.Hint>;
    /**
     * Analyse a round.
     *
     * Every real choice of an ended round, judged by what its seat knew at the time. The first request
     * takes a fraction of a second, and its answer is kept.
     * @param {string} id
     * @param {number} round
     * @param {Options} [options]
     * @returns {Promise<Api.Analysis>}
     */
    getAnalysis(id: string, round: number, options?: Options): Promise<Api.Analysis>;
    /**
     * Analyse a round that was played anywhere.
     *
     * The same as for a round played here, with `seq` counting the moves from 1. Nothing is stored.
     * @param {Api.PlayedRound} body
     * @param {Options} [options]
     * @returns {Promise<Api.Analysis>}
     */
    analyseRound(body: Api.PlayedRound, options?: Options): Promise<Api.Analysis>;
    /**
     * List public tournaments.
     *
     * Newest first.
     * @param {Api.ListTournamentsQuery} [query]
     * @param {Options} [options]
     * @returns {AsyncGenerator<Api.Tournament, void>}
     */
    listTournaments(query?: Api.ListTournamentsQuery, options?: Options): AsyncGenerator<Api.Tournament, void>;
    /**
     * Open a tournament.
     *
     * The caller is its organiser, and is not entered. Each stage seats every entrant at a game with no
     * stake. The first begins at `starts_at`, or when the organiser advances. With a `schedule` it is a league, whose
     * stages begin at set times. A user may run ten at once.
     * @param {Api.NewTournament} body
     * @param {CallOptions} [options]
     * @returns {Promise<Api.Tournament>}
     */
    createTournament(body: Api.NewTournament, options?: CallOptions): Promise<Api.Tournament>;
    /**
     * List your tournaments.
     *
     * Those that the caller runs, is invited to, or in whose standings they are, newest first.
     * @param {Api.ListMyTournamentsQuery} [query]
     * @param {Options} [options]
     * @returns {AsyncGenerator<Api.Tournament, void>}
     */
    listMyTournaments(query?: Api.ListMyTournamentsQuery, options?: Options): AsyncGenerator<Api.Tournament, void>;
    /**
     * Get a tournament.
     *
     * An entrant finds their game in `you.game_id`, or hears of it as of any other game of theirs.
     * @param {string} id
     * @param {Options} [options]
     * @returns {Promise<Api.Tournament>}
     */
    getTournament(id: string, options?: Options): Promise<Api.Tournament>;
    /**
     * Change a tournament.
     *
     * For the organiser, until it has ended. Games in play keep their settings.
     * @param {string} id
     * @param {Api.TournamentUpdate} [body]
     * @param {Options} [options]
     * @returns {Promise<Api.Tournament>}
     */
    updateTournament(id: string, body?: Api.TournamentUpdate, options?: Options): Promise<Api.Tournament>;
    /**
     * Get a tournament by its invite code.
     *
     * Shows even a private one, until its last stage begins.
     * @param {string} code
     * @param {Options} [options]
     * @returns {Promise<Api.Tournament>}
     */
    getTournamentInvite(code: string, options?: Options): Promise<Api.Tournament>;
    /**
     * Begin the next stage.
     *
     * For the organiser. It seats every entrant who does not sit out, and deals at every table. In a league this
     * is an extra stage, unless the next scheduled one is within the hour, whose place it then takes.
     * @param {string} id
     * @param {Api.NextStage} [body]
     * @param {CallOptions} [options]
     * @returns {Promise<Api.Tournament>}
     */
    advanceTournament(id: string, body?: Api.NextStage, options?: CallOptions): Promise<Api.Tournament>;
    /**
     * End a tournament.
     *
     * For the organiser. Before its first stage, this cancels it. Otherwise the current stage is its last.
     * @param {string} id
     * @param {CallOptions} [options]
     * @returns {Promise<Api.Tournament>}
     */
    endTournament(id: string, options?: CallOptions): Promise<Api.Tournament>;
    /**
     * List a tournament's games.
     *
     * By stage, and then by table.
     * @param {string} id
     * @param {Api.ListTournamentGamesQuery} [query]
     * @param {Options} [options]
     * @returns {AsyncGenerator<Api.Game, void>}
     */
    listTournamentGames(id: string, query?: Api.ListTournamentGamesQuery, options?: Options): AsyncGenerator<Api.Game, void>;
    /**
     * Get a tournament's dates.
     *
     * An iCalendar file with an event for each coming stage whose time is known. Importing it again, after a
     * stage was put off or the schedule changed, moves those events.
     * @param {string} id
     * @param {Options} [options]
     * @returns {Promise<string>}
     */
    getCalendar(id: string, options?: Options): Promise<string>;
    /**
     * Invite someone to a tournament.
     *
     * For the organiser, until the last stage begins. They are sent `tournament_invited` the first time, can see
     * the tournament, and answer with `join` or `leave`. An entrant who was removed may then enter again.
     * @param {string} id
     * @param {Api.NewInvitation} body
     * @param {CallOptions} [options]
     * @returns {Promise<Api.Tournament>}
     */
    inviteEntrant(id: string, body: Api.NewInvitation, options?: CallOptions): Promise<Api.Tournament>;
    /**
     * Open the next season.
     *
     * For the organiser of a tournament that has ended, or for any entrant once the organiser's account is
     * deleted. The new season has the same settings and `invite_code`. The entrants are entered again, without
     * their entropy, and are sent `tournament_invited`.
     * @param {string} id
     * @param {CallOptions} [options]
     * @returns {Promise<Api.Tournament>}
     */
    openNextSeason(id: string, options?: CallOptions): Promise<Api.Tournament>;
    /**
     * Sit a stage out.
     *
     * You stay entered, and are seated again in the stage after.
     * @param {string} id
     * @param {Api.EntryUpdate} body
     * @param {Options} [options]
     * @returns {Promise<Api.Tournament>}
     */
    updateEntry(id: string, body: Api.EntryUpdate, options?: Options): Promise<Api.Tournament>;
    /**
     * Enter a tournament.
     *
     * You are seated from its next stage on, each time with this `autoplay` and `entropy`. Entries are
     * taken until the last stage begins. A user and their bot accounts may be in twenty tournaments at once.
     * @param {string} id
     * @param {Api.Sitting} [body]
     * @param {CallOptions} [options]
     * @returns {Promise<Api.Tournament>}
     */
    joinTournament(id: string, body?: Api.Sitting, options?: CallOptions): Promise<Api.Tournament>;
    /**
     * Enter a tournament by its invite code.
     *
     * Like entering by id, but it also admits you to a private one.
     * @param {string} code
     * @param {Api.Sitting} [body]
     * @param {CallOptions} [options]
     * @returns {Promise<Api.Tournament>}
     */
    joinTournamentByInvite(code: string, body?: Api.Sitting, options?: CallOptions): Promise<Api.Tournament>;
    /**
     * Leave a tournament.
     *
     * You are seated no more, but stay in the standings if you have played, and may enter again. A game
     * that you are in goes on until you leave that too. This also declines an invitation.
     * @param {string} id
     * @param {CallOptions} [options]
     * @returns {Promise<void>}
     */
    leaveTournament(id: string, options?: CallOptions): Promise<void>;
    /**
     * Remove an entrant.
     *
     * For the organiser. They are seated no more, cannot enter again, and cannot win. A bot finishes
     * their game at once. For someone who is only invited, this withdraws the invitation.
     * @param {string} id
     * @param {string} username
     * @param {Options} [options]
     * @returns {Promise<void>}
     */
    removeEntrant(id: string, username: string, options?: Options): Promise<void>;
    /**
     * List a tournament's standings.
     *
     * Best first, by `points` and then `score`. With `Accept: text/plain` they are drawn for a terminal.
     * @param {string} id
     * @param {Api.ListStandingsQuery} [query]
     * @param {Options} [options]
     * @returns {AsyncGenerator<Api.Standing, void>}
     */
    listStandings(id: string, query?: Api.ListStandingsQuery, options?: Options): AsyncGenerator<Api.Standing, void>;
    /**
     * The whole of {@link listStandings}, as CSV.
     * @param {string} id
     * @param {Api.ListStandingsCsvQuery} [query]
     * @param {Options} [options]
     * @returns {Promise<string>}
     */
    listStandingsCsv(id: string, query?: Api.ListStandingsCsvQuery, options?: Options): Promise<string>;
    /**
     * List the leaderboard.
     *
     * The users who have a rated game, best first, and all established ratings before any that is
     * `provisional`. Deleted and suspended users are left out.
     * @param {Api.ListLeaderboardQuery} [query]
     * @param {Options} [options]
     * @returns {AsyncGenerator<Api.RankedStats, void>}
     */
    listLeaderboard(query?: Api.ListLeaderboardQuery, options?: Options): AsyncGenerator<Api.RankedStats, void>;
    /**
     * Get a user's stats.
     *
     * Their rating, and the totals over their finished public games. A user who reads their own gets the
     * totals over all their games.
     * @param {string} username
     * @param {Options} [options]
     * @returns {Promise<Api.Stats>}
     */
    getStats(username: string, options?: Options): Promise<Api.Stats>;
    /**
     * List a user's ratings.
     *
     * Their rating after each rated game, newest first.
     * @param {string} username
     * @param {Api.ListRatingsQuery} [query]
     * @param {Options} [options]
     * @returns {AsyncGenerator<Api.Rating, void>}
     */
    listRatings(username: string, query?: Api.ListRatingsQuery, options?: Options): AsyncGenerator<Api.Rating, void>;
    /**
     * List your opponents.
     *
     * Everyone with whom you have finished a game, most games first.
     * @param {Api.ListOpponentsQuery} [query]
     * @param {Options} [options]
     * @returns {AsyncGenerator<Api.Opponent, void>}
     */
    listOpponents(query?: Api.ListOpponentsQuery, options?: Options): AsyncGenerator<Api.Opponent, void>;
    /**
     * Get your record against a user.
     *
     * It is all zeros if you have never finished a game together.
     * @param {string} username
     * @param {Options} [options]
     * @returns {Promise<Api.Opponent>}
     */
    getOpponent(username: string, options?: Options): Promise<Api.Opponent>;
    /**
     * List the users with whom you have reached the daily limit of rated games.
     *
     * Two people may begin 10 rated games together in 24 hours, and two bot accounts 100. A game that you began
     * now with any of these users would not be rated.
     * @param {Api.ListPairLimitsQuery} [query]
     * @param {Options} [options]
     * @returns {AsyncGenerator<Api.User, void>}
     */
    listPairLimits(query?: Api.ListPairLimitsQuery, options?: Options): AsyncGenerator<Api.User, void>;
    /**
     * Get a game's record.
     *
     * Everything about a finished game: enough to replay it and verify its deals offline.
     * @param {string} id
     * @param {Options} [options]
     * @returns {Promise<Api.Record>}
     */
    getRecord(id: string, options?: Options): Promise<Api.Record>;
    /**
     * Export public records.
     *
     * The Record of every finished public game, one to a line, in the order that they finished. If the
     * export fails part-way, the connection is broken off, so an answer that ends normally is whole.
     * @param {Api.ExportRecordsQuery} [query]
     * @param {Options} [options]
     * @returns {AsyncGenerator<Api.Record, void>}
     */
    exportRecords(query?: Api.ExportRecordsQuery, options?: Options): AsyncGenerator<Api.Record, void>;
    /**
     * The whole of {@link exportRecords}, as CSV.
     * @param {Api.ExportRecordsCsvQuery} [query]
     * @param {Options} [options]
     * @returns {Promise<string>}
     */
    exportRecordsCsv(query?: Api.ExportRecordsCsvQuery, options?: Options): Promise<string>;
    /**
     * Export your records.
     *
     * Like `export_records`, for the finished games that the caller sat in, private ones included.
     * @param {Api.ExportMyRecordsQuery} [query]
     * @param {Options} [options]
     * @returns {AsyncGenerator<Api.Record, void>}
     */
    exportMyRecords(query?: Api.ExportMyRecordsQuery, options?: Options): AsyncGenerator<Api.Record, void>;
    /**
     * The whole of {@link exportMyRecords}, as CSV.
     * @param {Api.ExportMyRecordsCsvQuery} [query]
     * @param {Options} [options]
     * @returns {Promise<string>}
     */
    exportMyRecordsCsv(query?: Api.ExportMyRecordsCsvQuery, options?: Options): Promise<string>;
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
    streamEvents(id: string, query?: Api.StreamEventsQuery, options?: Options): AsyncGenerator<Api.Event, void>;
    /**
     * Stream your games.
     *
     * Server-sent events. Each `data` is a Game as JSON, as the caller sees it: first every unfinished
     * game of theirs, then any whose view changes, in its latest state. There are no ids; if the stream
     * closes, just open it again. This stream and `make_move` are all that a bot needs.
     * @param {Options} [options]
     * @returns {AsyncGenerator<Api.Game, void>}
     */
    streamMyGames(options?: Options): AsyncGenerator<Api.Game, void>;
    /**
     * Play as a guest.
     *
     * Makes a user with 10,000 chips and no password. Keep the `refresh_token`: it is the only way
     * back in until the guest registers, makes a recovery code or confirms an email address.
     * @param {Api.NewGuest} [body]
     * @param {Options} [options]
     * @returns {Promise<Api.Session>}
     */
    createGuest(body?: Api.NewGuest, options?: Options): Promise<Api.Session>;
    /**
     * Sign up.
     *
     * Registers a user, gives them 10,000 chips and signs them in.
     * @param {Api.NewUser} body
     * @param {Options} [options]
     * @returns {Promise<Api.Session>}
     */
    createUser(body: Api.NewUser, options?: Options): Promise<Api.Session>;
    /**
     * Get a user.
     *
     * Finds a user by their name.
     * @param {string} username
     * @param {Options} [options]
     * @returns {Promise<Api.User>}
     */
    getUser(username: string, options?: Options): Promise<Api.User>;
    /**
     * Sign in.
     *
     * Starts a session. A user may have several at once.
     * @param {Api.Credentials} body
     * @param {Options} [options]
     * @returns {Promise<Api.Session>}
     */
    createSession(body: Api.Credentials, options?: Options): Promise<Api.Session>;
    /**
     * Refresh a session.
     *
     * Gives a new access token and a new refresh token. Send no `Authorization` header, since an
     * expired token there is refused as on any route.
     *
     * A refresh token works until one issued from it has been used, so a lost answer can be asked for
     * again. Using it after that ends the session. Tokens issued from the same one count as one token,
     * so two programs cannot each keep their own line of a session: let them share the newest.
     * @param {Api.Refresh} body
     * @param {Options} [options]
     * @returns {Promise<Api.Session>}
     */
    refreshSession(body: Api.Refresh, options?: Options): Promise<Api.Session>;
    /**
     * Sign out.
     *
     * Ends the caller's session, so that its access and refresh tokens stop working.
     * @param {Options} [options]
     * @returns {Promise<void>}
     */
    endSession(options?: Options): Promise<void>;
    /**
     * Sign out of other devices.
     *
     * Ends every session of the caller's but this one, and the pushes that they turned on. It is for a
     * lost phone, and works for a guest too. Personal tokens, grants and the recovery code go on working.
     * @param {Options} [options]
     * @returns {Promise<void>}
     */
    endOtherSessions(options?: Options): Promise<void>;
    /**
     * Sign in with a recovery code.
     *
     * For a user who has forgotten their password, or a guest on another device. A recovery code goes on working.
     * The code of a [mailed link](#/accounts/request_sign_in_link) works once, and with a `new_password` it also ends
     * the recovery code.
     * @param {Api.Recover} body
     * @param {Options} [options]
     * @returns {Promise<Api.Session>}
     */
    recoverSession(body: Api.Recover, options?: Options): Promise<Api.Session>;
    /**
     * Create a recovery code.
     *
     * It replaces the caller's previous code. It works until it is replaced, or until the password is changed
     * other than by recovery.
     * @param {Api.NewRecoveryCode} [body]
     * @param {Options} [options]
     * @returns {Promise<Api.RecoveryCode>}
     */
    createRecoveryCode(body?: Api.NewRecoveryCode, options?: Options): Promise<Api.RecoveryCode>;
    /**
     * Ask for a link to sign in by.
     *
     * If any account has confirmed the address, mails it a link that ends in `#code=CODE`.
     * [Recovery](#/accounts/recover_session) takes that code once, for 15 minutes. The answer is the same whether or
     * not the address is known. A mailbox is sent at most five such mails an hour, and after ten in a day, one an hour.
     * @param {Api.SignInRequest} body
     * @param {Options} [options]
     * @returns {Promise<void>}
     */
    requestSignInLink(body: Api.SignInRequest, options?: Options): Promise<void>;
    /**
     * Give your email address.
     *
     * Mails it a link that ends in `#code=CODE`, for [confirming](#/accounts/confirm_email) it. An earlier address
     * stops counting at once, and is told so. Giving the same address again sends another link, unless it is
     * confirmed and working. A user may ask ten times a day, and a mailbox is sent five at most.
     * @param {Api.EmailChange} body
     * @param {Options} [options]
     * @returns {Promise<void>}
     */
    setEmail(body: Api.EmailChange, options?: Options): Promise<void>;
    /**
     * Remove your email address.
     *
     * A confirmed address is told so. To stop notices and keep it for signing in, set `email_notices` instead.
     * @param {Options} [options]
     * @returns {Promise<void>}
     */
    deleteEmail(options?: Options): Promise<void>;
    /**
     * Confirm an email address.
     *
     * The address then gets notices, and can be used to sign in. A code works once, for three days, and signs
     * nobody in. Up to ten accounts may have the same address.
     * @param {Api.Confirmation} body
     * @param {Options} [options]
     * @returns {Promise<void>}
     */
    confirmEmail(body: Api.Confirmation, options?: Options): Promise<void>;
    /**
     * Stop mailed notices.
     *
     * Sets `email_notices` to false for the account that the mail was about, with no need to sign in.
     * @param {Api.Unsubscription} body
     * @param {Options} [options]
     * @returns {Promise<void>}
     */
    unsubscribeEmail(body: Api.Unsubscription, options?: Options): Promise<void>;
    /**
     * Get yourself.
     *
     * The caller, with their chips.
     * @param {Options} [options]
     * @returns {Promise<Api.Me>}
     */
    getMe(options?: Options): Promise<Api.Me>;
    /**
     * Delete yourself.
     *
     * Leaves the caller's open games and ends all their credentials. Their past games and ledger
     * stay, under a generated name, and their username becomes free. The names that they gave to tables and
     * tournaments go. A suspended user can [sign in](#/accounts/create_session) for this.
     * @param {Options} [options]
     * @returns {Promise<void>}
     */
    deleteMe(options?: Options): Promise<void>;
    /**
     * Change your profile or take time off.
     *
     * A new display name shows everywhere, past games included.
     *
     * At a table with `time_off`, your turn's clock stops while you are away, and you may still move. You
     * have 30 days in any 365. A day that has begun counts whole, and coming back early returns the rest.
     * @param {Api.MeUpdate} [body]
     * @param {Options} [options]
     * @returns {Promise<Api.Me>}
     */
    updateMe(body?: Api.MeUpdate, options?: Options): Promise<Api.Me>;
    /**
     * Register as the guest you are.
     *
     * A guest becomes a user, keeping their games, chips and session.
     * @param {Api.Registration} body
     * @param {Options} [options]
     * @returns {Promise<Api.Me>}
     */
    registerGuest(body: Api.Registration, options?: Options): Promise<Api.Me>;
    /**
     * Change your password.
     *
     * Ends every session but the caller's, their recovery code and any mailed links. Their email address stays, so
     * show it to them: whoever else knew the password could have set it. Unless `keep_tokens` is true, it also
     * ends their personal tokens, grants, bot accounts' tokens and apps' secrets, and disables every webhook
     * but this session's push.
     * @param {Api.PasswordChange} body
     * @param {Options} [options]
     * @returns {Promise<void>}
     */
    changePassword(body: Api.PasswordChange, options?: Options): Promise<void>;
    /**
     * Export all your data.
     *
     * Everything that is stored about the caller, as a ZIP of JSON Lines files. It holds no password, token,
     * key or invite code, no hand of a round in play but the caller's own, and nobody else's reports or
     * blocks. If it fails part-way, the connection is broken off. A suspended user can
     * [sign in](#/accounts/create_session) for this.
     * @param {Options} [options]
     * @returns {Promise<Blob>}
     */
    exportMe(options?: Options): Promise<Blob>;
    /**
     * List your personal tokens.
     *
     * Newest first.
     * @param {Api.ListTokensQuery} [query]
     * @param {Options} [options]
     * @returns {AsyncGenerator<Api.Token, void>}
     */
    listTokens(query?: Api.ListTokensQuery, options?: Options): AsyncGenerator<Api.Token, void>;
    /**
     * Create a personal token.
     *
     * For scripts and third-party clients: it never needs refreshing, and can do only what its scopes
     * allow. A user may have 50.
     * @param {Api.NewToken} body
     * @param {Options} [options]
     * @returns {Promise<Api.Token>}
     */
    createToken(body: Api.NewToken, options?: Options): Promise<Api.Token>;
    /**
     * Revoke a personal token.
     *
     * It stops working within five seconds, on open streams too. The webhooks that it made go with it,
     * as they do when it expires.
     * @param {string} id
     * @param {Options} [options]
     * @returns {Promise<void>}
     */
    revokeToken(id: string, options?: Options): Promise<void>;
    /**
     * List your apps.
     *
     * Newest first.
     * @param {Api.ListAppsQuery} [query]
     * @param {Options} [options]
     * @returns {AsyncGenerator<Api.App, void>}
     */
    listApps(query?: Api.ListAppsQuery, options?: Options): AsyncGenerator<Api.App, void>;
    /**
     * Register an app.
     *
     * An app acts for the users who let it, through OAuth 2. A registered user may have 10.
     * @param {Api.NewApp} body
     * @param {Options} [options]
     * @returns {Promise<Api.App>}
     */
    createApp(body: Api.NewApp, options?: Options): Promise<Api.App>;
    /**
     * Delete an app.
     *
     * All of its users' tokens end, with the webhooks that those made.
     * @param {string} clientId
     * @param {Options} [options]
     * @returns {Promise<void>}
     */
    deleteApp(clientId: string, options?: Options): Promise<void>;
    /**
     * Change an app.
     *
     * Its users' grants stay as they are.
     * @param {string} clientId
     * @param {Api.AppUpdate} [body]
     * @param {Options} [options]
     * @returns {Promise<Api.App>}
     */
    updateApp(clientId: string, body?: Api.AppUpdate, options?: Options): Promise<Api.App>;
    /**
     * Replace an app's secret.
     *
     * The old secret and the app's own tokens stop working. Its users' tokens do not.
     * @param {string} clientId
     * @param {Options} [options]
     * @returns {Promise<Api.App>}
     */
    replaceAppSecret(clientId: string, options?: Options): Promise<Api.App>;
    /**
     * Get an app.
     *
     * What a consent page shows of it.
     * @param {string} clientId
     * @param {Options} [options]
     * @returns {Promise<Api.PublicApp>}
     */
    getApp(clientId: string, options?: Options): Promise<Api.PublicApp>;
    /**
     * Get what a device asks for.
     *
     * An address may try 10 wrong codes a minute.
     * @param {string} userCode
     * @param {Options} [options]
     * @returns {Promise<Api.DeviceRequest>}
     */
    getDeviceRequest(userCode: string, options?: Options): Promise<Api.DeviceRequest>;
    /**
     * List the apps that may act for you.
     *
     * The newest app comes first.
     * @param {Api.ListGrantsQuery} [query]
     * @param {Options} [options]
     * @returns {AsyncGenerator<Api.Grant, void>}
     */
    listGrants(query?: Api.ListGrantsQuery, options?: Options): AsyncGenerator<Api.Grant, void>;
    /**
     * Answer an app.
     *
     * This is all that the consent page does. The grant begins once the app fetches its token. A user
     * may grant 100 apps.
     * @param {Api.Consent} body
     * @param {Options} [options]
     * @returns {Promise<Api.ConsentResult>}
     */
    answerApp(body: Api.Consent, options?: Options): Promise<Api.ConsentResult>;
    /**
     * Revoke an app.
     *
     * Within five seconds its tokens stop working, and its stream stops telling of you. The webhooks that
     * it made for you go too.
     * @param {string} clientId
     * @param {Options} [options]
     * @returns {Promise<void>}
     */
    revokeGrant(clientId: string, options?: Options): Promise<void>;
    /**
     * Stream the notices of an app's users.
     *
     * Server-sent events. Each `data` is a Notice as JSON, for a user who has granted the app. It opens
     * with `your_turn` for each turn that awaits one of them, and `invited` for each open invitation. A
     * turn that is over before you could be told of it is left out. If the stream closes, open it again
     * with `since`. One user's apps may have 10 open.
     * @param {Api.StreamAppNoticesQuery} [query]
     * @param {Options} [options]
     * @returns {AsyncGenerator<Api.Notice, void>}
     */
    streamAppNotices(query?: Api.StreamAppNoticesQuery, options?: Options): AsyncGenerator<Api.Notice, void>;
    /**
     * List your bot accounts.
     *
     * Newest first.
     * @param {Api.ListBotsQuery} [query]
     * @param {Options} [options]
     * @returns {AsyncGenerator<Api.User, void>}
     */
    listBots(query?: Api.ListBotsQuery, options?: Options): AsyncGenerator<Api.User, void>;
    /**
     * Create a bot account.
     *
     * It has no password, and plays through its token. A registered user may have 10. They share that
     * user's rate limits, and are deleted when that user is.
     * @param {Api.NewBotAccount} body
     * @param {Options} [options]
     * @returns {Promise<Api.BotAccount>}
     */
    createBot(body: Api.NewBotAccount, options?: Options): Promise<Api.BotAccount>;
    /**
     * Replace a bot account's token.
     *
     * The old one stops working within five seconds, and the webhooks that it made go with it.
     * @param {string} username
     * @param {Options} [options]
     * @returns {Promise<Api.BotAccount>}
     */
    replaceBotToken(username: string, options?: Options): Promise<Api.BotAccount>;
    /**
     * Delete a bot account.
     *
     * As with any deletion, it leaves its games, and stays in their history under a generated name.
     * @param {string} username
     * @param {Options} [options]
     * @returns {Promise<void>}
     */
    deleteBot(username: string, options?: Options): Promise<void>;
    /**
     * Block a user.
     *
     * They and their bot accounts can no longer invite you or yours, join what you host, or open a rematch
     * of a game with you, and quick match keeps you apart. Their open invitations are declined, they leave
     * your waiting tables and tournaments, and games in play go on.
     *
     * For 30 days, guests and newer users whom you have not played with can have only three invitations
     * waiting for you between them, and those send no notice. You may block 1,000 users.
     * @param {string} username
     * @param {Options} [options]
     * @returns {Promise<void>}
     */
    blockUser(username: string, options?: Options): Promise<void>;
    /**
     * Unblock a user.
     *
     * It is no error if they were not blocked.
     * @param {string} username
     * @param {Options} [options]
     * @returns {Promise<void>}
     */
    unblockUser(username: string, options?: Options): Promise<void>;
    /**
     * List those whom you have blocked.
     *
     * The newest user comes first.
     * @param {Api.ListBlocksQuery} [query]
     * @param {Options} [options]
     * @returns {AsyncGenerator<Api.User, void>}
     */
    listBlocks(query?: Api.ListBlocksQuery, options?: Options): AsyncGenerator<Api.User, void>;
    /**
     * Report a user or a game.
     *
     * Only whoever runs the server sees it. You may make 10 a day. Repeating an open report within 24 hours
     * returns that report.
     * @param {Api.NewReport} body
     * @param {Options} [options]
     * @returns {Promise<Api.Report>}
     */
    createReport(body: Api.NewReport, options?: Options): Promise<Api.Report>;
    /**
     * List your ledger.
     *
     * Every movement of the caller's chips, newest first. A hold moves no chips, so it has no entry.
     * @param {Api.ListLedgerQuery} [query]
     * @param {Options} [options]
     * @returns {AsyncGenerator<Api.LedgerEntry, void>}
     */
    listLedger(query?: Api.ListLedgerQuery, options?: Options): AsyncGenerator<Api.LedgerEntry, void>;
    /**
     * The whole of {@link listLedger}, as CSV.
     * @param {Api.ListLedgerCsvQuery} [query]
     * @param {Options} [options]
     * @returns {Promise<string>}
     */
    listLedgerCsv(query?: Api.ListLedgerCsvQuery, options?: Options): Promise<string>;
    /**
     * Top up your chips.
     *
     * Raises a balance under 1,000 to 1,000, once in 24 hours.
     * @param {CallOptions} [options]
     * @returns {Promise<Api.Me>}
     */
    topUpChips(options?: CallOptions): Promise<Api.Me>;
    /**
     * List your webhooks.
     *
     * Newest first.
     * @param {Api.ListWebhooksQuery} [query]
     * @param {Options} [options]
     * @returns {AsyncGenerator<Api.Webhook, void>}
     */
    listWebhooks(query?: Api.ListWebhooksQuery, options?: Options): AsyncGenerator<Api.Webhook, void>;
    /**
     * Create a webhook.
     *
     * Notices about all the caller's games are then sent to it, signed as Standard Webhooks specifies:
     * at least once, in any order. A user and their bot accounts may have 20. One that has the same
     * `url` is replaced, and keeps its id.
     *
     * Every format but `standard` is for a person, who gets no `your_turn` from a table of bots. A
     * `web_push` ends with the session or token that made it.
     * @param {Api.NewWebhook} body
     * @param {Options} [options]
     * @returns {Promise<Api.Webhook>}
     */
    createWebhook(body: Api.NewWebhook, options?: Options): Promise<Api.Webhook>;
    /**
     * Delete a webhook.
     *
     * Its log and any notices not yet sent go with it.
     * @param {string} id
     * @param {Options} [options]
     * @returns {Promise<void>}
     */
    deleteWebhook(id: string, options?: Options): Promise<void>;
    /**
     * Change a webhook.
     *
     * Moves it, chooses other notices, or enables or disables it. Its format and secret stay the same.
     * @param {string} id
     * @param {Api.WebhookUpdate} [body]
     * @param {Options} [options]
     * @returns {Promise<Api.Webhook>}
     */
    updateWebhook(id: string, body?: Api.WebhookUpdate, options?: Options): Promise<Api.Webhook>;
    /**
     * Test a webhook.
     *
     * Sends it a `ping`, even if it is disabled. Its deliveries show what came of it.
     * @param {string} id
     * @param {Options} [options]
     * @returns {Promise<void>}
     */
    testWebhook(id: string, options?: Options): Promise<void>;
    /**
     * List a webhook's deliveries.
     *
     * Every attempt of the last seven days, newest first.
     * @param {string} id
     * @param {Api.ListDeliveriesQuery} [query]
     * @param {Options} [options]
     * @returns {AsyncGenerator<Api.Delivery, void>}
     */
    listDeliveries(id: string, query?: Api.ListDeliveriesQuery, options?: Options): AsyncGenerator<Api.Delivery, void>;
    /**
     * Describe the server.
     *
     * Its version, its address, its key for pushes, and the variants that it plays.
     * @param {Options} [options]
     * @returns {Promise<Api.Server>}
     */
    getServer(options?: Options): Promise<Api.Server>;
    /**
     * Check the process.
     *
     * Answers for as long as the server runs, whatever the state of its database.
     * @param {Options} [options]
     * @returns {Promise<Api.Health>}
     */
    checkHealth(options?: Options): Promise<Api.Health>;
    /**
     * Check the database.
     *
     * Answers 200 only while the database takes writes, as this instance's heartbeat last found.
     * @param {Options} [options]
     * @returns {Promise<Api.Health>}
     */
    checkReadiness(options?: Options): Promise<Api.Health>;
    /**
     * Get metrics.
     *
     * This instance's figures, for Prometheus. Only clients in `SEVENS_METRICS_ALLOW`, by default those on
     * the same machine, find them.
     * @param {Options} [options]
     * @returns {Promise<string>}
     */
    getMetrics(options?: Options): Promise<string>;
}
export type Options = Omit<CallOptions, "idempotencyKey">;
import type { Transport } from "./core/transport.js";
import type * as Api from "../types/models.js";
import type { CallOptions } from "./core/shapes.js";
