// Asking for a mailed link to sign in by.

import { checkForEmail } from "../../client/email-support.js";
import { actions, h, narrowPage, quiet } from "../../lib/dom.js";
import { detour, go, returnPath } from "../../lib/navigation.js";
import { linkRequest } from "../../ui/email/link-request.js";

const TITLE = "Sign in by email";

/** @param {import("../../lib/navigation.js").Page} page */
export default async function requestLinkView({ signal, show }) {
  const isOffered = await checkForEmail();
  if (signal.aborted) return;
  if (!isOffered) return go(detour("/sign-in"), { replace: true });
  show(
    TITLE,
    narrowPage(
      TITLE,
      quiet("You need no password. If you have forgotten yours, the link lets you choose another."),
      linkRequest(signal, returnPath()),
      actions(
        h("a", { class: "button", href: detour("/sign-in") }, "Use a password"),
        h("a", { class: "button", href: detour("/recover") }, "Use a recovery code"),
      ),
    ),
  );
}
