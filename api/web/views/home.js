// The front page.

import { hasLeft, myGames, onMyGames } from "../client/my-games.js";
import { openTable } from "../client/seating.js";
import { currentUser } from "../client/session.js";
import { firstPreset, PRESETS, presetLabel, STANDARD } from "../game/presets.js";
import { fill, h, paragraph } from "../lib/dom.js";
import { sentences } from "../lib/format.js";
import { rich, t } from "../lib/messages.js";
import { go } from "../lib/navigation.js";
import { oncePerBurst } from "../lib/timing.js";
import { cardFace } from "../ui/card.js";
import { button } from "../ui/controls.js";
import { drawGameList } from "../ui/games/game-list.js";
import { canAfford, stakeWords, withFreeChips } from "../ui/games/stakes.js";

const GAMES_LISTED = 3;
const WAYS_IN = [
  ["/new", t("home-new"), t("home-new-text")],
  ["/tournaments/weekly", t("home-weekly"), t("home-weekly-text")],
  ["/lobby", t("home-lobby"), t("home-lobby-text")],
  ["/tournaments", t("home-tournaments"), t("home-tournaments-text")],
  ["/how-to-play", t("home-help"), t("home-help-text")],
];

/**
 * Lists the user's invitations and leagues. Its script loads on demand, to keep a first visit small.
 * @type {(place: HTMLElement, signal: AbortSignal) => Promise<void>}
 */
async function showTournaments(place, signal) {
  const { tournamentSection } = await import("../ui/tournament-list.js");
  const path = "/me/tournaments?status=waiting,active&limit=50";
  /** @param {Api.Tournament} tournament */
  const only = ({ you, schedule }) => Boolean(you?.invited || (schedule && you?.entered));
  place.replaceWith(await tournamentSection(t("home-leagues"), path, signal, { only }));
}

/** @param {import("../lib/navigation.js").Page} page */
export default function homeView({ signal, show }) {
  const list = h("div");
  const resume = h("section", {}, h("h2", {}, t("home-resume")), list);
  const drawGames = () => {
    const games = myGames().filter((game) => !hasLeft(game));
    resume.hidden = games.length === 0;
    drawGameList(list, games.slice(0, GAMES_LISTED), "");
  };
  drawGames();
  onMyGames(oncePerBurst(drawGames), signal);

  const tournaments = h("div", { hidden: true });
  // The rest of the page works without this list, so a failure to load the list is ignored.
  if (currentUser()) showTournaments(tournaments, signal).catch(() => {});

  const terms = h("small");
  const preset = firstPreset();
  const rules = /** @type {Api.NewGame["rules"]} */ (PRESETS[preset]);
  const named = rules !== STANDARD && t("home-game", { game: presetLabel(preset) });
  let stake = 0;
  withFreeChips(signal, () => {
    stake = rules?.scoring === "pot" && canAfford(1) ? 1 : 0;
    fill(terms, sentences(named, t("home-terms"), stakeWords(stake)));
  });
  const playBots = () => openTable({ bots: 3, bot_level: "normal", stake, rules });

  const fan = ["7C", "7H", "7S", "7D"].map((card, place) =>
    h("span", { "--place": place }, cardFace(card)),
  );
  show(
    "",
    h(
      "div",
      { class: "page" },
      h(
        "section",
        { class: "felt hero" },
        h("div", { class: "fan", "aria-hidden": "true" }, fan),
        h(
          "div",
          {},
          h("h1", {}, t("home-title")),
          paragraph(t("home-pitch")),
          button(t("home-play"), async () => go(`/games/${(await playBots()).id}`), {
            class: "button gold large",
          }),
          terms,
        ),
      ),
      resume,
      tournaments,
      h(
        "div",
        { class: "tiles ways-in" },
        WAYS_IN.map(([href, title, text]) =>
          h("a", { href, class: "panel" }, h("strong", {}, title), h("span", {}, text)),
        ),
      ),
      h(
        "p",
        { class: "quiet centred" },
        rich("home-footer", { api: h("a", { href: "/docs" }, t("home-api")) }),
      ),
    ),
  );
}
