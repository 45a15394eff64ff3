// Email as one choice in an offer at a table. It is only a button until the user wants it.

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
  // The button goes once an address has been given in the other offer.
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
