// Tours the views in the pseudo-language, which accents every letter of the catalogue and doubles its
// vowels. A plain letter on the page has therefore not come from the catalogue.

import { readFileSync } from "node:fs";
import type { Locator, Page, Request } from "@playwright/test";
import { expect } from "./fixtures.js";
import { whatDoesNotFit } from "./inspect.js";

const source = (path: string) =>
  readFileSync(new URL(`../../../api/web/${path}`, import.meta.url), "utf8");

const CATALOGUE = source("locales/en.ftl");
const ROUTES = [...source("router.js").matchAll(/^ {2}\[\/(\^.*\$)\/, /gm)].map(
  ([, pattern]) => new RegExp(pattern),
);

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçðéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ";

/** The text of a one-line message in the pseudo-language, up to its first argument. */
export function words(id: string) {
  const english = CATALOGUE.match(new RegExp(`^${id} = ([^{\\n]+)`, "m"))?.[1];
  if (!english) throw new Error(`No message ${id} begins with plain text.`);
  return english
    .trim()
    .replace(/[aeiou]/g, "$&$&")
    .replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)]);
}

const datesWith = (part: "month" | "weekday") =>
  (["long", "short"] as const)
    .flatMap((length) =>
      Array.from({ length: 12 }, (_, step) =>
        new Date(2024, 0, 1 + 32 * step).toLocaleDateString("en", { [part]: length }),
      ),
    )
    .join("|");

/** The plain letters that belong on a page in any language. */
const NOT_ENGLISH = [
  // `Intl` words dates and lists in the reader's language, which for the pseudo-language is English.
  new RegExp(`\\b(${datesWith("month")}|${datesWith("weekday")})\\b`, "g"),
  /(at )?\d+:\d\d\s[AP]M\b/g,
  /(?<=\S\s)(and|or)(?=\s\S)/g,
  // Addresses, and the tags that tell unnamed games apart.
  /http:\/\/sevens\.test\S*|\S+@\S+\.example\.com|#[\dA-F]{4}\b/g,
  // The time zones of the tests' leagues.
  /\b(Tokyo|UTC)\b/g,
  // The brands of the services that can deliver notices.
  /^(ntfy|Slack|Discord)$/g,
  // A deal's seed and its digest.
  /\b[\da-f]{64}\b/g,
];

/** Runs in the page. Returns all that can be read or heard, hidden or not, with where it was found. */
function everyText() {
  const ATTRIBUTES =
    /^(aria-(label|description|roledescription|valuetext)|title|placeholder|alt|label)$/;
  // The brand has one name in every language, and the developer page stays in English.
  const title = document.title.replace(/(^| )Sevens$/, "");
  const found = location.pathname === "/developer" ? [] : [["title", title]];
  for (const element of document.body.querySelectorAll("*")) {
    // The developer page is marked as English, and each language is offered under its own name.
    if (element.closest("noscript, .brand, main [lang=en], #language option")) continue;
    const texts = [
      ...[...element.childNodes].flatMap((it) => (it instanceof Text ? it.data : [])),
      ...[...element.attributes].flatMap(({ name, value }) => (ATTRIBUTES.test(name) ? value : [])),
      ...["::before", "::after", "::marker"].flatMap(
        (part) => getComputedStyle(element, part).content.match(/"[^"]*"/g) ?? [],
      ),
    ];
    const isExempt = (text: string) =>
      // A card's index is printed the same everywhere.
      (/^[AJQK]$/.test(text) && element.closest(".card, .card-tag, .board")) ||
      // Browsers have no translations of the cities that name time zones.
      element.matches("[name$=time_zone] option");
    for (const text of texts.filter((it) => !isExempt(it)))
      found.push([[element.localName, ...element.classList].join("."), text]);
  }
  return found;
}

/** Runs in the page. Finds words that run off the screen, or out of their control. */
function whatSpills() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const [range, found] = [document.createRange(), [] as string[]];
  while (walker.nextNode()) {
    const parent = walker.currentNode.parentElement;
    // Only a person's name and a table's may be cut short. A card is a picture.
    if (!parent?.checkVisibility() || parent.closest(".spoken, .card, .name, .table-head h1"))
      continue;
    range.selectNode(walker.currentNode);
    const text = range.getBoundingClientRect();
    const holder = parent.closest("button, .button, .seat, th, td, .panel") ?? document.body;
    const box = holder.getBoundingClientRect();
    const [left, right] = [Math.max(box.left, 0), Math.min(box.right, innerWidth)];
    if (text.width && (text.left < left - 2 || text.right > right + 2))
      found.push(parent.outerHTML.slice(0, 160));
  }
  return found;
}

export class Tour {
  #visited = new Set<string>();
  #pending = new Set<Request>();

  /** `verbatim` holds the usernames and codes that a page may show, since those must be ASCII. */
  constructor(readonly verbatim: string[]) {}

  async begin(page: Page) {
    const url = new URL(page.url()).origin;
    await page.context().addCookies([{ name: "language", value: "en-XA", url }]);
    await page.goto("/nowhere");
    await expect(page.locator("main h1")).toHaveText(words("page-missing"));
    page.on("request", (request) => {
      if (!/stream|[?&]wait=/.test(request.url())) this.#pending.add(request);
    });
    page.on("requestfinished", (request) => this.#pending.delete(request));
    page.on("requestfailed", (request) => this.#pending.delete(request));
    return page;
  }

  /** Goes to a view without loading the page again, and checks it once `ready` is shown. */
  async see(page: Page, path: string, ready?: Locator) {
    await page.evaluate((path) => {
      document.querySelector("main")?.replaceChildren();
      history.pushState(null, "", path);
      dispatchEvent(new PopStateEvent("popstate"));
    }, path);
    await expect(page.locator("main h1"), path).toBeAttached();
    if (!ready)
      expect(await page.locator("main").innerText(), path).not.toContain(words("page-failed"));
    await this.check(page, ready);
  }

  /** Presses the button with this message, and checks what it brings up. */
  async press(page: Page, id: string, ready: Locator) {
    await page
      .locator(":is(main, dialog) button:visible", { hasText: words(id) })
      .first()
      .press("Enter");
    await this.check(page, ready);
  }

  /** Opens, checks and cancels the dialog of each of these buttons. */
  async dialogs(page: Page, ...ids: string[]) {
    for (const id of ids) {
      await this.press(page, id, page.getByRole("dialog"));
      await page.keyboard.press("Escape");
      await expect(page.getByRole("dialog")).toBeHidden();
    }
  }

  /** Checks the page with every fold open. */
  async check(page: Page, ready?: Locator) {
    if (ready) await expect(ready.first()).toBeVisible();
    const unfold = async () => {
      await page.evaluate(() => {
        for (const fold of document.querySelectorAll("details")) fold.open = true;
        return new Promise(requestAnimationFrame);
      });
      return [...this.#pending].map((request) => request.url());
    };
    await expect.poll(unfold, { message: "the view has loaded", intervals: [20] }).toEqual([]);

    const { pathname } = new URL(page.url());
    this.#visited.add(pathname);
    const english = (await page.evaluate(everyText)).filter(([, text]) => this.#isEnglish(text));
    expect
      .soft([...new Set(english.map((it) => it.join(": ")))], `English at ${pathname}`)
      .toEqual([]);
    const misfits = [
      ...(await page.evaluate(whatDoesNotFit)),
      ...(await page.evaluate(whatSpills)),
    ];
    expect.soft(misfits, `what does not fit at ${pathname}`).toEqual([]);
  }

  #isEnglish(text: string) {
    const rest = [...NOT_ENGLISH, ...this.verbatim].reduce<string>(
      (rest, exempt) => rest.replaceAll(exempt, "_"),
      text,
    );
    return /[a-z]/i.test(rest);
  }

  expectEveryRoute() {
    expect(ROUTES).toHaveLength(source("router.js").split(" => import(").length - 1);
    const missed = ROUTES.filter((route) => ![...this.#visited].some((path) => route.test(path)));
    expect(missed, "the routes that the tour leaves out").toEqual([]);
  }
}
