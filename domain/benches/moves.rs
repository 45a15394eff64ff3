//! What the domain's steps cost, beside the least that a bitboard engine could do.

use std::hint::black_box;
use std::time::Instant;

use rand::SeedableRng;
use rand::rngs::StdRng;
use sevens_domain::bot::BotLevel;
use sevens_domain::game::{Action, Command, Context, Game, NewGame, PlayerId, Sitting};
use sevens_domain::{CardSet, Deal, PlayerCount, Position, Rank, Round, Rules, Seat, Time};

const DEALS: usize = 20_000;
const ROUNDS: usize = 9;

fn main() {
    let mut rng = StdRng::seed_from_u64(7);
    let deals: Vec<_> =
        (0..DEALS).map(|_| Deal::random(PlayerCount::of(4), Seat::FIRST, &mut rng)).collect();

    let mut figures: [(_, Vec<f64>); 5] = [
        "a bare bitboard move, ns",
        "Position::play, ns",
        "Position::play / bare",
        "the normal bot's choice and move, ns",
        "restoring a game, moving and saving it, ns",
    ]
    .map(|name| (name, vec![]));
    for _ in 0..ROUNDS {
        let bare = nanoseconds_each(|| deals.iter().map(bare_round).sum());
        let checked = nanoseconds_each(|| deals.iter().map(checked_round).sum());
        let bot = nanoseconds_each(|| deals.iter().map(|deal| bots_round(deal, &mut rng)).sum());
        let stored = nanoseconds_each(|| (0..DEALS / 100).map(|_| stored_game(&mut rng)).sum());
        for ((_, values), value) in
            figures.iter_mut().zip([bare, checked, checked / bare, bot, stored])
        {
            values.push(value);
        }
    }
    for (name, mut values) in figures {
        values.sort_by(f64::total_cmp);
        println!(
            "{name:<52}{:>10.2}  ({:.2} to {:.2})",
            values[ROUNDS / 2],
            values[0],
            values[ROUNDS - 1]
        );
    }
}

fn nanoseconds_each(work: impl FnOnce() -> u32) -> f64 {
    let start = Instant::now();
    let moves = black_box(work());
    start.elapsed().as_secs_f64() * 1e9 / f64::from(moves)
}

/// Standard rules for four, with nothing checked or counted but the moves.
fn bare_round(deal: &Deal) -> u32 {
    let [twos, sevens, aces] =
        [Rank::Two, Rank::Seven, Rank::Ace].map(|rank| CardSet::rank(rank).bits());
    let mut hands: [u64; 4] = std::array::from_fn(|seat| black_box(deal).hands()[seat].bits());
    let mut playable = 1 << 18;
    let mut seat = hands.iter().position(|hand| hand & playable != 0).unwrap_or(0);
    for moves in 1.. {
        let legal = hands[seat] & playable;
        let card = legal & legal.wrapping_neg();
        hands[seat] ^= card;
        playable |= sevens | (card & !aces) << 1 | (card & !twos) >> 1;
        if hands[seat] == 0 {
            return moves;
        }
        seat = (seat + 1) % 4;
    }
    unreachable!("a round ends")
}

fn checked_round(deal: &Deal) -> u32 {
    let (mut position, mut moves) = (Position::new(Rules::default(), black_box(deal)), 0);
    while position.turn().is_some() {
        position.play(position.legal().into_iter().next().into()).expect("the move is legal");
        moves += 1;
    }
    moves
}

/// As the server plays a table of `normal` bots.
fn bots_round(deal: &Deal, rng: &mut StdRng) -> u32 {
    let mut round = Round::new(Rules::default(), *black_box(deal));
    while let Some(seat) = round.position().turn() {
        round.play(BotLevel::Normal.choose(&round.view(seat), rng)).expect("the move is legal");
    }
    round.moves().len() as u32
}

/// All that the domain does for one move on a server.
fn stored_game(rng: &mut StdRng) -> u32 {
    let (person, context) = (PlayerId::from_u128, &Context::standalone(Time::UNIX_EPOCH));
    let (mut game, _) = Game::open(person(0), NewGame::default(), context, rng).expect("it opens");
    for guest in 1..4 {
        game.execute(Command::By(person(guest), Action::Join(Sitting::default())), context, rng)
            .expect("there is room");
    }
    let (mut saved, mut moves) = (game.save(), 0);
    while let Some(mover) = game.awaited() {
        game = Game::restore(&saved).expect("it reads back");
        let choice = game.view(Some(mover)).you.and_then(|you| you.legal.into_iter().next()).into();
        let action = Action::Move { choice, expected_version: None };
        game.execute(Command::By(mover, action), context, rng).expect("the move is legal");
        (saved, moves) = (game.save(), moves + 1);
    }
    moves
}
