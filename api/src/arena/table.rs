//! The bots that one arena thread runs, and the code that plays a deal between them.

use std::convert::Infallible;
use std::str::FromStr;
use std::time::{Duration, Instant};

use bytes::Bytes;
use chrono::{SubsecRound, Utc};
use serde::Serialize;
use sevens_domain::bot::duel::{BuiltIn, Dice, Duel, Sample};
use sevens_domain::{Deal, Round, RoundResult, Seat, Time};
use uuid::Uuid;

use super::program::{Program, Programs, Question};
use crate::service::games::arena::ArenaGame;
use crate::wire;

/// A player, as the command line names it.
#[derive(Clone)]
pub enum Bot {
    BuiltIn(BuiltIn),
    Command(String),
}

impl FromStr for Bot {
    type Err = Infallible;

    fn from_str(name: &str) -> Result<Self, Infallible> {
        Ok(name.parse().map_or_else(|_| Self::Command(name.into()), Self::BuiltIn))
    }
}

enum Player {
    BuiltIn(BuiltIn),
    Program(Program),
}

impl Player {
    fn start(bot: &Bot, programs: &mut Programs) -> anyhow::Result<Self> {
        Ok(match bot {
            &Bot::BuiltIn(bot) => Self::BuiltIn(bot),
            Bot::Command(command) => Self::Program(programs.start(command)?),
        })
    }
}

/// How one deal went.
pub struct Played {
    pub sample: Sample,
    /// The `--compare` bot's result on this deal.
    pub compared: Option<Sample>,
    pub thinking: Thinking,
    /// The record of each round, as a line of JSON. Empty unless `Extras::records` is set.
    pub records: Vec<Bytes>,
}

/// The optional outputs of each round, besides its score.
#[derive(Clone, Copy)]
pub struct Extras {
    /// Whether each program is sent the finished game.
    pub results: bool,
    pub records: bool,
}

/// The line of JSON that an external bot program is sent: its view of the game, and the moves so far.
#[derive(Serialize)]
struct Line {
    #[serde(flatten)]
    game: wire::Game,
    history: Vec<wire::Move>,
}

fn line_for(game: &mut ArenaGame, seat: Seat) -> Bytes {
    let history = game.events_seen_by(seat).filter_map(|event| wire::Move::of(&event)).collect();
    wire::to_json(&Line { game: wire::Game::of(game.seen_by(seat)), history })
}

/// The time that the measured bot took over the turns on which it had a choice.
#[derive(Clone, Copy, Default)]
pub struct Thinking {
    pub choices: u32,
    pub time: Duration,
}

/// One list of players for each seat that the measured bot can take. Each list gives the player in
/// every seat.
///
/// Every external program in these lists is a separate process, so that no process plays the same
/// deal twice. A process that played a deal again, from any seat, could remember where the other
/// cards were.
type Lineups = Vec<Vec<Player>>;

pub struct Table {
    bot: Lineups,
    compare: Option<Lineups>,
    rounds: Rounds,
}

struct Rounds {
    duel: Duel,
    now: Time,
    /// How many rounds have been played on the current deal.
    played: u64,
    extras: Extras,
    records: Vec<Bytes>,
}

impl Table {
    /// How many processes a table starts.
    pub fn processes(duel: Duel, (bot, against, compare): (&Bot, &Bot, Option<&Bot>)) -> usize {
        let (seats, is_program) =
            (duel.players.count(), |bot: &Bot| usize::from(matches!(bot, Bot::Command(_))));
        let of = |bot| seats * (is_program(bot) + (seats - 1) * is_program(against));
        of(bot) + compare.map_or(0, of)
    }

    pub fn seat(
        duel: Duel,
        (bot, against, compare): (&Bot, &Bot, Option<&Bot>),
        extras: Extras,
        programs: &mut Programs,
    ) -> anyhow::Result<Self> {
        let seats = 0..duel.players.count();
        let mut lineups = |bot| -> anyhow::Result<Lineups> {
            let mut lineup = |own| -> anyhow::Result<Vec<Player>> {
                seats
                    .clone()
                    .map(|seat| Player::start(if seat == own { bot } else { against }, programs))
                    .collect()
            };
            seats.clone().map(&mut lineup).collect()
        };
        let rounds =
            Rounds { duel, now: Utc::now().trunc_subsecs(3), played: 0, extras, records: vec![] };
        Ok(Self { bot: lineups(bot)?, compare: compare.map(lineups).transpose()?, rounds })
    }

    pub fn play(&mut self, number: u64, deal: Deal) -> anyhow::Result<Played> {
        let duel = self.rounds.duel;
        self.rounds.played = 0;
        let mut measure = |lineups: &mut Lineups| {
            let mut thinking = Thinking::default();
            let sample = duel.sample(number, |own, dice| {
                self.rounds.play(
                    (number, deal),
                    (own, &mut lineups[own.index()]),
                    dice,
                    &mut thinking,
                )
            });
            sample.map(|sample| (sample, thinking))
        };
        let (sample, thinking) = measure(&mut self.bot)?;
        let compared = self.compare.as_mut().map(measure).transpose()?.map(|(sample, _)| sample);
        Ok(Played { sample, compared, thinking, records: std::mem::take(&mut self.rounds.records) })
    }
}

impl Rounds {
    fn play(
        &mut self,
        (number, deal): (u64, Deal),
        (own, players): (Seat, &mut [Player]),
        dice: &mut Dice,
        thinking: &mut Thinking,
    ) -> anyhow::Result<RoundResult> {
        self.played += 1;
        let mut round = Round::new(self.duel.rules, deal);
        // A full `Game` is needed to write a record, or to send the API's view to an external program.
        // Built-in bots need only a `Round`, which is faster to play.
        let has_program = players.iter().any(|player| matches!(player, Player::Program(_)));
        let id = Uuid::from_u64_pair(number, self.played);
        let mut game = (has_program || self.extras.records)
            .then(|| ArenaGame::deal(id, self.duel.rules, deal, self.now))
            .transpose()?;

        while let Some(seat) = round.position().turn() {
            let view = round.view(seat);
            let has_choice = view.legal_moves().count() > 1;
            let asked_at = (seat == own && has_choice).then(Instant::now);
            let choice = match &mut players[seat.index()] {
                Player::BuiltIn(bot) => bot.choose(&view, dice),
                Player::Program(program) => {
                    let game = game.as_mut().expect("a table with a program has a game");
                    let question = Question { deal: number, seat, line: line_for(game, seat) };
                    let choice = program.ask(&question)?;
                    let illegal =
                        |why| program.fault(&question, &format!("made an illegal move. {why}"));
                    round.position().check(choice).map(|_| choice).map_err(illegal)?
                }
            };
            if let Some(asked_at) = asked_at {
                thinking.choices += 1;
                thinking.time += asked_at.elapsed();
            }
            round.play(choice)?;
            game.as_mut().map(|game| game.play(seat, choice)).transpose()?;
        }
        if let Some(game) = game {
            self.finish(number, game, players);
        }
        Ok(round.position().result().expect("the round is over"))
    }

    fn finish(&mut self, deal: u64, mut game: ArenaGame, players: &mut [Player]) {
        for (seat, player) in Seat::all(players.len()).zip(players) {
            if let (true, Player::Program(program)) = (self.extras.results, player) {
                program.tell(&Question { deal, seat, line: line_for(&mut game, seat) });
            }
        }
        if self.extras.records {
            self.records.push(wire::to_json(&wire::Record::of(&game.into_record())));
        }
    }
}
