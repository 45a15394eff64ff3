//! A change to a game, as the rows that it writes.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Instant;

use serde::Serialize;
use serde_json::value::RawValue;
use sevens_domain::Time;
use sevens_domain::chips::AccountChange;
use sevens_domain::game::{EventKind, NoticeKind, Outcome, Status, Visibility};
use sevens_domain::stats::Finish;
use uuid::Uuid;

use super::changes::Change;
use super::chips::Denial;
use super::filters::ListingRow;
use super::players::PlayerRow;
use super::{Clock, RecentGame, StoredGame, facets, quick_match};
use crate::repo::db::idempotency::{IdempotencyKey, StoredResponse};
use crate::repo::db::rows::column;
use crate::repo::history::event_pack;
use crate::repo::history::rated_pairs::PairRow;
use crate::repo::history::ratings::NewRating;
use crate::repo::history::rounds::RoundRow;
use crate::repo::notices::outbox::Facts;
use crate::repo::tournaments::stages::ResultRow;

/// A game's next state and its side effects. It is applied atomically, and only if the game has not been
/// written since it was read.
pub struct Write {
    pub(super) game: GameUpdate,
    pub(super) notices: Vec<Facts>,
    pub(super) response: Option<(IdempotencyKey, StoredResponse)>,
    pub(super) effects: Option<Effects>,
    pub(super) condition: Option<Condition>,
    /// Published to subscribers after the commit.
    pub(super) change: Change,
    /// Cached by this instance after the commit.
    pub(super) recent: Option<Arc<RecentGame>>,
}

/// One write's result. Earlier writes in its batch can affect it, and later ones cannot.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[must_use]
pub enum Verdict {
    Committed,
    /// Another write came first. The caller should reread and retry.
    Conflict,
    /// An account refused the change, for example for lack of chips.
    Denied(Denial),
}

/// An extra precondition for opening a new game.
pub enum Condition {
    /// There is no table that this user's quick match could have joined instead.
    NoTableFor(Uuid),
    /// This write to another game is committed too.
    Also(Box<Write>),
}

impl Condition {
    pub fn also_writing(stored: &StoredGame) -> Self {
        Self::Also(Box::new(Write::new(stored, Outcome::default())))
    }
}

/// The columns of `games` and `live_games` that change.
pub(super) struct GameUpdate {
    pub id: Uuid,
    /// The revision that was read.
    pub revision: i64,
    pub status: &'static str,
    pub version: i32,
    pub state: String,
    /// The new events, encoded by `event_pack`.
    pub events: Vec<u8>,
    pub open_seats: i16,
    pub awaited: Option<Uuid>,
    pub deadline: Option<Time>,
    pub updated_at: Time,
    pub finished_at: Option<Time>,
    pub due_at: Option<Time>,
    /// Whether this write may move `due_at` later. See `Write::postponing`.
    pub may_postpone: bool,
}

/// The columns of `games` that are written only once.
#[derive(Serialize)]
pub(super) struct NewGameRow {
    id: Uuid,
    public: bool,
    invite_code: String,
    named_by: Option<Uuid>,
    /// Set for a game that a quick match may join.
    pub quick_match_key: Option<String>,
    commitments: Vec<String>,
    setup: Box<RawValue>,
}

/// What a write changes beyond its game's live row. A write with effects needs a transaction.
pub(super) struct Effects {
    pub new_game: Option<NewGameRow>,
    pub players: Vec<PlayerRow>,
    pub rounds: Vec<RoundRow>,
    pub accounts: Vec<(Uuid, AccountChange)>,
    pub finishes: Vec<(Uuid, Finish)>,
    pub results: Vec<ResultRow>,
    pub pairs: Vec<PairRow>,
    pub listings: Vec<ListingRow>,
    /// `None` once the game is over.
    pub live_facet: Option<String>,
    /// Set when a rated game finishes. The write conflicts if any player's rating has changed since loading.
    pub ratings: Vec<NewRating>,
}

impl Write {
    /// `stored` is the game after the command, at the revision that was read.
    pub fn new(stored: &StoredGame, outcome: Outcome) -> Self {
        let &StoredGame { id, revision, ref game, .. } = stored;
        let came_or_went = outcome.accounts.iter().filter(|(_, it)| it.changes_part_in_game());
        let people: BTreeSet<_> = game.people().chain(came_or_went.map(|it| it.0)).collect();
        let (awaited, over) = (game.awaited(), game.status().is_over());
        Self {
            game: GameUpdate {
                id,
                revision,
                status: game.status().as_str(),
                version: game.version() as i32,
                state: game.save_state(),
                events: event_pack::encode(&outcome.events),
                open_seats: game.open_seats() as i16,
                awaited,
                deadline: game.deadline(),
                updated_at: game.updated_at(),
                finished_at: game.finished_at(),
                due_at: game.due_at(),
                may_postpone: false,
            },
            notices: column(&outcome.notices, |&(user, kind)| Facts::of_game(stored, user, kind)),
            response: None,
            effects: Effects::of(stored, outcome),
            condition: None,
            change: Change { game: id, people: people.into_iter().collect(), awaited, over },
            recent: None,
        }
    }

    pub fn with_response(self, response: Option<(IdempotencyKey, StoredResponse)>) -> Self {
        Self { response, ..self }
    }

    pub fn with_condition(self, condition: Option<Condition>) -> Self {
        Self { condition, ..self }
    }

    /// Has `stored`, the game that this write saves, cached after the commit if it awaits someone's move.
    pub fn remembering(self, mut stored: StoredGame, clock: Clock) -> Self {
        stored.revision += 1;
        let recent = RecentGame { stored, clock, sent_at: Instant::now() };
        Self { recent: self.game.awaited.map(|_| Arc::new(recent)), ..self }
    }

    /// Lets `due_at` move later, which only the worker's writes do. A request leaves it too early, because
    /// changing an indexed column would make every move write to every index.
    pub fn postponing(mut self) -> Self {
        self.game.may_postpone = true;
        self
    }

    /// This write, and the write to another game that must be committed with it, if there is one.
    pub(super) fn and_companion(&self) -> impl Iterator<Item = &Self> {
        let companion = match &self.condition {
            Some(Condition::Also(write)) => Some(&**write),
            _ => None,
        };
        std::iter::once(self).chain(companion)
    }

    pub(super) fn key(&self) -> Option<&IdempotencyKey> {
        self.response.as_ref().map(|(key, _)| key)
    }
}

impl Facts {
    /// A notice about a game as it now stands.
    pub fn of_game(
        StoredGame { id, game, .. }: &StoredGame,
        user_id: Uuid,
        kind: NoticeKind,
    ) -> Self {
        let standing = game.standing(user_id);
        Self {
            user_id,
            at: game.finished_at().unwrap_or(game.updated_at()),
            notice_type: kind.to_string(),
            game_id: Some(*id),
            tournament_id: None,
            version: Some(game.version() as i32),
            seat: standing.seat.map(|seat| seat.index() as i16),
            deadline: standing.deadline,
            autoplay: standing.autoplay.map(|it| it.to_string()),
            turn: game.turn_number().filter(|_| kind.is_about_the_turn()).map(|turn| turn as i32),
        }
    }
}

impl NewGameRow {
    fn new(stored: &StoredGame) -> Self {
        let StoredGame { id, game, invite_code, .. } = stored;
        let (public, name) =
            (game.settings().visibility == Visibility::Public, &game.settings().name);
        Self {
            id: *id,
            public,
            invite_code: invite_code.clone(),
            named_by: name.as_ref().map(|_| stored.named_by.unwrap_or(game.host())),
            quick_match_key: game
                .takes_quick_matches()
                .then(|| quick_match::key(game.settings(), stored.member(game.host()).pool())),
            commitments: game.view(None).commitments,
            setup: RawValue::from_string(game.save_setup()).expect("a game is saved as JSON"),
        }
    }
}

impl Effects {
    fn of(stored: &StoredGame, outcome: Outcome) -> Option<Self> {
        let StoredGame { id, game, .. } = stored;
        let started = outcome.events.iter().any(|event| event.kind == EventKind::GameStarted);
        let is_mid_round = game.status() == Status::Active && !started && outcome.rounds.is_empty();
        if is_mid_round && outcome.accounts.is_empty() {
            return None;
        }
        let came_or_went = (outcome.accounts.iter())
            .filter(|(_, change)| change.changes_part_in_game())
            .map(|&(user, _)| user);
        let everyone = game
            .people()
            .chain(game.unseated_host())
            .filter(|_| started || game.status().is_over());
        let affected: BTreeSet<_> = came_or_went.chain(everyone).collect();
        let finishes = game.finishes(|user| stored.member(user));
        // A finished game is written again for a rematch, and must not be listed again.
        let is_ending = game.status().is_over() && !outcome.events.is_empty();
        Some(Self {
            new_game: (stored.revision == 0).then(|| NewGameRow::new(stored)),
            players: affected.iter().map(|&user| PlayerRow::new(stored, user, &finishes)).collect(),
            rounds: column(&outcome.rounds, |round| RoundRow::new(*id, round, game.settings())),
            accounts: outcome.accounts,
            finishes: outcome.finishes,
            results: ResultRow::all_of(*id, game, outcome.results),
            pairs: column(&outcome.rated_pairs, PairRow::from),
            ratings: NewRating::all_of(&outcome.ratings),
            listings: if is_ending { ListingRow::all_of(stored) } else { vec![] },
            live_facet: (!game.status().is_over()).then(|| facets::of(stored)),
        })
    }
}
