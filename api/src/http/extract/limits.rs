use std::net::IpAddr;
use std::sync::Arc;

use actix_web::{HttpMessage, HttpRequest, web};

use super::from_request_head;
use crate::http::address::TrustedProxies;
use crate::http::problem::Result;
use crate::http::rate_limits::{Client, OpenWait, RateLimits};
use crate::service::accounts::credentials::Caller;
use crate::service::apps::AppCaller;
use crate::service::{self, Error};
use crate::util::KeyedPermit;

/// The rate limits, as they apply to this request's user and address.
pub struct ClientLimits {
    limits: Arc<RateLimits>,
    address: IpAddr,
    client: Client,
}

from_request_head!(for ClientLimits, |request| Ok(ClientLimits::of(request)));

impl ClientLimits {
    pub fn of(request: &HttpRequest) -> Self {
        let limits = request.app_data::<web::Data<RateLimits>>().expect("the app has limits");
        let proxies = request.app_data::<web::Data<TrustedProxies>>().expect("the app has proxies");
        let address = proxies.client_of(request);
        let user = request.extensions().get().map(Caller::payer);
        Self {
            limits: Arc::clone(limits),
            address,
            client: user.map_or(Client::Address(address), Client::User),
        }
    }

    pub fn charge_request(&self) -> Result<()> {
        self.limits.charge_request(self.client)
    }

    pub async fn wait_for_turn(&self) -> Result<Option<KeyedPermit>> {
        self.limits.wait_for_turn(self.client).await
    }

    pub fn charge_unknown_token(&self) -> Result<()> {
        self.limits.charge_unknown_token(self.address)
    }

    pub fn charge_sign_in(&self) -> Result<()> {
        self.limits.charge_sign_in(self.address)
    }

    pub fn charge_mail(&self) -> Result<()> {
        self.limits.charge_mail(self.address)
    }

    pub fn open_wait(&self) -> Result<OpenWait> {
        self.limits.open_wait(self.client)
    }

    pub fn open_app_stream(&self, app: AppCaller) -> Result<OpenWait> {
        self.limits.open_wait(Client::AppsOf(app.owner))
    }

    /// Runs a password check, unless this address has failed too often on this account.
    pub async fn try_password<T>(
        &self,
        account: &str,
        attempt: impl Future<Output = service::Result<T>>,
    ) -> Result<T> {
        self.charge_sign_in()?;
        self.guess(account, attempt, |error| matches!(error, Error::InvalidCredentials(_))).await
    }

    /// Runs the check of a guessable code, unless this address has guessed wrongly too often. Failures are
    /// counted under `kind`, which must contain a space so that it cannot collide with a username.
    pub async fn try_code<T>(
        &self,
        kind: &str,
        attempt: impl Future<Output = service::Result<T>>,
    ) -> Result<T> {
        self.guess(kind, attempt, |error| {
            matches!(error, Error::NotFound(_) | Error::WrongSignupCode)
        })
        .await
    }

    async fn guess<T>(
        &self,
        target: &str,
        attempt: impl Future<Output = service::Result<T>>,
        is_wrong: fn(&Error) -> bool,
    ) -> Result<T> {
        let _guard = self.limits.lock_guesses(target, self.address).await;
        self.limits.check_failures(target, self.address)?;
        let outcome = attempt.await;
        if outcome.as_ref().is_err_and(is_wrong) {
            self.limits.note_failure(target, self.address);
        }
        Ok(outcome?)
    }
}
