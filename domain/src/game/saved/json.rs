//! Reads games that versions 0.1.0 and 0.2.0 saved as JSON. Only an upgrade needs this. The JSON
//! has the same fields as the current format, but keys them by name and writes times and seeds as
//! text.

use serde_json::Value;

use super::{SavedGame, Unreadable};
use crate::game::Game;
use crate::{Seed, Time};

const TIMES: [&str; 6] = [
    "/setup/created_at",
    "/table/updated_at",
    "/table/started_at",
    "/table/finished_at",
    "/table/clock/deadline",
    "/table/clock/extended_deadline",
];

impl Game {
    /// Reads the JSON array of a game's setup and its state.
    pub fn restore_from_json(json: &[u8]) -> Result<Self, Unreadable> {
        parse(json).ok_or(Unreadable("state"))?.restore()
    }
}

fn parse(json: &[u8]) -> Option<SavedGame> {
    let [setup, mut game]: [Value; 2] = serde_json::from_slice(json).ok()?;
    game.as_object_mut()?.insert("setup".into(), setup);
    for path in TIMES {
        if let Some(time) = game.pointer_mut(path).filter(|time| !time.is_null()) {
            *time = time.as_str()?.parse::<Time>().ok()?.timestamp_millis().into();
        }
    }
    if let Some(seeds) = game.pointer_mut("/setup/deals/seeds") {
        for seed in seeds.as_array_mut()? {
            *seed = Seed::from_hex(seed.as_str()?)?.to_bytes().into();
        }
    }
    serde_json::from_value(game).ok()
}
