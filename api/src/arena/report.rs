//! The arena's results, as text and as JSON.

use std::fmt;
use std::time::Duration;

use serde_json::{Value, json};
use sevens_domain::bot::duel::Mean;

use super::table::Played;

/// The fewest deals from which the report gives a verdict. With fewer, the estimate of the standard error is
/// itself unreliable.
const DEALS_TO_JUDGE: usize = 30;

pub struct Report {
    deals: usize,
    score: Mean,
    win_share: f64,
    /// The measured bot's score minus the mean score of the other seats.
    edge: Mean,
    /// The bot's score minus that of the `--compare` bot.
    lead: Option<Mean>,
    time_per_choice: Duration,
}

impl Report {
    pub(super) fn of(played: &[Played]) -> Self {
        let mean = |figure: fn(&Played) -> f64| Mean::of(played.iter().map(figure));
        let leads = played.iter().map(|it| Some(it.sample.score - it.compared?.score));
        let time: Duration = played.iter().map(|it| it.thinking.time).sum();
        Self {
            deals: played.len(),
            score: mean(|it| it.sample.score),
            win_share: mean(|it| it.sample.win_share).value,
            edge: mean(|it| it.sample.score - it.sample.rivals_score),
            lead: leads.collect::<Option<Vec<_>>>().map(Mean::of),
            time_per_choice: time / played.iter().map(|it| it.thinking.choices).sum::<u32>().max(1),
        }
    }

    pub fn to_json(&self) -> Value {
        json!({
            "deals": self.deals,
            "score": self.score.value,
            "standard_error": self.score.standard_error,
            "win_share": self.win_share,
            "lead": self.lead.map(|lead| lead.value),
            "lead_error": self.lead.map(|lead| lead.standard_error),
        })
    }

    /// Says whether the measured bot is stronger or weaker than the bot it is compared with, or that the
    /// result is too close to call. The threshold is twice the standard error, which luck alone exceeds
    /// about once in twenty runs.
    fn verdict(&self) -> String {
        let (Mean { value, standard_error }, other) =
            self.lead.map_or((self.edge, "its rivals"), |lead| (lead, "the other bot"));
        if self.deals < DEALS_TO_JUDGE {
            format!("That is too few deals to say whether it is better than {other}.")
        } else if value.abs() <= (2.0 * standard_error).max(1e-9) {
            format!(
                "It is level with {other}: any difference could be luck. More deals would show a smaller one."
            )
        } else {
            let better = if value > 0.0 { "better" } else { "worse" };
            format!("It is {better} than {other}. The difference is real: over twice its error.")
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let points = |Mean { value, standard_error }| match standard_error.is_nan() {
            true => format!("{value:+.3}"),
            false => format!("{value:+.3} ± {standard_error:.3}"),
        };
        writeln!(out, "Deals       {}", self.deals)?;
        writeln!(out, "Score       {} points a round", points(self.score))?;
        writeln!(out, "Rounds won  {:.1}%", 100.0 * self.win_share)?;
        writeln!(out, "A choice    {:.1?}", self.time_per_choice)?;
        if let Some(lead) = self.lead {
            writeln!(out, "Lead        {} points a round", points(lead))?;
        }
        write!(out, "{}", self.verdict())
    }
}
