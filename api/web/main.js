// Starts the application.

import { endLeftSessions, loadMe } from "./client/account.js";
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

onCodeNeeded(async (send) => (await import("./ui/accounts/signup-code.js")).askForCode(send));
ignoreStrayPresses();
startShell();
followMyGames();
startOutbox(toast);
// The view that was asked for has the network to itself until it is on the screen.
startRouter().then(() => {
  watchMyGames();
  endLeftSessions();
  if (currentUser()) loadMe().catch(() => {});
});
startPush();

// A view signs in or out for itself, but cannot know that another tab did, or that a session ended.
onUserChange((unasked) => unasked && refreshView());
