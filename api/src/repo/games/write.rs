//! A change to a game, as the rows that it writes.

use std::mem;
use std::sync::Arc;

use sevens_domain::Time;
use sevens_domain::game::{NoticeKind, Outcome, Status};
use uuid::Uuid;

use super::accounts::AccountUpdate;
use super::changes::Change;
use super::players::{LivePlayerRow, Part, PlayerRow};
use super::{CachedGame, StoredGame, facets, quick_match};
use crate::repo::db::idempotency::{IdempotencyKey, StoredResponse, StoredResponseRow};
use crate::repo::db::rows::column;
use crate::repo::history::event_pack;
use crate::repo::history::opponents::Meeting;
use crate::repo::history::rated_pairs::PairRow;
use crate::repo::history::rounds::RoundRow;
use crate::repo::notices::outbox::Facts;
use crate::repo::tournaments::stages::ResultRow;
use crate::repo::{Error, Result};

/// Once the events in a game's `live_games` row exceed this size, they are moved to `event_packs`,
/// even in the middle of a round. The limit keeps the row small.
const MOST_UNPACKED_BYTES: usize = 1200;

/// A game's next state and its side effects. It is applied atomically, and only if the game has not been
/// written since it was read.
pub struct Write {
    pub(super) row: GameWrite,
    pub(super) condition: Option<Condition>,
    /// The change to publish to subscribers after the commit.
    pub(super) change: Change,
    /// The game to put in this instance's cache after the commit.
    pub(super) cached: Option<Arc<CachedGame>>,
}

/// An extra precondition for opening a new game.
pub enum Condition {
    /// The game opens only if there is still no table that this user's quick match could join
    /// instead.
    NoTableFor(Uuid),
    /// The new game opens only if the enclosed write, which is to another game, is committed with it.
    Also(Box<Write>),
}

/// One write, as it is passed to the SQL statement in `commit`. Most fields are columns of `live_games` or
/// `games`.
#[derive(sqlx::Type)]
#[sqlx(type_name = "game_write")]
pub(super) struct GameWrite {
    pub id: Uuid,
    /// The revision that was read, which is 0 for a new game.
    pub revision: i64,
    pub was_over: bool,
    /// Whether `due_at` may move later. See `Write::postponing`.
    may_postpone: bool,
    /// The id of another game that the same statement writes. This write takes effect only if the write to
    /// the other game also does.
    pub partner: Option<Uuid>,
    updated_at: Time,
    deadline: Option<Time>,
    due_at: Option<Time>,
    pub finished_at: Option<Time>,
    awaited: Option<Uuid>,
    version: i32,
    facet: i32,
    open_seats: i16,
    public: bool,
    named_by: Option<Uuid>,
    tournament_id: Option<Uuid>,
    status: String,
    invite_code: String,
    pub quick_match_key: Option<String>,
    people: Vec<Uuid>,
    events: Vec<u8>,
    saved: Vec<u8>,
    pub notices: Vec<Facts>,
    pub response: Option<StoredResponseRow>,
    /// The changes to other tables. `None` if there are none, as for a move in the middle of a
    /// round.
    pub effects: Option<Effects>,
}

/// What a write changes beyond its game's own row.
#[derive(sqlx::Type)]
#[sqlx(type_name = "game_effects")]
pub(super) struct Effects {
    /// The commitments to the seeds of the game's rounds. Set only for a new game.
    commitments: Option<Vec<u8>>,
    /// The events to move from the game's `live_games` row to `event_packs`.
    pub pack: Option<Vec<u8>>,
    pub arrivals: Vec<LivePlayerRow>,
    pub departures: Vec<LivePlayerRow>,
    pub accounts: Vec<AccountUpdate>,
    pub rounds: Vec<RoundRow>,
    players: Vec<PlayerRow>,
    pub opponents: Vec<Meeting>,
    pub pairs: Vec<PairRow>,
    pub results: Vec<ResultRow>,
}

impl Write {
    /// Builds the write for a command's outcome. `stored` must hold the game as it is after the
    /// command, but with the revision that was read. This advances `stored` to the revision that
    /// the game will have after the commit.
    pub fn new(stored: &mut StoredGame, outcome: Outcome) -> Result<Self> {
        let (facet, parts) = (facets::of(stored), Part::all_live(&stored.game));
        let parts_before = mem::replace(&mut stored.at_revision.parts, parts);
        let pack = take_pack(stored, &outcome)?;
        let StoredGame { id, revision, ref game, ref at_revision, .. } = *stored;
        let (awaited, over) = (game.awaited(), game.status().is_over());
        let is_named = game.settings().name.is_some();
        let parts_change = parts_before != at_revision.parts;
        // No notice is stored for a user whose profile has `takes_notices` unset. That is safe because
        // setting the flag raises the revision of the user's games, so a write based on the old profile
        // conflicts. But the revision is not raised for a game that the user is only now entering, so a write
        // that changes who is in the game stores everyone's notices.
        let may_have_webhook = |user: Uuid| {
            parts_change || stored.people.iter().all(|it| it.id != user || it.takes_notices)
        };
        let has_effects = pack.is_some()
            || parts_change
            || !outcome.accounts.is_empty()
            || !outcome.hidden_finishes.is_empty()
            || !outcome.rated_pairs.is_empty();

        let row = GameWrite {
            id,
            revision,
            was_over: at_revision.is_over,
            may_postpone: false,
            partner: None,
            updated_at: game.updated_at(),
            deadline: game.deadline(),
            due_at: game.due_at(),
            finished_at: game.finished_at(),
            awaited,
            version: game.version() as i32,
            facet,
            open_seats: game.open_seats() as i16,
            public: game.is_visible_to(None),
            named_by: is_named.then(|| stored.named_by.unwrap_or(game.host())),
            tournament_id: game.stage().map(|stage| stage.tournament),
            status: game.status().as_str().into(),
            invite_code: stored.invite_code.clone(),
            quick_match_key: (game.status() == Status::Waiting && game.takes_quick_matches())
                .then(|| quick_match::key(game.settings(), stored.member(game.host()).pool())),
            people: Part::all(game).map(|(user, _)| user).collect(),
            events: at_revision.events.clone(),
            saved: game.save(),
            notices: (outcome.notices.iter())
                .filter(|&&(user, _)| may_have_webhook(user))
                .map(|&(user, kind)| Facts::of_game(stored, user, kind))
                .collect(),
            response: None,
            effects: has_effects.then(|| Effects::of(stored, &parts_before, facet, pack, outcome)),
        };
        let players_before =
            parts_before.iter().filter(|it| matches!(it.1, Part::Seated | Part::Invited));
        let mut people: Vec<_> = game.people().chain(players_before.map(|it| it.0)).collect();
        people.sort();
        people.dedup();

        (stored.revision, stored.named_by) = (revision + 1, row.named_by);
        stored.at_revision.is_over = over;
        Ok(Self {
            row,
            condition: None,
            change: Change { game: id, people, awaited, over },
            cached: None,
        })
    }

    pub fn with_response(mut self, response: Option<(&IdempotencyKey, &StoredResponse)>) -> Self {
        self.row.response = response.map(|(key, response)| StoredResponseRow::new(key, response));
        self
    }

    pub fn with_condition(mut self, mut condition: Option<Condition>) -> Self {
        if let Some(Condition::Also(other)) = &mut condition {
            (self.row.partner, other.row.partner) = (Some(other.row.id), Some(self.row.id));
        }
        Self { condition, ..self }
    }

    /// Attaches `stored`, the game that this write saves, so that it is cached after the commit. A game that
    /// awaits nobody's move is not cached.
    pub fn caching(self, stored: StoredGame) -> Self {
        Self { cached: self.row.awaited.map(|_| Arc::new(CachedGame::new(stored))), ..self }
    }

    /// Lets this write move the game's `due_at` later. Only the worker's writes do so. A player's request
    /// leaves an earlier `due_at` in place, because the column is indexed, and changing it would make every
    /// move update all the table's indexes.
    pub fn postponing(mut self) -> Self {
        self.row.may_postpone = true;
        self
    }

    /// This write, and the write to another game that must be committed with it, if there is one.
    pub(super) fn and_partner(&self) -> impl Iterator<Item = &Self> {
        let partner = match &self.condition {
            Some(Condition::Also(write)) => Some(&**write),
            _ => None,
        };
        std::iter::once(self).chain(partner)
    }

    /// The ids of the games and accounts that this write changes. A statement can change each only once.
    pub(super) fn claims(&self) -> Vec<Uuid> {
        let accounts = self.row.effects.iter().flat_map(|effects| &effects.accounts);
        self.and_partner().map(|write| write.row.id).chain(accounts.map(|it| it.user_id)).collect()
    }
}

/// Appends the outcome's events to those kept in the game's `live_games` row. If a round or the game has
/// ended, or the row's events have grown too large, this instead empties the row's events and returns the old
/// and new events as one pack.
fn take_pack(stored: &mut StoredGame, outcome: &Outcome) -> Result<Option<Vec<u8>>> {
    let (game, unpacked) = (&stored.game, &mut stored.at_revision.events);
    let is_due = !outcome.rounds.is_empty()
        || game.status().is_over()
        || unpacked.len() > MOST_UNPACKED_BYTES;
    if !is_due || outcome.events.is_empty() {
        event_pack::encode(&outcome.events, unpacked);
        return Ok(None);
    }
    // Decode the row's events and encode them together with the new ones, because a move has a shorter
    // encoding when it is encoded right after another event.
    let earlier = event_pack::decode(&mem::take(unpacked), outcome.events[0].seq - 1, &[]);
    let earlier = earlier.ok_or_else(|| Error::damaged("event"))?;
    let mut pack = vec![];
    event_pack::encode(earlier.iter().chain(&outcome.events), &mut pack);
    Ok(Some(pack))
}

impl Effects {
    fn of(
        stored: &StoredGame,
        parts_before: &[(Uuid, Part)],
        facet: i32,
        pack: Option<Vec<u8>>,
        outcome: Outcome,
    ) -> Self {
        let &StoredGame { id, revision, ref game, ref at_revision, .. } = stored;
        let (now, parts) = ((id, game.updated_at()), &at_revision.parts);
        let is_ending = game.status().is_over() && !at_revision.is_over;
        Self {
            commitments: (revision == 0).then(|| game.commitments().flatten().collect()),
            pack,
            arrivals: LivePlayerRow::difference(now, parts, parts_before),
            departures: LivePlayerRow::difference(now, parts_before, parts),
            accounts: AccountUpdate::all_of(id, &outcome),
            rounds: column(&outcome.rounds, |round| RoundRow::new(id, round, game.settings())),
            players: match is_ending {
                true => PlayerRow::all_of(id, game, facet, &outcome.finishes),
                false => vec![],
            },
            opponents: Meeting::all_of(&outcome),
            pairs: column(&outcome.rated_pairs, PairRow::from),
            results: ResultRow::all_of(id, game, outcome.results),
        }
    }
}

impl Facts {
    /// The facts for a notice to one user, taken from the game's current state.
    pub fn of_game(
        StoredGame { id, game, .. }: &StoredGame,
        user_id: Uuid,
        kind: NoticeKind,
    ) -> Self {
        let state = game.notice_state(user_id);
        Self {
            user_id,
            at: game.finished_at().unwrap_or(game.updated_at()),
            notice_type: kind.to_string(),
            game_id: Some(*id),
            tournament_id: None,
            version: Some(game.version() as i32),
            seat: state.seat.map(|seat| seat.index() as i16),
            deadline: state.deadline,
            autoplay: state.autoplay.map(|it| it.to_string()),
            turn: game.turn_number().filter(|_| kind.is_about_the_turn()).map(|turn| turn as i32),
        }
    }
}
