import createClient from "openapi-fetch";
import type { paths } from "./sevens.js";

const api = createClient<paths>({
  baseUrl: process.env.SEVENS_URL,
  headers: { Authorization: `Bearer ${process.env.SEVENS_TOKEN}` },
});
const { data: game, error } = await api.POST("/v1/games", { body: { bots: 3 } });
console.log(typeof game === "object" ? `TypeScript: I hold ${game.you?.hand}` : error?.detail);
