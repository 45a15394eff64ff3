use actix_web::get;
use actix_web::web::Bytes;
use sevens_domain::game::Status;

use crate::http::archive::Archive;
use crate::http::download::pages;
use crate::http::routes::prelude::*;
use crate::service::accounts::bots::Bots;
use crate::service::accounts::export::{Exports, Rows};
use crate::service::accounts::tokens::Tokens;
use crate::service::accounts::users::Users;
use crate::service::apps::Apps;
use crate::service::apps::grants::Grants;
use crate::service::games::chips::Chips;
use crate::service::games::{GameFilter, Games, HistoryFilter};
use crate::service::history::stats::Stats;
use crate::service::history::{Export, History};
use crate::service::moderation::blocks::Blocks;
use crate::service::notices::webhooks::Webhooks;
use crate::service::tournaments::Tournaments;
use crate::service::{self, Page};

/// The page size for the export's lists. It exceeds a user's limits on unfinished games and on webhooks, so
/// each of those two lists fits in one page.
const ITEMS_AT_ONCE: usize = 250;

type AccountServices =
    (Data<Users>, Data<Tokens>, Data<Grants>, Data<Apps>, Data<Bots>, Data<Blocks>);
type PlayServices = (Data<Games>, Data<History>, Data<Tournaments>, Data<Stats>, Data<Chips>);

#[derive(ToSchema)]
#[schema(value_type = String, format = Binary)]
#[expect(dead_code, reason = "only its description is used")]
struct Zip(Vec<u8>);

/// Export all your data
///
/// Returns everything that is stored about the caller, as a ZIP of JSON Lines files. It holds no password,
/// token, key or invite code, no other player's hand from a round in play, and nobody else's reports or
/// blocks. If the export fails part-way, the connection is broken off. A suspended user can
/// [sign in](#/accounts/create_session) to export their data. The archive is for people to keep and read: a file
/// whose lines are not one of this document's schemas may change its fields in any release.
#[utoipa::path(
    tag = "accounts",
    responses((status = 200, description = "The archive.", content((inline(Zip) = "application/zip")))),
    security(("bearer" = ["session"])),
    extensions(("x-allows-suspended" = json!(true))),
)]
#[get("/v1/me/export")]
pub async fn export_me(
    exports: Data<Exports>,
    account: AccountServices,
    play: PlayServices,
    webhooks: Data<Webhooks>,
    caller: Caller,
    download: Download,
) -> Result<HttpResponse> {
    let parts = Archive::stream(async move |archive: &mut Archive| {
        let mut files = Files { archive, exports: &exports, caller };
        files.add_account(&account).await?;
        files.add_webhooks(&webhooks).await?;
        files.add_games(&play).await?;
        files.add_results(&account.0, &play).await
    });
    let response = download.uncompressed().send("application/zip", Bytes::new(), parts).await?;
    Ok(response::attachment(response, "sevens-export.zip"))
}

/// Writes the archive's files. If an API route returns the same data as a file, the file's lines use that
/// route's JSON format.
struct Files<'a> {
    archive: &'a mut Archive,
    exports: &'a Exports,
    caller: Caller,
}

impl Files<'_> {
    async fn add_account(&mut self, services: &AccountServices) -> Result<()> {
        let ((users, tokens, grants, apps, bots, blocks), caller) = (services, self.caller);
        self.add_one("me", async || Ok(wire::Me::from(&users.me(caller).await?))).await?;
        for (name, rows) in [
            ("account", Rows::Account),
            ("sessions", Rows::Sessions),
            ("departures", Rows::Departures),
            ("entries", Rows::Entries),
            ("reports", Rows::Reports),
            ("notices", Rows::Notices),
            ("tournament_invitations", Rows::TournamentInvitations),
            ("email", Rows::Email),
            ("account_mails", Rows::AccountMails),
        ] {
            let exports = self.exports;
            self.add(name, async |page| exports.rows(caller, rows, page).await, |row| row).await?;
        }
        self.add("tokens", async |page| tokens.list(caller, page).await, wire::Token::from).await?;
        self.add("grants", async |page| grants.list(caller, page).await, wire::Grant::from).await?;
        self.add("apps", async |page| apps.list(caller, page).await, wire::App::from).await?;
        self.add("bots", async |page| bots.list(caller, page).await, wire::User::from).await?;
        self.add("blocks", async |page| blocks.list(caller, page).await, wire::User::from).await
    }

    async fn add_webhooks(&mut self, webhooks: &Webhooks) -> Result<()> {
        let caller = self.caller;
        let list = async |page| webhooks.list(caller, page).await;
        self.add("webhooks", list, |it| wire::Webhook::from(it.without_path())).await?;
        for webhook in list(PageRequest { limit: ITEMS_AT_ONCE, after: None }).await?.items {
            let deliveries = async |page| webhooks.deliveries(caller, webhook.id, page).await;
            self.add(&format!("deliveries/{}", webhook.id), deliveries, wire::Delivery::from)
                .await?;
        }
        Ok(())
    }

    async fn add_games(&mut self, (games, history, ..): &PlayServices) -> Result<()> {
        let caller = self.caller;
        for (name, hosting) in [("games", false), ("hosted_games", true)] {
            let filter = GameFilter { hosting, ..GameFilter::default() };
            let list = async |page| games.list_own(caller, &filter, page).await;
            self.add(name, list, |seen| wire::Game::from(seen).without_invite_code()).await?;
        }

        // Export events only for games in play, because a finished game's moves are in its exported record.
        let in_play = GameFilter { statuses: vec![Status::Active], ..GameFilter::default() };
        let all = PageRequest { limit: ITEMS_AT_ONCE, after: None };
        for seen in games.list_own(caller, &in_play, all).await?.items {
            let events = async |page| history.events(&seen, None, page).await;
            self.add(&format!("events/{}", seen.id()), events, |it| wire::Event::of(&it, &seen))
                .await?;
        }

        let mut records =
            Export::own(history.clone().into_inner(), caller, HistoryFilter::default());
        let next = async || {
            let records: Vec<_> = records.next().await?.iter().map(wire::Record::of).collect();
            Ok((!records.is_empty()).then_some(records))
        };
        self.archive.add("records", next).await
    }

    async fn add_results(&mut self, users: &Users, services: &PlayServices) -> Result<()> {
        let ((_, _, tournaments, stats, chips), caller) = (services, self.caller);
        let name = users.me(caller).await?.profile.username;
        let name = name.parse().map_err(service::Error::internal)?;
        self.add_one("stats", async || {
            Ok(wire::Stats::new(&stats.of_user(Some(caller), &name).await?, true))
        })
        .await?;

        let ratings = async |page| stats.ratings(Some(caller), &name, page).await;
        self.add("ratings", ratings, wire::Rating::from).await?;
        self.add(
            "opponents",
            async |page| stats.opponents(caller, page).await,
            wire::Opponent::from,
        )
        .await?;
        self.add(
            "ledger",
            async |page| chips.ledger(caller, None, page).await,
            wire::LedgerEntry::from,
        )
        .await?;
        let list = async |page| tournaments.list_own(caller, &[], page).await;
        self.add("tournaments", list, |seen| wire::Tournament::from(seen).without_invite_code())
            .await
    }

    async fn add<T, K: Copy, L: Serialize>(
        &mut self,
        name: &str,
        page: impl AsyncFn(PageRequest<K>) -> service::Result<Page<T, K>>,
        line: impl Fn(T) -> L,
    ) -> Result<()> {
        let Self { exports, caller, .. } = *self;
        let lines = async |request| Ok(exports.read(caller, page(request)).await?.map(&line));
        self.archive.add(name, pages(ITEMS_AT_ONCE, lines)).await
    }

    async fn add_one<L: Serialize>(
        &mut self,
        name: &str,
        item: impl AsyncFn() -> service::Result<L>,
    ) -> Result<()> {
        let page = async |_| Ok(Page::<_, ()> { items: vec![item().await?], next: None });
        self.add(name, page, |line| line).await
    }
}
