//! Asking the domain what a command does. Nothing here is stored.

use sevens_domain::Time;
use sevens_domain::chips::{Account, AccountChange};
use sevens_domain::game::{
    Action, Autoplay, Command, Game, NewGame, Outcome, RoundCount, SeatUpdate, Settings, Sitting,
    Stake,
};
use uuid::Uuid;

use super::Games;
use crate::repo::games::{Clock, Condition, Found, StoredGame};
use crate::repo::users::Profile;
use crate::service::credentials::{Caller, Scope};
use crate::service::names::InviteCode;
use crate::service::searches::Length;
use crate::service::{Error, Result};

const LONGEST_SHORT_QUEUE: usize = 3;

/// A game as a command left it, and what else the command did.
pub(super) struct Decision {
    pub stored: StoredGame,
    /// `None` if the command changed nothing, so that there is nothing to commit.
    pub outcome: Option<Outcome>,
    pub condition: Option<Condition>,
}

impl Decision {
    pub fn new(stored: StoredGame, outcome: Outcome) -> Self {
        Self { stored, outcome: Some(outcome), condition: None }
    }

    pub fn unchanged(stored: StoredGame) -> Self {
        Self { stored, outcome: None, condition: None }
    }
}

/// Someone who asks for a seat, with their account as it was read.
#[derive(Clone, Copy)]
pub(super) struct Newcomer {
    caller: Caller,
    account: Option<Account>,
}

impl Newcomer {
    pub fn new(caller: Caller, found: &Found) -> Self {
        Self { caller, account: found.account }
    }

    /// Refuses a seat before any bot has thought or any lock is taken. The commit checks the account
    /// again, since it may have changed.
    fn check_seat(self, stake: Stake, rounds: RoundCount) -> Result<()> {
        let change = AccountChange::SatDown { stake, rounds };
        if change.stakes_chips() {
            self.caller.require(Scope::Stake)?;
        }
        self.account.ok_or(Error::Unauthenticated)?.apply(&change).map_err(Error::Account)
    }
}

/// A search that a decision may need, and the user to whom it is charged.
pub(super) type Search = Option<(Uuid, Length)>;

impl Games {
    pub(super) async fn decide_new_game(
        &self,
        newcomer: Newcomer,
        new: NewGame,
        people: Vec<Profile>,
        clock: Clock,
    ) -> Result<Decision> {
        let host = newcomer.caller.user();
        new.check(host)?;
        let stake = if new.host_has_no_seat { Stake::MIN } else { new.settings.stake };
        newcomer.check_seat(stake, new.settings.rounds)?;
        let search =
            new.may_search().then_some((newcomer.caller.payer(), length_after(&new.sitting)));
        self.decide(search, clock, move |now| {
            let (game, outcome) = Game::open(host, new, now, &mut rand::rng())?;
            Ok(Decision::new(StoredGame::new(game, InviteCode::random().into(), people), outcome))
        })
        .await
    }

    pub(super) async fn decide_join(
        &self,
        newcomer: Newcomer,
        stored: StoredGame,
        sitting: Sitting,
        clock: Clock,
    ) -> Result<Decision> {
        let user = newcomer.caller.user();
        stored.game.check_join(user)?;
        let &Settings { stake, rounds, .. } = stored.game.settings();
        newcomer.check_seat(stake, rounds)?;
        self.decide_action(stored, user, Action::Join(sitting), clock).await
    }

    /// A join must come through [`Self::decide_join`], which checks the token's scope.
    pub(super) async fn decide_action(
        &self,
        mut stored: StoredGame,
        user: Uuid,
        action: Action,
        clock: Clock,
    ) -> Result<Decision> {
        // Any other action that is allowed changes something.
        let before =
            matches!(action, Action::Update(_) | Action::Invite(_) | Action::ApplyBlocks(_))
                .then(|| stored.game.clone());
        let command = Command::By(user, action.clone());
        let may_search = stored.game.may_search(&command, clock.now());
        let search =
            may_search.then(|| (stored.payer_for(user), length_of(&stored.game, user, &action)));
        self.decide(search, clock, move |now| {
            let outcome = stored.game.execute(command, now, &mut rand::rng())?;
            Ok(match before {
                Some(before) if before == stored.game => Decision::unchanged(stored),
                _ => Decision::new(stored, outcome),
            })
        })
        .await
    }

    /// Asks the domain, on another thread if an expert bot may have to search. The clock is read after
    /// any wait for that thread, so that the wait does not come out of the next player's turn.
    pub(super) async fn decide(
        &self,
        search: Search,
        clock: Clock,
        decide: impl FnOnce(Time) -> Result<Decision> + Send + 'static,
    ) -> Result<Decision> {
        let decide = move || {
            let now = clock.now();
            let mut decision = decide(now)?;
            if decision.outcome.is_some() {
                decision.stored.allow_time_off(now);
            }
            Ok(decision)
        };
        match search {
            // The search's future is large. Boxing it keeps every other request's future small.
            Some((user, length)) => Box::pin(self.searches.run(user, length, decide)).await?,
            None => decide(),
        }
    }
}

/// Play stops at a person's next turn, unless the server plays all of them.
fn length_after(sitting: &Sitting) -> Length {
    if sitting.autoplay == Autoplay::All { Length::Long } else { Length::Short }
}

/// A queue of cards can play as far ahead as autoplay does, and so can the bots once a person is out.
fn length_of(game: &Game, user: Uuid, action: &Action) -> Length {
    let update = match action {
        Action::Join(sitting) => return length_after(sitting),
        Action::Update(update) => update,
        Action::Move { .. } | Action::Start { .. } => &SeatUpdate::default(),
        _ => return Length::Long,
    };
    let plays_far = game.view(Some(user)).you.is_some_and(|you| {
        update.autoplay.unwrap_or(you.autoplay) == Autoplay::All
            || update.queue.as_deref().unwrap_or(you.queue).len() > LONGEST_SHORT_QUEUE
    });
    if plays_far || game.could_go_out(user, update) { Length::Long } else { Length::Short }
}
