use sevens_domain::game::Invitation;
use sqlx::PgExecutor;
use uuid::Uuid;

use crate::repo::Result;

/// The invitations that a user has yet to answer, oldest first.
pub async fn of_user(db: impl PgExecutor<'_>, user: Uuid) -> Result<Vec<Invitation>> {
    let invitations = sqlx::query_as!(
        Invitation,
        r#"SELECT game.id AS "game!", hosts.id AS host, registered_at IS NULL AS "host_is_guest!"
           FROM unfinished_games AS game JOIN users AS hosts ON hosts.id = people[1]
           WHERE user_id = $1 AND part = 'invited' ORDER BY game.id"#,
        user
    );
    Ok(invitations.fetch_all(db).await?)
}
