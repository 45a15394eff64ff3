// Autoplay and the queue: how a seat plays while its owner is away.

import { actions, h, redraw, small, stack } from "../../lib/dom.js";
import { plural } from "../../lib/format.js";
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
  ["off", "Off"],
  ["passes", "Passes"],
  ["forced", "Forced moves"],
];

/** @param {Api.Game} game */
const autoplayNote = ({ seats }) => [
  "A move is forced when you have no other. The others can tell an automatic move from one of your own.",
  seats.some(({ passes_left }) => passes_left !== null) &&
    " So they will see which of your passes were forced.",
];

/** @param {Api.Game} game */
const confirmEveryTurn = ({ hold }) =>
  confirmed(
    "Autoplay every turn",
    "A bot will choose all your cards until you take over. If nobody else has to move, it will play the game to its end at once.",
    hold > 0 && `Up to ${plural(hold, "chip")} of yours are at stake.`,
  );

/** @type {(cards: Api.Card[], clear: () => void) => Child} */
const queueView = (cards, clear) => [
  small("On each of your turns, the first card in your queue that fits is played for you."),
  cards.length > 0 &&
    h(
      "p",
      { class: "actions" },
      h("span", { class: "card-tags" }, cards.map(cardTag)),
      button("Clear the queue", clear),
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

  const autoplay = select("autoplay", AUTOPLAY);
  let unsavedChoices = 0;
  autoplay.addEventListener("change", () => {
    const [choice] = AUTOPLAY[autoplay.selectedIndex];
    unsavedChoices++;
    saving = saving.then(async () => {
      await live.changeSeat({ autoplay: choice }).catch(toast);
      unsavedChoices--;
      onChange();
    });
  });

  const menu = field("Autoplay", autoplay, autoplayNote(live.latest));
  const everyTurn = button("Autoplay every turn", async () => {
    if (await confirmEveryTurn(live.latest))
      await saving.then(() => live.changeSeat({ autoplay: "all" }));
  });
  const queued = stack();
  const element = panel(
    "While you are away",
    menu,
    queued,
    actions(
      everyTurn,
      live.latest.time_off && h("a", { class: "button", href: "/account" }, "Time off"),
      button("Leave the game", () => leaveGame(live.latest)),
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
      if (!unsavedChoices) autoplay.value = live.latest.you?.autoplay ?? "off";
      redraw(queued, queue(), () => queueView(queue(), () => setQueue([])));
    },
  };
}
