// Signing in, and signing up, which turns a guest into a user with the same games and chips.

import { hasWayBack, loadMe, signIn } from "../../client/account.js";
import { signUp } from "../../client/account-changes.js";
import { canSignInByEmail, checkForEmail } from "../../client/email-support.js";
import { isRefusal } from "../../client/request.js";
import { currentUser } from "../../client/session.js";
import { h, narrowPage, paragraph, quiet } from "../../lib/dom.js";
import { rich, t } from "../../lib/messages.js";
import { detour, go, returnPath } from "../../lib/navigation.js";
import { guestWarnings } from "../../ui/accounts/farewell.js";
import { recoveryCodeForm } from "../../ui/accounts/recovery-code.js";
import { showSuspension } from "../../ui/accounts/suspension.js";
import { button, confirmed, field, form, panel } from "../../ui/controls.js";
import { addressControls } from "../../ui/email/address.js";
import { PASSWORD_HINT, USERNAME_HINT } from "../../ui/error-messages.js";

/** @param {boolean} isNew */
function introduction(isNew) {
  const user = currentUser();
  if (!user) return t("sign-why");
  if (!user.guest) return t("sign-in-as", { name: user.username });
  if (!isNew && canSignInByEmail(user)) return t("sign-guest-email");
  return isNew ? t("sign-guest-keeps") : t("sign-guest-leaves");
}

/** Warnings of what the current user would lose by switching accounts. @type {(isNew: boolean, username: string) => Promise<(string | false)[]>} */
async function warnings(isNew, username) {
  const me = currentUser() && (await loadMe().catch(() => currentUser()));
  if (!me || me.username.toLowerCase() === username.toLowerCase()) return [];
  if (me.guest) return isNew ? [] : guestWarnings(me, await hasWayBack(me));
  return [t("sign-replaces", { old: me.username, username })];
}

/** @param {boolean} isNew */
function credentialFields(isNew) {
  const username = h("input", {
    name: "username",
    required: true,
    autocomplete: "username",
    autocapitalize: "none",
  });
  const password = h("input", {
    name: "password",
    type: "password",
    required: true,
    autocomplete: isNew ? "new-password" : "current-password",
  });
  return [
    field(t("sign-username"), username, isNew ? USERNAME_HINT : undefined),
    field(t("sign-password"), password, isNew ? PASSWORD_HINT : undefined),
  ];
}

const emailPanel = () =>
  h(
    "div",
    { class: "panel" },
    paragraph(t("sign-no-password")),
    h("a", { class: "button primary", href: detour("/email-link") }, t("email-me-link")),
  );

const goOn = () => go(returnPath() ?? "/games", { replace: true });

/** @param {import("../../lib/navigation.js").Page} page */
export default async function signInView({ id, signal, show }) {
  const hasEmail = await checkForEmail();
  const isNew = id === "up";
  const title = isNew ? t("sign-up-action") : t("sign-in-action");

  /** @param {(name: string) => string} value */
  async function submit(value) {
    const username = value("username").trim().replace(/^@/, "");
    const lost = await warnings(isNew, username);
    if (
      lost.length &&
      !(await confirmed(isNew ? t("sign-up-anyway") : t("sign-in-anyway"), ...lost))
    )
      return;
    const credentials = { username, password: value("password") };
    try {
      await (isNew ? signUp : signIn)(credentials);
    } catch (error) {
      if (isNew || !isRefusal(error, "suspended")) throw error;
      return showSuspension(show, credentials, error);
    }
    const me = currentUser();
    if (isNew && me && !me.has_recovery_code && !canSignInByEmail(me))
      offerWayBack(value("password"));
    else goOn();
  }

  /** @param {string} password */
  function offerWayBack(password) {
    const heading = t("sign-up-done");
    const offer = panel(t("sign-in-case"), recoveryCodeForm(password));
    const email = hasEmail && panel(t("email-title"), addressControls(signal, password));
    show(heading, narrowPage(heading, email, offer, button(t("form-go-on"), goOn)));
  }

  show(
    title,
    narrowPage(
      title,
      quiet(introduction(isNew)),
      hasEmail && !isNew && emailPanel(),
      h("div", { class: "panel" }, form(title, submit, credentialFields(isNew))),
      !isNew &&
        paragraph(
          h("a", { href: detour(hasEmail ? "/email-link" : "/recover") }, t("sign-forgot")),
          " ",
          rich("sign-was-guest", {
            link: h("a", { href: detour("/recover") }, t("sign-use-code")),
          }),
        ),
      paragraph(
        isNew
          ? rich("sign-have-account", {
              link: h("a", { href: detour("/sign-in") }, t("sign-in-action")),
            })
          : rich("sign-new-here", {
              link: h("a", { href: detour("/sign-up") }, t("sign-up-action")),
            }),
      ),
    ),
  );
}
