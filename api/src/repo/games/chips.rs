use std::collections::HashMap;

use serde::Serialize;
use sevens_domain::Time;
use sevens_domain::chips::{Account, AccountChange, AccountRefusal, Payment};
use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

use crate::repo::db::statement::Statement;
use crate::repo::{Page, PageRequest, Result};

#[derive(Serialize)]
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

/// Newest first.
pub async fn ledger(
    db: impl PgExecutor<'_>,
    user: Uuid,
    game: Option<Uuid>,
    request: PageRequest<i64>,
) -> Result<Page<LedgerEntry, i64>> {
    // There are two branches so that each uses its own index. The second needs no limit, because a
    // game makes at most 120 entries for one user.
    let entries = sqlx::query_as!(
        LedgerEntry,
        r#"SELECT user_id AS "user_id!", number AS "number!", at AS "at!", kind AS "kind!",
                  amount AS "amount!", balance_after AS "balance_after!", game_id, round
           FROM (
               (SELECT * FROM ledger WHERE $2::uuid IS NULL AND user_id = $1 AND number < $3
                ORDER BY number DESC LIMIT $4)
               UNION ALL
               (SELECT * FROM ledger WHERE user_id = $1 AND game_id = $2 OFFSET 0)
           ) AS entry
           WHERE number < $3 ORDER BY number DESC LIMIT $4"#,
        user,
        game,
        request.after.unwrap_or(i64::MAX),
        request.rows()
    );
    Ok(request.page(entries.fetch_all(db).await?, |entry| entry.number))
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Denial {
    Refused(AccountRefusal),
    /// This user's account is closed, by deletion or suspension, so they cannot sit down or be invited.
    Closed(Uuid),
}

#[derive(Clone, Copy, Serialize)]
struct AccountRow {
    user_id: Uuid,
    balance: i64,
    held: i64,
    entries: i64,
    open_games: i32,
    invitations: i32,
    topped_up_at: Option<Time>,
    closed: bool,
    /// The database's clock when the row was locked.
    #[serde(skip)]
    now: Time,
}

impl AccountRow {
    /// Runs a domain rule on this row as an `Account`, and keeps the changes if it succeeds.
    fn update<T>(
        &mut self,
        rule: impl FnOnce(&mut Account) -> std::result::Result<T, AccountRefusal>,
    ) -> std::result::Result<T, Denial> {
        let Self { balance, held, open_games, invitations, topped_up_at, .. } = *self;
        let mut account = Account { balance, held, open_games, invitations, topped_up_at };
        let result = rule(&mut account).map_err(Denial::Refused)?;
        let Account { balance, held, open_games, invitations, topped_up_at } = account;
        *self = Self { balance, held, open_games, invitations, topped_up_at, ..*self };
        Ok(result)
    }

    /// The next ledger entries, for payments that are already counted in the balance.
    fn enter(&mut self, payments: &[Payment], round: Option<(Uuid, i16)>) -> Vec<LedgerEntry> {
        let (user_id, at, (game_id, round)) = (self.user_id, self.now, round.unzip());
        let mut balance_after = self.balance - payments.iter().map(|it| it.amount).sum::<i64>();
        let entry = |&Payment { kind, amount }: &Payment| {
            self.entries += 1;
            balance_after += amount;
            let (number, kind) = (self.entries, kind.to_string());
            LedgerEntry { user_id, number, at, kind, amount, balance_after, game_id, round }
        };
        payments.iter().map(entry).collect()
    }
}

/// Accounts that a transaction has locked. They are changed in memory, and then saved together.
pub struct LockedAccounts {
    locked: HashMap<Uuid, AccountRow>,
    changed: HashMap<Uuid, AccountRow>,
    new_entries: Vec<LedgerEntry>,
}

impl LockedAccounts {
    /// Every transaction locks accounts in the order of their ids, which rules out deadlocks.
    pub async fn lock(db: &mut PgConnection, users: &[Uuid]) -> Result<Self> {
        let rows = sqlx::query_as!(
            AccountRow,
            r#"SELECT user_id, balance, held, entries, open_games, invitations, topped_up_at, closed,
                      clock() AS "now!"
               FROM accounts WHERE user_id = ANY($1) ORDER BY user_id FOR NO KEY UPDATE"#,
            users
        );
        let locked = rows.fetch_all(db).await?.into_iter().map(|row| (row.user_id, row)).collect();
        Ok(Self { locked, changed: HashMap::new(), new_entries: vec![] })
    }

    /// Makes all of one command's changes, or none of them.
    pub(in crate::repo) fn apply(
        &mut self,
        game: Uuid,
        changes: &[(Uuid, AccountChange)],
    ) -> std::result::Result<(), Denial> {
        let (mut drafts, mut entries) = (HashMap::new(), vec![]);
        for &(user, ref change) in changes {
            let row = drafts.entry(user).or_insert(self.current(user)?);
            let takes_on = matches!(change, AccountChange::SatDown { .. } | AccountChange::Invited);
            if row.closed && takes_on {
                return Err(Denial::Closed(user));
            }
            row.update(|account| account.apply(change))?;
            if let AccountChange::Settled { round, payments, .. } = change {
                entries.extend(row.enter(payments, Some((game, (*round).into()))));
            }
        }
        self.changed.extend(drafts);
        self.new_entries.extend(entries);
        Ok(())
    }

    pub fn top_up(&mut self, user: Uuid) -> std::result::Result<(), Denial> {
        let mut row @ AccountRow { now, .. } = self.current(user)?;
        let payment = row.update(|account| account.top_up(now))?;
        self.new_entries.extend(row.enter(&[payment], None));
        self.changed.insert(user, row);
        Ok(())
    }

    fn current(&self, user: Uuid) -> std::result::Result<AccountRow, Denial> {
        self.changed.get(&user).or(self.locked.get(&user)).copied().ok_or(Denial::Closed(user))
    }

    pub async fn save(self, db: &mut PgConnection) -> Result<()> {
        let mut statement = Statement::default();
        self.save_in(&mut statement);
        statement.execute(db).await
    }

    pub(in crate::repo) fn save_in(&self, statement: &mut Statement) {
        statement.with_rows(
            "changed_accounts AS (
                 UPDATE accounts
                 SET (balance, held, entries, open_games, invitations, topped_up_at) =
                     (new.balance, new.held, new.entries, new.open_games, new.invitations,
                      new.topped_up_at)
                 FROM json_populate_recordset(NULL::accounts, ?::json) AS new
                 WHERE accounts.user_id = new.user_id
             )",
            self.changed.values(),
        );
        statement.with_rows(
            "new_entries AS (
                 INSERT INTO ledger SELECT * FROM json_populate_recordset(NULL::ledger, ?::json)
             )",
            &self.new_entries,
        );
    }
}
