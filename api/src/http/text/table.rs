//! Renders a game as plain text for a terminal.

use sevens_domain::bot::BotLevel;
use sevens_domain::game::{Autoplay, CancelReason, GameView, Occupant, OwnSeat, Status};
use sevens_domain::{
    Card, CardSet, Rank, Rules, Scoring, Seat, SeenMove, Suit, Time, Variant, Wrap,
};
use uuid::Uuid;

use crate::service::games::SeenGame;
use crate::service::names::appearance;

pub fn draw(seen: &SeenGame) -> String {
    let table = Table { seen, game: seen.view() };
    let parts = [table.heading(), table.rows(), table.seats(), table.news(), table.prompt()];
    let paragraphs: Vec<_> = (parts.iter().filter(|lines| !lines.is_empty()))
        .map(|lines| lines.iter().map(|line| format!("{}\n", line.trim_end())).collect::<String>())
        .collect();
    paragraphs.join("\n")
}

/// A game that is being rendered as text. Its methods return the lines of the output, one paragraph
/// at a time.
struct Table<'a> {
    seen: &'a SeenGame,
    game: GameView<'a>,
}

impl Table<'_> {
    fn heading(&self) -> Vec<String> {
        let (game, settings) = (&self.game, self.game.settings);
        let stage = match (game.round, settings.signed_target()) {
            (Some(round), None) => format!("round {round} of {}", settings.rounds),
            (Some(round), Some(end)) => {
                format!("round {round} of at most {}, to {end} points", settings.rounds)
            }
            (None, _) => game.status.to_string(),
        };
        let variant = settings.rules.variant.definition();
        let worth = match settings.stake.get() {
            0 if variant.scorings.len() == 1 => {
                let Rules { passes, wrap, .. } = settings.rules;
                let passes = passes.map(|count| format!(", passes: {count}"));
                let wrap = (wrap != Wrap::None).then(|| format!(", wrap: {wrap}"));
                [Some(variant.name.into()), passes, wrap].into_iter().flatten().collect()
            }
            0 if settings.rules.variant != Variant::default() => {
                format!("{}, {} scoring", variant.name, settings.rules.scoring)
            }
            0 => format!("no stake, {} scoring", settings.rules.scoring),
            stake => format!("pot {}, stake {stake}", game.pot),
        };
        vec![
            format!("{}: {stage}, {worth}", settings.name.as_deref().unwrap_or("Sevens")),
            format!("Game {}, version {}", self.seen.id(), game.version),
        ]
    }

    fn rows(&self) -> Vec<String> {
        let (layout, ace) = (self.game.layout, self.game.settings.rules.ace);
        let discarded = self.game.you.as_ref().map_or(CardSet::EMPTY, |you| you.discarded);
        let row = |suit: Suit| {
            let place = |card: Card| match card {
                _ if layout.played().contains(card) => format!(" {card}"),
                _ if discarded.contains(card) => "  x".into(),
                _ if card.rank() == Rank::Seven => "  -".into(),
                _ => "  .".into(),
            };
            let places: String = CardSet::suit(suit).sorted(ace).map(place).collect();
            format!("  {:<9}{places}", suit.name())
        };
        self.game.round.map_or(vec![], |_| Suit::ALL.map(row).into())
    }

    /// The table of seats. The player's name is the last column, because a name's width on the
    /// screen cannot be known.
    fn seats(&self) -> Vec<String> {
        let discards = self.game.settings.rules.resolve().passing.discards();
        let heading = format!(
            "  seat  cards  {:>6}  score  player",
            if discards { "down" } else { "passes" }
        );
        let taken = self.game.seats.iter().map(|seat| {
            let on_turn = self.game.turn.is_some_and(|turn| turn.seat == seat.seat);
            let notes = [
                (self.game.you.as_ref().is_some_and(|you| you.seat == seat.seat), " (you)"),
                (self.game.dealer == Some(seat.seat), " (dealer)"),
                (seat.left, " (left)"),
                (!seat.laid_out.is_empty(), " (bust)"),
            ];
            let notes: String = notes.iter().filter(|(applies, _)| *applies).map(|n| n.1).collect();
            let place =
                self.place(seat.seat).map(|it| format!(" (place {it})")).unwrap_or_default();
            format!(
                "{} {:>4}  {:>5}  {:>6}  {:>5}  {}{notes}{place}",
                if on_turn { '>' } else { ' ' },
                seat.seat,
                seat.cards,
                if discards { seat.discards } else { seat.passes.into() },
                seat.score,
                self.name(seat.seat)
            )
        });
        let invited = (self.game.invited.iter())
            .map(|&user| format!("{:30}{} (invited)", "", self.person(user)));
        let declined = (self.game.declined.iter().filter(|_| self.game.round.is_none()))
            .map(|&user| format!("{:30}{} (declined)", "", self.person(user)));
        [heading].into_iter().chain(taken).chain(invited).chain(declined).collect()
    }

    /// The paragraph that reports each seat's latest move. It also reports the last round's result,
    /// until every seat has moved in the next round.
    fn news(&self) -> Vec<String> {
        let (moves, seats) = (self.game.moves.iter(), self.game.seats.len());
        let (earlier, fresh) = (moves.len().saturating_sub(seats), moves.len() < seats);
        let fresh = fresh || self.game.turn.is_none();
        let result = self.game.last_result.filter(|_| fresh).map(|(round, result)| {
            let scores: Vec<_> = result.scores().map(|score| format!("{score:+}")).collect();
            let winner = self.name(result.winner());
            let own = self.game.you.as_ref().map(|you| result.seats()[you.seat.index()].score);
            let chips =
                own.map(|score| self.game.settings.stake.chips(score)).filter(|&chips| chips != 0);
            let chips = chips.map(|chips| format!(" Your chips: {chips:+}.")).unwrap_or_default();
            format!("Round {round} went to {winner}. Points by seat: {}.{chips}", scores.join(" "))
        });
        let latest: Vec<_> = (moves.skip(earlier))
            .map(|(seat, choice)| match choice {
                SeenMove::Play(card) => format!("seat {seat} {card}"),
                SeenMove::Pass => format!("seat {seat} passed"),
                SeenMove::Discard(Some(card)) => format!("seat {seat} discarded {card}"),
                SeenMove::Discard(None) => format!("seat {seat} discarded"),
            })
            .collect();
        let latest = (!latest.is_empty()).then(|| format!("Latest: {}.", latest.join(", ")));
        latest.into_iter().chain(result).collect()
    }

    fn prompt(&self) -> Vec<String> {
        let game = &self.game;
        let hand = game.you.as_ref().filter(|you| !you.hand.is_empty()).map(|you| self.hand(you));
        let state = match game.status {
            Status::Waiting => {
                let code =
                    self.seen.invite_code().map(|code| format!(" The invite code is {code}."));
                let missing = game.players - game.seats.len();
                let bots = game.starts_at.map(|at| format!(" Bots fill the table at {}.", utc(at)));
                let (code, bots) = (code.unwrap_or_default(), bots.unwrap_or_default());
                format!("Waiting for {missing} more to join.{code}{bots}")
            }
            Status::Active => self.turn(),
            Status::Finished if game.winners.is_empty() => "Game over, with no winner.".into(),
            Status::Finished => {
                let winners: Vec<_> = game.winners.iter().map(|&seat| self.name(seat)).collect();
                format!("Game over. Won by {}.", winners.join(" and "))
            }
            Status::Cancelled if game.cancel_reason == Some(CancelReason::HostLeft) => {
                "The game was cancelled, because its host left.".into()
            }
            Status::Cancelled => "The game was cancelled, because it did not fill in time.".into(),
        };
        let discarded =
            game.you.as_ref().map(|you| you.discarded).filter(|cards| !cards.is_empty());
        hand.into_iter()
            .chain(discarded.map(|cards| format!("Your discards: {}", self.list(cards))))
            .chain(game.you.as_ref().and_then(|you| self.timeouts(you)))
            .chain(game.you.as_ref().and_then(Self::standing_orders))
            .chain([state])
            .collect()
    }

    fn hand(&self, you: &OwnSeat) -> String {
        let suits = Suit::ALL.map(|suit| self.list(you.hand & CardSet::suit(suit)));
        let held: Vec<_> = suits.into_iter().filter(|cards| !cards.is_empty()).collect();
        format!("Your hand: {}", held.join(" | "))
    }

    fn timeouts(&self, you: &OwnSeat) -> Option<String> {
        let count = self.game.seats[you.seat.index()].timeouts;
        let result = if you.autoplay_reason.is_some() { ", so autoplay was turned on" } else { "" };
        (count > 0).then(|| format!("Time ran out on {count} of your turns{result}."))
    }

    fn standing_orders(you: &OwnSeat) -> Option<String> {
        let queue: Vec<_> = you.queue.iter().map(|card| card.code()).collect();
        let queue = if queue.is_empty() { "empty".into() } else { queue.join(" ") };
        let any = you.autoplay != Autoplay::Off || !you.queue.is_empty();
        any.then(|| format!("Autoplay: {}. Queue: {queue}.", you.autoplay))
    }

    fn turn(&self) -> String {
        let Some(turn) = self.game.turn else { return "Between rounds.".into() };
        let until = turn.deadline.map(|at| format!(", until {}", utc(at))).unwrap_or_default();
        match &self.game.you {
            Some(you) if you.my_turn => format!("Your turn{until}. {}", self.choices(you)),
            Some(you) if let Some(place) = self.place(you.seat) => {
                let name = self.name(turn.seat);
                format!("You are out of this round, in place {place}. Waiting for {name}{until}.")
            }
            _ => format!("Waiting for {}{until}.", self.name(turn.seat)),
        }
    }

    fn choices(&self, you: &OwnSeat) -> String {
        let cards = self.list(you.legal);
        match (you.must_pass, self.game.seats[you.seat.index()].passes_left) {
            _ if you.must_discard => "You have no card to play, so you must discard one.".into(),
            (true, Some(0)) => "You must pass, and will bust.".into(),
            (true, _) => "You must pass.".into(),
            (false, Some(left @ 1..)) => format!("You can pass ({left} left), or play: {cards}"),
            (false, _) => format!("You can play: {cards}"),
        }
    }

    /// A seat's finishing place, shown only when the game is scored by places.
    fn place(&self, seat: Seat) -> Option<u8> {
        let place = self.game.seats[seat.index()].place;
        place.filter(|_| self.game.settings.rules.scoring == Scoring::Places)
    }

    fn list(&self, cards: CardSet) -> String {
        cards.sorted(self.game.settings.rules.ace).map(Card::code).collect::<Vec<_>>().join(" ")
    }

    fn name(&self, seat: Seat) -> String {
        match self.game.seats[seat.index()].occupant {
            Occupant::Person(user) => self.person(user),
            Occupant::Bot(level) => bot_name(level, seat),
        }
    }

    /// The name to show for a user. Their username is added if another person or a bot in this game
    /// has a name that looks the same.
    fn person(&self, user: Uuid) -> String {
        let name_of = |user| self.seen.profile(user).marked_name();
        let seated = self.game.seats.iter().map(|seat| match seat.occupant {
            Occupant::Person(user) => name_of(user),
            Occupant::Bot(level) => bot_name(level, seat.seat),
        });
        let unseated = self.game.invited.iter().chain(self.game.declined);
        let names = seated.chain(unseated.copied().map(name_of));
        let own = appearance(&name_of(user));
        match names.filter(|name| appearance(name) == own).count() {
            1 => name_of(user),
            _ => format!("{} (@{})", name_of(user), self.seen.profile(user).username),
        }
    }
}

pub(super) fn utc(time: Time) -> String {
    time.format("%Y-%m-%d %H:%M:%S UTC").to_string()
}

fn bot_name(level: BotLevel, seat: Seat) -> String {
    format!("{level} bot {seat}")
}
