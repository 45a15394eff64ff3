use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::service::games::chips;
use crate::wire::DateTime;

/// One movement of your chips.
#[derive(Serialize, ToSchema)]
pub struct LedgerEntry {
    id: String,
    at: DateTime,
    /// Known values: `grant` and `top_up`; and for a round `ante`, `passes` and `cards_left`, which
    /// are paid, and `pot` and `cards_won`, which the winner collects.
    kind: String,
    /// In chips, negative for a payment. Never zero.
    amount: i64,
    /// Your balance with this entry counted.
    balance_after: i64,
    /// The game, for a round's entry.
    #[schema(value_type = Option<String>)]
    game_id: Option<Uuid>,
    /// The round, for a round's entry.
    round: Option<i16>,
}

impl From<chips::LedgerEntry> for LedgerEntry {
    fn from(entry: chips::LedgerEntry) -> Self {
        Self {
            id: id_of(&entry),
            at: DateTime(entry.at),
            kind: entry.kind,
            amount: entry.amount,
            balance_after: entry.balance_after,
            game_id: entry.game_id,
            round: entry.round,
        }
    }
}

pub(in crate::wire) fn id_of(entry: &chips::LedgerEntry) -> String {
    format!("{}-{}", entry.user_id, entry.number)
}
