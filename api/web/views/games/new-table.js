// Opens a table with chosen settings and house rules.

import { get } from "../../client/request.js";
import { openTable } from "../../client/seating.js";
import { currentUser } from "../../client/session.js";
import { HIGHEST_STAKE, HIGHEST_TARGET, holdFor } from "../../game/limits.js";
import { signedTarget } from "../../game/words.js";
import { fill, h, stack } from "../../lib/dom.js";
import { duration, SENTENCE_GAP, sentences, signed } from "../../lib/format.js";
import { t } from "../../lib/messages.js";
import { go } from "../../lib/navigation.js";
import { field, form, nameField, select } from "../../ui/controls.js";
import { FieldMistake } from "../../ui/error-messages.js";
import { rulesLink } from "../../ui/games/game-choice.js";
import { rulesFields } from "../../ui/games/rules-fields.js";
import {
  chosenSettings,
  couldBeUsername,
  levelSelect,
  playersField,
  range,
  turnField,
  visibilitySelect,
} from "../../ui/games/settings-fields.js";
import { freeChips, stakeWords, withFreeChips } from "../../ui/games/stakes.js";

/** @type {(legend: string, ...fields: Child[]) => HTMLElement} */
const group = (legend, ...fields) =>
  h("fieldset", { class: "panel" }, h("legend", {}, legend), h("div", { class: "fields" }, fields));

/**
 * Checks invitations here, because the server's error does not say which mistake was made.
 * @param {Api.NewGame} settings
 */
function checkInvitations({ invite, players, bots, host_plays }) {
  const names = [...new Set(invite?.map((name) => name.toLowerCase()))];
  const free = (players ?? 0) - (bots ?? 0) - (host_plays === false ? 0 : 1);
  if (names.length > free) {
    throw new FieldMistake("invite", t("new-too-many", { seats: free }));
  }
  const malformed = names.find((name) => !couldBeUsername(name));
  if (malformed) throw new FieldMistake("invite", t("new-no-such-user", { name: malformed }));
  if (names.includes(currentUser()?.username.toLowerCase() ?? ""))
    throw new FieldMistake("invite", t("new-own-name"));
}

/** A table defaults to private even with free seats, since the invite link can fill them. */
function visibilityField() {
  const control = visibilitySelect();
  const note = h("span");
  const draw = () =>
    fill(note, control.value === "private" ? t("new-private-hint") : t("new-public-hint"));
  control.addEventListener("input", draw);
  draw();
  return field(t("new-visibility"), control, note);
}

function guestsGroup() {
  /** @type {[number, string][]} */
  const waits = [60, 3600, 86400].map((seconds) => [
    seconds,
    t("new-after", { time: duration(seconds) }),
  ]);
  return group(
    t("new-who"),
    field(
      t("new-name"),
      h("input", { name: "name", maxlength: 80, placeholder: t("new-optional") }),
    ),
    field(
      t("new-part"),
      select("host_plays", [
        ["", t("new-plays")],
        ["false", t("new-hosts")],
      ]),
    ),
    field(
      t("new-fill"),
      select("fill_after_seconds", [["", t("new-never")], ...waits]),
      t("new-fill-hint"),
    ),
    visibilityField(),
    field(
      t("new-rated"),
      select("rated", [
        ["", t("new-if-possible")],
        ["false", t("new-no")],
      ]),
      t("new-rated-hint"),
    ),
    field(
      t("new-invite"),
      h("input", { name: "invite", autocapitalize: "none", placeholder: t("new-invite-example") }),
      t("new-invite-hint"),
    ),
  );
}

/** Explains the target, which depends on whether the scoring counts up or down. @param {Api.NewGame} settings */
function targetWords({ target, rules }) {
  const end = signedTarget(/** @type {Api.Game} */ ({ target: target ?? 100, rules })) ?? 0;
  const meaning = t(end < 0 ? "new-target-down" : "new-target-up", { total: signed(end) });
  return target ? meaning : sentences(t("new-target-example"), meaning);
}

/** Fields for the game's length and its stake, which `draw` caps. @param {Api.Server} server */
function lengthGroup({ time_off_turn_seconds }) {
  const rounds = select("rounds", range(1, 24));
  const target = h("input", {
    name: "target",
    inputmode: "numeric",
    placeholder: t("new-optional"),
  });
  const stake = h("input", { name: "stake", type: "number", min: 0, value: 1, required: true });
  const [meaning, limit] = [h("span"), h("span")];
  // A target is pointless with one round, so typing one sets 24 rounds.
  target.addEventListener("input", () => {
    if (target.value && rounds.value === "1") rounds.value = "24";
  });

  /** @param {Api.NewGame} settings */
  function draw(settings) {
    const affordable =
      settings.host_plays === false ? Infinity : freeChips() / holdFor(1, Number(rounds.value));
    const highest = Math.min(HIGHEST_STAKE, Math.floor(affordable));
    stake.max = String(highest);
    if (highest === 0) stake.value = "0";
    stake.disabled = settings.rules?.scoring !== "pot";
    const most = t(highest < HIGHEST_STAKE ? "new-affordable" : "new-highest", { most: highest });
    fill(limit, stake.disabled ? t("new-pot-only") : most);
    fill(meaning, targetWords(settings));
  }
  const element = group(
    t("new-length"),
    field(t("new-rounds"), rounds),
    field(t("new-target"), target, meaning),
    turnField(),
    field(
      t("new-time-off"),
      select("time_off", [
        ["", t("new-if-long")],
        ["true", t("new-yes")],
        ["false", t("new-no")],
      ]),
      t("new-time-off-hint", { time: duration(time_off_turn_seconds) }),
    ),
    field(t("new-stake"), stake, limit),
  );
  return { element, draw };
}

/**
 * Limits the bots, so that one seat is left for a person.
 * @type {(bots: HTMLSelectElement, players: number) => void}
 */
function limitBots(bots, players) {
  const chosen = Math.min(players - 1, bots.selectedIndex);
  while (bots.length < players) bots.add(new Option(String(bots.length)));
  bots.length = players;
  bots.selectedIndex = chosen;
}

/** Summarises the main settings that are hidden under t("new-more"). @param {FormData} data */
function terms(data) {
  const { visibility, rounds, target, stake } = chosenSettings(data);
  return [
    !data.has("preset") && t("new-own-rules"),
    t(target ? "new-terms-target" : "new-terms", {
      visibility: String(visibility),
      rounds: rounds ?? 1,
    }),
    data.has("stake") ? stakeWords(Number(stake) || 0, rounds ?? 1) : t("setting-no-stake"),
  ]
    .filter(Boolean)
    .join(SENTENCE_GAP);
}

/** @type {(value: (name: string) => string, data: FormData) => Promise<void>} */
async function submit(value, data) {
  const settings = chosenSettings(data);
  if (settings.target === null)
    throw new FieldMistake("target", t("new-bad-target", { most: HIGHEST_TARGET }));
  checkInvitations(settings);
  go(`/games/${(await openTable(settings, value("display_name").trim())).id}`);
}

/** @param {import("../../lib/navigation.js").Page} page */
export default async function newTableView({ signal, show }) {
  /** @type {Api.Server} */
  const server = await get("/server", signal);
  const [{ games, houseRules }, length] = [rulesFields(server.variants), lengthGroup(server)];
  const [bots, summary] = [select("bots", range(0, 3)), h("small")];
  const folded = stack(guestsGroup(), group(t("new-rules"), houseRules), length.element);
  const element = form(
    t("new-submit"),
    submit,
    games,
    h(
      "div",
      { class: "fields seating-plan" },
      playersField(),
      field(t("new-bots"), bots),
      field(t("new-skill"), levelSelect()),
    ),
    nameField(),
    h("details", {}, h("summary", {}, t("new-more")), folded),
    summary,
  );
  function draw() {
    const settings = chosenSettings(new FormData(element));
    limitBots(bots, Number(settings.players));
    length.draw(settings);
    fill(summary, terms(new FormData(element)));
  }
  element.addEventListener("input", draw);
  withFreeChips(signal, draw);
  const head = h("div", { class: "page-head" }, h("h1", {}, t("new-title")), rulesLink());
  show(t("new-title"), h("div", { class: "page medium new-table" }, head, element));
}
