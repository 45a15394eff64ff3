// The tables of one stage, and whom each is waiting for.

import { secondsUntil } from "../client/request.js";
import { h, redraw, stack } from "../lib/dom.js";
import { duration } from "../lib/format.js";
import { t } from "../lib/messages.js";
import { field, select } from "../ui/controls.js";
import { drawSummaries, summary } from "../ui/games/game-list.js";
import { range } from "../ui/games/settings-fields.js";
import { pagedList } from "../ui/paged-list.js";
import { toast } from "../ui/shell.js";

const IN_PLAY = "in-play";

/**
 * The API gives a table's number only in its name: "Cup (3-2)" is table 2 of stage 3. A league's
 * first table is "Family (3)", and one that 0.2.0 stored is "Cup, stage 3, table 2".
 * @param {Api.Game} game
 */
const tableNumber = ({ name }) => Number(name?.match(/(?:table |\(\d+-)(\d+)\)?$/)?.[1] ?? 1);

/** @param {Api.Game} game */
function tableSummary(game) {
  const usual = summary(game);
  const { turn, seats, round, rounds, turn_seconds } = game;
  const missed = turn && seats[turn.seat].timeouts;
  const waited = turn?.deadline && turn_seconds - secondsUntil(turn.deadline);
  const holdUp = [
    round && t("cup-round", { round, rounds }),
    waited && waited >= 60 && t("cup-waited", { duration: duration(Math.floor(waited / 60) * 60) }),
    missed && t("cup-missed", { count: missed }),
  ];
  return {
    ...usual,
    title: t("cup-table", { number: tableNumber(game) }),
    details: [...usual.details.slice(0, -1), ...(turn ? [holdUp.filter(Boolean).join(" · ")] : [])],
  };
}

/** @type {(tournament: Api.Tournament, signal: AbortSignal) => {element: HTMLElement, draw: (tournament: Api.Tournament) => Promise<unknown>}} */
export function createTables({ id, schedule }, signal) {
  const [menu, place] = [h("div"), h("div")];
  const element = h(
    "section",
    {},
    h("h2", {}, schedule ? t("league-games") : t("cup-tables")),
    stack(menu, place),
  );
  let showing = new AbortController();
  let refresh = async () => {};
  /** The user's choice in the stage menu, which is kept when a new stage starts. */
  let picked = IN_PLAY;
  signal.addEventListener("abort", () => showing.abort());

  /** @param {string} choice */
  async function showChoice(choice) {
    showing.abort();
    showing = new AbortController();
    const filter = choice === IN_PLAY ? "finished=false" : `stage=${choice}`;
    const list = await pagedList(
      `/tournaments/${id}/games?${filter}&limit=12`,
      showing.signal,
      (/** @type {Api.Game} */ game) => game.id,
      (holder, games) => drawSummaries(holder, games.map(tableSummary), t("cup-no-tables")),
      { isPolled: !schedule },
    );
    refresh = list.refresh;
    place.replaceChildren(list.element);
  }

  /** @param {Api.Tournament} tournament */
  function stageMenu({ stage, games_in_play }) {
    /** @type {[string | number, string][]} */
    const choices = range(1, stage).map(([number]) => [
      number,
      t(schedule ? "league-game" : "cup-stage", { number }),
    ]);
    if (games_in_play > 0) choices.push([IN_PLAY, t("cup-unfinished")]);
    const control = select("stage", choices.reverse(), Number(picked));
    control.dataset.key = control.name;
    control.addEventListener("change", () => {
      picked = control.value;
      showChoice(picked).catch(toast);
    });
    showChoice(control.value).catch(toast);
    return field(schedule ? t("league-which") : t("cup-which"), control);
  }

  /** @param {Api.Tournament} tournament */
  async function draw(tournament) {
    element.hidden = tournament.stage === 0;
    if (element.hidden) return;
    await refresh();
    redraw(menu, [tournament.stage, tournament.games_in_play > 0], () => stageMenu(tournament));
  }

  return { element, draw };
}
