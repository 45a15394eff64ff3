//! What a command asks of its context, and that it changes nothing until it has it.

use sevens_domain::game::{
    Action, Autoplay, Command, Context, Game, Need, NewGame, Outcome, Refusal, Sitting, Status,
    UnratedReason,
};
use sevens_domain::rating::{Rating, Ratings};
use sevens_domain::stats::Member;

use crate::support::*;

fn registered() -> Context {
    let member = Member { registered_at: Some(NOW), ..Member::default() };
    Context { members: (0..4).map(|n| (person(n), member)).collect(), ..at(NOW) }
}

/// Three of four seats are taken, so the next join plays the game to its end.
fn nearly_full(context: &Context) -> Game {
    let sitting = Sitting { autoplay: Autoplay::All, entropy: None };
    let mut game = open(NewGame { sitting, ..NewGame::default() });
    for number in 1..3 {
        join(&mut game, number, context).unwrap();
    }
    game
}

fn join(game: &mut Game, number: usize, context: &Context) -> Result<Outcome, Refusal> {
    let action = Action::Join(Sitting { autoplay: Autoplay::All, entropy: None });
    game.execute(Command::By(person(number), action), context, &mut rng(1))
}

#[test]
fn a_rated_game_asks_for_its_pairs_and_then_its_ratings() {
    let mut game = nearly_full(&at(NOW));
    let (before, people, mut context) =
        (game.clone(), Vec::from_iter((0..4).map(person)), registered());
    assert_eq!(join(&mut game, 3, &context), Err(Need::PairsAtLimit(people.clone()).into()));
    context.pairs_at_limit = Some([].into());
    assert_eq!(join(&mut game, 3, &context), Err(Need::Ratings(people).into()));
    assert_eq!(game, before);

    context.ratings =
        Some(Ratings { of_players: vec![Rating::default(); 4], ..Ratings::default() });
    let outcome = join(&mut game, 3, &context).unwrap();
    assert_eq!(game.status(), Status::Finished);
    assert_eq!(
        [outcome.rated_pairs.len(), outcome.ratings.len(), outcome.finishes.len()],
        [6, 4, 4]
    );
}

#[test]
fn a_pair_at_its_limit_makes_the_game_unrated() {
    let context = Context { pairs_at_limit: Some([(person(1), person(3))].into()), ..registered() };
    let mut game = nearly_full(&context);
    let outcome = join(&mut game, 3, &context).unwrap();
    assert_eq!(game.unrated_reason(|_| context.members[0].1), Some(UnratedReason::PairLimit));
    assert_eq!((outcome.rated_pairs.len(), outcome.ratings.len()), (0, 0));
}

#[test]
fn nobody_is_seated_without_their_account_and_blocks() {
    let mut game = nearly_full(&at(NOW));
    let mut context = at(NOW);
    context.newcomer.as_mut().unwrap().blockers = vec![person(0)];
    assert_eq!(join(&mut game, 3, &context), Err(Refusal::SeatsReserved));
    context.newcomer = None;
    assert_eq!(join(&mut game, 3, &context), Err(Need::Newcomer.into()));
}
