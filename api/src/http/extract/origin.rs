use std::net::IpAddr;
use std::sync::Arc;

use actix_web::{HttpMessage, HttpRequest, web};

use super::from_request_head;
use crate::http::address::TrustedProxies;
use crate::http::limits::{Limits, OpenWait, Who};
use crate::http::problem::Result;
use crate::service::{self, Caller};

/// Who is asking and from where, for the rate limits that only some routes have.
pub struct Origin {
    limits: Arc<Limits>,
    address: IpAddr,
    who: Who,
}

from_request_head!(for Origin, |request| Ok(Origin::of(request)));

impl Origin {
    pub fn of(request: &HttpRequest) -> Self {
        let limits = request.app_data::<web::Data<Limits>>().expect("the app has limits");
        let proxies = request.app_data::<web::Data<TrustedProxies>>().expect("the app has proxies");
        let address = proxies.client_of(request);
        let user = request.extensions().get().map(Caller::user);
        Self {
            limits: Arc::clone(limits),
            address,
            who: user.map_or(Who::Address(address), Who::User),
        }
    }

    pub fn charge_request(&self) -> Result<()> {
        self.limits.charge_request(self.who)
    }

    pub fn charge_sign_in(&self) -> Result<()> {
        self.limits.charge_sign_in(self.address)
    }

    pub fn open_wait(&self) -> Result<OpenWait> {
        self.limits.open_wait(self.who)
    }

    /// Lets someone try an account's password, unless they have got it wrong too often.
    pub async fn guessing<T>(
        &self,
        account: &str,
        attempt: impl Future<Output = service::Result<T>>,
    ) -> Result<T> {
        self.charge_sign_in()?;
        let _my_turn = self.limits.turn_to_guess(account, self.address).await;
        self.limits.check_failures(account, self.address)?;
        let outcome = attempt.await;
        if let Err(service::Error::InvalidCredentials(_)) = outcome {
            self.limits.note_failure(account, self.address);
        }
        Ok(outcome?)
    }
}
