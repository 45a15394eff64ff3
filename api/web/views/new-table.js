// Opens a table with chosen settings and house rules.

import { find } from "../client/request.js";
import { openTable } from "../client/seating.js";
import { currentUser } from "../client/session.js";
import { HIGHEST_STAKE, holdFor } from "../game/limits.js";
import { fill, h } from "../lib/dom.js";
import { duration, plural } from "../lib/format.js";
import { go } from "../lib/navigation.js";
import { field, form, nameField, select } from "../ui/controls.js";
import { FieldMistake } from "../ui/mistakes.js";
import { rulesFields } from "../ui/rules-fields.js";
import {
  chosenSettings,
  levelSelect,
  playersField,
  range,
  turnField,
} from "../ui/settings-fields.js";
import { freeChips, stakeWords, withFreeChips } from "../ui/stakes.js";

/** @type {(legend: string, ...fields: Child[]) => HTMLElement} */
const group = (legend, ...fields) =>
  h("fieldset", { class: "panel" }, h("legend", {}, legend), h("div", { class: "fields" }, fields));

/** Names the person at fault, which the server does only in words for programmers. @param {Api.NewGame} settings */
async function checkInvitations({ invite, players, bots, host_plays }) {
  const names = [...new Set(invite?.map((name) => name.toLowerCase()))];
  const free = (players ?? 0) - (bots ?? 0) - (host_plays === false ? 0 : 1);
  if (names.length > free) {
    throw new FieldMistake(
      "invite",
      `This table has ${plural(free, "free seat")}, so invite fewer people.`,
    );
  }
  for (const name of names) {
    /** @type {Api.User | null} */
    const user = /^[\w-]+$/.test(name) ? await find(`/users/${name}`) : null;
    if (!user) throw new FieldMistake("invite", `Nobody has the username ${name}.`);
    if (user.id === currentUser()?.id) {
      throw new FieldMistake("invite", "You are the host, so leave your own name out.");
    }
  }
}

/** It begins as private even with seats to spare, since those are for whoever is sent the link. */
function visibilityField() {
  const control = select("visibility", [
    ["private", "Those I invite"],
    ["public", "Anyone"],
  ]);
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

/** @param {import("../lib/navigation.js").Page} page */
export default function newTableView({ signal, show }) {
  const bots = select("bots", range(0, 3));
  const stake = h("input", {
    name: "stake",
    type: "number",
    min: 0,
    value: 1,
    required: true,
  });
  const terms = h("span");
  /** @type {[number, string][]} */
  const waits = [60, 3600, 86400].map((seconds) => [seconds, `After ${duration(seconds)}`]);
  const rounds = select("rounds", range(1, 24));
  const target = h("input", {
    name: "target",
    type: "number",
    min: 1,
    max: 1000,
    placeholder: "Optional",
  });
  // With one round, a target would never matter.
  target.addEventListener("input", () => {
    if (target.value && rounds.value === "1") rounds.value = "24";
  });

  const element = form(
    "Open the table",
    async (value, data) => {
      const settings = chosenSettings(data);
      await checkInvitations(settings);
      go(`/games/${(await openTable(settings, value("display_name").trim())).id}`);
    },
    group(
      "Who plays",
      nameField(),
      field("Table name", h("input", { name: "name", maxlength: 80, placeholder: "Optional" })),
      playersField(),
      field("Of which bots", bots),
      field(
        "Your part",
        select("host_plays", [
          ["", "I play"],
          ["false", "I only host"],
        ]),
      ),
      field("Bot skill", levelSelect()),
      field("Bots fill empty seats", select("fill_after_seconds", [["", "Never"], ...waits])),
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
    ),
    group("House rules", rulesFields()),
    group(
      "Length and stakes",
      field("Rounds", rounds),
      field("Play to a score", target, "The game ends early once someone’s total gets this far."),
      turnField(),
      field(
        "Wait for time off",
        select("time_off", [
          ["", "If turns are long"],
          ["true", "Yes"],
          ["false", "No"],
        ]),
        "A turn’s clock then stops while its player is away. Long is a day or more.",
      ),
      field("Chips a point", stake, terms),
    ),
  );
  // The choices are kept to those that the server would accept.
  function limitChoices() {
    const data = new FormData(element);
    const rounds = Number(data.get("rounds"));
    const affordable = data.get("host_plays") ? Infinity : freeChips() / holdFor(1, rounds);
    const highest = Math.min(HIGHEST_STAKE, Math.floor(affordable));
    stake.max = String(highest);
    if (highest === 0) stake.value = "0";
    stake.disabled = data.get("rules.scoring") !== "pot";
    fill(
      terms,
      stake.disabled ? "Only a pot is played for chips." : stakeWords(Number(stake.value), rounds),
      !stake.disabled &&
        highest > 0 &&
        highest < HIGHEST_STAKE &&
        ` You can afford up to ${highest} a point.`,
    );
    const most = Number(data.get("players")) - 1;
    const chosen = Math.min(most, bots.selectedIndex);
    while (bots.length <= most) bots.add(new Option(String(bots.length)));
    bots.length = most + 1;
    bots.selectedIndex = chosen;
  }
  element.addEventListener("input", limitChoices);
  withFreeChips(signal, limitChoices);
  show("New table", h("div", { class: "page medium" }, h("h1", {}, "New table"), element));
}
