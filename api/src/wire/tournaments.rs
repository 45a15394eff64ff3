use serde::{Deserialize, Serialize};
use sevens_domain::PlayerCount;
use sevens_domain::game::{RoundCount, Settings, Status, TurnSeconds, Visibility};
use sevens_domain::stats::Pool;
use sevens_domain::tournament::{
    Advance, EndReason, EntrantCount, Pairing, StageCount, Tally, TournamentSettings,
    WithdrawnReason,
};
use utoipa::ToSchema;
use uuid::Uuid;

use super::fields::Object;
use super::games::rules::{Rules, RulesChoice};
use super::schema::{self, Vocabulary};
use super::{DateTime, Timestamp, User};
use crate::service::names::FreeText;
use crate::service::tournaments::{self, OwnPart, SeenTournament};
use crate::service::{Error, Result};

/// A tournament to open. Only `name` is needed.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewTournament {
    /// What to call it, in any script.
    #[schema(value_type = String, required, min_length = 1, max_length = 80)]
    name: Option<FreeText<80>>,
    /// A private one and its games are seen only by its organiser and entrants.
    #[schema(value_type = Option<schema::Visibility>, default = "public")]
    visibility: Option<Visibility>,
    /// How many seats each table has. Bots take those that are left over.
    #[schema(value_type = Option<u32>, minimum = 3, maximum = 8, default = 4)]
    table_size: Option<PlayerCount>,
    /// How many games each entrant plays.
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 20, default = 3)]
    stages: Option<StageCount>,
    /// How many rounds each game has. By default `table_size`, so that everyone deals once.
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 24)]
    rounds: Option<RoundCount>,
    #[schema(value_type = Option<RulesChoice>)]
    rules: Option<Object<RulesChoice>>,
    /// How long a turn may take.
    #[schema(value_type = Option<u32>, minimum = 5, maximum = 1_209_600, default = 259_200)]
    turn_seconds: Option<TurnSeconds>,
    #[schema(value_type = Option<schema::Pairing>, default = "swiss")]
    pairing: Option<Pairing>,
    #[schema(value_type = Option<schema::Advance>, default = "auto")]
    advance: Option<Advance>,
    #[schema(value_type = Option<schema::Pool>, default = "people")]
    pool: Option<Pool>,
    /// How many may be in it at once.
    #[schema(value_type = Option<u32>, minimum = 2, maximum = 1000, default = 1000)]
    max_players: Option<EntrantCount>,
    /// When the first stage begins, within 365 days. With under two entrants then, it is cancelled.
    #[schema(value_type = Option<String>, format = DateTime)]
    starts_at: Option<Timestamp>,
}

impl NewTournament {
    pub fn into_domain(self) -> Result<TournamentSettings> {
        let name =
            self.name.ok_or(Error::invalid("name", "missing, expected 1 to 80 characters"))?;
        let usual = Settings::default();
        let table_size = self.table_size.unwrap_or(usual.players);
        Ok(TournamentSettings {
            name: name.as_str().to_owned(),
            visibility: self.visibility.unwrap_or_default(),
            table_size,
            stages: self.stages.unwrap_or(StageCount::of(3)),
            rounds: self.rounds.unwrap_or(RoundCount::of(table_size.get())),
            rules: self.rules.unwrap_or_default().0.into(),
            turn_seconds: self.turn_seconds.unwrap_or(usual.turn_seconds),
            pairing: self.pairing.unwrap_or_default(),
            advance: self.advance.unwrap_or_default(),
            pool: self.pool.unwrap_or_default(),
            max_players: self.max_players.unwrap_or(EntrantCount::MAX),
            starts_at: self.starts_at.as_ref().map(Timestamp::to_stored),
        })
    }
}

/// A tournament as the caller sees it.
#[derive(Serialize, ToSchema)]
pub struct Tournament {
    #[schema(value_type = String)]
    id: Uuid,
    /// It can be any text.
    name: String,
    #[schema(value_type = schema::GameStatus)]
    status: Status,
    #[schema(schema_with = schema::Visibility::open_ended)]
    visibility: Visibility,
    organiser: User,
    /// Lets anyone enter. Shown only to the organiser and the entrants, until the last stage begins.
    invite_code: Option<String>,
    /// How many seats each table has.
    table_size: u32,
    /// How many stages it has. Ending it early lowers this.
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
    /// How many may be in it at once.
    max_players: u32,
    /// The last stage that has begun, or 0.
    stage: u8,
    /// How many have entered, and have not withdrawn.
    players: usize,
    /// How many of this stage's games have yet to finish.
    games_in_play: usize,
    /// Null without a token.
    you: Option<Entry>,
    /// Those at the top of the standings once it is finished, apart from any who were removed or have
    /// no points.
    winners: Vec<User>,
    /// Binds the seeds of all its games from before anyone could give entropy: the SHA-256 of the first
    /// stage's seed. Null if version 0.2.0 opened it.
    commitment: Option<String>,
    /// The seed of the last stage that has ended.
    revealed: Option<StageSeed>,
    /// When the first stage begins, unless the organiser begins it sooner.
    starts_at: Option<DateTime>,
    created_at: DateTime,
    started_at: Option<DateTime>,
    /// When it finished or was cancelled.
    finished_at: Option<DateTime>,
    /// Why it ended before its last stage: `ended_by_organiser`, `organiser_left`, `too_few_entrants`, or
    /// `expired` after 60 days of waiting for its organiser. More may be added. Otherwise null, as it
    /// is if version 0.2.0 ended it.
    #[schema(value_type = Option<String>, required)]
    end_reason: Option<EndReason>,
}

/// The seed from which a stage's games were dealt. Its SHA-256 is the seed of the stage before.
#[derive(Serialize, ToSchema)]
struct StageSeed {
    stage: u8,
    /// In hex.
    seed: String,
}

/// The caller's part in a tournament.
#[derive(Serialize, ToSchema)]
struct Entry {
    /// Whether you have entered, and have not withdrawn.
    entered: bool,
    /// Whether the organiser or a suspension has put you out, so that you cannot enter again.
    removed: bool,
    /// `absent` if you were withdrawn for missing a whole game, until you enter again. More may be added.
    #[schema(value_type = Option<String>, required)]
    withdrawn_reason: Option<WithdrawnReason>,
    /// Your game in this stage, until it is finished.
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
            stage: tournament.stage(),
            players: seen.counts.entrants,
            games_in_play: seen.counts.games_in_play,
            you: seen.you.map(|OwnPart { entered, removed, withdrawn_reason, game }| Entry {
                entered,
                removed,
                withdrawn_reason,
                game_id: game,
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

/// How one entrant stands, by their finished games.
#[derive(Serialize, ToSchema)]
pub struct Standing {
    /// From 1. Equal points and score share a rank.
    rank: u32,
    user: User,
    /// 2 for each seat whose total they beat, and 1 for each that they equalled. A game that they left,
    /// or in which they timed out and never moved, earns none.
    points: i32,
    /// The sum of their totals. Such a game adds nothing above 0.
    score: i32,
    games: i32,
    /// Whether they have left, been removed, or missed a whole game.
    withdrawn: bool,
    /// Whether the organiser has put them out, or they were suspended or deleted before the end. They
    /// keep their rank, but cannot be a winner.
    removed: bool,
}

impl From<tournaments::Standing> for Standing {
    fn from(standing: tournaments::Standing) -> Self {
        let tournaments::Standing { place, user, withdrawn, removed, shows_absence } = standing;
        let Tally { points, score, games } = place.tally;
        Self {
            rank: place.rank,
            user: User::new(&user, shows_absence),
            points,
            score,
            games,
            withdrawn,
            removed,
        }
    }
}
