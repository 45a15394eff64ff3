use chrono::TimeDelta;
use sevens_domain::chips::{Account, OPENING_GRANT};
use sevens_domain::stats::Member;
use sevens_domain::text::FromText;
use sevens_domain::time_off::{TimeAway, TimeOff};
use sevens_domain::{Time, TimeZone};
use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

use crate::language::{Language, LanguageTag};
use crate::repo::Result;

/// A user's public details, plus private ones such as time off, which only some viewers may be shown.
#[derive(Debug, Clone, sqlx::Type)]
#[sqlx(type_name = "profile")]
pub struct Profile {
    pub id: Uuid,
    pub username: String,
    pub display_name: String,
    pub created_at: Time,
    pub registered_at: Option<Time>,
    /// When the user's current time off ends, or when their last time off ended.
    pub away_until: Option<Time>,
    pub is_away: bool,
    /// The user who runs this account, if it is a bot account.
    pub owner_id: Option<Uuid>,
    /// The username of a bot account's owner. `None` for a person or a deleted bot account.
    pub owner: Option<String>,
    /// The running total of the user's time off (`TimeOff::total`), in milliseconds.
    pub away_total: i64,
    /// Whether the user has ever had a webhook or a confirmed email address.
    pub takes_notices: bool,
    /// The IANA name of the user's time zone. It must not be shown to any other user.
    pub time_zone: Option<String>,
    /// The BCP 47 tag of the user's language. It is not shown to any other user.
    pub language: Option<String>,
}

impl Profile {
    /// The language for messages to this user: the user's chosen language if it has a catalogue, or
    /// else English.
    pub fn reads(&self) -> &'static Language {
        Language::best_for(self.language.as_deref())
    }

    /// The time zone for times shown to this user: the user's chosen zone, or else UTC.
    pub fn zone(&self) -> TimeZone {
        self.time_zone.as_deref().and_then(TimeZone::from_text).unwrap_or_default()
    }

    pub const fn is_guest(&self) -> bool {
        self.registered_at.is_none()
    }

    pub const fn is_bot(&self) -> bool {
        self.owner_id.is_some()
    }

    /// The display name, followed by `[bot]` if the user is a bot account. Plain text has no other
    /// way to mark a bot account.
    pub fn marked_name(&self) -> String {
        format!("{}{}", self.display_name, if self.is_bot() { " [bot]" } else { "" })
    }

    pub const fn member(&self) -> Member {
        let time_away =
            TimeAway { until: self.away_until, total: TimeDelta::milliseconds(self.away_total) };
        Member { registered_at: self.registered_at, owner: self.owner_id, time_away }
    }

    /// The user whose limits this user's activity counts against.
    pub fn payer(&self) -> Uuid {
        self.owner_id.unwrap_or(self.id)
    }
}

/// A user's profile, with the private details that only the user may see.
pub struct Me {
    pub profile: Profile,
    pub account: Account,
    pub away_days_left: usize,
    pub has_recovery_code: bool,
    pub email: Option<Email>,
}

/// A user's email address. It must never be logged.
#[derive(Debug, Clone, sqlx::Type)]
#[sqlx(type_name = "record", no_pg_array)]
pub struct Email {
    pub id: Uuid,
    pub address: String,
    pub confirmed: bool,
    pub subscribed: bool,
    pub refused: bool,
}

pub struct NewUser<'a> {
    pub id: Uuid,
    pub username: &'a str,
    pub display_name: Option<&'a str>,
    /// `None` for a guest or a bot account.
    pub password_hash: Option<&'a str>,
    /// The user who owns the new bot account. `None` if the new user is a person.
    pub owner: Option<Uuid>,
    pub time_zone: Option<&'a TimeZone>,
    pub language: Option<&'a LanguageTag>,
}

/// Creates a user, and the user's account with its opening grant of chips.
pub async fn create(db: impl PgExecutor<'_>, user: NewUser<'_>) -> Result<()> {
    sqlx::query!(
        "WITH new_user AS (
             INSERT INTO users (id, username, display_name, password_hash, owner_id, time_zone, language, registered_at)
             VALUES ($1, $2, $3, $4, $5, $8, $9, CASE WHEN num_nonnulls($4::text, $5::uuid) > 0 THEN clock() END)
         ), new_account AS (
             INSERT INTO accounts (user_id, balance, entries, pool) VALUES ($1, $6, 1, $7)
         )
         INSERT INTO ledger (user_id, number, granted, balance_after) VALUES ($1, 1, $6, $6)",
        user.id,
        user.username,
        user.display_name,
        user.password_hash,
        user.owner,
        OPENING_GRANT,
        Member { owner: user.owner, ..Member::default() }.pool().as_str(),
        user.time_zone.map(TimeZone::name),
        user.language.map(LanguageTag::as_str)
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn me(db: impl PgExecutor<'_>, user: Uuid) -> Result<Me> {
    let row = sqlx::query!(
        r#"SELECT profile AS "profile!: Profile", balance, held, open_games, invitations, topped_up_at,
                  away_days, recovery_hash IS NOT NULL AS "has_recovery_code!", clock() AS "now!",
                  (SELECT (emails.id, address, confirmed, subscribed, refused) FROM emails WHERE user_id = $1)
                      AS "email: Email"
           FROM users JOIN user_profiles USING (id) JOIN accounts ON user_id = id WHERE id = $1"#,
        user
    )
    .fetch_one(db)
    .await?;
    let account = Account {
        balance: row.balance,
        held: row.held,
        open_games: row.open_games,
        invitations: row.invitations,
        topped_up_at: row.topped_up_at,
    };
    let time_off = TimeOff { days: row.away_days, ..TimeOff::default() };
    let (away_days_left, has_recovery_code) = (time_off.days_left(row.now), row.has_recovery_code);
    Ok(Me { profile: row.profile, account, away_days_left, has_recovery_code, email: row.email })
}

/// The users' profiles, in the order of `ids`. A user who no longer exists gets a deleted user's
/// profile. This case arises because a guest who left a table before it started is still named in
/// the game's events, but may have been pruned.
pub async fn with_ids(db: impl PgExecutor<'_>, ids: &[Uuid]) -> Result<Vec<Profile>> {
    if ids.is_empty() {
        return Ok(vec![]);
    }
    let profiles = sqlx::query_scalar!(
        r#"SELECT coalesce(
               (SELECT profile FROM user_profiles WHERE user_profiles.id = asked.id),
               (id, name, name, 'epoch', NULL, NULL, false, NULL, NULL, 0, false, NULL, NULL)::profile
           ) AS "profile!: Profile"
           FROM unnest($1::uuid[]) WITH ORDINALITY AS asked (id, n), concat('deleted-', right(id::text, 12)) AS name
           ORDER BY n"#,
        ids
    );
    Ok(profiles.fetch_all(db).await?)
}

/// The users with these names, in any letter case and no particular order.
pub async fn named(db: impl PgExecutor<'_>, names: &[&str]) -> Result<Vec<Profile>> {
    if names.is_empty() {
        return Ok(vec![]);
    }
    let names: Vec<_> = names.iter().map(|name| name.to_ascii_lowercase()).collect();
    let profiles = sqlx::query_scalar!(
        r#"SELECT profile AS "profile!: Profile" FROM users JOIN user_profiles USING (id)
           WHERE lower(username COLLATE "C") = ANY($1)"#,
        &names
    );
    Ok(profiles.fetch_all(db).await?)
}

/// A user's bot accounts, newest first.
pub async fn owned_by(db: impl PgExecutor<'_>, owner: Uuid) -> Result<Vec<Profile>> {
    let profiles = sqlx::query_scalar!(
        r#"SELECT profile AS "profile!: Profile" FROM users JOIN user_profiles USING (id)
           WHERE owner_id = $1 AND deleted_at IS NULL ORDER BY id DESC"#,
        owner
    );
    Ok(profiles.fetch_all(db).await?)
}

pub async fn set_display_name(
    db: impl PgExecutor<'_>,
    user: Uuid,
    name: Option<&str>,
) -> Result<()> {
    sqlx::query!(
        "UPDATE users SET display_name = $2
         WHERE id = $1 AND deleted_at IS NULL AND display_name IS DISTINCT FROM $2",
        user,
        name
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn set_time_zone(
    db: impl PgExecutor<'_>,
    user: Uuid,
    zone: Option<&TimeZone>,
) -> Result<()> {
    sqlx::query!(
        "UPDATE users SET time_zone = $2 WHERE id = $1 AND deleted_at IS NULL AND time_zone IS DISTINCT FROM $2",
        user,
        zone.map(TimeZone::name)
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn set_language(
    db: impl PgExecutor<'_>,
    user: Uuid,
    language: Option<&LanguageTag>,
) -> Result<()> {
    sqlx::query!(
        "UPDATE users SET language = $2 WHERE id = $1 AND deleted_at IS NULL AND language IS DISTINCT FROM $2",
        user,
        language.map(LanguageTag::as_str)
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Marks the user as someone who receives notices. If the user was not marked already, their games
/// get new revisions. A concurrent write that made no notice for the user then conflicts and is
/// retried.
pub async fn take_notices(db: impl PgExecutor<'_>, user: Uuid) -> Result<()> {
    sqlx::query!(
        "WITH marked AS (UPDATE users SET takes_notices = true WHERE id = $1 AND NOT takes_notices RETURNING 1)
         UPDATE live_games SET revision = revision + 1
         WHERE EXISTS (TABLE marked) AND id = ANY(ARRAY(
             SELECT id FROM live_games WHERE id = ANY(ARRAY(SELECT game_id FROM live_players WHERE user_id = $1))
             ORDER BY id FOR NO KEY UPDATE
         ))",
        user
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Locks a user's row. Returns false if the user is deleted or suspended. While the lock is held, a
/// count of the user's tokens or webhooks stays accurate, and a concurrent deletion of the user
/// cannot miss a newly created token or webhook.
pub async fn lock(db: &mut PgConnection, user: Uuid) -> Result<bool> {
    let alive = sqlx::query_scalar!(
        "SELECT id FROM users WHERE id = $1 AND deleted_at IS NULL AND suspended_at IS NULL FOR NO KEY UPDATE",
        user
    );
    Ok(alive.fetch_optional(db).await?.is_some())
}
