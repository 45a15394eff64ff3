// What a table says before the deal, and to those who are no longer at it.

import { expect, test } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";
import { Player } from "../support/player.js";
import { button, hand, heading, main } from "../support/table.js";

test("going back to a private table that one has left says so, every time", async ({
  visit,
  guest,
}) => {
  const [north, east] = [await guest("North"), await guest("East")];
  const game = await north.open({ name: "Friday", visibility: "private" });
  await east.call("POST", `/invites/${game.invite_code}/join`);
  const page = await visit(`/games/${game.id}`, east);
  await button(page, "Leave the table").click();
  await expect(heading(page, "My games")).toBeVisible();
  await page.goBack();
  await expect(main(page)).toContainText(/^FridayYou left the table\./);
  await page.reload();
  await expect(main(page)).toContainText(/^FridayYou left the table\./);
  await page.goto(`/games/${game.id}/replay`);
  await expect(main(page)).toContainText(/^FridayYou left the table\./);
});

for (const visibility of ["private", "public"] as const)
  test(`someone removed from a ${visibility} table is told so, and not offered a seat`, async ({
    visit,
    guest,
  }) => {
    const [north, east] = [await guest("North"), await guest("East")];
    const game = await north.open({ visibility });
    await east.call("POST", `/invites/${game.invite_code}/join`);
    const page = await visit(`/games/${game.id}`, east);
    await button(page, "Leave the table").waitFor();
    await north.call("DELETE", `/games/${game.id}/players/${east.username}`);
    await expect(main(page)).toContainText("The host removed you from this table.");
    await expect(button(page, "Join this table")).toHaveCount(0);

    for (const path of [`/games/${game.id}`, `/join/${game.invite_code}`]) {
      const elsewhere = await visit(path, east);
      await expect(main(elsewhere)).toContainText("The host removed you from this table.");
      await expect(button(elsewhere, "Join this table")).toHaveCount(0);
    }
    await page.goto(`/join/${game.invite_code}`);
    await expect(main(page)).toContainText("You can join only if the host invites you.");
    if (visibility === "private") await inspect(page, "removed-from-table");
    await north.call("POST", `/games/${game.id}/invitations`, { username: east.username });
    await button(page, "Join this table").click();
    await expect(button(page, "Leave the table")).toBeVisible();
    await expect(main(page)).not.toContainText("removed");
  });

test("a table with nobody at it counts down to closing, and not to bots", async ({
  visit,
  guest,
  setClock,
}) => {
  const [host, east] = [await guest("Host"), await guest("East")];
  const game = await host.open({ host_plays: false, fill_after_seconds: 600 });
  const page = await visit(`/games/${game.id}`, host);
  const closing = /The table closes in .* if nobody has sat down/;
  await expect(main(page)).toContainText(closing);
  await inspect(page, "empty-table");
  await east.call("POST", `/invites/${game.invite_code}/join`);
  await expect(main(page)).toContainText("Bots take any empty seats in");
  await east.leave(game);
  await expect(main(page)).toContainText(closing);
  setClock(game.starts_at);
  await expect(heading(page, "The table closed, because nobody sat down in time.")).toBeVisible();
});

test("a name typed at an invite link outlasts the seats being taken and freed", async ({
  visit,
  guest,
}) => {
  const [north, east] = [await guest("North"), await guest("East")];
  const game = await north.open({ players: 3, bots: 1 });
  const page = await visit(`/join/${game.invite_code}`);
  await page.getByLabel("Your name").fill("Wes");
  await north.call("POST", `/games/${game.id}/invitations`, { username: east.username });
  await expect(main(page)).toContainText("The other seats are kept");
  await east.leave(game);
  await expect(page.getByLabel("Your name")).toHaveValue("Wes");
});

test("what a host has typed outlasts saving a name, an arrival and the deal", async ({
  visit,
  guest,
  server,
}) => {
  const nameless = async () => new Player(server, await server.call(null, "POST", "/guests", {}));
  const [host, east, south] = [await nameless(), await nameless(), await guest("South")];
  const game = await host.open({});
  const page = await visit(`/games/${game.id}`, host);
  const invitee = page.getByLabel("Keep a seat for a username");
  await invitee.fill(south.username);
  await page.getByLabel("Your name").fill("North");
  await east.call("POST", `/invites/${game.invite_code}/join`);
  await expect(heading(page, "Waiting for 2 more players")).toBeVisible();
  await button(page, "Save name").click();
  await expect(heading(page, "Who are you?")).toHaveCount(0);
  await expect(invitee).toHaveValue(south.username);
  await button(page, "Invite").click();
  await expect(page.getByText(`A seat is kept for @${south.username}.`)).toBeInViewport();

  const other = await visit(`/games/${game.id}`, east);
  await other.getByLabel("Your name").fill("East");
  await host.start(game);
  await expect(hand(other).first()).toBeVisible();
  await button(other, "Save name").click();
  await expect(heading(other, "Who are you?")).toHaveCount(0);
  expect((await host.look(game)).seats[1].user?.display_name).toBe("East");
});
