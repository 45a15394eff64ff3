// What a programmer sets up: tokens, webhooks, bot accounts and apps.

import { currentUser } from "../../client/session.js";
import { appsPanel } from "../../developer/apps.js";
import { botsPanel } from "../../developer/bots.js";
import { tokensPanel } from "../../developer/tokens.js";
import { webhooksPanel } from "../../developer/webhooks.js";
import { h, mediumPage, quiet } from "../../lib/dom.js";
import { every } from "../../lib/timing.js";

const TITLE = "For programmers";

/** @param {import("../../lib/navigation.js").Page} page */
export default async function developerView({ signal, show }) {
  const isGuest = currentUser()?.guest;
  const webhooks = webhooksPanel(signal);
  const panels = [
    tokensPanel(signal, webhooks.refresh),
    webhooks,
    ...(isGuest ? [] : [botsPanel(signal), appsPanel(signal)]),
  ];
  const refresh = () => Promise.all(panels.map((panel) => panel.refresh()));
  await refresh();
  const intro = quiet(
    "This table uses only ",
    h("a", { href: "/docs" }, "the public API"),
    ", and so can you. ",
    isGuest && [h("a", { href: "/sign-up" }, "Sign up"), " to make apps and bot accounts."],
  );
  const content = mediumPage(
    TITLE,
    intro,
    panels.map((panel) => panel.element),
  );
  // This page is in English whatever the reader's language, as the API's documents are.
  content.lang = "en";
  show(TITLE, content);
  await every(4000, signal, refresh);
}
