//! The one statement that changes a game.

use sevens_domain::Time;
use sevens_domain::game::{Autoplay, Event, NoticeKind, Outcome, Standing, Status};
use sqlx::PgConnection;
use uuid::Uuid;

use super::StoredGame;
use super::bookkeeping::Bookkeeping;
use super::events::EventRow;
use crate::repo::changes::{Change, Changes};
use crate::repo::{Error, ReplyKey, Repo, Result, StoredReply, column};

/// A game's next state and all that goes with it. It takes effect whole or not at all, and only
/// if the game has not been written since it was read.
pub struct Write {
    pub(super) id: Uuid,
    revision: i64,
    pub(super) status: Status,
    state: String,
    open_seats: i16,
    awaited: Option<Uuid>,
    deadline: Option<Time>,
    updated_at: Time,
    pub(super) finished_at: Option<Time>,
    due_at: Option<Time>,
    may_postpone: bool,
    events: Vec<Event>,
    reply: Option<(ReplyKey, StoredReply)>,
    notices: Vec<NoticeRow>,
    /// Those to wake once it is committed.
    people: Vec<Uuid>,
    pub(super) books: Option<Bookkeeping>,
    pub(super) condition: Option<Condition>,
}

/// Something more that must hold for a new game to be opened.
pub enum Condition {
    /// There is no table of its kind that this user could have joined.
    NoTableFor(Uuid),
    /// This write to another game wins too.
    Also(Box<Write>),
}

impl Condition {
    pub fn also_writing(stored: &StoredGame) -> Self {
        Self::Also(Box::new(Write::new(stored, Outcome::default())))
    }
}

struct NoticeRow {
    user: Uuid,
    kind: NoticeKind,
    version: i32,
    standing: Standing,
    turn: Option<i32>,
}

impl Write {
    /// `stored` is the game after the command, at the revision that was read.
    pub fn new(stored: &StoredGame, outcome: Outcome) -> Self {
        let game = &stored.game;
        let mut people: Vec<_> =
            game.people().chain(outcome.accounts.iter().map(|&(user, _)| user)).collect();
        people.sort_unstable();
        people.dedup();
        let notices = column(&outcome.notices, |&(user, kind)| NoticeRow {
            user,
            kind,
            version: game.version() as i32,
            standing: game.standing(user),
            turn: game.turn_number().filter(|_| kind.is_about_the_turn()).map(|turn| turn as i32),
        });
        Self {
            id: stored.id,
            revision: stored.revision,
            status: game.status(),
            state: game.save_state(),
            open_seats: game.open_seats() as i16,
            awaited: game.awaited(),
            deadline: game.deadline(),
            updated_at: game.updated_at(),
            finished_at: game.finished_at(),
            due_at: game.due_at(),
            may_postpone: game.status().is_over(),
            books: Bookkeeping::needed_by(stored, &outcome),
            events: outcome.events,
            reply: None,
            notices,
            people,
            condition: None,
        }
    }

    pub fn with_reply(self, reply: Option<(ReplyKey, StoredReply)>) -> Self {
        Self { reply, ..self }
    }

    pub fn with_condition(self, condition: Option<Condition>) -> Self {
        Self { condition, ..self }
    }

    pub(super) fn companion(&self) -> Option<&Self> {
        match &self.condition {
            Some(Condition::Also(write)) => Some(write),
            _ => None,
        }
    }

    /// Lets the worker's next look be later than it was. A request leaves it early instead, since
    /// changing an indexed column would make every move write to every index.
    pub fn postponing(self) -> Self {
        Self { may_postpone: true, ..self }
    }
}

impl Repo {
    /// Returns once the write is durable, or fails with [`Error::LostRace`] if it came too late.
    pub async fn commit(&self, write: Write) -> Result<()> {
        let lane = if write.books.is_some() { &self.book_writes } else { &self.game_writes };
        if lane.call(write).await? { Ok(()) } else { Err(Error::LostRace) }
    }
}

/// Wakes the waiters of the writes that win. This is part of the batch and not of the request, so
/// it happens even if the request's client has hung up.
pub(in crate::repo) fn announcing(
    changes: &Changes,
    commit: impl AsyncFn(&mut PgConnection, &[Write]) -> Result<Vec<bool>> + 'static,
) -> impl AsyncFn(&mut PgConnection, &[Write]) -> Result<Vec<bool>> + 'static {
    let changes = changes.clone();
    async move |db, writes| {
        let won = commit(db, writes).await?;
        let winners = writes.iter().zip(&won).filter(|(_, won)| **won);
        for write in winners.flat_map(|(write, _)| [Some(write), write.companion()]).flatten() {
            let (people, over) = (write.people.clone(), write.status.is_over());
            changes.publish(&Change { game: write.id, people, awaited: write.awaited, over });
        }
        Ok(won)
    }
}

/// Compares and swaps each game, and says which writes won.
///
/// A game that another transaction has locked counts as a lost race, so a batch never waits for a
/// game and cannot deadlock on one. Every insert is filtered by `won`, so a loser adds nothing.
pub async fn swap(db: &mut PgConnection, writes: &[Write]) -> Result<Vec<bool>> {
    let numbered = || (1_i64..).zip(writes);
    let events: Vec<_> = numbered()
        .flat_map(|(n, write)| write.events.iter().map(move |event| (n, EventRow::of(event))))
        .collect();
    let replies: Vec<_> = numbered()
        .filter_map(|(n, write)| write.reply.as_ref().map(|(key, stored)| (n, key, stored)))
        .collect();

    let notices: Vec<_> = numbered()
        .flat_map(|(n, write)| write.notices.iter().map(move |notice| (n, notice)))
        .collect();

    let winners = sqlx::query_file_scalar!(
        "api/src/repo/games/swap.sql",
        &column(writes, |write| write.id),
        &column(writes, |write| write.revision),
        column(writes, |write| write.status.as_str()) as _,
        column(writes, |write| write.state.as_str()) as _,
        &column(writes, |write| write.open_seats),
        column(writes, |write| write.awaited) as _,
        column(writes, |write| write.deadline) as _,
        &column(writes, |write| write.updated_at),
        column(writes, |write| write.finished_at) as _,
        column(writes, |write| write.due_at) as _,
        &column(writes, |write| write.may_postpone),
        &column(&events, |&(n, _)| n),
        &column(&events, |(_, event)| event.seq),
        &column(&events, |(_, event)| event.at),
        column(&events, |(_, event)| event.event_type) as _,
        column(&events, |(_, event)| event.round) as _,
        column(&events, |(_, event)| event.seat) as _,
        column(&events, |(_, event)| event.card) as _,
        column(&events, |(_, event)| event.moved_by) as _,
        column(&events, |(_, event)| event.user_id) as _,
        column(&events, |(_, event)| event.bot) as _,
        column(&events, |(_, event)| event.entropy) as _,
        &column(&replies, |&(n, ..)| n),
        &column(&replies, |(_, key, _)| key.scope),
        &column(&replies, |(_, key, _)| key.user),
        column(&replies, |(_, key, _)| key.key.as_str()) as _,
        column(&replies, |(.., stored)| &stored.request_hash[..]) as _,
        &column(&replies, |(.., stored)| stored.reply.status as i16),
        column(&replies, |(.., stored)| stored.reply.content_type.as_str()) as _,
        column(&replies, |(.., stored)| stored.reply.location.as_deref()) as _,
        column(&replies, |(.., stored)| &stored.reply.body[..]) as _,
        &column(&notices, |&(n, _)| n),
        &column(&notices, |(_, notice)| notice.user),
        column(&notices, |(_, notice)| notice.kind.as_str()) as _,
        &column(&notices, |(_, notice)| notice.version),
        column(&notices, |(_, notice)| notice.standing.seat.map(|seat| seat.index() as i16)) as _,
        column(&notices, |(_, notice)| notice.standing.deadline) as _,
        column(&notices, |(_, notice)| notice.standing.autoplay.map(Autoplay::as_str)) as _,
        column(&notices, |(_, notice)| notice.turn) as _,
    )
    .fetch_all(db)
    .await?;
    Ok(numbered().map(|(n, _)| winners.contains(&n)).collect())
}
