// The page of a mailed sign-in link. It waits for a tap, as mail scanners open links.

import { hasWayBack, recover } from "../../client/account.js";
import { forgetLinkDestination, linkDestination, reloadAnyUser } from "../../client/email.js";
import { canSignInByEmail, checkForEmail } from "../../client/email-support.js";
import { isRefusal } from "../../client/request.js";
import { currentUser } from "../../client/session.js";
import { h, narrowPage, paragraph, quiet } from "../../lib/dom.js";
import { sentences } from "../../lib/format.js";
import { t } from "../../lib/messages.js";
import { go } from "../../lib/navigation.js";
import { guestWarnings } from "../../ui/accounts/farewell.js";
import { keepTokensField, TOKENS_ENDED } from "../../ui/accounts/keep-tokens.js";
import { confirmed, field, form } from "../../ui/controls.js";
import { forgetCode, NO_CODE, takeCode } from "../../ui/email/link-code.js";
import { linkRequest } from "../../ui/email/link-request.js";
import { FieldMistake, PASSWORD_HINT } from "../../ui/error-messages.js";
import { tell, toast } from "../../ui/shell.js";

const TITLE = t("email-link-title");
const GUEST_HAS_NONE = t("email-link-guest");

/** Asks before signing a guest out, unless the guest can sign in again by email. */
async function mayReplaceUser() {
  const me = (await reloadAnyUser()) ?? currentUser();
  if (!me?.guest) return true;
  await checkForEmail();
  if (canSignInByEmail(me)) return true;
  return confirmed(
    t("sign-in-anyway"),
    t("email-replaces-guest", { name: me.display_name }),
    ...guestWarnings(me, await hasWayBack(me)),
  );
}

/** @param {Omit<Api.Recover, "code">} change */
function welcome({ new_password, keep_tokens }) {
  const user = currentUser();
  const words = t("sign-in-as", { name: (user?.guest ? user.display_name : user?.username) ?? "" });
  if (!new_password) return toast(words);
  const changed = t("email-password-changed");
  tell(sentences(words, changed, !keep_tokens && TOKENS_ENDED));
}

/** @param {(change: Omit<Api.Recover, "code">) => Promise<void>} signIn */
function newPasswordChoice(signIn) {
  /** @type {(value: (name: string) => string, data: FormData) => Promise<void>} */
  async function submit(value, data) {
    const new_password = value("new_password");
    try {
      await signIn({ new_password, keep_tokens: data.has("keep_tokens") });
    } catch (error) {
      // `invalid_field` means either a short password, or that a guest cannot have one.
      const isGuest = isRefusal(error, "invalid_field") && [...new_password].length >= 8;
      throw isGuest ? new FieldMistake("new_password", GUEST_HAS_NONE) : error;
    }
  }
  const password = h("input", {
    name: "new_password",
    type: "password",
    required: true,
    maxlength: 256,
    autocomplete: "new-password",
  });
  return h(
    "details",
    {},
    h("summary", {}, t("email-choose-password")),
    form(
      t("email-save-password"),
      submit,
      field(t("account-new-password"), password, sentences(PASSWORD_HINT, t("sign-others-out"))),
      keepTokensField(),
    ),
  );
}

/** @param {import("../../lib/navigation.js").Page} page */
export default async function signInLinkView({ signal, show }) {
  const code = takeCode();

  /** @type {(title: string, words: string) => Promise<void>} */
  async function offerAnother(title, words) {
    const another = (await checkForEmail())
      ? [paragraph(t("email-link-another")), linkRequest(signal, linkDestination())]
      : h("a", { class: "button primary", href: "/sign-in" }, t("sign-in-action"));
    const me = currentUser();
    const stay = me && [
      paragraph(t("email-already-in", { name: me.display_name })),
      h("a", { class: "button primary", href: "/games" }, t("email-to-games")),
    ];
    show(title, narrowPage(title, paragraph(words), stay, another));
  }

  /** @param {Omit<Api.Recover, "code">} change */
  async function signIn(change) {
    if (!code || !(await mayReplaceUser())) return;
    try {
      await recover({ code, ...change });
    } catch (error) {
      if (!isRefusal(error, "invalid_credentials")) throw error;
      return offerAnother(t("email-link-dead"), t("email-link-once"));
    }
    const destination = linkDestination() ?? "/games";
    forgetCode();
    forgetLinkDestination();
    welcome(change);
    go(destination, { replace: true });
  }

  if (!code) return offerAnother(TITLE, NO_CODE);
  const me = currentUser();
  show(
    TITLE,
    narrowPage(
      TITLE,
      me && quiet(t("email-now-in", { name: me.display_name })),
      h(
        "div",
        { class: "panel" },
        form(t("sign-in-action"), () => signIn({}), paragraph(t("email-link-tap"))),
      ),
      newPasswordChoice(signIn),
    ),
  );
}
