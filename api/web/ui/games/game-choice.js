// The menu of presets, and their descriptions.

import { offeredPresets, presetLabel, rememberPreset } from "../../game/presets.js";
import { fill, h, small } from "../../lib/dom.js";
import { SENTENCE_GAP } from "../../lib/format.js";
import { t } from "../../lib/messages.js";
import { detour } from "../../lib/navigation.js";
import { field, select } from "../controls.js";

/** @type {Record<string, string>} */
export const ABOUT = {
  "Fan Tan": t("preset-fan-tan-about"),
  "For places": t("preset-places-about"),
  "Badam Satti": t("preset-badam-about"),
  "Shichi Narabe": t("preset-shichi-about"),
  Tunnel: t("preset-tunnel-about"),
  "Pai Qi": t("preset-pai-qi-about"),
};

// A submitted preset is offered first the next time.
document.addEventListener("submit", ({ target }) => {
  const name = target instanceof HTMLFormElement && new FormData(target).get("preset");
  if (name) rememberPreset(String(name));
});

/** A link to the help for the rules that the form currently has. */
export const rulesLink = () => h("a", { href: detour("/how-to-play") }, t("setting-help"));

/** The menu of presets. `chosenSettings` omits it, as the API takes rules and not their name. */
export const presetSelect = () =>
  select(
    "preset",
    offeredPresets().map((name) => [name, presetLabel(name)]),
  );

/** @param {HTMLSelectElement} preset */
export function gameField(preset) {
  const about = h("span");
  const draw = () => fill(about, ABOUT[preset.value]);
  preset.addEventListener("input", draw);
  draw();
  return field(t("setting-game"), preset, [about, SENTENCE_GAP, rulesLink()]);
}

export const gameChoices = () =>
  h(
    "fieldset",
    { class: "games presets" },
    h("legend", { class: "spoken" }, t("setting-game")),
    offeredPresets().map((name, place) =>
      h(
        "label",
        {},
        h("input", { type: "radio", name: "preset", value: name, checked: place === 0 }),
        h("b", {}, presetLabel(name)),
        small(ABOUT[name]),
      ),
    ),
  );
