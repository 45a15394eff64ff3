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
  /** Where the code flow may send users back to. */
  redirect_uris: string[];
  /** Whether it has a secret. */
  confidential: boolean;
  /** Shown only when it is made. */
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
  /** `balance - held`: what you can sit down with. */
  available: number;
  /** No top-up is allowed before this time, which may have passed. Null before your first. */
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
  /** How far the move falls short of the best, or 0 if the search cannot tell them apart. */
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

/** What follows your answer to an app. */
export type ConsentResult = {
  /**
   * Send the user here. It carries the code, or OAuth's error if you said no or the request is at
   * fault. Null for a device.
   */
  redirect_to: string | null;
};

/** A registered user's name and password. */
export type Credentials = {
  /** In any letter case. */
  username: string;
  password: string;
  /**
   * With true, a suspended user gets a session too. It serves only to export their data, to delete
   * their account and to sign out, and cannot be refreshed.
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
  /** Why there was no answer. */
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
  /** Whether the organiser or a suspension has put you out, so that you cannot enter again. */
  removed: boolean;
  /** Whether you have an invitation that you have not answered. */
  invited: boolean;
  /** Whether you have asked to skip the next stage. */
  sits_out: boolean;
  /**
   * `absent` if you were withdrawn for missing a whole game, or in a league three running, until you
   * enter again. More may be added.
   */
  withdrawn_reason: string | null;
  /** Your game in this stage, until it is finished. */
  game_id: string | null;
};

/** Changes to your entry. */
export type EntryUpdate = {
  /** Whether to skip the next stage. It goes back to false when that stage begins or is skipped. */
  sits_out: boolean;
};

/** Something that happened at a table. Everyone who can see the game sees the same events, but for a `discard`. */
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
  /** The round that it belongs to. */
  round: number | null;
  /** The seat that joined, left, set its entropy, dealt, moved, laid cards or won. */
  seat: number | null;
  /** The person who created the game, joined it or left it. */
  user: User | null;
  /** The level of a bot that joined. */
  bot: string | null;
  /** Set for a `move`. */
  move: Move | null;
  /** Set for a `cards_laid`: a seat's sevens after the deal, or its hand after the pass that busts it. */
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
  /** Lets anyone join. Shown only to the host and the seated, while the game waits. */
  invite_code: string | null;
  host: User;
  /** Whether the host has a seat, which is then seat 0. */
  host_plays: boolean;
  /** The tournament that it is part of. */
  tournament_id: string | null;
  /** Which of that tournament's stages, from 1. */
  stage: number | null;
  /** Those who have a seat kept for them and have yet to answer. */
  invited: User[];
  /** Those who turned an invitation down, and have not joined since. */
  declined: User[];
  /** How many seats the table has. */
  players: number;
  /** How many seats anyone may take. */
  open_seats: number;
  /** How many rounds the game has, or with a `target` the most that it may have. */
  rounds: number;
  /** If set, the game ends as soon as a total reaches it, or under `cards` and `pips` falls to minus it. */
  target: number | null;
  /** How many chips a point is worth. */
  stake: number;
  /** How long a turn may take. */
  turn_seconds: number;
  /** Whether someone who has taken time off has their turn's clock stopped until their `away_until`. */
  time_off: boolean;
  /** Whether a quick match opened it. If its host then leaves, the next person waiting becomes host. */
  quick_match: boolean;
  /** Whether the host chose the cards. */
  preset: boolean;
  /** Whether it counts towards ratings. This is settled at the start, and until then says whether it could. */
  rated: boolean;
  /**
   * Why not. Known values: `chosen` by the host, `private`, `preset`, `bots` (unless a bot account plays the marks of its ladder), `guests`, `mixed` people
   * and bot accounts, bot accounts of the `same_owner`, and `pair_limit`: two of its players have begun 10
   * rated games together in the last 24 hours, or 100 if they are bot accounts.
   */
  unrated_reason: string | null;
  rules: Rules;
  /** For each round, the SHA-256 of its secret seed's hex. Empty for a preset game. */
  commitments: string[];
  /** The taken seats, in turn order. */
  seats: Seat[];
  /** The current round, from 1, or the last one. Null before the deal. */
  round: number | null;
  /** The seat that dealt this round. */
  dealer: number | null;
  /** Null unless a round is being played. */
  turn: Turn | null;
  layout: Layout;
  /** Every card that could be played now, whoever holds it, or has discarded it. Empty unless someone has the turn. */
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
  /** When it got the oldest token that it still has. */
  created_at: string;
  /** When its newest token expires. */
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

/** What the expert bot would make of your turn, knowing only what you know. */
export type Hint = {
  /** The game's `version` that it is for. */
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
  /** Whether the host has put you out, so that you can join only if they invite you again. */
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
  /** On the ladder of bot accounts, the server's own bots, best first. They take no `rank`. Every page has them all. */
  marks: Mark[];
};

/** How to leave. */
export type Leave = {
  /** Change nothing if the game has started, so that a late request cannot forfeit it. */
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
  /** In chips, negative for a payment. Never zero. */
  amount: number;
  /** Your balance with this entry counted. */
  balance_after: number;
  /** The game, for a round's entry. */
  game_id: string | null;
  /** The round, for a round's entry. */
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
  /** How many more days of time off you may take, of 30 in any 365. */
  away_days_left: number;
  /** Whether you have a recovery code that works. */
  has_recovery_code: boolean;
  /** Your address. Only a session is shown it: for a token this is null, and the next three are false. */
  email: string | null;
  /** Whether the link that was mailed to it has been followed. */
  email_confirmed: boolean;
  /** Whether you want notices there. Unsubscribing sets this to false. */
  email_notices: boolean;
  /**
   * Whether its mail server has said that there is no such mailbox. It then gets no notices until you give it
   * again and confirm it.
   */
  email_refused: boolean;
  /** The IANA time zone in which notices and mails give times. Null means UTC. */
  time_zone: string | null;
  /** The BCP 47 tag of the language for notices, mails and pages. Null means English, or for pages the browser's. */
  language: string | null;
  chips: Chips;
};

/** Changes to the caller. An absent field stays as it is. */
export type MeUpdate = {
  /** What others see you called, in any script. Null goes back to the username. */
  display_name?: string | null;
  /** Take time off until then, at most 14 days ahead. Null comes back now. */
  away_until?: string | null;
  /** An IANA name, for the times in notices and mails. Null goes back to UTC. */
  time_zone?: string | null;
  /**
   * A BCP 47 tag, for notices and mails. One that is not among the server's `languages` gets the nearest, or
   * English. Null goes back to English.
   */
  language?: string | null;
  /** Whether your address gets notices. */
  email_notices?: boolean | null;
};

/** A card played, a pass, or a discard. */
export type Move = {
  /** The `seq` of its event. */
  seq: number;
  at: string;
  round: number;
  seat: number;
  /** Null for a pass or a discard. */
  card: Card | null;
  /** The card that was discarded. Until the round ends, it is null for everyone but that seat's player. */
  discard: Card | null;
  /** Whether it was a discard. */
  face_down: boolean;
  /** Who made it. Known values: `player`, `bot`, `autoplay`, `queue`, `timeout`. */
  by: string;
};

/** What one legal move is expected to bring. */
export type MoveOption = {
  /** The body to send, to make this move. */
  move: NewMove;
  /** The card that it plays. Null for a pass or a discard. */
  card: Card | null;
  /** The seat's score for the round if it makes this move, in points. */
  expected_score: number;
  /** The sampling error of that score, since only some of the possible hidden hands were tried. */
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
  /** Users see this when they are asked to let it act for them. */
  name: string;
  /**
   * Where the code flow may send users back to: `https`, `http` to a loopback address, whose port
   * may then vary, or a scheme of your own with a dot in it. The device flow needs none.
   */
  redirect_uris?: string[] | null;
  /** Whether it runs where it can keep a secret. Only then does it get one, and a stream. */
  confidential?: boolean | null;
};

/** A bot account to make. */
export type NewBotAccount = {
  /** Unique among all users, without regard to case. */
  username: string;
  /** By default, the username. */
  display_name?: string | null;
};

/** A table to open. Every field is optional. */
export type NewGame = {
  /** How many seats the table has. */
  players?: number | null;
  /** How many of them go to bots: at most `players - 1`. */
  bots?: number | null;
  /** How well the bots play, those of `fill_after_seconds` too. */
  bot_level?: BotLevel | null;
  /**
   * How many rounds to play. A multiple of `players` is fairest. It defaults to 1. With a
   * `target` it is the most to play, and defaults to 24.
   */
  rounds?: number | null;
  /**
   * End the game after the round in which a total reaches this, or under `cards` and `pips`
   * falls to minus this.
   */
  target?: number | null;
  /**
   * How many chips a point is worth. Sitting down holds `52 × stake × rounds`. It defaults to 1,
   * but defaults to 0 and must be 0 with a `deal` or with a scoring other than `pot`, and defaults
   * to 0 for a token without the `stake` scope.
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
   * What to call the table, in any script. A blank name is no name. A quick match never
   * leads to a table that has one.
   */
  name?: string | null;
  /** Usernames to keep a seat for. They accept by joining and decline by leaving. */
  invite?: string[] | null;
  deal?: PresetDeal | null;
  /**
   * Whether turns wait for someone who has taken time off. By default they do if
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
  /** What others see you called, in any script. By default, the generated username. */
  display_name?: string | null;
  /** On a private server: its code, or the invite code of a waiting game or an open tournament. */
  signup_code?: string | null;
  /** An IANA name, for the times in notices and mails. */
  time_zone?: string | null;
  /** A BCP 47 tag, for notices and mails. */
  language?: string | null;
};

/** Someone to keep a seat for. */
export type NewInvitation = {
  /** In any letter case. */
  username: string;
};

/** A move: exactly one of `card`, `pass: true` and `discard`. */
export type NewMove = {
  /** The card to play. `7D`, `7d`, `10H`, `Q♠` and `seven of diamonds` are all understood. */
  card?: string | null;
  /** Allowed when `you.may_pass`: with no legal card, or in Shichi Narabe with a pass left. */
  pass?: boolean | null;
  /** The `version` that you decided at. If the game has moved on, nothing is played. */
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
  /** A game that you can see. */
  game_id?: string | null;
  reason: string;
};

/** A personal token to make. */
export type NewToken = {
  /** What it is for, to tell it from your others. */
  name: string;
  /** What it may do. By default, everything that a token can. It always has `read`. */
  scopes?: Scope[] | null;
  /** By default it never expires. */
  expires_in_days?: number | null;
};

/** A tournament to open. Only `name` is needed. */
export type NewTournament = {
  /** What to call it, in any script. */
  name: string;
  /** A private one and its games are seen only by its organiser and entrants. */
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
  /** How many may be in it at once. */
  max_players?: number | null;
  /**
   * When the first stage begins, within 365 days. With under two entrants then, it is cancelled. With a
   * `schedule`, the first stage is at the first scheduled time from then on.
   */
  starts_at?: string | null;
  schedule?: ScheduleChoice | null;
  /** Usernames. They are sent `tournament_invited`, and may enter even a private tournament by its id. */
  invite?: string[] | null;
  /** Whether bots take every spare seat. If false, a table has only its people, and bots only to make three. */
  fill_tables?: boolean | null;
  /** Whether its games wait for someone on time off. */
  time_off?: boolean | null;
};

/** A user to register. */
export type NewUser = {
  /** Unique without regard to case. It cannot start with `guest-` or `deleted-`. */
  username: string;
  password: string;
  /** What others see you called, in any script. By default, the username. */
  display_name?: string | null;
  /** On a private server: its code, or the invite code of a waiting game or an open tournament. */
  signup_code?: string | null;
  /** An IANA name, for the times in notices and mails. */
  time_zone?: string | null;
  /** A BCP 47 tag, for notices and mails. */
  language?: string | null;
};

/** An address to send notices to. */
export type NewWebhook = {
  /** An http or https URL with a public address. Redirects are not followed. */
  url: string;
  /** What is sent. By default, `standard`. */
  format?: WebhookFormat | null;
  keys?: PushKeys | null;
  /**
   * The notices to send. By default all of them for `standard`, and otherwise `your_turn`,
   * `turn_expiring`, `turn_timed_out`, `invited`, `game_finished`, `tournament_finished`,
   * `tournament_withdrawn`, `tournament_invited` and `stage_soon`.
   */
  types?: NoticeType[] | null;
  /**
   * How long a `your_turn` waits. It is dropped if the turn is over by then. By default 0 for
   * `standard`, and otherwise 30.
   */
  delay_seconds?: number | null;
};

/** A guard against beginning a stage twice. */
export type NextStage = {
  /** If given, the next stage begins only while the tournament's `stage` is this. */
  expected_stage?: number | null;
};

/** What a webhook or an app's stream is sent. It says that something happened; read the game for the rest. */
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
  /** Opens what it is about in the browser table. */
  url: string;
  /** What the host called the table. */
  game_name: string | null;
  /** The tournament that it is about, or that its game belongs to. */
  tournament_id: string | null;
};

/** What a webhook can be told of. */
export type NoticeType = "your_turn" | "turn_expiring" | "turn_timed_out" | "invited" | "game_started" | "round_ended" | "game_finished" | "game_cancelled" | "tournament_finished" | "tournament_withdrawn" | "tournament_invited" | "stage_soon";

/** The seven that must open the round, or `left_of_dealer`: that seat starts, with any seven. */
export type OpeningRule = "7D" | "7C" | "7H" | "7S" | "left_of_dealer";

/** How you have done against one user, by your totals in the finished games that you both sat in. */
export type Opponent = {
  user: User;
  games: number;
  /** Those in which your total was higher than theirs. */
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
  /** With true, only your other sessions and your recovery code end. */
  keep_tokens?: boolean | null;
};

/** A whole round that was played anywhere. */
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
 * Cards to play with instead of shuffling, for testing a client or retrying a position. It needs
 * one round and no stake.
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
  /** The code, in words. */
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
   * The values that `detail` mentions, so that a client can word it again. Where a code has several
   * causes, `reason` names this one. More may be added.
   */
  params: { [name: string]: unknown };
};

/** An app, as anyone sees it. */
export type PublicApp = {
  client_id: string;
  /** Its author chose this, and nobody has checked it. */
  name: string;
  /** Null for this server's own API reference. */
  owner: User | null;
  /** Where a request with no `redirect_uri` leads. Null unless the app has exactly one. */
  default_redirect_uri: string | null;
};

/** For `web_push` alone: the `keys` of the browser's subscription, whose `endpoint` is the `url`. */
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
   * End the game after the round in which a total reaches this, or under `cards` and `pips`
   * falls to minus this.
   */
  target?: number | null;
  /**
   * How many chips a point is worth. Sitting down holds `52 × stake × rounds`. It defaults to 1,
   * but defaults to 0 and must be 0 with a `deal` or with a scoring other than `pot`, and defaults
   * to 0 for a token without the `stake` scope.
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
  /** If you are already waiting at such a table, answer with that one and take no other seat. */
  reuse_seat?: boolean | null;
  /** Which of your own turns the server plays. */
  autoplay?: Autoplay | null;
  /** Your contribution to the shuffle. */
  entropy?: string | null;
};

/** A user's Stats, with their place on the leaderboard. */
export type RankedStats = {
  /** From 1. Equal ratings share a rank. */
  rank: number;
  user: User;
  /** Starts near 1,500. */
  rating: number;
  /** True until they have had 10 rated games, and 10 different opponents in those. A bot account needs no other opponents after 10 against the server's bots. */
  provisional: boolean;
  /** Finished games that were `rated`. */
  rated_games: number;
  /** Finished public games. */
  games: number;
  /** Of those, the ones won, alone or not. */
  wins: number;
  /** The rounds of those games. */
  rounds: number;
  /** The total over those rounds, in points. */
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

/** All there is to know of a finished game. */
export type Record = {
  /** Its `you` is null. */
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
  /** A `new_password` also ends tokens and disables webhooks, as changing it does, unless this is true. */
  keep_tokens?: boolean | null;
};

/** A way back into an account. */
export type RecoveryCode = {
  /** Shown only now. Whoever has it can sign in as you. */
  code: string;
};

/** A session to go on with. */
export type Refresh = {
  /** The newest one that you were given. */
  refresh_token: string;
};

/** The name and password that a guest takes. */
export type Registration = {
  /** Unique without regard to case. It cannot start with `guest-` or `deleted-`. */
  username: string;
  password: string;
};

/** A Sitting, and what to do if the last rematch has no place for you. */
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
  /** The secret that it was shuffled with, in hex. Null until the round ends, and if it was preset. */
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
  /** The seat that came first. Of several in Pai Qi, the one whose hand was empty first. */
  winner: number;
  /** The antes and passes, in chips. */
  pot: number;
  /** The antes and passes, in points. It is 0 unless the scoring is `pot`. */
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
 * House rules. Any that are left out are the variant's own, which `GET /v1/server` lists. A rule that the
 * variant does not have is refused, but null and `wrap: "none"` go with any.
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
 * When a league's stages begin. If the clocks skip the time, the stage begins that much later, and if they
 * repeat it, at the first.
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
  /** Whether the person has left, so that the server plays for them. */
  left: boolean;
  /**
   * Whether they left a tournament's game, or finished it having timed out and never moved. They then
   * earn no points, cannot be among its `winners`, and are rated as last.
   */
  forfeited: boolean;
  /** How many cards it holds. */
  cards: number;
  /** How many cards it has discarded this round. */
  discards: number;
  /** How often it has passed this round. */
  passes: number;
  /** How many more times it may pass and stay in this round. Null where there is no limit. */
  passes_left: number | null;
  /** Its place, once it is out of this round. */
  place: number | null;
  /** Whether it is out of this round for passing too often. */
  busted: boolean;
  /** The cards that it then laid on the table. */
  laid_out: Card[];
  /** Its total over the ended rounds, in points. */
  score: number;
  /** The same total, in chips. */
  chips: number;
  /** How many of its turns in this game have timed out. */
  timeouts: number;
  /**
   * Its user's rating just before the game finished. Null unless it is rated and finished, and for
   * a game that was finished by version 0.1.0.
   */
  rating_before: number | null;
  /** Their rating just after. */
  rating_after: number | null;
};

/** How a round ended for one seat. */
export type SeatResult = {
  seat: number;
  /** The cards that it never played. In Pai Qi, its discards. */
  cards_left: Card[];
  passes: number;
  /** 1, and 1 more for each seat that scored more. */
  place: number;
  /** Whether it was put out for passing too often. Its `cards_left` are then those that it laid out. */
  busted: boolean;
  /** What it won or lost, in points. */
  score: number;
  /** What it won or lost, in chips. */
  chips: number;
};

/** Changes to your seat. An absent field stays as it is, and null resets one. */
export type SeatUpdate = {
  /** Which of your turns the server plays. */
  autoplay?: Autoplay | null;
  /**
   * Cards of your hand, in your order. On each of your turns the first legal one is played,
   * before `autoplay` is consulted. A new round empties it.
   */
  queue?: string[] | null;
  /** Your contribution to the shuffle, while the game waits. */
  entropy?: string | null;
};

/** What a client needs to know of the server. */
export type Server = {
  version: string;
  /** Where people reach it, with no slash at the end. The links in notices begin with this. */
  public_url: string;
  /** The `applicationServerKey` for a push subscription, in base64url. */
  vapid_public_key: string;
  /** Who may sign up. Known values: `open` to anyone, and `code` to those who send a `signup_code`. */
  signup: string;
  /** Whether it sends email. */
  email: boolean;
  /** The BCP 47 tags of the languages of its notices, mails and pages. Problems are always in English. */
  languages: string[];
  /** The games of the family that it plays. */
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
   * Gets the next pair of tokens, within 90 days. Without a recovery code or an email address, it is a guest's
   * only way back in.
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
   * Your contribution to the shuffle. Chosen after you have seen the game's `commitments`, it
   * stops the server from choosing the deal.
   */
  entropy?: string | null;
};

/** The seed from which a stage's games were dealt. Its SHA-256 is the seed of the stage before. */
export type StageSeed = {
  stage: number;
  /** In hex. */
  seed: string;
};

/** How one entrant stands, by their finished games. */
export type Standing = {
  /** From 1. Equal points and score share a rank. */
  rank: number;
  user: User;
  /**
   * 2 for each seat whose total they beat, and 1 for each that they equalled. A game that they left,
   * or in which they timed out and never moved, earns none.
   */
  points: number;
  /** The sum of their totals. Such a game adds nothing above 0. */
  score: number;
  games: number;
  /** `points` divided by `games`, to two decimals, or 0. */
  points_per_game: number;
  /** Whether they have asked to skip the next stage. */
  sits_out: boolean;
  /** Whether they have left, been removed, or missed too many games. */
  withdrawn: boolean;
  /**
   * Whether the organiser has put them out, or they were suspended or deleted before the end. They
   * keep their rank, but cannot be a winner.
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
  /** Bots for the empty seats. Without this they are dropped, which needs three players. */
  fill_with?: BotLevel | null;
};

/** How a user has done over their finished games. */
export type Stats = {
  user: User;
  /** Starts near 1,500. Null before their first rated game. */
  rating: number | null;
  /** Their place on the leaderboard. Null unless they are among its first 10,000. */
  rank: number | null;
  /** True until they have had 10 rated games, and 10 different opponents in those. A bot account needs no other opponents after 10 against the server's bots. */
  provisional: boolean;
  /** Finished games that were `rated`. */
  rated_games: number;
  /** Finished public games. In your own stats, private ones too. */
  games: number;
  /** Of those, the ones won, alone or not. */
  wins: number;
  /** The rounds of those games. */
  rounds: number;
  /** The total over those rounds, in points. */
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
  /** It can be any text. */
  name: string;
  status: GameStatus;
  /** Known values: `public`, `private`. */
  visibility: string;
  organiser: User;
  /** Lets anyone enter. Shown only to the organiser and the entrants, until the last stage begins. */
  invite_code: string | null;
  /** How many seats each table has. */
  table_size: number;
  /** How many stages it has. Ending it early lowers this. */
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
  /** How many may be in it at once. */
  max_players: number;
  /** Whether bots take every spare seat, or only bring a table up to three. */
  fill_tables: boolean;
  /** Whether its games wait for someone on time off. */
  time_off: boolean;
  /** Null unless it is a league. */
  schedule: Schedule | null;
  /**
   * When the next stage begins by itself, if that is known. In a league, a stage that is still in play
   * then puts it off, and it is skipped if under two people are in it.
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
  /** How many of this stage's games have yet to finish. */
  games_in_play: number;
  /** Null without a token. */
  you: Entry | null;
  /**
   * Those at the top of the standings once it is finished, apart from any who were removed or have
   * no points.
   */
  winners: User[];
  /**
   * Binds the seeds of all its games from before anyone could give entropy: the SHA-256 of the first
   * stage's seed. Null if version 0.2.0 opened it.
   */
  commitment: string | null;
  /** The seed of the last stage that has ended. */
  revealed: StageSeed | null;
  /** When the first stage begins, unless the organiser begins it sooner. */
  starts_at: string | null;
  created_at: string;
  started_at: string | null;
  /** When it finished or was cancelled. */
  finished_at: string | null;
  /**
   * Why it ended before its last stage: `ended_by_organiser`, `organiser_left`, `too_few_entrants`, or
   * `expired` after 60 days of waiting for a stage to begin. More may be added. Otherwise null, as it
   * is if version 0.2.0 ended it.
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
  /** Replaces the whole schedule, and sets `advance` to `auto`. Null removes it, and sets `advance` to `manual`. */
  schedule?: ScheduleChoice | null;
  /** At least as many as have begun. */
  stages?: number | null;
  turn_seconds?: number | null;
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
   * When the server will move for the seat. Null in a past state, and to a spectator if time off
   * has extended it.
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
  /** Whether this is a bot account. Show that wherever you show its name. */
  bot: boolean;
  /** The username of the person who runs a bot account. */
  owner: string | null;
  created_at: string;
  /**
   * When they come back from time off. Null unless they are away, and you are that user or share an active
   * game or tournament with them. Only a user's own routes, games and standings show it.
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
  /** What players call it. */
  name: string;
  /** The rules that it gets unless others are chosen. `variant` is its id. */
  rules: Rules;
  /** The values of `scoring` that it allows. */
  scorings: string[];
  /**
   * How many passes a seat has in a round, to use as it likes. Null if it has no such passes. If set,
   * the rule `passes` can change it.
   */
  passes: number | null;
  /** Whether a seat that is stuck discards a card face down, in place of passing. */
  discards: boolean;
  /** The values of `wrap` that it allows, with the ace low. */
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
  /** The types of notice that it gets. */
  types: string[];
  /** How long a `your_turn` waits. */
  delay_seconds: number;
  /** It is disabled when its receiver says that it is gone, or fails for three days, and by a change of password. */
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

/** Changes to a webhook. An absent field stays as it is, and null resets one. */
export type WebhookUpdate = {
  url?: string;
  types?: NoticeType[] | null;
  delay_seconds?: number | null;
  /** Nothing is kept for a webhook while it is disabled. */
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
  /** Whether it is your turn and you have no legal card, in any other variant. */
  must_pass: boolean;
  /** Whether it is your turn and a pass is legal, which it is whenever you must. */
  may_pass: boolean;
  /** Whether you may ask for a hint: on your turn, at a table with no other person. */
  may_hint: boolean;
  /** Known values: `off`, `passes`, `forced`, `all`. */
  autoplay: string;
  /** Why `autoplay` is on, if you did not choose it. Known values: `timeouts`. */
  autoplay_reason: string | null;
  /** The cards that are played for you as they become legal, in your order. */
  queue: Card[];
};

/** The query of `listMoves`. */
export type ListMovesQuery = {
  /** Start after the event with this `seq`. */
  after?: number;
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the page before, with the same filters. */
  cursor?: string;
};

/** The query of `getGame`. */
export type GetGameQuery = {
  /**
   * Show the game as it stood after this event: from 1 to its `version`. Invitations, deadlines,
   * autoplay and the queue are not part of the past.
   */
  at?: number;
  /** Hold the answer for up to this many seconds, until there is something to tell. */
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
   * Only games that ended at this time or later. A game is stamped just before it commits, so
   * to go on from an earlier answer, start a few seconds before its end and skip the repeats.
   */
  since?: string;
  /** Only games that ended before this time. */
  until?: string;
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the page before, with the same filters. */
  cursor?: string;
};

/** The query of `listMyGames`. */
export type ListMyGamesQuery = {
  /** One or more of `waiting`, `active`, `finished` and `cancelled`, with commas between. */
  status?: string;
  /** Only the games that are waiting for your move, or only those that are not. */
  my_turn?: boolean;
  /**
   * Only the games whose `updated_at` is this or later. A write is stamped just before it commits,
   * so when polling, ask from a few seconds before the newest time that you have seen.
   */
  updated_since?: string;
  /** List the games that you host without playing, in place of the others. */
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
   * Only games that ended at this time or later. A game is stamped just before it commits, so
   * to go on from an earlier answer, start a few seconds before its end and skip the repeats.
   */
  since?: string;
  /** Only games that ended before this time. */
  until?: string;
  /** Hold the answer for up to this many seconds, until there is something to tell. */
  wait?: number;
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the page before, with the same filters. */
  cursor?: string;
};

/** The query of `listEvents`. */
export type ListEventsQuery = {
  /** Start after the event with this `seq`. */
  after?: number;
  /** Hold the answer for up to this many seconds, until there is something to tell. */
  wait?: number;
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the page before, with the same filters. */
  cursor?: string;
};

/** The query of `listRounds`. */
export type ListRoundsQuery = {
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the page before, with the same filters. */
  cursor?: string;
};

/** The query of `listTournaments`. */
export type ListTournamentsQuery = {
  /** One or more of `waiting`, `active`, `finished` and `cancelled`, with commas between. */
  status?: string;
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the page before, with the same filters. */
  cursor?: string;
};

/** The query of `listMyTournaments`. */
export type ListMyTournamentsQuery = {
  /** One or more of `waiting`, `active`, `finished` and `cancelled`, with commas between. */
  status?: string;
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the page before, with the same filters. */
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
  /** The `next_cursor` of the page before, with the same filters. */
  cursor?: string;
};

/** The query of `listStandings`. */
export type ListStandingsQuery = {
  /**
   * `all` adds up every season of the league that you may see. `withdrawn`, `removed` and `sits_out` are then
   * those of the latest. By default, `this`.
   */
  seasons?: string;
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the page before, with the same filters. */
  cursor?: string;
};

/** The query of `listStandingsCsv`. */
export type ListStandingsCsvQuery = {
  /**
   * `all` adds up every season of the league that you may see. `withdrawn`, `removed` and `sits_out` are then
   * those of the latest. By default, `this`.
   */
  seasons?: string;
};

/** The query of `listLeaderboard`. */
export type ListLeaderboardQuery = {
  /** Bot accounts have a leaderboard of their own. By default, `people`. */
  pool?: "people" | "bots";
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the page before, with the same filters. */
  cursor?: string;
};

/** The query of `listRatings`. */
export type ListRatingsQuery = {
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the page before, with the same filters. */
  cursor?: string;
};

/** The query of `listOpponents`. */
export type ListOpponentsQuery = {
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the page before, with the same filters. */
  cursor?: string;
};

/** The query of `listPairLimits`. */
export type ListPairLimitsQuery = {
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the page before, with the same filters. */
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
   * Only games that ended at this time or later. A game is stamped just before it commits, so
   * to go on from an earlier answer, start a few seconds before its end and skip the repeats.
   */
  since?: string;
  /** Only games that ended before this time. */
  until?: string;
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
   * Only games that ended at this time or later. A game is stamped just before it commits, so
   * to go on from an earlier answer, start a few seconds before its end and skip the repeats.
   */
  since?: string;
  /** Only games that ended before this time. */
  until?: string;
  /** With `format=csv`, what a row is: by default `seats`, for each seat in each round, or `moves`. */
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
   * Only games that ended at this time or later. A game is stamped just before it commits, so
   * to go on from an earlier answer, start a few seconds before its end and skip the repeats.
   */
  since?: string;
  /** Only games that ended before this time. */
  until?: string;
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
   * Only games that ended at this time or later. A game is stamped just before it commits, so
   * to go on from an earlier answer, start a few seconds before its end and skip the repeats.
   */
  since?: string;
  /** Only games that ended before this time. */
  until?: string;
  /** With `format=csv`, what a row is: by default `seats`, for each seat in each round, or `moves`. */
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
  /** The `next_cursor` of the page before, with the same filters. */
  cursor?: string;
};

/** The query of `listApps`. */
export type ListAppsQuery = {
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the page before, with the same filters. */
  cursor?: string;
};

/** The query of `listGrants`. */
export type ListGrantsQuery = {
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the page before, with the same filters. */
  cursor?: string;
};

/** The query of `streamAppNotices`. */
export type StreamAppNoticesQuery = {
  /**
   * Also tell of the games and tournaments that have ended since this time, at most 7 days ago, and
   * at most 200 games for each user.
   */
  since?: string;
};

/** The query of `listBots`. */
export type ListBotsQuery = {
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the page before, with the same filters. */
  cursor?: string;
};

/** The query of `listBlocks`. */
export type ListBlocksQuery = {
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the page before, with the same filters. */
  cursor?: string;
};

/** The query of `listLedger`. */
export type ListLedgerQuery = {
  /** Only the entries of this game. */
  game_id?: string;
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the page before, with the same filters. */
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
  /** The `next_cursor` of the page before, with the same filters. */
  cursor?: string;
};

/** The query of `listDeliveries`. */
export type ListDeliveriesQuery = {
  /** How many items to return at most. */
  limit?: number;
  /** The `next_cursor` of the page before, with the same filters. */
  cursor?: string;
};
