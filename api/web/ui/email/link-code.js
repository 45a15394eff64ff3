// Reads the code in a mailed link.

/** Each page's code is kept only in memory, so that it outlasts a redraw. @type {Map<string, string>} */
const codes = new Map();

export const NO_CODE =
  "This page works only when it is opened from a mail. Go back to the mail from Sevens, and tap its link again.";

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
