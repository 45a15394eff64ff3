//! Writes that reach beyond a game's own row: opening it, seating people and settling rounds.

use std::collections::BTreeSet;

use sevens_domain::career::Finish;
use sevens_domain::chips::AccountChange;
use sevens_domain::game::{EventKind, Outcome, Visibility};
use sqlx::{Connection, PgConnection};
use uuid::Uuid;

use super::players::{self, PlayerRow};
use super::rounds::{self, RoundRow};
use super::{Condition, StoredGame, Write, matching, swap};
use crate::repo::accounts::Books;
use crate::repo::{Error, Result, column, stats};

pub(super) struct Bookkeeping {
    opening: Option<Opening>,
    players: Vec<PlayerRow>,
    rounds: Vec<RoundRow>,
    accounts: Vec<(Uuid, AccountChange)>,
    finishes: Vec<(Uuid, Finish)>,
}

/// The columns that are written only once.
struct Opening {
    public: bool,
    invite_code: String,
    kind: Option<String>,
    /// With spaces between.
    commitments: String,
    setup: String,
}

impl Bookkeeping {
    pub fn needed_by(stored: &StoredGame, outcome: &Outcome) -> Option<Self> {
        let StoredGame { id, game, people, .. } = stored;
        let started = outcome.events.iter().any(|event| event.kind == EventKind::GameStarted);
        if outcome.accounts.is_empty() && !started {
            return None;
        }
        let came_or_went = (outcome.accounts.iter())
            .filter(|(_, change)| !matches!(change, AccountChange::Settled { .. }))
            .map(|&(user, _)| user);
        let affected: BTreeSet<_> = came_or_went.chain(game.people().filter(|_| started)).collect();
        // A finished game changes no account again, so it is counted just once.
        let finishes = game.finishes(|user| people.iter().find(|it| it.id == user)?.registered_at);
        let public = game.settings().visibility == Visibility::Public;
        Some(Self {
            opening: (stored.revision == 0).then(|| Opening {
                public,
                kind: (public && !game.is_preset()).then(|| matching::table_kind(game.settings())),
                invite_code: stored.invite_code.clone(),
                commitments: game.view(None).commitments.join(" "),
                setup: game.save_setup(),
            }),
            players: affected
                .into_iter()
                .map(|user| PlayerRow::of(stored, user, &finishes))
                .collect(),
            rounds: column(&outcome.rounds, |round| RoundRow::of(*id, round, game.settings())),
            accounts: outcome.accounts.clone(),
            finishes,
        })
    }
}

/// [`swap`] inside a transaction, with the bookkeeping of the writes that win. Games are locked
/// before accounts, always.
pub async fn swap_with_books(db: &mut PgConnection, writes: &[Write]) -> Result<Vec<bool>> {
    let mut transaction = db.begin().await?;
    insert_new_games(&mut transaction, writes).await?;
    let won = swap(&mut transaction, writes).await?;

    let winners: Vec<_> = (writes.iter().zip(&won))
        .filter_map(|(write, &won)| Some((write, write.books.as_ref().filter(|_| won)?)))
        .collect();
    if !winners.is_empty() {
        let players: Vec<_> = winners.iter().flat_map(|(_, books)| &books.players).collect();
        players::update(&mut transaction, &players).await?;
        let ended: Vec<_> = winners.iter().flat_map(|(_, books)| &books.rounds).collect();
        rounds::insert(&mut transaction, &ended).await?;
        check_conditions(&mut transaction, &winners).await?;
        change_accounts(&mut transaction, &winners).await?;
        let finishes = column(&winners, |(_, books)| &books.finishes[..]);
        stats::record(&mut transaction, &finishes).await?;
    }
    transaction.commit().await?;
    Ok(won)
}

/// At revision 0, for the swap to fill in like any other game.
async fn insert_new_games(db: &mut PgConnection, writes: &[Write]) -> Result<()> {
    let new: Vec<_> = (writes.iter())
        .filter_map(|write| Some((write, write.books.as_ref()?.opening.as_ref()?)))
        .collect();
    if new.is_empty() {
        return Ok(());
    }
    sqlx::query!(
        "INSERT INTO games (id, public, invite_code, setup, status, kind, commitments,
                            revision, updated_at, open_seats, state)
         SELECT id, public, invite_code, setup::json, status, kind, string_to_array(commitments, ' '),
                0, clock(), 0, 'null'
         FROM unnest($1::uuid[], $2::bool[], $3::text[], $4::text[], $5::text[], $6::text[], $7::text[])
             AS new (id, public, invite_code, setup, status, kind, commitments)",
        &column(&new, |(write, _)| write.id),
        &column(&new, |(_, opening)| opening.public),
        column(&new, |(_, opening)| opening.invite_code.as_str()) as _,
        column(&new, |(_, opening)| opening.setup.as_str()) as _,
        column(&new, |(write, _)| write.status.as_str()) as _,
        column(&new, |(_, opening)| opening.kind.as_deref()) as _,
        column(&new, |(_, opening)| opening.commitments.as_str()) as _,
    )
    .execute(db)
    .await?;
    Ok(())
}

/// A condition that fails undoes the whole batch, which is then split until its write stands alone.
async fn check_conditions(db: &mut PgConnection, winners: &[(&Write, &Bookkeeping)]) -> Result<()> {
    let mut quick_matches = vec![];
    for (write, books) in winners {
        match (&write.condition, &books.opening) {
            (Some(Condition::Also(other)), _) => {
                let won = swap(db, std::slice::from_ref(other)).await?;
                won.contains(&true).then_some(()).ok_or(Error::LostRace)?;
            }
            (Some(Condition::NoTableFor(user)), Some(Opening { kind: Some(kind), .. })) => {
                quick_matches.push((kind, *user));
            }
            _ => {}
        }
    }
    // Each takes a lock, so every transaction takes them in the same order.
    quick_matches.sort();
    for (kind, user) in quick_matches {
        matching::require_no_table(db, kind, user).await?;
    }
    Ok(())
}

async fn change_accounts(db: &mut PgConnection, winners: &[(&Write, &Bookkeeping)]) -> Result<()> {
    let changes: Vec<_> = (winners.iter())
        .flat_map(|(write, books)| {
            books.accounts.iter().map(|(user, change)| (*user, write.id, change))
        })
        .collect();
    let mut books = Books::lock(db, &column(&changes, |&(user, ..)| user)).await?;
    for (user, game, change) in changes {
        books.apply(user, game, change)?;
    }
    books.write(db).await
}
