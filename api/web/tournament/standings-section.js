// The standings with their heading and downloads, and a switch between this season and all seasons.

import { actions, fill, h, paragraph, stack } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { detour } from "../lib/navigation.js";
import { button } from "../ui/controls.js";
import { download } from "../ui/download.js";
import { standingsList } from "./standings.js";

const scoring = () =>
  h(
    "details",
    {},
    h("summary", {}, t("standings-how")),
    stack(
      paragraph(t("standings-how-points")),
      paragraph(t("standings-how-score")),
      paragraph(t("standings-how-missed")),
    ),
  );

/**
 * @param {Api.Tournament} tournament
 * @param {AbortSignal} signal
 * @param {import("./standings.js").Options} options These apply to this season's standings.
 */
export async function standingsSection(tournament, signal, options) {
  const path = `/tournaments/${tournament.id}`;
  const thisSeason = await standingsList(tournament, signal, options);
  const place = h("div", {}, thisSeason.element);
  /** The standings over all seasons, fetched when first asked for. @type {typeof thisSeason | undefined} */
  let allSeasons;
  let seasons = "this";

  /** @param {string} choice */
  async function choose(choice) {
    seasons = choice;
    if (choice === "all") {
      await allSeasons?.refresh();
      allSeasons ??= await standingsList(tournament, signal, { seasons: "all" });
    }
    if (seasons !== choice) return;
    fill(place, (choice === "all" ? allSeasons : thisSeason)?.element);
    for (const each of switches) each.setAttribute("aria-pressed", String(each.value === choice));
  }
  const switches = [
    ["this", t("standings-this-season")],
    ["all", t("standings-all-seasons")],
  ].map(([value, label]) =>
    button(label, () => choose(value), { value, "aria-pressed": String(value === seasons) }),
  );

  const bigScreen = h("a", { href: `${path}/standings` }, t("standings-big"));
  const rules = h("a", { href: detour("/how-to-play") }, t("cup-how-to-play"));
  const save = () =>
    download(`${path}/standings?format=csv&seasons=${seasons}`, "sevens-standings.csv");
  const element = stack(
    h("div", { class: "page-head" }, h("h2", {}, t("standings-title")), bigScreen),
    (tournament.previous_id || tournament.next_id) && actions(switches),
    place,
    scoring(),
    actions(button(t("standings-download"), save), rules),
  );
  const refresh = () =>
    Promise.all([thisSeason.refresh(), seasons === "all" && allSeasons?.refresh()]);
  return { element, refresh };
}
