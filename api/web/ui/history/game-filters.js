// The filters of My games, which are kept in the URL, and a download of the matching games.

import { get } from "../../client/request.js";
import { presetLabel, STANDARD, variantName } from "../../game/presets.js";
import { actions, h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { go } from "../../lib/navigation.js";
import { button, clearComplaint, complain, field, form, select } from "../controls.js";
import { download } from "../download.js";
import { explain, FieldMistake, WITH_HINT } from "../error-messages.js";

import { couldBeUsername, range, usernames } from "../games/settings-fields.js";
import { loadOpponents, playedWithField } from "./played-with.js";

const PASSED_ON = ["with", "players", "variant", "scoring", "rated", "tournament_id"];
const ANY = /** @type {[string, string]} */ (["", t("filter-any")]);

/** Converts the URL's filters to the API's. Dates are in this device's time zone, and `to` is inclusive. @param {URLSearchParams} query */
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

/** The form's current filters, as the URL's query. @param {FormData} data */
function chosenFilters(data) {
  const names = usernames(String(data.get("with")));
  if (names.length > 8 || !names.every(couldBeUsername)) throw new FieldMistake("with", WITH_HINT);
  data.set("with", names.join(","));
  return new URLSearchParams([...data].flatMap(([name, it]) => (it ? [[name, String(it)]] : [])));
}

/** @type {(query: URLSearchParams, server: Api.Server) => HTMLElement} */
function otherFields(query, { variants }) {
  /** @type {[string, string][]} */
  const games = variants.map(({ rules, name }) => {
    if (rules.variant === STANDARD.variant) return [rules.variant, t("filter-standard")];
    // A variant that has no preset can only go by the server's name for it.
    const preset = variantName(rules);
    return [rules.variant, preset ? presetLabel(preset) : name];
  });
  /** @type {(name: string, ...options: [string | number, string][]) => HTMLElement} */
  const choice = (name, ...options) =>
    select(name, [ANY, ...options], options.find(([it]) => String(it) === query.get(name))?.[0]);
  /** @type {(name: string, type: string) => HTMLElement} */
  const input = (name, type) => h("input", { name, type, value: query.get(name) });
  return h(
    "div",
    { class: "fields wide" },
    field(t("filter-seats"), choice("players", ...range(3, 8))),
    field(t("filter-game"), choice("variant", ...games)),
    field(
      t("filter-scoring"),
      choice(
        "scoring",
        ["pot", t("filter-pot")],
        ["cards", t("filter-cards")],
        ["pips", t("filter-pips")],
        ["places", t("filter-places")],
      ),
    ),
    field(t("filter-rated"), choice("rated", ["true", t("filter-yes")], ["false", t("filter-no")])),
    field(t("filter-from"), input("from", "date")),
    field(t("filter-to"), input("to", "date")),
    input("tournament_id", "hidden"),
  );
}

/** @param {HTMLFormElement} filters */
async function downloadChosen(filters) {
  clearComplaint(filters);
  try {
    const chosen = apiFilters(chosenFilters(new FormData(filters)));
    await download(`/me/records?format=csv&${chosen}`, "sevens-seats.csv");
  } catch (error) {
    if (explain(error).fields.length === 0) throw error;
    complain(filters, error);
  }
}

/** With no filter, the query `?ended` makes the page scroll to the ended games. @param {FormData} data */
const apply = (data) => go(`/games?${String(chosenFilters(data)) || "ended"}`);

/** @type {(query: URLSearchParams, signal: AbortSignal) => Promise<Child>} */
export async function gameFilters(query, signal) {
  const [opponents, server] = await Promise.all([loadOpponents(signal), get("/server", signal)]);
  const isFiltered = apiFilters(query) !== "";
  const filters = form(
    t("filter-show"),
    (_, data) => apply(data),
    playedWithField(query.get("with"), opponents),
    otherFields(query, server),
  );
  return [
    h("details", { open: isFiltered }, h("summary", {}, t("filter-title")), filters),
    actions(
      button(t("filter-download"), () => downloadChosen(filters)),
      isFiltered && h("a", { class: "button", href: "/games" }, t("filter-clear")),
    ),
  ];
}
