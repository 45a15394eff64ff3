// Starts the application.

import { endLeftSessions, loadMe } from "./client/account.js";
import { checkForEmail } from "./client/email-support.js";
import { keepLanguage, keepTimeZone, reloadForLanguage } from "./client/locale.js";
import { watchMyGames } from "./client/my-games.js";
import { startOutbox } from "./client/outbox.js";
import { startPush } from "./client/push.js";
import { currentUser, onUserChange } from "./client/session.js";
import { onCodeNeeded } from "./client/signup.js";
import { followMyGames } from "./game/followed.js";
import { refreshView } from "./lib/navigation.js";
import { ignoreStrayPresses } from "./lib/presses.js";
import { startRouter } from "./router.js";
import { startShell, toast } from "./ui/shell.js";

const landing = location.pathname;

/** Offers a sign-in link by email to a signed-out visitor, who may have come from a notice's mail. */
async function offerMailedLink() {
  if (currentUser() || !/^\/(games|tournaments)\/[\da-f-]{36}$/.test(landing)) return;
  const offer = (await checkForEmail()) && (await import("./ui/email/landing.js").catch(() => {}));
  if (offer) offer.offerLinkAt(landing);
}

function start() {
  onCodeNeeded(async (send) => (await import("./ui/accounts/signup-code.js")).askForCode(send));
  ignoreStrayPresses();
  startShell();
  followMyGames();
  startOutbox(toast);
  // Background requests wait until the first view is shown, so that they do not delay it.
  startRouter().then(() => {
    watchMyGames();
    endLeftSessions();
    keepTimeZone();
    keepLanguage();
    if (currentUser()) loadMe().catch(() => {});
    offerMailedLink();
    onUserChange(offerMailedLink);
  });
  startPush();

  // Redraw when a session ends or another tab changes the user. Views handle their own sign-ins.
  onUserChange((unasked) => unasked && refreshView());
}

if (!reloadForLanguage()) start();
