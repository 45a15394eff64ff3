// The real program, with a private Postgres of its own.

import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

const PROJECT = resolve(import.meta.dirname, "../../..");
const PROGRAM = resolve(PROJECT, process.env.SEVENS_BIN ?? "target/debug/sevens");

export class Server {
  readonly secretKey = "a key for the browser tests, and for nothing else";
  #folder = mkdtempSync(join(tmpdir(), "sevens-browser-"));
  #process?: ChildProcess;
  #port = 0;

  constructor(
    readonly settings: Record<string, string> = {},
    readonly program = PROGRAM,
  ) {}

  /** The address for a browser: see playwright.config.ts. */
  get url() {
    return `http://sevens.test:${this.#port}`;
  }

  /** An address that a browser takes for a secure one. */
  get secureUrl() {
    return `http://127.0.0.1:${this.#port}`;
  }

  #environment() {
    const inherited = Object.entries(process.env).filter(
      ([name]) => name === "SEVENS_POSTGRES_BIN" || !/^(SEVENS_|DATABASE_URL)/.test(name),
    );
    return {
      ...Object.fromEntries(inherited),
      SEVENS_LISTEN: `127.0.0.1:${this.#port}`,
      SEVENS_DATA_DIR: join(this.#folder, "data"),
      SEVENS_SECRET_KEY: this.secretKey,
      SEVENS_WEBHOOK_ALLOW: "127.0.0.1",
      SEVENS_WEBHOOK_PUBLIC: "off",
      SEVENS_RATE_LIMITS: "off",
      SEVENS_LOG_LEVEL: "error",
      ...this.settings,
    };
  }

  /** A second start listens where the first did. */
  async start() {
    // Under root, Postgres runs as another user, who must be able to reach its folder.
    chmodSync(this.#folder, 0o755);
    const child = spawn(this.program, [], {
      stdio: ["ignore", "pipe", "inherit"],
      env: this.#environment(),
    });
    this.#process = child;
    this.#port = await new Promise((listening, failed) => {
      createInterface(child.stdout).on("line", (line) => {
        const port = line.match(/listening on http:\/\/[\d.]+:(\d+)/)?.[1];
        if (port) listening(Number(port));
      });
      child.once("error", failed);
      child.once("exit", () => failed(new Error(`${this.program} stopped before it listened`)));
    });
  }

  async stop() {
    const child = this.#process;
    if (child?.kill("SIGTERM")) await once(child, "exit");
  }

  async remove() {
    await this.stop();
    rmSync(this.#folder, { recursive: true, force: true });
  }

  /** Runs one of the operator's commands. */
  command(...words: string[]) {
    execFileSync(this.program, words, { env: this.#environment() });
  }

  /** For a scene that the API cannot set. */
  sql(statements: string) {
    const lock = readFileSync(join(this.#folder, "data/postgres/postmaster.pid"), "utf8");
    const options = ["-Xq", "-v", "ON_ERROR_STOP=1", "-h", lock.split("\n")[4], "-U", "sevens"];
    execFileSync(process.env.SEVENS_PSQL ?? "psql", [...options, "postgres", "-c", statements]);
  }

  /** Moves the database's clock, which the server goes by, as if it had run until then without a pause. */
  setClock(time: string) {
    const ahead = Date.parse(time) - Date.now();
    this.sql(`CREATE OR REPLACE FUNCTION clock() RETURNS timestamptz LANGUAGE sql STABLE
              RETURN date_trunc('milliseconds', statement_timestamp()) + interval '${ahead} ms';
              UPDATE heartbeat SET beat_at = clock();
              DELETE FROM outages;
              NOTIFY sevens_nudge`);
  }

  /** Posts a form to an OAuth endpoint, as an app would. */
  async oauth(endpoint: string, form: Record<string, string>) {
    const body = new URLSearchParams(form);
    return (await fetch(`${this.secureUrl}/oauth/${endpoint}`, { method: "POST", body })).json();
  }

  /** Calls the API directly, to set a scene or to see what the server really holds. */
  async call<T>(token: string | null, method: string, path: string, body?: object): Promise<T> {
    const response = await fetch(`http://127.0.0.1:${this.#port}/v1${path}`, {
      method,
      // A connection that was kept open might not have noticed a restart.
      headers: { Connection: "close", ...(token && { Authorization: `Bearer ${token}` }) },
      body: JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path}: ${text}`);
    return JSON.parse(text || "null");
  }
}
