// The user's name, password and account.

import { hasWayBack, loadMe, signOut } from "../../client/account.js";
import { deleteAccount, isDeleted } from "../../client/account-changes.js";
import { canSignInByEmail, checkForEmail, sendsEmail } from "../../client/email-support.js";
import { isSignedOut, request, SignedOut } from "../../client/request.js";
import { currentUser, onUserChange, setUser } from "../../client/session.js";
import { actions, fill, h, narrowPage, paragraph, quiet, redraw } from "../../lib/dom.js";
import { rich, t } from "../../lib/messages.js";
import { go, refreshView } from "../../lib/navigation.js";
import { every, sleep } from "../../lib/timing.js";
import { gamesWarning, guestWarnings } from "../../ui/accounts/farewell.js";
import {
  AFTER_DELETION,
  DELETED,
  downloadOwnData,
  ownDataPanel,
} from "../../ui/accounts/own-data.js";
import { passwordForm } from "../../ui/accounts/password-form.js";
import { recoveryCodeForm } from "../../ui/accounts/recovery-code.js";
import { timeOffControls } from "../../ui/accounts/time-off.js";
import { button, confirmed, field, form, panel } from "../../ui/controls.js";
import { addressControls } from "../../ui/email/address.js";
import { blockList } from "../../ui/moderation.js";
import { tell, toast } from "../../ui/shell.js";

/** @param {boolean | null} hasToken Whether a guest could still play after signing out. */
async function leave(hasToken) {
  const me = currentUser();
  if (me?.guest && !(await confirmed(t("account-sign-out"), ...guestWarnings(me, hasToken))))
    return;
  signOut();
  go("/");
}

async function signOutOthers() {
  const warning = t("account-others-warning");
  if (!(await confirmed(t("account-others-confirm"), warning))) return;
  await request("DELETE", "/sessions/others");
  toast(t("account-others-done"));
}

const NOT_DELETED = t("account-not-deleted");

/** @param {Api.Me} me */
const confirmDeletion = ({ username, chips }) =>
  confirmed(
    t("account-delete"),
    t("account-delete-warning", { username, count: chips.balance }),
    gamesWarning(),
    AFTER_DELETION,
  );

/** @param {Api.Me} me */
async function remove(me) {
  try {
    // A false result means that the user cancelled, or that the session ended.
    if (await confirmDeletion(await loadMe())) await deleteAccount(me);
    else if (currentUser()) return;
    else throw new SignedOut();
  } catch (error) {
    if (!isSignedOut(error)) throw error;
    if (!(await isDeleted(me))) return tell(NOT_DELETED);
  }
  tell(DELETED);
  go("/");
}

/** @param {Api.Me} me */
const renameForm = (me) =>
  form(
    t("account-save-name"),
    async (value) => {
      setUser(await request("PATCH", "/me", { display_name: value("display_name") }));
      toast(t("account-name-saved"));
    },
    field(
      t("form-name"),
      h("input", {
        name: "display_name",
        value: me.display_name,
        required: true,
        maxlength: 40,
        "data-subject": me.id,
      }),
    ),
  );

/** @param {Api.Me} guest */
function guestAdvice(guest) {
  if (!sendsEmail()) return t("account-guest-advice");
  return canSignInByEmail(guest) ? t("account-guest-has-email") : t("account-guest-no-email");
}

/** @param {HTMLElement} advice */
const guestPanel = (advice) =>
  panel(
    t("account-guest"),
    advice,
    actions(
      h("a", { class: "button primary", href: "/sign-up" }, t("sign-up-action")),
      h("a", { class: "button", href: "/sign-in" }, t("sign-in-account")),
    ),
  );

/** @type {(href: string, title: Child, about: string) => HTMLElement} */
const tile = (href, title, about) =>
  h("a", { class: "panel", href }, h("strong", {}, title), h("span", {}, about));

/** @param {HTMLElement} balance */
const tiles = (balance) =>
  h(
    "div",
    { class: "tiles pairs" },
    tile("/ledger", balance, t("account-ledger")),
    tile("/notices", t("alerts-title"), t("alerts-be-told")),
    tile("/developer", t("account-developer"), t("account-developer-about")),
    tile("/apps", t("app-list"), t("account-apps-about")),
  );

/** @param {import("../../lib/navigation.js").Page} page */
export default async function accountView({ signal, show }) {
  /** @type {boolean | null} */
  let hasToken = null;
  const loading = loadMe(signal).then(async (me) => {
    // Ignore the email address, as the guest may remove it on this page before signing out.
    hasToken = me.guest && (await hasWayBack({ ...me, email_confirmed: false }, { signal }));
  });
  const checking = checkForEmail();
  // Signing out must not wait for the network, so the stored user is shown after a short wait.
  await Promise.race([Promise.all([loading.catch(() => {}), checking]), sleep(1500, signal)]);
  const me = currentUser();
  if (!me) return;
  const balance = h("bdi");
  const recovery = h("div");
  const [advice, email] = [paragraph(), h("div")];
  function drawEmail() {
    const now = currentUser();
    if (now) redraw(advice, guestAdvice(now), () => guestAdvice(now));
    email.hidden = !sendsEmail();
    redraw(
      email,
      sendsEmail(),
      () => sendsEmail() && panel(t("email-title"), addressControls(signal)),
    );
  }
  drawEmail();
  checking.then(() => signal.aborted || drawEmail());
  signal.addEventListener("abort", onUserChange(drawEmail));
  /** @param {Api.Me} now */
  function update({ guest, chips, has_recovery_code }) {
    if (guest !== me?.guest) return refreshView();
    redraw(balance, chips.balance, () => t("account-chips", { count: chips.balance }));
    // A new recovery code stays on screen for as long as it works.
    if (!recovery.querySelector(".secret")) redraw(recovery, has_recovery_code, recoveryCodeForm);
    else if (!has_recovery_code) fill(recovery, recoveryCodeForm());
  }
  update(me);
  show(
    t("account-title"),
    narrowPage(
      t("account-title"),
      quiet(
        rich("account-invite-as", {
          username: h("b", {}, me.username),
          link: h("a", { href: `/players/${me.username}` }, t("account-stats")),
        }),
      ),
      me.guest && guestPanel(advice),
      email,
      tiles(balance),
      panel(t("away-title"), timeOffControls(signal)),
      panel(t("account-at-table"), renameForm(me)),
      panel(t("account-blocked"), blockList(signal)),
      panel(t("account-code"), recovery),
      !me.guest &&
        panel(
          t("sign-password"),
          passwordForm(async () => update(await loadMe(signal))),
        ),
      actions(
        button(t("account-sign-out"), () => leave(hasToken)),
        button(t("account-others"), signOutOthers),
      ),
      ownDataPanel(downloadOwnData, () => remove(me)),
    ),
  );
  await every(15_000, signal, async () => update(await loadMe(signal)));
}
