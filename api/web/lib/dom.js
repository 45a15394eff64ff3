// Builds elements. A string always becomes a text node, so a name can never be taken for markup.

/**
 * `onclick` and the like are listeners, `--name` is a CSS variable, and the rest are attributes.
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>} Props
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} props
 * @param {Child[]} children
 */
export function h(tag, props = {}, ...children) {
  return build(document.createElement(tag), props, children);
}

/** @type {(tag: string, props?: Props, ...children: Child[]) => SVGElement} */
export const svg = (tag, props = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Props} props
 * @param {Child[]} children
 */
function build(element, props, children) {
  for (const [name, value] of Object.entries(props)) {
    if (value === false || value === null || value === undefined) continue;
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodes(children));
  return element;
}

/** @type {(child: Child) => (Node | string)[]} */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child === null || child === undefined || child === false) return [];
  return [child instanceof Node ? child : String(child)];
}

/**
 * Replaces an element's content. The focus and caret move to the new control with the same
 * `data-key`.
 * @type {(element: Element, ...children: Child[]) => void}
 */
export function fill(element, ...children) {
  const focused = document.activeElement;
  const key = element.contains(focused) && focused?.getAttribute("data-key");
  element.replaceChildren(...nodes(children));
  const successor = key && element.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (!(successor instanceof HTMLElement)) return;
  successor.closest("details")?.setAttribute("open", "");
  successor.focus({ preventScroll: true });
  // The caret is set in a microtask, after the one that restores the form's draft.
  if (hasCaret(focused) && hasCaret(successor)) {
    const { selectionStart, selectionEnd } = focused;
    queueMicrotask(() => successor.setSelectionRange(selectionStart, selectionEnd));
  }
}

/** @type {(element: Element | null) => element is HTMLInputElement} */
const hasCaret = (element) =>
  element !== null && "selectionStart" in element && element.selectionStart !== null;

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Refills an element only if `data` has changed, so that a control is not replaced in mid-tap.
 * @type {(element: Element, data: unknown, draw: () => Child) => void}
 */
export function redraw(element, data, draw) {
  const key = JSON.stringify(data);
  if (drawnFrom.get(element) === key) return;
  drawnFrom.set(element, key);
  fill(element, draw());
}

/** @type {(tag: "div" | "p" | "small", style?: string) => (...content: Child[]) => HTMLElement} */
const shorthand =
  (tag, style) =>
  (...content) =>
    h(tag, { class: style }, content);

export const paragraph = shorthand("p");
export const quiet = shorthand("p", "quiet");
export const small = shorthand("small");
export const stack = shorthand("div", "stack");
export const actions = shorthand("div", "actions");

/** @type {(style: string) => (title: Child, ...content: Child[]) => HTMLElement} */
const titledPage =
  (style) =>
  (title, ...content) =>
    h("div", { class: style }, h("h1", {}, title), content);

export const narrowPage = titledPage("page narrow");
export const mediumPage = titledPage("page medium");
export const widePage = titledPage("page");

/** Text for screen readers alone. @param {string} text */
export const spoken = (text) => h("span", { class: "spoken" }, text);

/** Scrolls to a result that may appear far from the control that caused it. @param {Element} element */
export const bringIntoSight = (element) => element.scrollIntoView({ block: "nearest" });

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
