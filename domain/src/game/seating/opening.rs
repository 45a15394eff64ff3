use std::collections::HashSet;

use rand::CryptoRng;

use crate::bot::BotLevel;
use crate::game::command::Execution;
use crate::game::{
    Context, Deals, EventKind, Game, Need, Outcome, PlayerId, Refusal, Settings, Setup, Sitting,
    Stake, Visibility,
};
use crate::{Deal, Rules, Scoring, Seed};

/// A table to be opened.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct NewGame {
    pub settings: Settings,
    /// The bots, which take the seats after the host's.
    pub bots: Vec<BotLevel>,
    /// People to keep a seat for.
    pub invite: Vec<PlayerId>,
    /// A deal that the host chose. If this is `None`, the cards are shuffled.
    pub deal: Option<Deal>,
    pub host_has_no_seat: bool,
    /// The host's choices for their own seat. These are unused if the host takes no seat.
    pub sitting: Sitting,
    /// Whether the table is opened for a quick match. Such a table stays open when its first host
    /// leaves.
    pub is_quick_match: bool,
}

impl Game {
    /// Opens a table. The host takes seat 0, unless they chose not to play. If bots fill all the
    /// other seats, play begins at once.
    pub fn open(
        host: PlayerId,
        mut new: NewGame,
        context: &Context,
        rng: &mut impl CryptoRng,
    ) -> Result<(Self, Outcome), Refusal> {
        new.check(host, context)?;
        let mut seen = HashSet::new();
        new.invite.retain(|&guest| seen.insert(guest));

        let NewGame { settings, bots, invite, deal, host_has_no_seat, sitting, is_quick_match } =
            new;
        let deals = deal.map_or_else(|| Deals::shuffled(&settings, rng), Deals::Preset);
        let (opened_by, stage, created_at) = (host, None, context.now);
        let setup = Setup {
            opened_by,
            host_has_no_seat,
            is_quick_match,
            stage,
            settings,
            deals,
            created_at,
        };
        let mut game = Self::blank(setup);
        game.check_for_marks(context.member(host));

        let mut execution = Execution::new(&mut game, context);
        execution.emit(EventKind::GameCreated { host }, None);
        match host_has_no_seat {
            true => execution.begin_hosting(host),
            false => execution.seat_person(host, sitting),
        }
        bots.into_iter().for_each(|level| execution.seat_bot(level));
        invite.into_iter().for_each(|guest| execution.keep_seat_for(guest));
        execution.start_if_full();
        execution.play_unattended_turns(rng);
        let outcome = execution.finish()?;
        Ok((game, outcome))
    }
}

impl Game {
    /// Whether a quick match may seat a stranger at this table. A table with a name is excluded,
    /// because it is meant for people who know of it.
    pub fn takes_quick_matches(&self) -> bool {
        self.is_visible_to(None)
            && self.settings().name.is_none()
            && !self.is_preset()
            && self.stage().is_none()
    }
}

impl Deals {
    fn shuffled(settings: &Settings, rng: &mut impl CryptoRng) -> Self {
        Self::Shuffled((0..settings.rounds.get()).map(|_| Seed::random(rng)).collect())
    }
}

impl NewGame {
    /// The default visibility: public if a seat is left for a stranger, and otherwise private.
    pub fn usual_visibility(&self) -> Visibility {
        let invitees = self.invite.iter().collect::<HashSet<_>>().len();
        let taken = usize::from(!self.host_has_no_seat) + self.bots.len() + invitees;
        if taken < self.settings.players.count() { Visibility::Public } else { Visibility::Private }
    }

    /// Whether opening the table [may run a search](Game::may_search).
    pub fn may_search(&self, host: PlayerId, context: &Context) -> bool {
        self.has_experts() && self.check(host, context).is_ok()
    }

    pub fn has_experts(&self) -> bool {
        self.bots.contains(&BotLevel::Expert)
    }

    /// Refuses the table if [`Game::open`] would refuse it, but does not deal or play.
    fn check(&self, host: PlayerId, context: &Context) -> Result<(), Refusal> {
        self.check_settings(host)?;
        self.invite.iter().try_for_each(|&guest| context.check_invitable(guest))?;
        let stake = if self.host_has_no_seat { Stake::MIN } else { self.settings.stake };
        context.newcomer.as_ref().ok_or(Need::Newcomer)?.check_seat(stake, self.settings.rounds)
    }

    pub(crate) fn check_settings(&self, host: PlayerId) -> Result<(), Refusal> {
        let invalid = |field, expected| Err(Refusal::InvalidSetting { field, expected });
        let Settings { players, rounds, stake, rules, .. } = self.settings;
        let other_seats = players.count() - 1;

        let Some(free_seats) = other_seats.checked_sub(self.bots.len()) else {
            return invalid("bots", format!("0 to {other_seats} bots at a table of {players}"));
        };
        let free_seats = free_seats + usize::from(self.host_has_no_seat);
        if self.invite.contains(&host) {
            return invalid("invite", "other people's names, not your own".into());
        }
        if self.invite.iter().collect::<HashSet<_>>().len() > free_seats {
            return invalid("invite", format!("no more names than free seats ({free_seats})"));
        }
        check_rules(rules)?;
        if stake.get() > 0 && rules.scoring != Scoring::Pot {
            return invalid(
                "stake",
                format!("0, since `{}` scoring moves no chips", rules.scoring),
            );
        }
        match self.deal {
            Some(deal) if deal.players() != players => {
                invalid("deal.hands", format!("one hand for each of the {players} players"))
            }
            Some(_) if rounds.get() > 1 => invalid("rounds", "1 with a preset `deal`".into()),
            Some(_) if stake.get() > 0 => invalid("stake", "0 with a preset `deal`".into()),
            _ => Ok(()),
        }
    }
}

/// Refuses house rules that do not go together.
pub fn check_rules(rules: Rules) -> Result<(), Refusal> {
    let (variant, definition) = (rules.variant, rules.variant.definition());
    let invalid = |field, expected| Err(Refusal::InvalidSetting { field, expected });
    if !definition.scorings.contains(&rules.scoring) {
        let allowed: Vec<_> = definition.scorings.iter().map(|it| it.as_str()).collect();
        return invalid("rules.scoring", format!("`{}` with `{variant}`", allowed.join("` or `")));
    }
    if rules.passes.is_some() && definition.passing.left_after(0).is_none() {
        return invalid(
            "rules.passes",
            format!("null with `{variant}`, which has no limit on passes to set"),
        );
    }
    match rules.resolve().wrap == rules.wrap {
        true => Ok(()),
        false if definition.may_wrap => {
            invalid("rules.wrap", "`none` unless the `ace` is `low`".into())
        }
        false => invalid("rules.wrap", format!("`none` with `{variant}`")),
    }
}
