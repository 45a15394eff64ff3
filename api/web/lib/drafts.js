// Saves unsent form input. A draft survives a redraw, Back and a reload, but not closing the tab.
// Passwords and fields marked `data-secret` are never saved.

import { language } from "./messages.js";

const KEY = "sevens.drafts";
const MOST_DRAFTS = 20;
const KEPT = ":is(input, select, textarea):not([type=password], [data-secret], [readonly])";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */
/** @typedef {Record<string, string | boolean>} Draft */

/** The saved drafts, oldest first. @type {Map<string, Draft>} */
const drafts = stored();
/** @type {WeakMap<HTMLFormElement, string>} */
const keys = new WeakMap();

function stored() {
  try {
    return new Map(JSON.parse(sessionStorage.getItem(KEY) ?? "[]"));
  } catch {
    return new Map();
  }
}

function store() {
  try {
    sessionStorage.setItem(KEY, JSON.stringify([...drafts].slice(-MOST_DRAFTS)));
  } catch {
    // Where storage is forbidden or full, drafts last until the page is loaded again.
  }
}

/** @param {HTMLFormElement} form */
const controls = (form) => /** @type {Control[]} */ ([...form.querySelectorAll(KEPT)]);

/** @param {Control} control */
const isCheckbox = (control) => control.type === "checkbox";

/** A control's key in a draft. A checkbox's key includes its value, as names repeat. @param {Control} control */
const slot = (control) => (isCheckbox(control) ? `${control.name}=${control.value}` : control.name);

/** @param {Event} event */
function note({ target }) {
  const form = target instanceof Element && target.closest("form");
  const key = form && keys.get(form);
  if (!key) return;
  const entries = controls(form)
    .filter((control) => control.type !== "radio" || control.matches(":checked"))
    .map((it) => [slot(it), isCheckbox(it) ? it.matches(":checked") : it.value]);
  drafts.delete(key);
  drafts.set(key, Object.fromEntries(entries));
  store();
}

/** Says whether the control changed. @type {(control: Control, kept: string | boolean) => boolean} */
function setControl(control, kept) {
  if (control instanceof HTMLInputElement && /checkbox|radio/.test(control.type)) {
    const isOn = kept === true || kept === control.value;
    if (control.checked === isOn || (!isOn && !isCheckbox(control))) return false;
    control.checked = isOn;
    return true;
  }
  const isOffered =
    !(control instanceof HTMLSelectElement) ||
    [...control.options].some(({ value, disabled }) => value === kept && !disabled);
  if (control.value === kept || !isOffered) return false;
  control.value = String(kept);
  return true;
}

/** Restores a draft, and fires `input` for each value as if it had been typed. @type {(form: HTMLFormElement, draft: Draft) => void} */
function restore(form, draft) {
  // Setting one field can change another's value or options, so every field is set twice.
  for (const control of [...controls(form), ...controls(form)]) {
    const kept = draft[slot(control)];
    if (kept === undefined || !setControl(control, kept)) continue;
    control.closest("details")?.setAttribute("open", "");
    for (const type of ["input", "change"])
      control.dispatchEvent(new Event(type, { bubbles: true }));
  }
}

/**
 * Finds a draft saved in another language by its fields, since the form's label differs.
 * @type {(form: HTMLFormElement, place: string, key: string) => Draft | undefined}
 */
function adopt(form, place, key) {
  const slots = controls(form).map(slot);
  for (const [other, draft] of drafts) {
    const isForeign = other.startsWith(place) && !other.startsWith(`${place}${language} `);
    if (!isForeign || !Object.keys(draft).every((it) => slots.includes(it))) continue;
    drafts.delete(other);
    drafts.set(key, draft);
    return draft;
  }
}

/**
 * A draft is keyed by the page's address and the form's subject and label.
 * @type {(form: HTMLFormElement, label: string, subject: string) => void}
 */
export function keepDraft(form, label, subject) {
  const place = `${location.pathname}${location.search} ${subject} `;
  const key = `${place}${language} ${label}`;
  keys.set(form, key);
  const draft = drafts.get(key) ?? adopt(form, place, key);
  // The microtask lets the form's creator attach its listeners first.
  if (draft) queueMicrotask(() => restore(form, draft));
}

/** @param {HTMLFormElement} form */
export function dropDraft(form) {
  const key = keys.get(form);
  if (!key || !drafts.delete(key)) return;
  store();
  // Reset any copy of the form that was drawn, with the draft, during submission.
  for (const other of document.forms) if (other !== form && keys.get(other) === key) other.reset();
}

export function dropAllDrafts() {
  drafts.clear();
  store();
}

/** The draft values saved for an address, by field name. @type {(address: string) => Draft} */
export function draftAt(address) {
  const here = [...drafts].filter(([key]) => key.startsWith(`${address} `));
  return Object.assign({}, ...here.map(([, draft]) => draft));
}

// `note` runs after a form's own listeners, so it saves their changes too.
for (const type of ["input", "change"]) document.addEventListener(type, note);
