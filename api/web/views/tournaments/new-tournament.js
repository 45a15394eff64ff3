// Opens a tournament.

import { openTournament } from "../../client/tournaments.js";
import { PRESETS } from "../../game/presets.js";
import { h, mediumPage, quiet } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { go } from "../../lib/navigation.js";
import { stagesInput, timeOffField } from "../../tournament/fields.js";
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
    field(t("cup-name"), h("input", { name: "name", required: true, maxlength: 80 })),
    gameField(preset),
    field(t("cup-stages"), stagesInput(3), t("cup-stages-hint")),
    turnField(),
    field(
      t("cup-advance"),
      select("advance", [
        ["auto", t("cup-advance-auto")],
        ["manual", t("cup-advance-manual")],
      ]),
    ),
    field(t("cup-visibility"), visibilitySelect()),
  );

const moreFields = () =>
  h(
    "div",
    { class: "fields" },
    field(t("cup-seats"), select("table_size", range(3, 8), 4)),
    field(t("cup-rounds"), select("rounds", [["", t("cup-rounds-usual")], ...range(1, 24)])),
    field(
      t("cup-pairing"),
      select("pairing", [
        ["swiss", t("cup-pairing-swiss")],
        ["mix", t("cup-pairing-mix")],
      ]),
    ),
    field(
      t("cup-pool"),
      select("pool", [
        ["people", t("cup-pool-people")],
        ["bots", t("cup-pool-bots")],
      ]),
    ),
    field(
      t("cup-first-stage"),
      h("input", { name: "starts_at", type: "datetime-local" }),
      t("cup-first-stage-hint"),
    ),
    field(
      t("cup-spare"),
      select("fill_tables", [
        ["true", t("cup-spare-bots")],
        ["false", t("cup-spare-empty")],
      ]),
      t("cup-spare-hint"),
    ),
    timeOffField(),
    field(
      t("organise-invite-label"),
      h("input", { name: "invite", autocapitalize: "none", placeholder: t("cup-invite-example") }),
      t("cup-invite-hint"),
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
    if (malformed) throw new FieldMistake("invite", t("organise-no-user", { username: malformed }));
    go(`/tournaments/${(await openTournament(settings, value("display_name").trim())).id}`);
  }

  const settings = h("details", {}, h("summary", {}, t("cup-more")), moreFields());
  show(
    t("cup-new"),
    mediumPage(
      t("cup-new"),
      quiet(t("cup-new-advice")),
      h("div", { class: "panel" }, form(t("cup-open"), submit, usualFields(preset), settings)),
    ),
  );
}
