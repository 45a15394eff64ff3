// Blocking and reporting.

import { getAll, request } from "../client/request.js";
import { currentUser } from "../client/session.js";
import { fill, h, paragraph } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { asked, button, confirmed, entry, field } from "./controls.js";
import { toast } from "./shell.js";

const BLOCKING = t("report-block-warning");

/** @type {(label: string, about: {username: string} | {game_id: string}) => HTMLElement} */
export const reportButton = (label, about) =>
  button(label, async () => {
    const reason = h("textarea", {
      name: "reason",
      required: true,
      maxlength: 1000,
      rows: 4,
      "data-subject": JSON.stringify(about),
    });
    const sent = await asked(
      t("report-send"),
      (value) => request("POST", "/reports", { ...about, reason: value("reason") }),
      field(t("report-question"), reason, t("report-hint")),
    );
    if (sent) toast(t("report-sent"));
  });

/** The block and report controls on another user's page. @type {(user: Api.User, signal: AbortSignal) => Promise<HTMLElement | null>} */
export async function userActions({ id, username }, signal) {
  const me = currentUser();
  if (!me || me.id === id) return null;
  /** @type {Api.User[]} */
  const blocked = await getAll("/me/blocks", signal);
  const element = h("div", { class: "actions" });

  /** @param {boolean} isBlocked */
  function draw(isBlocked) {
    const toggle = async () => {
      if (!isBlocked && !(await confirmed(t("report-block"), BLOCKING))) return;
      await request(isBlocked ? "DELETE" : "PUT", `/me/blocks/${username}`);
      draw(!isBlocked);
    };
    fill(
      element,
      button(isBlocked ? t("report-unblock") : t("report-block"), toggle, { "data-key": "block" }),
      reportButton(t("report-action"), { username }),
    );
  }
  draw(blocked.some((user) => user.id === id));
  return element;
}

/** @param {AbortSignal} signal */
export function blockList(signal) {
  const element = h("div");
  async function refresh() {
    /** @type {Api.User[]} */
    const blocked = await getAll("/me/blocks", signal);
    /** @param {Api.User} user */
    const row = ({ username, display_name }) =>
      entry(
        display_name,
        `@${username}`,
        button(
          t("report-unblock"),
          () => request("DELETE", `/me/blocks/${username}`).then(refresh),
          {
            "aria-label": t("report-unblock-user", { username }),
          },
        ),
      );
    fill(element, blocked.length ? blocked.map(row) : paragraph(t("report-nobody")));
  }
  refresh().catch(() => {});
  return element;
}
