// Ignores key repeats and the second click of a double click. An action moves the focus or changes
// what is under the pointer, so the repeat would hit a control that the user did not aim at.
// Also ignores the keys that belong to an input method, such as the Enter that accepts a word.

export function ignoreStrayPresses() {
  addEventListener(
    "keydown",
    (event) => {
      // Safari clears `isComposing` too early, so only code 229 marks an input method's key.
      if (event.isComposing || event.keyCode === 229) {
        event.stopImmediatePropagation();
        if (event.key === "Enter" || event.key === "Escape") event.preventDefault();
      }
      if (event.repeat && event.key === "Enter" && !isRepeatable(event)) event.preventDefault();
    },
    { capture: true },
  );
  addEventListener(
    "click",
    (event) => {
      const isOnControl = event.target instanceof Element && event.target.closest("button, a");
      if (event.detail < 2 || !isOnControl || isRepeatable(event)) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
}

/** A harmless control that is meant to be pressed repeatedly opts out with `data-repeatable`. @param {Event} event */
const isRepeatable = ({ target }) =>
  target instanceof Element && target.closest("[data-repeatable]") !== null;
