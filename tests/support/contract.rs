//! Holds every answer in every test to the committed OpenAPI document.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex};

use jsonschema::Validator;

use super::{Reply, Value, json};

pub static DOCUMENT: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../openapi/openapi.json")).unwrap());

/// Every operation, with its method in capitals and its path.
pub fn operations() -> impl Iterator<Item = (String, &'static str, &'static Value)> {
    DOCUMENT["paths"].as_object().unwrap().iter().flat_map(|(path, item)| {
        let operations = item.as_object().unwrap().iter();
        operations.map(|(method, operation)| (method.to_uppercase(), path.as_str(), operation))
    })
}

/// What a `$ref` points to, or else the value itself.
pub fn resolved(value: &Value) -> &Value {
    value["$ref"].as_str().map_or(value, |path| DOCUMENT.pointer(&path[1..]).unwrap())
}

pub fn check(reply: &Reply) {
    let fits = |pattern: &str| {
        let (expected, found) = (pattern.split('/'), reply.path.split('/'));
        expected.clone().count() == found.clone().count()
            && expected.zip(found).all(|(e, f)| e == f || (e.starts_with('{') && !f.is_empty()))
    };
    // OpenAPI settles the path before the method, and prefers a literal segment to a parameter.
    let paths = DOCUMENT["paths"].as_object().unwrap().iter();
    let item =
        paths.filter(|(path, _)| fits(path)).min_by_key(|(path, _)| path.matches('{').count());
    let Some(operation) = item.and_then(|(_, item)| item.get(reply.method.to_lowercase())) else {
        return;
    };
    let documented = resolved(&operation["responses"][reply.status.to_string()]);
    assert!(documented.is_object(), "undocumented status: {reply:?}");
    let Some(content_type) = reply.header("content-type") else {
        return assert!(documented.get("content").is_none() && reply.text.is_empty(), "{reply:?}");
    };
    let content_type = content_type.split(';').next().unwrap();
    let media = &documented["content"][content_type];
    let is_drawn = content_type == "text/plain" && documented["x-plain-text"] == true;
    assert!(media.is_object() || is_drawn, "undocumented content type: {reply:?}");

    if content_type == "application/x-ndjson" {
        reply
            .text
            .lines()
            .for_each(|line| assert_fits(&media["x-itemSchema"], &line.parse().unwrap()));
    }
    if matches!(content_type, "application/json" | "application/problem+json") {
        let body = reply.json();
        assert_fits(&media["schema"], &body);
        if let Some(codes) = documented["x-codes"].as_array() {
            assert!(codes.contains(&body["code"]), "undocumented code: {reply:?}");
        }
    }
}

/// Stricter than the document, which leaves room for later fields: here one is a fault.
pub fn assert_fits(schema: &Value, instance: &Value) {
    static COMPILED: LazyLock<Mutex<HashMap<String, Arc<Validator>>>> =
        LazyLock::new(Mutex::default);
    let compile = || {
        let mut schemas = DOCUMENT["components"]["schemas"].clone();
        for object in schemas.as_object_mut().unwrap().values_mut() {
            object["additionalProperties"] = false.into();
        }
        let root = json!({ "allOf": [schema], "components": { "schemas": schemas } });
        Arc::new(jsonschema::options().should_validate_formats(true).build(&root).unwrap())
    };
    let validator =
        COMPILED.lock().unwrap().entry(schema.to_string()).or_insert_with(compile).clone();
    if let Err(error) = validator.validate(instance) {
        panic!("{error} at {}, against {schema}, in {instance}", error.instance_path());
    }
}
