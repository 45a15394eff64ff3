//! Random rounds and random tables, judged by what must always hold.

use std::collections::HashMap;

use proptest::prelude::*;
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use sevens_domain::bot::BotLevel;
use sevens_domain::chips::{Account, MAX_ROUND_LOSS, OPENING_GRANT};
use sevens_domain::game::{
    Action, Autoplay, Command, EndedRound, Event, Game, NewGame, Outcome, PlayerId, RoundCount,
    SeatUpdate, Settings, Sitting, Stake, Target,
};
use sevens_domain::{CardSet, Deal, Move, PlayerCount, Round, Rules, Scoring, Seat};

use crate::support::*;

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_round_keeps_its_cards_ends_and_balances(rules in any_rules(), players in 3..=8_u32, seed: u64) {
        let mut rng = rng(seed);
        let mut round = Round::new(rules, Deal::random(PlayerCount::of(players), Seat::FIRST, &mut rng));
        while let Some(mover) = round.position().turn() {
            let position = *round.position();
            let piles = Seat::all(players as usize).map(|seat| position.hand(seat) | position.discarded(seat));
            let piles: Vec<_> = piles.chain([position.layout().played()]).collect();
            prop_assert_eq!(piles.iter().map(|pile| pile.len()).sum::<usize>(), 52);
            prop_assert_eq!(piles.iter().fold(CardSet::EMPTY, |all, &pile| all | pile), CardSet::DECK);

            let allowed = CardSet::DECK.into_iter().filter(|&card| position.check(Move::Play(card)).is_ok());
            prop_assert_eq!(allowed.collect::<CardSet>(), position.legal());
            prop_assert_eq!(position.check(Move::Pass).is_ok(), position.may_pass());

            round.play(BotLevel::Easy.choose(&round.view(mover), &mut rng)).unwrap();
            prop_assert!(round.moves().len() <= 52 * players as usize);
        }
        let result = round.position().result().unwrap();
        if rules.scoring == Scoring::Pot {
            prop_assert_eq!(result.scores().sum::<i32>(), 0);
            prop_assert!(result.scores().all(|score| i64::from(-score) <= MAX_ROUND_LOSS));
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_table_stays_consistent_whatever_people_do(
        rules in any_rules(), players in 3..=8_u32, rounds in 1..=3_u32, bots in 0..2_usize,
        target in prop::option::of(1..12_u32), seed: u64,
    ) {
        let stake = Stake::of(if rules.scoring == Scoring::Pot { 3 } else { 0 });
        let (players, rounds) = (PlayerCount::of(players), RoundCount::of(rounds));
        let target = target.map(Target::of);
        let settings = Settings { rules, players, rounds, target, stake, ..Settings::default() };
        let bots = vec![BotLevel::Easy; bots];
        run_table(NewGame { settings, bots, invite: vec![person(1)], ..NewGame::default() }, rng(seed));
    }
}

fn run_table(new: NewGame, mut rng: StdRng) {
    let (mut game, outcome) = Game::open(person(0), new, &at(NOW), &mut rng).unwrap();
    let mut books = Books::default();
    books.record(&game, outcome);
    for _ in 0..5000 {
        if game.status().is_over() {
            return books.check_closed(&game);
        }
        let before = game.clone();
        let command = random_command(&game, &mut rng);
        // A tick comes when something is due, so that turns time out and waiting tables expire.
        let now = game.due_at().filter(|_| command == Command::Tick).unwrap_or(NOW);
        match game.execute(command, &at(now), &mut rng) {
            Ok(outcome) => books.record(&game, outcome),
            Err(_) => assert_eq!(game, before, "a refusal changes nothing"),
        }
    }
    panic!("the game did not end");
}

fn random_command(game: &Game, rng: &mut StdRng) -> Command {
    let player = game.awaited().filter(|_| rng.random_bool(0.8));
    let player = player.unwrap_or(person(rng.random_range(0..9)));
    let you = game.view(Some(player)).you;
    let must_discard = you.as_ref().is_some_and(|you| you.must_discard);
    let (hand, legal) = you.map_or((CardSet::DECK, CardSet::DECK), |you| (you.hand, you.legal));
    let autoplay = *Autoplay::ALL.choose(rng).unwrap();
    let action = match rng.random_range(0..100) {
        0 => Action::Leave,
        1..5 => Action::Start { fill_with: rng.random_bool(0.5).then_some(BotLevel::Normal) },
        5..10 => Action::Update(SeatUpdate {
            autoplay: Some(autoplay),
            queue: Some(hand.into_iter().sample(rng, 3)),
            entropy: rng.random_bool(0.3).then(|| rng.random::<u8>().to_string().parse().ok()),
        }),
        10..35 => Action::Join(Sitting { autoplay, entropy: "luck".parse().ok() }),
        35..40 if game.deadline().is_some() || rng.random_bool(0.1) => return Command::Tick,
        40..45 => {
            Action::Move { choice: hand.into_iter().choose(rng).into(), expected_version: None }
        }
        _ if must_discard => Action::Move {
            choice: Move::Discard(hand.into_iter().choose(rng).unwrap()),
            expected_version: None,
        },
        _ => Action::Move { choice: legal.into_iter().choose(rng).into(), expected_version: None },
    };
    Command::By(player, action)
}

/// What a store would keep, built from the outcomes alone.
#[derive(Default)]
struct Books {
    events: Vec<Event>,
    rounds: Vec<EndedRound>,
    accounts: HashMap<PlayerId, Account>,
}

impl Books {
    fn record(&mut self, game: &Game, outcome: Outcome) {
        self.events.extend(outcome.events);
        self.rounds.extend(outcome.rounds);
        for (player, change) in outcome.accounts {
            let opening = Account { balance: OPENING_GRANT, ..Account::default() };
            let account = self.accounts.entry(player).or_insert(opening);
            account.check(&change).unwrap();
            account.add(&change);
        }
        for (&player, account) in &self.accounts {
            let seated = game.seat_of(player).is_some() && !game.status().is_over();
            assert_eq!(account.held, if seated { game.hold() } else { 0 });
            assert_eq!(account.open_games, i32::from(seated));
            assert_eq!(account.invitations, i32::from(game.invited().contains(&player)));
        }
        assert_eq!(Game::restore(&game.save()).as_ref(), Ok(game));
        assert_eq!(game.audit(&self.events, &self.rounds), Ok(()));
        self.check_replay(game);
        self.check_secrecy(game);
    }

    fn check_replay(&self, game: &Game) {
        let replayed = game.replay(&self.events, &self.rounds).unwrap();
        let (mut live, past) = (game.view(None), replayed.view(None));
        (live.invited, live.declined, live.open_seats) = (&[], &[], past.open_seats);
        live.turn.iter_mut().for_each(|turn| turn.deadline = None);
        assert_eq!(live, past);
    }

    /// Looks for cards in all that a view prints. Only a first round can be judged this way,
    /// since afterwards the results name cards.
    fn check_secrecy(&self, game: &Game) {
        if !self.rounds.is_empty() {
            return;
        }
        for viewer in [None, Some(person(0))] {
            let view = game.view(viewer);
            let own = view.you.as_ref().map_or(CardSet::EMPTY, |you| you.hand);
            let discarded = view.you.as_ref().map_or(CardSet::EMPTY, |you| you.discarded);
            let known = own | discarded | view.layout.played() | view.layout.playable();
            let printed = format!("{view:?} {:?}", game.round_views(&[], viewer));
            let words = printed.split(|letter: char| !letter.is_alphanumeric());
            let shown = words.filter(|word| word.len() == 2).filter_map(|word| word.parse().ok());
            assert_eq!(shown.collect::<CardSet>() - known, CardSet::EMPTY);
            assert!(!printed.contains("Seed"));
            let cards_held = view.you.as_ref().map_or(0, |you| view.seats[you.seat.index()].cards);
            assert_eq!(own.len(), cards_held);
        }
    }

    fn check_closed(&self, game: &Game) {
        let (view, Rules { scoring, .. }) = (game.view(None), game.settings().rules);
        for (seat, player) in game.seated() {
            let won = game.settings().stake.chips(view.seats[seat.index()].score);
            assert_eq!(self.accounts[&player].balance, OPENING_GRANT + won);
        }
        if scoring == Scoring::Pot {
            assert_eq!(view.seats.iter().map(|seat| seat.score).sum::<i32>(), 0);
        }
    }
}
