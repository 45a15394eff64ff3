// Signing in, and signing up, which turns a guest into a user with the same games and chips.

import { hasWayBack, loadMe, signIn } from "../../client/account.js";
import { signUp } from "../../client/account-changes.js";
import { canSignInByEmail, checkForEmail } from "../../client/email-support.js";
import { isRefusal } from "../../client/request.js";
import { currentUser } from "../../client/session.js";
import { h, narrowPage, paragraph, quiet } from "../../lib/dom.js";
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
  if (!user) return "An account lets you carry on from any device, and be invited by name.";
  if (!user.guest) return `You are signed in as ${user.username}.`;
  if (!isNew && canSignInByEmail(user))
    return "You are playing as a guest. Your email address can bring you back to that guest’s games.";
  return isNew
    ? "Your games and chips come with you, and you can reach them from any device."
    : "You are playing as a guest. Signing in leaves that guest’s games; signing up keeps them.";
}

/** Warnings of what the current user would lose by switching accounts. @type {(isNew: boolean, username: string) => Promise<(string | false)[]>} */
async function warnings(isNew, username) {
  const me = currentUser() && (await loadMe().catch(() => currentUser()));
  if (!me || me.username.toLowerCase() === username.toLowerCase()) return [];
  if (me.guest) return isNew ? [] : guestWarnings(me, await hasWayBack(me));
  return [
    `This signs ${me.username} out here. Its games, chips and rating stay with it, and do not come to ${username}.`,
  ];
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
    field("Username", username, isNew ? USERNAME_HINT : undefined),
    field("Password", password, isNew ? PASSWORD_HINT : undefined),
  ];
}

const emailPanel = () =>
  h(
    "div",
    { class: "panel" },
    paragraph("If you have given Sevens your email address, you need no password."),
    h("a", { class: "button primary", href: detour("/email-link") }, "Email me a link"),
  );

const goOn = () => go(returnPath() ?? "/games", { replace: true });

/** @param {import("../../lib/navigation.js").Page} page */
export default async function signInView({ id, signal, show }) {
  const hasEmail = await checkForEmail();
  const isNew = id === "up";
  const title = isNew ? "Sign up" : "Sign in";

  /** @param {(name: string) => string} value */
  async function submit(value) {
    const username = value("username").trim().replace(/^@/, "");
    const lost = await warnings(isNew, username);
    if (lost.length && !(await confirmed(`${title} anyway`, ...lost))) return;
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
    const heading = "You have signed up";
    const offer = panel("In case you forget your password", recoveryCodeForm(password));
    const email = hasEmail && panel("Email", addressControls(signal, password));
    show(heading, narrowPage(heading, email, offer, button("Go on", goOn)));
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
          h("a", { href: detour(hasEmail ? "/email-link" : "/recover") }, "Forgot your password?"),
          " Played as a guest? ",
          h("a", { href: detour("/recover") }, "Use a recovery code"),
        ),
      paragraph(
        isNew ? "Have an account? " : "New here? ",
        h("a", { href: detour(isNew ? "/sign-in" : "/sign-up") }, isNew ? "Sign in" : "Sign up"),
      ),
    ),
  );
}
