//! Runs commands through the domain, without storing the result.

use sevens_domain::game::{
    Action, Autoplay, Command, Context, Game, Invitee, NewGame, Newcomer, Outcome, Refusal,
    SeatUpdate, Sitting,
};
use uuid::Uuid;

use super::searches::Length;
use super::{Games, context};
use crate::repo::accounts::users::Profile;
use crate::repo::games::{Clock, Condition, StoredGame};
use crate::service::Result;
use crate::service::accounts::credentials::Caller;
use crate::service::names::InviteCode;

const LONGEST_SHORT_QUEUE: usize = 3;

/// The game after a command, with the command's side effects.
pub(super) struct Decision {
    pub stored: StoredGame,
    /// `None` if the command changed nothing, so that there is nothing to commit.
    pub outcome: Option<Outcome>,
    pub condition: Option<Condition>,
}

impl Decision {
    pub fn unchanged(stored: StoredGame) -> Self {
        Self { stored, outcome: None, condition: None }
    }
}

impl Games {
    pub(super) async fn decide_new_game(
        &self,
        (host, newcomer): (Caller, Newcomer),
        new: NewGame,
        (people, invitees): (Vec<Profile>, Vec<(Uuid, Invitee)>),
        clock: Clock,
    ) -> Result<Decision> {
        let context =
            Context { newcomer: Some(newcomer), invitees, ..context::of(&people, clock.now()) };
        let search = new
            .may_search(host.user(), &context)
            .then(|| (host.payer(), length_after(&new.sitting)));
        let open = |(host, new): &mut (Uuid, NewGame), context: &Context| {
            Game::open(*host, new.clone(), context, &mut rand::rng())
        };
        let (_, (game, outcome)) =
            self.run_loading(search, clock, context, (host.user(), new), open).await?;
        let stored = StoredGame::new(game, InviteCode::random().into(), people);
        Ok(Decision { stored, outcome: Some(outcome), condition: None })
    }

    /// Runs one user's action. It cannot run a join, which needs a `Newcomer` in its context.
    pub(super) async fn decide_action(
        &self,
        stored: StoredGame,
        user: Uuid,
        action: Action,
        clock: Clock,
    ) -> Result<Decision> {
        self.decide(stored, Command::By(user, action), None, clock).await
    }

    pub(super) async fn decide(
        &self,
        stored: StoredGame,
        command: Command,
        newcomer: Option<Newcomer>,
        clock: Clock,
    ) -> Result<Decision> {
        let context = Context { newcomer, ..context::of(&stored.people, clock.now()) };
        self.decide_in(context, stored, command, clock).await
    }

    pub(super) async fn decide_in(
        &self,
        context: Context,
        stored: StoredGame,
        command: Command,
        clock: Clock,
    ) -> Result<Decision> {
        let search = stored.game.may_search(&command, &context).then(|| {
            let (user, length) = search_for(&stored.game, &command);
            (stored.payer_for(user), length)
        });
        // Only the commands in this list can succeed without changing the game. So only for them is the game
        // cloned, to be compared afterwards to see whether it changed.
        let may_change_nothing = matches!(
            command,
            Command::By(_, Action::Update(_) | Action::Invite(_) | Action::ApplyBlocks(_))
        );
        let before = may_change_nothing.then(|| stored.game.clone());
        let execute = |(stored, command): &mut (StoredGame, Command), context: &Context| {
            stored.game.execute(command.clone(), context, &mut rand::rng())
        };
        let ((stored, _), outcome) =
            self.run_loading(search, clock, context, (stored, command), execute).await?;
        let outcome = (before.as_ref() != Some(&stored.game)).then_some(outcome);
        Ok(Decision { stored, outcome, condition: None })
    }

    /// Like [`run`](Self::run), but whenever `decide` returns `Refusal::Missing`, loads the missing
    /// part of the context and calls `decide` again. `input` is taken by value and returned,
    /// because it may have to move to a search thread.
    async fn run_loading<I: Send + 'static, T: Send + 'static>(
        &self,
        search: Option<(Uuid, Length)>,
        clock: Clock,
        mut context: Context,
        mut input: I,
        decide: fn(&mut I, &Context) -> std::result::Result<T, Refusal>,
    ) -> Result<(I, T)> {
        // The loop ends, because each retry loads one more of the context's few optional parts.
        loop {
            let attempt = move |context: Context| {
                let result = decide(&mut input, &context);
                (input, context, result)
            };
            let result;
            (input, context, result) = self.run(search, clock, context, attempt).await?;
            match result {
                // The loading future is boxed, so that the future of an ordinary move stays small.
                Err(Refusal::Missing(need)) => {
                    let load = async {
                        context::load(&mut *self.pool.acquire().await?, &mut context, need).await
                    };
                    Box::pin(load).await?;
                }
                result => return Ok((input, result?)),
            }
        }
    }

    /// Runs `decide` inline if `search` is `None`. Otherwise runs it on a search thread, and charges the time to
    /// the user in `search`. The clock is read again on that thread, so that time spent queueing does not
    /// shorten the next player's turn.
    async fn run<T: Send + 'static>(
        &self,
        search: Option<(Uuid, Length)>,
        clock: Clock,
        context: Context,
        decide: impl FnOnce(Context) -> T + Send + 'static,
    ) -> Result<T> {
        let Some((user, length)) = search else { return Ok(decide(context)) };
        let decide = move || decide(Context { now: clock.now().max(context.now), ..context });
        // The search's future is large. Boxing it keeps every other request's future small.
        Box::pin(self.searches.run(user, length, decide)).await
    }
}

/// The expected length of the expert bot's search after a user joins. Bots play only until the newcomer's
/// turn, so the search is short unless autoplay takes all of the newcomer's turns.
fn length_after(sitting: &Sitting) -> Length {
    if sitting.autoplay == Autoplay::All { Length::Long } else { Length::Short }
}

/// The user to charge for the search that this command starts, and the search's expected length.
fn search_for(game: &Game, command: &Command) -> (Uuid, Length) {
    let (user, update) = match (command, game.awaited()) {
        (Command::By(user, Action::Join(sitting)), _) => return (*user, length_after(sitting)),
        (Command::By(user, Action::Update(update)), _) => (*user, update),
        (Command::By(user, Action::Move { .. } | Action::Start { .. }), _) => {
            (*user, &SeatUpdate::default())
        }
        (Command::By(user, _), _) => return (*user, Length::Long),
        (Command::Tick, Some(user)) => (user, &SeatUpdate::default()),
        (Command::Tick, None) | (Command::Amend(_), _) => return (game.host(), Length::Long),
    };
    // The search is long if many moves can be played without waiting for this user. That happens if the user
    // has full autoplay or a long queue of cards, or may play their last card and leave the bots to finish
    // the round.
    let plays_far = game.view(Some(user)).you.is_some_and(|you| {
        update.autoplay.unwrap_or(you.autoplay) == Autoplay::All
            || update.queue.as_deref().unwrap_or(you.queue).len() > LONGEST_SHORT_QUEUE
    });
    (user, if plays_far || game.could_go_out(user, update) { Length::Long } else { Length::Short })
}
