// What surrounds every view: the header, the tab's title, brief messages and the choice of language.

import { chooseLanguage, languageMenu } from "../client/locale.js";
import { awaitsMe, myGames, onMyGames } from "../client/my-games.js";
import { hasDelayedMove, onDelayedMoves } from "../client/outbox.js";
import { isSignedOut, onReachability } from "../client/request.js";
import { currentUser, onUserChange } from "../client/session.js";
import { fill, h, paragraph, redraw, spoken } from "../lib/dom.js";
import { sentences } from "../lib/format.js";
import { language, number, t } from "../lib/messages.js";
import { beforeReload, reloadPage } from "../lib/navigation.js";
import { explain } from "./error-messages.js";

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** The storage key for messages that outlast a reload. */
const CARRIED = "sevens.messages";

let viewTitle = "";
let toastTimer = 0;
let isReachable = true;

function update() {
  const waiting = myGames().filter(awaitsMe).length;
  document.title = `${waiting ? `(${waiting}) ` : ""}${viewTitle && `${viewTitle} · `}Sevens`;
  part("turn-count").hidden = waiting === 0;
  redraw(part("turn-count"), waiting, () => [
    h("span", { "aria-hidden": "true" }, number(waiting)),
    spoken(t("nav-waiting", { count: waiting })),
  ]);

  const user = currentUser();
  part("account-link").hidden = !user;
  part("sign-in-link").hidden = user?.guest === false;
  // A narrow header cannot fit both Sign in and Account, so a guest signs in from the account page.
  part("sign-in-link").classList.toggle("wide-only", user !== null);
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

/** The live region is in the page from the start, so that a screen reader announces its content. */
const lasting = h("div", { class: "lasting", role: "status" });

/**
 * Shows an important message above every view, until the user goes on to something else.
 * @param {string} words
 */
export const tell = (words) => fill(lasting, paragraph(words));

function startTelling() {
  document.querySelector("main")?.before(lasting);
  const clear = () => fill(lasting);
  addEventListener("popstate", clear);
  addEventListener(
    "click",
    ({ target }) => target instanceof Element && target.closest("a, button") && clear(),
    { capture: true },
  );
  let userId = currentUser()?.id;
  onUserChange((unasked) => {
    const user = currentUser();
    // Reloading a profile also calls this listener, and must not clear the message.
    if (user && user.id !== userId) clear();
    if (!user && unasked) tell(t("page-signed-out"));
    userId = user?.id;
  });
}

/** @param {unknown} message A text or an error. */
export function toast(message) {
  if (isSignedOut(message) && !currentUser()) return tell(t("page-not-done"));
  if (message instanceof DOMException && message.name === "AbortError") return;
  fill(part("toast"), explain(message).words);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(part("toast")), 6000);
}

function updateConnection() {
  const words = [!isReachable && t("page-offline"), hasDelayedMove() && t("page-move-unsent")];
  redraw(part("connection"), words, () => sentences(...words));
}

/** Keeps messages across a reload, such as when signing in changes the language. */
function carryMessages() {
  try {
    const [told, toasted] = JSON.parse(sessionStorage.getItem(CARRIED) ?? "[]");
    sessionStorage.removeItem(CARRIED);
    if (told) tell(told);
    if (toasted) toast(toasted);
    beforeReload(() => {
      const words = [lasting.textContent, part("toast").textContent];
      sessionStorage.setItem(CARRIED, JSON.stringify(words));
    });
  } catch {
    // Storage is blocked, so no message survives a reload.
  }
}

async function changeLanguage() {
  fill(part("toast"));
  const when = await chooseLanguage(languageMenu.value);
  if (languageMenu.value === language) return;
  if (when === "never") {
    languageMenu.value = language;
    return toast(t("page-language-blocked"));
  }
  // A new recovery code or token is shown only once, so a reload would lose it.
  if (when === "later" || document.querySelector(".secret:not(:empty)"))
    return toast(t("page-language-later"));
  reloadPage();
}

export function startShell() {
  startTelling();
  carryMessages();
  languageMenu.value = language;
  languageMenu.addEventListener("change", changeLanguage);
  onMyGames(update);
  onUserChange(update);
  onDelayedMoves(updateConnection);
  onReachability((reachable) => {
    isReachable = reachable;
    updateConnection();
  });
  update();
}
