use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use sevens_domain::Bounded;
use sevens_domain::game::NoticeKind;
use sqlx::PgPool;
use uuid::Uuid;

use super::destinations::{Destinations, WebhookUrl};
use super::outbox::PING;
use super::push::PushKeys;
use crate::repo::accounts::users;
pub use crate::repo::notices::format::WebhookFormat;
use crate::repo::notices::outbox;
use crate::repo::notices::webhooks::{self, WebhookOwner, WebhookSecrets, WebhookUpdate};
pub use crate::repo::notices::webhooks::{Delivery, Webhook};
use crate::service::accounts::credentials::Caller;
use crate::service::accounts::user_lock::lock_caller;
use crate::service::{Error, Page, PageRequest, Result};

const MAX_WEBHOOKS: i64 = 20;
const MAX_WAITING_PINGS: i64 = 100;
/// The default delay of a `your_turn` notice, in seconds, for formats that people read. The delay
/// lets a player who is at the table move before the notice is sent.
const DELAY_FOR_PEOPLE: i32 = 30;

/// How long a `your_turn` waits before it is sent.
pub type DelaySeconds = Bounded<0, 3600>;

pub struct Webhooks {
    pool: PgPool,
    destinations: Destinations,
}

/// A webhook to create. If `types` or `delay_seconds` is `None`, the format's default is used.
pub struct NewWebhook {
    pub url: WebhookUrl,
    pub format: WebhookFormat,
    pub keys: Option<PushKeys>,
    pub types: Option<Vec<NoticeKind>>,
    pub delay_seconds: Option<DelaySeconds>,
}

/// Changes to a webhook. `None` leaves a field unchanged, and `Some(None)` resets the field to the
/// format's default.
pub struct WebhookChange {
    pub url: Option<WebhookUrl>,
    pub types: Option<Option<Vec<NoticeKind>>>,
    pub delay_seconds: Option<Option<DelaySeconds>>,
    pub enabled: Option<bool>,
}

impl Webhooks {
    pub(in crate::service) fn new(pool: &PgPool, destinations: &Destinations) -> Self {
        Self { pool: pool.clone(), destinations: destinations.clone() }
    }

    /// Returns the new webhook and its secret.
    pub async fn create(&self, caller: Caller, new: NewWebhook) -> Result<(Webhook, String)> {
        let (user, format) = (caller.user(), new.format);
        let is_push = format == WebhookFormat::WebPush;
        match (is_push, &new.keys) {
            (true, None) => {
                Err(Error::invalid("keys", "missing, expected the subscription's keys"))
            }
            (false, Some(_)) => Err(Error::expected("keys", "none unless `format` is `web_push`")),
            _ => Ok(()),
        }?;
        let mut webhook = Webhook {
            id: Uuid::now_v7(),
            url: self.allowed_url(&new.url)?,
            format,
            types: types_of(format, new.types.as_deref()),
            delay_seconds: delay_of(format, new.delay_seconds),
            enabled: true,
        };
        let secrets = WebhookSecrets {
            secret: format!("whsec_{}", STANDARD.encode(rand::random::<[u8; 32]>())),
            push_keys: new.keys.as_ref().map(PushKeys::to_bytes),
            // A push subscription is tied to the caller's session or token, because pushes must
            // stop when the device is signed out.
            credential: if is_push { Some(caller.credential().id) } else { caller.token() },
        };

        let mut transaction = self.pool.begin().await?;
        lock_caller(&mut transaction, caller).await?;
        // A user may have only one webhook per URL, to avoid duplicate notices. So the new webhook
        // replaces any old one, and takes the old id so that queued messages are still sent.
        for old in webhooks::at_address(&mut *transaction, user, &webhook.url).await? {
            // A browser keeps its push URL from one session to the next, so a new session may
            // replace the subscription that an earlier session made.
            let is_same_device = is_push && old.format == format && caller.token().is_none();
            if old.credential != secrets.credential && !is_same_device {
                return Err(address_in_use());
            }
            webhooks::delete(&mut *transaction, user, old.id).await?;
            webhook.id = old.id;
        }
        let users = (user, caller.payer());
        if !webhooks::create(&mut *transaction, users, &webhook, &secrets, MAX_WEBHOOKS).await? {
            return Err(Error::limit(
                ("webhooks", MAX_WEBHOOKS as usize),
                "You already have 20 webhooks, counting a bot account's with its owner's. Delete one first.",
            ));
        }
        users::take_notices(&mut *transaction, user).await?;
        transaction.commit().await?;
        Ok((webhook, secrets.secret))
    }

    pub async fn list(
        &self,
        caller: Caller,
        request: PageRequest<Uuid>,
    ) -> Result<Page<Webhook, Uuid>> {
        Ok(request.newest_first(webhooks::list(&self.pool, owner(caller)).await?, |it| it.id))
    }

    pub async fn update(&self, caller: Caller, id: Uuid, change: WebhookChange) -> Result<Webhook> {
        let url = change.url.map(|url| self.allowed_url(&url)).transpose()?;
        let Webhook { format, url: old_url, .. } = self.require_own(caller, id).await?;
        let update = WebhookUpdate {
            url,
            types: change.types.map(|types| types_of(format, types.as_deref())),
            delay_seconds: change.delay_seconds.map(|delay| delay_of(format, delay)),
            enabled: change.enabled,
        };
        let mut transaction = self.pool.begin().await?;
        lock_caller(&mut transaction, caller).await?;
        if let Some(url) = update.url.as_ref().filter(|&url| *url != old_url)
            && !webhooks::at_address(&mut *transaction, caller.user(), url).await?.is_empty()
        {
            return Err(address_in_use());
        }
        webhooks::update(&mut *transaction, caller.user(), id, &update).await?;
        transaction.commit().await?;
        self.require_own(caller, id).await
    }

    pub async fn delete(&self, caller: Caller, id: Uuid) -> Result<()> {
        self.require_own(caller, id).await?;
        Ok(webhooks::delete(&self.pool, caller.user(), id).await?)
    }

    pub async fn ping(&self, caller: Caller, id: Uuid) -> Result<()> {
        self.require_own(caller, id).await?;
        if !outbox::enqueue(&self.pool, caller.user(), id, PING, MAX_WAITING_PINGS).await? {
            return Err(Error::limit(
                ("pings", MAX_WAITING_PINGS as usize),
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

    async fn require_own(&self, caller: Caller, id: Uuid) -> Result<Webhook> {
        let own = webhooks::list(&self.pool, owner(caller)).await?;
        own.into_iter().find(|webhook| webhook.id == id).ok_or(Error::NotFound("webhook"))
    }

    fn allowed_url(&self, url: &WebhookUrl) -> Result<String> {
        if !self.destinations.may_name(&url.0) {
            return Err(Error::expected("url", "a public address, not a loopback or private one"));
        }
        Ok(url.0.to_string())
    }
}

fn address_in_use() -> Error {
    Error::expected("url", "an address that no other webhook of yours has")
}

fn owner(caller: Caller) -> WebhookOwner {
    WebhookOwner { user: caller.user(), token: caller.token() }
}

/// The names of the chosen notice types, or else of the format's default types. The names are in
/// `NoticeKind`'s order, without repeats.
fn types_of(format: WebhookFormat, chosen: Option<&[NoticeKind]>) -> Vec<String> {
    let usual = if format.is_for_people() { NoticeKind::FOR_PEOPLE } else { NoticeKind::ALL };
    let types = chosen.unwrap_or(usual);
    NoticeKind::ALL.iter().filter(|kind| types.contains(kind)).map(ToString::to_string).collect()
}

fn delay_of(format: WebhookFormat, chosen: Option<DelaySeconds>) -> i32 {
    let usual = if format.is_for_people() { DELAY_FOR_PEOPLE } else { 0 };
    chosen.map_or(usual, |seconds| seconds.get() as i32)
}
