//! Managing webhooks.

mod destinations;
mod outbox;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use sevens_domain::game::NoticeKind;
use uuid::Uuid;

pub use self::destinations::{Destinations, WebhookUrl};
use super::{Caller, Delivery, Error, Page, PageRequest, Result, Service, Webhook};
use crate::repo::{WebhookOwner, WebhookUpdate};

const MAX_WEBHOOKS: i64 = 5;
const MAX_WAITING_PINGS: i64 = 100;

/// The type of a test message, which every webhook gets whatever its `types`.
const PING: &str = "ping";

/// `None` leaves that part as it is.
pub struct WebhookChange {
    pub url: Option<WebhookUrl>,
    pub types: Option<Vec<NoticeKind>>,
    pub enabled: Option<bool>,
}

impl Service {
    /// The new webhook and its secret.
    pub async fn create_webhook(
        &self,
        caller: Caller,
        url: &WebhookUrl,
        types: &[NoticeKind],
    ) -> Result<(Webhook, String)> {
        let (url, types) = (self.checked(url)?, words(types));
        let webhook = Webhook { id: Uuid::now_v7(), url, types, enabled: true };
        let secret = format!("whsec_{}", STANDARD.encode(rand::random::<[u8; 32]>()));
        if !self.repo.create_webhook(owner(caller), &webhook, &secret, MAX_WEBHOOKS).await? {
            return Err(Error::LimitReached("You already have 5 webhooks. Delete one first."));
        }
        Ok((webhook, secret))
    }

    pub async fn webhooks(
        &self,
        caller: Caller,
        request: PageRequest<Uuid>,
    ) -> Result<Page<Webhook, Uuid>> {
        let mut webhooks = self.repo.webhooks(owner(caller)).await?;
        webhooks.retain(|webhook| request.after.is_none_or(|last| webhook.id < last));
        Ok(request.page(webhooks, |webhook| webhook.id))
    }

    pub async fn update_webhook(
        &self,
        caller: Caller,
        id: Uuid,
        change: WebhookChange,
    ) -> Result<Webhook> {
        let update = WebhookUpdate {
            url: change.url.map(|url| self.checked(&url)).transpose()?,
            types: change.types.as_deref().map(words),
            enabled: change.enabled,
        };
        self.require_webhook(caller, id).await?;
        self.repo
            .update_webhook(caller.user(), id, &update)
            .await?
            .ok_or(Error::NotFound("webhook"))
    }

    pub async fn delete_webhook(&self, caller: Caller, id: Uuid) -> Result<()> {
        self.require_webhook(caller, id).await?;
        Ok(self.repo.delete_webhook(caller.user(), id).await?)
    }

    pub async fn ping_webhook(&self, caller: Caller, id: Uuid) -> Result<()> {
        self.require_webhook(caller, id).await?;
        if !self.repo.queue_message(caller.user(), id, PING, MAX_WAITING_PINGS).await? {
            return Err(Error::LimitReached(
                "100 pings are already waiting to be sent or retried.",
            ));
        }
        Ok(())
    }

    pub async fn deliveries(
        &self,
        caller: Caller,
        id: Uuid,
        request: PageRequest<Uuid>,
    ) -> Result<Page<Delivery, Uuid>> {
        self.require_webhook(caller, id).await?;
        Ok(self.repo.deliveries(caller.user(), id, request).await?)
    }

    async fn require_webhook(&self, caller: Caller, id: Uuid) -> Result<()> {
        let own = self.repo.webhooks(owner(caller)).await?;
        if own.iter().any(|webhook| webhook.id == id) {
            Ok(())
        } else {
            Err(Error::NotFound("webhook"))
        }
    }

    fn checked(&self, url: &WebhookUrl) -> Result<String> {
        if !self.destinations.may_name(&url.0) {
            return Err(Error::invalid("url", "a public address, not a loopback or private one"));
        }
        Ok(url.0.to_string())
    }
}

fn owner(caller: Caller) -> WebhookOwner {
    WebhookOwner { user: caller.user(), token: caller.token() }
}

/// In the usual order, each once.
fn words(types: &[NoticeKind]) -> Vec<String> {
    NoticeKind::ALL.iter().filter(|kind| types.contains(kind)).map(ToString::to_string).collect()
}
