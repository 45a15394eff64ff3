//! Balances and the ledger.

use std::collections::HashMap;

use sevens_domain::Time;
use sevens_domain::chips::{Account, AccountChange, Payment};
use sqlx::PgConnection;
use uuid::Uuid;

use super::{
    Error, Page, PageRequest, Profile, ReplyKey, Repo, Result, StoredReply, column, replies,
};

/// A user as they see themselves.
pub struct Me {
    pub profile: Profile,
    pub account: Account,
}

pub struct Entry {
    pub user_id: Uuid,
    pub number: i64,
    pub at: Time,
    pub kind: String,
    pub amount: i64,
    pub balance_after: i64,
    pub game_id: Option<Uuid>,
    pub round: Option<i16>,
}

impl Repo {
    pub async fn me(&self, user: Uuid) -> Result<Me> {
        me(&mut *self.pool.acquire().await?, user).await
    }

    pub async fn ledger(
        &self,
        user: Uuid,
        game: Option<Uuid>,
        request: PageRequest<i64>,
    ) -> Result<Page<Entry, i64>> {
        // Two branches, so that each uses its own index. A game has at most 120 entries a user.
        let entries = sqlx::query_as!(
            Entry,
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
        Ok(request.page(entries.fetch_all(&self.pool).await?, |entry| entry.number))
    }

    /// Tops the user up and stores the reply that `answer` makes of the result, unless `key`
    /// already has one. Says whether the reply is an earlier request's.
    pub async fn top_up(
        &self,
        user: Uuid,
        key: Option<&ReplyKey>,
        answer: impl FnOnce(&Me) -> StoredReply,
    ) -> Result<(StoredReply, bool)> {
        let mut transaction = self.pool.begin().await?;
        // The lock comes first, so that a concurrent repeat waits here and then finds the reply.
        let mut books = Books::lock(&mut transaction, &[user]).await?;
        if let Some(key) = key
            && let Some(earlier) = replies::find(&mut transaction, key).await?
        {
            return Ok((earlier, true));
        }
        books.top_up(user)?;
        books.write(&mut transaction).await?;

        let reply = answer(&me(&mut transaction, user).await?);
        if let Some(key) = key {
            replies::insert(&mut transaction, key, &reply).await?;
        }
        transaction.commit().await?;
        Ok((reply, false))
    }
}

async fn me(db: &mut PgConnection, user: Uuid) -> Result<Me> {
    let row = sqlx::query!(
        r#"SELECT profile AS "profile!: Profile", balance, held, open_games, invitations, topped_up_at
           FROM accounts JOIN profiles ON profiles.id = user_id WHERE user_id = $1"#,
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
    Ok(Me { profile: row.profile, account })
}

/// Locked accounts, changed in memory by the domain's rules and then written back together.
pub(super) struct Books {
    accounts: HashMap<Uuid, LockedAccount>,
    new_entries: Vec<Entry>,
}

struct LockedAccount {
    account: Account,
    entries: i64,
    closed: bool,
    now: Time,
}

impl Books {
    /// Every transaction locks accounts in the same order, so none can wait for another in a ring.
    pub async fn lock(db: &mut PgConnection, users: &[Uuid]) -> Result<Self> {
        let rows = sqlx::query!(
            r#"SELECT user_id, balance, held, entries, open_games, invitations, topped_up_at, closed,
                      clock() AS "now!"
               FROM accounts WHERE user_id = ANY($1) ORDER BY user_id FOR NO KEY UPDATE"#,
            users
        );
        let accounts = rows.fetch_all(db).await?.into_iter().map(|row| {
            let account = Account {
                balance: row.balance,
                held: row.held,
                open_games: row.open_games,
                invitations: row.invitations,
                topped_up_at: row.topped_up_at,
            };
            (
                row.user_id,
                LockedAccount { account, entries: row.entries, closed: row.closed, now: row.now },
            )
        });
        Ok(Self { accounts: accounts.collect(), new_entries: vec![] })
    }

    pub fn apply(&mut self, user: Uuid, game: Uuid, change: &AccountChange) -> Result<()> {
        let locked = self.locked(user)?;
        if locked.closed && matches!(change, AccountChange::SatDown { .. } | AccountChange::Invited)
        {
            return Err(Error::AccountClosed(user));
        }
        let before = locked.account.balance;
        locked.account.apply(change)?;
        match change {
            AccountChange::Settled { round, payments, .. } => {
                self.enter(user, before, payments, Some((game, (*round).into())))
            }
            _ => Ok(()),
        }
    }

    fn top_up(&mut self, user: Uuid) -> Result<()> {
        let locked = self.locked(user)?;
        let before = locked.account.balance;
        let payment = locked.account.top_up(locked.now)?;
        self.enter(user, before, &[payment], None)
    }

    fn enter(
        &mut self,
        user_id: Uuid,
        mut balance_after: i64,
        payments: &[Payment],
        source: Option<(Uuid, i16)>,
    ) -> Result<()> {
        let (game_id, round) = source.unzip();
        for &Payment { kind, amount } in payments {
            let locked = self.locked(user_id)?;
            locked.entries += 1;
            balance_after += amount;
            let (number, at, kind) = (locked.entries, locked.now, kind.as_str().into());
            let entry = Entry { user_id, number, at, kind, amount, balance_after, game_id, round };
            self.new_entries.push(entry);
        }
        Ok(())
    }

    fn locked(&mut self, user: Uuid) -> Result<&mut LockedAccount> {
        self.accounts.get_mut(&user).ok_or_else(|| Error::damaged("account"))
    }

    pub async fn write(&self, db: &mut PgConnection) -> Result<()> {
        let accounts: Vec<_> = self.accounts.iter().collect();
        let entries = &self.new_entries;
        sqlx::query!(
            "WITH updated AS (
                 UPDATE accounts
                 SET (balance, held, entries, open_games, invitations, topped_up_at) =
                     (new.balance, new.held, new.entries, new.open_games, new.invitations,
                      new.topped_up_at)
                 FROM unnest($1::uuid[], $2::int8[], $3::int8[], $4::int8[], $5::int4[], $6::int4[],
                             $7::timestamptz[])
                     AS new (user_id, balance, held, entries, open_games, invitations, topped_up_at)
                 WHERE accounts.user_id = new.user_id
             )
             INSERT INTO ledger (user_id, number, at, kind, amount, balance_after, game_id, round)
             SELECT * FROM unnest($8::uuid[], $9::int8[], $10::timestamptz[], $11::text[],
                                  $12::int8[], $13::int8[], $14::uuid[], $15::int2[])",
            &column(&accounts, |&(&user, _)| user),
            &column(&accounts, |(_, locked)| locked.account.balance),
            &column(&accounts, |(_, locked)| locked.account.held),
            &column(&accounts, |(_, locked)| locked.entries),
            &column(&accounts, |(_, locked)| locked.account.open_games),
            &column(&accounts, |(_, locked)| locked.account.invitations),
            column(&accounts, |(_, locked)| locked.account.topped_up_at) as _,
            &column(entries, |entry| entry.user_id),
            &column(entries, |entry| entry.number),
            &column(entries, |entry| entry.at),
            column(entries, |entry| entry.kind.as_str()) as _,
            &column(entries, |entry| entry.amount),
            &column(entries, |entry| entry.balance_after),
            column(entries, |entry| entry.game_id) as _,
            column(entries, |entry| entry.round) as _,
        )
        .execute(db)
        .await?;
        Ok(())
    }
}
