// Autoplay and the queue: how a seat plays while its player is away.

import { hasDiscards } from "../../game/presets.js";
import { actions, h, redraw, small, stack } from "../../lib/dom.js";
import { sentences } from "../../lib/format.js";
import { t } from "../../lib/messages.js";
import { cardTag } from "../../ui/card.js";
import { button, confirmed, field, panel, select } from "../../ui/controls.js";
import { toast } from "../../ui/shell.js";
import { leaveGame } from "../leave.js";

/**
 * The menu omits full autoplay, which chooses cards for the player, because arrow keys apply each
 * option that they pass over.
 * @type {[Api.Autoplay, string][]}
 */
const AUTOPLAY = [
  ["off", t("seat-auto-off")],
  ["passes", t("seat-auto-passes")],
  ["forced", t("seat-auto-forced")],
];

/** @param {Api.Game} game */
const autoplayNote = ({ rules }) =>
  sentences(
    t("seat-auto-note"),
    rules.passes !== null && t("seat-auto-tells"),
    hasDiscards(rules) && t("seat-auto-discards"),
  );

/** @param {Api.Game} game */
const confirmEveryTurn = ({ hold }) =>
  confirmed(t("seat-auto-all"), t("seat-auto-warning"), hold > 0 && t("seat-at-stake", { hold }));

/** @type {(cards: Api.Card[], clear: () => void) => Child} */
const queueView = (cards, clear) => [
  small(t("seat-queue-note")),
  cards.length > 0 &&
    h(
      "p",
      { class: "actions" },
      h("span", { class: "card-tags" }, cards.map(cardTag)),
      button(t("seat-queue-clear"), clear),
    ),
];

/**
 * @param {import("../../game/live-game.js").LiveGame} live
 * @param {() => void} onChange
 */
export function createSeatOptions(live, onChange) {
  /** The queue as edited, while changes are still being saved. Taps can come faster than responses. @type {Api.Card[] | null} */
  let unsaved = null;
  /** Changes are sent one at a time, so that an earlier one cannot overtake the last. */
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

  const modes = AUTOPLAY.filter(([mode]) => mode !== "passes" || !hasDiscards(live.latest.rules));
  const autoplay = select("autoplay", modes);
  let unsavedChoices = 0;
  autoplay.addEventListener("change", () => {
    const [choice] = modes[autoplay.selectedIndex];
    unsavedChoices++;
    saving = saving.then(async () => {
      await live.changeSeat({ autoplay: choice }).catch(toast);
      unsavedChoices--;
      onChange();
    });
  });

  const menu = field(t("seat-auto"), autoplay, autoplayNote(live.latest));
  const everyTurn = button(t("seat-auto-all"), async () => {
    if (await confirmEveryTurn(live.latest))
      await saving.then(() => live.changeSeat({ autoplay: "all" }));
  });
  const queued = stack();
  const element = panel(
    t("seat-options-title"),
    menu,
    queued,
    actions(
      everyTurn,
      live.latest.time_off && h("a", { class: "button", href: "/account" }, t("seat-time-off")),
      button(t("table-leave"), () => leaveGame(live.latest)),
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
      menu.hidden = everyTurn.hidden = live.latest.you?.autoplay === "all";
      const mode = modes.find(([it]) => it === live.latest.you?.autoplay);
      if (!unsavedChoices) autoplay.value = mode?.[0] ?? "off";
      redraw(queued, queue(), () => queueView(queue(), () => setQueue([])));
    },
  };
}
