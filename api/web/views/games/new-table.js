// Opens a table with chosen settings and house rules.

import { get } from "../../client/request.js";
import { openTable } from "../../client/seating.js";
import { currentUser } from "../../client/session.js";
import { HIGHEST_STAKE, HIGHEST_TARGET, holdFor } from "../../game/limits.js";
import { signedTarget } from "../../game/words.js";
import { fill, h, stack } from "../../lib/dom.js";
import { duration, number, plural, signed } from "../../lib/format.js";
import { go } from "../../lib/navigation.js";
import { field, form, nameField, select } from "../../ui/controls.js";
import { FieldMistake } from "../../ui/error-messages.js";
import { rulesLink } from "../../ui/games/game-choice.js";
import { rulesFields } from "../../ui/games/rules-fields.js";
import {
  chosenSettings,
  couldBeUsername,
  levelSelect,
  playersField,
  range,
  turnField,
  visibilitySelect,
} from "../../ui/games/settings-fields.js";
import { freeChips, stakeWords, withFreeChips } from "../../ui/games/stakes.js";

const NO_TARGET = `Use a whole number of points, from 1 to ${number(HIGHEST_TARGET)}, or leave it empty.`;

/** @type {(legend: string, ...fields: Child[]) => HTMLElement} */
const group = (legend, ...fields) =>
  h("fieldset", { class: "panel" }, h("legend", {}, legend), h("div", { class: "fields" }, fields));

/**
 * Checks invitations here, because the server's error does not say which mistake was made.
 * @param {Api.NewGame} settings
 */
function checkInvitations({ invite, players, bots, host_plays }) {
  const names = [...new Set(invite?.map((name) => name.toLowerCase()))];
  const free = (players ?? 0) - (bots ?? 0) - (host_plays === false ? 0 : 1);
  if (names.length > free) {
    throw new FieldMistake(
      "invite",
      `This table has ${plural(free, "free seat")}, so invite fewer people.`,
    );
  }
  const malformed = names.find((name) => !couldBeUsername(name));
  if (malformed) throw new FieldMistake("invite", `Nobody has the username ${malformed}.`);
  if (names.includes(currentUser()?.username.toLowerCase() ?? ""))
    throw new FieldMistake("invite", "You are the host, so leave your own name out.");
}

/** A table defaults to private even with free seats, since the invite link can fill them. */
function visibilityField() {
  const control = visibilitySelect();
  const note = h("span");
  const draw = () =>
    fill(
      note,
      control.value === "private"
        ? "The table is private, and so not rated."
        : "The table is listed in the lobby, and counts in the stats that others see.",
    );
  control.addEventListener("input", draw);
  draw();
  return field("Who can join and watch", control, note);
}

function guestsGroup() {
  /** @type {[number, string][]} */
  const waits = [60, 3600, 86400].map((seconds) => [seconds, `After ${duration(seconds)}`]);
  return group(
    "Who plays",
    field("Table name", h("input", { name: "name", maxlength: 80, placeholder: "Optional" })),
    field(
      "Your part",
      select("host_plays", [
        ["", "I play"],
        ["false", "I only host"],
      ]),
    ),
    field(
      "Bots fill empty seats",
      select("fill_after_seconds", [["", "Never"], ...waits]),
      "If you only host and nobody has sat down by then, the table closes.",
    ),
    visibilityField(),
    field(
      "Rated",
      select("rated", [
        ["", "If it can be"],
        ["false", "No"],
      ]),
      "It can be if anyone may watch, and everyone has signed up.",
    ),
    field(
      "Invite by username",
      h("input", { name: "invite", autocapitalize: "none", placeholder: "carol, dave" }),
      "Each person’s username is on their Account page. You also get a link to send.",
    ),
  );
}

/** Explains the target, which depends on whether the scoring counts up or down. @param {Api.NewGame} settings */
function targetWords({ target, rules }) {
  const end = signedTarget(/** @type {Api.Game} */ ({ target: target ?? 100, rules })) ?? 0;
  const meaning =
    end < 0
      ? `Totals only fall in this game. It ends when someone’s is down to ${signed(end)}, and the highest total wins.`
      : `The game ends when someone’s total is up to ${signed(end)}, and the highest total wins.`;
  return target ? meaning : `Say you type 100. ${meaning}`;
}

/** `draw` limits the stake to what the server would accept. @param {Api.Server} server */
function lengthGroup({ time_off_turn_seconds }) {
  const rounds = select("rounds", range(1, 24));
  const target = h("input", { name: "target", inputmode: "numeric", placeholder: "Optional" });
  const stake = h("input", { name: "stake", type: "number", min: 0, value: 1, required: true });
  const [meaning, limit] = [h("span"), h("span")];
  // A target is pointless with one round, so typing a target raises the rounds.
  target.addEventListener("input", () => {
    if (target.value && rounds.value === "1") rounds.value = "24";
  });

  /** @param {Api.NewGame} settings */
  function draw(settings) {
    const affordable =
      settings.host_plays === false ? Infinity : freeChips() / holdFor(1, Number(rounds.value));
    const highest = Math.min(HIGHEST_STAKE, Math.floor(affordable));
    stake.max = String(highest);
    if (highest === 0) stake.value = "0";
    stake.disabled = settings.rules?.scoring !== "pot";
    const most =
      highest < HIGHEST_STAKE ? `You can afford up to ${highest} a point.` : `Up to ${highest}.`;
    fill(limit, stake.disabled ? "Only a pot is played for chips." : most);
    fill(meaning, targetWords(settings));
  }
  const element = group(
    "Length and stakes",
    field("Rounds", rounds),
    field("Play to a score", target, meaning),
    turnField(),
    field(
      "Wait for time off",
      select("time_off", [
        ["", "If turns are long"],
        ["true", "Yes"],
        ["false", "No"],
      ]),
      `A turn’s clock then stops while its player is away. Long is ${duration(time_off_turn_seconds)} or more.`,
    ),
    field("Chips a point", stake, limit),
  );
  return { element, draw };
}

/**
 * Limits the bots, so that one seat is left for a person.
 * @type {(bots: HTMLSelectElement, players: number) => void}
 */
function limitBots(bots, players) {
  const chosen = Math.min(players - 1, bots.selectedIndex);
  while (bots.length < players) bots.add(new Option(String(bots.length)));
  bots.length = players;
  bots.selectedIndex = chosen;
}

/** Summarises the main settings that are hidden under "More settings". @param {FormData} data */
function terms(data) {
  const { visibility, rounds, target, stake } = chosenSettings(data);
  return [
    !data.has("preset") && "You have chosen your own rules.",
    `A ${visibility} game of ${target ? "up to " : ""}${plural(rounds ?? 1, "round")}.`,
    data.has("stake") ? stakeWords(Number(stake) || 0, rounds ?? 1) : "No chips are at stake.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** @type {(value: (name: string) => string, data: FormData) => Promise<void>} */
async function submit(value, data) {
  const settings = chosenSettings(data);
  if (settings.target === null) throw new FieldMistake("target", NO_TARGET);
  checkInvitations(settings);
  go(`/games/${(await openTable(settings, value("display_name").trim())).id}`);
}

/** @param {import("../../lib/navigation.js").Page} page */
export default async function newTableView({ signal, show }) {
  /** @type {Api.Server} */
  const server = await get("/server", signal);
  const [{ games, houseRules }, length] = [rulesFields(server.variants), lengthGroup(server)];
  const [bots, summary] = [select("bots", range(0, 3)), h("small")];
  const folded = stack(guestsGroup(), group("House rules", houseRules), length.element);
  const element = form(
    "Open the table",
    submit,
    games,
    h(
      "div",
      { class: "fields seating-plan" },
      playersField(),
      field("Of which bots", bots),
      field("Bot skill", levelSelect()),
    ),
    nameField(),
    h("details", {}, h("summary", {}, "More settings"), folded),
    summary,
  );
  function draw() {
    const settings = chosenSettings(new FormData(element));
    limitBots(bots, Number(settings.players));
    length.draw(settings);
    fill(summary, terms(new FormData(element)));
  }
  element.addEventListener("input", draw);
  withFreeChips(signal, draw);
  const head = h("div", { class: "page-head" }, h("h1", {}, "New table"), rulesLink());
  show("New table", h("div", { class: "page medium new-table" }, head, element));
}
