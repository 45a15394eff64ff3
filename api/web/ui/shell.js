// What surrounds every view: the header, the tab's title and passing notices.

import { onReachability } from "../client/connection.js";
import { awaitsMe, myGames, onMyGames } from "../client/my-games.js";
import { currentUser, onUserChange } from "../client/session.js";
import { fill, redraw, spoken } from "../lib/dom.js";

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

let viewTitle = "";
let toastTimer = 0;

function update() {
  const waiting = myGames().filter(awaitsMe).length;
  document.title = `${waiting ? `(${waiting}) ` : ""}${viewTitle && `${viewTitle} · `}Sevens`;
  part("turn-count").hidden = waiting === 0;
  redraw(part("turn-count"), waiting, () => [waiting, spoken(" waiting for you")]);

  const link = part("account-link");
  redraw(link, !currentUser(), () => (currentUser() ? "Account" : "Sign in"));
  link.setAttribute("href", currentUser() ? "/account" : "/sign-in");
  for (const each of document.querySelectorAll(".masthead nav a")) {
    const isCurrent = each.getAttribute("href") === location.pathname;
    each.setAttribute("aria-current", isCurrent ? "page" : "false");
  }
}

/** @param {string} title */
export function setTitle(title) {
  viewTitle = title;
  update();
}

/** @param {unknown} message A text or an error. */
export function toast(message) {
  if (message instanceof DOMException && message.name === "AbortError") return;
  fill(part("toast"), message instanceof Error ? message.message : String(message));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(part("toast")), 6000);
}

export function startShell() {
  onMyGames(update);
  onUserChange(update);
  onReachability((reachable) =>
    redraw(part("connection"), reachable, () => !reachable && "Reconnecting…"),
  );
  update();
}
