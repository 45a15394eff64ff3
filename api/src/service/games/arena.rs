//! An in-memory game, so that the arena can show a program the same view that the API would.

use sevens_domain::game::{
    Action, Command, Context, Event, Game, NewGame, Refusal, RoundCount, Settings, Sitting, Stake,
    Visibility,
};
use sevens_domain::{Deal, Move, Rules, Seat, SeenMove, Time};
use uuid::Uuid;

use super::SeenGame;
use crate::repo::accounts::users::Profile;
use crate::repo::games::StoredGame;
use crate::repo::history::History;
use crate::service::history::Record;

pub struct ArenaGame {
    seen: SeenGame,
    context: Context,
    history: History,
}

impl ArenaGame {
    /// Starts a game of one round on this deal, with a made-up user in every seat.
    pub fn deal(id: Uuid, rules: Rules, deal: Deal, now: Time) -> Result<Self, Refusal> {
        let players = deal.players();
        let people: Vec<_> = Seat::all(players.count()).map(|seat| profile(seat, now)).collect();
        let settings = Settings {
            players,
            rules,
            rounds: RoundCount::MIN,
            stake: Stake::MIN,
            visibility: Visibility::Private,
            ..Settings::default()
        };
        let new = NewGame { settings, deal: Some(deal), ..NewGame::default() };
        let context = Context::standalone(now);
        let (game, opened) = Game::open(people[0].id, new, &context, &mut rand::rng())?;
        let mut stored = StoredGame::new(game, String::new(), people);
        stored.id = id;
        let history = History { events: opened.events, rounds: vec![] };
        let mut game = Self { seen: SeenGame::new(stored, None), context, history };
        for seat in Seat::all(players.count()).skip(1) {
            game.act(seat, Action::Join(Sitting::default()))?;
        }
        Ok(game)
    }

    pub fn seen_by(&mut self, seat: Seat) -> &SeenGame {
        self.seen.viewer = Some(user_in(seat));
        &self.seen
    }

    pub fn events_seen_by(&self, seat: Seat) -> impl Iterator<Item = Event<SeenMove>> {
        let game = &self.seen.stored.game;
        self.history
            .events
            .iter()
            .map(move |event| game.seen_event(event.clone(), Some(user_in(seat))))
    }

    pub fn play(&mut self, seat: Seat, choice: Move) -> Result<(), Refusal> {
        self.act(seat, Action::Move { choice, expected_version: None })
    }

    pub fn into_record(self) -> Record {
        Record::new(self.seen.stored, self.history, None)
    }

    fn act(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        let outcome = self.seen.stored.game.execute(
            Command::By(user_in(seat), action),
            &self.context,
            &mut rand::rng(),
        )?;
        self.history.events.extend(outcome.events);
        self.history.rounds.extend(outcome.rounds);
        Ok(())
    }
}

fn user_in(seat: Seat) -> Uuid {
    Uuid::from_u128(seat.index() as u128 + 1)
}

fn profile(seat: Seat, now: Time) -> Profile {
    let name = format!("seat-{seat}");
    Profile {
        id: user_in(seat),
        username: name.clone(),
        display_name: name,
        created_at: now,
        registered_at: Some(now),
        away_until: None,
        is_away: false,
        owner_id: None,
        owner: None,
        away_total: 0,
        takes_notices: false,
        time_zone: None,
        language: None,
    }
}
