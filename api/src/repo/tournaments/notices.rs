//! Notices about a whole tournament.

use sevens_domain::Time;
use sevens_domain::game::NoticeKind;
use sqlx::PgExecutor;
use uuid::Uuid;

use crate::repo::Result;

/// The users who, in the last hour, were sent at least `times` notices of this kind by an organiser's tournaments.
pub async fn told_often(
    db: impl PgExecutor<'_>,
    organiser: Uuid,
    kind: NoticeKind,
    times: i64,
) -> Result<Vec<Uuid>> {
    let users = sqlx::query_scalar!(
        r#"SELECT user_id AS "user!" FROM tournament_notices, unnest(recipients) AS user_id
           WHERE at > clock() - interval '1 hour' AND type = $2
             AND (SELECT organiser_id FROM tournaments WHERE tournaments.id = tournament_id) = $1
           GROUP BY user_id HAVING count(*) >= $3"#,
        organiser,
        kind.as_str(),
        times
    );
    Ok(users.fetch_all(db).await?)
}

/// Queues a notice for each recipient's webhooks and email, and records the notice for apps'
/// streams. For a `StageSoon` notice, `deadline` is the time at which the stage begins.
pub async fn send(
    db: impl PgExecutor<'_>,
    tournament: Uuid,
    kind: NoticeKind,
    deadline: Option<Time>,
    recipients: &[Uuid],
) -> Result<()> {
    if recipients.is_empty() {
        return Ok(());
    }
    sqlx::query!(
        "WITH recorded AS (
             INSERT INTO tournament_notices (tournament_id, type, deadline, recipients) VALUES ($1, $2, $3, $4)
         )
         INSERT INTO messages (user_id, webhook_id, type, tournament_id, deadline)
         SELECT user_id, webhook_id, $2, $1, $3 FROM subscriptions
         WHERE user_id = ANY($4) AND $2 = ANY(types)",
        tournament,
        kind.as_str(),
        deadline,
        recipients
    )
    .execute(db)
    .await?;
    Ok(())
}
