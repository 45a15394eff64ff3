//! Constructs every service with its dependencies.

use std::sync::Arc;

use sqlx::postgres::PgConnectOptions;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use super::accounts::bots::Bots;
use super::accounts::credentials::{Credentials, SecretKey, Signer};
use super::accounts::emails::Emails;
use super::accounts::export::Exports;
use super::accounts::passwords::Hasher;
use super::accounts::recovery::Recovery;
use super::accounts::sessions::Sessions;
use super::accounts::signup::Signup;
use super::accounts::tokens::Tokens;
use super::accounts::users::Users;
use super::apps::Apps;
use super::apps::grants::Grants;
use super::apps::oauth::OAuth;
use super::apps::stream::AppStreams;
use super::games::Games;
use super::games::audiences::Audiences;
use super::games::chips::Chips;
use super::games::hints::Hints;
use super::games::searches::Searches;
use super::games::streams::Streams;
use super::games::subscriptions::Subscriptions;
use super::games::waits::Waits;
use super::history::History;
use super::history::analyses::Analyses;
use super::history::stats::Stats;
use super::moderation::blocks::Blocks;
use super::moderation::reports::Reports;
use super::notices::destinations::Destinations;
use super::notices::mail::{MailKey, Postbox, Presence};
use super::notices::outbox::Outbox;
use super::notices::vapid::Vapid;
use super::notices::webhooks::Webhooks;
use super::operations::health::Health;
use super::operations::retention::Retention;
use super::operations::server::{PublicUrl, Server};
use super::quotas::Quotas;
use super::tournaments::Tournaments;
use crate::repo::db::pools;
use crate::repo::games::GameStore;
use crate::repo::games::changes::ChangeFeed;
use crate::repo::operations::{schema, secrets};

pub struct Options {
    pub public_url: PublicUrl,
    /// The key that signs tokens. If this is `None`, all instances share a generated key through
    /// the database.
    pub secret_key: Option<SecretKey>,
    pub destinations: Destinations,
    pub rate_limits: bool,
    /// Whether the worker has a mail server to send through.
    pub sends_mail: bool,
    /// If set, signing up needs this code or an invite code.
    pub signup_code: Option<String>,
}

/// Every service. Only the code that starts the server and the worker sees them all together.
#[derive(Clone)]
pub struct Services {
    pub analyses: Arc<Analyses>,
    pub app_streams: Arc<AppStreams>,
    pub apps: Arc<Apps>,
    pub blocks: Arc<Blocks>,
    pub bots: Arc<Bots>,
    pub chips: Arc<Chips>,
    pub credentials: Arc<Credentials>,
    pub emails: Arc<Emails>,
    pub exports: Arc<Exports>,
    pub games: Arc<Games>,
    pub grants: Arc<Grants>,
    pub health: Arc<Health>,
    pub hints: Arc<Hints>,
    pub history: Arc<History>,
    pub oauth: Arc<OAuth>,
    pub outbox: Arc<Outbox>,
    pub postbox: Arc<Postbox>,
    pub presence: Arc<Presence>,
    pub recovery: Arc<Recovery>,
    pub reports: Arc<Reports>,
    pub retention: Arc<Retention>,
    pub server: Arc<Server>,
    pub sessions: Arc<Sessions>,
    pub signup: Arc<Signup>,
    pub stats: Arc<Stats>,
    pub streams: Arc<Streams>,
    pub tokens: Arc<Tokens>,
    pub tournaments: Arc<Tournaments>,
    pub users: Arc<Users>,
    pub waits: Arc<Waits>,
    pub webhooks: Arc<Webhooks>,
    /// Changes whenever the worker is asked to look for due work at once.
    pub nudges: watch::Receiver<()>,
}

impl Services {
    /// Connects, and brings the schema up to date. `stopping` ends every wait and stream.
    pub async fn start(
        database: PgConnectOptions,
        options: Options,
        stopping: CancellationToken,
    ) -> anyhow::Result<Self> {
        schema::migrate(&database).await?;
        let pool = pools::general(database.clone());

        let batch_pool = pools::for_batches(database.clone());
        let changes = ChangeFeed::spawn(&batch_pool);
        let store = GameStore::spawn(&pool, &batch_pool, &changes);
        let key = match options.secret_key {
            Some(key) => key.into_bytes(),
            None => {
                secrets::get_or_insert(&pool, "signing_key", &rand::random::<[u8; 32]>()).await?
            }
        };

        let vapid = Vapid::load(&pool, options.public_url.host()).await?;
        let server = Arc::new(Server { public_url: options.public_url, vapid });
        let signer = Arc::new(Signer::new(&key)?);
        let mail_key = Arc::new(MailKey::new(&key));
        let presence = Arc::new(Presence::new(options.sends_mail));
        let hasher = Arc::new(Hasher::new());
        let searches = Arc::new(Searches::new(options.rate_limits));
        let quotas = Arc::new(Quotas::new(options.rate_limits));
        let subscriptions = Subscriptions::new(&changes, stopping);
        let destinations = options.destinations;

        let credentials = Arc::new(Credentials::new(&pool, &batch_pool, &signer));
        let sessions = Arc::new(Sessions::new(&pool, &signer, &hasher, &credentials));
        let games = Arc::new(Games::new(&pool, &store, &searches, &quotas));
        let tournaments = Arc::new(Tournaments::new(&pool, &store, &games, &quotas));
        let history = Arc::new(History::new(&pool, &store, &credentials));
        let audiences = Arc::new(Audiences::new(&pool, &store, &history, &subscriptions));
        let users = Arc::new(Users::new(
            &pool,
            &hasher,
            &credentials,
            &sessions,
            &games,
            &tournaments,
            &quotas,
        ));
        Ok(Self {
            analyses: Arc::new(Analyses::new(&pool, &store, &searches)),
            app_streams: Arc::new(AppStreams::new(&pool, &store, &server, &subscriptions)),
            apps: Arc::new(Apps::new(&pool, &credentials)),
            blocks: Arc::new(Blocks::new(&pool, &games, &tournaments)),
            reports: Arc::new(Reports::new(&pool, &store)),
            signup: Arc::new(Signup::new(options.signup_code.as_deref(), &games, &tournaments)),
            bots: Arc::new(Bots::new(&pool, &credentials, &users)),
            grants: Arc::new(Grants::new(&pool, &credentials, &server)),
            oauth: Arc::new(OAuth::new(&pool, &credentials)),
            chips: Arc::new(Chips::new(&pool)),
            emails: Arc::new(Emails::new(&pool, &hasher, &games, &mail_key, options.sends_mail)),
            postbox: Arc::new(Postbox::new(&pool, &store, &server, &mail_key, &presence)),
            exports: Arc::new(Exports::new(&pool, &credentials)),
            health: Arc::new(Health::start(&pool, pools::of_one(database), &store, &changes).await),
            hints: Arc::new(Hints::new(&store, &searches)),
            outbox: Arc::new(Outbox::new(&pool, &store, &server, &destinations)),
            recovery: Arc::new(Recovery::new(&pool, &hasher, &credentials, &sessions)),
            retention: Arc::new(Retention::new(&pool, &quotas)),
            stats: Arc::new(Stats::new(&pool)),
            streams: Arc::new(Streams::new(&store, &audiences, &subscriptions)),
            tokens: Arc::new(Tokens::new(&pool, &credentials)),
            waits: Arc::new(Waits::new(&games, &store, &audiences, &subscriptions)),
            webhooks: Arc::new(Webhooks::new(&pool, &destinations)),
            nudges: changes.nudges(),
            credentials,
            games,
            history,
            presence,
            server,
            sessions,
            tournaments,
            users,
        })
    }
}
