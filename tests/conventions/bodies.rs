use crate::support::*;

const CLEAN: &str = r#"{"name":"Café ♦","players":5,"rules":{"ace":"low"}}"#;

#[tokio::test]
async fn a_body_reads_the_same_however_it_was_saved() {
    let app = App::start().await;
    let host = app.guest().await;
    let marked = format!("\u{feff}{CLEAN}");
    let variants: [Vec<u8>; 7] = [
        CLEAN.into(),
        marked.clone().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        CLEAN.replace(',', ",\r\n\t").replace(':', " : ").into(),
        format!("\r\n  {CLEAN}\r\n\r\n").into(),
        CLEAN.replace('5', "5.0").replace("low", " LOW").into(),
    ];
    let types = ["application/x-www-form-urlencoded", "text/plain; charset=latin1", "nonsense"];
    for (body, content_type) in variants.into_iter().zip(types.iter().cycle()) {
        let game = host
            .request("POST", "/v1/games")
            .bytes(body)
            .header("Content-Type", content_type)
            .await
            .created();
        assert_eq!(
            json!([game["name"], game["players"], game["rules"]["ace"]]),
            json!(["Café ♦", 5, "low"])
        );
    }
    for empty in ["", " \r\n", "\u{feff}"] {
        assert_eq!(host.request("POST", "/v1/games").bytes(empty).await.created()["players"], 4);
    }
}

#[tokio::test]
async fn what_is_not_a_json_object_is_malformed_and_says_where() {
    let app = App::start().await;
    let host = app.guest().await;
    let cases: [(&[u8], &str); 8] = [
        (b"card=7D", r#"Send {"card":"7D"} instead"#),
        (b"--x\r\nContent-Disposition: form-data; name=bots", "not `-F`"),
        (b"{\n\"bots\": 3,\n}", "line 3 column 1"),
        (b"{} {}", "line 1 column 4"),
        (b"[]", "another kind of JSON value"),
        (b"null", "another kind of JSON value"),
        (b"{\"name\":\"caf\xe9\"}", "not UTF-8"),
        (br#"{"name":"\ud800"}"#, "line 1"),
    ];
    for (body, place) in cases {
        let problem =
            app.refuses("malformed_request", host.request("POST", "/v1/games").bytes(body)).await;
        let detail = text(&problem["detail"]);
        assert!(detail.contains("must be a JSON object") && detail.contains(place), "{detail}");
    }
}

#[tokio::test]
async fn deep_nesting_is_refused_without_being_built() {
    let app = App::start().await;
    let deep = format!(r#"{{"display_name":{}"#, "[".repeat(60_000));
    let problem = app
        .refuses("malformed_request", app.anonymous().request("POST", "/v1/guests").bytes(deep))
        .await;
    assert!(text(&problem["detail"]).contains("recursion limit"));
}

#[tokio::test]
async fn a_body_may_be_64_kib_and_no_more() {
    let app = App::start().await;
    let padded = |size: usize| {
        app.anonymous().request("POST", "/v1/guests").bytes(format!("{{}}{}", " ".repeat(size - 2)))
    };
    padded(65_536).await.created();
    app.refuses("body_too_large", padded(65_537)).await;
}
