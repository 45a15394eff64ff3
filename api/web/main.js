// Starts the application.

import { watchMyGames } from "./client/my-games.js";
import { onUserChange } from "./client/session.js";
import { showCurrentView, startRouter } from "./router.js";
import { startShell } from "./ui/shell.js";

startShell();
watchMyGames();
startRouter();

// A view signs in or out for itself, but cannot know that another tab did, or that a session ended.
onUserChange((unasked) => unasked && showCurrentView());
