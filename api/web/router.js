// Shows the view that belongs to the address. A view's code is fetched when it is first needed.

import { reloadForLanguage } from "./client/locale.js";
import { isRefusal } from "./client/request.js";
import { currentUser, onUserChange } from "./client/session.js";
import { checkForUpgrade, isOutdated, watchForUpgrade } from "./client/upgrade.js";
import { fill, h, narrowPage, paragraph } from "./lib/dom.js";
import { t } from "./lib/messages.js";
import { DETOURS, detour, go, onNavigate } from "./lib/navigation.js";
import { sleep } from "./lib/timing.js";
import { explain } from "./ui/error-messages.js";
import { setTitle } from "./ui/shell.js";

/** @typedef {import("./lib/navigation.js").Page} Page */

// The server parses `ROUTES`, to preload each address's scripts (`pages/table/imports.rs`).
/** @type {[RegExp, () => Promise<{default: (page: Page) => unknown}>, "account"?][]} */
const ROUTES = [
  [/^\/$/, () => import("./views/home.js")],
  [/^\/new$/, () => import("./views/games/new-table.js")],
  [/^\/lobby$/, () => import("./views/games/lobby.js")],
  [/^\/games$/, () => import("./views/games/my-games.js")],
  [/^\/games\/([\w-]+)$/, () => import("./views/game.js")],
  [/^\/games\/([\w-]+)\/replay$/, () => import("./views/history/replay.js")],
  [/^\/join\/([\w-]+)$/, () => import("./views/games/join.js")],
  [/^\/tournaments$/, () => import("./views/tournaments/tournaments.js")],
  [/^\/tournaments\/new$/, () => import("./views/tournaments/new-tournament.js")],
  [/^\/tournaments\/weekly$/, () => import("./views/tournaments/weekly-game.js")],
  [/^\/tournaments\/([\w-]+)$/, () => import("./views/tournaments/tournament.js")],
  [/^\/tournaments\/([\w-]+)\/standings$/, () => import("./views/tournaments/big-standings.js")],
  [/^\/tournaments\/([\w-]+)\/settings$/, () => import("./views/tournaments/settings.js")],
  [/^\/enter\/([\w-]+)$/, () => import("./views/tournaments/enter.js")],
  [/^\/leaderboard$/, () => import("./views/leaderboard.js")],
  [/^\/players\/([\w-]+)$/, () => import("./views/history/player.js")],
  [/^\/how-to-play$/, () => import("./views/how-to-play.js")],
  [/^\/sign-(in|up)$/, () => import("./views/accounts/sign-in.js")],
  [/^\/recover$/, () => import("./views/accounts/recover.js")],
  [/^\/email-link$/, () => import("./views/email/request-link.js")],
  [/^\/sign-in-link$/, () => import("./views/email/sign-in-link.js")],
  [/^\/confirm-email$/, () => import("./views/email/confirm.js")],
  [/^\/unsubscribe$/, () => import("./views/email/unsubscribe.js")],
  [/^\/oauth\/authorize$/, () => import("./views/apps/authorize.js")],
  [/^\/device$/, () => import("./views/apps/device.js")],
  [/^\/apps$/, () => import("./views/apps/grants.js"), "account"],
  [/^\/notices$/, () => import("./views/notices.js"), "account"],
  [/^\/account$/, () => import("./views/accounts/account.js"), "account"],
  [/^\/ledger$/, () => import("./views/ledger.js"), "account"],
  [/^\/developer$/, () => import("./views/apps/developer.js"), "account"],
];

const SERVER_PAGES = /^\/(docs|errors|openapi\.json)/;
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** The most milliseconds that background requests wait for a view to appear. */
const LONGEST_HEAD_START = 3000;
const views = new EventTarget();
let leaving = new AbortController();
let hasNavigated = false;

/** @returns Resolves when the first view is shown, or after `LONGEST_HEAD_START`. */
export async function startRouter() {
  watchForUpgrade();
  onNavigate(() => {
    if (isOutdated()) return location.reload();
    if (reloadForLanguage()) return;
    hasNavigated = true;
    showCurrentView();
  });
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    const wantsNewTab = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link || wantsNewTab || link.origin !== location.origin) return;
    if (SERVER_PAGES.test(link.pathname)) return;
    event.preventDefault();
    // On a narrow screen a guest signs in by way of `/account`, so that link also needs `?next=`.
    const isDetour =
      DETOURS.includes(link.pathname) || (link.pathname === "/account" && currentUser()?.guest);
    go(isDetour && !link.search ? detour(link.pathname) : link.pathname + link.search);
  });
  const shown = nextShown();
  showCurrentView();
  await shown;
  fetchAccountView();
  onUserChange(() => nextShown().then(fetchAccountView));
}

/** Signing out must work offline, so the account view is fetched in advance. */
const fetchAccountView = () =>
  currentUser() && import("./views/accounts/account.js").catch(() => {});

const nextShown = () =>
  Promise.race([
    new Promise((resolve) => views.addEventListener("shown", resolve, { once: true })),
    sleep(LONGEST_HEAD_START),
  ]);

async function showCurrentView() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const path = location.pathname.replace(/(.)\/$/, "$1");

  /** @type {Page["show"]} */
  const show = (title, ...content) => {
    if (signal.aborted) return;
    setTitle(title);
    fill(main, content);
    scrollTo(0, 0);
    // A screen reader notices a new page only if the focus moves into it.
    const heading = main.querySelector("h1");
    heading?.setAttribute("tabindex", "-1");
    if (hasNavigated) heading?.focus({ preventScroll: true });
    views.dispatchEvent(new Event("shown"));
  };
  /** @type {(title: string, detail: string, onward?: string[]) => void} */
  const apologise = (title, detail, [href, label] = ["/", t("page-to-start")]) => {
    const link = h("a", { class: "button", href }, label);
    show(title, narrowPage(title, paragraph(detail), link));
  };

  const route = ROUTES.find(([pattern]) => pattern.test(path));
  if (!route) return apologise(t("page-missing"), t("page-missing-why"));
  const [pattern, load, needs] = route;
  if (needs && !currentUser()) return go(detour("/sign-in"), { replace: true });

  const view = await load().catch(() => null);
  if (!view && (await checkForUpgrade())) return location.reload();
  if (!view) {
    apologise(t("page-reconnecting"), t("page-unreachable"));
    return reloadWhenReachable(signal);
  }
  try {
    const id = path.match(pattern)?.[1] ?? "";
    const query = new URLSearchParams(location.search);
    if (!signal.aborted) await view.default({ id, query, signal, show });
  } catch (error) {
    // A suspended user who is still signed in has no sign-in link in the header, so offer one.
    const isLockedOut = isRefusal(error, "suspended") && currentUser()?.guest === false;
    const onward = isLockedOut ? ["/sign-in", t("page-own-data")] : undefined;
    apologise(t("page-failed"), explain(error).words, onward);
  }
}

/**
 * Reloads once the server answers, because a browser retries a failed import only after a reload.
 * @param {AbortSignal} signal
 */
function reloadWhenReachable(signal) {
  const timer = setInterval(async () => {
    const response = await fetch("/healthz").catch(() => null);
    if (response?.ok && !signal.aborted) location.reload();
  }, 2000);
  signal.addEventListener("abort", () => clearInterval(timer));
}
