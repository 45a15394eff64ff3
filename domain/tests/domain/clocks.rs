use chrono::TimeDelta;
use sevens_domain::Time;
use sevens_domain::bot::BotLevel;
use sevens_domain::game::NoticeKind::{self, *};
use sevens_domain::game::{
    Action, Autoplay, Command, Context, Game, Need, NewGame, Outage, Refusal, Settings, Stake,
    Status, TurnSeconds,
};

use crate::support::*;

fn alone_with_bots(turn_seconds: u32) -> Game {
    let turn_seconds = TurnSeconds::of(turn_seconds);
    let settings = Settings { stake: Stake::of(0), turn_seconds, ..Settings::default() };
    open(NewGame {
        settings,
        deal: Some(suit_each()),
        bots: vec![BotLevel::Easy; 3],
        ..NewGame::default()
    })
}

fn tick(game: &mut Game, now: Time) -> Vec<NoticeKind> {
    let outcome = game.execute(Command::Tick, &at(now), &mut rng(1)).unwrap();
    outcome.notices.into_iter().map(|(_, kind)| kind).collect()
}

fn tick_at_deadline(game: &mut Game) -> Vec<NoticeKind> {
    tick(game, game.deadline().unwrap())
}

#[test]
fn a_long_turn_is_reminded_once_when_a_quarter_remains() {
    let mut game = alone_with_bots(3600);
    let due = NOW + TimeDelta::minutes(45);
    assert_eq!(game.due_at(), Some(due));
    assert_eq!(tick(&mut game, due - TimeDelta::milliseconds(1)), []);
    assert_eq!(tick(&mut game, due), [TurnExpiring]);
    assert_eq!((tick(&mut game, due), game.due_at()), (vec![], game.deadline()));

    let short = alone_with_bots(3599);
    assert_eq!(short.due_at(), short.deadline());
}

#[test]
fn two_timeouts_with_no_move_between_turn_autoplay_on() {
    let mut game = alone_with_bots(60);
    assert_eq!(tick_at_deadline(&mut game), [TurnTimedOut, YourTurn]);
    act(&mut game, 0, play("8D")).unwrap();
    assert_eq!(tick_at_deadline(&mut game), [TurnTimedOut, YourTurn]);
    assert_eq!(game.notice_state(person(0)).autoplay, Some(Autoplay::Off));

    assert_eq!(tick_at_deadline(&mut game), [TurnTimedOut, RoundEnded, GameFinished]);
    assert_eq!(game.notice_state(person(0)).autoplay, Some(Autoplay::All));
}

#[test]
fn a_missed_deadline_asks_for_the_outages_and_changes_nothing_without_them() {
    let mut game = alone_with_bots(60);
    let (before, now) = (game.clone(), NOW + TimeDelta::seconds(60));
    let refusal = game.execute(Command::Tick, &Context { now, ..Context::default() }, &mut rng(1));
    assert_eq!((refusal, game), (Err(Refusal::Missing(Need::Outages(NOW))), before));
}

#[test]
fn a_turn_begins_again_only_if_an_outage_left_too_little_of_it() {
    // The turn's length, and the outage's start and end in seconds after the deadline.
    let cases = [
        (8, -3, 3, true),
        (8, -7, -4, true),
        (8, -20, -8, false),
        (600, -62, -59, true),
        (600, -63, -60, false),
        (600, -400, -199, true),
        (600, -400, -200, false),
        (600, 1, 30, false),
    ];
    for (turn, began, ended, is_renewed) in cases {
        let mut game = alone_with_bots(turn);
        let (version, deadline) = (game.version(), game.deadline().unwrap());
        let [began, ended, now] = [began, ended, 500].map(|at| deadline + TimeDelta::seconds(at));
        let context = Context { outages: Some(vec![Outage { began, ended }]), ..at(now) };
        let notices = game.execute(Command::Tick, &context, &mut rng(1)).unwrap().notices;
        assert_eq!(notices.is_empty(), is_renewed);
        assert_eq!(game.version() == version, is_renewed, "{turn} {began} {ended}");
        assert_eq!(game.deadline(), Some(now + TimeDelta::seconds(turn.into())));
    }
}

#[test]
fn a_rival_s_leaving_neither_renews_nor_announces_the_turn() {
    let mut game = full(NewGame::default());
    let (awaited, deadline) = (game.awaited(), game.deadline());
    let rival = game.people().find(|&player| Some(player) != awaited).unwrap();
    let outcome = game.execute(
        Command::By(rival, Action::Leave),
        &at(NOW + TimeDelta::hours(1)),
        &mut rng(1),
    );
    assert_eq!((outcome.unwrap().notices, game.deadline()), (vec![], deadline));
}

#[test]
fn a_waiting_game_expires_however_late_it_is_found() {
    let mut game = open(NewGame { invite: vec![person(1)], ..NewGame::default() });
    assert_eq!(tick(&mut game, NOW + TimeDelta::days(6)), []);
    assert_eq!(tick(&mut game, NOW + TimeDelta::days(60)), [GameCancelled; 2]);
    assert_eq!((game.status(), game.hold(), game.due_at()), (Status::Cancelled, 0, None));
}
