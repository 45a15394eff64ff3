//! Who sits with whom in a stage.
//!
//! No formula gives a good seating for every number of people, so this module uses a local search.
//! The search starts from an initial seating, and repeatedly swaps two people if the swap does not
//! raise the seating's cost.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::Pairing;
use crate::PlayerCount;
use crate::game::PlayerId;
use crate::seat::MAX_SEATS;

/// The cost of seating two people together, for each time that they have already met. For comparison, seating a
/// person away from the table that their rank belongs to costs 1 for each place in the standings between them
/// and that table. This constant is larger than the cost of moving two people to neighbouring tables, so the
/// search prefers such a move to a repeat meeting.
const REPEAT: u32 = 20;

const EXCHANGES_PER_PERSON: usize = 100;
/// The budget of swaps to try when seating one stage, over all attempts. It limits the work to some tens of
/// milliseconds.
const EXCHANGES_IN_ALL: usize = 400_000;
const MOST_ATTEMPTS: usize = 64;
/// A seating with no repeat meetings can still force repeat meetings in later stages, so the search
/// looks this many stages ahead.
const STAGES_FORESEEN: usize = 4;

/// Seating considers only this many past stages, so that seating a stage does not get slower as a
/// league gets longer.
pub const STAGES_REMEMBERED: u16 = 50;

/// The people at each table, as indices into the standings.
type Tables = Vec<Vec<usize>>;

/// The entrants to be seated, and their history.
#[derive(Debug, Clone, Copy, Default)]
pub struct Field<'a> {
    /// The entrants in the order of the standings, best first.
    pub ranked: &'a [PlayerId],
    /// The people at each table of the last [`STAGES_REMEMBERED`] stages, in seat order.
    pub earlier: &'a [Vec<PlayerId>],
    /// Pairs in which one has blocked the other. Blocks only break ties between seatings of equal cost, so
    /// that a player cannot use a block to avoid a strong opponent.
    pub blocks: &'a [(PlayerId, PlayerId)],
}

/// Returns the people at each table, in seat order. Bots take the remaining seats, and the tables with an
/// extra bot go to the people who have met the fewest bots so far.
pub fn seat_stage(
    pairing: Pairing,
    table_size: PlayerCount,
    Field { ranked, earlier, blocks }: Field,
    stages_to_follow: usize,
    rng: &mut impl Rng,
) -> Vec<Vec<PlayerId>> {
    if ranked.is_empty() {
        return vec![];
    }
    let places: HashMap<_, _> = ranked.iter().zip(0..).collect();
    let mut past = Past::new(ranked.len(), table_size.count());
    for table in earlier {
        past.add(&table.iter().map(|player| places.get(player).copied()).collect::<Vec<_>>());
    }

    let pairs = blocks.iter().filter_map(|(one, other)| places.get(one).zip(places.get(other)));
    past.blocks = pairs.flat_map(|(&one, &other)| [(one, other), (other, one)]).collect();
    let by_standings = pairing == Pairing::Swiss && !earlier.is_empty();
    let foreseen = if pairing == Pairing::Mix { stages_to_follow.min(STAGES_FORESEEN) } else { 0 };
    let attempts = EXCHANGES_IN_ALL / (EXCHANGES_PER_PERSON * ranked.len() * (1 + foreseen));
    let mut best = None;
    for _ in 0..attempts.clamp(1, MOST_ATTEMPTS) {
        let ((cost, blocks), tables) = past.arrange(by_standings, rng);
        let costs = (cost, past.cost_after(&tables, foreseen, rng), blocks);
        if best.as_ref().is_none_or(|(least, _)| costs < *least) {
            best = Some((costs, tables));
        }
        if costs == (0, 0, 0) {
            break;
        }
    }
    let tables = best.into_iter().flat_map(|(_, tables)| tables);
    tables.map(|table| past.in_seat_order(table, rng).map(|it| ranked[it]).collect()).collect()
}

/// Each person's history in the earlier stages, indexed by their place in the standings.
#[derive(Clone)]
struct Past {
    table_size: usize,
    /// How often each pair of people has shared a table.
    meetings: Vec<Vec<u8>>,
    bots_met: Vec<u32>,
    /// How often each person has had each seat.
    seats: Vec<[u8; MAX_SEATS]>,
    /// The pairs of people in which one has blocked the other. Each pair is stored in both orders.
    blocks: HashSet<(usize, usize)>,
}

impl Past {
    fn new(people: usize, table_size: usize) -> Self {
        let (meetings, seats) = (vec![vec![0; people]; people], vec![[0; MAX_SEATS]; people]);
        Self { table_size, meetings, bots_met: vec![0; people], seats, blocks: HashSet::new() }
    }

    /// Adds one earlier table to the history. `None` in `table` is someone who has since left the tournament.
    fn add(&mut self, table: &[Option<usize>]) {
        for (seat, &person) in table.iter().enumerate() {
            let Some(person) = person else { continue };
            self.seats[person][seat] += 1;
            self.bots_met[person] += (self.table_size - table.len()) as u32;
            for &other in table.iter().flatten().filter(|&&other| other != person) {
                self.meetings[person][other] += 1;
            }
        }
    }

    /// Looks for a cheap seating by swapping people between tables. Returns the seating's cost, a count that
    /// grows with the blocked pairs who share a table, and the seating itself.
    fn arrange(&self, by_standings: bool, rng: &mut impl Rng) -> ((u32, usize), Tables) {
        let ranges = self.ranges(rng);
        let mut order: Vec<_> = (0..self.seats.len()).collect();
        if !by_standings {
            order.shuffle(rng);
        }
        let may_sit = self.share_bots(&ranges, &mut order);
        let mut tables: Tables = ranges.iter().map(|range| order[range.clone()].to_vec()).collect();

        // What it costs to put `person` in this seat, with the others where they are.
        let cost = |tables: &Tables, person: usize, (table, seat): (usize, usize)| {
            let (people, range) = (&tables[table], &ranges[table]);
            let others = people.iter().enumerate().filter(|&(other, _)| other != seat);
            let blocks = others.clone().filter(|&(_, &it)| self.blocks.contains(&(person, it)));
            let repeats: u32 = others.map(|(_, &it)| u32::from(self.meetings[person][it])).sum();
            let moved_by = person.abs_diff(person.clamp(range.start, range.end - 1)) as u32;
            (REPEAT * repeats, if by_standings { moved_by } else { 0 }, blocks.count())
        };
        let may_move = |person: usize, table: usize| {
            let (above, below) = (table.saturating_sub(1), (table + 1).min(ranges.len() - 1));
            let is_near = (ranges[above].start..ranges[below].end).contains(&person);
            (is_near || !by_standings) && may_sit(person, table)
        };

        let count = tables.len();
        for _ in (0..EXCHANGES_PER_PERSON * order.len()).filter(|_| count > 1) {
            let first = rng.random_range(0..count - 1);
            let second = if by_standings { first + 1 } else { rng.random_range(first + 1..count) };
            let [here, there] =
                [first, second].map(|it| (it, rng.random_range(0..tables[it].len())));
            let (one, other) = (tables[here.0][here.1], tables[there.0][there.1]);
            let total = |here_is, there_is| {
                let (a, b) = (cost(&tables, here_is, here), cost(&tables, there_is, there));
                (a.0 + a.1 + b.0 + b.1, a.2 + b.2)
            };
            // A swap that leaves the cost unchanged is accepted, since it may lead to a cheaper seating.
            if may_move(one, second)
                && may_move(other, first)
                && total(other, one) <= total(one, other)
            {
                (tables[here.0][here.1], tables[there.0][there.1]) = (other, one);
            }
        }
        let seats =
            (0..count).flat_map(|table| (0..tables[table].len()).map(move |it| (table, it)));
        let costs = seats.map(|(table, seat)| cost(&tables, tables[table][seat], (table, seat)));
        // Halve the cost of repeat meetings, because each was counted once for each of its two people.
        let sum = |(cost, blocks), (repeats, moved_by, own)| {
            (cost + repeats / 2 + moved_by, blocks + own)
        };
        (costs.fold((0, 0), sum), tables)
    }

    /// Changes `order` so that the short tables, which have an extra bot, go to the people who have met the
    /// fewest bots. Returns a test of whether a person may sit at a table without breaking that rule.
    fn share_bots(
        &self,
        ranges: &[Range<usize>],
        order: &mut [usize],
    ) -> impl Fn(usize, usize) -> bool + use<'_> {
        let most = ranges.iter().map(Range::len).max().unwrap_or(0);
        let is_short: Vec<_> = ranges.iter().map(|range| range.len() < most).collect();
        let table_at: Vec<_> =
            (0..).zip(ranges).flat_map(|(table, it)| vec![table; it.len()]).collect();
        let short_seats: Vec<_> = table_at.iter().map(|&table: &usize| is_short[table]).collect();

        // People who have met fewer than `border` bots must sit at a table with an extra bot, and people who
        // have met more must not. People who have met exactly `border` bots may sit at any table.
        let mut counts = self.bots_met.clone();
        let (_, &mut border, _) =
            counts.select_nth_unstable(short_seats.iter().filter(|&&it| it).count());
        let may_sit = move |person: usize, table: usize| match is_short[table] {
            true => self.bots_met[person] <= border,
            false => self.bots_met[person] >= border,
        };

        for place in 0..order.len() {
            let table = table_at[place];
            if !may_sit(order[place], table) {
                let partners = (0..order.len()).filter(|&it| {
                    short_seats[it] != short_seats[place] && may_sit(order[it], table)
                });
                let nearest = partners.min_by_key(|it| it.abs_diff(place));
                order.swap(
                    place,
                    nearest.expect("each kind of table has enough people who may sit at it"),
                );
            }
        }
        may_sit
    }

    /// Divides the places in the standings into one range for each table. If the people do not divide evenly,
    /// the tables that get one person fewer are chosen at random.
    fn ranges(&self, rng: &mut impl Rng) -> Vec<Range<usize>> {
        let people = self.seats.len();
        let count = people.div_ceil(self.table_size);
        let mut sizes: Vec<_> = (0..count).map(|table| (people + table) / count).collect();
        sizes.shuffle(rng);
        let range = |end: &mut usize, size| Some(std::mem::replace(end, *end + size)..*end);
        sizes.into_iter().scan(0, range).collect()
    }

    /// The cost of seating `stages` more stages with `Pairing::Mix`, after this seating.
    fn cost_after(&self, tables: &Tables, stages: usize, rng: &mut impl Rng) -> u32 {
        if stages == 0 {
            return 0;
        }
        let mut later = self.clone();
        for table in tables {
            later.add(&table.iter().copied().map(Some).collect::<Vec<_>>());
        }
        let ((cost, _), next) = later.arrange(false, rng);
        cost + later.cost_after(&next, stages - 1, rng)
    }

    /// Puts one table's people in seat order. Each seat in turn goes to the remaining person who has had that
    /// seat least often.
    fn in_seat_order(
        &self,
        mut table: Vec<usize>,
        rng: &mut impl Rng,
    ) -> std::vec::IntoIter<usize> {
        table.shuffle(rng);
        for seat in 0..table.len() {
            table[seat..].sort_by_key(|&person| self.seats[person][seat]);
        }
        table.into_iter()
    }
}
