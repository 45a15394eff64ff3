// Making an entrant the organiser.

import { get, getAll, isRefusal, request } from "../../client/request.js";
import { hasNamesake } from "../../game/tournament-summary.js";
import { distinctName, markedName } from "../../game/words.js";
import { h, paragraph, quiet, redraw } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { go } from "../../lib/navigation.js";
import { confirmed, form, panel } from "../../ui/controls.js";
import { toast } from "../../ui/shell.js";

const ACTION = t("organise-hand-over");

/** @type {(id: string, user: Api.User, name: string) => Promise<void>} */
async function handOver(id, user, name) {
  const path = `/tournaments/${id}`;
  const heir = { name: `\u2068${name}\u2069` };
  if (!(await confirmed(ACTION, t("organise-heir-warning", heir)))) return;
  try {
    await request("PATCH", path, { organiser: user.username });
  } catch (error) {
    // A refusal may mean that an earlier attempt succeeded but its response was lost.
    if (!isRefusal(error, "not_host", "not_found")) throw error;
    /** @type {Api.Tournament | null} */
    const now = await get(path).catch(() => null);
    if (now && now.organiser.id !== user.id) throw error;
  }
  toast(t("organise-handed-over", heir));
  go(path);
}

/** @type {(id: string, candidates: Api.Standing[]) => HTMLElement} */
function successorForm(id, candidates) {
  /** @param {Api.User} user */
  const nameOf = (user) => (hasNamesake(user, candidates) ? distinctName(user) : markedName(user));
  /** @param {Api.Standing} standing */
  const choice = ({ user }) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name: "organiser", value: user.id, required: true }),
      h("bdi", {}, nameOf(user)),
    );
  /** @param {(name: string) => string} value */
  function submit(value) {
    const chosen = candidates.find(({ user }) => user.id === value("organiser"));
    return chosen && handOver(id, chosen.user, nameOf(chosen.user));
  }
  return form(
    ACTION,
    submit,
    paragraph(t("organise-heir-note")),
    h("fieldset", { class: "checks" }, h("legend", {}, t("organise-heir")), candidates.map(choice)),
  );
}

/** @param {AbortSignal} signal */
export function createHandOver(signal) {
  const place = h("div");
  let knownPlayers = -1;

  /** @param {Api.Tournament} tournament */
  async function draw({ id, organiser, players }) {
    if (players === knownPlayers) return;
    knownPlayers = players;
    /** @type {Api.Standing[]} */
    const standings = await getAll(`/tournaments/${id}/standings`, signal);
    const others = standings.filter(
      ({ user, withdrawn }) => !withdrawn && user.id !== organiser.id,
    );
    redraw(
      place,
      others.map(({ user }) => user.id),
      () => (others.length > 0 ? successorForm(id, others) : quiet(t("organise-no-heir"))),
    );
  }

  return { element: panel(t("organise-heir-title"), place), draw };
}
