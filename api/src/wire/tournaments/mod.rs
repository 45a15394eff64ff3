pub(super) mod choices;

use serde::Serialize;
use sevens_domain::game::{Status, Visibility};
use sevens_domain::stats::Pool;
use sevens_domain::tournament::{self, Advance, Day, EndReason, Pairing, Tally, WithdrawnReason};
use utoipa::ToSchema;
use uuid::Uuid;

use super::games::rules::Rules;
use super::schema::{self, Vocabulary};
use super::{DateTime, User};
use crate::service::tournaments::{self, SeenTournament};

/// A tournament as the caller sees it.
#[derive(Serialize, ToSchema)]
pub struct Tournament {
    #[schema(value_type = String)]
    id: Uuid,
    /// The tournament's name. It can be any text.
    name: String,
    #[schema(value_type = schema::GameStatus)]
    status: Status,
    #[schema(schema_with = schema::Visibility::open_ended)]
    visibility: Visibility,
    organiser: User,
    /// A code that lets anyone enter. Shown only to the organiser and the entrants, until the last stage
    /// begins.
    invite_code: Option<String>,
    /// How many seats each table has.
    table_size: u32,
    /// How many stages the tournament has. Ending the tournament early lowers this number.
    stages: u32,
    /// How many rounds each game has.
    rounds: u32,
    rules: Rules,
    /// How long a turn may take.
    turn_seconds: u32,
    #[schema(schema_with = schema::Pairing::open_ended)]
    pairing: Pairing,
    #[schema(schema_with = schema::Advance::open_ended)]
    advance: Advance,
    #[schema(schema_with = schema::Pool::open_ended)]
    pool: Pool,
    /// How many entrants the tournament may have at once.
    max_players: u32,
    /// Whether bots take every spare seat. If false, bots are added only to bring a table up to three
    /// players.
    fill_tables: bool,
    /// Whether a player's turn clock stops while they are on time off.
    time_off: bool,
    /// When the stages begin. Null unless the tournament is a league.
    schedule: Option<Schedule>,
    /// When the next stage begins automatically, if that is known. In a league, the next stage is put off if
    /// the stage before is still in play at that time, and is skipped if fewer than two people would play.
    next_stage_at: Option<DateTime>,
    /// From 1.
    season: u16,
    /// The season before this one.
    #[schema(value_type = Option<String>)]
    previous_id: Option<Uuid>,
    /// The season after this one, once it has been opened.
    #[schema(value_type = Option<String>)]
    next_id: Option<Uuid>,
    /// Those who have yet to answer an invitation. Empty for anyone but the organiser.
    invited: Vec<User>,
    /// The last stage that has begun, or 0.
    stage: u16,
    /// How many have entered, and have not withdrawn.
    players: usize,
    /// How many of the current stage's games have yet to finish.
    games_in_play: usize,
    /// Null without a token.
    you: Option<Entry>,
    /// The entrants at the top of the standings once the tournament is finished, apart from any who were
    /// removed or have no points.
    winners: Vec<User>,
    /// The SHA-256 of the first stage's seed. This fixes the seeds of all the tournament's games before any
    /// player can give entropy. Null if version 0.2.0 of the server opened the tournament.
    commitment: Option<String>,
    /// The seed of the last stage that has ended.
    revealed: Option<StageSeed>,
    /// When the first stage begins, unless the organiser begins it sooner.
    starts_at: Option<DateTime>,
    created_at: DateTime,
    started_at: Option<DateTime>,
    /// When the tournament finished or was cancelled.
    finished_at: Option<DateTime>,
    /// Why the tournament ended before its last stage: `ended_by_organiser`, `organiser_left`,
    /// `too_few_entrants`, or `expired` after 60 days of waiting for a stage to begin. More reasons may be
    /// added. Null if the tournament has not ended early, or if version 0.2.0 of the server ended it.
    #[schema(value_type = Option<String>, required)]
    end_reason: Option<EndReason>,
}

/// When a league's stages begin.
#[derive(Serialize, ToSchema)]
struct Schedule {
    #[schema(value_type = Vec<schema::Day>)]
    days: Vec<Day>,
    /// On the 24-hour clock, as `19:00`.
    time: String,
    /// An IANA name.
    time_zone: String,
    /// 1 for every week, 2 for every other week, and so on.
    every_weeks: u32,
}

impl From<&tournament::Schedule> for Schedule {
    fn from(schedule: &tournament::Schedule) -> Self {
        Self {
            days: schedule.days.iter().collect(),
            time: schedule.time.to_string(),
            time_zone: schedule.time_zone.to_string(),
            every_weeks: schedule.every_weeks.get(),
        }
    }
}

/// The seed from which a stage's games were dealt. Its SHA-256 is the seed of the stage before.
#[derive(Serialize, ToSchema)]
struct StageSeed {
    stage: u16,
    /// In hex.
    seed: String,
}

/// The caller's part in a tournament.
#[derive(Serialize, ToSchema)]
struct Entry {
    /// Whether you have entered, and have not withdrawn.
    entered: bool,
    /// Whether you were removed by the organiser or by a suspension, so that you cannot enter again.
    removed: bool,
    /// Whether you have an invitation that you have not answered.
    invited: bool,
    /// Whether you have asked to skip the next stage.
    sits_out: bool,
    /// `absent` if you were withdrawn for missing a whole game, or in a league three games in a row. The
    /// reason is cleared when you enter again. More reasons may be added.
    #[schema(value_type = Option<String>, required)]
    withdrawn_reason: Option<WithdrawnReason>,
    /// Whether you may open the next season in the place of an organiser who is deleted or suspended.
    may_succeed: bool,
    /// Your game in the current stage, until that game is finished.
    #[schema(value_type = Option<String>)]
    game_id: Option<Uuid>,
}

impl Tournament {
    pub fn without_invite_code(self) -> Self {
        Self { invite_code: None, ..self }
    }
}

impl From<SeenTournament> for Tournament {
    fn from(seen: SeenTournament) -> Self {
        Self::from(&seen)
    }
}

impl From<&SeenTournament> for Tournament {
    fn from(seen: &SeenTournament) -> Self {
        let (tournament, settings) = (&seen.tournament, seen.tournament.settings());
        Self {
            id: seen.id,
            name: settings.name.clone(),
            status: tournament.status(),
            visibility: settings.visibility,
            organiser: User::from(&seen.organiser),
            invite_code: seen.invite_code.clone(),
            table_size: settings.table_size.get(),
            stages: settings.stages.get(),
            rounds: settings.rounds.get(),
            rules: settings.rules.into(),
            turn_seconds: settings.turn_seconds.get(),
            pairing: settings.pairing,
            advance: settings.advance,
            pool: settings.pool,
            max_players: settings.max_players.get(),
            fill_tables: settings.fill_tables,
            time_off: settings.time_off,
            schedule: tournament.schedule().map(Schedule::from),
            next_stage_at: tournament.next_stage_at().map(DateTime),
            season: tournament.season(),
            previous_id: seen.previous_id,
            next_id: seen.next_id,
            invited: seen.invited.iter().map(User::from).collect(),
            stage: tournament.stage(),
            players: seen.counts.entrants,
            games_in_play: seen.counts.games_in_play,
            you: seen.you.map(|you| Entry {
                entered: you.entered,
                removed: you.removed,
                invited: you.invited,
                sits_out: you.sits_out,
                withdrawn_reason: you.withdrawn_reason,
                may_succeed: you.may_succeed,
                game_id: you.game,
            }),
            winners: seen.winners.iter().map(User::from).collect(),
            commitment: tournament.commitment(),
            revealed: (tournament.revealed(seen.counts))
                .map(|(stage, seed)| StageSeed { stage, seed: seed.to_hex() }),
            starts_at: settings.starts_at.map(DateTime),
            created_at: DateTime(tournament.created_at()),
            started_at: tournament.started_at().map(DateTime),
            finished_at: tournament.finished_at().map(DateTime),
            end_reason: tournament.end_reason(),
        }
    }
}

/// One entrant's place in the standings, counted from their finished games.
#[derive(Serialize, ToSchema)]
pub struct Standing {
    /// The entrant's place, from 1. Entrants with equal points and equal score share a rank.
    rank: u32,
    user: User,
    /// In each game, the entrant earns 2 points for each seat whose total score they beat, and 1 for each
    /// that they equalled. A game that they left, or in which they timed out and never moved, earns no
    /// points.
    points: i32,
    /// The sum of the entrant's total scores in their games. A game that they left, or in which they timed
    /// out and never moved, can lower this sum but cannot raise it.
    score: i32,
    games: i32,
    /// `points` divided by `games`, to two decimals, or 0 if the entrant has finished no game.
    points_per_game: f64,
    /// Whether they have asked to skip the next stage.
    sits_out: bool,
    /// Whether they have left, been removed, or missed too many games.
    withdrawn: bool,
    /// Whether the entrant was removed by the organiser, or was suspended or deleted before the tournament
    /// ended. A removed entrant keeps their rank, but cannot be a winner.
    removed: bool,
}

impl From<tournaments::Standing> for Standing {
    fn from(standing: tournaments::Standing) -> Self {
        let tournaments::Standing { place, user, withdrawn, removed, sits_out, shows_time_off } =
            standing;
        let Tally { points, score, games } = place.tally;
        Self {
            rank: place.rank,
            user: User::new(&user, shows_time_off),
            points,
            score,
            games,
            points_per_game: place.tally.points_per_game(),
            sits_out,
            withdrawn,
            removed,
        }
    }
}
