// Opens a tournament.

import { openTournament } from "../../client/tournaments.js";
import { PRESETS } from "../../game/presets.js";
import { h, mediumPage, quiet } from "../../lib/dom.js";
import { go } from "../../lib/navigation.js";
import { stagesInput } from "../../tournament/stages-input.js";
import { field, form, nameField, select } from "../../ui/controls.js";
import { FieldMistake } from "../../ui/error-messages.js";
import { gameField, presetSelect } from "../../ui/games/game-choice.js";
import {
  chosenSettings,
  couldBeUsername,
  range,
  turnField,
  visibilitySelect,
} from "../../ui/games/settings-fields.js";

/** @param {HTMLSelectElement} preset */
const usualFields = (preset) =>
  h(
    "div",
    { class: "fields" },
    nameField(),
    field("Tournament name", h("input", { name: "name", required: true, maxlength: 80 })),
    gameField(preset),
    field("Stages", stagesInput(3), "Everyone plays one game in each."),
    turnField(),
    field(
      "Later stages start",
      select("advance", [
        ["auto", "At once"],
        ["manual", "When I say"],
      ]),
    ),
    field("Who can enter and watch", visibilitySelect()),
  );

const moreFields = () =>
  h(
    "div",
    { class: "fields" },
    field("Seats at a table", select("table_size", range(3, 8), 4)),
    field("Rounds in a game", select("rounds", [["", "One a seat"], ...range(1, 24)])),
    field(
      "Who sits together",
      select("pairing", [
        ["swiss", "By standings"],
        ["mix", "New faces"],
      ]),
    ),
    field(
      "Who plays",
      select("pool", [
        ["people", "People"],
        ["bots", "Bot accounts"],
      ]),
    ),
    field(
      "First stage starts",
      h("input", { name: "starts_at", type: "datetime-local" }),
      "Leave this empty to start it yourself.",
    ),
    field(
      "Spare seats",
      select("fill_tables", [
        ["true", "Bots take them"],
        ["false", "Stay empty"],
      ]),
      "A table always has at least three players, with bots if need be.",
    ),
    field(
      "Wait for time off",
      select("time_off", [
        ["false", "No"],
        ["true", "Yes"],
      ]),
      "A game that waits for someone holds up the next stage for everyone.",
    ),
    field(
      "Invite by username",
      h("input", { name: "invite", autocapitalize: "none", placeholder: "carol, dave" }),
      "Each person’s username is on their Account page. You also get a link to send.",
    ),
  );

/** @param {import("../../lib/navigation.js").Page} page */
export default function newTournamentView({ show }) {
  const preset = presetSelect();

  /** @type {(value: (name: string) => string, data: FormData) => Promise<void>} */
  async function submit(value, data) {
    const settings = /** @type {Api.NewTournament} */ ({
      ...chosenSettings(data),
      name: value("name"),
      rules: PRESETS[preset.value],
      // The typed time is read in this device's time zone.
      starts_at: value("starts_at") ? new Date(value("starts_at")).toISOString() : null,
    });
    const malformed = settings.invite?.find((name) => !couldBeUsername(name));
    if (malformed) throw new FieldMistake("invite", `Nobody has the username ${malformed}.`);
    go(`/tournaments/${(await openTournament(settings, value("display_name").trim())).id}`);
  }

  const settings = h("details", {}, h("summary", {}, "More settings"), moreFields());
  show(
    "New tournament",
    mediumPage(
      "New tournament",
      quiet("For an evening, give a turn a minute. For a season, give it days."),
      h(
        "div",
        { class: "panel" },
        form("Open the tournament", submit, usualFields(preset), settings),
      ),
    ),
  );
}
