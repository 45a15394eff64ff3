// The user's name, password and account.

import { hasWayBack, loadMe, signOut } from "../../client/account.js";
import { deleteAccount, isDeleted } from "../../client/account-changes.js";
import { isSignedOut, request, SignedOut } from "../../client/request.js";
import { currentUser, setUser } from "../../client/session.js";
import { fill, h, redraw } from "../../lib/dom.js";
import { plural } from "../../lib/format.js";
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
import { blockList } from "../../ui/moderation.js";
import { tell, toast } from "../../ui/shell.js";

/** @param {boolean | null} hasToken Whether a personal token is a guest's way back. */
async function leave(hasToken) {
  const me = currentUser();
  if (me?.guest && !(await confirmed("Sign out", ...guestWarnings(me, hasToken)))) return;
  signOut();
  go("/");
}

async function signOutOthers() {
  const warning = "Every other phone and computer will be signed out, and get no more notices.";
  if (!(await confirmed("Sign them out", warning))) return;
  await request("DELETE", "/sessions/others");
  toast("Your other devices are signed out.");
}

const NOT_DELETED =
  "Your account was not deleted, because you had been signed out. Sign in to delete it.";

/** @param {Api.Me} me */
const confirmDeletion = ({ username, chips }) =>
  confirmed(
    "Delete account",
    `This cannot be undone. ${username} will be gone, with its ${plural(chips.balance, "chip")}, rating, tokens, webhooks, apps and bots.`,
    gamesWarning(),
    AFTER_DELETION,
  );

/** @param {Api.Me} me */
async function remove(me) {
  try {
    // The question also closes when the page notices that the session has ended.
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

/** @param {import("../../lib/navigation.js").Page} page */
export default async function accountView({ signal, show }) {
  /** @type {boolean | null} */
  let hasToken = null;
  const loading = loadMe(signal).then(async (me) => {
    hasToken = me.guest && (await hasWayBack(me, { signal }));
  });
  // Signing out must not wait for the network, so after a moment what is stored will do.
  await Promise.race([loading.catch(() => {}), sleep(1500, signal)]);
  const me = currentUser();
  if (!me) return;
  const balance = h("strong");
  const recovery = h("div");
  /** @param {Api.Me} now */
  function update({ guest, chips, has_recovery_code }) {
    if (guest !== me?.guest) return refreshView();
    redraw(balance, chips.balance, () => plural(chips.balance, "chip"));
    // A code that has just been made stays in sight for as long as it works.
    if (!recovery.querySelector(".secret")) redraw(recovery, has_recovery_code, recoveryCodeForm);
    else if (!has_recovery_code) fill(recovery, recoveryCodeForm());
  }
  update(me);
  const rename = form(
    "Save name",
    async (value) => {
      setUser(await request("PATCH", "/me", { display_name: value("display_name") }));
      toast("Name saved.");
    },
    field(
      "Your name",
      h("input", {
        name: "display_name",
        value: me.display_name,
        required: true,
        maxlength: 40,
        "data-subject": me.id,
      }),
    ),
  );
  show(
    "Account",
    h(
      "div",
      { class: "page narrow" },
      h("h1", {}, "Account"),
      h(
        "p",
        { class: "quiet" },
        "Friends can invite you as ",
        h("b", {}, me.username),
        ". ",
        h("a", { href: `/players/${me.username}` }, "See your stats"),
        ".",
      ),
      me.guest &&
        panel(
          "You are a guest",
          h(
            "p",
            {},
            "You have no password. Sign up, or keep a recovery code, so as not to lose your games.",
          ),
          h(
            "div",
            { class: "actions" },
            h("a", { class: "button primary", href: "/sign-up" }, "Sign up"),
            h("a", { class: "button", href: "/sign-in" }, "Sign in to an account"),
          ),
        ),
      h(
        "div",
        { class: "tiles pairs" },
        h(
          "a",
          { class: "panel", href: "/ledger" },
          balance,
          h("span", {}, "See what you won and lost"),
        ),
        h(
          "a",
          { class: "panel", href: "/notices" },
          h("strong", {}, "Notices"),
          h("span", {}, "Be told when it is your turn"),
        ),
        h(
          "a",
          { class: "panel", href: "/developer" },
          h("strong", {}, "For programmers"),
          h("span", {}, "Tokens, webhooks, bots and apps"),
        ),
        h(
          "a",
          { class: "panel", href: "/apps" },
          h("strong", {}, "Connected apps"),
          h("span", {}, "See what may act for you"),
        ),
      ),
      panel("Time off", timeOffControls(signal)),
      panel("At the table", rename),
      panel("Blocked", blockList(signal)),
      panel("Recovery code", recovery),
      !me.guest &&
        panel(
          "Password",
          passwordForm(async () => update(await loadMe(signal))),
        ),
      h(
        "div",
        { class: "actions" },
        button("Sign out", () => leave(hasToken)),
        button("Sign other devices out", signOutOthers),
      ),
      ownDataPanel(downloadOwnData, () => remove(me)),
    ),
  );
  await every(15_000, signal, async () => update(await loadMe(signal)));
}
