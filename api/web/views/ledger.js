// The user's ledger.

import { loadMe } from "../client/account.js";
import { get, request, secondsUntil } from "../client/request.js";
import { TOP_UP_LEVEL } from "../game/limits.js";
import { gameTitle } from "../game/words.js";
import { h, mediumPage, paragraph, redraw, small, stack } from "../lib/dom.js";
import { moment, number, signed } from "../lib/format.js";
import { rich, t } from "../lib/messages.js";
import { button, dataTable, panel } from "../ui/controls.js";
import { balancePlot } from "../ui/history/balance-plot.js";
import { pagedList } from "../ui/paged-list.js";

/** @type {Record<string, string>} */
const KINDS = {
  grant: t("ledger-grant"),
  top_up: t("ledger-topped-up"),
  ante: t("ledger-ante"),
  passes: t("ledger-passes"),
  cards_left: t("ledger-cards-left"),
  pot: t("ledger-pot"),
  cards_won: t("ledger-cards-won"),
};

/** @type {(entry: Api.LedgerEntry, title?: string) => Child[]} */
const row = ({ kind, at, game_id, round, amount, balance_after }, title) => [
  [
    KINDS[kind] ?? t("ledger-other"),
    small(
      moment(at),
      game_id && [
        " · ",
        h(
          "a",
          { href: `/games/${game_id}/replay?round=${round}` },
          rich("ledger-round", { game: h("bdi", {}, title), round }),
        ),
      ],
    ),
  ],
  h("b", { class: amount < 0 ? "loss" : "gain" }, signed(amount)),
  number(balance_after),
];

/** @param {Api.Me["chips"]} chips */
function figures({ balance, held, available }) {
  /** @type {[string, number][]} */
  const all = [
    [t("ledger-balance"), balance],
    [t("ledger-held"), held],
    [t("ledger-free"), available],
  ];
  return h(
    "dl",
    { class: "figures" },
    all.map(([name, value]) =>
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
    const wait = next && secondsUntil(next) > 0 && t("ledger-wait", { time: moment(next) });
    redraw(summary, [chips, wait], () => [
      figures(chips),
      chips.balance < TOP_UP_LEVEL &&
        (wait
          ? paragraph(wait)
          : button(t("ledger-top-up", { chips: TOP_UP_LEVEL }), topUp, {
              class: "button primary",
            })),
    ]);
    redraw(plot, entries, () => balancePlot(entries));
    redraw(table, entries, () => {
      const rows = entries.map((entry) => row(entry, titles.get(entry.game_id)));
      return dataTable(
        [t("ledger-what"), t("ledger-chips"), t("ledger-balance")],
        rows,
        t("ledger-list-label"),
      );
    });
  }

  const list = await pagedList("/me/ledger?limit=100", signal, ({ id }) => id, draw);
  show(
    t("ledger-title"),
    mediumPage(
      t("ledger-title"),
      summary,
      panel(t("ledger-plot-title"), plot),
      panel(t("ledger-list"), list.element),
    ),
  );
}
