//! The few parts of the API's answers that this client reads.

use serde::Deserialize;
use serde_json::{Map, Value};
use uuid::Uuid;

#[derive(Deserialize)]
pub struct Page {
    pub items: Vec<Game>,
}

#[derive(Deserialize)]
pub struct Game {
    pub id: Uuid,
    pub version: u32,
    status: String,
    pub you: Option<You>,
}

#[derive(Deserialize)]
pub struct You {
    moves: Vec<Move>,
}

impl Game {
    pub fn is_over(&self) -> bool {
        matches!(&*self.status, "finished" | "cancelled")
    }

    /// The moves that the user may make. Empty unless it is the user's turn.
    pub fn moves(&self) -> &[Move] {
        self.you.as_ref().map_or(&[], |you| &you.moves)
    }

    /// The last eight characters of the game's id, which are random. The start of an id is a
    /// timestamp, and so is much the same for every game.
    pub fn short_id(&self) -> String {
        self.id.to_string().split_off(28)
    }
}

#[derive(Deserialize)]
pub struct Hint {
    pub options: Vec<HintOption>,
}

#[derive(Deserialize)]
pub struct HintOption {
    pub r#move: Move,
    pub expected_score: f64,
}

/// The request body that makes a move. The body is kept exactly as the server listed it, so that a
/// new kind of move needs no change here.
#[derive(Clone, Deserialize)]
pub struct Move(pub Map<String, Value>);

impl Move {
    /// A move that plays the card as the user typed it. The text is not parsed here, because the
    /// server accepts the many ways of writing a card.
    pub fn card(typed: &str) -> Self {
        Self([("card".into(), typed.into())].into_iter().collect())
    }

    pub fn discard(typed: &str) -> Self {
        Self([("discard".into(), typed.into())].into_iter().collect())
    }

    pub fn is_discard(&self) -> bool {
        self.0.contains_key("discard")
    }

    pub fn pass() -> Self {
        Self([("pass".into(), true.into())].into_iter().collect())
    }

    /// What a person types to make this move, such as `7D` or `pass`.
    pub fn words(&self) -> String {
        let word = |(name, value): (&String, &Value)| match (&**name, value.as_str()) {
            ("card", Some(card)) => card.to_owned(),
            (_, Some(text)) => format!("{name} {text}"),
            (_, None) => name.clone(),
        };
        self.0.iter().map(word).collect::<Vec<_>>().join(" ")
    }
}
