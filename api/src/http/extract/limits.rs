use std::net::IpAddr;
use std::sync::Arc;

use actix_web::{HttpMessage, HttpRequest, web};

use super::from_request_head;
use crate::http::address::TrustedProxies;
use crate::http::problem::Result;
use crate::http::rate_limits::{Client, OpenWait, RateLimits};
use crate::service;
use crate::service::credentials::Caller;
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
        let user = request.extensions().get().map(Caller::user);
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

    pub fn open_wait(&self) -> Result<OpenWait> {
        self.limits.open_wait(self.client)
    }

    /// Lets someone try an account's password, unless they have got it wrong too often.
    pub async fn try_password<T>(
        &self,
        account: &str,
        attempt: impl Future<Output = service::Result<T>>,
    ) -> Result<T> {
        self.charge_sign_in()?;
        let _guard = self.limits.lock_guesses(account, self.address).await;
        self.limits.check_failures(account, self.address)?;
        let outcome = attempt.await;
        if let Err(service::Error::InvalidCredentials(_)) = outcome {
            self.limits.note_failure(account, self.address);
        }
        Ok(outcome?)
    }
}
