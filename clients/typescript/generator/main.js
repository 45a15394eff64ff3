// Writes the library's models and operations from the OpenAPI document. `npm run generate` runs it.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { operationsOf } from "./document.js";
import { models } from "./models.js";
import { operations } from "./operations.js";

const HEADING = "// Generated from the OpenAPI document by `npm run generate`. Do not edit.\n\n";

/** @param {string} path */
const inLibrary = (path) => new URL(`../${path}`, import.meta.url);

const document = JSON.parse(readFileSync(inLibrary("../../openapi/openapi.json"), "utf8"));
const all = operationsOf(document);

// Empty `types/` first, because the compiler would leave a removed module's types there.
rmSync(inLibrary("types"), { recursive: true, force: true });
mkdirSync(inLibrary("types"));
writeFileSync(inLibrary("types/models.d.ts"), HEADING + models(document.components.schemas, all));
writeFileSync(inLibrary("src/operations.js"), HEADING + operations(all));
