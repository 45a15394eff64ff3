// The switch for push notices on this device, or the reason that they cannot work.

import { ownWebhook, pushObstacle, turnPushOff, turnPushOn } from "../../client/push.js";
import { h, paragraph, redraw } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { toast } from "../shell.js";

/** @param {() => unknown} onChange */
export function createPushSwitch(onChange) {
  const element = h("div", { class: "checks" });
  const input = h("input", { type: "checkbox", role: "switch" });
  let isBusy = false;

  input.addEventListener("click", async (event) => {
    if (isBusy) return event.preventDefault();
    isBusy = true;
    await (input.checked ? turnPushOn() : turnPushOff()).catch(toast);
    isBusy = false;
    draw();
    onChange();
  });

  function draw() {
    const obstacle = pushObstacle();
    redraw(element, obstacle, () =>
      obstacle ? paragraph(obstacle) : h("label", {}, input, t("alerts-switch")),
    );
    if (!isBusy) input.checked = Boolean(ownWebhook());
  }

  draw();
  return { element, draw };
}
