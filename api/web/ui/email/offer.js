// A button at a table that opens into the form for an email address.

import { currentUser, onUserChange } from "../../client/session.js";
import { fill, stack } from "../../lib/dom.js";
import { onNavigate } from "../../lib/navigation.js";
import { button } from "../controls.js";
import { addressControls } from "./address.js";

/** Aborted when the view changes, since an offer is not given its view's signal. */
let leaving = new AbortController();
onNavigate(() => {
  leaving.abort();
  leaving = new AbortController();
});

/** @param {string} label */
export function emailChoice(label) {
  if (currentUser()?.email) return addressControls(leaving.signal);
  // Hide the button once the user gives an email address elsewhere.
  const stopWatching = onUserChange(() => {
    element.hidden = Boolean(currentUser()?.email);
  });
  leaving.signal.addEventListener("abort", stopWatching);
  function unfold() {
    stopWatching();
    fill(element, addressControls(leaving.signal));
    element.querySelector("input")?.focus();
  }
  const element = stack(button(label, unfold, { class: "button primary" }));
  return element;
}
