use crate::bot::BotLevel;
use crate::game::{
    Game, NewGame, Newcomer, Occupant, PlayerId, Refusal, Settings, Sitting, Status,
};
use crate::{PlayerCount, Time};

/// A game's id. The domain only stores these ids, and never looks a game up.
pub type GameId = uuid::Uuid;

impl Game {
    /// The id of this game's latest rematch, if any. Refuses a player who may not ask for a rematch.
    pub fn rematch_for(&self, player: PlayerId) -> Result<Option<GameId>, Refusal> {
        self.seat_of(player).ok_or(Refusal::NotSeated)?;
        self.require_finished()?;
        self.own_seat(player)?;
        Ok(self.table.rematch)
    }

    pub fn require_finished(&self) -> Result<(), Refusal> {
        match self.status() {
            Status::Finished => Ok(()),
            status => Err(Refusal::NotFinished(status)),
        }
    }

    /// A new game with the same settings and players, hosted by `host`. Bots replace the players who left,
    /// and those for whom `is_gone` is true.
    pub fn rematch(
        &self,
        (host, newcomer): (PlayerId, &Newcomer),
        sitting: Sitting,
        is_gone: impl Fn(PlayerId) -> bool,
    ) -> Result<NewGame, Refusal> {
        self.rematch_for(host)?;
        self.check_may_open_rematch(&newcomer.blockers)?;
        let (mut bots, mut invite) = (vec![], vec![]);
        for state in &self.table.seats {
            match state.occupant {
                Occupant::Bot(level) => bots.push(level),
                Occupant::Person(player) if player == host => {}
                Occupant::Person(player) if state.left || is_gone(player) => {
                    bots.push(BotLevel::Normal);
                }
                Occupant::Person(player) => invite.push(player),
            }
        }
        let players = PlayerCount::of(self.table.seats.len() as u32);
        // A tournament table's name includes its stage, so a rematch does not inherit that name. `fill` is
        // turned off, so that bots do not take the invited players' seats before they can join.
        let name = self.settings().name.clone().filter(|_| self.stage().is_none());
        let settings = Settings { name, players, fill: None, ..self.settings().clone() };
        Ok(NewGame { settings, bots, invite, sitting, ..NewGame::default() })
    }

    /// Whether a person is playing in this game, or can see the game and could still join it.
    pub fn has_place_for(&self, player: PlayerId) -> bool {
        let is_playing = !self.status().is_over() && self.own_seat(player).is_ok();
        is_playing || (self.is_visible_to(Some(player)) && self.check_has_place(player).is_ok())
    }

    /// Records the id of the rematch, so that every view shows it.
    pub(in crate::game) fn link_rematch(&mut self, rematch: GameId, now: Time) {
        self.table.rematch = Some(rematch);
        self.table.updated_at = now.max(self.updated_at());
    }
}
