// Writes the class that has a method for each operation. The formatter lays it out afterwards.

import { camelCase } from "./document.js";
import { comment, queryName, typeOf } from "./models.js";

/** @import { Operation, Reader } from "./document.js" */

/** These operations are safe to retry with no idempotency key, despite their HTTP methods. */
const SAFE_TO_REPEAT = [
  "analyseRound",
  "blockUser",
  "createGuest",
  "createSession",
  "refreshSession",
];
/** PATCH and DELETE are normally safe to retry, but updating a seat can play moves at once. */
const UNSAFE_TO_REPEAT = ["updateSeat"];
/** These operations return a session. They send no token, as an expired one would be refused. */
const SIGN_IN = ["createGuest", "createUser", "createSession", "recoverSession", "refreshSession"];

/** What each reader returns, given the type of its schema. @type {Record<Reader, (type: string) => string>} */
const RESULTS = {
  json: (type) => `Promise<${type}>`,
  items: (type) => `AsyncGenerator<${type}, void>`,
  stream: (type) => `AsyncGenerator<${type}, void>`,
  jsonLines: (type) => `AsyncGenerator<${type}, void>`,
  text: () => "Promise<string>",
  file: () => "Promise<Blob>",
  nothing: () => "Promise<void>",
};

/** @type {(operation: Operation) => {name: string, type: string, isRequired: boolean}[]} */
function parameters(operation) {
  const { segments, body, query } = operation;
  /** @type {(name: string, type: string, isRequired?: boolean) => {name: string, type: string, isRequired: boolean}} */
  const parameter = (name, type, isRequired = false) => ({ name, type, isRequired });
  const needsQuery = query.some(({ required }) => required);
  return [
    ...segments.map(({ name, schema }) => parameter(camelCase(name), typeOf(schema, "Api."), true)),
    ...(body ? [parameter("body", typeOf(body.schema, "Api."), body.isRequired)] : []),
    ...(query.length ? [parameter("query", `Api.${queryName(operation)}`, needsQuery)] : []),
    parameter("options", operation.takesKey ? "CallOptions" : "Options"),
  ];
}

/** The source of the operation's `Call`. @param {Operation} operation */
function call({ name, method, path, segments, body, query, takesKey, isCsv }) {
  const template = path.replace(/\{(\w+)\}/g, (_, segment) => `\${${camelCase(segment)}}`);
  const fields = [
    "...options",
    method !== "GET" && `method: "${method}"`,
    segments.length ? `path: path\`${template}\`` : `path: "${path}"`,
    isCsv ? `query: { ${query.length ? "...query," : ""} format: "csv" }` : query.length && "query",
    body && "body",
    takesKey && "idempotencyKey: options?.idempotencyKey ?? randomHex()",
    SAFE_TO_REPEAT.includes(name) && "isSafe: true",
    UNSAFE_TO_REPEAT.includes(name) && "isSafe: false",
    SIGN_IN.includes(name) && "token: null",
  ];
  return `{ ${fields.filter(Boolean).join(", ")} }`;
}

/** A new stream fails the type check until `streams.js` says how to resume it. @param {Operation} operation */
function reading({ name, answer: { reader } }) {
  if (reader === "json" || reader === "items") return `this.transport.${reader}(`;
  return `${reader === "stream" ? `streams.${name}` : `answers.${reader}`}(this.transport, `;
}

/** @param {Operation} operation */
function method(operation) {
  const { reader, schema } = operation.answer;
  const all = parameters(operation);
  const documentation = [
    operation.description,
    ...all.map(
      ({ name, type, isRequired }) => `@param {${type}} ${isRequired ? name : `[${name}]`}`,
    ),
    `@returns {${RESULTS[reader](schema ? typeOf(schema, "Api.") : "")}}`,
  ];
  const signature = `${operation.name}(${all.map(({ name }) => name).join(", ")})`;
  const body = `return ${reading(operation)}${call(operation)});`;
  return `${comment(documentation.join("\n"))}${signature} { ${body} }\n`;
}

/** @param {Operation[]} all */
export const operations = (all) => `import * as answers from "./answers.js";
import { randomHex } from "./core/transport.js";
import { path } from "./paths.js";
import * as streams from "./streams.js";

/** @import * as Api from "../types/models.js" */
/** @import { CallOptions } from "./core/shapes.js" */
/** @import { Transport } from "./core/transport.js" */
/** @typedef {Omit<CallOptions, "idempotencyKey">} Options */

export class Operations {
  /** @param {Transport} transport */
  constructor(transport) {
    /** @protected */
    this.transport = transport;
  }

${all.map(method).join("\n")}}
`;
