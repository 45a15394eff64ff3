// Turns any error into a sentence for players, from a problem's `code`, `field` and `params`.

import { Refusal, Setback } from "../client/request.js";
import { duration, number } from "../lib/format.js";

/** An error in a form's field, found by the page itself. */
export class FieldMistake extends Error {
  /** @param {string} field @param {string} words */
  constructor(field, words) {
    super(words);
    this.field = field;
  }
}

export const USERNAME_HINT = "3 to 24 letters, digits, _ or -.";
export const PASSWORD_HINT = "At least 8 characters.";
export const WITH_HINT = "Give up to 8 usernames, as their pages show them.";

/** The `invalid_field` message for each field. @type {Record<string, string>} */
const BY_FIELD = {
  username: "Use 3 to 24 letters, digits, _ or -, and do not begin with guest- or deleted-.",
  password: "Use 8 to 256 characters.",
  new_password: "Use 8 to 256 characters.",
  email: "Check the address. It should look like name@example.com.",
  display_name: "Use a name of up to 40 characters, on one line, that can be seen.",
  name: "Use a name of up to 80 characters, on one line, that can be seen.",
  invite: "Invite other people by their usernames, and no more of them than there are free seats.",
  target: "Use a whole number of points, up to 1,000.",
  with: WITH_HINT,
  starts_at: "Choose a time in the next year, or leave it empty.",
  stages: "Choose a number up to 520, and no fewer than have already begun.",
  "schedule.days": "Choose at least one day.",
  "schedule.time": "Choose a time of day.",
  "schedule.time_zone": "The server does not know that time zone. Choose a nearby city.",
  organiser: "That person cannot take over. Choose someone else who is still playing.",
  reason: "Say what is wrong, in up to 1,000 characters.",
  away_until: "Come back within 14 days.",
  redirect_uris:
    "Use up to 10 addresses: https://, http:// to this computer, or a scheme with a dot in it.",
  redirect_uri:
    "The app asked to send you to an address that is not its own, so nothing was shared.",
  url: "Use a public address that begins with https:// or http://.",
};

const MOVED_ON = "Your move was not made, because the game had moved on.";

/**
 * For each error code: the message, then the form fields beside which it may be shown.
 * @type {Record<string, string[]>}
 */
const BY_CODE = {
  username_taken: ["That username is taken. Choose another.", "username"],
  invalid_credentials: [
    "That password is not right for this username.",
    "current_password",
    "password",
  ],
  already_registered: ["You have already signed up, perhaps in another tab. Nothing was changed."],
  unauthenticated: ["You are signed out. Sign in to go on."],
  insufficient_chips: ["You do not have enough free chips to sit at this table.", "stake"],
  top_up_unavailable: ["You can top up only a low balance, and only once a day."],
  signup_closed: [
    "You need this server’s code, or an invite link that still works.",
    "signup_code",
  ],
  not_found: ["That is no longer there."],
  already_seated: ["You already have a seat at this table."],
  not_seated: ["You are no longer in this game."],
  not_host: ["Only the host can do that."],
  not_enough_players: ["There are too few players. Wait for more, or start with bots."],
  seats_reserved: ["There is no place for you: the rest are kept for others, or you were removed."],
  tournament_closed: ["This tournament is full, has begun its last stage, or has ended."],
  stage_in_play: ["This stage still has games in play."],
  game_not_waiting: ["This table is no longer waiting for players."],
  game_not_active: ["That was not done, because the game is over."],
  version_conflict: [MOVED_ON],
  not_your_turn: [MOVED_ON],
  card_not_in_hand: ["That card is no longer in your hand."],
  card_not_playable: ["That card does not fit."],
  must_play: ["You cannot pass, because you have a card to play."],
  not_finished: ["That can be seen only once play has ended."],
  not_practice: ["Hints are given only in a game against bots alone."],
  insufficient_scope: ["This account may not do that. If you are a guest, sign up first."],
  email_unavailable: ["This server does not send email."],
  suspended: ["This account is suspended."],
};

/** Messages that replace a code's own, by the code and `params.reason`. @type {Record<string, string>} */
const BY_REASON = {
  "already_seated invitee": "That person has already joined.",
  "not_finished season": "The next season can start only when this one has ended.",
  "tournament_closed next_season_open": "The next season has already been started.",
  "tournament_closed ended": "That was not done, because the tournament or season has ended.",
  "limit_reached seasons": "This league has had as many seasons as it can. Start a new one.",
  "limit_reached tournament_invitations":
    "No more people can be invited by username. Send them the link instead.",
};

/** For `limit_reached`: what is counted, by `params.reason`. @type {Record<string, string>} */
const LIMITED = {
  games: "unfinished games",
  invitations: "open invitations to one person",
  people_at_table: "people at a table",
  tournaments_entered: "unfinished tournaments entered",
  tournaments_run: "unfinished tournaments of your own",
  tokens: "tokens",
  webhooks: "webhooks and devices with notices",
  pings: "tests waiting to be sent",
  bot_accounts: "bot accounts",
  apps: "apps",
  grants: "connected apps",
  app_users: "users of this app",
  blocks: "blocked people",
  reports: "reports in a day",
};

/** @param {Refusal["params"]} params */
function limitWords({ reason, limit, needed, left }) {
  if (reason === "time_off")
    return `That takes ${needed} of your days off, and you have ${left} left.`;
  if (reason === "removals") return "No more entrants can be removed from this tournament.";
  if (reason === "confirmations")
    return `You have asked for ${limit} confirmation mails in a day. Try again tomorrow.`;
  if (reason === "accounts_of_address")
    return `${limit} accounts already have this address. Remove it from one of them, or use another address.`;
  const counted = LIMITED[String(reason)];
  return counted
    ? `The limit on ${counted} is ${number(Number(limit))}, and it has been reached.`
    : "A limit has been reached.";
}

/** @param {Setback} setback */
function setbackWords({ code, retryAfter }) {
  if (code === "rate_limited") return `That was too many tries. Wait ${duration(retryAfter)}.`;
  const cause = code === "no_answer" ? "The server cannot be reached" : "The server is busy";
  return `${cause}, so that may not have been done. Please try again.`;
}

/** @param {Refusal} refusal */
function refusalWords({ code, field, params }) {
  if (params.reason === "not_invitable") return `${params.username} cannot be invited by you.`;
  if (params.reason === "unknown_user") return `Nobody has the username ${params.username}.`;
  if (field) return BY_FIELD[field] ?? "That is not allowed here.";
  const particular = BY_REASON[`${code} ${params.reason}`];
  if (particular) return particular;
  // A table needs three players, so only a tournament's stage asks for two.
  if (code === "not_enough_players" && params.needed === 2)
    return "At least two people must be in, and not sitting out.";
  if (code === "limit_reached") return limitWords(params);
  const words = BY_CODE[code]?.[0] ?? `The server refused that (${code}).`;
  return params.note ? `${words} The reason given is: ${params.note}` : words;
}

/** @type {(error: unknown) => {words: string, fields: string[]}} */
export function explain(error) {
  if (error instanceof FieldMistake) return { words: error.message, fields: [error.field] };
  if (error instanceof Setback) return { words: setbackWords(error), fields: [] };
  if (!(error instanceof Refusal))
    return { words: error instanceof Error ? error.message : String(error), fields: [] };
  const fields = error.field ? [error.field] : (BY_CODE[error.code]?.slice(1) ?? []);
  return { words: refusalWords(error), fields };
}
