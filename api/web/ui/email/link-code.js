// Reads the code in a mailed link.

import { t } from "../../lib/messages.js";
import { beforeReload } from "../../lib/navigation.js";

/** Each page's code is kept only in memory, so that it outlasts a redraw. @type {Map<string, string>} */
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

// A choice of language reloads the page, so the code goes back into the address for that moment.
beforeReload(() => {
  const code = codes.get(location.pathname);
  if (code) history.replaceState(null, "", `#${new URLSearchParams({ code })}`);
});
