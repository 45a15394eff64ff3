//! Managing webhooks.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use sevens_domain::game::NoticeKind;
use sqlx::PgPool;
use uuid::Uuid;

use super::credentials::Caller;
use super::destinations::{Destinations, WebhookUrl};
use super::outbox::PING;
use super::{Error, Page, PageRequest, Result};
use crate::repo::webhooks::{self, WebhookOwner, WebhookUpdate};
pub use crate::repo::webhooks::{Delivery, Webhook};
use crate::repo::{outbox, users};

const MAX_WEBHOOKS: i64 = 5;
const MAX_WAITING_PINGS: i64 = 100;

pub struct Webhooks {
    pool: PgPool,
    destinations: Destinations,
}

/// `None` leaves that part as it is.
pub struct WebhookChange {
    pub url: Option<WebhookUrl>,
    pub types: Option<Vec<NoticeKind>>,
    pub enabled: Option<bool>,
}

impl Webhooks {
    pub(super) fn new(pool: &PgPool, destinations: &Destinations) -> Self {
        Self { pool: pool.clone(), destinations: destinations.clone() }
    }

    /// The new webhook and its secret.
    pub async fn create(
        &self,
        caller: Caller,
        url: &WebhookUrl,
        types: &[NoticeKind],
    ) -> Result<(Webhook, String)> {
        let (url, types) = (self.allowed_url(url)?, words(types));
        let webhook = Webhook { id: Uuid::now_v7(), url, types, enabled: true };
        let secret = format!("whsec_{}", STANDARD.encode(rand::random::<[u8; 32]>()));

        let mut transaction = self.pool.begin().await?;
        if !users::lock(&mut transaction, caller.user()).await? {
            return Err(Error::Unauthenticated);
        }
        if !webhooks::create(&mut *transaction, owner(caller), &webhook, &secret, MAX_WEBHOOKS)
            .await?
        {
            return Err(Error::LimitReached("You already have 5 webhooks. Delete one first."));
        }
        transaction.commit().await?;
        Ok((webhook, secret))
    }

    pub async fn list(
        &self,
        caller: Caller,
        request: PageRequest<Uuid>,
    ) -> Result<Page<Webhook, Uuid>> {
        let mut webhooks = webhooks::list(&self.pool, owner(caller)).await?;
        webhooks.retain(|webhook| request.after.is_none_or(|last| webhook.id < last));
        Ok(request.page(webhooks, |webhook| webhook.id))
    }

    pub async fn update(&self, caller: Caller, id: Uuid, change: WebhookChange) -> Result<Webhook> {
        let update = WebhookUpdate {
            url: change.url.map(|url| self.allowed_url(&url)).transpose()?,
            types: change.types.as_deref().map(words),
            enabled: change.enabled,
        };
        self.require_own(caller, id).await?;
        webhooks::update(&self.pool, caller.user(), id, &update)
            .await?
            .ok_or(Error::NotFound("webhook"))
    }

    pub async fn delete(&self, caller: Caller, id: Uuid) -> Result<()> {
        self.require_own(caller, id).await?;
        Ok(webhooks::delete(&self.pool, caller.user(), id).await?)
    }

    pub async fn ping(&self, caller: Caller, id: Uuid) -> Result<()> {
        self.require_own(caller, id).await?;
        if !outbox::enqueue(&self.pool, caller.user(), id, PING, MAX_WAITING_PINGS).await? {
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
        self.require_own(caller, id).await?;
        Ok(webhooks::deliveries(&self.pool, caller.user(), id, request).await?)
    }

    async fn require_own(&self, caller: Caller, id: Uuid) -> Result<()> {
        let own = webhooks::list(&self.pool, owner(caller)).await?;
        if own.iter().any(|webhook| webhook.id == id) {
            Ok(())
        } else {
            Err(Error::NotFound("webhook"))
        }
    }

    fn allowed_url(&self, url: &WebhookUrl) -> Result<String> {
        if !self.destinations.may_name(&url.0) {
            return Err(Error::expected("url", "a public address, not a loopback or private one"));
        }
        Ok(url.0.to_string())
    }
}

fn owner(caller: Caller) -> WebhookOwner {
    WebhookOwner { user: caller.user(), token: caller.token() }
}

/// The names of the types, in the order that they are declared and without repeats.
fn words(types: &[NoticeKind]) -> Vec<String> {
    NoticeKind::ALL.iter().filter(|kind| types.contains(kind)).map(ToString::to_string).collect()
}
