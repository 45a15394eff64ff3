use sevens_domain::career::{Career, Finish, Totals};

fn after(careers: &[Career], scores: &[i32], rated: bool) -> Vec<Career> {
    let best = *scores.iter().max().unwrap();
    let finish = |&score: &i32| Finish { rounds: 2, score, won: score == best, rated };
    Career::after_game(&careers.iter().copied().zip(scores.iter().map(finish)).collect::<Vec<_>>())
}

#[test]
fn ratings_follow_the_order_of_the_totals_and_equal_totals_move_alike() {
    let careers = after(&[Career::default(); 4], &[-3, 12, -6, -3], true);
    let [second, first, last, also_second] = [0, 1, 2, 3].map(|n| careers[n].rating().unwrap());
    assert!(first > second && second == also_second && second > last && last < 1500);
}

#[test]
fn beating_the_strong_is_worth_more_than_beating_the_weak() {
    let mut veterans = vec![Career::default(); 3];
    for _ in 0..10 {
        veterans = after(&veterans, &[9, -3, -6], true);
    }
    let beating = |rival| after(&[Career::default(), rival, rival], &[8, -4, -4], true)[0].rating();
    assert!(beating(veterans[0]) > beating(veterans[2]));
}

#[test]
fn an_unrated_game_adds_to_the_totals_alone() {
    let rated = after(&[Career::default(); 3], &[9, -3, -6], true);
    let later = after(&rated, &[-5, 8, -3], false);
    assert_eq!(later[0].totals, Totals { games: 2, rated_games: 1, wins: 1, rounds: 4, score: 4 });
    assert_eq!(later[0].skill, rated[0].skill);
    assert_eq!(after(&[Career::default(); 3], &[9, -3, -6], false)[0].rating(), None);
}
