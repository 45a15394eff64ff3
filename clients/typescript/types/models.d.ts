// Generated from the OpenAPI document by `npm run generate`. Do not edit.

/** Which end of a row the ace is at. */
export type AceRule = "high" | "low";

/** With `auto`, each stage after the first begins when the last game before it ends, or by the `schedule`. With `manual`, the organiser begins it. */
export type Advance = "auto" | "manual";

/** An analysis of an ended round. */
export type Analysis = {
  round: number;
  /** Every turn that had more than one legal move, oldest first. */
  choices: Choice[];
};

/** An app, as its author sees it. */
export type App = {
  client_id: string;
  name: string;
  /** The addresses to which OAuth's authorization code flow may send users back. */
  redirect_uris: string[];
  /** Whether the app has a client secret. */
  confidential: boolean;
  /** The app's secret. Shown only in the response that creates the secret. */
  client_secret: string | null;
  created_at: string;
};

/** One page of a list. */
export type AppPage = {
  items: App[];
  /** Pass this as `cursor` to get the next page. Null on the last one. */
  next_cursor: string | null;
};

/** Changes to an app. What is left out stays as it is. */
export type AppUpdate = {
  name?: string | null;
  redirect_uris?: string[] | null;
};

/** Which of your turns the server plays: none, your `passes` when no card fits, the turns that are `forced` because you have only one legal move, or `all`. Moves show who made them, so either of the middle two tells opponents that you had no choice. In Pai Qi `passes` does nothing, and `forced` discards only your last card. */
export type Autoplay = "off" | "passes" | "forced" | "all";

/** A bot account, with its new token. */
export type BotAccount = {
  user: User;
  /** A personal token for `read`, `play` and `webhooks`, shown this once. It does not expire. */
  token: string;
};

/** `easy` plays at random, `normal` by a small neural network, and `expert` by a search. */
export type BotLevel = "easy" | "normal" | "expert";

/** Rank (`23456789TJQKA`) then suit (`CDHS`). */
export type Card = "2C" | "3C" | "4C" | "5C" | "6C" | "7C" | "8C" | "9C" | "TC" | "JC" | "QC" | "KC" | "AC" | "2D" | "3D" | "4D" | "5D" | "6D" | "7D" | "8D" | "9D" | "TD" | "JD" | "QD" | "KD" | "AD" | "2H" | "3H" | "4H" | "5H" | "6H" | "7H" | "8H" | "9H" | "TH" | "JH" | "QH" | "KH" | "AH" | "2S" | "3S" | "4S" | "5S" | "6S" | "7S" | "8S" | "9S" | "TS" | "JS" | "QS" | "KS" | "AS";

/** Play money. */
export type Chips = {
  /** The chips that you own. */
  balance: number;
  /** The part of the balance that is set aside for your unfinished games. */
  held: number;
  /** The chips that you can use to take a seat: `balance - held`. */
  available: number;
  /** No top-up is allowed before this time, which may have passed. Null if you have never topped up. */
  next_top_up_at: string | null;
};

/** One choice, judged by what its seat knew at the time. */
export type Choice = {
  /** Its move's `seq`. */
  seq: number;
  seat: number;
  /** The move that was made. */
  move: NewMove;
  /** The card that was played. Null for a pass or a discard. */
  card: Card | null;
  /** Every move that was legal, best first. */
  options: MoveOption[];
  /**
   * How many points lower the move's expected score is than the best move's, or 0 if the search cannot
   * tell the two moves apart.
   */
  points_lost: number;
};

/** The code from a mailed link. */
export type Confirmation = {
  code: string;
};

/**
 * Your answer to an app: `approve`, with either a `user_code` or the parameters that the app sent to
 * `/oauth/authorize`.
 */
export type Consent = {
  approve: boolean;
  /** The code that a device shows. */
  user_code?: string | null;
  client_id?: string | null;
  response_type?: string | null;
  redirect_uri?: string | null;
  scope?: string | null;
  state?: string | null;
  code_challenge?: string | null;
  code_challenge_method?: string | null;
};

/** Where to send the user after they approve or refuse an app. */
export type ConsentResult = {
  /**
   * The URL to send the user to. It carries the authorization code, or an OAuth error if the user
   * refused or the app's request is invalid. It is null in the device flow.
   */
  redirect_to: string | null;
};

/** A registered user's name and password. */
export type Credentials = {
  /** Your username, in any letter case. */
  username: string;
  password: string;
  /**
   * If true, the sign-in succeeds even if the user is suspended. A suspended user's session can only
   * export their data, delete their account and sign out, and cannot be refreshed.
   */
  allow_suspended?: boolean | null;
};

/** A day of the week. */
export type Day = "mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun";

/** One attempt to send a notice. */
export type Delivery = {
  id: string;
  /** The `webhook-id` header, which is the same for every attempt at one notice. */
  message_id: string;
  /** The notice's type. */
  type: string;
  /** Counts from 1. */
  attempt: number;
  at: string;
  /** The receiver's HTTP status, if it answered. Any from 200 to 299 is success. */
  status: number | null;
  /** Why the receiver gave no answer, if it gave none. */
  error: string | null;
};

/** One page of a list. */
export type DeliveryPage = {
  items: Delivery[];
  /** Pass this as `cursor` to get the next page. Null on the last one. */
  next_cursor: string | null;
};

/** The app that a device code belongs to, and what it asks for. */
export type DeviceRequest = {
  client_id: string;
  name: string;
  owner: User | null;
  /** Known values: `read`, `play`, `stake`, `webhooks`. */
  scopes: string[];
};

/** A card that was put away face down. */
export type Discard = {
  discard: string;
};

/** An address for the caller's account. */
export type EmailChange = {
  email: string;
  /** Your password. A guest leaves it out. */
  password?: string | null;
};

/** The caller's part in a tournament. */
export type Entry = {
  /** Whether you have entered, and have not withdrawn. */
  entered: boolean;
  /** Whether you were removed by the organiser or by a suspension, so that you cannot enter again. */
  removed: boolean;
  /** Whether you have an invitation that you have not answered. */
  invited: boolean;
  /** Whether you have asked to skip the next stage. */
  sits_out: boolean;
  /**
   * `absent` if you were withdrawn for missing a whole game, or in a league three games in a row. The
   * reason is cleared when you enter again. More reasons may be added.
   */
  withdrawn_reason: string | null;
  /** Whether you may open the next season in the place of an organiser who is deleted or suspended. */
  may_succeed: boolean;
  /** Your game in the current stage, until that game is finished. */
  game_id: string | null;
};

/** Changes to your entry. */
export type EntryUpdate = {
  /** Whether to skip the next stage. It goes back to false when that stage begins or is skipped. */
  sits_out: boolean;
};

/**
 * Something that happened at a table. Everyone who can see the game sees the same events, except that the
 * card of a `discard` is hidden from others until the round ends.
 */
export type Event = {
  game_id: string;
  /** 1, 2, 3… with no gaps. */
  seq: number;
  at: string;
  /**
   * Known values: `game_created`, `player_joined`, `player_left`, `entropy_set`, `game_started`,
   * `round_started`, `move`, `cards_laid`, `round_ended`, `game_finished`, `game_cancelled`.
   */
  type: string;
  /** The round that the event belongs to. */
  round: number | null;
  /** The seat that joined, left, set its entropy, dealt, moved, laid cards or won. */
  seat: number | null;
  /** The person who created the game, joined it or left it. */
  user: User | null;
  /** The level of a bot that joined. */
  bot: string | null;
  /** Set for a `move`. */
  move: Move | null;
  /**
   * The cards of a `cards_laid` event: a seat's sevens after the deal, or the seat's whole hand when it is
   * put out for passing too often.
   */
  cards: Card[] | null;
  /** Set for a `round_ended`. */
  result: RoundResult | null;
};

/** One page of a list. */
export type EventPage = {
  items: Event[];
  /** Pass this as `cursor` to get the next page. Null on the last one. */
  next_cursor: string | null;
};

/** A game as the caller sees it. Lists of cards are sorted by suit, then from low to high. */
export type Game = {
  id: string;
  /** What the host called the table. It can be any text. */
  name: string | null;
  status: GameStatus;
  /** Null unless it was cancelled. Known values: `host_left`, `expired`. */
  cancel_reason: string | null;
  /** The `seq` of the game's last event. */
  version: number;
  /** Known values: `public`, `private`. */
  visibility: string;
  /**
   * A code that lets anyone join the game. Shown only to the host and seated players, while the game
   * waits.
   */
  invite_code: string | null;
  host: User;
  /** Whether the host has a seat, which is then seat 0. */
  host_plays: boolean;
  /** The tournament that the game is part of. */
  tournament_id: string | null;
  /** The number of the tournament stage that the game is part of, from 1. */
  stage: number | null;
  /** Those who have a seat kept for them and have yet to answer. */
  invited: User[];
  /** Those who turned an invitation down, and have not joined since. */
  declined: User[];
  /** How many seats the table has. */
  players: number;
  /** How many seats anyone may take now. Seats that are kept for invited players are not counted. */
  open_seats: number;
  /** How many rounds the game has, or with a `target` the most that it may have. */
  rounds: number;
  /**
   * If set, the game ends once a seat's total score reaches `target`. Under `cards` and `pips` scoring, it
   * ends once a total falls to minus `target`.
   */
  target: number | null;
  /** How many chips a point is worth. */
  stake: number;
  /** How long a turn may take. */
  turn_seconds: number;
  /** Whether someone who has taken time off has their turn's clock stopped until their `away_until`. */
  time_off: boolean;
  /**
   * Whether a quick match opened the game. If the host of a quick match's game leaves, the next person
   * waiting becomes host.
   */
  quick_match: boolean;
  /** Whether the host chose the cards. */
  preset: boolean;
  /**
   * Whether the game counts towards ratings. This is settled when the game starts. While the game waits,
   * this says whether it could be rated.
   */
  rated: boolean;
  /**
   * Why the game is not rated.
   * Known values: `chosen` by the host, `private`, `preset`, `bots` (unless a bot account plays the marks of its ladder), `guests`, `mixed` people
   * and bot accounts, bot accounts of the `same_owner`, and `pair_limit`: two of its players have begun 10
   * rated games together in the last 24 hours, or 100 if they are bot accounts.
   */
  unrated_reason: string | null;
  rules: Rules;
  /** For each round, the SHA-256 of the hex text of the round's secret seed. Empty for a preset game. */
  commitments: string[];
  /** The taken seats, in turn order. */
  seats: Seat[];
  /** The number of the round in play, from 1, or else of the last round played. Null before the first deal. */
  round: number | null;
  /** The seat that dealt this round. */
  dealer: number | null;
  /** Null unless a round is being played. */
  turn: Turn | null;
  layout: Layout;
  /**
   * Every card that could be added to the layout now, no matter who holds it or whether it has been
   * discarded. Empty unless someone has the turn.
   */
  playable: Card[];
  /** This round's antes and passes, in chips. */
  pot: number;
  /** This round's antes and passes, in points. */
  pot_points: number;
  /** The chips that a seat here sets aside for the rounds still to be played. */
  hold: number;
  /** Null unless the caller has a seat. */
  you: You | null;
  /** The latest round that has ended. */
  last_result: RoundResult | null;
  /** The seats with the highest total, apart from any that have `forfeited`, once the game is finished. */
  winners: number[];
  /** The game that follows this one, once someone has asked for a rematch. */
  rematch_id: string | null;
  created_at: string;
  /** When anything public last changed. */
  updated_at: string;
  /** When the game will be cancelled if it is still waiting. */
  expires_at: string | null;
  /** When bots will take the empty seats, while a game with `fill_after_seconds` waits. */
  starts_at: string | null;
  started_at: string | null;
  /** When the game finished or was cancelled. */
  finished_at: string | null;
};

/** One page of a list. */
export type GamePage = {
  items: Game[];
  /** Pass this as `cursor` to get the next page. Null on the last one. */
  next_cursor: string | null;
};

/** A game waits, then is either cancelled or played and finished. */
export type GameStatus = "waiting" | "active" | "finished" | "cancelled";

/** An app that may act for you, and what it may do. */
export type Grant = {
  client_id: string;
  name: string;
  owner: User | null;
  /** Known values: `read`, `play`, `stake`, `webhooks`. */
  scopes: string[];
  /** When the app got the oldest of the tokens that it still has for you. */
  created_at: string;
  /** When the app's newest token for you expires. */
  expires_at: string;
};

/** One page of a list. */
export type GrantPage = {
  items: Grant[];
  /** Pass this as `cursor` to get the next page. Null on the last one. */
  next_cursor: string | null;
};

/** All is well. */
export type Health = {
  /** Always `ok`. */
  status: string;
};

/** The expert bot's estimates for your turn, made from only what you can see. */
export type Hint = {
  /** The `version` of the game that the hint was made for. */
  version: number;
  /** Every legal move, best first. */
  options: MoveOption[];
};

/** An invitation that you have not accepted. */
export type Invitation = {
  game_id: string;
  /** What the host called the table. It can be any text. */
  game_name: string | null;
  host: User;
  /** Known values: `open`, `declined`, `withdrawn`, `game_started`, `game_cancelled`. */
  status: string;
  /** Whether the host has removed you from the game, so that you can join only if they invite you again. */
  removed: boolean;
  /** Why the game was cancelled, if the status is `game_cancelled`. */
  cancel_reason: string | null;
};

/** The four rows on the table. In Shichi Narabe a row may have gaps. */
export type Layout = {
  clubs: Card[];
  diamonds: Card[];
  hearts: Card[];
  spades: Card[];
};

/** One page of the leaderboard. */
export type Leaderboard = {
  items: RankedStats[];
  /** Pass this as `cursor` to get the next page. Null on the last one. */
  next_cursor: string | null;
  /**
   * The server's own bots with their fixed ratings, best first. Only the leaderboard of bot accounts has
   * them, and it lists them all on every page. They take no `rank`.
   */
  marks: Mark[];
};

/** How to leave. */
export type Leave = {
  /**
   * If true, the request is refused once the game has started, so that a late request cannot hand your
   * seat to a bot.
   */
  only_if_waiting?: boolean | null;
};

/** One movement of your chips. */
export type LedgerEntry = {
  id: string;
  at: string;
  /**
   * Known values: `grant` and `top_up`; and for a round `ante`, `passes` and `cards_left`, which
   * are paid, and `pot` and `cards_won`, which the winner collects.
   */
  kind: string;
  /** The change to your balance, in chips. It is negative if you paid, and is never zero. */
  amount: number;
  /** Your balance with this entry counted. */
  balance_after: number;
  /** The game in which the chips were won or paid, if the entry is for a round. */
  game_id: string | null;
  /** The number of the round in which the chips were won or paid, if the entry is for a round. */
  round: number | null;
};

/** One page of a list. */
export type LedgerPage = {
  items: LedgerEntry[];
  /** Pass this as `cursor` to get the next page. Null on the last one. */
  next_cursor: string | null;
};

/** One of the server's bots, whose rating never changes. */
export type Mark = {
  /** Known values: `easy`, `normal`, `expert`. */
  bot: string;
  rating: number;
};

/** The caller: a User, with their chips. */
export type Me = {
  id: string;
  /** Unique without regard to case. A guest's is generated. */
  username: string;
  /** What others see you called. */
  display_name: string;
  /** Whether you play without having signed up. */
  guest: boolean;
  /** Whether you are a bot account. */
  bot: boolean;
  /** Your owner's username, if you are a bot account. */
  owner: string | null;
  created_at: string;
  /** When you come back from time off. Null unless you are away. */
  away_until: string | null;
  /** How many more days of time off you may take. The limit is 30 days in any 365. */
  away_days_left: number;
  /** Whether you have a recovery code that works. */
  has_recovery_code: boolean;
  /**
   * Your email address, which is shown only to a session. For a personal token this is null, and the three
   * other fields about email are false.
   */
  email: string | null;
  /** Whether the confirmation link that was mailed to your address has been followed. */
  email_confirmed: boolean;
  /** Whether you want notices by email. Unsubscribing sets this to false. */
  email_notices: boolean;
  /**
   * Whether the mail server for your address has said that the mailbox does not exist. A refused address
   * gets no notices until you set it again and confirm it.
   */
  email_refused: boolean;
  /** The IANA time zone in which notices and mails give times. Null means UTC. */
  time_zone: string | null;
  /**
   * The BCP 47 tag of the language for notices, mails and pages. If null, notices and mails are in
   * English, and pages use the browser's language.
   */
  language: string | null;
  chips: Chips;
};

/** Changes to the caller's profile and settings. An absent field stays as it is. */
export type MeUpdate = {
  /** The name that others see, in any writing system. Null resets it to the username. */
  display_name?: string | null;
  /** Take time off until this time, which may be at most 14 days ahead. Null ends your time off now. */
  away_until?: string | null;
  /** An IANA time zone name, used for the times in notices and mails. Null resets it to UTC. */
  time_zone?: string | null;
  /**
   * A BCP 47 tag for the language of notices and mails. If the tag is not among the server's
   * `languages`, the nearest language is used, or else English. Null resets it to English.
   */
  language?: string | null;
  /** Whether notices are mailed to your email address. */
  email_notices?: boolean | null;
};

/** A card played, a pass, or a discard. */
export type Move = {
  /** The `seq` of the event that recorded the move. */
  seq: number;
  at: string;
  round: number;
  seat: number;
  /** Null for a pass or a discard. */
  card: Card | null;
  /** The card that was discarded. Until the round ends, it is null for everyone but that seat's player. */
  discard: Card | null;
  /** Whether the move was a discard. */
  face_down: boolean;
  /** Who made the move. Known values: `player`, `bot`, `autoplay`, `queue`, `timeout`. */
  by: string;
};

/** One legal move, with the score that it is expected to give. */
export type MoveOption = {
  /** The body to send, to make this move. */
  move: NewMove;
  /** The card that the move plays. Null for a pass or a discard. */
  card: Card | null;
  /** The seat's score for the round if it makes this move, in points. */
  expected_score: number;
  /** The sampling error of `expected_score`, since the search tried only some of the possible hidden hands. */
  standard_error: number;
};

/** One page of a list. */
export type MovePage = {
  items: Move[];
  /** Pass this as `cursor` to get the next page. Null on the last one. */
  next_cursor: string | null;
};

/** An app to register. */
export type NewApp = {
  /** The app's name, which users see when they are asked to let the app act for them. */
  name: string;
  /**
   * The URIs to which OAuth's code flow may send users back. Each must use `https`, or `http` with a
   * loopback address, or a scheme of your own that contains a dot. A loopback URI matches any port. The
   * device flow needs no URI.
   */
  redirect_uris?: string[] | null;
  /**
   * Whether the app runs where it can keep a secret, such as on a server. Only a confidential app gets a
   * client secret, and can open the stream of its users' notices.
   */
  confidential?: boolean | null;
};

/** A bot account to make. */
export type NewBotAccount = {
  /** Unique among all users, without regard to case. */
  username: string;
  /** The name that others see. By default, the username. */
  display_name?: string | null;
};

/** A table to open. Every field is optional. */
export type NewGame = {
  /** How many seats the table has. */
  players?: number | null;
  /** How many of the table's seats go to bots: at most `players - 1`. */
  bots?: number | null;
  /** How well the bots play, including any that take seats after `fill_after_seconds`. */
  bot_level?: BotLevel | null;
  /**
   * How many rounds to play. A multiple of `players` is fairest. It defaults to 1. With a
   * `target` it is the most to play, and defaults to 24.
   */
  rounds?: number | null;
  /**
   * End the game after the round in which a seat's total score reaches `target`, or, under `cards`
   * and `pips` scoring, falls to minus `target`.
   */
  target?: number | null;
  /**
   * How many chips a point is worth. Taking a seat sets aside `52 × stake × rounds` chips. The
   * default is 1, or 0 for a token without the `stake` scope. With a `deal`, or a scoring other
   * than `pot`, the stake must be 0 and defaults to 0.
   */
  stake?: number | null;
  rules?: RulesChoice | null;
  /** How long a turn may take. */
  turn_seconds?: number | null;
  /**
   * Once the table has been open this long, bots take its empty seats and it starts. Seats that
   * are kept for invited players count as empty.
   */
  fill_after_seconds?: number | null;
  /**
   * Who may see the game. By default it is `private`, and so unrated, if invitees and bots take
   * every other seat, and otherwise `public`.
   */
  visibility?: Visibility | null;
  /**
   * What to call the table, in any script. A blank name counts as no name. A quick match never
   * seats anyone at a named table.
   */
  name?: string | null;
  /** Usernames to keep a seat for. They accept by joining and decline by leaving. */
  invite?: string[] | null;
  deal?: PresetDeal | null;
  /**
   * Whether a player's turn clock stops while they are on time off. By default it does if
   * `turn_seconds` is a day or more.
   */
  time_off?: boolean | null;
  /** With false you take no seat, hold no chips and see no hand, but still run the table. */
  host_plays?: boolean | null;
  /** With false, the game is kept out of the ratings. */
  rated?: boolean | null;
  /** Which of your own turns the server plays. */
  autoplay?: Autoplay | null;
  /** Your contribution to the shuffle. */
  entropy?: string | null;
};

/** A guest to create. */
export type NewGuest = {
  /** The name that others see, in any writing system. By default, the generated username. */
  display_name?: string | null;
  /**
   * A private server requires either its sign-up code, or the invite code of a waiting game or an open
   * tournament.
   */
  signup_code?: string | null;
  /** An IANA time zone name, used for the times in notices and mails. */
  time_zone?: string | null;
  /** A BCP 47 tag for the language of notices and mails. */
  language?: string | null;
};

/** Someone to keep a seat for. */
export type NewInvitation = {
  /** The username of the person to invite, in any letter case. */
  username: string;
};

/** A move: exactly one of `card`, `pass: true` and `discard`. */
export type NewMove = {
  /** The card to play. `7D`, `7d`, `10H`, `Q♠` and `seven of diamonds` are all understood. */
  card?: string | null;
  /**
   * Set this to true to pass. Passing is allowed when `you.may_pass`: if you have no legal card, or in
   * Shichi Narabe if you have a pass left.
   */
  pass?: boolean | null;
  /** The game's `version` when you chose the move. If the game now has another version, nothing is played. */
  expected_version?: number | null;
  /** The card to put away face down, when `you.must_discard`. */
  discard?: string | null;
};

/** Proof that the caller is the account's owner. */
export type NewRecoveryCode = {
  /** Your password. A guest leaves it out. */
  password?: string | null;
};

/** Something for the operator to look at: a `reason`, and either a `username` or a `game_id`. */
export type NewReport = {
  username?: string | null;
  /** The game to report, which must be one that you can see. */
  game_id?: string | null;
  reason: string;
};

/** A personal token to make. */
export type NewToken = {
  /** A name that says what the token is for, so that you can tell it from your other tokens. */
  name: string;
  /** What the token may do. By default it has every scope. It always has `read`. */
  scopes?: Scope[] | null;
  /** How many days the token lasts. By default it never expires. */
  expires_in_days?: number | null;
};

/** A tournament to open. Only `name` is needed. */
export type NewTournament = {
  /** What to call it, in any script. */
  name: string;
  /** A private tournament and its games are seen only by its organiser and entrants. */
  visibility?: Visibility | null;
  /** How many seats each table has. See also `fill_tables`. */
  table_size?: number | null;
  /** How many games each entrant plays. */
  stages?: number | null;
  /** How many rounds each game has. By default `table_size`, so that everyone deals once. */
  rounds?: number | null;
  rules?: RulesChoice | null;
  /** How long a turn may take. By default three days, or with a `schedule` five minutes. */
  turn_seconds?: number | null;
  pairing?: Pairing | null;
  advance?: Advance | null;
  pool?: Pool | null;
  /** How many entrants the tournament may have at once. */
  max_players?: number | null;
  /**
   * When the first stage begins, at most 365 days from now. The tournament is cancelled if it has fewer
   * than two entrants at that time. With a `schedule`, the first stage begins at the first scheduled time
   * at or after `starts_at`.
   */
  starts_at?: string | null;
  schedule?: ScheduleChoice | null;
  /**
   * The usernames to invite. Each invited user is sent a `tournament_invited` notice, and may enter by the
   * tournament's id even if the tournament is private.
   */
  invite?: string[] | null;
  /**
   * Whether bots take every spare seat. If false, bots are added only to bring a table up to three
   * players.
   */
  fill_tables?: boolean | null;
  /** Whether a player's turn clock stops while they are on time off. */
  time_off?: boolean | null;
};

/** A user to register. */
export type NewUser = {
  /** Unique without regard to case. It cannot start with `guest-` or `deleted-`. */
  username: string;
  password: string;
  /** The name that others see, in any writing system. By default, the username. */
  display_name?: string | null;
  /**
   * A private server requires either its sign-up code, or the invite code of a waiting game or an open
   * tournament.
   */
  signup_code?: string | null;
  /** An IANA time zone name, used for the times in notices and mails. */
  time_zone?: string | null;
  /** A BCP 47 tag for the language of notices and mails. */
  language?: string | null;
};

/** An address to send notices to. */
export type NewWebhook = {
  /** An http or https URL with a public address. Redirects are not followed. */
  url: string;
  /** The format in which notices are sent. By default, `standard`. */
  format?: WebhookFormat | null;
  keys?: PushKeys | null;
  /**
   * The notices to send. By default all of them for `standard`, and otherwise `your_turn`,
   * `turn_expiring`, `turn_timed_out`, `invited`, `game_finished`, `tournament_finished`,
   * `tournament_withdrawn`, `tournament_invited` and `stage_soon`.
   */
  types?: NoticeType[] | null;
  /**
   * How long a `your_turn` notice is delayed before it is sent. The notice is dropped if the turn ends
   * during the delay. The default is 0 for the format `standard`, and 30 for other formats.
   */
  delay_seconds?: number | null;
};

/** A guard against beginning a stage twice. */
export type NextStage = {
  /** If given, the next stage begins only if the tournament's current `stage` equals this number. */
  expected_stage?: number | null;
};

/**
 * What a webhook or an app's stream is sent. A notice says only that something happened, so read the game
 * for its current state.
 */
export type Notice = {
  /**
   * Known values: `your_turn`, `turn_expiring`, `turn_timed_out`, `invited`, `game_started`,
   * `round_ended`, `game_finished`, `game_cancelled`, `tournament_finished`, `tournament_withdrawn`,
   * `tournament_invited`, `stage_soon`, `ping`.
   */
  type: string;
  /** When it happened. */
  timestamp: string;
  data: NoticeData;
};

/** Whom and what a notice is about. All but `user_id`, `text` and `url` are null for a `ping`. */
export type NoticeData = {
  /** The recipient. */
  user_id: string;
  game_id: string | null;
  /** The recipient's seat. */
  seat: number | null;
  /** The game's version when the notice was made. */
  version: number | null;
  /** When the recipient's turn ends, if it is their turn. For `stage_soon`, when the stage begins. */
  deadline: string | null;
  /** The recipient's autoplay. */
  autoplay: string | null;
  /** One sentence for a person. The names in it can be any text, so never treat it as markup. */
  text: string;
  /** A link that opens the notice's subject in the browser table. */
  url: string;
  /** What the host called the table. */
  game_name: string | null;
  /** The tournament that the notice is about, or that the notice's game belongs to. */
  tournament_id: string | null;
};

/** What a webhook can be told of. */
export type NoticeType = "your_turn" | "turn_expiring" | "turn_timed_out" | "invited" | "game_started" | "round_ended" | "game_finished" | "game_cancelled" | "tournament_finished" | "tournament_withdrawn" | "tournament_invited" | "stage_soon";

/** The seven that must open the round, or `left_of_dealer`: that seat starts, with any seven. */
export type OpeningRule = "7D" | "7C" | "7H" | "7S" | "left_of_dealer";

/**
 * How you have done against one user, comparing your total scores in the finished games that you both
 * played.
 */
export type Opponent = {
  user: User;
  games: number;
  /** The number of games in which your total score was higher than this opponent's. */
  ahead: number;
  level: number;
  behind: number;
};

/** One page of a list. */
export type OpponentPage = {
  items: Opponent[];
  /** Pass this as `cursor` to get the next page. Null on the last one. */
  next_cursor: string | null;
};

/** `mix` seats people with those whom they have met least. `swiss` mixes the first stage, and then seats by the standings, exchanging people between neighbouring tables to avoid repeats. */
export type Pairing = "swiss" | "mix";

/** The caller's password, and the one to replace it. */
export type PasswordChange = {
  current_password: string;
  new_password: string;
  /**
   * If true, your personal tokens, grants, bot accounts' tokens, apps' secrets and webhooks keep
   * working. Your other sessions, recovery code and mailed links still end.
   */
  keep_tokens?: boolean | null;
};

/** A whole round, which need not have been played on this server. */
export type PlayedRound = {
  rules?: RulesChoice | null;
  /** The seat that dealt. The first `52 mod players` seats from its left had one card more. */
  dealer: number;
  /** Each seat's cards as they were dealt: all 52, once each. */
  hands: string[][];
  /** Every turn in order: a card, null for a pass, or a Discard. */
  moves: (PlayedTurn | null)[];
};

/** A card that was played, or one that was discarded. */
export type PlayedTurn = string | Discard;

/** `people`, or `bots` for bot accounts. */
export type Pool = "people" | "bots";

/**
 * Hands to play with instead of a shuffled deal, for testing a client or retrying a position. The game must
 * have one round and no stake.
 */
export type PresetDeal = {
  /** The seat that deals. The first `52 mod players` seats from its left get one card more. */
  dealer: number;
  /** Each seat's cards: all 52, once each. */
  hands: string[][];
};

/** Why a request was refused. A refused request changes nothing. */
export type Problem = {
  /** A page on this server that explains the code. */
  type: string;
  /** A short phrase that names the error code, for people. */
  title: string;
  /** The HTTP status. */
  status: number;
  /** What went wrong, for programs. Each operation lists its codes, and more may be added. */
  code: string;
  /** What went wrong and what to do next, for people. */
  detail: string;
  /** The field at fault, as a dotted path such as `rules.ace`. */
  field: string | null;
  /**
   * The values that `detail` mentions, so that a client can write its own message. Where a code has
   * several causes, `reason` names the cause of this error. More values may be added.
   */
  params: { [name: string]: unknown };
};

/** An app, as anyone sees it. */
export type PublicApp = {
  client_id: string;
  /** The app's name. The app's author chose it, and nobody has checked it. */
  name: string;
  /** The user who registered the app. Null if the app is this server's own API reference. */
  owner: User | null;
  /**
   * Where the user is sent back to if an authorization request has no `redirect_uri`. Null unless the app
   * has exactly one redirect URI.
   */
  default_redirect_uri: string | null;
};

/**
 * The `keys` of a browser's push subscription, used only with the format `web_push`. The subscription's
 * `endpoint` goes in the webhook's `url`.
 */
export type PushKeys = {
  /** A point on the curve P-256, in base64url. */
  p256dh: string;
  /** 16 bytes in base64url. */
  auth: string;
};

/** The kind of table wanted. A setting that is left out means its default, not "any". */
export type QuickMatch = {
  /** How many seats the table has. */
  players?: number | null;
  /**
   * How many rounds to play. A multiple of `players` is fairest. It defaults to 1. With a
   * `target` it is the most to play, and defaults to 24.
   */
  rounds?: number | null;
  /**
   * End the game after the round in which a seat's total score reaches `target`, or, under `cards`
   * and `pips` scoring, falls to minus `target`.
   */
  target?: number | null;
  /**
   * How many chips a point is worth. Taking a seat sets aside `52 × stake × rounds` chips. The
   * default is 1, or 0 for a token without the `stake` scope. With a `deal`, or a scoring other
   * than `pot`, the stake must be 0 and defaults to 0.
   */
  stake?: number | null;
  rules?: RulesChoice | null;
  /** How long a turn may take. */
  turn_seconds?: number | null;
  /**
   * Once the table has been open this long, bots take its empty seats and it starts. Seats that
   * are kept for invited players count as empty.
   */
  fill_after_seconds?: number | null;
  /**
   * If you are already waiting at a table that matches this request, return that table and take no
   * other seat.
   */
  reuse_seat?: boolean | null;
  /** Which of your own turns the server plays. */
  autoplay?: Autoplay | null;
  /** Your contribution to the shuffle. */
  entropy?: string | null;
};

/** A user's Stats, with their place on the leaderboard. */
export type RankedStats = {
  /** The user's place on the leaderboard, from 1. Equal ratings share a rank. */
  rank: number;
  user: User;
  /** Starts near 1,500. */
  rating: number;
  /**
   * Whether the rating is provisional, which it is until the user has played 10 rated games and met 10
   * different opponents in rated games. A bot account that has played 10 rated games against the server's
   * bots needs no other opponents.
   */
  provisional: boolean;
  /** Finished games that were `rated`. */
  rated_games: number;
  /** Finished public games. */
  games: number;
  /** How many of the games counted in `games` the user won, alone or in a tie. */
  wins: number;
  /** How many rounds were played in the games counted in `games`. */
  rounds: number;
  /** The user's total score over the games counted in `games`, in points. */
  score: number;
};

/** A user's rating after one game. */
export type Rating = {
  game_id: string;
  /** When the game finished. */
  at: string;
  rating: number;
};

/** One page of a list. */
export type RatingPage = {
  items: Rating[];
  /** Pass this as `cursor` to get the next page. Null on the last one. */
  next_cursor: string | null;
};

/** The full record of a finished game. */
export type Record = {
  /** The finished game. Its `you` is always null. */
  game: Game;
  rounds: Round[];
  moves: Move[];
};

/** A recovery code or the code of a mailed link, and perhaps a password to replace a forgotten one. */
export type Recover = {
  /** Letter case, spaces and hyphens do not matter. */
  code: string;
  /** Replaces the password and ends every other session. A guest cannot give one. */
  new_password?: string | null;
  /**
   * Unless this is true, a `new_password` also revokes tokens and disables webhooks, as any change of
   * password does.
   */
  keep_tokens?: boolean | null;
};

/** A code with which a user can sign in without their password. */
export type RecoveryCode = {
  /** The recovery code, which is never shown again. Whoever has it can sign in as you. */
  code: string;
};

/** The refresh token of the session to refresh. */
export type Refresh = {
  /** The newest refresh token that you were given for the session. */
  refresh_token: string;
};

/** The username and password with which a guest registers. */
export type Registration = {
  /** Unique without regard to case. It cannot start with `guest-` or `deleted-`. */
  username: string;
  password: string;
};

/** A request for a rematch: the fields of a Sitting, and what to do if the last rematch has no place for you. */
export type Rematch = {
  /** Which of your turns the server plays. */
  autoplay?: Autoplay | null;
  /** Your contribution to the shuffle. */
  entropy?: string | null;
  /** Open another table if the last rematch has been played, or has gone on without you. */
  reopen?: boolean | null;
};

/** A report that has been made. */
export type Report = {
  id: string;
  created_at: string;
};

/** One deal. Its hands and seed become public when it ends. */
export type Round = {
  /** Its number, from 1. */
  round: number;
  /** The seat that dealt. */
  dealer: number;
  /** The caller's hand as it was dealt. Null unless they have a seat. */
  your_hand: Card[] | null;
  /** Each seat's hand as it was dealt. Null until the round ends. */
  hands: Card[][] | null;
  /**
   * The secret that the round's cards were shuffled with, in hex. Null until the round ends, and always
   * null for a preset deal.
   */
  seed: string | null;
  /** Null until the round ends. */
  result: RoundResult | null;
};

/** One page of a list. */
export type RoundPage = {
  items: Round[];
  /** Pass this as `cursor` to get the next page. Null on the last one. */
  next_cursor: string | null;
};

/** How a round ended. */
export type RoundResult = {
  round: number;
  /** The seat that came first. If several seats tie in Pai Qi, the one whose hand was empty first. */
  winner: number;
  /** The pot that the round's antes and passes paid into, in chips. */
  pot: number;
  /** The pot that the round's antes and passes paid into, in points. It is 0 unless the scoring is `pot`. */
  pot_points: number;
  seats: SeatResult[];
};

/** The house rules. */
export type Rules = {
  /** Known values: `high`, `low`. */
  ace: string;
  /** Known values: `7D`, `7C`, `7H`, `7S`, `left_of_dealer`. */
  opening: string;
  /** Known values: `pot`, `cards`, `pips`, `places`. */
  scoring: string;
  /** Known values: `standard`, `shichi_narabe`, `pai_qi`. */
  variant: string;
  /** Known values: `none`, `link`, `tunnel`. */
  wrap: string;
  /** How many passes a seat has in a round. Null unless the variant limits them. */
  passes: number | null;
};

/**
 * House rules. A rule that is left out takes the variant's default, which `GET /v1/server` lists. A
 * rule that the variant does not have is refused, but every variant accepts null and `wrap: "none"`.
 */
export type RulesChoice = {
  ace?: AceRule | null;
  opening?: OpeningRule | null;
  scoring?: ScoringRule | null;
  variant?: VariantRule | null;
  wrap?: WrapRule | null;
  /** In `shichi_narabe`, how many passes a seat has in a round. By default 3. */
  passes?: number | null;
};

/** When a league's stages begin. */
export type Schedule = {
  days: Day[];
  /** On the 24-hour clock, as `19:00`. */
  time: string;
  /** An IANA name. */
  time_zone: string;
  /** 1 for every week, 2 for every other week, and so on. */
  every_weeks: number;
};

/**
 * When a league's stages begin. If a clock change skips the scheduled time, the stage begins later by the
 * length of the skip. If a clock change repeats the time, the stage begins at the first occurrence.
 */
export type ScheduleChoice = {
  days: Day[];
  /** On the 24-hour clock. */
  time: string;
  /** An IANA name. */
  time_zone: string;
  /** 2 for every other week, and so on. A week runs from Monday to Sunday. */
  every_weeks?: number | null;
};

/** `read` your games, hands and chips; `play`; with `play`, `stake` chips and top them up; manage `webhooks`. */
export type Scope = "read" | "play" | "stake" | "webhooks";

/** `pot`: the losers pay the winner. `cards` and `pips`: the losers score minus their cards or their ranks. `places`: play goes on, and place `p` of `n` scores `n + 1 - 2p`. Chips move only under `pot`. */
export type ScoringRule = "pot" | "cards" | "pips" | "places";

/** A taken seat, as everyone sees it. */
export type Seat = {
  /** Numbered clockwise from 0. */
  seat: number;
  /** Null for a bot. */
  user: User | null;
  /** Null for a person. Known values: `easy`, `normal`, `expert`. */
  bot: string | null;
  /** This seat's contribution to the shuffle. */
  entropy: string | null;
  /** Whether the seat's player has left the game, so that the server plays for them. */
  left: boolean;
  /**
   * Whether the seat's player left a tournament's game, or had timed out and never moved by the end of
   * one. A bot account also forfeits a rated game against the server's bots if it leaves, times out or uses
   * autoplay `all`. A player who forfeits earns no tournament points, cannot be among the game's `winners`,
   * and is rated as last.
   */
  forfeited: boolean;
  /** How many cards the seat holds. */
  cards: number;
  /** How many cards the seat has discarded this round. */
  discards: number;
  /** How many times the seat has passed this round. */
  passes: number;
  /** How many more times the seat may pass and stay in this round. Null if there is no limit. */
  passes_left: number | null;
  /** The seat's finishing place in this round, once the seat is out of the round. */
  place: number | null;
  /** Whether the seat is out of this round for passing too often. */
  busted: boolean;
  /** The cards that the seat laid on the table when it was put out for passing too often. */
  laid_out: Card[];
  /** The seat's total score over the rounds that have ended, in points. */
  score: number;
  /** The seat's total score over the rounds that have ended, in chips. */
  chips: number;
  /** How many of the seat's turns in this game have timed out. */
  timeouts: number;
  /**
   * The player's rating just before the game finished. Null unless the game is rated and finished. Also
   * null if version 0.1.0 of the server finished the game.
   */
  rating_before: number | null;
  /** The player's rating just after the game finished. */
  rating_after: number | null;
};

/** How a round ended for one seat. */
export type SeatResult = {
  seat: number;
  /** The cards that the seat never played. In Pai Qi, these are the seat's discards. */
  cards_left: Card[];
  passes: number;
  /** The seat's place in the round: 1 plus the number of seats that scored more. */
  place: number;
  /**
   * Whether the seat was put out for passing too often. If so, `cards_left` has the cards that it laid
   * out.
   */
  busted: boolean;
  /** What the seat won or lost, in points. */
  score: number;
  /** What the seat won or lost, in chips. */
  chips: number;
};

/** Changes to your seat. An absent field stays as it is, and null resets one. */
export type SeatUpdate = {
  /** Which of your turns the server plays. */
  autoplay?: Autoplay | null;
  /**
   * Cards from your hand to play automatically, in order of preference. On each of your turns the first
   * legal card in the queue is played, before `autoplay` is consulted. A new round empties the queue.
   */
  queue?: string[] | null;
  /** Text of your own that is mixed into the shuffle. It can be set only before the game starts. */
  entropy?: string | null;
};

/** What a client needs to know of the server. */
export type Server = {
  version: string;
  /**
   * The URL at which people reach the server, with no slash at the end. The links in notices begin with
   * it.
   */
  public_url: string;
  /** The `applicationServerKey` for a push subscription, in base64url. */
  vapid_public_key: string;
  /** Who may sign up. Known values: `open` to anyone, and `code` to those who send a `signup_code`. */
  signup: string;
  /** Whether the server sends email. */
  email: boolean;
  /**
   * The BCP 47 tags of the languages in which the server offers notices, mails and pages. Problems are
   * always in English.
   */
  languages: string[];
  /** The variants that the server offers. */
  variants: VariantFacts[];
  /** A table allows time off by default if its turns are at least this long. */
  time_off_turn_seconds: number;
};

/** A sign-in. */
export type Session = {
  user: Me;
  /** Send this as `Authorization: Bearer …`. */
  access_token: string;
  /** Always `Bearer`. */
  token_type: string;
  /** How many seconds the access token is good for. */
  expires_in: number;
  /**
   * Exchange this within 90 days for a new access token and refresh token. For a guest with no recovery
   * code or email address, this token is the only way back into the account.
   */
  refresh_token: string;
};

/** The address of an account to sign in to. */
export type SignInRequest = {
  email: string;
};

/** What you choose as you sit down. */
export type Sitting = {
  /** Which of your turns the server plays. */
  autoplay?: Autoplay | null;
  /**
   * Your contribution to the shuffle. If you choose it after you have seen the game's `commitments`, the
   * server cannot choose the deal.
   */
  entropy?: string | null;
};

/** The seed from which a stage's games were dealt. Its SHA-256 is the seed of the stage before. */
export type StageSeed = {
  stage: number;
  /** In hex. */
  seed: string;
};

/** One entrant's place in the standings, counted from their finished games. */
export type Standing = {
  /** The entrant's place, from 1. Entrants with equal points and equal score share a rank. */
  rank: number;
  user: User;
  /**
   * In each game, the entrant earns 2 points for each seat whose total score they beat, and 1 for each
   * that they equalled. A game that they left, or in which they timed out and never moved, earns no
   * points.
   */
  points: number;
  /**
   * The sum of the entrant's total scores in their games. A game that they left, or in which they timed
   * out and never moved, can lower this sum but cannot raise it.
   */
  score: number;
  games: number;
  /** `points` divided by `games`, to two decimals, or 0 if the entrant has finished no game. */
  points_per_game: number;
  /** Whether they have asked to skip the next stage. */
  sits_out: boolean;
  /** Whether they have left, been removed, or missed too many games. */
  withdrawn: boolean;
  /**
   * Whether the entrant was removed by the organiser, or was suspended or deleted before the tournament
   * ended. A removed entrant keeps their rank, but cannot be a winner.
   */
  removed: boolean;
};

/** One page of a list. */
export type StandingPage = {
  items: Standing[];
  /** Pass this as `cursor` to get the next page. Null on the last one. */
  next_cursor: string | null;
};

/** How to start a game that is not full. */
export type Start = {
  /**
   * The level of the bots that take the empty seats. If this is left out, the empty seats are removed,
   * and at least three players must be seated.
   */
  fill_with?: BotLevel | null;
};

/** How a user has done over their finished games. */
export type Stats = {
  user: User;
  /** The user's rating, which starts near 1,500. Null before their first rated game. */
  rating: number | null;
  /** Their place on the leaderboard. Null unless they are among its first 10,000. */
  rank: number | null;
  /**
   * Whether the rating is provisional, which it is until the user has played 10 rated games and met 10
   * different opponents in rated games. A bot account that has played 10 rated games against the server's
   * bots needs no other opponents.
   */
  provisional: boolean;
  /** Finished games that were `rated`. */
  rated_games: number;
  /** How many public games the user has finished. Your own stats also count your private games. */
  games: number;
  /** How many of the games counted in `games` the user won, alone or in a tie. */
  wins: number;
  /** How many rounds were played in the games counted in `games`. */
  rounds: number;
  /** The user's total score over the games counted in `games`, in points. */
  score: number;
};

/** A personal token. */
export type Token = {
  id: string;
  name: string;
  /** Known values: `read`, `play`, `stake`, `webhooks`. */
  scopes: string[];
  created_at: string;
  /** Null if it never expires. */
  expires_at: string | null;
  /** Send this as `Authorization: Bearer …`. Shown only when the token is created. */
  token: string | null;
};

/** One page of a list. */
export type TokenPage = {
  items: Token[];
  /** Pass this as `cursor` to get the next page. Null on the last one. */
  next_cursor: string | null;
};

/** A tournament as the caller sees it. */
export type Tournament = {
  id: string;
  /** The tournament's name. It can be any text. */
  name: string;
  status: GameStatus;
  /** Known values: `public`, `private`. */
  visibility: string;
  organiser: User;
  /**
   * A code that lets anyone enter. Shown only to the organiser and the entrants, until the last stage
   * begins.
   */
  invite_code: string | null;
  /** How many seats each table has. */
  table_size: number;
  /** How many stages the tournament has. Ending the tournament early lowers this number. */
  stages: number;
  /** How many rounds each game has. */
  rounds: number;
  rules: Rules;
  /** How long a turn may take. */
  turn_seconds: number;
  /** Known values: `swiss`, `mix`. */
  pairing: string;
  /** Known values: `auto`, `manual`. */
  advance: string;
  /** Known values: `people`, `bots`. */
  pool: string;
  /** How many entrants the tournament may have at once. */
  max_players: number;
  /**
   * Whether bots take every spare seat. If false, bots are added only to bring a table up to three
   * players.
   */
  fill_tables: boolean;
  /** Whether a player's turn clock stops while they are on time off. */
  time_off: boolean;
  /** When the stages begin. Null unless the tournament is a league. */
  schedule: Schedule | null;
  /**
   * When the next stage begins automatically, if that is known. In a league, the next stage is put off if
   * the stage before is still in play at that time, and is skipped if fewer than two people would play.
   */
  next_stage_at: string | null;
  /** From 1. */
  season: number;
  /** The season before this one. */
  previous_id: string | null;
  /** The season after this one, once it has been opened. */
  next_id: string | null;
  /** Those who have yet to answer an invitation. Empty for anyone but the organiser. */
  invited: User[];
  /** The last stage that has begun, or 0. */
  stage: number;
  /** How many have entered, and have not withdrawn. */
  players: number;
  /** How many of the current stage's games have yet to finish. */
  games_in_play: number;
  /** Null without a token. */
  you: Entry | null;
  /**
   * The entrants at the top of the standings once the tournament is finished, apart from any who were
   * removed or have no points.
   */
  winners: User[];
  /**
   * The SHA-256 of the first stage's seed. This fixes the seeds of all the tournament's games before any
   * player can give entropy. Null if version 0.2.0 of the server opened the tournament.
   */
  commitment: string | null;
  /** The seed of the last stage that has ended. */
  revealed: StageSeed | null;
  /** When the first stage begins, unless the organiser begins it sooner. */
  starts_at: string | null;
  created_at: string;
  started_at: string | null;
  /** When the tournament finished or was cancelled. */
  finished_at: string | null;
  /**
   * Why the tournament ended before its last stage: `ended_by_organiser`, `organiser_left`,
   * `too_few_entrants`, or `expired` after 60 days of waiting for a stage to begin. More reasons may be
   * added. Null if the tournament has not ended early, or if version 0.2.0 of the server ended it.
   */
  end_reason: string | null;
};

/** One page of a list. */
export type TournamentPage = {
  items: Tournament[];
  /** Pass this as `cursor` to get the next page. Null on the last one. */
  next_cursor: string | null;
};

/** Changes to a tournament. An absent field stays as it is. */
export type TournamentUpdate = {
  name?: string | null;
  /**
   * A schedule replaces the whole old schedule, and sets `advance` to `auto`. Null removes the schedule,
   * and sets `advance` to `manual`.
   */
  schedule?: ScheduleChoice | null;
  /** The new number of stages, which must be at least the number that have begun. */
  stages?: number | null;
  turn_seconds?: number | null;
  /** With a `variant`, these replace all the rules. Without one, a rule that is left out stays as it is. */
  rules?: RulesChoice | null;
  rounds?: number | null;
  time_off?: boolean | null;
  /** The username of an entrant, who becomes the organiser in your place. */
  organiser?: string | null;
};

/** The turn in progress. */
export type Turn = {
  seat: number;
  /**
   * When the turn times out and the server moves for the seat. Null in a past state of the game. Also null
   * for a spectator if time off has extended the turn.
   */
  deadline: string | null;
};

/** The code from the link at the foot of a mail. */
export type Unsubscription = {
  code: string;
};

/** A person or a bot account, as anyone sees them. */
export type User = {
  id: string;
  /** Unique without regard to case. Generated ones start with `guest-` or `deleted-`. */
  username: string;
  /** What to call them. It can be any text, so never treat it as markup. */
  display_name: string;
  /** Whether they play without having signed up. */
  guest: boolean;
  /** Whether the user is a bot account. Label a bot account as a bot wherever you show its name. */
  bot: boolean;
  /** The username of the person who runs a bot account. */
  owner: string | null;
  created_at: string;
  /**
   * When the user comes back from time off. Null unless the user is away, and you are that user or share
   * an active game or tournament with them. It is set only by the routes about one user, and in games and
   * standings.
   */
  away_until: string | null;
};

/** One page of a list. */
export type UserPage = {
  items: User[];
  /** Pass this as `cursor` to get the next page. Null on the last one. */
  next_cursor: string | null;
};

/** What sets a variant apart. */
export type VariantFacts = {
  /** The name by which players know the variant. */
  name: string;
  /** The variant's default rules. Their `variant` field is the variant's id. */
  rules: Rules;
  /** The values of `scoring` that the variant allows. */
  scorings: string[];
  /**
   * How many passes a seat may use freely in each round. Null if the variant has no such allowance. If it
   * has one, the rule `passes` can change the number.
   */
  passes: number | null;
  /** Whether a seat with no playable card discards a card face down, in place of passing. */
  discards: boolean;
  /** The values of `wrap` that the variant allows when the ace is low. */
  wraps: string[];
};

/** In `shichi_narabe` the sevens are laid first, and a seat has three passes to use as it likes and busts on a fourth. Its `ace` defaults to `low`, and its `scoring` must be `places`. In `pai_qi` nobody passes: a seat that cannot play discards a card face down, and scores minus its discards by `pips` or `cards`. */
export type VariantRule = "standard" | "shichi_narabe" | "pai_qi";

/** A `private` game is seen only by those seated or invited. */
export type Visibility = "public" | "private";

/** An address that notices are sent to. */
export type Webhook = {
  id: string;
  url: string;
  /** Known values: `standard`, `slack`, `discord`, `text`, `web_push`. */
  format: string;
  /** The types of notice that are sent to the webhook. */
  types: string[];
  /** How long a `your_turn` notice waits before it is sent. */
  delay_seconds: number;
  /**
   * Whether notices are sent to the webhook. A webhook is disabled when its receiver answers that the
   * address is gone, when deliveries have failed for three days, or when you change your password.
   */
  enabled: boolean;
  /** The key for checking signatures. Shown only when the webhook is created. */
  secret: string | null;
};

/** `standard`: the Notice as JSON. `slack` and `discord`: its sentence and link, as their incoming webhooks take them. `text`: the sentence, with the link in `Click`, as ntfy takes it. `web_push`: the Notice, encrypted to `keys`. */
export type WebhookFormat = "standard" | "slack" | "discord" | "text" | "web_push";

/** One page of a list. */
export type WebhookPage = {
  items: Webhook[];
  /** Pass this as `cursor` to get the next page. Null on the last one. */
  next_cursor: string | null;
};

/** Changes to a webhook. An absent field stays as it is, and a null field is reset to its default. */
export type WebhookUpdate = {
  url?: string;
  types?: NoticeType[] | null;
  delay_seconds?: number | null;
  /** Whether the webhook is sent notices. Notices that arise while it is disabled are not saved for later. */
  enabled?: boolean | null;
};

/** For `shichi_narabe` with the ace low. Once one side of a row is whole, the other can be built inwards from its far end. With `link` it grows from both ends, and with `tunnel` only from the far one. */
export type WrapRule = "none" | "link" | "tunnel";

/** The caller's own seat. Nobody else sees this. */
export type You = {
  seat: number;
  /** The cards that you hold. */
  hand: Card[];
  /** The cards that you may play. Empty unless it is your turn. */
  legal: Card[];
  /**
   * Every legal move, as the body to send to `make_move`. Empty unless it is your turn. A client
   * that chooses from these needs to know no rule.
   */
  moves: NewMove[];
  /** Whether the game is waiting for your move. */
  my_turn: boolean;
  /** The cards that you have discarded this round. */
  discarded: Card[];
  /** Whether it is your turn and you have no legal card, in Pai Qi. */
  must_discard: boolean;
  /** Whether it is your turn and you have no legal card, in any variant but Pai Qi. */
  must_pass: boolean;
  /** Whether it is your turn and a pass is legal. Always true when you must pass. */
  may_pass: boolean;
  /** Whether you may ask for a hint: on your turn, at a table with no other person. */
  may_hint: boolean;
  /** Known values: `off`, `passes`, `forced`, `all`. */
  autoplay: string;
  /** Why `autoplay` is on, if you did not choose it. Known values: `timeouts`. */
  autoplay_reason: string | null;
  /**
   * The cards that you have queued, in the order that you chose. They are played for you as they become
   * legal.
   */
  queue: Card[];
};

/** The query of `listMoves`. */
export type ListMovesQuery = {
  /** Start after the event with this `seq`. */
  after?: number;
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the previous page. Send the same filters as for that page. */
  cursor?: string;
};

/** The query of `getGame`. */
export type GetGameQuery = {
  /**
   * Show the game as it stood after the event with this number, from 1 to the game's `version`. Past
   * invitations, deadlines, autoplay settings and queues are not recorded.
   */
  at?: number;
  /** If there is nothing to report yet, delay the response until there is, for up to this many seconds. */
  wait?: number;
};

/** The query of `listGames`. */
export type ListGamesQuery = {
  /** One or more of `waiting`, `active`, `finished` and `cancelled`, with commas between. */
  status?: string;
  /** Only the games that the user with this name sits in. */
  player?: string;
  /**
   * Only games in which all of these users have a seat: up to 8 usernames, with commas between. A name
   * that nobody has is refused.
   */
  with?: string;
  /** Only games with this many seats. */
  players?: number;
  /** Only games of this variant. */
  variant?: "standard" | "shichi_narabe" | "pai_qi";
  /** Only games with this scoring. */
  scoring?: "pot" | "cards" | "pips" | "places";
  /** Only games that are rated, or only those that are not. */
  rated?: boolean;
  /** Only this tournament's games. */
  tournament_id?: string;
  /**
   * Only games that ended at this time or later. A game's end time is set just before it is committed.
   * So to continue from an earlier response, give a time a few seconds before the latest end time in
   * that response, and skip the games that you already have.
   */
  since?: string | Date;
  /** Only games that ended before this time. */
  until?: string | Date;
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the previous page. Send the same filters as for that page. */
  cursor?: string;
};

/** The query of `listMyGames`. */
export type ListMyGamesQuery = {
  /** One or more of `waiting`, `active`, `finished` and `cancelled`, with commas between. */
  status?: string;
  /** Only the games that are waiting for your move, or only those that are not. */
  my_turn?: boolean;
  /**
   * Only the games whose `updated_at` is this time or later. `updated_at` is set just before a write
   * commits, so when polling, give a time a few seconds before the newest that you have seen.
   */
  updated_since?: string | Date;
  /** If true, list only the games that you host without playing. */
  hosting?: boolean;
  /**
   * Only games in which all of these users have a seat: up to 8 usernames, with commas between. A name
   * that nobody has is refused.
   */
  with?: string;
  /** Only games with this many seats. */
  players?: number;
  /** Only games of this variant. */
  variant?: "standard" | "shichi_narabe" | "pai_qi";
  /** Only games with this scoring. */
  scoring?: "pot" | "cards" | "pips" | "places";
  /** Only games that are rated, or only those that are not. */
  rated?: boolean;
  /** Only this tournament's games. */
  tournament_id?: string;
  /**
   * Only games that ended at this time or later. A game's end time is set just before it is committed.
   * So to continue from an earlier response, give a time a few seconds before the latest end time in
   * that response, and skip the games that you already have.
   */
  since?: string | Date;
  /** Only games that ended before this time. */
  until?: string | Date;
  /** If there is nothing to report yet, delay the response until there is, for up to this many seconds. */
  wait?: number;
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the previous page. Send the same filters as for that page. */
  cursor?: string;
};

/** The query of `listEvents`. */
export type ListEventsQuery = {
  /** Start after the event with this `seq`. */
  after?: number;
  /** If there is nothing to report yet, delay the response until there is, for up to this many seconds. */
  wait?: number;
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the previous page. Send the same filters as for that page. */
  cursor?: string;
};

/** The query of `listRounds`. */
export type ListRoundsQuery = {
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the previous page. Send the same filters as for that page. */
  cursor?: string;
};

/** The query of `listTournaments`. */
export type ListTournamentsQuery = {
  /** One or more of `waiting`, `active`, `finished` and `cancelled`, with commas between. */
  status?: string;
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the previous page. Send the same filters as for that page. */
  cursor?: string;
};

/** The query of `listMyTournaments`. */
export type ListMyTournamentsQuery = {
  /** One or more of `waiting`, `active`, `finished` and `cancelled`, with commas between. */
  status?: string;
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the previous page. Send the same filters as for that page. */
  cursor?: string;
};

/** The query of `listTournamentGames`. */
export type ListTournamentGamesQuery = {
  /** Only the games of this stage. */
  stage?: number;
  /** Only the games that are finished, or only those that are still in play. */
  finished?: boolean;
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the previous page. Send the same filters as for that page. */
  cursor?: string;
};

/** The query of `listStandings`. */
export type ListStandingsQuery = {
  /**
   * `all` adds up the standings of every season of the league that you may see, and takes `withdrawn`,
   * `removed` and `sits_out` from the latest season. The default is `this`, which shows only this season.
   */
  seasons?: string;
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the previous page. Send the same filters as for that page. */
  cursor?: string;
};

/** The query of `listStandingsCsv`. */
export type ListStandingsCsvQuery = {
  /**
   * `all` adds up the standings of every season of the league that you may see, and takes `withdrawn`,
   * `removed` and `sits_out` from the latest season. The default is `this`, which shows only this season.
   */
  seasons?: string;
};

/** The query of `listLeaderboard`. */
export type ListLeaderboardQuery = {
  /**
   * Which pool's leaderboard to list, since people and bot accounts are ranked apart. By default,
   * `people`.
   */
  pool?: "people" | "bots";
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the previous page. Send the same filters as for that page. */
  cursor?: string;
};

/** The query of `listRatings`. */
export type ListRatingsQuery = {
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the previous page. Send the same filters as for that page. */
  cursor?: string;
};

/** The query of `listOpponents`. */
export type ListOpponentsQuery = {
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the previous page. Send the same filters as for that page. */
  cursor?: string;
};

/** The query of `listPairLimits`. */
export type ListPairLimitsQuery = {
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the previous page. Send the same filters as for that page. */
  cursor?: string;
};

/** The query of `exportRecords`. */
export type ExportRecordsQuery = {
  /**
   * Only games in which all of these users have a seat: up to 8 usernames, with commas between. A name
   * that nobody has is refused.
   */
  with?: string;
  /** Only games with this many seats. */
  players?: number;
  /** Only games of this variant. */
  variant?: "standard" | "shichi_narabe" | "pai_qi";
  /** Only games with this scoring. */
  scoring?: "pot" | "cards" | "pips" | "places";
  /** Only games that are rated, or only those that are not. */
  rated?: boolean;
  /** Only this tournament's games. */
  tournament_id?: string;
  /**
   * Only games that ended at this time or later. A game's end time is set just before it is committed.
   * So to continue from an earlier response, give a time a few seconds before the latest end time in
   * that response, and skip the games that you already have.
   */
  since?: string | Date;
  /** Only games that ended before this time. */
  until?: string | Date;
};

/** The query of `exportRecordsCsv`. */
export type ExportRecordsCsvQuery = {
  /**
   * Only games in which all of these users have a seat: up to 8 usernames, with commas between. A name
   * that nobody has is refused.
   */
  with?: string;
  /** Only games with this many seats. */
  players?: number;
  /** Only games of this variant. */
  variant?: "standard" | "shichi_narabe" | "pai_qi";
  /** Only games with this scoring. */
  scoring?: "pot" | "cards" | "pips" | "places";
  /** Only games that are rated, or only those that are not. */
  rated?: boolean;
  /** Only this tournament's games. */
  tournament_id?: string;
  /**
   * Only games that ended at this time or later. A game's end time is set just before it is committed.
   * So to continue from an earlier response, give a time a few seconds before the latest end time in
   * that response, and skip the games that you already have.
   */
  since?: string | Date;
  /** Only games that ended before this time. */
  until?: string | Date;
  /**
   * What each row stands for when `format=csv`. The default, `seats`, gives a row for each seat in each
   * round, and `moves` gives a row for each move.
   */
  rows?: string;
};

/** The query of `exportMyRecords`. */
export type ExportMyRecordsQuery = {
  /**
   * Only games in which all of these users have a seat: up to 8 usernames, with commas between. A name
   * that nobody has is refused.
   */
  with?: string;
  /** Only games with this many seats. */
  players?: number;
  /** Only games of this variant. */
  variant?: "standard" | "shichi_narabe" | "pai_qi";
  /** Only games with this scoring. */
  scoring?: "pot" | "cards" | "pips" | "places";
  /** Only games that are rated, or only those that are not. */
  rated?: boolean;
  /** Only this tournament's games. */
  tournament_id?: string;
  /**
   * Only games that ended at this time or later. A game's end time is set just before it is committed.
   * So to continue from an earlier response, give a time a few seconds before the latest end time in
   * that response, and skip the games that you already have.
   */
  since?: string | Date;
  /** Only games that ended before this time. */
  until?: string | Date;
};

/** The query of `exportMyRecordsCsv`. */
export type ExportMyRecordsCsvQuery = {
  /**
   * Only games in which all of these users have a seat: up to 8 usernames, with commas between. A name
   * that nobody has is refused.
   */
  with?: string;
  /** Only games with this many seats. */
  players?: number;
  /** Only games of this variant. */
  variant?: "standard" | "shichi_narabe" | "pai_qi";
  /** Only games with this scoring. */
  scoring?: "pot" | "cards" | "pips" | "places";
  /** Only games that are rated, or only those that are not. */
  rated?: boolean;
  /** Only this tournament's games. */
  tournament_id?: string;
  /**
   * Only games that ended at this time or later. A game's end time is set just before it is committed.
   * So to continue from an earlier response, give a time a few seconds before the latest end time in
   * that response, and skip the games that you already have.
   */
  since?: string | Date;
  /** Only games that ended before this time. */
  until?: string | Date;
  /**
   * What each row stands for when `format=csv`. The default, `seats`, gives a row for each seat in each
   * round, and `moves` gives a row for each move.
   */
  rows?: string;
};

/** The query of `streamEvents`. */
export type StreamEventsQuery = {
  /** Start after the event with this `seq`. */
  after?: number;
};

/** The query of `listTokens`. */
export type ListTokensQuery = {
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the previous page. Send the same filters as for that page. */
  cursor?: string;
};

/** The query of `listApps`. */
export type ListAppsQuery = {
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the previous page. Send the same filters as for that page. */
  cursor?: string;
};

/** The query of `listGrants`. */
export type ListGrantsQuery = {
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the previous page. Send the same filters as for that page. */
  cursor?: string;
};

/** The query of `streamAppNotices`. */
export type StreamAppNoticesQuery = {
  /**
   * If set, the stream also reports the games and tournaments that have ended since this time, which may
   * be at most 7 days ago. At most 200 games are reported for each user.
   */
  since?: string | Date;
};

/** The query of `listBots`. */
export type ListBotsQuery = {
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the previous page. Send the same filters as for that page. */
  cursor?: string;
};

/** The query of `listBlocks`. */
export type ListBlocksQuery = {
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the previous page. Send the same filters as for that page. */
  cursor?: string;
};

/** The query of `listLedger`. */
export type ListLedgerQuery = {
  /** Only the entries of this game. */
  game_id?: string;
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the previous page. Send the same filters as for that page. */
  cursor?: string;
};

/** The query of `listLedgerCsv`. */
export type ListLedgerCsvQuery = {
  /** Only the entries of this game. */
  game_id?: string;
};

/** The query of `listWebhooks`. */
export type ListWebhooksQuery = {
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the previous page. Send the same filters as for that page. */
  cursor?: string;
};

/** The query of `listDeliveries`. */
export type ListDeliveriesQuery = {
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the previous page. Send the same filters as for that page. */
  cursor?: string;
};
