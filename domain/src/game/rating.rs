//! Decides whether a game is rated, and records how the game changed its players' ratings.

use serde::{Deserialize, Serialize};

use super::command::Execution;
use super::{EventKind, Game, Need, PlayerId, RatedPair, Status, Visibility};
use crate::rating::{self, marks};
use crate::stats::Member;
use crate::{Seat, keywords};

keywords! {
    /// Why a game is not rated.
    #[non_exhaustive]
    pub enum UnratedReason {
        /// The host chose to make the game unrated.
        Chosen = "chosen",
        /// The game was private, so nobody else could have watched it.
        Private = "private",
        /// The host chose the cards.
        Preset = "preset",
        /// The server's bots play at least one seat. This reason does not apply to a bot account that plays
        /// alone against the server's bots, if the game's settings allow such a game to be rated.
        Bots = "bots",
        /// A player had not registered when the game started.
        Guests = "guests",
        /// The game has both people and bot accounts.
        Mixed = "mixed",
        /// Two of the game's bot accounts have the same owner.
        SameOwner = "same_owner",
        /// Two of the game's players have reached their daily limit of rated games together.
        PairLimit = "pair_limit",
    }
}

/// The facts about a game's rating that cannot be derived from its events or users. This struct is part of
/// the format in which games are saved.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct RatingFacts {
    #[serde(default)]
    over_pair_limit: bool,
    /// Whether the game was public when it started, and has been hidden since.
    #[serde(default)]
    was_public: bool,
    /// Each seat's rating before and after the game. This is empty until a rated game has finished.
    #[serde(default)]
    changes: Vec<(i32, i32)>,
    /// Whether a bot account opened the table with settings that can be rated against the server's
    /// bots. This is stored instead of computed, because games with those settings that were saved
    /// by version 0.2.0 must stay unrated.
    #[serde(default)]
    suits_marks: bool,
    /// Whether full autoplay has moved for the bot account, in a game against the server's bots.
    #[serde(default)]
    pub had_autoplay: bool,
}

impl Game {
    /// Why the game is not rated. `None` if the game is rated, or is waiting and could still be
    /// rated. Nothing after the start changes the answer, so a player cannot make a game unrated on
    /// seeing that they are losing.
    pub fn unrated_reason(&self, member: impl Fn(PlayerId) -> Member) -> Option<UnratedReason> {
        let over_limit = self.table.rating.over_pair_limit.then_some(UnratedReason::PairLimit);
        self.reason_apart_from_limit(member).or(over_limit)
    }

    fn reason_apart_from_limit(
        &self,
        member: impl Fn(PlayerId) -> Member,
    ) -> Option<UnratedReason> {
        let members = || self.seated().map(|(_, player)| member(player));
        let owners = || members().filter_map(|it| it.owner);
        let is_late = |at| self.table.started_at.is_some_and(|start| start < at);
        Some(if self.settings().unrated {
            UnratedReason::Chosen
        } else if self.settings().visibility == Visibility::Private && !self.table.rating.was_public
        {
            UnratedReason::Private
        } else if self.is_preset() {
            UnratedReason::Preset
        } else if self.is_against_marks() {
            return None;
        } else if self.seated().count() < self.table.seats.len() {
            UnratedReason::Bots
        } else if members().any(|it| it.registered_at.is_none_or(is_late)) {
            UnratedReason::Guests
        } else if ![0, self.table.seats.len()].contains(&owners().count()) {
            UnratedReason::Mixed
        } else if owners().any(|owner| owners().filter(|&other| other == owner).count() > 1) {
            UnratedReason::SameOwner
        } else {
            return None;
        })
    }

    /// Called when the table opens. Records whether the game can be rated against the marks, which
    /// are the server's bots with their fixed ratings.
    pub(super) fn check_for_marks(&mut self, host: Member) {
        let settings = self.settings();
        let may_be_rated =
            settings.visibility == Visibility::Public && !settings.unrated && !self.is_preset();
        self.table.rating.suits_marks =
            host.owner.is_some() && may_be_rated && marks::can_measure(settings);
    }

    /// Whether the game is rated against the server's bots. The table must have been opened by a
    /// bot account with suitable settings, and the server's bots must fill all the other seats.
    pub(super) fn is_against_marks(&self) -> bool {
        self.table.rating.suits_marks
            && self.table.seats.len() == self.settings().players.count()
            && self.seated().map(|(_, player)| player).eq([self.setup.opened_by])
    }

    /// Whether this is a finished game against the server's bots, in which the server played for the bot
    /// account in this seat. Such a game would measure the server's own bot, so the account forfeits it.
    pub(super) fn was_played_for_against_marks(&self, seat: Seat) -> bool {
        let state = self.seat_state(seat);
        self.status() == Status::Finished
            && self.is_against_marks()
            && state.occupant.person().is_some()
            && (state.left || state.timeouts > 0 || self.table.rating.had_autoplay)
    }

    /// A seat's rating before and after the game, if the game recorded that.
    pub fn rating_change(&self, seat: Seat) -> Option<(i32, i32)> {
        self.table.rating.changes.get(seat.index()).copied().filter(|_| self.status().is_over())
    }

    /// Makes the game private and removes its name. A game that started as rated stays rated.
    pub(super) fn hide(&mut self) {
        let is_public = self.settings().visibility == Visibility::Public;
        self.table.rating.was_public |= is_public && self.table.started_at.is_some();
        (self.setup.settings.visibility, self.setup.settings.name) = (Visibility::Private, None);
    }
}

impl Execution<'_> {
    /// Records whether any two players have reached their limit of rated games together. This is
    /// checked for the last time when the game starts.
    pub fn apply_pair_limit(&mut self) -> Result<(), Need> {
        let member = |player| self.context.member(player);
        let players = match self.game.reason_apart_from_limit(member) {
            None => self.seated_people(),
            Some(_) => vec![],
        };
        let pairs = players.iter().flat_map(|&one| players.iter().map(move |&other| (one, other)));
        let pairs: Vec<_> = pairs.filter(|(one, other)| one < other).collect();
        let is_reached = match &self.context.pairs_at_limit {
            _ if pairs.is_empty() => false,
            Some(at_limit) => pairs.iter().any(|pair| at_limit.contains(pair)),
            None => return Err(Need::PairsAtLimit(players)),
        };
        self.game.table.rating.over_pair_limit = is_reached;
        if !is_reached && self.has_emitted(&EventKind::GameStarted) {
            let pair = |players: (PlayerId, _)| RatedPair {
                players,
                limit: member(players.0).pool().pair_limit(),
            };
            self.outcome.rated_pairs = pairs.into_iter().map(pair).collect();
        }
        Ok(())
    }

    /// Works out the players' new ratings, if the game that has just finished is rated.
    pub fn rate(&mut self) -> Result<(), Need> {
        if self.game.unrated_reason(|player| self.context.member(player)).is_some() {
            return Ok(());
        }
        let before =
            self.context.ratings.as_ref().ok_or_else(|| Need::Ratings(self.seated_people()))?;
        let total = |seat| {
            if self.game.has_forfeited(seat) { i32::MIN } else { self.game.seat_state(seat).score }
        };
        let mut players: Vec<_> = (self.game.seated().zip(&before.of_players))
            .map(|((seat, player), rating)| (player, rating.clone(), total(seat)))
            .collect();
        let seats = || {
            Seat::all(self.game.table.seats.len())
                .map(|seat| (seat, self.game.seat_state(seat).occupant.bot()))
        };
        let marks: Vec<_> =
            seats().filter_map(|(seat, level)| Some((level?, total(seat)))).collect();
        match &mut players[..] {
            [(_, rating, total)] => rating.add_game_against_marks(*total, &marks),
            players => rating::add_game(players, |opponent| before.met_by[&opponent]),
        }
        let mut changes =
            before.of_players.iter().zip(&players).map(|(old, new)| (old.shown(), new.1.shown()));
        let unchanged = |level| (marks::rating_of(level), marks::rating_of(level));
        let changes =
            seats().filter_map(|(_, level)| level.map(unchanged).or_else(|| changes.next()));
        self.game.table.rating.changes = changes.collect();
        self.outcome.ratings =
            players.into_iter().map(|(player, rating, _)| (player, rating)).collect();
        Ok(())
    }

    fn seated_people(&self) -> Vec<PlayerId> {
        self.game.seated().map(|(_, player)| player).collect()
    }
}
