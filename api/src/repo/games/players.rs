//! The database tables that index games by user: `live_players` until a game is over, and then `players`.

use sevens_domain::game::{Game, Status};
use sevens_domain::stats::Finish;
use sevens_domain::{Time, keywords};
use uuid::Uuid;

keywords! {
    /// A user's role in a game.
    pub enum Part {
        Seated = "seated",
        Invited = "invited",
        /// A host with no seat.
        Hosting = "hosting",
        /// The user declined an invitation. The game still names them, but appears in none of their lists.
        Declined = "declined",
        /// The host removed the user. The game appears in none of the user's lists. The row is kept so that a
        /// quick match does not send the user back to the table.
        Removed = "removed",
    }
}

impl Part {
    /// Everyone's part in a game, with the host first.
    pub fn all(game: &Game) -> impl Iterator<Item = (Uuid, Self)> {
        let each =
            |people: &'_ [Uuid], part| people.iter().map(|&user| (user, part)).collect::<Vec<_>>();
        (game.unseated_host().map(|host| (host, Self::Hosting)).into_iter())
            .chain(game.seated().map(|(_, user)| (user, Self::Seated)))
            .chain(each(game.invited(), Self::Invited))
            .chain(each(game.declined(), Self::Declined))
            .chain(each(game.removed(), Self::Removed))
    }

    /// The rows that a game should have in `live_players`.
    pub fn all_live(game: &Game) -> Vec<(Uuid, Self)> {
        if game.status().is_over() { vec![] } else { Self::all(game).collect() }
    }

    pub const fn has_dropped_out(self) -> bool {
        matches!(self, Self::Declined | Self::Removed)
    }

    /// The value of `players.status` for a user with this role in a game that has `status`. A host with no
    /// seat gets separate values, so that queries for players do not match the host's row.
    pub const fn status_in(self, status: Status) -> &'static str {
        match (self, status) {
            (Self::Seated | Self::Invited, _) => status.as_str(),
            (Self::Hosting, Status::Waiting) => "hosting_waiting",
            (Self::Hosting, Status::Active) => "hosting_active",
            (Self::Hosting, Status::Finished) => "hosting_finished",
            (Self::Hosting, Status::Cancelled) => "hosting_cancelled",
            (Self::Declined | Self::Removed, _) => self.as_str(),
        }
    }
}

#[derive(sqlx::Type)]
#[sqlx(type_name = "live_players")]
pub(super) struct LivePlayerRow {
    user_id: Uuid,
    part: String,
    game_id: Uuid,
    since: Time,
}

impl LivePlayerRow {
    /// Builds a `live_players` row for each entry of `parts` that is not in `others`.
    pub fn difference(
        (game_id, since): (Uuid, Time),
        parts: &[(Uuid, Part)],
        others: &[(Uuid, Part)],
    ) -> Vec<Self> {
        let row = |&(user_id, part): &(Uuid, Part)| Self {
            user_id,
            part: part.to_string(),
            game_id,
            since,
        };
        parts.iter().filter(|part| !others.contains(part)).map(row).collect()
    }

    pub fn has_dropped_out(&self) -> bool {
        self.part.parse().is_ok_and(Part::has_dropped_out)
    }
}

#[derive(sqlx::Type)]
#[sqlx(type_name = "players")]
pub(super) struct PlayerRow {
    user_id: Uuid,
    game_id: Uuid,
    updated_at: Time,
    finished_at: Option<Time>,
    facet: i32,
    score: Option<i32>,
    rating: Option<i32>,
    rounds: Option<i16>,
    won: Option<bool>,
    rated: Option<bool>,
    status: String,
}

impl PlayerRow {
    /// The rows of a game that has just ended, apart from those of users who dropped out of it.
    pub fn all_of(
        game_id: Uuid,
        game: &Game,
        facet: i32,
        finishes: &[(Uuid, Finish)],
    ) -> Vec<Self> {
        let row = |(user_id, part): (Uuid, Part)| {
            let finish = finishes.iter().find(|&&(user, _)| user == user_id).map(|&(_, it)| it);
            Self {
                user_id,
                game_id,
                updated_at: game.updated_at(),
                finished_at: game.finished_at(),
                facet,
                score: finish.map(|finish| finish.score),
                rating: game.seat_of(user_id).and_then(|seat| Some(game.rating_change(seat)?.1)),
                rounds: finish.map(|finish| finish.rounds.into()),
                won: finish.map(|finish| finish.won),
                rated: finish.map(|finish| finish.rated),
                status: part.status_in(game.status()).into(),
            }
        };
        Part::all(game).filter(|(_, part)| !part.has_dropped_out()).map(row).collect()
    }
}
