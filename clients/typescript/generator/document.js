// Reads from the OpenAPI document what the library needs to know of each operation.

/**
 * @typedef {object} Schema
 * @property {string} [$ref]
 * @property {string | string[]} [type]
 * @property {string} [format]
 * @property {string} [description]
 * @property {unknown[]} [enum]
 * @property {Schema[]} [oneOf]
 * @property {Schema} [items]
 * @property {Record<string, Schema>} [properties]
 * @property {string[]} [required]
 * @property {Schema | boolean} [additionalProperties]
 *
 * @typedef {{name: string, in: string, description?: string, required?: boolean, schema: Schema}} Parameter
 * @typedef {Record<string, {schema: Schema, "x-itemSchema"?: Schema}>} Content
 *
 * @typedef {object} Described An operation as the document has it.
 * @property {string} operationId
 * @property {string} summary
 * @property {string} [description]
 * @property {Parameter[]} [parameters]
 * @property {{required?: boolean, content: Content}} [requestBody]
 * @property {Record<string, {content?: Content}>} responses
 *
 * @typedef {object} Document
 * @property {Record<string, Record<string, Described>>} paths
 * @property {{schemas: Record<string, Schema>}} components
 *
 * @typedef {"json" | "items" | "stream" | "jsonLines" | "text" | "file" | "nothing"} Reader
 * @typedef {{reader: Reader, schema?: Schema}} Answer For a list or a stream, `schema` describes
 * one item.
 *
 * @typedef {object} Operation
 * @property {string} name
 * @property {string} description
 * @property {string} method
 * @property {string} path
 * @property {Parameter[]} segments
 * @property {Parameter[]} query
 * @property {{schema: Schema, isRequired: boolean}} [body]
 * @property {boolean} takesKey
 * @property {boolean} isCsv
 * @property {Answer} answer
 */

/** The library sets these itself, since they change the type of the answer. */
const OWN_PARAMETERS = ["format", "removals"];
/** The schema of an export's line, which the OpenAPI document can describe only as text. */
const RECORD = { $ref: "#/components/schemas/Record" };

/** @param {string} name */
export const camelCase = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

/** @param {Schema} schema */
export const nameOf = (schema) => schema.$ref?.split("/").at(-1) ?? "";

/** An operation that can also answer in CSV counts as two. @type {(document: Document) => Operation[]} */
export const operationsOf = ({ paths, components }) =>
  Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, described]) => {
      const content = Object.entries(described.responses).find(([status]) => status < "300")?.[1]
        .content;
      const plain = operation(method, path, described, answer(content, components.schemas));
      if (!content?.["text/csv"]) return plain;
      return [{ ...plain, query: without(plain.query, "rows") }, asCsv(plain)];
    }),
  );

/** @type {(parameters: Parameter[], ...names: string[]) => Parameter[]} */
const without = (parameters, ...names) => parameters.filter(({ name }) => !names.includes(name));

/** @type {(method: string, path: string, described: Described, answer: Answer) => Operation} */
function operation(method, path, described, answer) {
  const { operationId, summary, description = "", parameters = [], requestBody } = described;
  const schema = requestBody?.content["application/json"]?.schema;
  if (requestBody && !schema) throw new Error(`The body of ${operationId} is not JSON.`);
  const query = parameters.filter((parameter) => parameter.in === "query");
  return {
    name: camelCase(operationId),
    description: `${summary}.\n\n${description}`.trim(),
    method: method.toUpperCase(),
    path,
    segments: parameters.filter((parameter) => parameter.in === "path"),
    query: without(query, ...OWN_PARAMETERS),
    body: schema && { schema, isRequired: Boolean(requestBody?.required) },
    takesKey: parameters.some(({ name }) => name === "Idempotency-Key"),
    isCsv: false,
    answer,
  };
}

/** @type {(plain: Operation) => Operation} */
const asCsv = (plain) => ({
  ...plain,
  name: `${plain.name}Csv`,
  description: `The whole of {@link ${plain.name}}, as CSV.`,
  query: without(plain.query, "limit", "cursor"),
  isCsv: true,
  answer: { reader: "text" },
});

/** @type {(content: Content | undefined, schemas: Record<string, Schema>) => Answer} */
function answer(content, schemas) {
  if (!content) return { reader: "nothing" };
  const { "application/json": json, "text/event-stream": stream } = content;
  if (stream) return { reader: "stream", schema: stream["x-itemSchema"] };
  if (content["application/x-ndjson"]) return { reader: "jsonLines", schema: RECORD };
  if (content["application/zip"]) return { reader: "file" };
  if (!json) return { reader: "text" };
  const { items, next_cursor } = schemas[nameOf(json.schema)]?.properties ?? {};
  return next_cursor
    ? { reader: "items", schema: items?.items }
    : { reader: "json", schema: json.schema };
}
