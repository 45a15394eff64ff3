//! Requests to the server, with retries and refreshed tokens.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use reqwest::{Client, Method, StatusCode};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use url::Url;
use uuid::Uuid;

use super::screen;
use super::sessions::{Session, Sessions};
use crate::util::is_loopback;

const DEFAULT_URL: &str = "http://127.0.0.1:8080";
/// How long a long-poll request asks the server to wait for a change.
pub const WAIT_SECONDS: u64 = 25;
const TIMEOUT: Duration = Duration::from_secs(WAIT_SECONDS + 15);
/// How long to keep retrying a server that has answered before. If the server has never answered,
/// the client gives up at once.
const PATIENCE: Duration = Duration::from_secs(60 * 60);
/// How many times a request is retried after a 500. Retries are few because a 500, unlike an
/// outage, may never go away.
const MOST_FAULTS: u32 = 3;
const LONGEST_PAUSE: Duration = Duration::from_secs(5);
const LONGEST_RETRY_AFTER: Duration = Duration::from_secs(60);

/// Which server to use, and with which token. For a field that is `None`, the value comes from the saved
/// sessions.
#[derive(Clone)]
pub struct Server {
    pub url: Option<String>,
    pub token: Option<String>,
}

/// A problem that the server answered with.
#[derive(Debug, Deserialize, thiserror::Error)]
#[error("{}", screen::printable(detail))]
pub struct Refusal {
    pub code: String,
    detail: String,
}

impl Refusal {
    pub fn is(error: &anyhow::Error, codes: &[&str]) -> bool {
        error.downcast_ref::<Self>().is_some_and(|refusal| codes.contains(&&*refusal.code))
    }
}

pub struct Api {
    pub url: String,
    /// The `--url` option, if any, that a suggested command needs in order to reach this server.
    pub url_option: String,
    /// Whether the token came from the environment, so that there is no session to refresh.
    is_token_given: bool,
    token: RefCell<Option<String>>,
    has_answered: Cell<bool>,
    client: Client,
}

struct Request<'a> {
    method: Method,
    path: &'a str,
    accept: &'static str,
    body: Option<&'a Value>,
    /// The `Idempotency-Key`. Every attempt sends the same key, so that retrying a request whose
    /// answer was lost has no second effect.
    key: Uuid,
}

impl Api {
    pub fn new(Server { url, token }: &Server) -> anyhow::Result<Self> {
        let token = token.as_deref().map(str::trim).filter(|token| !token.is_empty());
        let url = url.as_deref().map(str::trim).filter(|url| !url.is_empty());
        let sessions =
            if token.and(url).is_some() { Sessions::default() } else { Sessions::read()? };
        ensure!(
            token.is_none()
                || url.is_some()
                || sessions.current.is_none()
                || sessions.is_current_named,
            "give --url or SEVENS_URL with a token, since `sevens login` has not named your usual server"
        );
        let url = origin(url.or(sessions.current.as_deref()).unwrap_or(DEFAULT_URL))?;
        let kept = sessions.by_url.get(&url).map(|session| &*session.access_token);
        crate::util::use_ring_for_tls();
        let is_usual = sessions.current.as_ref().is_none_or(|usual| *usual == url);
        Ok(Self {
            url_option: if is_usual { String::new() } else { format!(" --url {url}") },
            is_token_given: token.is_some(),
            token: RefCell::new(token.or(kept).map(str::to_owned)),
            has_answered: Cell::new(false),
            client: Client::builder()
                .user_agent(concat!("sevens/", env!("CARGO_PKG_VERSION")))
                .timeout(TIMEOUT)
                .build()?,
            url,
        })
    }

    pub fn is_signed_in(&self) -> bool {
        self.token.borrow().is_some()
    }

    pub async fn get<T: DeserializeOwned>(&self, path: &str) -> anyhow::Result<T> {
        self.parse(&self.call(Method::GET, path, "application/json", None).await?)
    }

    pub async fn get_text(&self, path: &str) -> anyhow::Result<String> {
        self.call(Method::GET, path, "text/plain", None).await
    }

    pub async fn post<T: DeserializeOwned>(&self, path: &str, body: &Value) -> anyhow::Result<T> {
        self.parse(&self.call(Method::POST, path, "application/json", Some(body)).await?)
    }

    pub async fn delete(&self, path: &str) -> anyhow::Result<()> {
        self.call(Method::DELETE, path, "application/json", None).await.map(drop)
    }

    /// Gets a session from a route that takes no token, and keeps it in `sessions`.
    pub async fn begin_session(
        &self,
        sessions: &mut Sessions,
        path: &str,
        body: &Value,
    ) -> anyhow::Result<Session> {
        let (accept, body, key) = ("application/json", Some(body), Uuid::now_v7());
        let request = Request { method: Method::POST, path, accept, body, key };
        let session: Session = self.parse(&self.send(&request, None).await?)?;
        self.token.replace(Some(session.access_token.clone()));
        sessions.keep(&self.url, session.clone());
        Ok(session)
    }

    async fn call(
        &self,
        method: Method,
        path: &str,
        accept: &'static str,
        body: Option<&Value>,
    ) -> anyhow::Result<String> {
        let request = Request { method, path, accept, body, key: Uuid::now_v7() };
        let token = || self.token.borrow().clone();
        let answer = match self.send(&request, token()).await {
            Err(error) if Refusal::is(&error, &["token_expired"]) && !self.is_token_given => {
                match self.refresh().await {
                    Ok(()) => self.send(&request, token()).await,
                    Err(error) => Err(error),
                }
            }
            answer => answer,
        };
        answer.map_err(|error| match Refusal::is(&error, &["unauthenticated", "token_expired"]) {
            true if self.is_token_given => error.context("SEVENS_TOKEN was refused"),
            true => {
                let advice = "run `sevens login`, or try `sevens play --bots 3` as a guest";
                let detail = format!("you are not signed in to {}; {advice}", self.url);
                Refusal { code: "unauthenticated".into(), detail }.into()
            }
            false => error,
        })
    }

    /// Refreshes the session. The refresh token is read again from the sessions file, because
    /// another terminal may have replaced the token since this process started.
    async fn refresh(&self) -> anyhow::Result<()> {
        Sessions::update(async |sessions| {
            let kept = sessions.by_url.get(&self.url).context("you have signed out")?;
            let body = json!({ "refresh_token": kept.refresh_token });
            self.begin_session(sessions, "/sessions/refresh", &body).await.map(drop)
        })
        .await
    }

    /// Sends a request, and retries it after a failed connection, a rate limit or a server error.
    async fn send(&self, request: &Request<'_>, token: Option<String>) -> anyhow::Result<String> {
        let (start, mut pause) = (Instant::now(), LONGEST_PAUSE / 32);
        let (mut has_told, mut faults) = (false, 0);
        loop {
            let (cause, retry_after) = match self.attempt(request, token.as_deref()).await {
                Ok((status, retry_after, _)) if matches!(status.as_u16(), 429 | 502..=504) => {
                    (anyhow::anyhow!("it answered {status}"), retry_after)
                }
                Ok((status @ StatusCode::INTERNAL_SERVER_ERROR, ..)) if faults < MOST_FAULTS => {
                    faults += 1;
                    (anyhow::anyhow!("it answered {status}"), Some(Duration::ZERO))
                }
                Ok((status, _, text)) => {
                    self.has_answered.set(true);
                    return if status.is_success() {
                        Ok(text)
                    } else {
                        Err(self.parse::<Refusal>(&text)?.into())
                    };
                }
                Err(error) => (error.without_url().into(), None),
            };
            if !(self.has_answered.get() || retry_after.is_some()) || start.elapsed() > PATIENCE {
                return Err(cause.context(format!("no Sevens server answers at {}", self.url)));
            }
            if !std::mem::replace(&mut has_told, true) {
                eprintln!(
                    "The server is not answering. Nothing is lost, and this will keep trying."
                );
            }
            pause = LONGEST_PAUSE.min(pause * 2);
            let asked = retry_after.unwrap_or_default().min(LONGEST_RETRY_AFTER);
            tokio::time::sleep(asked + pause.mul_f64(rand::random_range(0.5..1.0))).await;
        }
    }

    async fn attempt(
        &self,
        Request { method, path, accept, body, key }: &Request<'_>,
        token: Option<&str>,
    ) -> reqwest::Result<(StatusCode, Option<Duration>, String)> {
        let url = format!("{}/v1{path}", self.url);
        let mut request = self.client.request(method.clone(), url).header("accept", *accept);
        if let Some(token) = token {
            request = request.bearer_auth(token);
        }
        if let Some(body) = body {
            request = (request.header("idempotency-key", key.to_string()))
                .header("content-type", "application/json")
                .body(body.to_string());
        }
        let response = request.send().await?;
        let retry_after = (response.headers().get("retry-after"))
            .and_then(|seconds| seconds.to_str().ok()?.parse().ok().map(Duration::from_secs));
        Ok((response.status(), retry_after, response.text().await?))
    }

    fn parse<T: DeserializeOwned>(&self, json: &str) -> anyhow::Result<T> {
        let Ok(value) = serde_json::from_str(json) else {
            bail!("{} does not answer as a Sevens server does", self.url)
        };
        Ok(value)
    }
}

/// Normalises a server's URL to the form under which its session is saved. A host name with no
/// scheme gets HTTPS, or HTTP if the host is this machine.
pub fn origin(typed: &str) -> anyhow::Result<String> {
    let is_local = Url::parse(&format!("http://{typed}")).is_ok_and(|url| is_loopback(&url));
    let scheme = match typed.contains("://") {
        true => "",
        false if is_local => "http://",
        false => "https://",
    };
    let not_a_url = || format!("`{}` is not a server's URL", screen::printable(typed));
    let url = Url::parse(&format!("{scheme}{typed}")).with_context(not_a_url)?;
    ensure!(matches!(url.scheme(), "http" | "https"), not_a_url());
    Ok(url.origin().ascii_serialization())
}
