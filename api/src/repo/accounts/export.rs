//! Exports the stored data about a user that no other route shows, as one JSON object for each row.
//! The queries list their columns instead of using `*`, so that a new secret column is never
//! exported by accident.

use serde_json::Value;
use sqlx::PgExecutor;
use uuid::Uuid;

use crate::repo::{Page, PageRequest, Result};

#[derive(Debug, Clone, Copy)]
pub enum Rows {
    /// One row, with the details of the account that `GET /me` leaves out.
    Account,
    Sessions,
    /// The games that the user declined or was removed from.
    Departures,
    /// The user's choices and standing in each tournament that they entered.
    Entries,
    /// The reports that the user made.
    Reports,
    /// The user's notices that have yet to be sent.
    Notices,
    /// The user's current and past invitations to tournaments.
    TournamentInvitations,
    /// The details of the user's email address that `GET /me` leaves out. There is one row, or none if the
    /// user has no address.
    Email,
    /// The mails about the user's account that have yet to be sent.
    AccountMails,
}

struct Row {
    id: Uuid,
    json: Value,
}

/// Ordered by id.
pub async fn page(
    db: impl PgExecutor<'_>,
    user: Uuid,
    rows: Rows,
    request: PageRequest<Uuid>,
) -> Result<Page<Value, Uuid>> {
    let (after, limit) = (request.after.unwrap_or_default(), request.rows());
    macro_rules! fetch {
        ($query:literal) => {
            sqlx::query_as!(
                Row,
                r#"SELECT id AS "id!", to_json(found) AS "json!" FROM ("#
                    + $query
                    + ") AS found
                   WHERE id > $2 ORDER BY id LIMIT $3",
                user,
                after,
                limit
            )
            .fetch_all(db)
            .await?
        };
    }
    let found = match rows {
        Rows::Account => fetch!(
            "SELECT id, registered_at, away_days, suspended_at, suspension_reason, skill, uncertainty, discount,
                    mark_games, mark_skill, mark_uncertainty
             FROM users JOIN accounts ON user_id = id WHERE id = $1"
        ),
        Rows::Sessions => fetch!(
            "SELECT id, created_at, expires_at FROM credentials WHERE user_id = $1 AND name IS NULL"
        ),
        Rows::Departures => fetch!(
            "SELECT game_id AS id, status, updated_at FROM players
             WHERE user_id = $1 AND status IN ('declined', 'removed')
             UNION ALL
             SELECT game_id, part, since FROM live_players WHERE user_id = $1 AND part IN ('declined', 'removed')"
        ),
        Rows::Entries => fetch!(
            "SELECT tournament_id AS id, autoplay, entropy, points, score, games, withdrawn, sits_out, absences
             FROM entrants WHERE user_id = $1"
        ),
        Rows::Reports => fetch!(
            "SELECT id, user_id, game_id, reason, created_at FROM reports WHERE reporter_id = $1"
        ),
        Rows::Notices => fetch!(
            "SELECT id, webhook_id, type, game_id, tournament_id, at FROM messages WHERE user_id = $1"
        ),
        Rows::TournamentInvitations => {
            fetch!("SELECT tournament_id AS id, open FROM tournament_invitations WHERE user_id = $1")
        }
        Rows::Email => fetch!(
            "SELECT user_id AS id, address, seen_at, turns_sent_at, news_sent_at FROM emails WHERE user_id = $1"
        ),
        Rows::AccountMails => fetch!("SELECT id, kind, address, at FROM account_mails WHERE user_id = $1"),
    };
    Ok(request.page(found, |row| row.id).map(|row| row.json))
}
