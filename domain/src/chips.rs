//! Chip accounting: holds, settlements and the limits on an account.

use chrono::TimeDelta;

use crate::round::result::ANTE;
use crate::settings::{RoundCount, Stake};
use crate::{RoundResult, Seat, Time, keywords};

pub const OPENING_GRANT: i64 = 10_000;
/// A top-up raises a lower balance to this many chips.
pub const TOP_UP_LEVEL: i64 = 1_000;
/// The least time that must pass between two top-ups of one account.
pub const TOP_UP_INTERVAL: TimeDelta = TimeDelta::hours(24);
/// How many unfinished games a player and their bot accounts may sit in.
pub const MAX_OPEN_GAMES: i32 = 100;
/// How many unanswered invitations a player may have.
pub const MAX_INVITATIONS: i32 = 100;

/// The most points that a seat can lose in a round.
///
/// A losing seat pays for its ante, its passes and its cards left. Each of its passes is followed
/// by another seat's card, and every other loser keeps at least one card. So at a table of `n`
/// players a seat loses at most `55 - n` points, and the smallest table has 3 players.
pub const MAX_ROUND_LOSS: i64 = 52;

/// The chips that a player must set aside to play `rounds` rounds. This is the most that a seat can lose in
/// that many rounds.
pub fn hold(stake: Stake, rounds: u32) -> i64 {
    MAX_ROUND_LOSS * i64::from(stake.get()) * i64::from(rounds)
}

keywords! {
    /// Why chips moved.
    #[non_exhaustive]
    pub enum EntryKind {
        /// The opening balance.
        Grant = "grant",
        TopUp = "top_up",
        /// Paid into the pot before the deal.
        Ante = "ante",
        /// Paid into the pot for passing.
        Passes = "passes",
        /// Paid to the winner for cards still held.
        CardsLeft = "cards_left",
        /// The winner collects the pot.
        Pot = "pot",
        /// The winner collects what the losers pay for the cards that they still hold.
        CardsWon = "cards_won",
    }
}

/// Chips that a player gains, or loses if the amount is negative. The amount is never zero.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Payment {
    pub kind: EntryKind,
    pub amount: i64,
}

/// The payments that a seat makes and collects for a round, in the order that the ledger lists
/// them.
pub fn payments(result: &RoundResult, seat: Seat, stake: Stake) -> Vec<Payment> {
    let own = result.seats()[seat.index()];
    let mut points = vec![
        (EntryKind::Ante, -i64::from(ANTE)),
        (EntryKind::Passes, -i64::from(own.passes)),
        (EntryKind::CardsLeft, -(own.cards_left.len() as i64)),
    ];
    if seat == result.winner() {
        let cards: usize = result.seats().iter().map(|seat| seat.cards_left.len()).sum();
        points.extend([(EntryKind::Pot, result.pot().into()), (EntryKind::CardsWon, cards as i64)]);
    }
    points
        .into_iter()
        .map(|(kind, points)| Payment { kind, amount: stake.chips(points) })
        .filter(|payment| payment.amount != 0)
        .collect()
}

/// What a game does to one player's [`Account`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum AccountChange {
    /// The player is invited to a game, which keeps a seat for them.
    Invited,
    /// The invitation was accepted, declined or lapsed.
    InvitationEnded,
    /// The player takes a seat. This is refused unless they can afford its [`hold`].
    SatDown {
        /// The table's stake.
        stake: Stake,
        rounds: RoundCount,
    },
    /// A round ended.
    Settled {
        /// The round's number.
        round: u8,
        /// The chips that were held for this round, and are now released.
        released: i64,
        payments: Vec<Payment>,
    },
    /// The player left before the start, or the game ended.
    StoodUp {
        /// The chips that were still held for the game, and are now released.
        released: i64,
    },
    BotSatDown,
    BotStoodUp,
}

impl AccountChange {
    /// The conditions that an account must meet to accept this change. Only a new seat or
    /// invitation has conditions. A settlement has none, because the hold already covers whatever a
    /// round costs.
    pub fn requirement(&self) -> Option<Requirement> {
        let any = Requirement { available: 0, most_games: i32::MAX, most_invitations: i32::MAX };
        let seat = Requirement { most_games: MAX_OPEN_GAMES - 1, ..any };
        match *self {
            Self::Invited => Some(Requirement { most_invitations: MAX_INVITATIONS - 1, ..any }),
            Self::SatDown { stake, rounds } => {
                Some(Requirement { available: hold(stake, rounds.get()), ..seat })
            }
            Self::BotSatDown => Some(seat),
            _ => None,
        }
    }

    /// If this change is to a bot account, the matching change to its owner's account. A bot
    /// account and its owner share one limit on open games.
    pub const fn for_owner(&self) -> Option<Self> {
        match self {
            Self::SatDown { .. } => Some(Self::BotSatDown),
            Self::StoodUp { .. } => Some(Self::BotStoodUp),
            _ => None,
        }
    }
}

/// The conditions that an [`Account`] must meet just before a change is applied.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Requirement {
    /// The fewest chips that the account must have available.
    pub available: i64,
    pub most_games: i32,
    pub most_invitations: i32,
}

impl Requirement {
    /// Combines two requirements, keeping the stricter of each limit.
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        Self {
            available: self.available.max(other.available),
            most_games: self.most_games.min(other.most_games),
            most_invitations: self.most_invitations.min(other.most_invitations),
        }
    }
}

/// A player's chips and commitments, across all their games.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Account {
    pub balance: i64,
    /// The part of the balance that is set aside for unfinished games.
    pub held: i64,
    /// How many seats the player and their bot accounts have in unfinished games.
    pub open_games: i32,
    pub invitations: i32,
    pub topped_up_at: Option<Time>,
}

impl Account {
    /// The chips that are free to stake.
    pub const fn available(&self) -> i64 {
        self.balance - self.held
    }

    /// Refuses a change whose [requirement](AccountChange::requirement) this account does not meet.
    pub fn check(&self, change: &AccountChange) -> Result<(), AccountRefusal> {
        let Some(required) = change.requirement() else { return Ok(()) };
        let (needed, available) = (required.available, self.available());
        match *change {
            _ if self.invitations > required.most_invitations => {
                Err(AccountRefusal::TooManyInvitations)
            }
            _ if self.open_games > required.most_games => Err(AccountRefusal::TooManyGames),
            AccountChange::SatDown { rounds, .. } if needed > available => {
                let largest_stake = available / hold(Stake::of(1), rounds.get());
                Err(AccountRefusal::InsufficientChips { needed, available, largest_stake })
            }
            _ => Ok(()),
        }
    }

    /// Applies a change without checking its requirement. Applying several changes to the default
    /// (empty) account gives their net effect.
    pub fn add(&mut self, change: &AccountChange) {
        match *change {
            AccountChange::Invited => self.invitations += 1,
            AccountChange::InvitationEnded => self.invitations -= 1,
            AccountChange::SatDown { stake, rounds } => {
                self.held += hold(stake, rounds.get());
                self.open_games += 1;
            }
            AccountChange::Settled { released, ref payments, .. } => {
                self.held -= released;
                self.balance += payments.iter().map(|payment| payment.amount).sum::<i64>();
            }
            AccountChange::StoodUp { released } => {
                self.held -= released;
                self.open_games -= 1;
            }
            AccountChange::BotSatDown => self.open_games += 1,
            AccountChange::BotStoodUp => self.open_games -= 1,
        }
    }

    /// The earliest time for the next top-up, which may be in the past. `None` before the first top-up.
    pub fn next_top_up_at(&self) -> Option<Time> {
        self.topped_up_at.map(|last| last + TOP_UP_INTERVAL)
    }

    /// Raises a low balance to [`TOP_UP_LEVEL`].
    pub fn top_up(&mut self, now: Time) -> Result<Payment, AccountRefusal> {
        if self.balance >= TOP_UP_LEVEL {
            return Err(AccountRefusal::BalanceNotLow { balance: self.balance });
        }
        if let Some(next) = self.next_top_up_at()
            && now < next
        {
            return Err(AccountRefusal::ToppedUpRecently { next });
        }
        let amount = TOP_UP_LEVEL - self.balance;
        self.balance = TOP_UP_LEVEL;
        self.topped_up_at = Some(now);
        Ok(Payment { kind: EntryKind::TopUp, amount })
    }
}

/// Why an account refuses a change. The message says what to do instead.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum AccountRefusal {
    #[error(
        "This seat needs a hold of {needed} chips, and you have {available} available. \
         The largest stake you can afford for this many rounds is {largest_stake}."
    )]
    InsufficientChips { needed: i64, available: i64, largest_stake: i64 },
    #[error(
        "You already sit in {MAX_OPEN_GAMES} unfinished games, counting a bot account's with its owner's. Finish one first."
    )]
    TooManyGames,
    #[error(
        "Someone you invited already has {MAX_INVITATIONS} invitations to answer. \
         Leave them out, and send them the invite code instead."
    )]
    TooManyInvitations,
    #[error("Your balance is {balance}. Only a balance under {TOP_UP_LEVEL} can be topped up.")]
    BalanceNotLow { balance: i64 },
    #[error("You can top up once in 24 hours. Try again after {next:?}.")]
    ToppedUpRecently { next: Time },
}
