use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::DateTime;
use crate::service::outbox::Message;
use crate::service::webhooks;

/// An address that notices are sent to.
#[derive(Serialize, ToSchema)]
pub struct Webhook {
    #[schema(value_type = String)]
    id: Uuid,
    url: String,
    /// The types of notice that it gets.
    types: Vec<String>,
    /// It is disabled when its receiver answers 410, or fails for three days.
    enabled: bool,
    /// The key for checking signatures. Shown only when the webhook is created.
    secret: Option<String>,
}

impl Webhook {
    pub fn with_secret(self, secret: String) -> Self {
        Self { secret: Some(secret), ..self }
    }
}

impl From<webhooks::Webhook> for Webhook {
    fn from(webhooks::Webhook { id, url, types, enabled }: webhooks::Webhook) -> Self {
        Self { id, url, types, enabled, secret: None }
    }
}

/// One attempt to send a notice.
#[derive(Serialize, ToSchema)]
pub struct Delivery {
    #[schema(value_type = String)]
    id: Uuid,
    /// The `webhook-id` header, which is the same for every attempt at one notice.
    #[schema(value_type = String)]
    message_id: Uuid,
    /// The notice's type.
    r#type: String,
    /// Counts from 1.
    attempt: i32,
    at: DateTime,
    /// The receiver's HTTP status, if it answered. Any from 200 to 299 is success.
    status: Option<i16>,
    /// Why there was no answer.
    error: Option<String>,
}

impl From<webhooks::Delivery> for Delivery {
    fn from(delivery: webhooks::Delivery) -> Self {
        let webhooks::Delivery { id, message_id, notice_type, attempt, at, status, error } =
            delivery;
        Self { id, message_id, r#type: notice_type, attempt, at: DateTime(at), status, error }
    }
}

/// What a webhook is sent. It says that something happened; read the game for the rest.
#[derive(Serialize, ToSchema)]
pub struct Notice {
    /// Known values: `your_turn`, `turn_expiring`, `turn_timed_out`, `invited`, `game_started`,
    /// `round_ended`, `game_finished`, `game_cancelled`, `ping`.
    r#type: String,
    /// When it happened.
    timestamp: DateTime,
    data: NoticeData,
}

/// Whom and what a notice is about. All but `user_id` are null for a `ping`.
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
    /// Null unless it is the recipient's turn.
    deadline: Option<DateTime>,
    /// The recipient's autoplay.
    autoplay: Option<String>,
}

impl From<&Message> for Notice {
    fn from(message: &Message) -> Self {
        let &Message { user_id, game_id, seat, version, .. } = message;
        let (deadline, autoplay) = (message.deadline.map(DateTime), message.autoplay.clone());
        Self {
            r#type: message.notice_type.clone(),
            timestamp: DateTime(message.at),
            data: NoticeData { user_id, game_id, seat, version, deadline, autoplay },
        }
    }
}
