use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand::rngs::StdRng;
use sevens_domain::game::{Action, Command, Game, NewGame, Outcome, PlayerId, Refusal, Sitting};
use sevens_domain::{
    Ace, Card, CardSet, Deal, Move, Opening, PassCount, Rules, Scoring, Seat, Time, Variant, Wrap,
};

pub const NOW: Time = Time::UNIX_EPOCH;

pub fn card(text: &str) -> Card {
    text.parse().unwrap()
}

pub fn cards(text: &str) -> CardSet {
    text.parse().unwrap()
}

pub fn seat(index: usize) -> Seat {
    Seat::new(index).unwrap()
}

pub fn person(number: usize) -> PlayerId {
    PlayerId::from_u128(number as u128 + 1)
}

pub fn rng(seed: u64) -> StdRng {
    StdRng::seed_from_u64(seed)
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    use prop::sample::select;
    let standard = (select(Ace::ALL), select(Opening::ALL), select(Scoring::ALL))
        .prop_map(|(ace, opening, scoring)| Rules::new(ace, opening, scoring));
    let local = (1..=5_u32, select(Wrap::ALL));
    (standard, select(Variant::ALL), local).prop_map(|(mut rules, variant, (passes, wrap))| {
        rules.variant = variant;
        rules.scoring = rules.resolve().scoring;
        if variant == Variant::ShichiNarabe {
            rules = rules.with_passes(PassCount::new(passes));
            rules.wrap = wrap;
            rules.ace = if wrap == Wrap::None { rules.ace } else { Ace::Low };
        }
        rules
    })
}

/// Seat 0 has the diamonds, seat 1 the clubs, seat 2 the hearts and seat 3 the spades.
pub fn suit_each() -> Deal {
    use sevens_domain::Suit::*;
    Deal::new(seat(3), &[Diamonds, Clubs, Hearts, Spades].map(CardSet::suit)).unwrap()
}

pub fn at(now: Time) -> sevens_domain::game::Context {
    sevens_domain::game::Context::standalone(now)
}

pub fn open(new: NewGame) -> Game {
    Game::open(person(0), new, &at(NOW), &mut rng(1)).unwrap().0
}

/// Opens the table and fills it with `person(1)`, `person(2)` and so on.
pub fn full(new: NewGame) -> Game {
    let mut game = open(new);
    for number in 1..=game.open_seats() {
        act(&mut game, number, Action::Join(Sitting::default())).unwrap();
    }
    game
}

pub fn act(game: &mut Game, number: usize, action: Action) -> Result<Outcome, Refusal> {
    game.execute(Command::By(person(number), action), &at(NOW), &mut rng(2))
}

pub fn play(text: &str) -> Action {
    Action::Move { choice: Move::from(text.parse().ok()), expected_version: None }
}
