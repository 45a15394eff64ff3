// Offers to mail a sign-in link to a signed-out visitor at a game or tournament. The link in a
// mailed notice does not sign its reader in on a new device.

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
