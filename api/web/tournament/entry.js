// The user's own part in a tournament: entering it, going to their table, and leaving.

import { request } from "../client/request.js";
import { isNameless } from "../client/seating.js";
import { decline, enter, playsForcedMoves } from "../client/tournaments.js";
import { remember, rememberExit } from "../game/remembered.js";
import { exclusionWords, mayEnter, returnWords, takesEntries } from "../game/tournament-words.js";
import { h, redraw } from "../lib/dom.js";
import { sentences } from "../lib/format.js";
import { t } from "../lib/messages.js";
import { go } from "../lib/navigation.js";
import { button, confirmed, form, nameField } from "../ui/controls.js";
import { toast } from "../ui/shell.js";

/** @type {(tournament: Api.Tournament, onChange: () => unknown) => HTMLElement} */
export function leaveButton({ id, you, schedule }, onChange) {
  const label = schedule ? t("league-leave") : t("cup-leave");
  return button(label, async () => {
    const game = you?.game_id ? t("entry-leave-game") : false;
    if (!(await confirmed(label, t("entry-leave-warning"), game))) return;
    await request("POST", `/tournaments/${id}/leave`);
    rememberExit(id, "left");
    await onChange();
  });
}

/** Declining hides a private tournament from the user, so this leaves its page. @param {Api.Tournament} tournament */
const declineButton = (tournament) =>
  button(t("entry-decline"), async () => {
    await decline(tournament);
    toast(t("entry-declined"));
    go("/tournaments");
  });

/** The user's entry status, or why they cannot enter. @param {Api.Tournament} tournament */
function situation(tournament) {
  const { you, finished_at, pool, schedule } = tournament;
  const exclusion = exclusionWords(tournament);
  if (exclusion) return sentences(exclusion, returnWords(tournament));
  if (finished_at || (you?.entered && you.game_id)) return null;
  if (you?.entered) return takesEntries(tournament) ? t("entry-entered") : t("entry-no-more");
  if (!takesEntries(tournament)) return schedule ? t("league-closed") : t("cup-closed");
  if (pool === "bots") return t("entry-bots-only");
  if (!mayEnter(tournament)) return t("entry-full");
  return you?.invited ? t("entry-invited") : null;
}

/** What someone should know before they enter. @param {Api.Tournament} tournament */
function entryNote(tournament) {
  const { stage, schedule } = tournament;
  if (playsForcedMoves(tournament)) return t("entry-forced");
  if (schedule) return t("entry-may-sit-out");
  const isLate = stage > 0 && exclusionWords(tournament) === null;
  return isLate && t("entry-late", { stage: stage + 1 });
}

/** @param {Api.Tournament} tournament */
function entryLabel(tournament) {
  if (exclusionWords(tournament))
    return tournament.schedule ? t("league-join-again") : t("cup-enter-again");
  return tournament.schedule ? t("league-join") : t("cup-enter");
}

/** @type {(tournament: Api.Tournament, onChange: () => unknown) => Child} */
function actions(tournament, onChange) {
  const { you } = tournament;
  const table = !you?.removed && you?.game_id;
  const controls = [
    table && h("a", { class: "button primary", href: `/games/${table}` }, t("entry-go-to-table")),
    you?.entered && takesEntries(tournament) && leaveButton(tournament, onChange),
    you?.invited && declineButton(tournament),
  ];
  return controls.some(Boolean) && controls;
}

/**
 * @param {string} path `/tournaments/ID` or `/tournament-invites/CODE`: whichever lets the visitor in.
 * @param {() => unknown} onChange
 */
export function createEntry(path, onChange) {
  const [words, controls] = [h("p", { role: "status" }), h("div", { class: "actions" })];
  // The note is redrawn separately, so that a new stage does not disturb someone who is typing.
  const [entrance, note] = [h("div"), h("small")];
  const element = h("div", { class: "panel own-part" }, words, entrance, controls);

  /** @type {Api.Tournament} */
  let latest;

  /** @param {(name: string) => string} value */
  const submit = (value) =>
    enter(latest, path, value("display_name").trim()).then(remember).finally(onChange);

  /** @param {Api.Tournament} tournament */
  function draw(tournament) {
    latest = tournament;
    const { you, schedule } = tournament;
    const [text, isOffered] = [situation(tournament), mayEnter(tournament)];
    const isExcluded = exclusionWords(tournament) !== null;
    const [advice, label] = [entryNote(tournament), entryLabel(tournament)];
    remember(tournament);
    redraw(words, text, () => text);
    redraw(note, advice, () => advice);
    redraw(controls, [you, takesEntries(tournament)], () => actions(tournament, onChange));
    redraw(
      entrance,
      isOffered && [label, isNameless()],
      () => isOffered && form(label, submit, nameField({ required: schedule !== null }), note),
    );
    element.classList.toggle("excluded", isExcluded);
    element.hidden = !element.textContent;
  }

  return { element, draw };
}
