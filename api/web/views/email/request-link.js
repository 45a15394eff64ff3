// The page that asks for a sign-in link.

import { checkForEmail } from "../../client/email-support.js";
import { actions, h, narrowPage, quiet } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { detour, go, returnPath } from "../../lib/navigation.js";
import { linkRequest } from "../../ui/email/link-request.js";

const TITLE = t("email-sign-in");

/** @param {import("../../lib/navigation.js").Page} page */
export default async function requestLinkView({ signal, show }) {
  const isOffered = await checkForEmail();
  if (signal.aborted) return;
  if (!isOffered) return go(detour("/sign-in"), { replace: true });
  show(
    TITLE,
    narrowPage(
      TITLE,
      quiet(t("email-no-password")),
      linkRequest(signal, returnPath()),
      actions(
        h("a", { class: "button", href: detour("/sign-in") }, t("email-use-password")),
        h("a", { class: "button", href: detour("/recover") }, t("sign-use-code")),
      ),
    ),
  );
}
