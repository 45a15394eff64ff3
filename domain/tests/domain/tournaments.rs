use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use rand::seq::SliceRandom;
use sevens_domain::PlayerCount;
use sevens_domain::game::PlayerId;
use sevens_domain::tournament::{Field, Pairing, seat_stage};

use crate::support::*;

type Table = Vec<PlayerId>;

/// Each stage's standings and tables. The standings are shuffled between stages.
fn run(
    pairing: Pairing,
    size: u32,
    people: usize,
    stages: usize,
    seed: u64,
) -> Vec<(Table, Vec<Table>)> {
    let (mut ranked, mut earlier): (Vec<_>, _) = ((0..people).map(person).collect(), vec![]);
    let (size, rng) = (PlayerCount::of(size), &mut rng(seed));
    let stage = |to_follow| {
        ranked.shuffle(rng);
        let tables = seat_stage(
            pairing,
            size,
            Field { ranked: &ranked, earlier: &earlier, blocks: &[] },
            to_follow,
            rng,
        );
        earlier.extend(tables.clone());
        (ranked.clone(), tables)
    };
    (0..stages).rev().map(stage).collect()
}

/// How many meetings were of two people who had met before.
fn repeats(stages: &[(Table, Vec<Table>)]) -> usize {
    let tables = stages.iter().flat_map(|(_, tables)| tables);
    let pairs = |table: &Table| {
        let all = table.iter().flat_map(|&one| table.iter().map(move |&other| (one, other)));
        all.filter(|(one, other)| one < other).collect::<Vec<_>>()
    };
    let meetings: Vec<_> = tables.flat_map(pairs).collect();
    meetings.len() - meetings.iter().collect::<BTreeSet<_>>().len()
}

#[test]
fn sixteen_mixed_at_tables_of_four_meet_nobody_twice_even_in_five_stages() {
    for (seed, stages) in (0..40).zip([3, 5].into_iter().cycle()) {
        assert_eq!(repeats(&run(Pairing::Mix, 4, 16, stages, seed)), 0, "seed {seed}");
    }
}

#[test]
fn swiss_keeps_to_the_standings_but_for_exchanges_that_avoid_a_repeat() {
    let (ranked, size): (Vec<_>, _) = ((0..12).map(person).collect(), PlayerCount::of(4));
    let seat = |earlier: &[usize]| {
        let earlier = [earlier.iter().copied().map(person).collect()];
        let tables = seat_stage(
            Pairing::Swiss,
            size,
            Field { ranked: &ranked, earlier: &earlier, blocks: &[] },
            0,
            &mut rng(1),
        );
        let places =
            |table: Table| table.iter().map(|it| it.as_u128() - 1).collect::<BTreeSet<_>>();
        tables.into_iter().flat_map(places).collect::<Vec<_>>()
    };
    assert_eq!(seat(&[0, 4, 8, 99]), [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
    assert_eq!(seat(&[0, 3, 98, 99]), [0, 1, 2, 4, 3, 5, 6, 7, 8, 9, 10, 11]);
}

#[test]
fn a_thousand_meet_nobody_twice_in_three_stages() {
    for pairing in Pairing::ALL {
        assert_eq!(repeats(&run(*pairing, 4, 1000, 3, 1)), 0, "{pairing}");
    }
}

#[test]
fn blocked_pairs_are_parted_only_where_another_seating_is_as_good() {
    let (ranked, size): (Vec<_>, _) = ((0..8).map(person).collect(), PlayerCount::of(4));
    let blocks = [(person(0), person(1)), (person(2), person(3))];
    let together = |pairing, earlier: &[Table], seed| {
        let field = Field { ranked: &ranked, earlier, blocks: &blocks };
        let tables = seat_stage(pairing, size, field, 2, &mut rng(seed));
        let shares =
            |(one, other): &&_| tables.iter().any(|it| it.contains(one) && it.contains(other));
        blocks.iter().filter(shares).count()
    };
    for seed in 0..20 {
        assert_eq!(Pairing::ALL.iter().map(|&it| together(it, &[], seed)).sum::<usize>(), 0);
        // Here the standings put the first four at one table.
        assert_eq!(together(Pairing::Swiss, &[vec![person(99)]], seed), 2);
    }
}

#[test]
fn seven_people_share_the_bots_of_three_stages_as_evenly_as_can_be() {
    for (seed, &pairing) in (0..40).zip(Pairing::ALL.iter().cycle()) {
        let tables = run(pairing, 4, 7, 3, seed).into_iter().flat_map(|(_, tables)| tables);
        let with_a_bot: Vec<_> = tables.filter(|table| table.len() == 3).flatten().collect();
        let met = (0..7).map(|it| with_a_bot.iter().filter(|&&other| other == person(it)).count());
        assert_eq!(spread(met), 1, "seed {seed}");
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn everyone_is_seated_once_at_even_tables_and_bots_and_first_seats_are_shared_out(
        pairing in prop::sample::select(Pairing::ALL),
        size in 3..=8_u32,
        people in prop_oneof![4 => 2..30_usize, 1 => 30..300_usize],
        stages in 1..=6_usize,
        seed: u64,
    ) {
        let nobody: BTreeMap<_, usize> = (0..people).map(|it| (person(it), 0)).collect();
        let (mut bots_met, mut first_seats) = (nobody.clone(), nobody);
        for (stage, (ranked, tables)) in run(pairing, size, people, stages, seed).iter().enumerate() {
            let mut seated = tables.concat();
            seated.sort();
            prop_assert_eq!(seated, (0..people).map(person).collect::<Vec<_>>());
            prop_assert_eq!(tables.len(), people.div_ceil(size as usize));
            prop_assert!(spread(tables.iter().map(Vec::len)) <= 1);

            let home: Vec<_> = tables.iter().enumerate().flat_map(|(n, it)| vec![n; it.len()]).collect();
            for (number, table) in tables.iter().enumerate() {
                let fewest = table.iter().map(|it| first_seats[it]).min();
                prop_assert_eq!(Some(first_seats[&table[0]]), fewest);
                *first_seats.get_mut(&table[0]).unwrap() += 1;
                for player in table {
                    *bots_met.get_mut(player).unwrap() += size as usize - table.len();
                    let place = ranked.iter().position(|it| it == player).unwrap();
                    // Only sharing the bots moves anyone further.
                    let is_swiss = pairing == Pairing::Swiss && stage > 0 && people % tables.len() == 0;
                    prop_assert!(!is_swiss || home[place].abs_diff(number) <= 1);
                }
            }
        }
        prop_assert!(spread(bots_met.into_values()) <= 1);
        prop_assert!(spread(first_seats.into_values()) <= 2);
    }
}

fn spread(counts: impl Iterator<Item = usize>) -> usize {
    let counts: BTreeSet<_> = counts.collect();
    counts.last().unwrap() - counts.first().unwrap()
}
