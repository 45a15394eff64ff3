// Turns any error into a sentence for players, from a problem's `code`, `field` and `params`.

import { Refusal, Setback } from "../client/request.js";
import { duration, sentences } from "../lib/format.js";
import { t } from "../lib/messages.js";

/** An error in a form's field, found by the page itself. */
export class FieldMistake extends Error {
  /** @param {string} field @param {string} words */
  constructor(field, words) {
    super(words);
    this.field = field;
  }
}

export const USERNAME_HINT = t("form-username-hint");
export const PASSWORD_HINT = t("form-password-hint");
export const WITH_HINT = t("form-with-hint");

/** The `invalid_field` message for each field. @type {Record<string, string>} */
const BY_FIELD = {
  username: t("error-username"),
  password: t("error-password"),
  new_password: t("error-password"),
  email: t("error-email"),
  display_name: t("error-display-name"),
  name: t("error-name"),
  invite: t("error-invite"),
  target: t("error-target"),
  with: WITH_HINT,
  starts_at: t("error-starts-at"),
  stages: t("error-stages"),
  "schedule.days": t("error-days"),
  "schedule.time": t("error-time"),
  "schedule.time_zone": t("error-time-zone"),
  organiser: t("error-organiser"),
  reason: t("error-reason"),
  away_until: t("error-away-until"),
  redirect_uris: t("error-redirect-uris"),
  redirect_uri: t("error-redirect-uri"),
  url: t("error-url"),
};

const MOVED_ON = t("error-moved-on");

/**
 * For each error code: the message, then the form fields beside which it may be shown.
 * @type {Record<string, string[]>}
 */
const BY_CODE = {
  username_taken: [t("error-username-taken"), "username"],
  invalid_credentials: [t("error-credentials"), "current_password", "password"],
  already_registered: [t("error-registered")],
  unauthenticated: [t("error-signed-out")],
  insufficient_chips: [t("error-chips"), "stake"],
  top_up_unavailable: [t("error-top-up")],
  signup_closed: [t("error-signup-closed"), "signup_code"],
  not_found: [t("error-not-found")],
  already_seated: [t("error-seated")],
  not_seated: [t("error-not-seated")],
  not_host: [t("error-not-host")],
  not_enough_players: [t("error-few-players")],
  seats_reserved: [t("error-reserved")],
  tournament_closed: [t("error-tournament-closed")],
  stage_in_play: [t("error-stage-in-play")],
  game_not_waiting: [t("error-not-waiting")],
  game_not_active: [t("error-game-over")],
  version_conflict: [MOVED_ON],
  not_your_turn: [MOVED_ON],
  card_not_in_hand: [t("error-not-in-hand")],
  card_not_playable: [t("error-not-playable")],
  must_play: [t("error-must-play")],
  must_discard: [t("error-must-discard")],
  not_finished: [t("error-not-finished")],
  not_practice: [t("error-not-practice")],
  insufficient_scope: [t("error-scope")],
  email_unavailable: [t("error-no-email")],
  suspended: [t("error-suspended")],
};

/** Messages that replace a code's own, by the code and `params.reason`. @type {Record<string, string>} */
const BY_REASON = {
  "already_seated invitee": t("error-joined"),
  "not_finished season": t("error-season-running"),
  "tournament_closed next_season_open": t("error-season-started"),
  "tournament_closed ended": t("error-season-over"),
  "limit_reached seasons": t("error-seasons"),
  "limit_reached tournament_invitations": t("error-invitations"),
};

/** @param {Refusal["params"]} params */
function limitWords({ reason, limit, needed, left }) {
  if (reason === "time_off")
    return t("error-days-off", { needed: Number(needed), left: Number(left) });
  if (reason === "removals") return t("error-removals");
  if (reason === "confirmations") return t("error-confirmations", { limit: Number(limit) });
  if (reason === "accounts_of_address") return t("error-address-shared", { limit: Number(limit) });
  return t("error-limit", { reason: String(reason), limit: Number(limit) });
}

/** @param {Setback} setback */
function setbackWords({ code, retryAfter }) {
  if (code === "rate_limited") return t("error-too-fast", { wait: duration(retryAfter) });
  return t(code === "no_answer" ? "error-no-answer" : "error-busy");
}

/** @param {Refusal} refusal */
function refusalWords({ code, field, params }) {
  if (params.reason === "not_invitable")
    return t("error-not-invitable", { username: String(params.username) });
  if (params.reason === "unknown_user")
    return t("error-unknown-user", { username: String(params.username) });
  if (field) return BY_FIELD[field] ?? t("error-field");
  const particular = BY_REASON[`${code} ${params.reason}`];
  if (particular) return particular;
  // `needed` is 2 only for a tournament's stage, since a table needs three.
  if (code === "not_enough_players" && params.needed === 2) return t("error-few-entrants");
  if (code === "limit_reached") return limitWords(params);
  const words = BY_CODE[code]?.[0] ?? t("error-refused", { code });
  return params.note ? sentences(words, t("error-note", { note: String(params.note) })) : words;
}

/** @type {(error: unknown) => {words: string, fields: string[]}} */
export function explain(error) {
  if (error instanceof FieldMistake) return { words: error.message, fields: [error.field] };
  if (error instanceof Setback) return { words: setbackWords(error), fields: [] };
  // The browser's own errors are technical and in English, so hide them.
  if (error instanceof DOMException || error instanceof TypeError || error instanceof SyntaxError) {
    console.error(error);
    return { words: t("error-unexpected"), fields: [] };
  }
  if (!(error instanceof Refusal))
    return { words: error instanceof Error ? error.message : String(error), fields: [] };
  const fields = error.field ? [error.field] : (BY_CODE[error.code]?.slice(1) ?? []);
  return { words: refusalWords(error), fields };
}
