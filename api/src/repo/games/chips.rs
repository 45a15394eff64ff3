//! The ledger, and top-ups.

use sevens_domain::Time;
use sevens_domain::chips::{Account, EntryKind, Payment};
use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

use crate::repo::{Page, PageRequest, Result};

pub struct LedgerEntry {
    pub user_id: Uuid,
    pub number: i64,
    pub at: Time,
    pub kind: String,
    pub amount: i64,
    pub balance_after: i64,
    pub game_id: Option<Uuid>,
    pub round: Option<i16>,
}

/// A page of the user's ledger entries, newest first, for all games or only `game`.
pub async fn ledger(
    db: impl PgExecutor<'_>,
    user: Uuid,
    game: Option<Uuid>,
    request: PageRequest<i64>,
) -> Result<Page<LedgerEntry, i64>> {
    // The query has one branch for the whole ledger and one for a single game, so that each uses its own
    // index. The first branch can compute which rows a page needs, because entries are numbered with no gaps
    // and a row holds at most five entries. The second branch needs no limit, because a game has at most 24
    // rows for one user.
    let entries = sqlx::query_as!(
        LedgerEntry,
        r#"SELECT user_id AS "user_id!", number AS "number!", at AS "at!", kind AS "kind!",
                  amount AS "amount!", balance_after AS "balance_after!", game_id, round
           FROM (
               SELECT * FROM ledger_entries
               WHERE $2::uuid IS NULL AND user_id = $1 AND first_number < $3
                 AND first_number > (SELECT least($3, entries + 1) - $4 - 5 FROM accounts WHERE user_id = $1)
               UNION ALL
               SELECT * FROM ledger_entries WHERE user_id = $1 AND game_id = $2
           ) AS entry
           WHERE number < $3 ORDER BY number DESC LIMIT $4"#,
        user,
        game,
        request.after.unwrap_or(i64::MAX),
        request.rows()
    );
    Ok(request.page(entries.fetch_all(db).await?, |entry| entry.number))
}

#[derive(PartialEq, sqlx::Type)]
#[sqlx(type_name = "ledger")]
pub(super) struct LedgerRow {
    user_id: Uuid,
    game_id: Option<Uuid>,
    number: i64,
    /// When the row was written. `None` when inserting, because the database sets the time.
    at: Option<Time>,
    balance_after: i64,
    granted: i32,
    topped_up: i32,
    ante: i32,
    passes: i32,
    cards_left: i32,
    pot: i32,
    cards_won: i32,
    round: Option<i16>,
}

impl LedgerRow {
    pub fn new(
        user_id: Uuid,
        round: Option<(Uuid, i16)>,
        number: i64,
        payments: &[Payment],
        balance_after: i64,
    ) -> Self {
        let (game_id, round) = round.unzip();
        let paid =
            |kind| payments.iter().find(|it| it.kind == kind).map_or(0, |it| it.amount as i32);
        Self {
            user_id,
            game_id,
            number,
            at: None,
            balance_after,
            granted: paid(EntryKind::Grant),
            topped_up: paid(EntryKind::TopUp),
            ante: paid(EntryKind::Ante),
            passes: paid(EntryKind::Passes),
            cards_left: paid(EntryKind::CardsLeft),
            pot: paid(EntryKind::Pot),
            cards_won: paid(EntryKind::CardsWon),
            round,
        }
    }
}

/// Locks an account until the transaction ends, and returns it with the database's time.
pub async fn lock(db: &mut PgConnection, user: Uuid) -> Result<Option<(Account, Time)>> {
    let row = sqlx::query!(
        r#"SELECT balance, held, open_games, invitations, topped_up_at, clock() AS "now!"
           FROM accounts WHERE user_id = $1 FOR NO KEY UPDATE"#,
        user
    );
    Ok(row.fetch_optional(db).await?.map(|row| {
        let (balance, held, open_games) = (row.balance, row.held, row.open_games);
        let (invitations, topped_up_at) = (row.invitations, row.topped_up_at);
        (Account { balance, held, open_games, invitations, topped_up_at }, row.now)
    }))
}

pub async fn add_top_up(db: &mut PgConnection, user: Uuid, amount: i64, at: Time) -> Result<()> {
    sqlx::query!(
        "WITH account AS (
             UPDATE accounts SET balance = balance + $2, entries = entries + 1, topped_up_at = $3
             WHERE user_id = $1 RETURNING entries, balance
         )
         INSERT INTO ledger (user_id, number, at, balance_after, topped_up)
         SELECT $1, entries, $3, balance, $2 FROM account",
        user,
        amount,
        at
    )
    .execute(db)
    .await?;
    Ok(())
}
