//! Making room for an invitation.

use sevens_domain::game::{Action, Invitation};
use uuid::Uuid;

use super::Games;
use super::decide::Decision;
use crate::repo::games::{StoredGame, invitations};
use crate::service::Result;

impl Games {
    /// If the user has as many invitations as they may, declines the one that the domain chooses.
    pub(super) async fn make_room_for_invitation(&self, user: Uuid) -> Result<()> {
        let held = invitations::of_user(&self.pool, user).await?;
        let Some(displaced) = Invitation::to_displace(&held) else { return Ok(()) };
        self.write_unrequested(displaced.game, async |stored: StoredGame, clock| {
            // If they have just accepted it, leaving would take them out of the game.
            if !stored.game.invited().contains(&user) {
                return Ok(Decision::unchanged(stored));
            }
            self.decide_action(stored, user, Action::Leave, clock).await
        })
        .await
    }
}
