// Keeps the focus on the next thing to press, for someone who plays by the keyboard.

/**
 * @param {HTMLElement} felt
 * @param {AbortSignal} signal
 */
export function createFocusKeeper(felt, signal) {
  // Before the first press, a keyboard is assumed unless the device has a touch screen.
  let usesKeyboard = !matchMedia("(pointer: coarse)").matches;
  let hasPressed = false;
  /** @param {Event} event */
  function note(event) {
    // A screen reader's click has no key event, and a click count of 0.
    usesKeyboard = !(event instanceof MouseEvent) || event.detail === 0;
    hasPressed = true;
  }
  for (const press of ["keydown", "click"])
    addEventListener(press, note, { signal, capture: true });

  function handOn() {
    // The focus is lost if the focused card was just played, or a new view focused its heading.
    const isLost = document.activeElement?.matches(
      'body, h1, :disabled, [aria-disabled="true"], [hidden], [hidden] *',
    );
    if (!usesKeyboard || !isLost) return;
    // At a result the heading gets the focus, so that an extra Enter does not dismiss the result.
    const next =
      felt.querySelector('.verdict h2, .hand [aria-disabled="false"]') ??
      felt.querySelector(".pass:enabled");
    if (next instanceof HTMLElement) next.focus({ preventScroll: !hasPressed });
  }

  // The first draw comes before the table is in the page, so focusing waits a microtask.
  return () => (felt.isConnected ? handOn() : queueMicrotask(handOn));
}
