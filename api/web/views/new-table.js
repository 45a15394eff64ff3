// Opens a table with chosen settings and house rules.

import { openTable } from "../client/seating.js";
import { cardName } from "../game/cards.js";
import { h } from "../lib/dom.js";
import { go } from "../lib/navigation.js";
import { field, form, nameField, select } from "../ui/controls.js";
import {
  chosenSettings,
  levelSelect,
  playersField,
  range,
  turnField,
} from "../ui/settings-fields.js";

/** @type {(legend: string, ...fields: Child[]) => HTMLElement} */
const group = (legend, ...fields) =>
  h("fieldset", { class: "panel" }, h("legend", {}, legend), h("div", { class: "fields" }, fields));

/** @param {import("../lib/navigation.js").Page} page */
export default function newTableView({ show }) {
  const bots = select("bots", range(0, 3));
  const stake = h("input", {
    name: "stake",
    type: "number",
    min: 0,
    max: 100,
    value: 1,
    required: true,
  });
  /** @type {[string, string][]} */
  const sevens = ["7D", "7C", "7H", "7S"].map((card) => [card, cardName(card)]);

  const element = form(
    "Open the table",
    async (value, data) =>
      go(`/games/${(await openTable(chosenSettings(data), value("display_name").trim())).id}`),
    group(
      "Who plays",
      nameField(),
      field("Table name", h("input", { name: "name", maxlength: 80, placeholder: "Optional" })),
      playersField(),
      field("Of which bots", bots),
      field("Bot skill", levelSelect()),
      field(
        "Who can join",
        select("visibility", [
          ["private", "Those I invite"],
          ["public", "Anyone"],
        ]),
      ),
      field(
        "Invite by username",
        h("input", { name: "invite", autocapitalize: "none", placeholder: "Optional" }),
        "Commas between. You also get a link to send.",
      ),
    ),
    group(
      "The game",
      field("Rounds", select("rounds", range(1, 24))),
      turnField(),
      field("Chips a point", stake, "Play money, with a pot only."),
    ),
    group(
      "House rules",
      field(
        "Aces",
        select("rules.ace", [
          ["high", "High"],
          ["low", "Low"],
        ]),
      ),
      field("Who opens", select("rules.opening", [...sevens, ["left_of_dealer", "Dealer’s left"]])),
      field(
        "Scoring",
        select("rules.scoring", [
          ["pot", "Pot"],
          ["cards", "Cards left"],
          ["pips", "Pips left"],
        ]),
      ),
    ),
  );
  // The choices are kept to those that the server would accept.
  element.addEventListener("change", () => {
    const data = new FormData(element);
    stake.disabled = data.get("rules.scoring") !== "pot";
    const most = Number(data.get("players")) - 1;
    const chosen = Math.min(most, bots.selectedIndex);
    while (bots.length <= most) bots.add(new Option(String(bots.length)));
    bots.length = most + 1;
    bots.selectedIndex = chosen;
  });
  show("New table", h("div", { class: "page medium" }, h("h1", {}, "New table"), element));
}
