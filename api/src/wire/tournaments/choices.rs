//! What an organiser chooses, when opening a tournament and later.

use serde::{Deserialize, Serialize};
use serde_with::rust::double_option;
use sevens_domain::Rules;
use sevens_domain::game::{RoundCount, Settings, TurnSeconds, Visibility};
use sevens_domain::stats::Pool;
use sevens_domain::tournament::{
    Advance, Days, Edit, EntrantCount, MAX_INVITATIONS, Pairing, Schedule, StageCount, TimeOfDay,
    TournamentSettings, WeekCount,
};
use sevens_domain::{PlayerCount, TimeZone};
use utoipa::ToSchema;

use crate::service::names::{FreeText, Username};
use crate::service::tournaments::Opening;
use crate::service::{Error, Result};
use crate::wire::games::rules::RulesChoice;
use crate::wire::{List, Object, Timestamp, schema};

/// A tournament to open. Only `name` is needed.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewTournament {
    /// What to call it, in any script.
    #[schema(value_type = String, required, min_length = 1, max_length = 80)]
    name: Option<FreeText<80>>,
    /// A private tournament and its games are seen only by its organiser and entrants.
    #[schema(value_type = Option<schema::Visibility>, default = "public")]
    visibility: Option<Visibility>,
    /// How many seats each table has. See also `fill_tables`.
    #[schema(value_type = Option<u32>, minimum = 3, maximum = 8, default = 4)]
    table_size: Option<PlayerCount>,
    /// How many games each entrant plays.
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 520, default = 3)]
    stages: Option<StageCount>,
    /// How many rounds each game has. By default `table_size`, so that everyone deals once.
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 24)]
    rounds: Option<RoundCount>,
    #[schema(value_type = Option<RulesChoice>)]
    rules: Option<Object<RulesChoice>>,
    /// How long a turn may take. By default three days, or with a `schedule` five minutes.
    #[schema(value_type = Option<u32>, minimum = 5, maximum = 1_209_600)]
    turn_seconds: Option<TurnSeconds>,
    #[schema(value_type = Option<schema::Pairing>, default = "swiss")]
    pairing: Option<Pairing>,
    #[schema(value_type = Option<schema::Advance>, default = "auto")]
    advance: Option<Advance>,
    #[schema(value_type = Option<schema::Pool>, default = "people")]
    pool: Option<Pool>,
    /// How many entrants the tournament may have at once.
    #[schema(value_type = Option<u32>, minimum = 2, maximum = 1000, default = 1000)]
    max_players: Option<EntrantCount>,
    /// When the first stage begins, at most 365 days from now. The tournament is cancelled if it has fewer
    /// than two entrants at that time. With a `schedule`, the first stage begins at the first scheduled time
    /// at or after `starts_at`.
    #[schema(value_type = Option<String>, format = DateTime)]
    starts_at: Option<Timestamp>,
    #[schema(value_type = Option<ScheduleChoice>)]
    schedule: Option<Object<ScheduleChoice>>,
    /// The usernames to invite. Each invited user is sent a `tournament_invited` notice, and may enter by the
    /// tournament's id even if the tournament is private.
    #[schema(value_type = Option<Vec<String>>, max_items = 200)]
    invite: Option<List<Username, MAX_INVITATIONS>>,
    /// Whether bots take every spare seat. If false, bots are added only to bring a table up to three
    /// players.
    #[schema(default = true)]
    fill_tables: Option<bool>,
    /// Whether a player's turn clock stops while they are on time off.
    #[schema(default = false)]
    time_off: Option<bool>,
}

impl NewTournament {
    pub fn into_domain(self) -> Result<Opening> {
        let name =
            self.name.ok_or(Error::invalid("name", "missing, expected 1 to 80 characters"))?;
        let schedule = self.schedule.map(Object::into_domain).transpose()?;
        let table_size = self.table_size.unwrap_or(Settings::default().players);
        let usual_turn = TournamentSettings::usual_turn_seconds(schedule.is_some());
        let settings = TournamentSettings {
            name: name.as_str().to_owned(),
            visibility: self.visibility.unwrap_or_default(),
            table_size,
            stages: self.stages.unwrap_or(StageCount::of(3)),
            rounds: self.rounds.unwrap_or(RoundCount::of(table_size.get())),
            rules: self.rules.unwrap_or_default().0.into(),
            turn_seconds: self.turn_seconds.unwrap_or(usual_turn),
            pairing: self.pairing.unwrap_or_default(),
            advance: self.advance.unwrap_or_default(),
            pool: self.pool.unwrap_or_default(),
            max_players: self.max_players.unwrap_or(EntrantCount::MAX),
            starts_at: self.starts_at.as_ref().map(Timestamp::to_stored),
            fill_tables: self.fill_tables.unwrap_or(true),
            time_off: self.time_off.unwrap_or(false),
        };
        Ok(Opening { settings, schedule, invite: self.invite.map_or(vec![], |List(names)| names) })
    }
}

/// When a league's stages begin. If a clock change skips the scheduled time, the stage begins later by the
/// length of the skip. If a clock change repeats the time, the stage begins at the first occurrence.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ScheduleChoice {
    #[schema(value_type = Vec<schema::Day>, required, min_items = 1)]
    days: Option<Days>,
    /// On the 24-hour clock.
    #[schema(value_type = String, required, pattern = "^([01]?[0-9]|2[0-3]):[0-5][0-9]$", example = "19:00")]
    time: Option<TimeOfDay>,
    /// An IANA name.
    #[schema(value_type = String, required, example = "Asia/Tokyo")]
    time_zone: Option<TimeZone>,
    /// 2 for every other week, and so on. A week runs from Monday to Sunday.
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 8, default = 1)]
    every_weeks: Option<WeekCount>,
}

impl Object<ScheduleChoice> {
    fn into_domain(self) -> Result<Schedule> {
        let ScheduleChoice { days, time, time_zone, every_weeks } = self.0;
        let missing = |field, example| {
            Error::invalid(field, format!("missing, expected a value such as `{example}`"))
        };
        Ok(Schedule {
            days: days.ok_or_else(|| missing("schedule.days", r#"["sun"]"#))?,
            time: time.ok_or_else(|| missing("schedule.time", "19:00"))?,
            time_zone: time_zone.ok_or_else(|| missing("schedule.time_zone", "Asia/Tokyo"))?,
            every_weeks: every_weeks.unwrap_or(WeekCount::MIN),
        })
    }
}

/// Changes to a tournament. An absent field stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TournamentUpdate {
    #[schema(value_type = Option<String>, min_length = 1, max_length = 80)]
    name: Option<FreeText<80>>,
    /// A schedule replaces the whole old schedule, and sets `advance` to `auto`. Null removes the schedule,
    /// and sets `advance` to `manual`.
    #[serde(default, with = "double_option")]
    #[schema(value_type = Option<ScheduleChoice>)]
    schedule: Option<Option<Object<ScheduleChoice>>>,
    /// The new number of stages, which must be at least the number that have begun.
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 520)]
    stages: Option<StageCount>,
    #[schema(value_type = Option<u32>, minimum = 5, maximum = 1_209_600)]
    turn_seconds: Option<TurnSeconds>,
    /// With a `variant`, these replace all the rules. Without one, a rule that is left out stays as it is.
    #[schema(value_type = Option<RulesChoice>)]
    rules: Option<Object<RulesChoice>>,
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 24)]
    rounds: Option<RoundCount>,
    time_off: Option<bool>,
    /// The username of an entrant, who becomes the organiser in your place.
    #[schema(value_type = Option<String>)]
    organiser: Option<Username>,
}

impl TournamentUpdate {
    /// A function that gives the changes to the settings from the tournament's present rules, and the
    /// new organiser.
    pub fn into_domain(self) -> Result<(impl FnOnce(Rules) -> Edit, Option<Username>)> {
        let schedule =
            self.schedule.map(|it| it.map(Object::into_domain).transpose()).transpose()?;
        let edit = move |old_rules| Edit {
            name: self.name.map(|name| name.as_str().to_owned()),
            schedule,
            stages: self.stages,
            rounds: self.rounds,
            turn_seconds: self.turn_seconds,
            time_off: self.time_off,
            rules: self.rules.map(|Object(rules)| rules.over(old_rules)),
        };
        Ok((edit, self.organiser))
    }
}
