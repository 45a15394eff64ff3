// Every view under the pseudo-language, on the smallest phone: no bare English, and nothing cut off.
// Whatever a user would write is in Greek here, so it needs no exemption.

import type { Page } from "@playwright/test";
import { SMALL_PHONE } from "../support/fixtures.js";
import { newAddress, test } from "../support/mail.js";
import { type Player, SUIT_EACH } from "../support/player.js";
import { Tour, words } from "../support/pseudo.js";
import { Cup, openLeague } from "../support/tournament.js";

// The public lists would otherwise show the English names that other tests give to things.
test.use({ ownServer: "pseudo-language" });

const saying = (page: Page, id: string) => page.getByText(words(id)).filter({ visible: true });

const complaint = (page: Page) => page.locator(".complaint:not(:empty)");

test("no view shows bare English or overflows in the pseudo-language", async ({
  visit,
  user,
  guest,
  server,
  mail,
  withAddress,
  mailedLink,
}) => {
  const [ada, ben, guido] = [await user("Ada"), await user("Ben"), await guest("Γουίδος")];
  await ada.call("PATCH", "/me", { display_name: "Αριάδνη" });
  await ben.call("PATCH", "/me", { display_name: "Βενιαμίν" });
  const address = await withAddress(ada);
  const guestTag = `#${guido.username.slice(-4)}`;
  const tour = new Tour([ada.username, ben.username, guido.username, guestTag]);
  // The first address has no script, which would save English as the account's language.
  const browse = async (player?: Player) =>
    tour.begin(await visit("/healthz", player, { viewport: SMALL_PHONE }));
  const [page, visitor, guests] = [await browse(ada), await browse(), await browse(guido)];
  const name = "Κυριακή";

  await test.step("a newcomer's views, and errors", async () => {
    const forms = ["/sign-in", "/sign-up", "/recover", "/email-link"];
    for (const path of forms) {
      await tour.see(visitor, path);
      await visitor.locator("main form .primary").first().press("Enter");
      await tour.check(visitor, complaint(visitor));
    }
    await tour.see(visitor, "/sign-in");
    await visitor.locator("[name=username]").fill(ada.username);
    await visitor.locator("[name=password]").fill("not the password");
    await tour.press(visitor, "sign-in-action", complaint(visitor));
    for (const path of ["/", "/how-to-play", "/new", "/lobby", "/games", "/leaderboard", "/device"])
      await tour.see(visitor, path);
    const nobody = "00000000-0000-7000-8000-000000000000";
    for (const path of ["/nowhere", `/games/${nobody}`, `/tournaments/${nobody}`, "/join/none"])
      await tour.see(visitor, path, visitor.locator("main h1"));
    await tour.see(visitor, "/oauth/authorize", saying(visitor, "app-unknown"));
  });

  await test.step("a waiting room", async () => {
    const game = await ada.open({ players: 5, bots: 1, stake: 5, invite: [ben.username] });
    await tour.see(visitor, `/join/${game.invite_code}`);
    await tour.see(visitor, "/lobby");
    await guido.join(game);
    await tour.see(guests, `/games/${game.id}`);
    await tour.see(page, `/games/${game.id}`);
    await tour.dialogs(page, "room-start-bots");
  });

  await test.step("a game, from a hint to its analysis", async () => {
    const short = await ada.open({ bots: 3, deal: SUIT_EACH, visibility: "public" });
    await ada.move(short);
    await tour.see(page, `/games/${short.id}`);
    await tour.press(page, "hint-ask", saying(page, "hint-figures"));
    await tour.dialogs(page, "hint-figures", "seat-auto-all", "table-leave");
    await tour.see(visitor, `/games/${short.id}`);
    await ada.finish(short);
    await tour.see(page, `/games/${short.id}`, page.locator(".verdict"));

    const game = await ada.open({ name, bots: 3, rounds: 2, stake: 10, visibility: "public" });
    await tour.see(page, `/games/${game.id}/replay`, saying(page, "replay-too-soon"));
    await tour.see(page, `/games/${game.id}`);
    while ((await ada.move(game)).round === 1);
    await tour.check(page, page.locator(".verdict"));
    await ada.finish(game);
    await tour.see(page, `/games/${game.id}`);
    await tour.see(page, `/games/${game.id}/replay?round=1&move=20`);
    await tour.press(page, "fair-verify", saying(page, "fair-right"));
    await tour.see(visitor, `/games/${game.id}/replay`, saying(visitor, "review-signed-out"));
  });

  await test.step("a full table of Shichi Narabe", async () => {
    const game = await ada.open({ players: 8, bots: 7, rules: { variant: "shichi_narabe" } });
    await tour.see(page, `/games/${game.id}`);
    await ada.finish(game);
    await tour.see(page, `/games/${game.id}`, page.locator(".verdict"));
    await tour.see(page, `/games/${game.id}/replay?move=99`);
  });

  await test.step("a discard in Pai Qi", async () => {
    // The first seat's cards are the farthest from the sevens, so it must discard at once.
    const deck = [..."AKQ2J3T495867"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
    const hands = [0, 1, 2, 3].map((seat) => deck.slice(13 * seat, 13 * seat + 13));
    const game = await ada.open({
      bots: 3,
      rules: { variant: "pai_qi" },
      deal: { dealer: 0, hands },
    });
    await tour.see(page, `/games/${game.id}`, saying(page, "turn-must-discard"));
    await page.locator("[data-mode=discard] button").first().press("Enter");
    await tour.check(page, page.getByRole("dialog"));
    await tour.press(page, "turn-discard", page.locator(".own-discards"));
    await ada.autoplay(game);
    await tour.see(page, `/games/${game.id}`, page.locator(".verdict"));
    await tour.see(page, `/games/${game.id}/replay?move=30`);
  });

  await test.step("a tournament and a league", async () => {
    for (const path of ["/tournaments/new", "/tournaments/weekly"]) await tour.see(page, path);
    const cup = await Cup.open(ada, [ada, ben, guido], { name, stages: 1 });
    const league = await openLeague(ada, [ada, ben, guido], { name });
    for (const each of [cup, league]) {
      await tour.see(visitor, each.link);
      await tour.see(page, `${each.path}/settings`);
      await tour.see(page, each.path);
      await tour.dialogs(page, "organise-remove", each === cup ? "cup-leave" : "league-start");
      await each.advance();
      await tour.see(guests, each.path);
      await tour.see(guests, `/games/${(await each.tableOf(guido)).id}`);
      await each.playStage(ada, ben, guido);
      for (const path of [each.path, `${each.path}/standings`]) await tour.see(page, path);
    }
    await league.end();
    for (const path of [league.path, "/tournaments"]) await tour.see(page, path);
  });

  await test.step("apps", async () => {
    const app = { name, redirect_uris: [`${server.secureUrl}/back`] };
    const { client_id } = await ben.call<Api.App>("POST", "/me/apps", app);
    const consent = `/oauth/authorize?client_id=${client_id}&scope=play+stake`;
    await tour.see(visitor, consent);
    await tour.see(page, consent);
    const { user_code, device_code } = await server.oauth("device_authorization", { client_id });
    tour.verbatim.push(user_code);
    await tour.see(page, `/device?user_code=${user_code}`, saying(page, "app-allow"));
    await tour.press(page, "app-allow", saying(page, "app-go-back"));
    const grant_type = "urn:ietf:params:oauth:grant-type:device_code";
    await server.oauth("token", { client_id, grant_type, device_code });
    await tour.see(page, "/apps");
    await tour.dialogs(page, "app-revoke");
  });

  await test.step("an account and its history", async () => {
    await ada.open({ bots: 3, turn_seconds: 3600 });
    const own = `/players/${ada.username}`;
    for (const path of ["/", "/games", "/leaderboard", "/ledger", "/notices", "/developer", own])
      await tour.see(page, path);
    await tour.see(page, `/players/${ben.username}`);
    await tour.dialogs(page, "report-block", "report-action");
    await tour.see(page, "/account");
    await tour.dialogs(page, "email-remove", "account-delete");
    await tour.see(guests, "/account");
    await tour.dialogs(guests, "account-sign-out");
  });

  await test.step("the links in mails", async () => {
    const email = newAddress();
    await guido.call("PUT", "/me/email", { email });
    await tour.see(guests, "/account");
    await tour.see(guests, await mail.confirmationLink(email));
    await tour.press(guests, "email-confirm", guests.locator("main:not(:has(form))"));
    await tour.see(visitor, "/unsubscribe#code=wrong");
    await tour.see(visitor, await mailedLink(address));
  });

  tour.expectEveryRoute();
});
