use rand::Rng;

use super::{
    Briefing, Context, Event, EventKind, Game, GameId, Need, Outcome, PlayerId, Refusal,
    SeatUpdate, Sitting, Status,
};
use crate::bot::BotLevel;
use crate::chips::AccountChange;
use crate::{Deal, Move, Time};

/// Anything that can change a game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Command {
    By(PlayerId, Action),
    /// Tells the game that time has passed, so that it does whatever is [due](Game::due_at), such as a
    /// timeout.
    Tick,
    Amend(Amendment),
}

/// A change that has no effect on play, and so can be made even to a game that is over.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Amendment {
    /// Records the id of the game's rematch.
    Rematch(GameId),
    /// Makes the game private and removes its name. This is an operator's command.
    Hide,
    /// Removes the game's name, because the user who chose the name has been deleted.
    ForgetName,
}

/// What a person can do at a table.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Takes the next seat. The game starts if that was the last empty seat.
    Join(Sitting),
    /// Starts the game early. Only the host may do this.
    Start {
        /// The level of the bots that take the empty seats. With `None`, the empty seats are
        /// removed.
        fill_with: Option<BotLevel>,
    },
    /// Invites a user and keeps a seat for them. Only the host may do this.
    Invite(PlayerId),
    /// Takes away a user's seat or invitation. Only the host may do this.
    Remove(PlayerId),
    /// Separates the acting player from the listed users, whom that player has blocked. This works
    /// only while the game is waiting.
    ApplyBlocks(Vec<PlayerId>),
    /// Gives up a seat or declines an invitation.
    Leave,
    /// Like `Leave`, but refused once the game has started.
    LeaveIfWaiting,
    /// Ends the person's invitation without recording it as declined.
    LoseInvitation,
    /// Plays a card, passes or discards.
    Move {
        choice: Move,
        /// If this is set, the move is refused unless the game is at this [version](Game::version).
        expected_version: Option<u32>,
    },
    /// Changes the autoplay, queue or entropy of the player's own seat.
    Update(SeatUpdate),
}

impl Game {
    /// Carries out a command and any moves that follow from it. A refused command changes nothing.
    ///
    /// `rng` is used only for the bots' choices. Deals come from the seeds that were drawn when the
    /// table opened.
    pub fn execute(
        &mut self,
        command: Command,
        context: &Context,
        rng: &mut impl Rng,
    ) -> Result<Outcome, Refusal> {
        // A command can return `Refusal::Missing` after it has begun to change the game, but only if the game
        // is waiting or rated, or the command is a tick. Clone the game in those cases only, so that the
        // changes can be rolled back.
        let may_need_more = self.status() == Status::Waiting
            || self.unrated_reason(|player| context.member(player)).is_none()
            || command == Command::Tick;
        let before = may_need_more.then(|| self.clone());
        if command == Command::Tick {
            self.allow_time_off(context);
        }
        let outcome = Execution::new(self, context).run(command, rng);
        if let (Err(_), Some(before)) = (&outcome, before) {
            *self = before;
        }
        outcome
    }

    fn amend(&mut self, amendment: Amendment, context: &Context) -> Outcome {
        let mut outcome = Outcome::default();
        match amendment {
            Amendment::Rematch(rematch) => self.link_rematch(rematch, context.now),
            Amendment::Hide => {
                outcome.hidden_finishes = self.finishes(|player| context.member(player));
                self.hide();
            }
            Amendment::ForgetName => self.setup.settings.name = None,
        }
        outcome
    }

    pub fn has_experts(&self) -> bool {
        self.seat_states().any(|(_, state)| state.occupant.bot() == Some(BotLevel::Expert))
    }

    /// Whether the command may run an `expert` bot's search, which takes milliseconds.
    /// Other commands take microseconds.
    pub fn may_search(&self, command: &Command, context: &Context) -> bool {
        let (expert, now) = (Some(BotLevel::Expert), context.now);
        let seated = self.has_experts();
        let play_may_follow = match command {
            Command::Tick if self.starts_at().is_some_and(|start| start <= now) => {
                return seated || self.settings().fill.map(|fill| fill.with) == expert;
            }
            Command::Tick if self.awaited().is_some() => self.deadline_in(context) <= Some(now),
            Command::Tick => self.turn().is_some(),
            Command::Amend(_) => false,
            Command::By(player, Action::Move { choice, .. }) => {
                self.in_play().is_some_and(|(round, turn)| {
                    self.seat_of(*player) == Some(turn) && round.position().check(*choice).is_ok()
                })
            }
            Command::By(player, Action::Join(_)) => self.check_join(*player, context).is_ok(),
            Command::By(_, Action::Start { fill_with }) if *fill_with == expert => return true,
            Command::By(_, Action::Invite(_) | Action::Remove(_) | Action::ApplyBlocks(_)) => false,
            Command::By(..) => !self.status().is_over(),
        };
        seated && play_may_follow
    }
}

/// A command that is being carried out. Each action makes all its checks before its first change,
/// so a refusal leaves the game as it was.
pub(super) struct Execution<'game> {
    pub game: &'game mut Game,
    pub context: &'game Context,
    pub now: Time,
    pub outcome: Outcome,
    /// Each person's briefing from before the command, from which the notices are derived.
    briefings: Vec<(PlayerId, Briefing)>,
}

impl<'game> Execution<'game> {
    pub fn new(game: &'game mut Game, context: &'game Context) -> Self {
        // Never use a time before the game's last update, so that event times stay in order even if
        // the clock goes backwards.
        let now = context.now.max(game.updated_at());
        Self { briefings: game.briefings(), game, context, now, outcome: Outcome::default() }
    }

    fn run(mut self, command: Command, rng: &mut impl Rng) -> Result<Outcome, Refusal> {
        match command {
            Command::By(player, action) => self.act(player, action)?,
            Command::Tick => self.tick(rng)?,
            Command::Amend(amendment) => return Ok(self.game.amend(amendment, self.context)),
        }
        self.play_unattended_turns(rng);
        Ok(self.finish()?)
    }

    fn act(&mut self, player: PlayerId, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Join(sitting) => self.join(player, sitting),
            Action::Start { fill_with } => self.start_early(player, fill_with),
            Action::Invite(guest) => self.invite(player, guest),
            Action::Remove(other) => self.remove(player, other),
            Action::ApplyBlocks(blocked) => self.apply_blocks(player, &blocked),
            Action::Leave => self.leave(player),
            Action::LeaveIfWaiting => self.game.require_waiting().and_then(|()| self.leave(player)),
            Action::LoseInvitation => {
                self.lapse_invitation(player).then_some(()).ok_or(Refusal::NotSeated)
            }
            Action::Move { choice, expected_version } => {
                self.move_by_player(player, choice, expected_version)
            }
            Action::Update(update) => self.update_seat(player, update),
        }
    }

    /// Does the work that follows every command. It extends the deadline for any time off, checks the limit
    /// on rated games between two players, works out a finished game's ratings and results, and derives the
    /// notices.
    pub fn finish(mut self) -> Result<Outcome, Need> {
        self.game.allow_time_off(self.context);
        if self.game.started_at().is_none() || self.has_emitted(&EventKind::GameStarted) {
            self.apply_pair_limit()?;
        }
        if self.has_emitted(&EventKind::GameFinished) {
            self.rate()?;
            self.outcome.finishes = self.game.finishes(|player| self.context.member(player));
            self.outcome.results = self.game.table_results();
        }
        self.outcome.notices = self.game.news_since(&self.briefings);
        Ok(self.outcome)
    }

    pub fn has_emitted(&self, kind: &EventKind) -> bool {
        self.outcome.events.iter().any(|event| event.kind == *kind)
    }

    /// Applies an event to the game and adds it to the outcome. Seats, cards and scores change only through
    /// this method, so replaying the events gives the same game.
    pub fn emit(&mut self, kind: EventKind, deal: Option<Deal>) {
        let event = Event { seq: self.game.version() + 1, at: self.now, kind };
        self.game.apply(&event, deal).expect("a command emits only events that fit its game");
        self.outcome.events.push(event);
    }

    /// Records a change to a player's account. A bot account shares its owner's limit on open games, so
    /// taking or leaving a seat also changes the owner's account.
    pub fn change_account(&mut self, player: PlayerId, change: AccountChange) {
        let for_owner = self.context.member(player).owner.zip(change.for_owner());
        self.outcome.accounts.push((player, change));
        self.outcome.accounts.extend(for_owner);
    }
}
