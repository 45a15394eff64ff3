//! Simulates a leaderboard. It measures how well the ranking agrees with the players' true
//! strength. It also measures how high one account can climb in a week when a *ring* of colluding
//! accounts loses to it on purpose.
//!
//! ```text
//! cargo run --release -p sevens-domain --example ladder
//! ```

#[path = "../tests/domain/ladder.rs"]
mod ladder;

use rand::{RngExt, SeedableRng};
use sevens_domain::bot::duel::{Dice, EASY, NORMAL};
use sevens_domain::{Deal, PlayerCount, Round, Rules, Seat};

use self::ladder::{GAMES_A_DAY, Ladder, Meeting};

const PLAYERS: usize = 200;
const CLUB: usize = 12;
/// The result for a single small club is mostly luck, so the result is averaged over this many
/// clubs.
const CLUBS: usize = 50;
const ROUNDS: usize = 4;

/// Plays one game and returns each seat's total. A player's strength is the probability that they
/// choose a move as the `normal` bot does. Otherwise they choose at random.
fn play(strengths: &[f64], dice: &mut Dice) -> Vec<i32> {
    let mut totals = vec![0; strengths.len()];
    for dealer in Seat::all(ROUNDS) {
        let deal = Deal::random(PlayerCount::of(4), dealer, dice);
        let mut round = Round::new(Rules::default(), deal);
        while let Some(seat) = round.position().turn() {
            let choose = if dice.random_bool(strengths[seat.index()]) { NORMAL } else { EASY };
            round.play(choose(&round.view(seat), dice)).expect("bots play legally");
        }
        let result = round.position().result().expect("the round is over");
        totals.iter_mut().zip(result.scores()).for_each(|(total, score)| *total += score);
    }
    totals
}

fn main() {
    let dice = &mut Dice::seed_from_u64(1);
    println!("Rank correlation with true strength (and that of skill alone)");
    let (mut ladder, mut days_played) = (Ladder::new(PLAYERS), 0);
    for days in [7, 30, 90] {
        ladder.play_days(days - days_played, play, dice);
        days_played = days;
        let ([shown, skill], games) = (ladder.agreement(), days * GAMES_A_DAY);
        println!("  {PLAYERS} players, {games} games each: {shown:.2} ({skill:.2})");
    }

    let mut sums = [0.0; 2];
    for _ in 0..CLUBS {
        let mut club = Ladder::new(CLUB);
        club.play_days(days_played, play, dice);
        sums.iter_mut().zip(club.agreement()).for_each(|(sum, figure)| *sum += figure);
    }
    let [shown, skill] = sums.map(|sum| sum / CLUBS as f64);
    println!("  A closed club of {CLUB}: {shown:.2} ({skill:.2})");

    println!("Rank of a ring's winner after a week: new, and from 100th");
    for meeting in [Meeting::Neighbours, Meeting::Everyone] {
        for size in [3, 12, 30] {
            let [new, middling] = [None, Some(100)].map(|it| ladder.ring_rank(size, it, meeting));
            println!("  A ring of {size}, whose helpers meet {meeting:?}: {new}, {middling}");
        }
    }
}
