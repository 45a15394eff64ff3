use serde::Serialize;
use sevens_domain::game::CancelReason;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::service::games::SeenInvitation;
use crate::wire::User;

/// An invitation that you have not accepted.
#[derive(Serialize, ToSchema)]
pub struct Invitation {
    #[schema(value_type = String)]
    game_id: Uuid,
    /// What the host called the table. It can be any text.
    game_name: Option<String>,
    host: User,
    /// Known values: `open`, `declined`, `withdrawn`, `game_started`, `game_cancelled`.
    status: &'static str,
    /// Whether the host has removed you from the game, so that you can join only if they invite you again.
    removed: bool,
    /// Why the game was cancelled, if the status is `game_cancelled`.
    cancel_reason: Option<&'static str>,
}

impl From<SeenInvitation> for Invitation {
    fn from(invitation: SeenInvitation) -> Self {
        Self {
            game_id: invitation.game,
            game_name: invitation.game_name,
            host: User::from(&invitation.host),
            status: invitation.status.as_str(),
            removed: invitation.removed,
            cancel_reason: invitation.cancel_reason.map(CancelReason::as_str),
        }
    }
}
