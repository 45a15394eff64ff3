// Writes a type for each schema, and for each operation's query.

import { nameOf } from "./document.js";

/** @import { Operation, Schema } from "./document.js" */

/** @type {Record<string, string>} */
const SCALARS = {
  string: "string",
  integer: "number",
  number: "number",
  boolean: "boolean",
  null: "null",
  // This is no type of JSON's. `orDate` adds it.
  date: "Date",
};

/** @type {(text: string | undefined, indent?: string) => string} */
export function comment(text, indent = "") {
  if (!text) return "";
  const lines = text.replaceAll("*/", "*\\/").split("\n");
  if (lines.length === 1) return `${indent}/** ${lines[0]} */\n`;
  const body = lines.map((line) => `${indent} * ${line}`.trimEnd()).join("\n");
  return `${indent}/**\n${body}\n${indent} */\n`;
}

/** @type {(schema: Schema, namespace?: string) => string} */
export function typeOf(schema, namespace = "") {
  if (schema.$ref) return namespace + nameOf(schema);
  if (schema.oneOf) return schema.oneOf.map((one) => typeOf(one, namespace)).join(" | ");
  if (schema.enum) return schema.enum.map((word) => JSON.stringify(word)).join(" | ");
  if (Array.isArray(schema.type))
    return schema.type.map((type) => typeOf({ ...schema, type }, namespace)).join(" | ");
  if (schema.type === "object") return objectType(schema);
  if (schema.type === "array" && schema.items) {
    const item = typeOf(schema.items, namespace);
    return item.includes("|") ? `(${item})[]` : `${item}[]`;
  }
  const scalar = SCALARS[schema.type ?? ""];
  if (!scalar) throw new Error(`This schema has no type here yet: ${JSON.stringify(schema)}`);
  return scalar;
}

/** @type {(schema: Schema) => string} */
function objectType({ properties, required = [], additionalProperties: values }) {
  if (!properties)
    return `{ [name: string]: ${typeof values === "object" ? typeOf(values) : "unknown"} }`;
  const fields = Object.entries(properties).map(([name, field]) => {
    const description = field.description ?? field.oneOf?.[0]?.description;
    const mark = required.includes(name) ? "" : "?";
    return `${comment(description, "  ")}  ${name}${mark}: ${typeOf(field)};\n`;
  });
  return `{\n${fields.join("")}}`;
}

/** @param {Operation} operation */
export const queryName = ({ name }) => `${name.charAt(0).toUpperCase()}${name.slice(1)}Query`;

/** A time in a query may also be given as a `Date`. @type {(schema: Schema) => Schema} */
const orDate = (schema) =>
  schema.format === "date-time" ? { oneOf: [schema, { type: "date" }] } : schema;

/** @type {(operation: Operation) => Schema} */
const querySchema = ({ name, query }) => ({
  type: "object",
  description: `The query of \`${name}\`.`,
  required: query.filter(({ required }) => required).map(({ name }) => name),
  properties: Object.fromEntries(
    query.map(({ name, description, schema }) => [name, { ...orDate(schema), description }]),
  ),
});

/** @type {(name: string, schema: Schema) => string} */
const declaration = (name, schema) =>
  `${comment(schema.description)}export type ${name} = ${typeOf(schema)};\n`;

/** @type {(schemas: Record<string, Schema>, operations: Operation[]) => string} */
export const models = (schemas, operations) =>
  [
    ...Object.entries(schemas).map(([name, schema]) => declaration(name, schema)),
    ...operations
      .filter(({ query }) => query.length > 0)
      .map((operation) => declaration(queryName(operation), querySchema(operation))),
  ].join("\n");
