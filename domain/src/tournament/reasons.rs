//! Why a tournament, or someone's part in one, ended early.

use crate::keywords;

keywords! {
    /// Why a tournament ended before its last stage.
    #[non_exhaustive]
    pub enum EndReason {
        EndedByOrganiser = "ended_by_organiser",
        /// The organiser was deleted or suspended, and the tournament could not continue without an
        /// organiser.
        OrganiserLeft = "organiser_left",
        /// A stage was due, and there were fewer than two entrants. A league ends for this reason
        /// only after a year without a stage.
        TooFewEntrants = "too_few_entrants",
        /// The tournament waited too long for its organiser to begin a stage, or for enough entrants to stop
        /// sitting out.
        Expired = "expired",
    }
}

keywords! {
    /// Why the server withdrew an entrant automatically.
    #[non_exhaustive]
    pub enum WithdrawnReason {
        /// The entrant timed out and made no move in a whole game. A league withdraws an entrant only after
        /// three such games in a row.
        Absent = "absent",
    }
}
