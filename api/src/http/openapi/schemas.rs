use serde_json::{Value, json};

use super::{entries, referenced};

pub fn complete(schemas: &mut Value) {
    let examples: Value = serde_json::from_str(include_str!("examples.json")).expect("it is JSON");
    for (name, schema) in entries(schemas) {
        // Mark every field of a response schema as required, because responses never omit a field.
        // A schema without `additionalProperties` is a response's, since only request schemas set
        // that.
        if schema.get("additionalProperties").is_none()
            && let Some(properties) = schema["properties"].as_object()
        {
            schema["required"] = properties.keys().cloned().collect();
        }
        let item = referenced(&schema["properties"]["items"]["items"]);
        let mut page = item.map(|item| json!({ "items": [examples[item]], "next_cursor": null }));
        if let (Some(page), "Leaderboard") = (&mut page, name.as_str()) {
            page["marks"] = json!([]);
        }
        if let Some(example) = examples.get(name).cloned().or(page) {
            schema["examples"] = json!([example]);
        }
    }
}
