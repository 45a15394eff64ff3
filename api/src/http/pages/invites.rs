//! Link previews and QR codes for invite links.

use actix_web::web::{self, Data, ServiceConfig};
use actix_web::{HttpRequest, HttpResponse};
use fast_qr::convert::svg::SvgBuilder;
use fast_qr::{ECL, QRBuilder};
use html_escape::encode_double_quoted_attribute;
use serde::Deserialize;
use sevens_domain::text::FromText;

use super::reader::language_of;
use super::table::{self, takes_page};
use crate::http::extract::{ClientLimits, Query, required};
use crate::http::problem::{Problem, Result};
use crate::language::Language;
use crate::service::accounts::users::Profile;
use crate::service::games::{GameRef, Games, SeenGame};
use crate::service::names::InviteCode;
use crate::service::notices::marked_name;
use crate::service::operations::server::Server;
use crate::service::tournaments::{SeenTournament, TournamentRef, Tournaments};

/// The longest link, in bytes, that is drawn as a QR code. This fits the longest public URL plus an
/// invite's path.
const LONGEST_LINK: usize = 340;

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(web::resource("/join/{code}").guard(takes_page()).get(game_invite))
        .service(web::resource("/enter/{code}").guard(takes_page()).get(tournament_invite))
        .service(web::resource("/qr-code.svg").get(qr_code));
}

/// Serves the page of a game's invite link, with a link preview. If the lookup fails, the preview is left
/// out, and the page's own script tells the visitor what is wrong.
async fn game_invite(
    request: HttpRequest,
    games: Data<Games>,
    server: Data<Server>,
    limits: ClientLimits,
) -> HttpResponse {
    let seen = match code_of(&request, &limits) {
        Some(code) => games.get(None, &GameRef::Invite(code)).await.ok(),
        None => None,
    };
    let language = language_for(&request, seen.as_ref().map(|game| game.profile(game.view().host)));
    with_preview(&request, language, seen.map(|game| of_game(&game, language)), &server)
}

async fn tournament_invite(
    request: HttpRequest,
    tournaments: Data<Tournaments>,
    server: Data<Server>,
    limits: ClientLimits,
) -> HttpResponse {
    let seen = match code_of(&request, &limits) {
        Some(code) => tournaments.get(None, &TournamentRef::Invite(code)).await.ok(),
        None => None,
    };
    let language = language_for(&request, seen.as_ref().map(|it| &it.organiser));
    with_preview(&request, language, seen.map(|it| of_tournament(&it, language)), &server)
}

/// The language of an invite's page. Most chat apps send no `Accept-Language` when they fetch a
/// link preview. The host's language is then the fallback, because the chat is probably in that
/// language.
fn language_for(request: &HttpRequest, host: Option<&Profile>) -> &'static Language {
    let is_silent = !request.headers().contains_key(actix_web::http::header::ACCEPT_LANGUAGE);
    language_of(request, host.filter(|_| is_silent).and_then(|host| host.language.as_deref()))
}

/// Reads the invite code from the path. This charges the API's rate limit, because looking up a code for a
/// preview costs as much as looking it up through the API.
fn code_of(request: &HttpRequest, limits: &ClientLimits) -> Option<InviteCode> {
    limits.charge_request().ok()?;
    InviteCode::from_text(request.match_info().query("code"))
}

struct Preview {
    title: String,
    description: String,
}

fn of_game(game: &SeenGame, language: &Language) -> Preview {
    let view = game.view();
    let (host, players) =
        (marked_name(game.profile(view.host), language), view.players.to_string());
    Preview {
        title: view
            .settings
            .name
            .clone()
            .unwrap_or_else(|| language.text("preview-game-title", &[])),
        description: language
            .text("preview-game", &[("host", host.into()), ("players", players.into())]),
    }
}

fn of_tournament(seen: &SeenTournament, language: &Language) -> Preview {
    let organiser = marked_name(&seen.organiser, language);
    Preview {
        title: seen.tournament.settings().name.clone(),
        description: language.text("preview-tournament", &[("organiser", organiser.into())]),
    }
}

/// Serves the browser table's page, with the link preview as Open Graph tags in its head. The
/// server must add the tags, because the chat apps that show previews run no scripts.
fn with_preview(
    request: &HttpRequest,
    language: &Language,
    preview: Option<Preview>,
    server: &Server,
) -> HttpResponse {
    let image = format!("{}/static/icons/512.png", server.public_url);
    let properties = preview.into_iter().flat_map(|Preview { title, description }| {
        let site = ("site_name", "Sevens".into());
        [site, ("title", title), ("description", description), ("image", image.clone())]
    });
    let tag = |(name, content): (&str, String)| {
        let content = encode_double_quoted_attribute(&content);
        format!("  <meta property=\"og:{name}\" content=\"{content}\">\n  ")
    };
    let tags: String = properties.map(tag).collect();
    table::page_with(request, language, &tags)
}

#[derive(Deserialize)]
struct QrCode {
    text: Option<String>,
}

/// Draws a link as a QR code. The page supplies the link, because only the browser knows which address it
/// reached the server by.
async fn qr_code(limits: ClientLimits, Query(query): Query<QrCode>) -> Result<HttpResponse> {
    limits.charge_request()?;
    let text = Some(required(query.text, "text")?).filter(|text| text.len() <= LONGEST_LINK);
    let code = text.and_then(|text| QRBuilder::new(text).ecl(ECL::M).build().ok());
    let code = code.ok_or_else(|| Problem::invalid("text", "expected at most 340 bytes"))?;
    let image = SvgBuilder::default().to_str(&code);
    Ok(table::guarded(&mut HttpResponse::Ok())
        .content_type("image/svg+xml; charset=utf-8")
        .body(image))
}
