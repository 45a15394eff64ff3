//! The OpenAPI document. utoipa collects each handler's part. The parts that all operations share are added
//! here, so that no handler can omit them.

mod operations;
mod schemas;
mod webhook;

use actix_web::App;
use serde_json::{Value, json};
use utoipa::OpenApi;
use utoipa_actix_web::AppExt;

use super::problem::Problem;
use super::routes;
use crate::wire::Notice;

#[derive(OpenApi)]
#[openapi(
    info(title = "Sevens", license(name = "MIT", identifier = "MIT")),
    servers((url = "/", description = "This server.")),
    components(schemas(Problem, Notice)),
    tags(
        (name = "accounts", description = "Guests, users and sessions."),
        (name = "games", description = "Opening, finding, joining and leaving games."),
        (name = "play", description = "Taking turns."),
        (name = "tournaments", description = "Many tables at once, in stages, with standings."),
        (name = "history", description = "What has happened in a game."),
        (name = "study", description = "Hints and analyses, from the expert bot's search."),
        (name = "standings", description = "Ratings and totals."),
        (name = "streams", description = "Server-sent events, for hearing of changes at once."),
        (name = "webhooks", description = "Notices sent to an address of yours."),
        (name = "receivers", description = "What the server sends to a webhook's address."),
        (name = "apps", description = "Programs that act for many users, through OAuth 2."),
        (name = "bots", description = "Accounts for programs that play."),
        (name = "moderation", description = "Blocking and reporting."),
        (name = "chips", description = "Play money and its ledger."),
        (name = "operations", description = "For whoever runs the server."),
    ),
)]
struct Outline;

pub fn document() -> Value {
    let app = App::new().into_utoipa_app().openapi(Outline::openapi()).configure(routes::describe);
    let (_, described) = app.split_for_parts();
    let mut document = serde_json::to_value(described).expect("a description is plain data");
    document["info"]["description"] = include_str!("introduction.md").into();
    document["components"]["securitySchemes"] = security_schemes();
    schemas::complete(&mut document["components"]["schemas"]);

    let schemas = document["components"]["schemas"].clone();
    let mut shared_responses = json!({});
    for (_, path) in entries(&mut document["paths"]) {
        for (method, operation) in entries(path) {
            operations::complete(method, operation, &schemas, &mut shared_responses);
        }
    }
    document["components"]["responses"] = shared_responses;
    document["webhooks"] = json!({ "notice": { "post": webhook::operation(&schemas) } });
    document
}

/// The document's security schemes. OpenAPI 3.1 lets an operation list roles for any scheme, and
/// this API uses the roles of `bearer` for a personal token's scopes.
fn security_schemes() -> Value {
    json!({
        "bearer": {
            "type": "http",
            "scheme": "bearer",
            "description": "A session's `access_token`, which may do everything, or a personal \
                token, which needs the scopes that an operation lists, and `stake` to sit down for \
                chips. No personal token has `session`, and only an app's own token has `app`.",
        },
        "oauth": {
            "type": "oauth2",
            "description": "For an app. It also has the device flow, which OpenAPI cannot describe: see \
                `/.well-known/oauth-authorization-server`. PKCE is required. A token from here is a \
                personal token, except that `clientCredentials` gives the app's own.",
            "flows": {
                "authorizationCode": {
                    "authorizationUrl": "/oauth/authorize",
                    "tokenUrl": "/oauth/token",
                    "scopes": {
                        "read": "See your games, hands and chips.",
                        "play": "Open and join games, and move in them.",
                        "stake": "With `play`, sit down for chips and top them up.",
                        "webhooks": "Manage your webhooks.",
                    },
                },
                "clientCredentials": { "tokenUrl": "/oauth/token", "scopes": {} },
            },
        },
    })
}

fn entries(object: &mut Value) -> impl Iterator<Item = (&String, &mut Value)> {
    object.as_object_mut().into_iter().flatten()
}

/// The name of the schema that a `$ref` points to.
fn referenced(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.strip_prefix("#/components/schemas/")
}
