//! The kinds of receiver that a webhook can have. [`WebhookFormat::habits`] describes how each kind
//! behaves, and `worker/formats.rs` builds the request for each kind.

use chrono::TimeDelta;
use sevens_domain::keywords;

keywords! {
    #[derive(Default, sqlx::Type)]
    #[sqlx(type_name = "text", rename_all = "snake_case")]
    pub enum WebhookFormat {
        #[default]
        Standard = "standard",
        Slack = "slack",
        Discord = "discord",
        Text = "text",
        WebPush = "web_push",
    }
}

pub struct Habits {
    pub readers: Readers,
    /// The HTTP response statuses which mean that the webhook's URL will never work again.
    pub gone: &'static [u16],
    /// The minimum time to pause the webhook after a 429 response. `None` means the usual delay
    /// before a first retry.
    pub shortest_pause: Option<TimeDelta>,
}

/// Who reads the notices that are sent to a webhook.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Readers {
    Program,
    /// Only the webhook's user.
    User,
    /// The webhook's user, and anyone else who subscribes to the webhook's URL.
    Subscribers,
    /// Everyone in a chat channel.
    Channel,
}

impl WebhookFormat {
    pub const fn habits(self) -> Habits {
        let usual = Habits { readers: Readers::Program, gone: &[410], shortest_pause: None };
        match self {
            Self::Standard => usual,
            Self::Slack => Habits { readers: Readers::Channel, gone: &[404, 410], ..usual },
            // A 401 response is also taken to mean that the URL will never work again, because Discord blocks
            // a sender that keeps posting to invalid URLs.
            Self::Discord => Habits { readers: Readers::Channel, gone: &[401, 404, 410], ..usual },
            // The pause is long because ntfy, a push service that takes this format, sends no
            // `Retry-After` and bans an IP address that keeps retrying.
            Self::Text => Habits {
                readers: Readers::Subscribers,
                shortest_pause: Some(TimeDelta::minutes(10)),
                ..usual
            },
            Self::WebPush => Habits { readers: Readers::User, gone: &[404, 410], ..usual },
        }
    }

    pub fn is_for_people(self) -> bool {
        self.habits().readers != Readers::Program
    }
}
