// Puts values into a request's path.

/**
 * A template tag that escapes each value as one segment.
 * @param {TemplateStringsArray} fixed
 * @param {(string | number)[]} values
 */
export const path = (fixed, ...values) => String.raw(fixed, ...values.map(segment));

/** @param {string | number} value */
function segment(value) {
  // An empty value, `.` or `..` would reach another route, however it was escaped.
  if (/^\.{0,2}$/.test(String(value ?? ""))) throw new TypeError(`"${value}" is not a name or id.`);
  return encodeURIComponent(value);
}
