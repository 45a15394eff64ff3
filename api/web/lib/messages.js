// Words from the catalogue in `locales/`. The server puts each script's messages in front of that
// script, already parsed and in the page's language, so a message's id must be written out in full
// and in double quotes in a script that is loaded before the message is used.

/**
 * A part is text, a placeholder, or a choice between variants.
 * @typedef {Intl.NumberFormatOptions & Intl.PluralRulesOptions} Options
 * @typedef {string | [string, Options?, { [key: string]: Message }?, string?]} Part
 * @typedef {string | Part[]} Message
 */

/** The tag of the page's catalogue. */
export const language = document.documentElement.lang;

/** The locale for dates and numbers: the browser's region, if the browser speaks this language. */
export const locale =
  navigator.languages
    .map((it) => it.match(`^${language}-([A-Z]{2}|\\d{3})\\b`)?.[0])
    .find(Boolean) ?? language;

/** @type {Record<string, Message>} */
const messages = {};

/** Called only by code that the server puts before each script. @param {Record<string, Message>} more */
export const defineMessages = (more) => Object.assign(messages, more);

/** @type {(value: number, options?: Intl.NumberFormatOptions) => string} */
export const number = (value, options) =>
  (value || 0).toLocaleString(locale, options).replace("-", "−");

/**
 * A message as text.
 * @type {(id: string, values?: Record<string, string | number | boolean>) => string}
 */
export const t = (id, values) => rich(id, values).join("");

/**
 * A message whose values may be elements, such as a link or a card, as children for `h`.
 * @type {(id: string, values?: Record<string, Child | boolean>) => Child[]}
 */
export function rich(id, values = {}) {
  if (!(id in messages)) throw new Error(`There is no message ${id}.`);

  /** @type {(part: Part) => Child} */
  function format(part) {
    if (typeof part === "string") return part;
    const [name, options, variants, fallback = ""] = part;
    const value = values[name];
    if (value === undefined) throw new Error(`The message ${id} needs ${name}.`);
    if (!variants)
      return typeof value === "number" ? number(value, options) : value === true ? "" : value;
    const form = typeof value === "number" && new Intl.PluralRules(locale, options).select(value);
    const key = [String(value), String(form)].find((it) => Object.hasOwn(variants, it));
    return parts(variants[key ?? fallback]);
  }

  /** @type {(message: Message) => Child[]} */
  const parts = (message) => (typeof message === "string" ? [message] : message.flatMap(format));
  // A value that ends in a full stop, such as "7:00 p.m.", also ends its sentence.
  return parts(messages[id]).map((part, place, all) =>
    typeof part === "string" && String(all[place - 1]).endsWith(".")
      ? part.replace(/^\.(?=\s|$)/, "")
      : part,
  );
}
