use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::DateTime;
use crate::service::{self, Entry, Profile};

/// A person, as anyone sees them.
#[derive(Serialize, ToSchema)]
pub struct User {
    #[schema(value_type = String)]
    id: Uuid,
    /// Unique without regard to case. Generated ones start with `guest-` or `deleted-`.
    username: String,
    /// What to call them. It can be any text, so never treat it as markup.
    display_name: String,
    /// Whether they play without having signed up.
    guest: bool,
    created_at: DateTime,
}

impl From<&Profile> for User {
    fn from(profile: &Profile) -> Self {
        Self {
            id: profile.id,
            username: profile.username.clone(),
            display_name: profile.display_name.clone(),
            guest: profile.is_guest(),
            created_at: DateTime(profile.created_at),
        }
    }
}

/// The caller: a User, with their chips.
#[derive(Serialize, ToSchema)]
pub struct Me {
    #[schema(value_type = String)]
    id: Uuid,
    /// Unique without regard to case. A guest's is generated.
    username: String,
    /// What others see you called.
    display_name: String,
    /// Whether you play without having signed up.
    guest: bool,
    created_at: DateTime,
    chips: Chips,
}

/// Play money.
#[derive(Serialize, ToSchema)]
struct Chips {
    /// The chips that you own.
    balance: i64,
    /// The part of the balance that is set aside for your unfinished games.
    held: i64,
    /// `balance - held`: what you can sit down with.
    available: i64,
}

impl From<&service::Me> for Me {
    fn from(service::Me { profile, account }: &service::Me) -> Self {
        let User { id, username, display_name, guest, created_at } = profile.into();
        let chips =
            Chips { balance: account.balance, held: account.held, available: account.available() };
        Self { id, username, display_name, guest, created_at, chips }
    }
}

/// A sign-in.
#[derive(Serialize, ToSchema)]
pub struct Session {
    user: Me,
    /// Send this as `Authorization: Bearer …`.
    access_token: String,
    /// Always `Bearer`.
    token_type: &'static str,
    /// How many seconds the access token is good for.
    expires_in: i64,
    /// Gets the next pair of tokens, within 90 days. It is a guest's only way back in.
    refresh_token: String,
}

impl From<service::Session> for Session {
    fn from(session: service::Session) -> Self {
        Self {
            user: (&session.me).into(),
            access_token: session.access_token,
            token_type: "Bearer",
            expires_in: session.expires_in.num_seconds(),
            refresh_token: session.refresh_token,
        }
    }
}

/// A personal token.
#[derive(Serialize, ToSchema)]
pub struct Token {
    #[schema(value_type = String)]
    id: Uuid,
    name: String,
    /// Known values: `read`, `play`, `stake`, `webhooks`.
    scopes: Vec<String>,
    created_at: DateTime,
    /// Null if it never expires.
    expires_at: Option<DateTime>,
    /// Send this as `Authorization: Bearer …`. Shown only when the token is created.
    token: Option<String>,
}

impl Token {
    pub fn with_text(self, text: String) -> Self {
        Self { token: Some(text), ..self }
    }
}

impl From<service::Token> for Token {
    fn from(service::Token { id, name, scopes, created_at, expires_at }: service::Token) -> Self {
        let (created_at, expires_at) = (DateTime(created_at), expires_at.map(DateTime));
        Self { id, name, scopes, created_at, expires_at, token: None }
    }
}

/// One movement of your chips.
#[derive(Serialize, ToSchema)]
pub struct LedgerEntry {
    id: String,
    at: DateTime,
    /// Known values: `grant` and `top_up`; and for a round `ante`, `passes` and `cards_left`, which
    /// are paid, and `pot` and `cards_won`, which the winner collects.
    kind: String,
    /// In chips, negative for a payment. Never zero.
    amount: i64,
    /// Your balance with this entry counted.
    balance_after: i64,
    /// The game, for a round's entry.
    #[schema(value_type = Option<String>)]
    game_id: Option<Uuid>,
    /// The round, for a round's entry.
    round: Option<i16>,
}

impl From<Entry> for LedgerEntry {
    fn from(entry: Entry) -> Self {
        Self {
            id: format!("{}-{}", entry.user_id, entry.number),
            at: DateTime(entry.at),
            kind: entry.kind,
            amount: entry.amount,
            balance_after: entry.balance_after,
            game_id: entry.game_id,
            round: entry.round,
        }
    }
}
