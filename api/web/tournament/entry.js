// The user's own part in a tournament: entering it, going to their table, and leaving.

import { request } from "../client/request.js";
import { isNameless } from "../client/seating.js";
import { decline, enter, playsForcedMoves } from "../client/tournaments.js";
import { remember, rememberExit } from "../game/remembered.js";
import { exclusionWords, mayEnter, returnWords, takesEntries } from "../game/tournament-words.js";
import { h, redraw } from "../lib/dom.js";
import { go } from "../lib/navigation.js";
import { button, confirmed, form, nameField } from "../ui/controls.js";
import { toast } from "../ui/shell.js";

/** @type {(tournament: Api.Tournament, onChange: () => unknown) => HTMLElement} */
export function leaveButton({ id, you, schedule }, onChange) {
  const label = schedule ? "Leave the league" : "Leave the tournament";
  return button(label, async () => {
    const game = you?.game_id ? "Your present game goes on until you leave that too." : false;
    if (!(await confirmed(label, "You will be seated no more.", game))) return;
    await request("POST", `/tournaments/${id}/leave`);
    rememberExit(id, "left");
    await onChange();
  });
}

/** Declining hides a private tournament from the user, so this leaves its page. @param {Api.Tournament} tournament */
const declineButton = (tournament) =>
  button("Decline", async () => {
    await decline(tournament);
    toast("You declined the invitation.");
    go("/tournaments");
  });

/** Where the user stands, or why they cannot enter. @param {Api.Tournament} tournament */
function situation(tournament) {
  const { you, finished_at, pool, schedule } = tournament;
  const exclusion = exclusionWords(tournament);
  if (exclusion) return [exclusion, returnWords(tournament)].filter(Boolean).join(" ");
  if (finished_at || (you?.entered && you.game_id)) return null;
  if (you?.entered)
    return takesEntries(tournament)
      ? "You are entered. This page takes you to your table when the next stage starts."
      : "No further stage will start, so you have no game to come.";
  if (!takesEntries(tournament))
    return schedule
      ? "The season’s last game has begun, so you can join next season."
      : "The last stage has begun, so entries are closed.";
  if (pool === "bots")
    return "This tournament is for bot accounts, which enter it through the API.";
  if (!mayEnter(tournament)) return "The tournament is full.";
  return you?.invited ? "You are invited to play." : null;
}

/** What someone should know before they enter. @param {Api.Tournament} tournament */
function entryNote(tournament) {
  const { stage, schedule } = tournament;
  if (playsForcedMoves(tournament))
    return "To keep the game moving, a turn that leaves you no choice is played for you.";
  if (schedule) return "You can sit out any game that you cannot make.";
  const isLate = stage > 0 && exclusionWords(tournament) === null;
  return isLate && `If you enter, you will play from stage ${stage + 1}.`;
}

/** @param {Api.Tournament} tournament */
function entryLabel(tournament) {
  if (exclusionWords(tournament)) return tournament.schedule ? "Join again" : "Enter again";
  return tournament.schedule ? "Join the league" : "Enter the tournament";
}

/** @type {(tournament: Api.Tournament, onChange: () => unknown) => Child} */
function actions(tournament, onChange) {
  const { you } = tournament;
  const table = !you?.removed && you?.game_id;
  const controls = [
    table && h("a", { class: "button primary", href: `/games/${table}` }, "Go to your table"),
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
