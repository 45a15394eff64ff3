// The form that changes a tournament's settings.

import { request } from "../../client/request.js";
import { h, small } from "../../lib/dom.js";
import { go } from "../../lib/navigation.js";
import { field, form, panel } from "../../ui/controls.js";
import { rulesFields } from "../../ui/games/rules-fields.js";
import { chosenSettings, turnField } from "../../ui/games/settings-fields.js";
import { toast } from "../../ui/shell.js";
import { chosenSchedule, scheduleFields } from "../schedule-fields.js";
import { stagesInput } from "../stages-input.js";

/** @type {(tournament: Api.Tournament, variants: Api.VariantFacts[]) => HTMLElement} */
export function editPanel(tournament, variants) {
  const { id, name, schedule, stage, stages, turn_seconds, rules } = tournament;
  const { games, houseRules } = rulesFields(variants, rules);

  /** @type {(value: (name: string) => string, data: FormData) => Promise<void>} */
  async function submit(value, data) {
    /** @type {Api.TournamentUpdate} */
    const update = {
      name: value("name"),
      stages: Number(value("stages")),
      turn_seconds: Number(value("turn_seconds")),
      rules: chosenSettings(data).rules,
      schedule: schedule ? chosenSchedule(data) : undefined,
    };
    await request("PATCH", `/tournaments/${id}`, update);
    toast("The changes are saved.");
    go(`/tournaments/${id}`);
  }

  return panel(
    "Settings",
    form(
      "Save the changes",
      submit,
      field("Name", h("input", { name: "name", value: name, required: true, maxlength: 80 })),
      schedule && scheduleFields(schedule),
      h(
        "div",
        { class: "fields" },
        field(schedule ? "Games in the season" : "Stages", stagesInput(stages, Math.max(1, stage))),
        turnField(turn_seconds),
      ),
      games,
      h("details", {}, h("summary", {}, "House rules"), h("div", { class: "fields" }, houseRules)),
      small("A game that has already begun keeps its rules and its time for a turn."),
    ),
  );
}
