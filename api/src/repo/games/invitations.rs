use sevens_domain::game::Invitation;
use sqlx::PgExecutor;
use uuid::Uuid;

use crate::repo::Result;

/// The invitations that a user has yet to answer, oldest first.
pub async fn of_user(db: impl PgExecutor<'_>, user: Uuid) -> Result<Vec<Invitation>> {
    let invitations = sqlx::query_as!(
        Invitation,
        r#"SELECT game_id AS game, hosts.id AS host, registered_at IS NULL AS "host_is_guest!"
           FROM players
           JOIN games ON games.id = game_id
           JOIN users AS hosts ON hosts.id = (setup->>'host')::uuid
           WHERE user_id = $1 AND players.status = 'waiting' AND invited
           ORDER BY game_id"#,
        user
    );
    Ok(invitations.fetch_all(db).await?)
}
