use sevens_domain::bot::BotLevel;
use sevens_domain::game::{
    Action, Autoplay, Command, EventKind, Game, MovedBy, NewGame, Outcome, Refusal, RoundCount,
    SeatUpdate, Settings, Sitting, Stake, Status,
};

use crate::support::*;

fn preset() -> NewGame {
    let settings = Settings { stake: Stake::of(0), ..Settings::default() };
    NewGame { settings, deal: Some(suit_each()), ..NewGame::default() }
}

fn movers(outcome: &Outcome) -> Vec<(usize, MovedBy)> {
    let mover = |kind: &EventKind| match *kind {
        EventKind::Moved { seat, by, .. } => Some((seat.index(), by)),
        _ => None,
    };
    outcome.events.iter().filter_map(|event| mover(&event.kind)).collect()
}

fn update(autoplay: Autoplay, queue: &[&str]) -> Action {
    let queue = Some(queue.iter().map(|text| card(text)).collect());
    Action::Update(SeatUpdate { autoplay: Some(autoplay), queue, entropy: None })
}

#[test]
fn the_queue_goes_before_autoplay_and_takes_its_first_legal_card() {
    let mut game = full(preset());
    act(&mut game, 1, update(Autoplay::Forced, &[])).unwrap();
    act(&mut game, 2, update(Autoplay::All, &["9H", "7H", "9H"])).unwrap();
    act(&mut game, 3, update(Autoplay::Passes, &[])).unwrap();

    let outcome = act(&mut game, 0, play("7D")).unwrap();
    assert_eq!(
        movers(&outcome),
        [(0, MovedBy::Player), (1, MovedBy::Autoplay), (2, MovedBy::Queue)]
    );
    assert_eq!(game.view(Some(person(2))).you.unwrap().queue, [card("9H")]);
    assert_eq!(game.awaited(), Some(person(3)));
}

#[test]
fn a_private_change_shows_to_nobody_else() {
    let mut game = full(preset());
    let before = game.clone();
    let later = NOW + chrono::TimeDelta::hours(1);
    let command = Command::By(person(1), update(Autoplay::Passes, &["2C"]));
    assert_eq!(game.execute(command, &at(later), &mut rng(1)), Ok(Outcome::default()));
    assert_eq!(game.view(Some(person(0))), before.view(Some(person(0))));
}

#[test]
fn a_leaver_s_seat_is_played_by_a_bot() {
    let mut game = full(preset());
    let outcome = act(&mut game, 0, Action::Leave).unwrap();
    assert_eq!(movers(&outcome), [(0, MovedBy::Bot)]);
    assert_eq!(outcome.accounts, []);
    assert_eq!(act(&mut game, 0, play("8D")), Err(Refusal::AlreadyLeft));
}

#[test]
fn a_table_that_needs_nobody_plays_one_round_a_command() {
    let settings = Settings { rounds: RoundCount::of(3), ..Settings::default() };
    let sitting = Sitting { autoplay: Autoplay::All, entropy: None };
    let mut game =
        open(NewGame { settings, sitting, bots: vec![BotLevel::Easy; 3], ..NewGame::default() });
    for ended in 1..3 {
        assert_eq!((game.rounds_ended(), game.awaited(), game.due_at()), (ended, None, Some(NOW)));
        game.execute(Command::Tick, &at(NOW), &mut rng(1)).unwrap();
    }
    assert_eq!((game.status(), game.due_at(), game.hold()), (Status::Finished, None, 0));
}

#[test]
fn seats_close_up_and_the_past_keeps_the_table_s_first_size() {
    let settings = Settings { players: sevens_domain::PlayerCount::of(6), ..Settings::default() };
    let new = NewGame { settings, ..NewGame::default() };
    let (mut game, opened) = Game::open(person(0), new, &at(NOW), &mut rng(1)).unwrap();
    for number in 1..=3 {
        act(&mut game, number, Action::Join(Sitting::default())).unwrap();
    }
    act(&mut game, 1, Action::Leave).unwrap();
    act(&mut game, 0, Action::Start { fill_with: None }).unwrap();

    assert_eq!((game.seat_of(person(3)), game.view(None).players), (Some(seat(2)), 3));
    assert_eq!(game.replay(&opened.events, &[]).unwrap().view(None).players, 6);
}

#[test]
fn a_history_with_a_gap_or_an_illegal_move_does_not_replay() {
    let new = NewGame { bots: vec![BotLevel::Easy; 3], ..preset() };
    let (mut game, Outcome { mut events, .. }) =
        Game::open(person(0), new, &at(NOW), &mut rng(1)).unwrap();
    events.extend(act(&mut game, 0, play("7D")).unwrap().events);
    assert!(game.replay(&events, &[]).is_ok());

    let mut gap = events.clone();
    gap.remove(2);
    assert_eq!(game.replay(&gap, &[]).unwrap_err().seq, 4);

    let EventKind::Moved { choice, .. } = &mut events[7].kind else { panic!("not a move") };
    *choice = Some(card("8D")).into();
    assert_eq!(game.replay(&events, &[]).unwrap_err().seq, 8);
}

#[test]
fn a_saved_game_that_breaks_the_rules_is_unreadable() {
    let mut game = full(preset());
    act(&mut game, 0, play("7D")).unwrap();
    let mut saved = game.save();
    assert_eq!(Game::restore(&saved), Ok(game));
    let only_move = saved.windows(3).position(|bytes| bytes == b"\xa27D").unwrap();
    saved[only_move + 1] = b'8';
    assert!(Game::restore(&saved).is_err());
}

/// Fields are saved by position, so this fails if one is moved or removed.
#[test]
fn a_game_that_was_saved_before_still_opens() {
    let mut game = full(preset());
    act(&mut game, 0, play("7D")).unwrap();
    let saved = hex::decode(include_str!("data/saved-game.hex").trim()).unwrap();
    assert_eq!(Game::restore(&saved), Ok(game));
}

#[test]
fn a_waiting_table_s_history_is_bounded() {
    use sevens_domain::game::{SeatUpdate, Sitting};
    let mut game = open(NewGame { invite: vec![person(2)], ..NewGame::default() });
    let entropy = |n: usize| {
        let entropy = Some(Some(format!("luck{n}").parse().unwrap()));
        Action::Update(SeatUpdate { entropy, ..SeatUpdate::default() })
    };
    let changes = (0..5000).take_while(|&n| act(&mut game, 0, entropy(n)).is_ok()).count();
    assert_eq!((changes, game.version()), (198, 200));

    let join = || Action::Join(Sitting::default());
    while game.version() < 5000 && act(&mut game, 1, join()).is_ok() {
        act(&mut game, 1, Action::Leave).unwrap();
    }
    assert_eq!((game.version(), game.open_seats()), (2000, 0));
    act(&mut game, 2, join()).unwrap();
    act(&mut game, 2, entropy(0)).unwrap();
    act(&mut game, 2, entropy(1)).unwrap_err();
}
