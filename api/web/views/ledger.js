// Every chip won and lost.

import { loadMe } from "../client/account.js";
import { get, request, secondsUntil } from "../client/request.js";
import { TOP_UP_LEVEL } from "../game/limits.js";
import { gameTitle } from "../game/words.js";
import { h, mediumPage, paragraph, redraw, small, stack } from "../lib/dom.js";
import { moment, number, signed } from "../lib/format.js";
import { button, dataTable, panel } from "../ui/controls.js";
import { balancePlot } from "../ui/history/balance-plot.js";
import { pagedList } from "../ui/paged-list.js";

/** @type {Record<string, string>} */
const KINDS = {
  grant: "Starting chips",
  top_up: "Top-up",
  ante: "Paid into the pot",
  passes: "Paid for passing",
  cards_left: "Paid for cards left",
  pot: "Won the pot",
  cards_won: "Won for others’ cards left",
};

/** @type {(entry: Api.LedgerEntry, title?: string) => Child[]} */
const row = ({ kind, at, game_id, round, amount, balance_after }, title) => [
  [
    KINDS[kind] ?? kind,
    small(
      moment(at),
      game_id && [
        " · ",
        h(
          "a",
          { href: `/games/${game_id}/replay?round=${round}` },
          h("bdi", {}, title),
          `, round ${round}`,
        ),
      ],
    ),
  ],
  h("b", { class: amount < 0 ? "loss" : "gain" }, signed(amount)),
  number(balance_after),
];

/** @param {Api.Me["chips"]} chips */
function figures({ balance, held, available }) {
  const all = { Balance: balance, "Set aside for games": held, "Free to play with": available };
  return h(
    "dl",
    { class: "figures" },
    Object.entries(all).map(([name, value]) =>
      h("div", { class: "panel" }, h("dt", {}, name), h("dd", {}, number(value))),
    ),
  );
}

/** @param {import("../lib/navigation.js").Page} page */
export default async function ledgerView({ signal, show }) {
  const [summary, plot] = [stack(), h("div")];
  /** @type {Map<string | null, string>} */
  const titles = new Map();

  async function topUp() {
    await request("POST", "/me/chips/top-up").finally(list.refresh);
  }

  /** @type {(table: HTMLElement, entries: Api.LedgerEntry[]) => Promise<void>} */
  async function draw(table, entries) {
    const unknown = new Set(
      entries.flatMap(({ game_id: id }) => (id && !titles.has(id) ? id : [])),
    );
    const [{ chips }] = await Promise.all([
      loadMe(signal),
      ...[...unknown].map(async (id) =>
        titles.set(id, gameTitle(await get(`/games/${id}`, signal))),
      ),
    ]);
    const next = chips.next_top_up_at;
    const wait = next && secondsUntil(next) > 0 && `You can top up again after ${moment(next)}.`;
    redraw(summary, [chips, wait], () => [
      figures(chips),
      chips.balance < TOP_UP_LEVEL &&
        (wait
          ? paragraph(wait)
          : button(`Top up to ${number(TOP_UP_LEVEL)}`, topUp, { class: "button primary" })),
    ]);
    redraw(plot, entries, () => balancePlot(entries));
    redraw(table, entries, () => {
      const rows = entries.map((entry) => row(entry, titles.get(entry.game_id)));
      return dataTable(["What happened", "Chips", "Balance"], rows, "Chips won and lost");
    });
  }

  const list = await pagedList("/me/ledger?limit=100", signal, ({ id }) => id, draw);
  show(
    "Your chips",
    mediumPage(
      "Your chips",
      summary,
      panel("Balance after each round", plot),
      panel("Won and lost", list.element),
    ),
  );
}
