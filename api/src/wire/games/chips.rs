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
    /// The change to your balance, in chips. It is negative if you paid, and is never zero.
    amount: i64,
    /// Your balance with this entry counted.
    balance_after: i64,
    /// The game in which the chips were won or paid, if the entry is for a round.
    #[schema(value_type = Option<String>)]
    game_id: Option<Uuid>,
    /// The number of the round in which the chips were won or paid, if the entry is for a round.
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
