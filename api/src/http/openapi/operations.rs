use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{entries, referenced};
use crate::http::access::Access;
use crate::http::problem::code::Code::{self, *};
use crate::http::problem::{self, Problem};
use crate::service::accounts::credentials::Scope;

/// Fills in the parts of an operation that follow from its handler's `security` and from two custom
/// extensions. `x-errors` lists the operation's own error codes, and `x-streams` names the schema
/// of a stream's items. Both extensions are removed from the published document.
pub fn complete(
    method: &str,
    operation: &mut Value,
    schemas: &Value,
    shared_responses: &mut Value,
) {
    let mut take = |name| operation.as_object_mut().and_then(|fields| fields.shift_remove(name));
    let (errors, streams) = (take("x-errors"), take("x-streams"));
    let mut refusals: Vec<Code> =
        serde_json::from_value(errors.unwrap_or(json!([]))).expect("`x-errors` lists codes");
    let access = Access::of(operation);
    if access == Access::Operator {
        // Set `security` to an empty list here, because utoipa's attribute cannot express an empty
        // list.
        operation["security"] = json!([]);
    }

    if let (Some(scopes), Some(all)) = (access.oauth_scopes(), operation["security"].as_array_mut())
    {
        all.push(json!({ "oauth": scopes }));
    }

    if let Some(body) = operation.get_mut("requestBody") {
        describe_body(body, schemas);
    }
    for (_, response) in entries(&mut operation["responses"]) {
        describe_success(response);
    }
    if let Some(Value::String(item)) = streams {
        describe_stream(&mut operation["responses"]["200"], &item, schemas);
    }
    if access != Access::Operator {
        refusals.extend([
            Unauthenticated,
            TokenExpired,
            Suspended,
            InvalidField,
            RateLimited,
            InternalError,
            Unavailable,
        ]);
    }
    if !matches!(access, Access::Operator | Access::Open) {
        refusals.push(InsufficientScope);
    }
    if method != "get" {
        refusals.extend([MalformedRequest, BodyTooLarge]);
    }
    if method == "post" && access.needs(Scope::Play) {
        accept_idempotency_key(operation);
        refusals.push(IdempotencyKeyReused);
    }
    add_refusals(&mut operation["responses"], refusals, shared_responses);
}

fn describe_body(body: &mut Value, schemas: &Value) {
    let media = &mut body["content"]["application/json"];
    let schema = &schemas[referenced(&media["schema"]).expect("a body is a named schema")];
    media["example"] = schema["examples"][0].clone();
    // A missing body is read as `{}`, so the body is required only if one of its fields is.
    body["required"] = schema.get("required").is_some().into();
}

/// Documents the plain-text form of a successful response, if it has one. No example is added here,
/// because documentation viewers show the example of the response's schema.
fn describe_success(response: &mut Value) {
    let Some(media) = response.pointer_mut("/content/application~1json") else { return };
    let name = referenced(&media["schema"]).expect("an answer is a named schema").to_owned();

    match &*name {
        "Game" => response["content"]["text/plain"] = json!({ "schema": { "type": "string" } }),
        // For these lists, mention plain text only in the description. Declaring it as a second
        // media type would make some client generators return a union with a string, which would
        // break the programs that use those clients.
        "GamePage" | "MovePage" | "LedgerPage" | "Leaderboard" => {
            let description = response["description"].as_str().unwrap_or_default();
            response["description"] =
                format!("{description} `Accept: text/plain` draws it as text.").into();
            response["x-plain-text"] = true.into();
        }
        _ => {}
    }
}

/// OpenAPI 3.1 cannot describe a stream's items, so this adds 3.2's `itemSchema` as an extension.
fn describe_stream(response: &mut Value, item: &str, schemas: &Value) {
    let example = &schemas[item]["examples"][0];
    for (content_type, media) in entries(&mut response["content"]).filter(|it| it.0 != "text/csv") {
        media["x-itemSchema"] = json!({ "$ref": format!("#/components/schemas/{item}") });
        if content_type == "text/event-stream" {
            // The schema accepts either a string or one message, because some validators apply it to the
            // whole stream's text, and others apply it to each message.
            let data = json!({
                "type": "string",
                "contentMediaType": "application/json",
                "contentSchema": media["x-itemSchema"],
            });
            let message =
                json!({ "type": "object", "required": ["data"], "properties": { "data": data } });
            media["schema"] = json!({ "anyOf": [{ "type": "string" }, message] });
        }
        media["example"] = match (content_type.as_str(), example.get("seq")) {
            ("text/event-stream", Some(seq)) => format!("id: {seq}\ndata: {example}\n\n"),
            ("text/event-stream", None) => format!("data: {example}\n\n"),
            _ => format!("{example}\n"),
        }
        .into();
    }
}

fn accept_idempotency_key(operation: &mut Value) {
    for (_, success) in entries(&mut operation["responses"]) {
        success["headers"]["Idempotent-Replayed"] = json!({
            "description": "`true` if this is the stored answer to an earlier request.",
            "schema": { "type": "string" },
        });
    }
    let mut parameters = operation["parameters"].as_array().cloned().unwrap_or_default();
    parameters.push(json!({
        "name": "Idempotency-Key",
        "in": "header",
        "description": "Makes a retry safe: for 24 hours, a repeat of this request with the same \
                        key gets the first success's answer and has no second effect.",
        "required": false,
        "schema": { "type": "string", "minLength": 1, "maxLength": 255 },
    }));
    operation["parameters"] = parameters.into();
}

/// Adds an operation's error responses, one for each HTTP status. Each response is a `$ref` to an
/// entry in `shared` that is named after its error codes, so that operations with the same codes
/// share one description.
fn add_refusals(responses: &mut Value, mut codes: Vec<Code>, shared: &mut Value) {
    codes.sort();
    let mut by_status = BTreeMap::<_, Vec<_>>::new();
    codes.into_iter().for_each(|code| by_status.entry(code.status()).or_default().push(code));

    for (status, codes) in by_status {
        let lines: Vec<_> =
            codes.iter().map(|code| format!("- `{code}`: {}", code.advice())).collect();
        let name = codes.iter().map(|code| code.as_str()).collect::<Vec<_>>().join(".");
        responses[status.as_str()] = json!({ "$ref": format!("#/components/responses/{name}") });
        let response = &mut shared[name];
        response["description"] = lines.join("\n").into();
        response["x-codes"] = json!(codes);
        response["content"][problem::CONTENT_TYPE] = json!({
            "schema": { "$ref": "#/components/schemas/Problem" },
            "example": Problem::plain(codes[0]),
        });
        if matches!(codes[0], RateLimited | Unavailable) {
            response["headers"]["Retry-After"] = json!({
                "description": "How many seconds to wait before trying again.",
                "schema": { "type": "integer" },
            });
        }
    }
}
