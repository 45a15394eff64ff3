use serde::{Deserialize, Deserializer, de};
use serde_json::Value;
use sevens_domain::game::check_rules;
use sevens_domain::{Card, Move, Round, Seat};
use utoipa::ToSchema;

use crate::service::{Error, Result};
use crate::wire::games::new_game::read_deal;
use crate::wire::games::rules::RulesChoice;
use crate::wire::{List, Object};

/// A whole round, which need not have been played on this server.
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
    /// Every turn in order: a card, null for a pass, or a Discard.
    #[schema(value_type = Vec<Option<TurnSchema>>, required, max_items = 500)]
    moves: Option<List<Turn, 500>>,
}

/// A card that was put away face down.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Discard {
    #[schema(value_type = String)]
    discard: Card,
}

/// A card that was played, or one that was discarded.
#[derive(Deserialize, ToSchema)]
#[serde(untagged)]
#[schema(as = PlayedTurn)]
#[expect(dead_code, reason = "only its description is used")]
enum TurnSchema {
    Card(String),
    Discard(Discard),
}

struct Turn(Move);

impl<'de> Deserialize<'de> for Turn {
    /// Written by hand to keep the error message that says how to write a card. An untagged enum would
    /// replace that message with a generic one.
    fn deserialize<D: Deserializer<'de>>(input: D) -> std::result::Result<Self, D::Error> {
        let choice = match Value::deserialize(input)? {
            turn @ Value::Object(_) => {
                Discard::deserialize(turn).map(|it| Move::Discard(it.discard))
            }
            turn => Option::<Card>::deserialize(turn).map(Move::from),
        };
        choice.map(Self).map_err(de::Error::custom)
    }
}

impl PlayedRound {
    /// The round, and how many moves it had.
    pub fn into_domain(self) -> Result<(Round, u32)> {
        let rules = self.rules.unwrap_or_default().0.into();
        check_rules(rules)?;
        let mut round = Round::new(rules, read_deal(self.dealer, self.hands, ["dealer", "hands"])?);
        let List(moves) =
            self.moves.ok_or(Error::invalid("moves", "missing, expected every turn"))?;
        for (&Turn(choice), number) in moves.iter().zip(1..) {
            let name = match choice {
                Move::Play(card) => card.to_string(),
                Move::Pass => "a pass".into(),
                Move::Discard(card) => format!("a discard of {card}"),
            };
            let turn = round.position().turn();
            let by = turn.map(|seat| format!(" by seat {seat}")).unwrap_or_default();
            round.play(choice).map_err(|why| {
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
