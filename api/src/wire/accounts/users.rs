use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::service::accounts::sessions;
use crate::service::accounts::users::{self, Profile};
use crate::wire::DateTime;

/// A person or a bot account, as anyone sees them.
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
    /// Whether the user is a bot account. Label a bot account as a bot wherever you show its name.
    bot: bool,
    /// The username of the person who runs a bot account.
    owner: Option<String>,
    created_at: DateTime,
    /// When the user comes back from time off. Null unless the user is away, and you are that user or share
    /// an active game or tournament with them. It is set only by the routes about one user, and in games and
    /// standings.
    away_until: Option<DateTime>,
}

impl From<&Profile> for User {
    fn from(profile: &Profile) -> Self {
        Self::new(profile, false)
    }
}

impl User {
    pub fn new(profile: &Profile, shows_time_off: bool) -> Self {
        Self {
            id: profile.id,
            username: profile.username.clone(),
            display_name: profile.display_name.clone(),
            guest: profile.is_guest(),
            bot: profile.is_bot(),
            owner: profile.owner.clone(),
            created_at: DateTime(profile.created_at),
            away_until: profile
                .away_until
                .filter(|_| profile.is_away && shows_time_off)
                .map(DateTime),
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
    /// Whether you are a bot account.
    bot: bool,
    /// Your owner's username, if you are a bot account.
    owner: Option<String>,
    created_at: DateTime,
    /// When you come back from time off. Null unless you are away.
    away_until: Option<DateTime>,
    /// How many more days of time off you may take. The limit is 30 days in any 365.
    away_days_left: usize,
    /// Whether you have a recovery code that works.
    has_recovery_code: bool,
    /// Your email address, which is shown only to a session. For a personal token this is null, and the three
    /// other fields about email are false.
    email: Option<String>,
    /// Whether the confirmation link that was mailed to your address has been followed.
    email_confirmed: bool,
    /// Whether you want notices by email. Unsubscribing sets this to false.
    email_notices: bool,
    /// Whether the mail server for your address has said that the mailbox does not exist. A refused address
    /// gets no notices until you set it again and confirm it.
    email_refused: bool,
    /// The IANA time zone in which notices and mails give times. Null means UTC.
    time_zone: Option<String>,
    /// The BCP 47 tag of the language for notices, mails and pages. If null, notices and mails are in
    /// English, and pages use the browser's language.
    language: Option<String>,
    chips: Chips,
}

/// Play money.
#[derive(Serialize, ToSchema)]
struct Chips {
    /// The chips that you own.
    balance: i64,
    /// The part of the balance that is set aside for your unfinished games.
    held: i64,
    /// The chips that you can use to take a seat: `balance - held`.
    available: i64,
    /// No top-up is allowed before this time, which may have passed. Null if you have never topped up.
    next_top_up_at: Option<DateTime>,
}

impl From<&users::Me> for Me {
    fn from(me: &users::Me) -> Self {
        let &users::Me { ref profile, account, away_days_left, has_recovery_code, ref email } = me;
        let User { id, username, display_name, guest, bot, owner, created_at, away_until } =
            User::new(profile, true);
        let chips = Chips {
            balance: account.balance,
            held: account.held,
            available: account.available(),
            next_top_up_at: account.next_top_up_at().map(DateTime),
        };
        Self {
            id,
            username,
            display_name,
            guest,
            bot,
            owner,
            created_at,
            away_until,
            away_days_left,
            has_recovery_code,
            email: email.as_ref().map(|email| email.address.clone()),
            email_confirmed: email.as_ref().is_some_and(|email| email.confirmed),
            email_notices: email.as_ref().is_some_and(|email| email.subscribed),
            email_refused: email.as_ref().is_some_and(|email| email.refused),
            time_zone: profile.time_zone.clone(),
            language: profile.language.clone(),
            chips,
        }
    }
}

/// A bot account, with its new token.
#[derive(Serialize, ToSchema)]
pub struct BotAccount {
    user: User,
    /// A personal token for `read`, `play` and `webhooks`, shown this once. It does not expire.
    token: String,
}

impl From<(Profile, String)> for BotAccount {
    fn from((profile, token): (Profile, String)) -> Self {
        Self { user: (&profile).into(), token }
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
    /// Exchange this within 90 days for a new access token and refresh token. For a guest with no recovery
    /// code or email address, this token is the only way back into the account.
    refresh_token: String,
}

impl From<sessions::Session> for Session {
    fn from(session: sessions::Session) -> Self {
        Self {
            user: (&session.me).into(),
            access_token: session.access_token,
            token_type: "Bearer",
            expires_in: session.expires_in.num_seconds(),
            refresh_token: session.refresh_token,
        }
    }
}

impl From<Profile> for User {
    fn from(profile: Profile) -> Self {
        (&profile).into()
    }
}
