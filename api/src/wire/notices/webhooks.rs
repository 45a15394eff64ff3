use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::service::notices::webhooks::{self, WebhookFormat};
use crate::wire::DateTime;
use crate::wire::schema::{self, Vocabulary};

/// An address that notices are sent to.
#[derive(Serialize, ToSchema)]
pub struct Webhook {
    #[schema(value_type = String)]
    id: Uuid,
    url: String,
    #[schema(schema_with = schema::WebhookFormat::open_ended)]
    format: WebhookFormat,
    /// The types of notice that are sent to the webhook.
    types: Vec<String>,
    /// How long a `your_turn` notice waits before it is sent.
    delay_seconds: i32,
    /// Whether notices are sent to the webhook. A webhook is disabled when its receiver answers that the
    /// address is gone, when deliveries have failed for three days, or when you change your password.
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
    fn from(webhook: webhooks::Webhook) -> Self {
        let webhooks::Webhook { id, url, format, types, delay_seconds, enabled } = webhook;
        Self { id, url, format, types, delay_seconds, enabled, secret: None }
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
    /// Why the receiver gave no answer, if it gave none.
    error: Option<String>,
}

impl From<webhooks::Delivery> for Delivery {
    fn from(delivery: webhooks::Delivery) -> Self {
        let webhooks::Delivery { id, message_id, notice_type, attempt, at, status, error } =
            delivery;
        Self { id, message_id, r#type: notice_type, attempt, at: DateTime(at), status, error }
    }
}
