// Offers a link to sign in by, above a game or tournament that was opened while signed out. A turn's
// mail signs nobody in, so its reader lands there as a stranger on a new device.

import { currentUser, onUserChange } from "../../client/session.js";
import { h, paragraph } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { onNavigate } from "../../lib/navigation.js";

/** @type {HTMLElement | undefined} */
let offer;

/** @param {string} path The page that the visitor landed on. */
export function offerLinkAt(path) {
  if (offer) return;
  const words = path.startsWith("/games") ? t("email-your-game") : t("email-your-tournament");
  const href = `/email-link?next=${encodeURIComponent(path)}`;
  const element = h(
    "aside",
    { class: "landing", "aria-label": t("email-landing") },
    paragraph(words),
    h("a", { class: "button primary", href }, t("email-me-link")),
  );
  function draw() {
    element.hidden = currentUser() !== null || location.pathname !== path;
  }
  draw();
  onNavigate(draw);
  onUserChange(draw);
  document.querySelector("main")?.before(element);
  offer = element;
}
