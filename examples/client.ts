// Plays one game against bots, over a network that may lose any request or answer.
//
//   npm run examples
//   SEVENS_TOKEN=... node examples/dist/client.js

import { Client, SevensError } from "sevens";

const { SEVENS_URL = "http://127.0.0.1:8080", SEVENS_TOKEN } = process.env;

try {
  const client = SEVENS_TOKEN
    ? new Client(SEVENS_URL, SEVENS_TOKEN)
    : await Client.guest(SEVENS_URL);
  const { id } = await client.createGame({ bots: 3 });
  const { you, winners } = await client.play(id, (game) => game.you.moves[0]);
  for await (const { seat, card } of client.listMoves(id))
    if (seat === you?.seat) console.log(`Played ${card ?? "pass"}`);
  console.log(id, you && winners.includes(you.seat) ? "won" : "lost");
} catch (error) {
  if (!(error instanceof SevensError)) throw error;
  console.error(error.detail);
  process.exitCode = 1;
}
