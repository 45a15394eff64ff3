pub(super) mod grants;

use actix_web::{delete, get, patch, post};
use uuid::Uuid;

use super::prelude::*;
use crate::service::apps::redirect_uri::RedirectUri;
use crate::service::apps::{AppName, Apps, ClientId};

type RedirectUris = List<RedirectUri, 10>;

fn texts(List(uris): RedirectUris) -> Vec<String> {
    uris.into_iter().map(|RedirectUri(uri)| uri).collect()
}

/// An app to register.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewApp {
    /// The app's name, which users see when they are asked to let the app act for them.
    #[schema(value_type = String, required, min_length = 1, max_length = 80)]
    name: Option<AppName>,
    /// The URIs to which OAuth's code flow may send users back. Each must use `https`, or `http` with a
    /// loopback address, or a scheme of your own that contains a dot. A loopback URI matches any port. The
    /// device flow needs no URI.
    #[schema(value_type = Option<Vec<String>>, max_items = 10)]
    redirect_uris: Option<RedirectUris>,
    /// Whether the app runs where it can keep a secret, such as on a server. Only a confidential app gets a
    /// client secret, and can open the stream of its users' notices.
    #[schema(default = false)]
    confidential: Option<bool>,
}

/// Register an app
///
/// An app uses OAuth 2 to act for the users who allow it to. A registered user may own 10 apps.
#[utoipa::path(
    tag = "apps",
    request_body = NewApp,
    responses((status = 201, description = "The app, with its secret shown this once.", body = wire::App)),
    security(("bearer" = ["session"])),
    extensions(("x-errors" = json!([LimitReached]))),
)]
#[post("/v1/me/apps")]
pub async fn create_app(
    apps: Data<Apps>,
    caller: Caller,
    Body(new): Body<NewApp>,
) -> Result<HttpResponse> {
    let name =
        new.name.ok_or_else(|| Problem::invalid("name", "missing, expected 1 to 80 characters"))?;
    let uris = new.redirect_uris.map(texts).unwrap_or_default();
    let (app, secret) =
        apps.create(caller, &name, &uris, new.confidential.unwrap_or(false)).await?;
    Ok(response::created(&wire::App::from(app).with_secret(secret)))
}

/// List your apps
///
/// Newest first.
#[utoipa::path(
    tag = "apps",
    params(Paging),
    responses((status = 200, description = "A page of apps.", body = wire::AppPage)),
    security(("bearer" = ["session"])),
)]
#[get("/v1/me/apps")]
pub async fn list_apps(
    apps: Data<Apps>,
    caller: Caller,
    page: PageRequest<Uuid>,
) -> Result<HttpResponse> {
    Ok(response::ok(&wire::AppPage::from(apps.list(caller, page).await?)))
}

/// Changes to an app. What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct AppUpdate {
    #[schema(value_type = Option<String>, min_length = 1, max_length = 80)]
    name: Option<AppName>,
    #[schema(value_type = Option<Vec<String>>, max_items = 10)]
    redirect_uris: Option<RedirectUris>,
}

/// Change an app
///
/// Its users' grants stay as they are.
#[utoipa::path(
    tag = "apps",
    params(AppId),
    request_body = AppUpdate,
    responses((status = 200, description = "The app.", body = wire::App)),
    security(("bearer" = ["session"])),
    extensions(("x-errors" = json!([NotFound]))),
)]
#[patch("/v1/me/apps/{client_id}")]
pub async fn update_app(
    apps: Data<Apps>,
    caller: Caller,
    Segment(id): Segment<ClientId>,
    Body(update): Body<AppUpdate>,
) -> Result<HttpResponse> {
    let uris = update.redirect_uris.map(texts);
    let app = apps.update(caller, id, update.name.as_ref(), uris.as_deref()).await?;
    Ok(response::ok(&wire::App::from(app)))
}

/// Replace an app's secret
///
/// The old secret and the app's own tokens stop working. Its users' tokens do not.
#[utoipa::path(
    tag = "apps",
    params(AppId),
    responses((status = 201, description = "The app, with its new secret.", body = wire::App)),
    security(("bearer" = ["session"])),
    extensions(("x-errors" = json!([NotFound]))),
)]
#[post("/v1/me/apps/{client_id}/secret")]
pub async fn replace_app_secret(
    apps: Data<Apps>,
    caller: Caller,
    Segment(id): Segment<ClientId>,
    _: Body<Nothing>,
) -> Result<HttpResponse> {
    let (app, secret) = apps.replace_secret(caller, id).await?;
    Ok(response::created(&wire::App::from(app).with_secret(Some(secret))))
}

/// Delete an app
///
/// Every token that users granted to the app is revoked, and the webhooks that were created with those
/// tokens are deleted.
#[utoipa::path(
    tag = "apps",
    params(AppId),
    responses((status = 204, description = "The app is deleted.")),
    security(("bearer" = ["session"])),
    extensions(("x-errors" = json!([NotFound]))),
)]
#[delete("/v1/me/apps/{client_id}")]
pub async fn delete_app(
    apps: Data<Apps>,
    caller: Caller,
    Segment(id): Segment<ClientId>,
    _: Body<Nothing>,
) -> Result<HttpResponse> {
    apps.delete(caller, id).await?;
    Ok(response::no_content())
}

/// Get an app
///
/// Returns the details of the app that a consent page shows.
#[utoipa::path(
    tag = "apps",
    params(AppId),
    responses((status = 200, description = "The app.", body = wire::PublicApp)),
    security((), ("bearer" = [])),
    extensions(("x-errors" = json!([NotFound]))),
)]
#[get("/v1/apps/{client_id}")]
pub async fn get_app(apps: Data<Apps>, Segment(id): Segment<ClientId>) -> Result<HttpResponse> {
    Ok(response::ok(&wire::PublicApp::from(apps.get(id).await?)))
}
