use serde::Deserialize;
use sevens_domain::game::check_rules;
use sevens_domain::{Card, Round, Seat};
use utoipa::ToSchema;

use crate::service::{Error, Result};
use crate::wire::games::new_game::read_deal;
use crate::wire::games::rules::RulesChoice;
use crate::wire::{List, Object};

/// A whole round that was played anywhere.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PlayedRound {
    #[schema(value_type = Option<RulesChoice>)]
    rules: Option<Object<RulesChoice>>,
    /// The seat that dealt. The first `52 mod players` seats from its left had one card more.
    #[schema(value_type = u32, required, maximum = 7)]
    dealer: Option<Seat>,
    /// Each seat's cards as they were dealt: all 52, once each.
    #[schema(value_type = Vec<Vec<String>>, required, min_items = 3, max_items = 8)]
    hands: Option<List<List<Card, 52>, 8>>,
    /// Every turn in order: a card, or null for a pass.
    #[schema(value_type = Vec<Option<String>>, required, max_items = 500)]
    moves: Option<List<Option<Card>, 500>>,
}

impl PlayedRound {
    /// The round, and how many moves it had.
    pub fn into_domain(self) -> Result<(Round, u32)> {
        let rules = self.rules.unwrap_or_default().0.into();
        check_rules(rules)?;
        let mut round = Round::new(rules, read_deal(self.dealer, self.hands, ["dealer", "hands"])?);
        let List(moves) =
            self.moves.ok_or(Error::invalid("moves", "missing, expected every turn"))?;
        for (card, number) in moves.iter().zip(1..) {
            let (turn, name) =
                (round.position().turn(), card.map_or("a pass".into(), |it| it.to_string()));
            let by = turn.map(|seat| format!(" by seat {seat}")).unwrap_or_default();
            round.play((*card).into()).map_err(|why| {
                let why = why.to_string();
                Error::invalid(
                    "moves",
                    format!("move {number}, {name}{by}, is illegal. {}", why.trim_end_matches('.')),
                )
            })?;
        }
        match round.position().turn() {
            Some(seat) => Err(Error::expected(
                "moves",
                format!("a whole round, but it is still seat {seat}'s turn"),
            )),
            None => Ok((round, moves.len() as u32)),
        }
    }
}
