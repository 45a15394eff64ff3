// Choosing a game by its name, with a line on what each is.

import { ABOUT, PRESETS } from "../../game/presets.js";
import { fill, h, small } from "../../lib/dom.js";
import { detour } from "../../lib/navigation.js";
import { field, select } from "../controls.js";

/** A link to the help for the rules that the form currently has. */
export const rulesLink = () => h("a", { href: detour("/how-to-play") }, "How to play");

/** The API takes the rules and not their name, so `chosenSettings` leaves this field out. */
export const presetSelect = () =>
  select(
    "preset",
    Object.keys(PRESETS).map((name) => [name, name]),
  );

/** @param {HTMLSelectElement} preset */
export function gameField(preset) {
  const about = h("span");
  const draw = () => fill(about, ABOUT[preset.value]);
  preset.addEventListener("input", draw);
  draw();
  return field("Game", preset, [about, " ", rulesLink()]);
}

/** Every preset as a radio button, for a form that has the room. */
export const gameChoices = () =>
  h(
    "fieldset",
    { class: "games" },
    h("legend", { class: "spoken" }, "Game"),
    Object.keys(PRESETS).map((name, place) =>
      h(
        "label",
        {},
        h("input", { type: "radio", name: "preset", value: name, checked: place === 0 }),
        h("b", {}, name),
        small(ABOUT[name]),
      ),
    ),
  );
