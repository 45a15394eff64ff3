// A guest who has only email is told of a turn, and takes it on another device.

import { inspect } from "../support/inspect.js";
import { expect, linkIn, newAddress, newTab, test } from "../support/mail.js";
import { SUIT_EACH } from "../support/player.js";
import { button, choices, heading, link, main, panel, playTurn } from "../support/table.js";

const TABLE = "<b>七</b>";

test("a guest follows a turn's mail on a second device, signs in, moves and unsubscribes", async ({
  visit,
  guest,
  mail,
  setClock,
}) => {
  const [north, rosalind, address] = [await guest("North"), await guest("Rosalind"), newAddress()];
  const table = await north.open({ name: TABLE, bots: 2, deal: SUIT_EACH, visibility: "private" });
  const game = await rosalind.call("POST", `/invites/${table.invite_code}/join`);
  const path = `/games/${game.id}`;

  const phone = await visit(path, rosalind, { timezoneId: "Asia/Tokyo" });
  const offer = panel(phone, "Be told when it is your turn");
  await button(phone, "Tell me by email").click();
  await expect(offer.getByLabel("Your email address")).toBeFocused();
  await inspect(phone, "email-offer");
  await phone.keyboard.type(address);
  await button(phone, "Send me the link").click();
  await expect(offer).toContainText(`${address} is waiting for confirmation.`);
  await expect(button(phone, "Use my email address")).toBeHidden();
  const confirming = await newTab(phone, await mail.confirmationLink(address));
  await button(confirming, "Confirm my address").click();
  await expect(offer).toContainText(`${address} is confirmed.`);
  await phone.context().close();

  await north.move(game);
  let minutes = 0;
  const turn = await mail.next(address, /turn/i, () => {
    minutes += 6;
    setClock(new Date(Date.now() + minutes * 60_000).toISOString());
  });
  expect(turn.headers.subject).toContain(TABLE);
  expect(turn.text).toContain(TABLE);
  expect(turn.text).toContain("JST");

  const tablet = await visit(linkIn(turn, "/games/"));
  const reader = await tablet.context().newPage();
  await reader.setContent(turn.html);
  await expect(reader.locator("body")).toContainText(TABLE);
  await expect(reader.locator("b", { hasText: /^七$/ })).toHaveCount(0);
  const folder = process.env.SEVENS_SCREENSHOTS;
  if (folder) await reader.screenshot({ path: `${folder}/turn-mail.png` });
  await reader.close();

  await expect(link(tablet, "Email me a link")).toBeVisible();
  await expect(heading(tablet, "Sign in to see this game")).toBeVisible();
  await inspect(tablet, "email-landing", link(tablet, "Email me a link"));
  await link(tablet, "Email me a link").click();
  await tablet.getByLabel("Your email address").fill(address);
  await button(tablet, "Email me a link").click();
  await expect(main(tablet)).toContainText("Now look in your email.");
  await inspect(tablet, "email-link-sent");

  const tab = await newTab(tablet, await mail.signInLink(address));
  await button(tab, "Sign in").click();
  await expect(tab).toHaveURL(path);
  await expect(heading(tab, TABLE)).toBeVisible();
  await expect(choices(tablet).first(), "the tab that asked goes on too").toBeVisible();
  await expect(link(tablet, "Email me a link")).toBeHidden();
  await playTurn(tab);

  const stopping = await visit(linkIn(turn, "/unsubscribe"));
  await expect(button(stopping, "Stop these mails")).toBeVisible();
  await expect(stopping).toHaveURL("/unsubscribe");
  await inspect(stopping, "unsubscribe", button(stopping, "Stop these mails"));
  expect((await rosalind.me()).email_notices, "opening the link changes nothing").toBe(true);
  await button(stopping, "Stop these mails").click();
  await expect(heading(stopping, "The mails have stopped")).toBeVisible();
  expect(await rosalind.me()).toMatchObject({ email_notices: false, email_confirmed: true });
});
