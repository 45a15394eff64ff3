// Reads the code in a mailed link.

import { t } from "../../lib/messages.js";
import { beforeReload } from "../../lib/navigation.js";

/** Each mailed link's code, by path. It outlasts a redraw, but is never stored. @type {Map<string, string>} */
const codes = new Map();

export const NO_CODE = t("email-no-code");

/** Returns the page's code, after taking it out of the address bar and the tab's history. */
export function takeCode() {
  const { pathname, hash, search } = location;
  const code =
    new URLSearchParams(hash.slice(1)).get("code") ?? new URLSearchParams(search).get("code");
  if (code) codes.set(pathname, code);
  history.replaceState(null, "", pathname);
  return codes.get(pathname);
}

export const forgetCode = () => codes.delete(location.pathname);

// Put the code back in the URL, so that it survives the reload for a new language.
beforeReload(() => {
  const code = codes.get(location.pathname);
  if (code) history.replaceState(null, "", `#${new URLSearchParams({ code })}`);
});
