// Every chip won and lost.

import { get, request } from "../client/request.js";
import { fill, h } from "../lib/dom.js";
import { moment, number, signed } from "../lib/format.js";
import { refreshView } from "../lib/navigation.js";
import { balancePlot } from "../ui/balance-plot.js";
import { button, dataTable, panel } from "../ui/controls.js";

const TOP_UP_TO = 1000;

/** @type {Record<string, string>} */
const KINDS = {
  grant: "Opening chips",
  top_up: "Top-up",
  ante: "Ante",
  passes: "Passes",
  cards_left: "Cards left in hand",
  pot: "Won the pot",
  cards_won: "Cards left in other hands",
};

/** @param {Api.LedgerEntry} entry */
const row = ({ kind, at, game_id, round, amount, balance_after }) => [
  [
    KINDS[kind] ?? kind,
    h(
      "small",
      {},
      moment(at),
      game_id && [" · ", h("a", { href: `/games/${game_id}` }, `round ${round}`)],
    ),
  ],
  h("b", { class: amount < 0 ? "loss" : "gain" }, signed(amount)),
  number(balance_after),
];

/** @param {import("../lib/navigation.js").Page} page */
export default async function ledgerView({ signal, show }) {
  const [plot, table] = [h("div"), h("div")];
  /** @type {Api.LedgerEntry[]} */
  const entries = [];
  let from = "";
  const more = button("Show older entries", loadPage);

  async function loadPage() {
    /** @type {Api.Page<Api.LedgerEntry>} */
    const page = await get(`/me/ledger?limit=200${from}`, signal);
    entries.push(...page.items);
    from = `&cursor=${encodeURIComponent(page.next_cursor ?? "")}`;
    more.hidden = !page.next_cursor;
    fill(plot, balancePlot(entries));
    fill(table, dataTable(["Entry", "Chips", "Balance"], entries.map(row), "Ledger"));
  }

  /** @type {[Api.Me, unknown]} */
  const [{ chips }] = await Promise.all([get("/me", signal), loadPage()]);
  /** @type {[string, number][]} */
  const figures = [
    ["Balance", chips.balance],
    ["Held", chips.held],
    ["Available", chips.available],
  ];
  const topUp = () => request("POST", "/me/chips/top-up").then(refreshView);
  show(
    "Ledger",
    h(
      "div",
      { class: "page medium" },
      h("h1", {}, "Ledger"),
      h(
        "dl",
        { class: "figures" },
        figures.map(([name, value]) =>
          h("div", { class: "panel" }, h("dt", {}, name), h("dd", {}, number(value))),
        ),
      ),
      chips.balance < TOP_UP_TO &&
        button(`Top up to ${number(TOP_UP_TO)}`, topUp, { class: "button primary" }),
      panel("Balance after each round", plot),
      panel("Entries", table, more),
    ),
  );
}
