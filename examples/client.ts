// Plays one game against bots over a network that may lose any request or answer.
//
//   scripts/generate-clients
//   SEVENS_TOKEN=... node examples/dist/client.js

import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import createClient from "openapi-fetch";
import type { components, paths } from "./sevens.js";

type Game = components["schemas"]["Game"];
type Problem = components["schemas"]["Problem"];

const ATTEMPTS = 10;
const TRANSIENT = [429, 502, 503, 504];

/** Repeats the very same request, `Idempotency-Key` and all, until it gets a real answer. */
async function fetchPatiently(request: Request): Promise<Response> {
  for (let attempt = 1; ; attempt++) {
    // The jitter keeps a crowd of clients from all coming back in the same instant.
    let pause = 100 * 2 ** attempt * Math.random();
    try {
      // Longer than the longest `wait`.
      const response = await fetch(request.clone(), { signal: AbortSignal.timeout(70_000) });
      // A connection can also break halfway through the body, so read that here.
      await response.clone().arrayBuffer();
      if (!TRANSIENT.includes(response.status) || attempt === ATTEMPTS) return response;
      pause += 1000 * (Number(response.headers.get("Retry-After")) || 0);
    } catch (error) {
      if (attempt === ATTEMPTS) throw error;
    }
    await sleep(pause);
  }
}

const { SEVENS_URL = "http://127.0.0.1:8080", SEVENS_TOKEN } = process.env;
const api = createClient<paths>({
  baseUrl: SEVENS_URL,
  headers: { Authorization: `Bearer ${SEVENS_TOKEN}` },
  fetch: fetchPatiently,
});

/** One key for each thing that we mean to do, however many attempts it takes. */
const once = () => ({ "Idempotency-Key": randomUUID() });

function gameOf({ data, error }: { data?: Game | string | undefined; error?: Problem }): Game {
  // A game is a string only for those who ask for `text/plain`.
  if (typeof data === "object") return data;
  throw new Error(error?.detail ?? "The answer is not a game.");
}

async function awaitTurn({ id }: Game): Promise<Game> {
  return gameOf(await api.GET("/v1/games/{id}", { params: { path: { id }, query: { wait: 60 } } }));
}

async function move(game: Game): Promise<Game> {
  const card = game.you?.legal[0];
  const answer = await api.POST("/v1/games/{id}/moves", {
    params: { path: { id: game.id }, header: once() },
    // The key stops this move from counting twice. The version stops it from landing on a table
    // that a timeout or another device has changed since we chose it.
    body: { ...(card ? { card } : { pass: true }), expected_version: game.version },
  });
  const code = answer.error?.code;
  if (code === "version_conflict" || code === "game_not_active") return awaitTurn(game);
  const next = gameOf(answer);
  console.log(`Played ${card ?? "pass"}`);
  return next;
}

async function play(): Promise<void> {
  if (!SEVENS_TOKEN) throw new Error("Set SEVENS_TOKEN to a token.");
  let game = gameOf(await api.POST("/v1/games", { params: { header: once() }, body: { bots: 3 } }));
  while (game.status === "active") {
    const next = await (game.you?.my_turn ? move(game) : awaitTurn(game));
    // A replayed answer shows the game as it was at the first attempt, so never go backwards.
    if (next.version > game.version) game = next;
  }
  console.log(game.id, game.you && game.winners.includes(game.you.seat) ? "won" : "lost");
}

try {
  await play();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
