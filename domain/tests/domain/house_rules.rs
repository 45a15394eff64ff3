//! Playing for places and Shichi Narabe, beside a model that is written to be plainly right.

use proptest::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;
use sevens_domain::game::{Action, Autoplay, NewGame, SeatUpdate, Settings, Stake};
use sevens_domain::{
    Card, CardSet, Deal, Move, PlayerCount, Rank, Round, Rules, Scoring, Seat, Variant, Wrap,
};

use crate::support::*;

struct Model {
    rules: Rules,
    hands: Vec<Vec<Card>>,
    table: Vec<Card>,
    passes: Vec<u8>,
    /// The seats that have gone out, first first, and those that have busted, first first.
    out: Vec<usize>,
    busted: Vec<usize>,
    turn: usize,
}

impl Model {
    fn new(rules: Rules, deal: &Deal) -> Self {
        let (mut hands, mut table) = (vec![], vec![]);
        for hand in deal.hands() {
            let is_laid =
                |it: &Card| rules.variant == Variant::ShichiNarabe && it.rank() == Rank::Seven;
            let (laid, held): (Vec<_>, _) = hand.into_iter().partition(is_laid);
            table.extend(laid);
            hands.push(held);
        }
        let holder = |seven| deal.hands().iter().position(|hand| hand.contains(seven));
        let turn = rules.opening.card().and_then(holder).unwrap_or(deal.dealer().index() + 1);
        let passes = vec![0; hands.len()];
        Self { rules, turn: turn % hands.len(), hands, table, passes, out: vec![], busted: vec![] }
    }

    fn is_playable(&self, card: Card) -> bool {
        let place = |rank| self.rules.ace.place(rank);
        let (own, seven) = (place(card.rank()), place(Rank::Seven));
        let are_down = |places: std::ops::RangeInclusive<usize>| {
            let mut others = Rank::ALL
                .into_iter()
                .filter(|&it| it != card.rank() && places.contains(&place(it)));
            others.all(|rank| self.table.contains(&Card::new(rank, card.suit())))
        };
        let (inwards, outwards, other_side) = if own < seven {
            (own..=seven, 0..=own, seven..=12)
        } else {
            (seven..=own, own..=12, 0..=seven)
        };
        match (self.rules.opening.card(), self.rules.wrap) {
            (Some(opener), _) if self.table.is_empty() => card == opener,
            (_, Wrap::Link) if are_down(other_side.clone()) => {
                are_down(outwards) || are_down(inwards)
            }
            (_, Wrap::Tunnel) if are_down(other_side) => are_down(outwards),
            _ => are_down(inwards),
        }
    }

    fn passes_allowed(&self) -> u8 {
        self.rules.passes.map_or(3, |passes| passes.get() as u8)
    }

    fn moves(&self) -> Vec<Move> {
        let cards = self.hands[self.turn].iter().filter(|&&card| self.is_playable(card));
        let mut moves: Vec<_> = cards.map(|&card| Move::Play(card)).collect();
        if moves.is_empty()
            || (self.rules.variant == Variant::ShichiNarabe
                && self.passes[self.turn] < self.passes_allowed())
        {
            moves.push(Move::Pass);
        }
        moves
    }

    fn play(&mut self, choice: Move) {
        let seat = self.turn;
        self.hands[seat].retain(|&card| Move::Play(card) != choice);
        self.table.extend(choice.card());
        self.passes[seat] += u8::from(choice == Move::Pass);
        if self.hands[seat].is_empty() {
            self.out.push(seat);
        } else if self.rules.variant == Variant::ShichiNarabe
            && self.passes[seat] > self.passes_allowed()
        {
            self.busted.push(seat);
            self.table.append(&mut self.hands[seat]);
        }
        let mut onward = (seat + 1..).map(|it| it % self.hands.len());
        self.turn = onward.find(|&it| !self.hands[it].is_empty()).unwrap();
    }

    /// The seats from first to last, once the round is over.
    fn order(&self) -> Option<Vec<usize>> {
        let order = self.out.iter().chain([&self.turn]).chain(self.busted.iter().rev());
        Some(order.copied().collect::<Vec<_>>()).filter(|order| order.len() == self.hands.len())
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_round_for_places_goes_as_the_model_does(
        mut rules in any_rules(), players in 3..=8_u32, stubbornness in 0.0..0.6, seed: u64,
    ) {
        prop_assume!(rules.variant != Variant::PaiQi);
        rules.scoring = Scoring::Places;
        let mut rng = rng(seed);
        let deal = Deal::random(PlayerCount::of(players), seat(1), &mut rng);
        let (mut round, mut model) = (Round::new(rules, deal), Model::new(rules, &deal));
        while model.order().is_none() {
            let (position, moves) = (*round.position(), model.moves());
            prop_assert_eq!(position.turn(), Some(seat(model.turn)));
            prop_assert_eq!(position.layout().played(), model.table.iter().copied().collect());
            let playable = (!position.layout().played()).into_iter().filter(|&it| model.is_playable(it));
            prop_assert_eq!(position.layout().playable(), playable.collect());
            for choice in CardSet::DECK.into_iter().map(Move::Play).chain([Move::Pass]) {
                prop_assert_eq!(position.check(choice).is_ok(), moves.contains(&choice));
            }

            let passes = moves.contains(&Move::Pass) && rng.random_bool(stubbornness);
            let choice = if passes { Move::Pass } else { *moves.choose(&mut rng).unwrap() };
            round.play(choice).unwrap();
            model.play(choice);
        }
        let (order, result) = (model.order().unwrap(), round.position().result().unwrap());
        prop_assert_eq!((round.position().turn(), result.winner()), (None, seat(order[0])));
        for (place, &index) in (1..).zip(&order) {
            prop_assert_eq!(round.position().place(seat(index)), Some(place));
            prop_assert_eq!(result.seats()[index].score, players as i32 + 1 - 2 * i32::from(place));
            let laid_out = round.position().laid_out(seat(index));
            prop_assert_eq!(!laid_out.is_empty(), model.busted.contains(&index));
            let held: CardSet = model.hands[index].iter().copied().collect();
            prop_assert_eq!(result.seats()[index].cards_left, held | laid_out);
        }
    }
}

#[test]
fn autoplay_below_all_never_makes_a_choice_between_a_card_and_a_pass() {
    let rules = Rules::usual(Variant::ShichiNarabe);
    let settings = Settings { rules, stake: Stake::MIN, ..Settings::default() };
    let mut game = full(NewGame { settings, deal: Some(suit_each()), ..NewGame::default() });
    // Seat 0 plays down to the ace, after which the 8D is its only card that fits.
    for card in ["6D", "5D", "4D", "3D", "2D", "AD"] {
        act(&mut game, 0, play(card)).unwrap();
        for other in 1..4 {
            let legal = game.view(Some(person(other))).you.unwrap().legal;
            act(&mut game, other, play(legal.into_iter().next().unwrap().code())).unwrap();
        }
    }
    let forced = SeatUpdate { autoplay: Some(Autoplay::Forced), ..SeatUpdate::default() };
    assert_eq!(act(&mut game, 0, Action::Update(forced)).unwrap().events, []);

    for _ in 0..3 {
        assert_eq!(game.view(None).turn.unwrap().seat, Seat::FIRST);
        (0..4).for_each(|number| drop(act(&mut game, number, play("pass")).unwrap()));
    }
    assert!(
        game.view(None).layout.played().contains(card("8D")),
        "with no pass left, it is forced"
    );
}
