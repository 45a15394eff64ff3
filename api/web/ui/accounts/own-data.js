// Downloading all of one's data, and deleting it.

import { actions, fill, h, paragraph } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { button, panel } from "../controls.js";
import { download } from "../download.js";
import { explain } from "../error-messages.js";

const DOWNLOAD = t("account-download");

export const DELETED = t("account-deleted");

export const AFTER_DELETION = t("account-after-deletion", { button: DOWNLOAD });

/** @param {string} [token] An access token to use instead of the stored session's. */
export const downloadOwnData = (token) => download("/me/export", "sevens-export.zip", token);

/** @type {(save: () => Promise<unknown>, remove: () => Promise<unknown>) => HTMLElement} */
export function ownDataPanel(save, remove) {
  // The message stays on the page, since a toast could vanish during a long download.
  const outcome = h("div", { class: "stack", role: "status" });
  /** @type {(words: string, style?: string) => void} */
  const say = (words, style) => fill(outcome, h("p", { class: style }, words));

  const saveButton = button(DOWNLOAD, () => {
    say(t("account-downloading"));
    return save().then(
      () => say(t("account-downloaded")),
      (error) => say(explain(error).words, "loss"),
    );
  });
  const removeAfterSaving = () =>
    saveButton.hasAttribute("aria-busy") ? say(t("account-download-busy")) : remove();
  return panel(
    t("account-data"),
    paragraph(t("account-data-about")),
    actions(saveButton, button(t("account-delete"), removeAfterSaving)),
    outcome,
  );
}
