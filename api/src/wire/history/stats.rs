use serde::Serialize;
use sevens_domain::rating::marks;
use sevens_domain::stats::{Pool, Totals};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::service::Page;
use crate::service::history::stats::{HeadToHead, Ranking, RatingPoint, UserStats};
use crate::wire::{DateTime, User, encode_cursor};

/// How a user has done over their finished games.
#[derive(Serialize, ToSchema)]
pub struct Stats {
    user: User,
    /// The user's rating, which starts near 1,500. Null before their first rated game.
    rating: Option<i32>,
    /// Their place on the leaderboard. Null unless they are among its first 10,000.
    rank: Option<u32>,
    /// Whether the rating is provisional, which it is until the user has played 10 rated games and met 10
    /// different opponents in rated games. A bot account that has played 10 rated games against the server's
    /// bots needs no other opponents.
    provisional: bool,
    /// Finished games that were `rated`.
    rated_games: i64,
    /// How many public games the user has finished. Your own stats also count your private games.
    games: i64,
    /// How many of the games counted in `games` the user won, alone or in a tie.
    wins: i64,
    /// How many rounds were played in the games counted in `games`.
    rounds: i64,
    /// The user's total score over the games counted in `games`, in points.
    score: i64,
}

/// A user's Stats, with their place on the leaderboard.
#[derive(Serialize, ToSchema)]
pub struct RankedStats {
    /// The user's place on the leaderboard, from 1. Equal ratings share a rank.
    rank: u32,
    user: User,
    /// Starts near 1,500.
    rating: i32,
    /// Whether the rating is provisional, which it is until the user has played 10 rated games and met 10
    /// different opponents in rated games. A bot account that has played 10 rated games against the server's
    /// bots needs no other opponents.
    provisional: bool,
    /// Finished games that were `rated`.
    rated_games: i64,
    /// Finished public games.
    games: i64,
    /// How many of the games counted in `games` the user won, alone or in a tie.
    wins: i64,
    /// How many rounds were played in the games counted in `games`.
    rounds: i64,
    /// The user's total score over the games counted in `games`, in points.
    score: i64,
}

/// One page of the leaderboard.
#[derive(Serialize, ToSchema)]
pub struct Leaderboard {
    items: Vec<RankedStats>,
    /// Pass this as `cursor` to get the next page. Null on the last one.
    next_cursor: Option<String>,
    /// The server's own bots with their fixed ratings, best first. Only the leaderboard of bot accounts has
    /// them, and it lists them all on every page. They take no `rank`.
    marks: Vec<Mark>,
}

/// One of the server's bots, whose rating never changes.
#[derive(Serialize, ToSchema)]
pub struct Mark {
    /// Known values: `easy`, `normal`, `expert`.
    bot: &'static str,
    rating: i32,
}

impl Leaderboard {
    pub fn new(Page { items, next }: Page<(Ranking, UserStats), Ranking>, pool: Pool) -> Self {
        Self {
            items: items.into_iter().map(Into::into).collect(),
            next_cursor: next.as_ref().map(encode_cursor),
            marks: marks::of(pool)
                .map(|(level, rating)| Mark { bot: level.as_str(), rating })
                .collect(),
        }
    }
}

impl Stats {
    pub fn new(stats: &UserStats, shows_time_off: bool) -> Self {
        let &UserStats { ref user, totals, rated_games, rating, rank, established } = stats;
        let Totals { games, wins, rounds, score } = totals;
        Self {
            user: User::new(user, shows_time_off),
            rating,
            rank,
            provisional: !established,
            rated_games,
            games,
            wins,
            rounds,
            score,
        }
    }
}

impl From<(Ranking, UserStats)> for RankedStats {
    fn from((Ranking { rank, rating, .. }, stats): (Ranking, UserStats)) -> Self {
        let Stats { user, provisional, rated_games, games, wins, rounds, score, .. } =
            Stats::new(&stats, false);
        Self { rank, user, rating, provisional, rated_games, games, wins, rounds, score }
    }
}

/// How you have done against one user, comparing your total scores in the finished games that you both
/// played.
#[derive(Serialize, ToSchema)]
pub struct Opponent {
    user: User,
    games: i32,
    /// The number of games in which your total score was higher than this opponent's.
    ahead: i32,
    level: i32,
    behind: i32,
}

impl From<HeadToHead> for Opponent {
    fn from(HeadToHead { opponent, games, ahead, behind }: HeadToHead) -> Self {
        Self { user: opponent.into(), games, ahead, level: games - ahead - behind, behind }
    }
}

/// A user's rating after one game.
#[derive(Serialize, ToSchema)]
pub struct Rating {
    #[schema(value_type = String)]
    game_id: Uuid,
    /// When the game finished.
    at: DateTime,
    rating: i32,
}

impl From<RatingPoint> for Rating {
    fn from(RatingPoint { game, at, rating }: RatingPoint) -> Self {
        Self { game_id: game, at: DateTime(at), rating }
    }
}
