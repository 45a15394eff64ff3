// Quick match, and the public tables to join or watch.

import { myGames, onMyGames } from "../../client/my-games.js";
import { get } from "../../client/request.js";
import { quickMatch } from "../../client/seating.js";
import { PRESETS } from "../../game/presets.js";
import { actions, fill, h, paragraph, redraw } from "../../lib/dom.js";
import { duration, sentences } from "../../lib/format.js";
import { t } from "../../lib/messages.js";
import { go } from "../../lib/navigation.js";
import { every } from "../../lib/timing.js";
import { field, form, nameField, panel, select } from "../../ui/controls.js";
import { gameField, presetSelect } from "../../ui/games/game-choice.js";
import { drawGameList } from "../../ui/games/game-list.js";
import { chosenSettings, playersField, turnField } from "../../ui/games/settings-fields.js";
import { canAfford, stakeWords, withFreeChips } from "../../ui/games/stakes.js";

const SECTIONS = [
  [t("lobby-open"), "status=waiting&limit=50", t("lobby-open-none")],
  [t("lobby-watch"), "status=active&limit=12", t("lobby-watch-none")],
  [t("lobby-finished"), "status=finished&limit=6", t("lobby-finished-none")],
];

/**
 * How long a quick match waits for people. The wait follows from the turn length: only equal
 * settings are matched, so a choice of waits would split the players.
 * @param {number} turnSeconds
 */
const fillAfterSeconds = (turnSeconds) =>
  turnSeconds <= 300 ? 60 : turnSeconds < 86400 ? 600 : 3600;

/** @param {AbortSignal} signal */
function quickMatchForm(signal) {
  const stake = select("stake", [
    [1, t("lobby-one-chip")],
    [0, t("lobby-no-chips")],
  ]);
  const [terms, preset] = [h("small"), presetSelect()];
  const chosen = () => {
    const settings = chosenSettings(new FormData(element));
    const rules = /** @type {Api.NewGame["rules"]} */ (PRESETS[preset.value]);
    return { ...settings, rules, fill_after_seconds: fillAfterSeconds(settings.turn_seconds ?? 0) };
  };
  const element = form(
    t("lobby-match"),
    async (value) => go(`/games/${(await quickMatch(chosen(), value("display_name").trim())).id}`),
    h(
      "div",
      { class: "fields" },
      nameField(),
      gameField(preset),
      playersField(),
      turnField(),
      field(t("lobby-stake"), stake),
    ),
    terms,
  );

  function drawTerms() {
    stake.options[0].disabled = !canAfford(1);
    if (!canAfford(1)) stake.value = "0";
    stake.disabled = PRESETS[preset.value].scoring !== "pot";
    const wait = duration(chosen().fill_after_seconds);
    const stakes = stakeWords(stake.disabled ? 0 : Number(stake.value));
    fill(terms, sentences(t("lobby-terms"), stakes, t("lobby-fill", { time: wait })));
  }
  element.addEventListener("change", drawTerms);
  withFreeChips(signal, drawTerms);
  return element;
}

/** The quick match form, or a link back if the user is already waiting at any quick match. @param {AbortSignal} signal */
function quickMatchOrReturn(signal) {
  const [place, fresh] = [h("div"), quickMatchForm(signal)];
  function draw() {
    const own = myGames().find((game) => game.quick_match && game.you && game.status === "waiting");
    redraw(place, own?.id ?? "", () =>
      own
        ? [
            paragraph(t("lobby-seated")),
            h("a", { class: "button primary", href: `/games/${own.id}` }, t("lobby-back")),
          ]
        : fresh,
    );
  }
  onMyGames(draw, signal);
  draw();
  return place;
}

/** @param {import("../../lib/navigation.js").Page} page */
export default async function lobbyView({ signal, show }) {
  const lists = SECTIONS.map(() => h("div"));
  const refresh = () =>
    Promise.all(
      SECTIONS.map(async ([, query, whenEmpty], place) => {
        /** @type {Api.Page<Api.Game>} */
        const { items } = await get(`/games?${query}`, signal);
        drawGameList(lists[place], items, whenEmpty);
      }),
    );

  await refresh();
  show(
    t("lobby-title"),
    h(
      "div",
      { class: "page" },
      h(
        "div",
        { class: "page-head" },
        h("h1", {}, t("lobby-title")),
        actions(
          h("a", { class: "button", href: "/new" }, t("lobby-new")),
          h("a", { class: "button", href: "/tournaments" }, t("lobby-tournaments")),
        ),
      ),
      panel(t("lobby-match-title"), quickMatchOrReturn(signal)),
      SECTIONS.map(([title], place) => h("section", {}, h("h2", {}, title), lists[place])),
    ),
  );
  await every(4000, signal, refresh);
}
