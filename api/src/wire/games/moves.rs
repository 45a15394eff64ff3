use serde::{Deserialize, Serialize};
use sevens_domain::game::Action;
use sevens_domain::{Bounded, Card, Move};
use utoipa::ToSchema;

use crate::service::{Error, Result};

/// A move: exactly one of `card`, `pass: true` and `discard`.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewMove {
    /// The card to play. `7D`, `7d`, `10H`, `Q♠` and `seven of diamonds` are all understood.
    #[schema(value_type = Option<String>)]
    card: Option<Card>,
    /// Set this to true to pass. Passing is allowed when `you.may_pass`: if you have no legal card, or in
    /// Shichi Narabe if you have a pass left.
    pass: Option<bool>,
    /// The game's `version` when you chose the move. If the game now has another version, nothing is played.
    #[schema(value_type = Option<u32>)]
    expected_version: Option<Bounded<0, { u32::MAX }>>,
    /// The card to put away face down, when `you.must_discard`.
    #[schema(value_type = Option<String>)]
    discard: Option<Card>,
}

impl NewMove {
    /// The action that the body asks for. This also normalises `pass: false` to an absent field, so that both
    /// forms have the same idempotency hash.
    pub fn action(&mut self) -> Result<Action> {
        self.pass.take_if(|pass| !*pass);
        let choice = match (self.card, self.pass, self.discard) {
            (Some(card), None, None) => Move::Play(card),
            (None, Some(true), None) => Move::Pass,
            (None, None, Some(card)) => Move::Discard(card),
            _ => {
                let expected =
                    r#"exactly one of {"card": "7D"}, {"pass": true} and {"discard": "KS"}"#;
                return Err(Error::expected("card", expected));
            }
        };
        Ok(Action::Move { choice, expected_version: self.expected_version.map(Bounded::get) })
    }
}

/// The shortest [`NewMove`] body for a move.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::wire) enum MoveBody {
    Card(Card),
    Pass(bool),
    Discard(Card),
}

impl From<Move> for MoveBody {
    fn from(choice: Move) -> Self {
        match choice {
            Move::Play(card) => Self::Card(card),
            Move::Pass => Self::Pass(true),
            Move::Discard(card) => Self::Discard(card),
        }
    }
}
