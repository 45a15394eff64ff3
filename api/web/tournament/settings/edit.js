// The form that changes a tournament's settings.

import { request } from "../../client/request.js";
import { h, small } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { go } from "../../lib/navigation.js";
import { field, form, panel, select } from "../../ui/controls.js";
import { rulesFields } from "../../ui/games/rules-fields.js";
import { chosenSettings, range, turnField } from "../../ui/games/settings-fields.js";
import { toast } from "../../ui/shell.js";
import { stagesInput, timeOffField } from "../fields.js";
import { chosenSchedule, scheduleFields } from "../schedule-fields.js";

/** @type {(tournament: Api.Tournament, variants: Api.VariantFacts[]) => HTMLElement} */
export function editPanel(tournament, variants) {
  const { id, name, schedule, stage, stages, rounds, turn_seconds, time_off, rules } = tournament;
  const { games, houseRules } = rulesFields(variants, rules);

  /** @type {(value: (name: string) => string, data: FormData) => Promise<void>} */
  async function submit(value, data) {
    /** @type {Api.TournamentUpdate} */
    const update = {
      name: value("name"),
      stages: Number(value("stages")),
      rounds: Number(value("rounds")),
      turn_seconds: Number(value("turn_seconds")),
      time_off: value("time_off") === "true",
      rules: chosenSettings(data).rules,
      schedule: schedule ? chosenSchedule(data) : undefined,
    };
    await request("PATCH", `/tournaments/${id}`, update);
    toast(t("organise-saved"));
    go(`/tournaments/${id}`);
  }

  return panel(
    t("organise-settings"),
    form(
      t("organise-save"),
      submit,
      field(
        t("organise-name"),
        h("input", { name: "name", value: name, required: true, maxlength: 80 }),
      ),
      schedule && scheduleFields(schedule),
      h(
        "div",
        { class: "fields" },
        field(
          schedule ? t("league-stages") : t("cup-stages"),
          stagesInput(stages, Math.max(1, stage)),
        ),
        field(t("cup-rounds"), select("rounds", range(1, 24), rounds)),
        turnField(turn_seconds),
        timeOffField(time_off, schedule !== null),
      ),
      schedule && [small(t("league-pace-advice")), small(t("league-pace-forced"))],
      games,
      h(
        "details",
        {},
        h("summary", {}, t("organise-rules")),
        h("div", { class: "fields" }, houseRules),
      ),
      small(t("organise-begun")),
    ),
  );
}
