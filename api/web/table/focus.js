// Keeps the focus on the next thing to press, for someone who plays by the keyboard.

/**
 * @param {HTMLElement} felt
 * @param {AbortSignal} signal
 */
export function createFocusKeeper(felt, signal) {
  // Until something is pressed, only a touch screen says that there is no keyboard.
  let usesKeyboard = !matchMedia("(pointer: coarse)").matches;
  let hasPressed = false;
  /** @param {Event} event */
  function note(event) {
    // A screen reader's click comes with no key, and with no count of presses.
    usesKeyboard = !(event instanceof MouseEvent) || event.detail === 0;
    hasPressed = true;
  }
  for (const press of ["keydown", "click"])
    addEventListener(press, note, { signal, capture: true });

  function handOn() {
    // Playing a card removes the button that had the focus, and a new view gives it to its heading.
    const isLost = document.activeElement?.matches(
      'body, h1, :disabled, [aria-disabled="true"], [hidden], [hidden] *',
    );
    if (!usesKeyboard || !isLost) return;
    // At a result it goes to the heading, so that one Enter too many does not dismiss it.
    const next =
      felt.querySelector('.verdict h2, .hand [aria-disabled="false"]') ??
      felt.querySelector(".pass:enabled");
    if (next instanceof HTMLElement) next.focus({ preventScroll: !hasPressed });
  }

  // The first drawing comes just before the table is put in the page.
  return () => (felt.isConnected ? handOn() : queueMicrotask(handOn));
}
