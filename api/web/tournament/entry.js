// The user's own part in a tournament: entering it, going to their table, and leaving.

import { request } from "../client/request.js";
import { enter, isNameless } from "../client/seating.js";
import { remember, rememberExit } from "../game/remembered.js";
import { exclusionWords, mayEnter, returnWords, takesEntries } from "../game/tournament-words.js";
import { h, redraw } from "../lib/dom.js";
import { button, confirmed, form, nameField } from "../ui/controls.js";

/** @type {(tournament: Api.Tournament, onChange: () => unknown) => HTMLElement} */
const leaveButton = ({ id, you }, onChange) =>
  button("Leave the tournament", async () => {
    const game = you?.game_id ? "Your present game goes on until you leave that too." : false;
    if (!(await confirmed("Leave the tournament", "You will be seated no more.", game))) return;
    await request("POST", `/tournaments/${id}/leave`);
    rememberExit(id, "left");
    await onChange();
  });

/** Where the user stands, or why they cannot enter. @param {Api.Tournament} tournament */
function situation(tournament) {
  const { you, finished_at, pool } = tournament;
  const exclusion = exclusionWords(tournament);
  if (exclusion) return [exclusion, returnWords(tournament)].filter(Boolean).join(" ");
  if (finished_at || (you?.entered && you.game_id)) return null;
  if (you?.entered)
    return takesEntries(tournament)
      ? "You are entered. This page takes you to your table when the next stage starts."
      : "No further stage will start, so you have no game to come.";
  if (!takesEntries(tournament)) return "The last stage has begun, so entries are closed.";
  if (pool === "bots")
    return "This tournament is for bot accounts, which enter it through the API.";
  return mayEnter(tournament) ? null : "The tournament is full.";
}

/** @type {(tournament: Api.Tournament, onChange: () => unknown) => Child} */
function actions(tournament, onChange) {
  const { you } = tournament;
  const table = !you?.removed && you?.game_id;
  const controls = [
    table && h("a", { class: "button primary", href: `/games/${table}` }, "Go to your table"),
    you?.entered && takesEntries(tournament) && leaveButton(tournament, onChange),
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
  const element = h("div", { class: "panel own-part" }, words, controls, entrance);

  /** @param {(name: string) => string} value */
  const submit = (value) =>
    enter(path, value("display_name").trim()).then(remember).finally(onChange);

  /** @param {Api.Tournament} tournament */
  function draw(tournament) {
    const { you, stage } = tournament;
    const [text, isOffered] = [situation(tournament), mayEnter(tournament)];
    const isExcluded = exclusionWords(tournament) !== null;
    const from = stage > 0 && !isExcluded && `If you enter, you will play from stage ${stage + 1}.`;
    const label = isExcluded ? "Enter again" : "Enter the tournament";
    remember(tournament);
    redraw(words, text, () => text);
    redraw(note, from, () => from);
    redraw(controls, [you, takesEntries(tournament)], () => actions(tournament, onChange));
    redraw(
      entrance,
      isOffered && [label, isNameless()],
      () => isOffered && form(label, submit, nameField(), note),
    );
    element.classList.toggle("excluded", isExcluded);
    element.hidden = !element.textContent;
  }

  return { element, draw };
}
