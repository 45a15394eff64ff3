// The standings with their heading and downloads, and a switch between this season and all seasons.

import { actions, fill, h, paragraph, stack } from "../lib/dom.js";
import { detour } from "../lib/navigation.js";
import { button } from "../ui/controls.js";
import { download } from "../ui/download.js";
import { standingsList } from "./standings.js";

const scoring = () =>
  h(
    "details",
    {},
    h("summary", {}, "How points are earned"),
    stack(
      paragraph("In each game you earn 2 points for every player you beat, and 1 for a draw."),
      paragraph("Your score is what you scored in the games themselves. It breaks a tie."),
      paragraph(
        "A game that you leave, or miss altogether, earns no points and cannot raise your score.",
      ),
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
  /** The table over all seasons is fetched when it is first asked for. @type {typeof thisSeason | undefined} */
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
    ["this", "This season"],
    ["all", "All seasons"],
  ].map(([value, label]) =>
    button(label, () => choose(value), { value, "aria-pressed": String(value === seasons) }),
  );

  const bigScreen = h("a", { href: `${path}/standings` }, "Show on a big screen");
  const rules = h("a", { href: detour("/how-to-play") }, "How to play");
  const save = () =>
    download(`${path}/standings?format=csv&seasons=${seasons}`, "sevens-standings.csv");
  const element = stack(
    h("div", { class: "page-head" }, h("h2", {}, "Standings"), bigScreen),
    (tournament.previous_id || tournament.next_id) && actions(switches),
    place,
    scoring(),
    actions(button("Download as a spreadsheet", save), rules),
  );
  const refresh = () =>
    Promise.all([thisSeason.refresh(), seasons === "all" && allSeasons?.refresh()]);
  return { element, refresh };
}
