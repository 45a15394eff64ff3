// The filters of My games, which are kept in its address, and a download of what they leave.

import { h } from "../lib/dom.js";
import { go } from "../lib/navigation.js";
import { button, field, form, select } from "./controls.js";
import { download } from "./download.js";
import { FieldMistake, WITH_HINT } from "./mistakes.js";
import { range } from "./settings-fields.js";

const PASSED_ON = ["with", "players", "variant", "scoring", "rated", "tournament_id"];
const ANY = /** @type {[string, string]} */ (["", "Any"]);

/** The address's filters as the API takes them. Its days are this device's, and include the last. @param {URLSearchParams} query */
export function apiFilters(query) {
  const filters = new URLSearchParams(
    [...query].filter(([name, value]) => value && PASSED_ON.includes(name)),
  );
  for (const [name, parameter, later] of /** @type {const} */ ([
    ["from", "since", 0],
    ["to", "until", 1],
  ])) {
    const day = new Date(`${query.get(name)}T00:00`);
    day.setDate(day.getDate() + later);
    if (!Number.isNaN(day.getTime())) filters.set(parameter, day.toISOString());
  }
  return filters.toString();
}

/** @param {URLSearchParams} query */
export function gameFilters(query) {
  /** @type {(name: string, ...options: [string | number, string][]) => HTMLElement} */
  function choice(name, ...options) {
    const control = select(name, [ANY, ...options]);
    control.value = query.get(name) ?? "";
    return control;
  }
  /** @type {(name: string, props: import("../lib/dom.js").Props) => HTMLElement} */
  const input = (name, props) => h("input", { name, value: query.get(name), ...props });

  /** @type {(value: (name: string) => string, data: FormData) => void} */
  function apply(value, data) {
    const names = value("with").match(/[^\s,@]+/g) ?? [];
    if (names.length > 8 || !names.every((name) => /^[\w-]{3,24}$/.test(name)))
      throw new FieldMistake("with", WITH_HINT);
    data.set("with", names.join(","));
    const chosen = new URLSearchParams(
      [...data].flatMap(([name, it]) => (it ? [[name, String(it)]] : [])),
    );
    go(chosen.size ? `/games?${chosen}` : "/games");
  }

  const filters = apiFilters(query);
  const fields = h(
    "div",
    { class: "fields wide" },
    field("Played with", input("with", { autocapitalize: "none", placeholder: "carol, dave" })),
    field("Seats", choice("players", ...range(3, 8))),
    field("Game", choice("variant", ["standard", "Sevens"], ["shichi_narabe", "Shichi Narabe"])),
    field(
      "Scoring",
      choice("scoring", ["pot", "Pot"], ["cards", "Cards"], ["pips", "Pips"], ["places", "Places"]),
    ),
    field("Rated", choice("rated", ["true", "Yes"], ["false", "No"])),
    field("From", input("from", { type: "date" })),
    field("To", input("to", { type: "date" })),
  );
  return [
    h("details", { open: filters !== "" }, h("summary", {}, "Filter"), form("Show", apply, fields)),
    h(
      "div",
      { class: "actions" },
      button("Download as a spreadsheet", () =>
        download(`/me/records?format=csv&${filters}`, "sevens-seats.csv"),
      ),
      filters && h("a", { class: "button", href: "/games" }, "Show all my games"),
    ),
  ];
}
