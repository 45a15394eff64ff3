use crate::support::*;

#[tokio::test]
async fn the_framework_s_own_refusals_are_problems_too() {
    let app = App::start().await;
    let client = app.anonymous();
    for path in
        ["/v1/nothing", "/games", "/v1/games/not-an-id", "/v1/games/%ff", "/docs/missing.js"]
    {
        client.get(path).await.refused("not_found");
    }
    let wrong_method = client.delete("/v1/games").await;
    wrong_method.refused("method_not_allowed");
    assert_eq!(wrong_method.header("allow"), Some("GET, HEAD, POST"));
    let taken_for_an_id = client.get("/v1/games/quick").await;
    taken_for_an_id.refused("method_not_allowed");
    assert_eq!(taken_for_an_id.header("allow"), Some("POST"));
    client.delete("/v1/games/quick").await.refused("method_not_allowed");
    for page in ["/", "/openapi.json", "/errors", "/v1"] {
        let reply = client.delete(page).await;
        reply.refused("method_not_allowed");
        assert_eq!(reply.header("allow"), Some("GET, HEAD"), "{page}");
    }

    let preflight = client.request("OPTIONS", "/v1/games").header("Origin", "https://example.com");
    let preflight = preflight.header("Access-Control-Request-Method", "BREW").await;
    preflight.refused("malformed_request");
}

#[tokio::test]
async fn every_operation_refuses_an_unknown_parameter_or_field() {
    let app = App::start().await;
    let user = app.user("north").await;
    let game = user.open(json!({ "bots": 3 })).await;
    for (method, path, _) in operations().filter(|(_, path, _)| path.starts_with("/v1")) {
        let path = filled(path, &game);
        app.refuses_field(
            "colour",
            "unknown",
            user.request(&method, &format!("{path}?colour=red")),
        )
        .await;
        if method != "GET" {
            app.refuses_field(
                "colour",
                "unknown",
                user.request(&method, &path).json(json!({ "colour": 1 })),
            )
            .await;
        }
    }
}

#[tokio::test]
async fn no_value_in_any_field_or_parameter_causes_a_server_error() {
    let app = App::start().await;
    let user = app.user("north").await;
    let game = user.open(json!({ "bots": 3 })).await;
    let values =
        [json!("\0"), json!(""), json!(-1), json!(1e300), json!([[["\0"]]]), json!({ "": {} })];
    let texts =
        ["%00", "%ff", "-1", "99999999999999999999", "NaN", "0000-01-01T00:00:00%2B23:59", "e30"];

    for (method, path, operation) in operations().filter(|(_, path, _)| !path.ends_with("/stream"))
    {
        let path = filled(path, &game);
        let body = &operation["requestBody"]["content"]["application/json"];
        let schema = body["schema"]["$ref"].as_str().and_then(|name| DOCUMENT.pointer(&name[1..]));
        let mut requests = vec![];
        for (field, _) in
            schema.unwrap_or(&body["schema"])["properties"].as_object().into_iter().flatten()
        {
            requests.extend(
                values
                    .iter()
                    .map(|value| user.request(&method, &path).json(json!({ field: value }))),
            );
        }
        for parameter in
            operation["parameters"].as_array().into_iter().flatten().filter(|p| p["in"] == "query")
        {
            let name = text(&parameter["name"]);
            requests.extend(
                texts.map(|value| user.request(&method, &format!("{path}?{name}={value}"))),
            );
        }
        for request in requests {
            let reply = request.await;
            assert!(reply.status < 500, "{reply:?}");
        }
    }
}

#[tokio::test]
async fn paging_parameters_are_checked() {
    let app = App::start().await;
    let client = app.anonymous();
    for limit in ["0", "201", "ten"] {
        app.refuses_field("limit", "1 to 200", client.get(&format!("/v1/games?limit={limit}")))
            .await;
    }
    app.refuses_field("cursor", "next_cursor", client.get("/v1/games?cursor=MTA")).await;
    app.refuses_field("limit", "once", client.get("/v1/games?limit=1&limit=2")).await;
}

#[tokio::test]
async fn any_origin_may_call_and_can_read_errors_and_headers() {
    let app = App::start().await;
    let guest = app.guest().await;
    let preflight = (app.anonymous().request("OPTIONS", "/v1/games"))
        .header("Origin", "https://example.com")
        .header("Access-Control-Request-Method", "POST")
        .header("Access-Control-Request-Headers", "authorization, idempotency-key")
        .await;
    assert_eq!(preflight.expect(200).header("access-control-allow-origin"), Some("*"));
    assert!(preflight.header("access-control-allow-headers").unwrap().contains("idempotency-key"));

    let requests = [
        guest.post("/v1/games", json!({})),
        guest.with_token("bad").get("/v1/me"),
        guest.get("/v2"),
    ];
    for request in requests {
        let reply = request.header("Origin", "https://example.com").await;
        assert_eq!(reply.header("access-control-allow-origin"), Some("*"), "{reply:?}");
        let exposed = reply.header("access-control-expose-headers").unwrap();
        assert!(
            ["location", "retry-after", "idempotent-replayed"]
                .iter()
                .all(|name| exposed.contains(name))
        );
    }
}

#[tokio::test]
async fn a_fault_inside_shows_nothing_of_the_inside() {
    let app = App::start().await;
    let guest = app.guest().await;
    let game = guest.open(json!({ "bots": 3 })).await;
    app.execute("ALTER TABLE live_games ADD CONSTRAINT broken CHECK (revision < 2)").await;

    let problem =
        app.refuses("internal_error", guest.post(&at(&game, "/moves"), first_legal(&game))).await;
    assert!(!problem.to_string().contains("broken"));
    let log = app.server.log();
    assert!(log.contains("broken") && !log.contains("hands"), "{log}");
}

#[tokio::test]
async fn head_is_answered_as_get_without_the_body() {
    let app = App::start().await;
    let reply = app.anonymous().request("HEAD", "/v1/games").await;
    assert_eq!(
        (reply.status, reply.header("content-type"), &*reply.text),
        (200, Some("application/json"), "")
    );
}

#[tokio::test]
async fn a_problem_s_params_hold_the_values_that_its_detail_mentions() {
    let app = App::start().await;
    let user = app.guest().await;
    let game = user.open(json!({ "bots": 3, "deal": suit_each() })).await;
    let (open, play) =
        (|body| user.post("/v1/games", body), |body| user.post(&at(&game, "/moves"), body));
    play(json!({ "card": "7D" })).await.ok();
    let version = user.look(&game).await["version"].take();
    let cases = [
        (open(json!({ "players": 9 })), json!({ "min": 3, "max": 8 })),
        (open(json!({ "rules": { "ace": "expected 1 to 2" } })), json!({})),
        (
            open(json!({ "invite": ["nobody"] })),
            json!({ "reason": "unknown_user", "username": "nobody" }),
        ),
        (
            open(json!({ "stake": 100, "rounds": 2 })),
            json!({ "needed": 10_400, "available": 10_000, "largest_stake": 96 }),
        ),
        (
            play(json!({ "card": "9D" })),
            json!({ "card": "9D", "legal": ["6D", "8D"], "row": ["7D"] }),
        ),
        (play(json!({ "pass": true })), json!({ "legal": ["6D", "8D"] })),
        (
            play(json!({ "pass": true, "expected_version": 1 })),
            json!({ "expected": 1, "actual": version }),
        ),
        (
            user.post("/v1/me/apps", json!({ "name": "App" })),
            json!({ "reason": "needs_registration" }),
        ),
        (user.get("/v1/nothing"), json!({})),
    ];
    for (request, params) in cases {
        let problem = request.await.json();
        assert_eq!(problem["params"], params, "{problem}");
    }
}
