use serde_json::{Value, json};

/// The OpenAPI description of the request that the server sends to a user's webhook.
pub fn operation(schemas: &Value) -> Value {
    let header = |name: &str, description: &str| {
        let schema = json!({ "type": "string" });
        json!({ "name": name, "in": "header", "required": true, "description": description, "schema": schema })
    };
    json!({
        // This operation needs its own tag. Client generators write one file for each tag, so with
        // the tag `webhooks` its file would replace the file of the routes that manage webhooks.
        "tags": ["receivers"],
        "summary": "Receive a notice",
        "description": "Signed as Standard Webhooks specifies, and sent at least once, in any order.",
        "operationId": "receive_notice",
        "security": [],
        "parameters": [
            header("webhook-id", "The same for every attempt at one notice."),
            header("webhook-timestamp", "When this attempt was made, in seconds since 1970."),
            header("webhook-signature", "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`."),
        ],
        "requestBody": {
            "required": true,
            "content": { "application/json": {
                "schema": { "$ref": "#/components/schemas/Notice" },
                "example": schemas["Notice"]["examples"][0],
            } },
        },
        "responses": {
            "2XX": { "description": "Received. Any other answer, or none in 15 seconds, is retried." },
            "410": { "description": "Disables the webhook." },
        },
    })
}
