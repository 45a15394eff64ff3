pub(super) mod webhooks;

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::DateTime;
use crate::service::notices;

/// What a webhook or an app's stream is sent. A notice says only that something happened, so read the game
/// for its current state.
#[derive(Serialize, ToSchema)]
pub struct Notice {
    /// Known values: `your_turn`, `turn_expiring`, `turn_timed_out`, `invited`, `game_started`,
    /// `round_ended`, `game_finished`, `game_cancelled`, `tournament_finished`, `tournament_withdrawn`,
    /// `tournament_invited`, `stage_soon`, `ping`.
    r#type: String,
    /// When it happened.
    timestamp: DateTime,
    data: NoticeData,
}

/// Whom and what a notice is about. All but `user_id`, `text` and `url` are null for a `ping`.
#[derive(Serialize, ToSchema)]
struct NoticeData {
    /// The recipient.
    #[schema(value_type = String)]
    user_id: Uuid,
    #[schema(value_type = Option<String>)]
    game_id: Option<Uuid>,
    /// The recipient's seat.
    seat: Option<i16>,
    /// The game's version when the notice was made.
    version: Option<i32>,
    /// When the recipient's turn ends, if it is their turn. For `stage_soon`, when the stage begins.
    deadline: Option<DateTime>,
    /// The recipient's autoplay.
    autoplay: Option<String>,
    /// One sentence for a person. The names in it can be any text, so never treat it as markup.
    text: String,
    /// A link that opens the notice's subject in the browser table.
    url: String,
    /// What the host called the table.
    game_name: Option<String>,
    /// The tournament that the notice is about, or that the notice's game belongs to.
    #[schema(value_type = Option<String>)]
    tournament_id: Option<Uuid>,
}

impl From<&notices::Notice<'_>> for Notice {
    fn from(notice: &notices::Notice) -> Self {
        let facts = notice.facts;
        let data = NoticeData {
            user_id: facts.user_id,
            game_id: facts.game_id,
            seat: facts.seat,
            version: facts.version,
            deadline: notice.deadline().map(DateTime),
            autoplay: facts.autoplay.clone(),
            text: notice.sentence(str::to_owned),
            url: notice.url.clone(),
            game_name: notice.game_name().map(str::to_owned),
            tournament_id: notice.tournament_id(),
        };
        Self { r#type: facts.notice_type.clone(), timestamp: DateTime(facts.at), data }
    }
}
