// Plays all the games of the account that SEVENS_TOKEN belongs to, until it is stopped.
import { Client } from "sevens";

const { SEVENS_URL = "http://127.0.0.1:8080", SEVENS_TOKEN } = process.env;
const client = new Client(SEVENS_URL, SEVENS_TOKEN);
for await (const game of client.turns()) await client.move(game, game.you.moves[0]);
