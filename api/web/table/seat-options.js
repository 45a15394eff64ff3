// Autoplay and the queue: how a seat plays while its owner is away.

import { h, redraw } from "../lib/dom.js";
import { cardTag } from "../ui/card.js";
import { button, field, panel, select } from "../ui/controls.js";
import { toast } from "../ui/shell.js";
import { leaveButton } from "./leave.js";

/** @type {[Api.Autoplay, string][]} */
const AUTOPLAY = [
  ["off", "Off"],
  ["passes", "When I cannot play"],
  ["forced", "Whenever I have no choice"],
  ["all", "Every turn"],
];

/**
 * @param {import("../game/live-game.js").LiveGame} live
 * @param {() => void} onChange
 */
export function createSeatOptions(live, onChange) {
  /** Taps can outrun answers, so this stands in for the queue until they have all been saved. @type {Api.Card[] | null} */
  let unsaved = null;
  let saving = Promise.resolve();

  const queue = () =>
    (unsaved ?? live.latest.you?.queue ?? []).filter((card) =>
      live.latest.you?.hand.includes(card),
    );

  /** @param {Api.Card[]} cards */
  function setQueue(cards) {
    unsaved = cards;
    onChange();
    saving = saving.then(async () => {
      if (unsaved !== cards) return;
      await live.changeSeat({ queue: queue() }).catch(toast);
      if (unsaved === cards) unsaved = null;
      onChange();
    });
  }

  const autoplay = select("autoplay", AUTOPLAY);
  let isChanging = false;
  autoplay.addEventListener("change", async () => {
    isChanging = true;
    await live.changeSeat({ autoplay: AUTOPLAY[autoplay.selectedIndex][0] }).catch(toast);
    isChanging = false;
    onChange();
  });

  const queued = h("div", { class: "stack" });
  const element = panel(
    "While you are away",
    field("Autoplay", autoplay),
    queued,
    leaveButton(
      live.latest,
      "Leave the game",
      "A bot will finish the game for you, and its winnings or losses will be yours.",
    ),
  );

  return {
    element,
    queue,
    /** @param {Api.Card} card */
    toggle: (card) =>
      setQueue(
        queue().includes(card) ? queue().filter((each) => each !== card) : [...queue(), card],
      ),
    draw() {
      if (!isChanging) autoplay.value = live.latest.you?.autoplay ?? "off";
      redraw(queued, queue(), () => [
        h(
          "small",
          {},
          "On each of your turns, the first card in your queue that fits is played for you.",
        ),
        queue().length > 0 &&
          h(
            "p",
            { class: "actions" },
            h("span", { class: "card-tags" }, queue().map(cardTag)),
            button("Clear the queue", () => setQueue([])),
          ),
      ]);
    },
  };
}
