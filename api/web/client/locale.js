// Keeps the user's time zone and language in step with their account. Notices and mails use both.
// The server picks a page's language by a cookie, so a change of language needs a reload.

import { language } from "../lib/messages.js";
import { MAILED_LINKS, reloadPage } from "../lib/navigation.js";
import { load, save } from "../lib/storage.js";
import { sleep } from "../lib/timing.js";
import { hasDelayedMove } from "./outbox.js";
import { get, onReachability, Refusal, request } from "./request.js";
import { currentUser, onUserChange, setUser } from "./session.js";

/** Holds a zone that the server does not know, so that the zone is not sent again. */
const REFUSED = "sevens.refused-zone";
/** Holds the language chosen in this browser, which overrides the account's until it is saved there. */
const UNSAVED = "sevens.unsaved-language";
/** Holds, for one tab, the language that the tab was last reloaded for. */
const RELOADED = "sevens.reloaded-for";
const PSEUDO_LANGUAGE = "en-XA";
const COOKIE_SECONDS = 365 * 86400;
/** The most milliseconds to wait for the server before reloading in a new language. */
const LONGEST_WAIT = 2000;

function ownZone() {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return zone === load(REFUSED) ? undefined : zone;
}

/**
 * Makes a request with this browser's zone, and repeats the request without it if the zone is refused.
 * @type {<T>(send: (time_zone?: string) => Promise<T>) => Promise<T>}
 */
export async function withTimeZone(send) {
  const zone = ownZone();
  try {
    return await send(zone);
  } catch (error) {
    if (!(error instanceof Refusal && error.field === "time_zone")) throw error;
    save(REFUSED, zone);
    return send();
  }
}

/** @param {{time_zone: string} | {language: string}} change */
async function update(change) {
  const id = currentUser()?.id;
  await request("PATCH", "/me", change);
  // Only the change is stored, because the response may be older than another change to the user.
  const me = currentUser();
  if (me && me.id === id) setUser({ ...me, ...change });
}

/** @param {string} [time_zone] */
async function updateZone(time_zone) {
  if (time_zone && time_zone !== currentUser()?.time_zone) await update({ time_zone });
}

/**
 * Corrects a user's zone when their profile next arrives. Each user is checked only once for each
 * page load, so that two open devices in different zones do not keep overruling each other.
 */
export function keepTimeZone() {
  /** @type {string | undefined} */
  let checkedId;
  onUserChange(() => {
    const id = currentUser()?.id;
    if (!id || id === checkedId) return;
    checkedId = id;
    withTimeZone(updateZone).catch(() => {});
  });
}

/** The page's language, unless it is the pseudo-language, which no account may have. */
export const accountLanguage = language === PSEUDO_LANGUAGE ? undefined : language;

export const languageMenu = /** @type {HTMLSelectElement} */ (document.getElementById("language"));

/** The language that the page should be in. */
let wanted = language;
let hasChosen = false;
let isReachable = true;
/** The user and language last sent to the server. They are sent again only if it did not answer. */
let lastSave = "";

const cookie = () => document.cookie.match(/(?:^|; )language=([^;]*)/)?.[1];

/** @param {string} tag */
function want(tag) {
  wanted = tag;
  // biome-ignore lint/suspicious/noDocumentCookie: Plain HTTP has no Cookie Store API.
  document.cookie = `language=${tag}; path=/; max-age=${COOKIE_SECONDS}; SameSite=Lax`;
}

/** The catalogue for an account's tag, which another client may have set to `ja-JP` or `zh-TW`. @param {string} tag */
function catalogueFor(tag) {
  const offered = [...languageMenu.options].map(({ value }) => value);
  /** @param {string} it */
  function writing(it) {
    try {
      const full = new Intl.Locale(it).maximize();
      return `${full.language}-${full.script}`;
    } catch {
      return it;
    }
  }
  return (
    offered.findLast((it) => `${tag}-`.startsWith(`${it}-`)) ??
    offered.find((it) => writing(it) === writing(tag))
  );
}

/** Saves this browser's chosen language to the account, or the page's if the account has none. */
async function saveLanguage() {
  const me = currentUser();
  const tag = load(UNSAVED) ?? (me?.language ? null : accountLanguage);
  if (!me || !tag || lastSave === `${me.id} ${tag}`) return;
  lastSave = `${me.id} ${tag}`;
  try {
    await update({ language: tag });
    // `UNSAVED` is kept until the page has reloaded, so that a late, older profile cannot undo the choice.
    if (!hasChosen && load(UNSAVED) === tag) save(UNSAVED, null);
  } catch (error) {
    if (!(error instanceof Refusal)) lastSave = "";
  }
}

function followAccount() {
  const tag = currentUser()?.language;
  if (!tag || !accountLanguage || hasChosen || load(UNSAVED)) return;
  const catalogue = catalogueFor(tag);
  // A cookie is renewed even if it is right, because Safari keeps a script's cookie only for a week.
  if (catalogue && (catalogue !== language || cookie())) want(catalogue);
}

const canReload = () => isReachable && navigator.onLine && !hasDelayedMove();

/**
 * Reloads if the page is in the wrong language, and says whether it did. Call it only before a view is
 * drawn, when nothing on the screen can be lost. A tab tries once for each language, so it cannot loop.
 */
export function reloadForLanguage() {
  followAccount();
  try {
    if (sessionStorage.getItem(RELOADED) === language) sessionStorage.removeItem(RELOADED);
    const isDue =
      wanted !== language && wanted === cookie() && wanted !== sessionStorage.getItem(RELOADED);
    if (!isDue || !canReload() || MAILED_LINKS.includes(location.pathname)) return false;
    sessionStorage.setItem(RELOADED, wanted);
  } catch {
    return false;
  }
  reloadPage();
  return true;
}

/**
 * Records the chosen language, and says when the page can be reloaded to show it.
 * @type {(tag: string) => Promise<"now" | "later" | "never">}
 */
export async function chooseLanguage(tag) {
  [hasChosen, lastSave] = [true, ""];
  want(tag);
  save(UNSAVED, tag);
  // Both requests test the connection, because a reload with no server would lose the page.
  const asking = currentUser() ? saveLanguage() : get("/server").catch(() => {});
  await Promise.race([asking, sleep(LONGEST_WAIT)]);
  if (cookie() !== wanted) return "never";
  return canReload() ? "now" : "later";
}

/** Syncs the page's and the account's language once a profile arrives. The stored one may be stale. */
export function keepLanguage() {
  onUserChange(() => {
    followAccount();
    saveLanguage();
  });
  onReachability((reachable) => {
    if (reachable && !isReachable && load(UNSAVED)) saveLanguage();
    isReachable = reachable;
  });
  addEventListener("online", () => load(UNSAVED) && saveLanguage());
}
