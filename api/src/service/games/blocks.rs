use sevens_domain::game::{Action, Status};
use uuid::Uuid;

use super::Games;
use super::decide::Decision;
use crate::repo::games::StoredGame;
use crate::repo::moderation::blocks;
use crate::service::Result;

impl Games {
    /// Applies a user's blocks to each of their waiting tables, so that the user no longer shares one with
    /// anyone whom they have blocked.
    pub(in crate::service) async fn apply_blocks(&self, user: Uuid) -> Result<()> {
        for game in self.unfinished_ids(user).await? {
            self.write_unrequested(game, async |stored: StoredGame, clock| {
                let game = &stored.game;
                if game.status() != Status::Waiting {
                    return Ok(Decision::unchanged(stored));
                }
                let people: Vec<_> = game.people().chain(game.unseated_host()).collect();
                let blocked = blocks::between(&self.pool, &[user], &people).await?;
                let action =
                    Action::ApplyBlocks(blocked.into_iter().map(|(_, other)| other).collect());
                self.decide_action(stored, user, action, clock).await
            })
            .await?;
        }
        Ok(())
    }
}
