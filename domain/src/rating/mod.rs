//! Ratings. A player's skill is estimated by the method of Weng and Lin. The rating that is shown
//! leaves out any skill that a few opponents could have given the player by losing on purpose, so
//! that colluding accounts gain little.

pub mod marks;

use std::collections::HashMap;

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use uuid::Uuid;

use self::marks::AgainstMarks;
use crate::bot::BotLevel;

/// The rating of someone about whom nothing is known.
const FIRST_RATING: f64 = 1500.0;
const RATING_PER_SKILL: f64 = 40.0;
/// The beta parameter of Weng and Lin's method: how far luck can swing one game, in units of skill.
/// This is four times the usual value, because the deal decides much of a round, and so one game
/// says little about the players' skill.
const LUCK: f64 = 50.0 / 3.0;
/// The skill that a player can gain from one opponent is capped at this value, divided by the
/// square root of the player's number of opponents. So the more opponents a player has met, the
/// less of their rating can come from any one opponent.
const MOST_FROM_ONE_OPPONENT: f64 = 25.0;
/// The skill that counts towards the shown rating has a ceiling, which rises by this much for each
/// different opponent that the player has had. The counted skill approaches the ceiling but never
/// reaches it.
const CEILING_PER_OPPONENT: f64 = 2.0 / 3.0;
/// A rating is provisional until the player has this many games, and this many different opponents.
const TO_BE_ESTABLISHED: usize = 10;

/// A rating uses at most this many of a player's opponents: the ones that they have played most.
pub const MOST_OPPONENTS: usize = 1000;

/// A player's rating, with the figures from which the shown number is computed.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Rating {
    /// How many rated games the player has finished.
    pub games: i64,
    pub skill: Skill,
    pub opponents: Vec<RatedOpponent>,
    /// How much skill is subtracted because the player gained more than the cap allows from single
    /// opponents. This is recomputed after each of the player's rated games.
    pub discount: f64,
    /// `None` unless the player is a bot account that has had a rated game against the server's bots.
    pub against_marks: Option<AgainstMarks>,
}

/// Some players' ratings, with the facts about their opponents that are needed to rate their next game.
#[derive(Debug, Clone, Default)]
pub struct Ratings {
    /// One rating for each player, in the players' order. Each rating lists that player's most frequent
    /// opponents, and any other past opponents who are among these players.
    pub of_players: Vec<Rating>,
    /// For each opponent listed in `of_players`, how many different opponents that opponent has
    /// had.
    pub met_by: HashMap<Uuid, usize>,
}

/// How much one opponent has contributed to a player's skill.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct RatedOpponent {
    pub id: Uuid,
    /// The player's net gain of skill from this opponent.
    pub gained: f64,
}

impl Rating {
    /// The rating that is shown. A bot account that has played both the server's bots (the marks)
    /// and other accounts has two ratings. If only one of the two is established, that one is
    /// shown. Otherwise the higher is shown, because both are cautious estimates.
    pub fn shown(&self) -> i32 {
        match self.against_marks {
            Some(marks) if self.opponents.is_empty() => marks.shown(),
            Some(marks) => {
                (marks.is_established(), marks.shown())
                    .max((self.is_established_among_players(), self.shown_among_players()))
                    .1
            }
            None => self.shown_among_players(),
        }
    }

    /// Adds a game in which all this player's opponents were the server's bots. `total` is the player's total
    /// score, and `marks` has each bot's level and total score.
    pub fn add_game_against_marks(&mut self, total: i32, marks: &[(BotLevel, i32)]) {
        self.against_marks.get_or_insert_default().add_game(total, marks);
        self.games += 1;
    }

    fn shown_among_players(&self) -> i32 {
        let met = self.opponents_met().max(1) as f64;
        let skill = self.skill.cautious() - self.discount;
        // The ceiling stops a small group who play only each other from reaching high ratings. The skill
        // approaches the ceiling smoothly. Clamping it would give the group's members equal ratings.
        let ceiling = CEILING_PER_OPPONENT * met;
        let supported = skill * ceiling / (ceiling + skill.abs());
        (FIRST_RATING + RATING_PER_SKILL * supported).round() as i32
    }

    /// Whether the rating is no longer provisional.
    pub fn is_established(&self) -> bool {
        self.is_established_among_players()
            || self.against_marks.is_some_and(AgainstMarks::is_established)
    }

    fn is_established_among_players(&self) -> bool {
        let games = self.games - self.against_marks.map_or(0, |marks| marks.games);
        self.opponents_met().min(games as usize) >= TO_BE_ESTABLISHED
    }

    /// How many different opponents the player has had, up to [`MOST_OPPONENTS`].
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

    /// How much skill the player has gained beyond the per-opponent cap, summed over all opponents.
    /// The cap is lower for an opponent who has met fewer players than this player has.
    fn excess(&self, met_by: impl Fn(Uuid) -> usize) -> f64 {
        let met = self.opponents_met() as f64;
        let past_limit = |&RatedOpponent { id, gained }: &_| {
            let limit =
                MOST_FROM_ONE_OPPONENT / met.sqrt() * (met_by(id) as f64 / met).min(1.0).powi(2);
            gained - gained.clamp(-limit, limit)
        };
        // In this sum, skill lost to one opponent beyond the cap cancels skill gained from another beyond the
        // cap. Otherwise a frequent player, who both beats and loses to many newcomers, would have the gains
        // discounted but keep the losses.
        self.opponents.iter().map(past_limit).sum::<f64>().max(0.0)
    }
}

/// Adds a finished game to its players' ratings. The `i32` is the player's total score in the game. `met_by`
/// gives the [`Rating::opponents_met`] of any earlier opponent who was not in this game.
pub fn add_game(players: &mut [(Uuid, Rating, i32)], met_by: impl Fn(Uuid) -> usize) {
    let before: Vec<_> = players.iter().map(|(_, rating, score)| (rating.skill, *score)).collect();
    let ids: Vec<_> = players.iter().map(|player| player.0).collect();
    let others = |own: usize| (0..ids.len()).filter(move |&other| other != own);

    for (own, skill) in Skill::after_game(&before).into_iter().enumerate() {
        let rating = &mut players[own].1;
        for other in others(own) {
            // In Weng and Lin's method, a player's change of skill is the sum of their changes against each
            // opponent. So rating this pair alone gives this opponent's share.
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

/// The estimate of a player's strength, as a normal distribution.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Skill {
    pub mean: f64,
    /// The standard deviation of the estimate.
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

    /// A cautious estimate of the skill: three standard deviations below the mean, so that a short
    /// run of luck counts for little.
    fn cautious(self) -> f64 {
        self.mean - 3.0 * self.uncertainty
    }

    /// Each player's skill after a game, given their skill before the game and their total score in
    /// the game.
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
