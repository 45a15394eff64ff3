// Downloading all of one's data, and deleting it.

import { actions, fill, h, paragraph } from "../../lib/dom.js";
import { button, panel } from "../controls.js";
import { download } from "../download.js";
import { explain } from "../error-messages.js";

const DOWNLOAD = "Download all my data";

export const DELETED = "The account is deleted.";

export const AFTER_DELETION = `Finished games stay, without your name or the names that you gave to tables and tournaments. To keep a copy, cancel and choose “${DOWNLOAD}” first.`;

/** @param {string} [token] An access token to use instead of the stored session's. */
export const downloadOwnData = (token) => download("/me/export", "sevens-export.zip", token);

/** @type {(save: () => Promise<unknown>, remove: () => Promise<unknown>) => HTMLElement} */
export function ownDataPanel(save, remove) {
  // The message stays on the page, since a toast could vanish during a long download.
  const outcome = h("div", { class: "stack", role: "status" });
  /** @type {(words: string, style?: string) => void} */
  const say = (words, style) => fill(outcome, h("p", { class: style }, words));

  const saveButton = button(DOWNLOAD, () => {
    say("Downloading…");
    return save().then(
      () => say("All of it has come. Look for sevens-export.zip among your downloads."),
      (error) => say(explain(error).words, "loss"),
    );
  });
  const removeAfterSaving = () =>
    saveButton.hasAttribute("aria-busy")
      ? say("Still downloading. Deleting the account now would break that off.")
      : remove();
  return panel(
    "Your data",
    paragraph("Everything that this server keeps about you, as a ZIP of JSON Lines files."),
    actions(saveButton, button("Delete account", removeAfterSaving)),
    outcome,
  );
}
