use crate::support::*;

#[tokio::test]
async fn the_committed_document_is_the_one_that_is_served() {
    let app = App::start().await;
    let served = app.anonymous().get("/openapi.json").await;
    assert!(
        served.text == include_str!("../openapi/openapi.json"),
        "run: cargo run -- openapi > openapi/openapi.json"
    );
}

#[test]
fn every_operation_is_named_tagged_described_and_shown_by_example() {
    for (method, path, operation) in operations() {
        let snake_case =
            |name: &Value| text(name).bytes().all(|b| b.is_ascii_lowercase() || b == b'_');
        assert!(snake_case(&operation["operationId"]), "{method} {path}");
        assert!(
            matches!(&operation["tags"].as_array().unwrap()[..], [tag] if !text(tag).contains([' ', '_']))
        );
        assert!(
            operation["summary"].is_string() && operation["description"].is_string(),
            "{method} {path}"
        );

        let responses = operation["responses"].as_object().unwrap();
        assert!(!path.starts_with("/v1") || responses.contains_key("401"), "{method} {path}");
        for part in responses.values().chain(operation.get("requestBody")) {
            for json in ["application/json", "application/problem+json"] {
                if let Some(media) = resolved(part)["content"].get(json) {
                    let of_schema = &resolved(&media["schema"])["examples"][0];
                    assert_fits(&media["schema"], media.get("example").unwrap_or(of_schema));
                }
            }
        }
    }
}

#[tokio::test]
async fn the_plain_guide_is_short_and_lists_every_operation() {
    let app = App::start().await;
    let guide = app.anonymous().get("/llms.txt").await;
    assert_eq!(guide.expect(200).header("content-type"), Some("text/plain; charset=utf-8"));
    assert!(guide.text.len() < 20_000, "{}", guide.text.len());
    for (method, path, _) in operations() {
        assert!(guide.text.contains(&format!("`{} {path}`: ", method.to_uppercase())), "{path}");
    }
}

#[test]
fn the_stake_has_no_default_because_it_depends_on_other_fields() {
    let fields = &DOCUMENT["components"]["schemas"]["NewGame"]["properties"];
    assert_eq!((fields["stake"].get("default"), &fields["players"]["default"]), (None, &json!(4)));
}

#[tokio::test]
async fn swagger_ui_is_served_with_no_outside_request() {
    let app = App::start().await;
    let client = app.anonymous();
    assert_eq!(client.get("/docs").await.header("location"), Some("/docs/"));
    let page = client.get("/docs/").await;

    assert!(page.text.contains(r#"validatorUrl: "none""#) && !page.text.contains("://"));
    for (file, inside) in
        [("swagger-ui-bundle.js", "SwaggerUIBundle"), ("swagger-ui.css", ".swagger-ui")]
    {
        assert!(page.text.contains(file));
        assert!(client.get(&format!("/docs/{file}")).await.expect(200).text.contains(inside));
    }
}
