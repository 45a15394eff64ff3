// JSON in `localStorage`. If storage is blocked or full, values are kept in this tab's memory.

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key */
export function load(key) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(key: string, value: unknown) => void} */
export function save(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, JSON.stringify(value));
  }
}
