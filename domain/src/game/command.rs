use rand::Rng;

use super::{Event, EventKind, Game, NoticeKind, PlayerId, Refusal, SeatUpdate, Sitting};
use crate::bot::BotLevel;
use crate::chips::AccountChange;
use crate::{Deal, Move, RoundResult, Time};

/// Anything that can change a game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Command {
    /// A person does something.
    By(PlayerId, Action),
    /// Time has passed: do whatever has [fallen due](Game::due_at).
    Tick,
}

/// What a person can do at a table.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Takes the next seat. The game starts if it is the last.
    Join(Sitting),
    /// Starts the game early, as its host.
    Start {
        /// Bots for the empty seats, which are otherwise dropped.
        fill_with: Option<BotLevel>,
    },
    /// Keeps a seat for someone, as the host.
    Invite(PlayerId),
    /// Takes someone's seat or invitation away, as the host.
    Remove(PlayerId),
    /// Parts from these people, whom they have blocked, while the game waits.
    ApplyBlocks(Vec<PlayerId>),
    /// Gives up a seat or declines an invitation.
    Leave,
    /// The same, but only while the game waits.
    LeaveIfWaiting,
    /// Loses an invitation without having answered it.
    LoseInvitation,
    /// Plays a card or passes.
    Move {
        /// The move.
        choice: Move,
        /// If given, the move is made only at this [version](Game::version).
        expected_version: Option<u32>,
    },
    /// Changes their own seat.
    Update(SeatUpdate),
}

/// All that followed from one command, apart from the game's own new state.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// What happened, in order.
    pub events: Vec<Event>,
    /// The rounds that ended.
    pub rounds: Vec<EndedRound>,
    /// What it does to the players' accounts, in order. If an account refuses its change, the
    /// whole command must be discarded.
    pub accounts: Vec<(PlayerId, AccountChange)>,
    /// What to tell whom, in order.
    pub notices: Vec<(PlayerId, NoticeKind)>,
}

/// The record of a round that is over. Nothing in it is secret any more.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct EndedRound {
    /// Its number, from 1.
    pub number: u8,
    /// The hands as they were dealt.
    pub deal: Deal,
    /// How it ended.
    pub result: RoundResult,
}

impl Game {
    /// Carries out a command and the moves that follow from it, or changes nothing and says why.
    ///
    /// `rng` is for the bots alone. Deals come from the seeds drawn when the table opened.
    pub fn execute(
        &mut self,
        command: Command,
        now: Time,
        rng: &mut impl Rng,
    ) -> Result<Outcome, Refusal> {
        let mut execution = Execution::new(self, now);
        match command {
            Command::By(player, action) => execution.act(player, action)?,
            Command::Tick => execution.tick(execution.game.presumed_outage(now).as_slice(), rng),
        }
        Ok(execution.finish(rng))
    }

    /// Whether the command may set an `expert` bot thinking, and so take milliseconds where others
    /// take microseconds.
    pub fn may_search(&self, command: &Command, now: Time) -> bool {
        let expert = Some(BotLevel::Expert);
        let seated = self.seat_states().any(|(_, state)| state.occupant.bot() == expert);
        let play_may_follow = match command {
            Command::Tick if self.starts_at().is_some_and(|start| start <= now) => {
                return seated || self.settings().fill.map(|fill| fill.with) == expert;
            }
            Command::Tick if self.awaited().is_some() => self.deadline() <= Some(now),
            Command::Tick => self.turn().is_some(),
            Command::By(player, Action::Move { choice, .. }) => {
                self.in_play().is_some_and(|(round, turn)| {
                    self.seat_of(*player) == Some(turn) && round.position().check(*choice).is_ok()
                })
            }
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
    pub now: Time,
    pub outcome: Outcome,
}

impl<'game> Execution<'game> {
    pub fn new(game: &'game mut Game, now: Time) -> Self {
        // A game's history never runs backwards, even if the clock does.
        let now = now.max(game.updated_at());
        Self { game, now, outcome: Outcome::default() }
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

    pub fn finish(mut self, rng: &mut impl Rng) -> Outcome {
        self.play_unattended_turns(rng);
        self.announce_turn();
        self.outcome
    }

    /// The only way in which public state changes, which is why a replay must agree with it.
    pub fn emit(&mut self, kind: EventKind, deal: Option<Deal>) {
        let event = Event { seq: self.game.version() + 1, at: self.now, kind };
        self.game.apply(&event, deal).expect("a command emits only events that fit its game");
        self.outcome.events.push(event);
    }

    pub fn notify(&mut self, player: PlayerId, kind: NoticeKind) {
        self.outcome.notices.push((player, kind));
    }

    /// Tells the host, and everyone who is seated or invited.
    pub fn notify_all(&mut self, kind: NoticeKind) {
        let everyone = self.game.people().chain(self.game.unseated_host());
        self.outcome.notices.extend(everyone.map(|player| (player, kind)));
    }

    pub fn change_account(&mut self, player: PlayerId, change: AccountChange) {
        self.outcome.accounts.push((player, change));
    }
}
