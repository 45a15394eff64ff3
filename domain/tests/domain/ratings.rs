use rand::{RngExt, SeedableRng};
use sevens_domain::bot::duel::Dice;

use sevens_domain::bot::BotLevel;
use sevens_domain::rating::Rating;
use sevens_domain::rating::marks::rating_of;

use crate::ladder::{Ladder, Meeting};

/// Luck weighs about as much here as in four rounds of cards, and takes far less time.
fn play(strengths: &[f64], dice: &mut Dice) -> Vec<i32> {
    let luck = |dice: &mut Dice| (0..3).map(|_| dice.random_range(0..1000)).sum::<i32>();
    strengths.iter().map(|strength| (500.0 * strength) as i32 + luck(dice)).collect()
}

fn after_a_season(players: usize, seed: u64) -> Ladder {
    let mut ladder = Ladder::new(players);
    ladder.play_days(90, play, &mut Dice::seed_from_u64(seed));
    ladder
}

#[test]
fn ratings_follow_the_order_of_the_totals_and_equal_totals_move_alike() {
    let mut ladder = Ladder::new(4);
    assert_eq!(ladder.0[0].shown(), 1500);
    ladder.add_game(&[0, 1, 2, 3], &[-3, 12, -6, -3]);
    let [second, first, last, also_second] = [0, 1, 2, 3].map(|n| ladder.0[n].shown());
    assert!(first > second && second == also_second && second > last && last < 1500);
}

#[test]
fn beating_the_strong_is_worth_more_than_beating_the_weak() {
    let mut ladder = Ladder::new(7);
    for _ in 0..10 {
        ladder.add_game(&[0, 1, 2], &[9, -3, -6]);
    }
    ladder.add_game(&[3, 0, 4], &[8, -4, -4]);
    ladder.add_game(&[5, 2, 6], &[8, -4, -4]);
    assert!(ladder.0[3].shown() > ladder.0[5].shown());
}

#[test]
fn a_player_s_gains_from_each_opponent_add_up_to_their_change_of_skill() {
    for rating in after_a_season(12, 1).0 {
        let gained: f64 = rating.opponents.iter().map(|it| it.gained).sum();
        assert!((25.0 + gained - rating.skill.mean).abs() < 1e-9);
    }
}

#[test]
fn no_ring_gets_its_winner_into_the_top_tenth_and_honest_players_keep_their_order() {
    let ladder = after_a_season(200, 1);
    for size in [3, 12, 30] {
        for meeting in [Meeting::Neighbours, Meeting::Everyone] {
            for from in [None, Some(100)] {
                let rank = ladder.ring_rank(size, from, meeting);
                assert!(rank > 20, "{size} {meeting:?} from {from:?} reached {rank}");
            }
        }
    }
    let [shown, skill] = ladder.agreement();
    assert!(shown > 0.9 && shown > skill - 0.03, "{shown} against {skill}");
}

#[test]
fn a_bot_account_that_is_level_with_a_mark_settles_just_below_it() {
    let (mut rating, mut dice) = (Rating::default(), Dice::seed_from_u64(1));
    for games in 1..=1000 {
        let totals = play(&[0.0; 4], &mut dice);
        rating.add_game_against_marks(
            totals[0],
            &Vec::from_iter(totals[1..].iter().map(|&it| (BotLevel::Normal, it))),
        );
        assert_eq!(rating.is_established(), games >= 10);
    }
    let below = rating_of(BotLevel::Normal) - rating.shown();
    assert!((0..300).contains(&below), "{below}");
}

#[test]
fn beating_a_mark_every_time_leads_no_higher_than_the_next_mark() {
    let after_beating = |level| {
        let mut rating = Rating::default();
        (0..5000).for_each(|_| rating.add_game_against_marks(1, &[(level, 0); 7]));
        rating.shown()
    };
    assert!(
        (rating_of(BotLevel::Easy)..rating_of(BotLevel::Normal))
            .contains(&after_beating(BotLevel::Easy))
    );
    assert!(after_beating(BotLevel::Normal) < rating_of(BotLevel::Expert));
    assert!(after_beating(BotLevel::Expert) > rating_of(BotLevel::Expert));
}

#[test]
fn a_closed_club_keeps_its_order() {
    let losses = (0..20).map(|seed| after_a_season(12, seed).agreement()).map(|it| it[1] - it[0]);
    let loss = losses.sum::<f64>() / 20.0;
    assert!(loss <= 0.03, "{loss}");
}

#[test]
fn a_regular_loses_nothing_by_playing_newcomers_of_their_own_strength() {
    let (mut ladder, dice) = (Ladder::new(901), &mut Dice::seed_from_u64(1));
    for game in 0..300 {
        ladder.add_game(&[0, 3 * game + 1, 3 * game + 2, 3 * game + 3], &play(&[0.5; 4], dice));
    }
    assert!(ladder.0[0].shown() > 1900, "{}", ladder.0[0].shown());
}

#[test]
fn an_expert_at_the_table_does_not_let_wins_over_easy_count_for_more() {
    let mut rating = Rating::default();
    let marks = [(BotLevel::Easy, 0), (BotLevel::Easy, 0), (BotLevel::Expert, 0)];
    (0..1000).for_each(|_| rating.add_game_against_marks(1, &marks));
    assert!(rating.shown() < rating_of(BotLevel::Normal));
}

#[test]
fn a_bot_account_that_has_reached_its_ceiling_can_still_fall() {
    let mut rating = Rating::default();
    (0..100).for_each(|_| rating.add_game_against_marks(1, &[(BotLevel::Normal, 0); 3]));
    let best = rating.shown();
    (0..20).for_each(|_| rating.add_game_against_marks(-1, &[(BotLevel::Normal, 0); 3]));
    assert!(rating.shown() < best - 200, "{} after {best}", rating.shown());
}

/// `docs/ratings.md` gives these figures.
#[test]
fn a_bot_account_that_is_level_with_normal_takes_hundreds_of_games_to_come_near_it() {
    let mut dice = Dice::seed_from_u64(2);
    let mut after = |games| {
        let mut rating = Rating::default();
        for _ in 0..games {
            let [own, rivals @ ..] = &play(&[0.0; 4], &mut dice)[..] else { unreachable!() };
            let rivals = Vec::from_iter(rivals.iter().map(|&it| (BotLevel::Normal, it)));
            rating.add_game_against_marks(*own, &rivals);
        }
        rating.shown()
    };
    let hundreds =
        [10, 100, 500].map(|games| ((0..50).map(|_| after(games)).sum::<i32>() + 2500) / 5000);
    assert_eq!(hundreds, [20, 26, 29]);
}
