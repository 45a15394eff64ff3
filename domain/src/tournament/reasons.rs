//! Why a tournament, or someone's part in one, ended early.

use crate::keywords;

keywords! {
    /// Why a tournament ended before its last stage.
    #[non_exhaustive]
    pub enum EndReason {
        EndedByOrganiser = "ended_by_organiser",
        /// It could not go on without its organiser, who was deleted or suspended.
        OrganiserLeft = "organiser_left",
        /// A stage was due, and there were fewer than two entrants. In a league, that lasted for a year.
        TooFewEntrants = "too_few_entrants",
        /// It waited too long for its organiser, or for entrants who sat out.
        Expired = "expired",
    }
}

keywords! {
    /// Why an entrant was withdrawn, when nobody asked for it.
    #[non_exhaustive]
    pub enum WithdrawnReason {
        /// They timed out and made no move in a whole game, or in a league in three games running.
        Absent = "absent",
    }
}
