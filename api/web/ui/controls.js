// Buttons, fields and forms.

import { isSignedOut } from "../client/request.js";
import { isNameless } from "../client/seating.js";
import { actions, fill, h, paragraph, small } from "../lib/dom.js";
import { dropDraft, keepDraft } from "../lib/drafts.js";
import { t } from "../lib/messages.js";
import { onNavigate } from "../lib/navigation.js";
import { explain, FieldMistake } from "./error-messages.js";
import { toast } from "./shell.js";

/** @typedef {import("../lib/dom.js").Props} Props */

/**
 * Runs one task at a time. The control is not disabled meanwhile, as it would lose the focus.
 * @type {(control: Element, task: () => unknown, onError: (error: unknown) => void) => Promise<void>}
 */
async function whileBusy(control, task, onError) {
  if (control.hasAttribute("aria-busy")) return;
  control.setAttribute("aria-busy", "true");
  try {
    await task();
  } catch (error) {
    onError(error);
  } finally {
    control.removeAttribute("aria-busy");
  }
}

/** @type {(label: string, task: () => unknown, props?: Props) => HTMLButtonElement} */
export function button(label, task, props = {}) {
  const element = h(
    "button",
    { type: "button", class: "button", "data-key": label, ...props },
    label,
  );
  element.addEventListener("click", () => whileBusy(element, task, toast));
  return element;
}

/** The fields that `plainText` corrects. Display names and passwords stay as typed. */
const PLAIN_FIELDS =
  "[inputmode=numeric], [type=email], [name=username], [name=invite], [name=with], [name=code], [name=user_code]";

/**
 * Turns full-width letters and digits, Devanagari digits, and a Japanese keyboard's hyphen
 * and full stop into ASCII.
 * @param {string} text
 */
export const plainText = (text) =>
  text
    .normalize("NFKC")
    .replace(/[०-९]/g, (digit) => String("०१२३४५६७८९".indexOf(digit)))
    .replace(/(^|\w)[ー−‐]/g, "$1-")
    .replaceAll("。", ".");

/** Corrects what is typed, once any input method has finished with it. @param {HTMLInputElement} input */
function keepPlain(input) {
  function correct() {
    const { value, selectionEnd } = input;
    if (plainText(value) === value) return false;
    input.value = plainText(value);
    const caret = plainText(value.slice(0, selectionEnd ?? 0)).length;
    if (selectionEnd !== null) input.setSelectionRange(caret, caret);
    return true;
  }
  /** @param {Event} event */
  const isComposing = (event) =>
    event instanceof InputEvent && (event.isComposing || event.inputType.includes("Composition"));
  // Capturing runs first, so the view's listeners read the corrected value.
  input.addEventListener("input", (event) => isComposing(event) || correct(), { capture: true });
  input.addEventListener("compositionend", () => {
    if (correct()) input.dispatchEvent(new Event("input", { bubbles: true }));
  });
}

let fieldsMade = 0;

/** @type {(label: string, control: HTMLElement, hint?: Child) => HTMLElement} */
export function field(label, control, hint) {
  const id = `field-${++fieldsMade}`;
  control.id = id;
  if (control instanceof HTMLInputElement) {
    // Some browsers drop full-width digits from a number field. `checkFields` checks the range.
    if (control.type === "number") Object.assign(control, { type: "text", inputMode: "numeric" });
    if (control.matches(PLAIN_FIELDS)) keepPlain(control);
  }
  if (hint) control.setAttribute("aria-describedby", `${id}-hint`);
  const note = hint && h("small", { id: `${id}-hint` }, hint);
  return h("div", { class: "field" }, h("label", { for: id }, label), control, note);
}

/** @type {(name: string, options: [string | number, string][], chosen?: string | number) => HTMLSelectElement} */
export const select = (name, options, chosen) =>
  h(
    "select",
    { name },
    options.map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
  );

export const nameField = ({ required = false } = {}) =>
  isNameless() &&
  field(
    t("form-name"),
    h("input", { name: "display_name", maxlength: 40, autocomplete: "nickname", required }),
    t("form-name-hint"),
  );

/** @param {EventTarget | null} control */
const unfold = (control) =>
  control instanceof Element && control.closest("details")?.setAttribute("open", "");

/**
 * Shows an error beside the field that caused it, or else above the button.
 * @type {(form: HTMLFormElement, error: unknown) => void}
 */
export function complain(form, error) {
  // Use a toast if the form has been redrawn, or is about to go because the session ended.
  if (!form.isConnected || isSignedOut(error)) return toast(error);
  const complaint = /** @type {HTMLElement} */ (form.querySelector(".complaint"));
  const { words, fields } = explain(error);
  const [culprit] = fields.flatMap((name) => form.querySelector(`[name="${name}"]`) ?? []);
  if (culprit instanceof HTMLElement) {
    unfold(culprit);
    culprit.closest(".field, fieldset")?.append(complaint);
    culprit.setAttribute("aria-invalid", "true");
    culprit.setAttribute("aria-errormessage", complaint.id);
    culprit.focus();
  }
  fill(complaint, words);
}

/** @param {HTMLFormElement} form */
export function clearComplaint(form) {
  const complaint = /** @type {HTMLElement} */ (form.querySelector(".complaint"));
  fill(complaint);
  form.querySelector(":scope > button:last-of-type")?.before(complaint);
  form.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
}

/** @type {(control: HTMLInputElement) => string | undefined} */
function mistakeIn({ validity, type, inputMode, value, min, max }) {
  if (validity.valueMissing) return t(type === "radio" ? "form-choose" : "form-required");
  if (!validity.valid) return t(type === "email" ? "error-email" : "form-invalid");
  if (inputMode !== "numeric" || !min || !value) return;
  const [typed, range] = [Number(value), { min: Number(min), max: Number(max || Infinity) }];
  if (!/^\s*\d+\s*$/.test(value) || typed < range.min || typed > range.max)
    return t(max ? "form-range" : "form-minimum", range);
}

/**
 * Throws for the first invalid field. The browser's own messages may not be in the page's language.
 * @param {HTMLFormElement} form
 */
function checkFields(form) {
  for (const control of /** @type {HTMLInputElement[]} */ ([...form.elements])) {
    const words = control.willValidate && mistakeIn(control);
    if (words) throw new FieldMistake(control.name, words);
  }
}

/**
 * A form that shows its errors, and keeps a draft until it is submitted.
 * @param {string} action The button's label.
 * @param {(value: (name: string) => string, data: FormData) => unknown} submit
 * @param {Child[]} fields
 */
export function form(action, submit, ...fields) {
  const complaint = h("p", { class: "complaint", role: "alert", id: `complaint-${++fieldsMade}` });
  const submitter = h("button", { class: "button primary" }, action);
  const element = h("form", { novalidate: true }, fields, complaint, submitter);
  // If a page has several forms with one label, a field's `data-subject` tells their drafts apart.
  const subject = element.querySelector("[data-subject]")?.getAttribute("data-subject") ?? "";
  const name = `${action} ${subject}`;
  submitter.setAttribute("data-key", subject ? name : action);
  for (const control of element.querySelectorAll("[name]:not([type=checkbox], [type=radio])"))
    control.setAttribute("data-key", `${name} ${control.getAttribute("name")}`);
  keepDraft(element, action, subject);

  element.addEventListener("submit", (event) => {
    event.preventDefault();
    clearComplaint(element);
    const data = new FormData(element);
    /** @param {string} name */
    const value = (name) => String(data.get(name) ?? "");
    whileBusy(
      element,
      async () => {
        checkFields(element);
        await submit(value, data);
        dropDraft(element);
      },
      (error) => complain(element, error),
    );
  });
  return element;
}

/** @type {(label: string, ...content: Child[]) => HTMLDialogElement} */
function openDialog(label, ...content) {
  const dialog = h("dialog", { class: "panel", "aria-label": label }, content);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @type {(action: string, warnings: (string | false)[]) => [HTMLDialogElement, Promise<boolean>]} */
export function openConfirmation(action, warnings) {
  const cancel = button(t("form-cancel"), () => dialog.close(), { autofocus: true });
  const go = button(action, () => dialog.close("yes"), { class: "button danger" });
  const dialog = openDialog(
    action,
    warnings.map((warning) => warning && paragraph(warning)),
    actions(cancel, go),
  );
  const answer = new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
  return [dialog, answer];
}

/**
 * Asks the user to confirm an action. The focus starts on Cancel, so that a stray Enter is
 * harmless.
 * @type {(action: string, ...warnings: (string | false)[]) => Promise<boolean>}
 */
export const confirmed = (action, ...warnings) => openConfirmation(action, warnings)[1];

/**
 * Shows a form in a dialog until `submit` succeeds. Resolves to null if cancelled.
 * @template T
 * @param {string} action
 * @param {(value: (name: string) => string) => Promise<T>} submit
 * @param {Child[]} fields
 * @returns {Promise<T | null>}
 */
export const asked = (action, submit, ...fields) =>
  new Promise((resolve) => {
    /** @param {(name: string) => string} value */
    async function send(value) {
      resolve(await submit(value));
      dialog.close();
    }
    function cancel() {
      dropDraft(question);
      dialog.close();
    }
    const question = form(action, send, fields);
    const dialog = openDialog(action, question, button(t("form-cancel"), cancel));
    dialog.addEventListener("close", () => resolve(null));
  });

onNavigate(() => document.querySelector("dialog")?.close());

/**
 * With `isWhole`, the text is wrapped and not cut short, for someone who will write it down.
 * @type {(label: string, text: string, options?: {isWhole: boolean}) => HTMLElement}
 */
export function copyable(label, text, options) {
  const input = options?.isWhole
    ? h("textarea", { readonly: true, rows: 2 }, text)
    : h("input", { readonly: true, value: text });
  input.addEventListener("focus", () => input.select());
  const copy = async () => {
    input.focus();
    input.select();
    // Plain HTTP has no Clipboard API, only `execCommand`.
    if (navigator.clipboard) await navigator.clipboard.writeText(text);
    else if (!document.execCommand("copy")) return toast(t("form-copy-by-hand"));
    toast(t("form-copied"));
  };
  return h("div", { class: "copyable" }, field(label, input), button(t("form-copy"), copy));
}

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
export const panel = (title, ...content) =>
  h("section", { class: "panel" }, h("h2", {}, title), content);

/** A list row for a token, webhook or the like. @type {(title: string, detail: Child, ...rest: Child[]) => HTMLElement} */
export const entry = (title, detail, ...rest) =>
  h("div", { class: "entry" }, h("strong", {}, title), small(detail), rest);

/** @type {(headings: string[], rows: Child[][], caption: string) => HTMLElement} */
export const dataTable = (headings, rows, caption) =>
  h(
    "table",
    { "aria-label": caption },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        headings.map((text) => h("th", { scope: "col" }, text)),
      ),
    ),
    h(
      "tbody",
      {},
      rows.map(([first, ...rest]) =>
        h(
          "tr",
          {},
          h("th", { scope: "row" }, first),
          rest.map((cell) => h("td", {}, cell)),
        ),
      ),
    ),
  );
