// Plays one game against bots, over a network that may lose any request or answer.
//
//   npm run examples
//   SEVENS_TOKEN=... node examples/dist/client.js [standard | shichi_narabe | pai_qi]

import { Client, SevensError, type VariantRule } from "sevens";

const { SEVENS_URL = "http://127.0.0.1:8080", SEVENS_TOKEN } = process.env;
const variant = process.argv[2] ?? "standard";

try {
  const client = SEVENS_TOKEN
    ? new Client(SEVENS_URL, SEVENS_TOKEN)
    : await Client.guest(SEVENS_URL);
  const { id } = await client.createGame({ bots: 3, rules: { variant: variant as VariantRule } });
  const { you, winners } = await client.play(id, (game) => game.you.moves[0]);
  for await (const { seat, card, discard } of client.listMoves(id))
    if (seat === you?.seat)
      console.log(discard ? `Discarded ${discard}` : `Played ${card ?? "pass"}`);
  console.log(id, you && winners.includes(you.seat) ? "won" : "lost");
} catch (error) {
  if (!(error instanceof SevensError)) throw error;
  console.error(error.detail);
  process.exitCode = 1;
}
