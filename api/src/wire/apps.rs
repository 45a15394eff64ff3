use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{DateTime, User};
use crate::service::apps::{self, grants};

/// An app, as its author sees it.
#[derive(Serialize, ToSchema)]
pub struct App {
    #[schema(value_type = String)]
    client_id: Uuid,
    name: String,
    /// The addresses to which OAuth's authorization code flow may send users back.
    redirect_uris: Vec<String>,
    /// Whether the app has a client secret.
    confidential: bool,
    /// The app's secret. Shown only in the response that creates the secret.
    client_secret: Option<String>,
    created_at: DateTime,
}

impl App {
    pub fn with_secret(self, client_secret: Option<String>) -> Self {
        Self { client_secret, ..self }
    }
}

impl From<apps::App> for App {
    fn from(apps::App { id, name, redirect_uris, secret_hash, created_at, .. }: apps::App) -> Self {
        let (confidential, created_at) = (secret_hash.is_some(), DateTime(created_at));
        Self { client_id: id, name, redirect_uris, confidential, client_secret: None, created_at }
    }
}

/// An app, as anyone sees it.
#[derive(Serialize, ToSchema)]
pub struct PublicApp {
    #[schema(value_type = String)]
    client_id: Uuid,
    /// The app's name. The app's author chose it, and nobody has checked it.
    name: String,
    /// The user who registered the app. Null if the app is this server's own API reference.
    owner: Option<User>,
    /// Where the user is sent back to if an authorization request has no `redirect_uri`. Null unless the app
    /// has exactly one redirect URI.
    default_redirect_uri: Option<String>,
}

impl From<apps::App> for PublicApp {
    fn from(app: apps::App) -> Self {
        let default_redirect_uri = app.default_redirect_uri().map(str::to_owned);
        let (client_id, name, owner) = (app.id, app.name, app.owner.map(User::from));
        Self { client_id, name, owner, default_redirect_uri }
    }
}

/// The app that a device code belongs to, and what it asks for.
#[derive(Serialize, ToSchema)]
pub struct DeviceRequest {
    #[schema(value_type = String)]
    client_id: Uuid,
    name: String,
    owner: Option<User>,
    /// Known values: `read`, `play`, `stake`, `webhooks`.
    scopes: Vec<String>,
}

impl From<(apps::App, grants::Scopes)> for DeviceRequest {
    fn from((app, scopes): (apps::App, grants::Scopes)) -> Self {
        let PublicApp { client_id, name, owner, .. } = app.into();
        Self { client_id, name, owner, scopes: scopes.words() }
    }
}

/// An app that may act for you, and what it may do.
#[derive(Serialize, ToSchema)]
pub struct Grant {
    #[schema(value_type = String)]
    client_id: Uuid,
    name: String,
    owner: Option<User>,
    /// Known values: `read`, `play`, `stake`, `webhooks`.
    scopes: Vec<String>,
    /// When the app got the oldest of the tokens that it still has for you.
    created_at: DateTime,
    /// When the app's newest token for you expires.
    expires_at: DateTime,
}

impl From<(apps::App, grants::Grant)> for Grant {
    fn from((app, grant): (apps::App, grants::Grant)) -> Self {
        let DeviceRequest { client_id, name, owner, scopes } = (app, grant.scopes).into();
        let (created_at, expires_at) = (DateTime(grant.created_at), DateTime(grant.expires_at));
        Self { client_id, name, owner, scopes, created_at, expires_at }
    }
}
