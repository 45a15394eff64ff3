//! People play for chips, play in tournaments and leagues, and get mail, on two instances while everything under them breaks.
//!
//! `SEVENS_FAULTS` sets how many faults there are, and `SEVENS_FAULT_SEED` chooses them and what
//! the players do. Timing is the machine's, so no two runs are quite alike.

mod players;
mod standby;
mod world;

use std::cell::{Cell, RefCell};

use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use self::players::{Promises, Table};
use self::world::{Fault, World};
use crate::support::*;

const PEOPLE: usize = 6;
const TABLES: u64 = 6;

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |value| value.parse().unwrap())
}

#[tokio::test]
async fn nothing_acknowledged_is_lost_or_repeated_whatever_breaks() {
    let (faults, seed) = (setting("SEVENS_FAULTS", 8), setting("SEVENS_FAULT_SEED", 7));
    let world = World::start().await;
    let people =
        join_all((0..PEOPLE).map(|_| async { world.client(0).become_guest().await })).await;
    let (promises, calm) = (RefCell::new(Promises::default()), Cell::new(false));

    let play = join_all((0..TABLES + 3).map(async |number| {
        let rng = StdRng::seed_from_u64(seed * 1000 + 1 + number);
        let mut table = Table { world: &world, promises: &promises, rng };
        while !calm.get() {
            match number {
                0 => table.play_a_tournament(&people).await,
                1 => table.play_a_league(&people, &calm).await,
                2 => table.correspond().await,
                _ => table.play_a_game(&people).await,
            }
        }
    }));
    let play_on = async |moves: usize| {
        let enough = promises.borrow().moves.len() + moves;
        eventually("play goes on", async || promises.borrow().moves.len() >= enough).await;
    };
    let sabotage = async {
        let mut rng = StdRng::seed_from_u64(seed * 1000);
        let mut plan: Vec<_> = Fault::ALL.into_iter().cycle().take(faults as usize).collect();
        plan.shuffle(&mut rng);
        for fault in plan {
            // Each fault lands on a system that is at work again.
            play_on(rng.random_range(10..60)).await;
            world.suffer(fault, async || play_on(30).await).await;
        }
        calm.set(true);
    };
    tokio::join!(play, sabotage);

    let promises = promises.into_inner();
    check(&world, &promises).await;
    let Promises {
        games,
        tournaments,
        moves,
        mails,
        leaves,
        deletions,
        retries,
        replays,
        hang_ups,
        ..
    } = promises;
    let seasons = tournaments.iter().filter(|it| it["name"] == "League").count();
    let copies = |(address, words): &(String, String)| holding(&world, address, words) - 1;
    println!(
        "{seasons} seasons of leagues; {} mails owed, and {} more copies sent",
        mails.len(),
        mails.iter().map(copies).sum::<usize>()
    );
    println!(
        "{faults} faults: {} games, {} tournaments, {} moves, {leaves} leaves and {deletions} deletions acknowledged; \
         {hang_ups} hang-ups, {retries} retries and {replays} replays",
        games.len(),
        tournaments.len(),
        moves.len()
    );
    assert!(retries > 0, "no fault was ever felt");
}

/// How many mails to this address hold these words.
fn holding(world: &World, address: &str, words: &str) -> usize {
    world.mail.to(address).iter().filter(|mail| text(&mail["text"]).contains(words)).count()
}

async fn check(world: &World, promises: &Promises) {
    let unfinished = "SELECT count(*) FROM live_games";
    eventually("every game is over", async || world.count(unfinished).await == 0).await;

    let mut games = promises.games.clone();
    for tournament in &promises.tournaments {
        let standings = standings_from_records(&world.client(0), tournament).await;
        assert_eq!(each(&standings.into(), "games"), json!(vec![&tournament["stages"]; PEOPLE]));
        let tables = world.client(0).all(&in_tournament(tournament, "/games")).await;
        games.extend(tables.as_array().unwrap().iter().map(|game| text(&game["id"]).to_owned()));
    }
    let tournaments = world.count("SELECT count(*) FROM tournaments").await;
    assert_eq!(tournaments, (promises.tournaments.len() + promises.unplayed_leagues) as i64);

    let mut stored = vec![];
    for game in &games {
        let moves = world.client(0).all(&format!("/v1/games/{game}/moves?limit=200")).await;
        let by_players = moves.as_array().unwrap().iter().filter(|made| made["by"] == "player");
        stored.extend(
            by_players.map(|made| (game.clone(), number(&made["seq"]), made["card"].to_string())),
        );
    }
    let mut acknowledged = promises.moves.clone();
    stored.sort();
    acknowledged.sort();
    assert_eq!(stored, acknowledged);

    assert_eq!(world.count("SELECT count(*) FROM current_games").await, games.len() as i64);
    assert_eq!(world.count("SELECT sum(balance - 10000)::int8 FROM accounts").await, 0);
    assert_eq!(world.count("SELECT count(*) FROM accounts WHERE held + open_games > 0").await, 0);
    world.skip_two_hours().await;
    assert!(!promises.mails.is_empty());
    for (address, words) in &promises.mails {
        let what = format!("{address} has a mail with {words}");
        eventually(&what, async || holding(world, address, words) > 0).await;
    }
    assert_eq!(world.complaints(), "");
    assert!(world.audit().starts_with("No faults"));
}
