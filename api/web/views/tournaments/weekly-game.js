// Starts a private league from one short form.

import { openLeague } from "../../client/tournaments.js";
import { PRESETS } from "../../game/presets.js";
import { h, narrowPage, quiet, small } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { go } from "../../lib/navigation.js";
import { chosenSchedule, weeklyFields } from "../../tournament/schedule-fields.js";
import { field, form, nameField } from "../../ui/controls.js";
import { gameField, presetSelect } from "../../ui/games/game-choice.js";
import { toast } from "../../ui/shell.js";

const TITLE = t("weekly-title");

/** @type {Partial<Api.NewTournament>} */
const LEAGUE = { visibility: "private", table_size: 8, fill_tables: false, stages: 12 };

/** @type {Record<string, {title: string, about: string, settings: Partial<Api.NewTournament>}>} */
const PACES = {
  evening: {
    title: t("weekly-evening"),
    about: t("weekly-evening-about"),
    settings: { rounds: 3, turn_seconds: 5 * 60, time_off: false },
  },
  // Only one round of 8-hour turns fits in a week. A shorter turn would
  // run out while its player slept, and a longer one would let one absentee use up days.
  week: {
    title: t("weekly-week"),
    about: t("weekly-week-about"),
    settings: { rounds: 1, turn_seconds: 8 * 3600, time_off: true },
  },
};

const paceChoices = () =>
  h(
    "fieldset",
    { class: "games paces" },
    h("legend", {}, t("weekly-pace")),
    Object.entries(PACES).map(([value, { title, about }], place) =>
      h(
        "label",
        {},
        h("input", { type: "radio", name: "pace", value, checked: place === 0 }),
        h("b", {}, title),
        small(about),
      ),
    ),
  );

/** @type {(value: (name: string) => string, data: FormData) => Promise<void>} */
async function submit(value, data) {
  const settings = /** @type {Api.NewTournament} */ ({
    ...LEAGUE,
    ...PACES[value("pace")].settings,
    name: value("name"),
    rules: PRESETS[value("preset")],
    schedule: chosenSchedule(data),
  });
  const { league, refusal } = await openLeague(settings, value("display_name").trim());
  if (refusal) toast(refusal);
  go(`/tournaments/${league.id}`);
}

/** @param {import("../../lib/navigation.js").Page} page */
export default function weeklyGameView({ show }) {
  const name = {
    name: "name",
    required: true,
    maxlength: 80,
    placeholder: t("weekly-name-example"),
  };
  const element = form(
    t("weekly-start"),
    submit,
    nameField({ required: true }),
    field(t("weekly-name"), h("input", name)),
    h("div", { class: "fields" }, weeklyFields()),
    gameField(presetSelect()),
    paceChoices(),
    small(t("weekly-note")),
  );
  const about = quiet(t("weekly-about"));
  show(TITLE, narrowPage(TITLE, about, h("div", { class: "panel" }, element)));
}
