// Checks that a view is accessible and fits: on small screens, with large text, and on a desktop.
// With SEVENS_SCREENSHOTS set to a folder, this also saves a picture of each.

import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import type axe from "axe-core";
import { DESKTOP, expect, PHONE, SIDEWAYS, SMALL_PHONE } from "./fixtures.js";

declare global {
  interface Window {
    axe: typeof axe;
  }
}

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");
const USUAL_TEXT = 16;

const LOOKS = [
  { look: "small", viewport: SMALL_PHONE, colorScheme: "light", isAudited: true },
  { look: "sideways", viewport: SIDEWAYS, colorScheme: "light" },
  { look: "desktop", viewport: DESKTOP, colorScheme: "dark", isAudited: true },
  { look: "large-text", viewport: PHONE, colorScheme: "light", text: 2 * USUAL_TEXT },
  { look: "phone", viewport: PHONE, colorScheme: "dark" },
] as const;

/** Runs in the page. Only a person's name and a table's may be cut short. */
export function whatDoesNotFit() {
  const root = document.documentElement;
  const ruler = document.createElement("canvas").getContext("2d");
  const isCut = (element: Element) => {
    if (!element.checkVisibility() || element.closest(".spoken, .name, h1, svg, input"))
      return false;
    const style = getComputedStyle(element);
    if (element instanceof HTMLSelectElement && ruler) {
      ruler.font = `${style.fontSize} ${style.fontFamily}`;
      const room = element.clientWidth - 2 * Number.parseFloat(style.paddingLeft) - 20;
      const options = element.name === "seat" ? [] : [...element.options];
      return options.some(({ text }) => ruler.measureText(text).width > room);
    }
    const holdsItsText = style.overflowX !== "visible" || element.matches(".seat, .button, .panel");
    return holdsItsText && element.scrollWidth > element.clientWidth + 4;
  };
  const found = [...document.body.querySelectorAll("*")].filter(isCut);
  return [
    ...(root.scrollWidth > root.clientWidth ? [`the page is ${root.scrollWidth} wide`] : []),
    ...found.map((element) => element.outerHTML.slice(0, 160)),
  ];
}

/** An element that is redrawn while it is being measured has no size, so this then measures again. */
async function bottomOf(part: Locator) {
  let bottoms: number[] = [];
  const isShown = async () => {
    bottoms = await part.evaluateAll((all) =>
      all.map((each) =>
        each.checkVisibility() ? Math.floor(each.getBoundingClientRect().bottom + scrollY) : 0,
      ),
    );
    return bottoms.length > 0 && Math.min(...bottoms) > 0;
  };
  await expect.poll(isShown, `${part} is shown`).toBe(true);
  return Math.max(...bottoms);
}

/**
 * `inSight` must need no scrolling, on any screen with text of the usual size. The last view stays on
 * the screen until the next has loaded, so first wait for something that only this one has.
 */
export async function inspect(page: Page, view: string, ...inSight: Locator[]) {
  const folder = process.env.SEVENS_SCREENSHOTS;
  const browser = await page.context().newCDPSession(page);
  await browser.send("Page.enable");
  const setTextSize = async (standard: number) => {
    await browser.send("Page.setFontSizes", { fontSizes: { standard } });
    await expect(page.locator("html")).toHaveCSS("font-size", `${standard}px`);
  };
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  for (const { look, viewport, colorScheme, ...rest } of LOOKS) {
    const name = `${view}-${look}`;
    const text = "text" in rest ? rest.text : USUAL_TEXT;
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await setTextSize(text);
    expect.soft(await page.evaluate(whatDoesNotFit), `what does not fit ${name}`).toEqual([]);
    if (folder && text !== USUAL_TEXT) {
      // A picture of the full page would undo the text's size, so the window is made tall instead.
      const height = await page.evaluate(() => document.documentElement.scrollHeight);
      await page.setViewportSize({ ...viewport, height: Math.min(height, 2400) });
      await setTextSize(text);
      await page.screenshot({ path: `${folder}/${name}.png` });
    } else if (folder) await page.screenshot({ path: `${folder}/${name}.png`, fullPage: true });

    for (const part of text === USUAL_TEXT ? inSight : [])
      expect.soft(await bottomOf(part), `${part} in ${name}`).toBeLessThanOrEqual(viewport.height);
    if (!("isAudited" in rest)) continue;
    const violations = await page.evaluate(async () => {
      const results = await window.axe.run(document, { resultTypes: ["violations"] });
      return results.violations;
    });
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(found, `what axe finds in ${name}`).toEqual([]);
  }
}
