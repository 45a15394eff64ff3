use sevens_domain::game::{
    Action, CancelReason, Invitation, InvitationStatus, Invitee, Refusal, Welcome,
};
use uuid::Uuid;

use super::decide::Decision;
use super::{Games, SeenGame};
use crate::repo::accounts::users::Profile;
use crate::repo::games::{StoredGame, invitations};
use crate::repo::moderation::blocks;
use crate::service::accounts::credentials::Caller;
use crate::service::accounts::lookup::find_all;
use crate::service::names::Username;
use crate::service::{Error, Result};

/// The facts about an invitation that its invitee may see, even if the game is private and the invitee can no
/// longer read the game itself.
pub struct SeenInvitation {
    pub game: Uuid,
    pub game_name: Option<String>,
    pub host: Profile,
    pub status: InvitationStatus,
    pub removed: bool,
    pub cancel_reason: Option<CancelReason>,
}

/// Converts a `NotInvitable` refusal, which has only the invitee's id, to an error that gives the invitee's
/// username and the request field that named them. Any other error is returned unchanged.
pub(super) fn name_invitee(error: Error, field: &'static str, invitees: &[Profile]) -> Error {
    let refused =
        |user: &&Profile| matches!(error, Error::Game(Refusal::NotInvitable(id)) if id == user.id);
    match invitees.iter().find(refused) {
        Some(user) => Error::not_invitable(field, &user.username),
        None => error,
    }
}

impl Games {
    pub async fn invitation(&self, caller: Caller, id: Uuid) -> Result<SeenInvitation> {
        let not_found = || Error::NotFound("invitation of yours, or you have accepted it");
        let seen = SeenGame::new(self.store.get(id).await?.ok_or_else(not_found)?, None);
        let game = &seen.stored.game;
        let status = game.invitation_status(caller.user()).ok_or_else(not_found)?;
        Ok(SeenInvitation {
            game: id,
            game_name: game.settings().name.clone(),
            host: seen.profile(game.host()).clone(),
            status,
            removed: game.removed().contains(&caller.user()),
            cancel_reason: game.cancel_reason().filter(|_| status != InvitationStatus::Declined),
        })
    }

    /// The users with these names, in the same order, and how each treats the host's invitations.
    pub(super) async fn invitees(
        &self,
        host: Uuid,
        field: &'static str,
        names: &[Username],
    ) -> Result<(Vec<Profile>, Vec<(Uuid, Invitee)>)> {
        let users = find_all(&self.pool, field, names).await?;
        let pairs: Vec<_> = users.iter().map(|user| (host, user.id)).collect();
        let mut invitees = vec![];
        for (user, welcome) in users.iter().zip(blocks::welcomes(&self.pool, &pairs).await?) {
            let held = match welcome {
                Welcome::Doubtful => {
                    blocks::welcomes_held(&mut *self.pool.acquire().await?, user.id, None).await?
                }
                _ => vec![],
            };
            invitees.push((user.id, Invitee { welcome, held }));
        }
        Ok((users, invitees))
    }

    /// If the user is at their limit of invitations, drops the one that `Invitation::to_displace` picks.
    pub(super) async fn make_room_for_invitation(&self, user: Uuid) -> Result<()> {
        let held = invitations::of_user(&self.pool, user).await?;
        let Some(displaced) = Invitation::to_displace(&held) else { return Ok(()) };
        self.write_unrequested(displaced.game, async |stored: StoredGame, clock| {
            // The user may have accepted or declined since the invitations were read.
            if !stored.game.invited().contains(&user) {
                return Ok(Decision::unchanged(stored));
            }
            self.decide_action(stored, user, Action::LoseInvitation, clock).await
        })
        .await
    }
}
