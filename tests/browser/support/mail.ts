// Tests whose server sends email, through a real SMTP server on loopback.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import type { Page } from "@playwright/test";
import { test as base, expect } from "./fixtures.js";
import { PASSWORD, type Player } from "./player.js";
import { Server } from "./server.js";

const PROJECT = resolve(import.meta.dirname, "../../..");
/** The server's port is not known until it listens, so its links use this origin. */
const PUBLIC_URL = "https://sevens.example";

export interface Mail {
  to: string[];
  headers: Record<string, string>;
  text: string;
  html: string;
  defects: string[];
}

class MailServer {
  #process = spawn(
    resolve(PROJECT, ".venv/bin/python"),
    [resolve(PROJECT, "tests/support/mail_server.py")],
    { stdio: ["pipe", "pipe", "inherit"] },
  );
  #lines = createInterface(this.#process.stdout);
  #unread: Mail[] = [];

  /** Returns the settings that a server needs to send through this one. */
  async start(): Promise<Record<string, string>> {
    const [first] = await once(this.#lines, "line");
    this.#lines.on("line", (line) => {
      const said = JSON.parse(line);
      if (said.to) this.#unread.push(said);
      if (said.ready) this.#lines.emit("ready");
    });
    return { ...JSON.parse(first).settings, SEVENS_PUBLIC_URL: PUBLIC_URL };
  }

  async stop() {
    this.#process.stdin.end();
    await once(this.#process, "exit");
  }

  /** Whether to answer that no mailbox exists. */
  async setRefusing(isRefusing: boolean) {
    const trouble = isRefusing ? { RCPT: "550 5.1.1 No such user" } : {};
    this.#process.stdin.write(`${JSON.stringify(trouble)}\n`);
    await once(this.#lines, "ready");
  }

  /** Waits for the next mail to an address with such a subject. `prod` runs between looks. */
  async next(address: string, subject: RegExp, prod = () => {}) {
    const find = () =>
      this.#unread.findIndex((it) => it.to[0] === address && subject.test(it.headers.subject));
    const hasCome = () => {
      if (find() < 0) prod();
      return find() >= 0;
    };
    // The server learns who has left a table only every 10 seconds.
    await expect.poll(hasCome, { message: `a mail to ${address}`, timeout: 45_000 }).toBe(true);
    const [mail] = this.#unread.splice(find(), 1);
    expect(mail.defects).toEqual([]);
    return mail;
  }

  async confirmationLink(address: string) {
    return linkIn(await this.next(address, /^Confirm/), "/confirm-email");
  }

  async signInLink(address: string) {
    return linkIn(await this.next(address, /^Sign in/), "/sign-in-link");
  }
}

/** The mail's link that begins with `path`, without its origin. Both parts of the mail must have it. */
export function linkIn({ text, html }: Mail, path: string) {
  const url = text.match(new RegExp(`${PUBLIC_URL}${path}\\S*`))?.[0] ?? `no link to ${path}`;
  expect(html).toContain(`href="${url}"`);
  return url.slice(PUBLIC_URL.length);
}

let addresses = 0;

/** Each test needs its own address, because a mailbox is sent only a few mails in an hour. */
export const newAddress = () => `grandmother.rosalind${++addresses}@a-long-provider.example.com`;

/** Opens a link as a mail app does: in a new tab of the same browser. */
export async function newTab(page: Page, path: string) {
  const tab = await page.context().newPage();
  await tab.goto(path);
  return tab;
}

interface Fixtures {
  /** Gives a player a confirmed address, and returns the address. */
  withAddress: (player: Player) => Promise<string>;
  /** Has a link to sign in by mailed to an address, and returns the link. */
  mailedLink: (address: string) => Promise<string>;
}

export const test = base.extend<Fixtures, { mail: MailServer }>({
  mail: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern for dependencies.
    async ({}, use) => {
      const mail = new MailServer();
      await use(mail);
      await mail.stop();
    },
    { scope: "worker" },
  ],

  server: [
    async ({ mail }, use) => {
      const server = new Server(await mail.start());
      try {
        await server.start();
        await use(server);
      } finally {
        await server.remove();
      }
    },
    { scope: "worker" },
  ],

  withAddress: ({ server, mail }, use) =>
    use(async (player) => {
      const email = newAddress();
      const password = player.session.user.guest ? undefined : PASSWORD;
      await player.call("PUT", "/me/email", { email, password });
      const code = (await mail.confirmationLink(email)).split("=")[1];
      await server.call(null, "POST", "/email/confirm", { code });
      player.session.user = await player.me();
      return email;
    }),

  mailedLink: ({ server, mail }, use) =>
    use(async (email) => {
      await server.call(null, "POST", "/sessions/email", { email });
      return mail.signInLink(email);
    }),
});

export { expect };
