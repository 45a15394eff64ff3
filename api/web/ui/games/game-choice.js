// Choosing a game by its name, with a line on what each is.

import { ABOUT, PRESETS, presetLabel } from "../../game/presets.js";
import { fill, h, small } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { detour } from "../../lib/navigation.js";
import { field, select } from "../controls.js";

/** A link to the help for the rules that the form currently has. */
export const rulesLink = () => h("a", { href: detour("/how-to-play") }, t("setting-help"));

/** The menu of presets. `chosenSettings` omits it, as the API takes rules and not their name. */
export const presetSelect = () =>
  select(
    "preset",
    Object.keys(PRESETS).map((name) => [name, presetLabel(name)]),
  );

/** @param {HTMLSelectElement} preset */
export function gameField(preset) {
  const about = h("span");
  const draw = () => fill(about, ABOUT[preset.value]);
  preset.addEventListener("input", draw);
  draw();
  return field(t("setting-game"), preset, [about, " ", rulesLink()]);
}

export const gameChoices = () =>
  h(
    "fieldset",
    { class: "games" },
    h("legend", { class: "spoken" }, t("setting-game")),
    Object.keys(PRESETS).map((name, place) =>
      h(
        "label",
        {},
        h("input", { type: "radio", name: "preset", value: name, checked: place === 0 }),
        h("b", {}, presetLabel(name)),
        small(ABOUT[name]),
      ),
    ),
  );
