//! Opening tables and acting at them.

use sevens_domain::game::{Action, Command, NewGame};
use uuid::Uuid;

use super::{GameRequest, Target};
use crate::repo::{Found, Lookup};
use crate::service::{Answer, Error, Profile, Result, Service, Username};

/// A table to open, with its guests still known only by name.
pub struct Order {
    pub game: NewGame,
    pub invite: Vec<Username>,
}

impl Service {
    pub async fn open_game(&self, request: GameRequest, order: Order) -> Result<Answer> {
        let host = request.caller.user();
        self.write(
            &request,
            Lookup::person(host),
            None,
            async |Found { clock, mut people, .. }| {
                let guests = self.guests_named(&order.invite).await?;
                let invite = guests.iter().map(|guest| guest.id).collect();
                people.extend(guests);
                self.open(host, NewGame { invite, ..order.game.clone() }, people, clock).await
            },
        )
        .await
    }

    pub async fn act(
        &self,
        request: GameRequest,
        target: &Target,
        action: Action,
    ) -> Result<Answer> {
        let (user, id) = (request.caller.user(), self.resolve(target).await?);
        let key_scope = matches!(target, Target::Id(_)).then_some(id);
        let newcomer = matches!(action, Action::Join(_)).then_some(user);
        let is_move = matches!(action, Action::Move { .. });
        let command = Command::By(user, action);
        if is_move
            && let Some((stored, clock)) = self.recent_games.take(id, user, request.retry.as_ref())
            && let Ok(decision) = self.execute(stored, command.clone(), clock).await
        {
            match self.commit(&request, key_scope, decision, clock).await {
                Err(Error::Overtaken) => {}
                settled => return settled,
            }
        }
        self.write(&request, Lookup { newcomer, ..Lookup::game(id) }, key_scope, async |found| {
            let clock = found.clock;
            let stored = target.admit(found.into_game()?, Some(user))?;
            self.execute(stored, command.clone(), clock).await
        })
        .await
    }

    /// Carries out a command of the server's own.
    pub(in crate::service) async fn command(&self, game: Uuid, command: Command) -> Result<()> {
        self.write_unasked(game, async |found| {
            let clock = found.clock;
            self.execute(found.into_game()?.ok_or(Error::NotFound("game"))?, command.clone(), clock)
                .await
        })
        .await
    }

    /// In the order given.
    async fn guests_named(&self, names: &[Username]) -> Result<Vec<Profile>> {
        let names: Vec<_> = names.iter().map(Username::as_str).collect();
        let users = if names.is_empty() { vec![] } else { self.repo.users_named(&names).await? };
        let find = |name: &&str| {
            let user = users.iter().find(|user| user.username.eq_ignore_ascii_case(name));
            user.filter(|user| !Username::is_deleted(&user.username)).cloned().ok_or_else(|| {
                Error::invalid(
                    "invite",
                    format!("the names of users, but nobody is called `{name}`"),
                )
            })
        };
        names.iter().map(find).collect()
    }
}
