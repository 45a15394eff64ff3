//! Ratings. Skill is estimated by the method of Weng and Lin. The rating that is shown then discounts
//! whatever a few opponents could have given away, so that a ring of accounts gains little.

use std::collections::HashMap;

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use uuid::Uuid;

/// The rating of someone about whom nothing is known.
const FIRST_RATING: f64 = 1500.0;
const RATING_PER_SKILL: f64 = 40.0;
/// How far luck can swing one game, in skill. This is four times the usual figure, since the deal
/// decides much of a round and a single game must not say much about its players.
const LUCK: f64 = 50.0 / 3.0;
/// The most skill that counts from one opponent is this, over the square root of how many there are.
/// In a small club each opponent rightly has a large part in a rating, and in a crowd none has.
const MOST_FROM_ONE_OPPONENT: f64 = 25.0;
/// The skill that is shown approaches this much for each different opponent, and never reaches it.
const CEILING_PER_OPPONENT: f64 = 2.0 / 3.0;
/// A rating is provisional until it rests on this many games, and as many different opponents.
const TO_BE_ESTABLISHED: usize = 10;

/// A rating needs only this many of a player's opponents: those whom they have played most.
pub const MOST_OPPONENTS: usize = 1000;

/// What a player's rated games show.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Rating {
    /// How many rated games they have finished.
    pub games: i64,
    /// The estimate of their strength.
    pub skill: Skill,
    /// Those whom they met in those games.
    pub opponents: Vec<RatedOpponent>,
    /// How much of their skill did not count after the last of those games.
    pub discount: f64,
}

/// Some players' ratings, with what rating their next game needs to know of their opponents.
#[derive(Debug, Clone, Default)]
pub struct Ratings {
    /// One for each player, in order. Each has the opponents whom that player has played most, and any
    /// others who are among these players.
    pub of_players: Vec<Rating>,
    /// How many different opponents each of those opponents has had.
    pub met_by: HashMap<Uuid, usize>,
}

/// One opponent's part in a player's rating.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct RatedOpponent {
    /// Who they are.
    pub id: Uuid,
    /// The player's net gain of skill from them.
    pub gained: f64,
}

impl Rating {
    /// The number that is shown.
    pub fn shown(&self) -> i32 {
        let met = self.opponents_met().max(1) as f64;
        // The player very likely has at least this skill, so a short run of luck counts for little.
        let skill = self.skill.mean - 3.0 * self.skill.uncertainty - self.discount;
        // A small circle cannot produce a high rating. The curve is smooth, so it keeps its own order.
        let ceiling = CEILING_PER_OPPONENT * met;
        let supported = skill * ceiling / (ceiling + skill.abs());
        (FIRST_RATING + RATING_PER_SKILL * supported).round() as i32
    }

    /// Whether it has stopped being provisional.
    pub fn is_established(&self) -> bool {
        self.opponents_met().min(self.games as usize) >= TO_BE_ESTABLISHED
    }

    /// How many different opponents they have had, as far as that counts.
    pub fn opponents_met(&self) -> usize {
        self.opponents.len().min(MOST_OPPONENTS)
    }

    fn opponent(&mut self, id: Uuid) -> &mut RatedOpponent {
        let place = self.opponents.iter().position(|it| it.id == id).unwrap_or_else(|| {
            self.opponents.push(RatedOpponent { id, gained: 0.0 });
            self.opponents.len() - 1
        });
        &mut self.opponents[place]
    }

    /// The net gain that is past the limit for each opponent. The limit is lower for one who has met
    /// fewer players than this player has.
    fn excess(&self, met_by: impl Fn(Uuid) -> usize) -> f64 {
        let met = self.opponents_met() as f64;
        let past_limit = |&RatedOpponent { id, gained }: &_| {
            let limit =
                MOST_FROM_ONE_OPPONENT / met.sqrt() * (met_by(id) as f64 / met).min(1.0).powi(2);
            gained - gained.clamp(-limit, limit)
        };
        // Losses past the limit cancel such gains. Otherwise a regular, who both beats and loses to
        // many newcomers, would keep only the losses.
        self.opponents.iter().map(past_limit).sum::<f64>().max(0.0)
    }
}

/// Adds a finished game to its players' ratings. Each comes with their total in it. `met_by` gives
/// the [`Rating::opponents_met`] of any earlier opponent of theirs who was not in this game.
pub fn add_game(players: &mut [(Uuid, Rating, i32)], met_by: impl Fn(Uuid) -> usize) {
    let before: Vec<_> = players.iter().map(|(_, rating, score)| (rating.skill, *score)).collect();
    let ids: Vec<_> = players.iter().map(|player| player.0).collect();
    let others = |own: usize| (0..ids.len()).filter(move |&other| other != own);

    for (own, skill) in Skill::after_game(&before).into_iter().enumerate() {
        let rating = &mut players[own].1;
        for other in others(own) {
            // The method's change of skill is the sum of its changes against each opponent alone.
            let alone = Skill::after_game(&[before[own], before[other]])[0];
            rating.opponent(ids[other]).gained += alone.mean - before[own].0.mean;
        }
        (rating.skill, rating.games) = (skill, rating.games + 1);
    }
    let met: Vec<_> = players.iter().map(|player| player.1.opponents_met()).collect();
    let met_by = |id| ids.iter().position(|&it| it == id).map_or_else(|| met_by(id), |it| met[it]);
    for (_, rating, _) in players {
        rating.discount = rating.excess(met_by);
    }
}

/// What is believed of a player's strength.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Skill {
    /// The best guess.
    pub mean: f64,
    /// Its standard deviation.
    pub uncertainty: f64,
}

impl Default for Skill {
    fn default() -> Self {
        Self::of(WengLinRating::new())
    }
}

impl Skill {
    const fn of(WengLinRating { rating, uncertainty }: WengLinRating) -> Self {
        Self { mean: rating, uncertainty }
    }

    /// Everyone's skill after a game, given their skill before it and their total in it.
    fn after_game(players: &[(Self, i32)]) -> Vec<Self> {
        let place = |score| players.iter().filter(|&&(_, other)| other > score).count();
        let teams: Vec<_> = (players.iter())
            .map(|(skill, score)| ([(skill.mean, skill.uncertainty).into()], place(*score)))
            .collect();
        let teams: Vec<_> =
            teams.iter().map(|(team, place)| (&team[..], MultiTeamOutcome::new(*place))).collect();
        let config = WengLinConfig { beta: LUCK, ..WengLinConfig::new() };
        weng_lin_multi_team(&teams, &config).into_iter().flatten().map(Self::of).collect()
    }
}
