//! Opens and scores the games that belong to a tournament.

use rand::CryptoRng;
use serde::{Deserialize, Serialize};

use super::command::Execution;
use super::{
    Context, Deals, EventKind, Game, Need, Outcome, PlayerId, Settings, Setup, Sitting, Status,
    TableResult,
};
use crate::bot::BotLevel;
use crate::{Seat, Seed};

const POINTS_FOR_BEATING: u32 = 2;
const POINTS_FOR_EQUALLING: u32 = 1;

/// Identifies one stage of one tournament. This struct is part of the format in which games are saved.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    pub tournament: uuid::Uuid,
    /// From 1.
    pub number: u16,
    /// Whether the game was scored by an older release, in which no seat could forfeit. No seat counts as
    /// forfeited in such a game, so that the tournament's standings do not change.
    #[serde(default)]
    before_forfeits: bool,
}

impl Stage {
    pub const fn new(tournament: uuid::Uuid, number: u16) -> Self {
        Self { tournament, number, before_forfeits: false }
    }
}

impl Game {
    /// Seats these people in order, with `normal` bots after them, and deals. Each round's seed is the
    /// SHA-256 of the stage's seed, the people's ids and the round's number, as `SEED:ID,ID:1`.
    ///
    /// # Panics
    ///
    /// If `people` is empty, or has more people than there are seats.
    pub fn open_in_stage(
        (stage, seed): (Stage, Seed),
        settings: Settings,
        people: &[(PlayerId, Sitting)],
        context: &Context,
        rng: &mut impl CryptoRng,
    ) -> Result<(Self, Outcome), Need> {
        let ids: Vec<_> = people.iter().map(|(player, _)| player.to_string()).collect();
        let round_seed = |round| seed.derive(&format!(":{}:{round}", ids.join(",")));
        let deals = Deals::Shuffled((1..=settings.rounds.get()).map(round_seed).collect());
        let host = people[0].0;
        let mut game = Self::blank(Setup {
            opened_by: host,
            host_has_no_seat: false,
            is_quick_match: false,
            stage: Some(stage),
            settings,
            deals,
            created_at: context.now,
        });
        let mut execution = Execution::new(&mut game, context);
        execution.emit(EventKind::GameCreated { host }, None);
        for (player, sitting) in people.iter().cloned() {
            execution.seat_person(player, sitting);
        }
        execution.start_with_bots(BotLevel::Normal);
        // Make the first automatic moves now only if some seat is played by a person. Otherwise the game is
        // due at once, and the worker plays it from its queue of rounds that await nobody.
        if execution.game.table.seats.iter().any(|it| it.attendant().is_some()) {
            execution.play_unattended_turns(rng);
        }
        let outcome = execution.finish()?;
        Ok((game, outcome))
    }

    pub const fn stage(&self) -> Option<Stage> {
        self.setup.stage
    }

    /// Whether taking a seat in this game sets chips aside in the person's account, and counts towards their
    /// limit of unfinished games. This is false for a tournament's game, because a stage must seat every
    /// entrant whatever their account's limits.
    pub const fn is_on_accounts(&self) -> bool {
        self.setup.stage.is_none()
    }

    /// Whether this seat's person forfeited the game. In a tournament, a person forfeits by leaving, or by reaching
    /// the end of the game with a timeout and no move of their own. The server played the seat for them, so
    /// they earn no points, win or rating. A bot account can also forfeit a rated game against the server's bots.
    pub(super) fn has_forfeited(&self, seat: Seat) -> bool {
        let state = self.seat_state(seat);
        let in_tournament = self.stage().is_some_and(|stage| !stage.before_forfeits)
            && (state.left || (state.is_absent() && self.status() == Status::Finished));
        in_tournament || self.was_played_for_against_marks(seat)
    }

    /// Each person's result. Empty unless this is a finished game of a tournament.
    pub fn table_results(&self) -> Vec<TableResult> {
        if self.stage().is_none() || self.status() != Status::Finished {
            return vec![];
        }
        let result = |(seat, player)| {
            let own = self.seat_state(seat);
            let was_absent = own.is_absent();
            if self.has_forfeited(seat) {
                return TableResult { player, points: 0, score: own.score.min(0), was_absent };
            }
            let rivals = self.seat_states().filter(|&(other, _)| other != seat && !own.left);
            let points = rivals.map(|(_, rival)| match own.score.cmp(&rival.score) {
                std::cmp::Ordering::Greater => POINTS_FOR_BEATING,
                std::cmp::Ordering::Equal => POINTS_FOR_EQUALLING,
                std::cmp::Ordering::Less => 0,
            });
            TableResult { player, points: points.sum(), score: own.score, was_absent }
        };
        self.seated().map(result).collect()
    }
}
