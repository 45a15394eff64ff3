use std::time::Duration;

use futures_util::future::BoxFuture;
use reqwest::header::HeaderMap;
use reqwest::{Method, RequestBuilder};

use super::{PASSWORD, Server, Value, contract, json, number, text};

/// One caller. Every answer that it gets is checked against the OpenAPI document.
#[derive(Clone)]
pub struct Client {
    http: reqwest::Client,
    url: String,
    pub token: Option<String>,
    pub session: Value,
}

impl Client {
    pub fn new(url: &str) -> Self {
        // reqwest wants a TLS provider, even for plain HTTP.
        #[expect(deprecated, reason = "it is the server's provider")]
        let _installed_already = rustls::crypto::ring::default_provider().install_default();
        let http = reqwest::Client::builder()
            .no_proxy()
            .tls_certs_only([])
            .redirect(reqwest::redirect::Policy::none())
            .pool_idle_timeout(Duration::from_secs(2))
            .timeout(Duration::from_secs(70));
        Self { http: http.build().unwrap(), url: url.into(), token: None, session: Value::Null }
    }

    /// The same caller, at another server.
    pub fn at(&self, server: &Server) -> Self {
        Self { token: self.token.clone(), session: self.session.clone(), ..server.anonymous() }
    }

    pub fn with_token(&self, token: &str) -> Self {
        Self { token: Some(token.into()), ..self.clone() }
    }

    pub fn with_session(&self, session: Value) -> Self {
        Self { token: Some(text(&session["access_token"]).into()), session, ..self.clone() }
    }

    pub async fn become_guest(&self) -> Self {
        self.with_session(self.post("/v1/guests", json!({})).await.created())
    }

    pub async fn register(&self, username: &str) -> Self {
        let body = json!({ "username": username, "password": PASSWORD });
        self.with_session(self.post("/v1/users", body).await.created())
    }

    pub fn id(&self) -> &str {
        text(&self.session["user"]["id"])
    }

    pub fn name(&self) -> &str {
        text(&self.session["user"]["username"])
    }

    pub fn request(&self, method: &str, path: &str) -> Request {
        let method: Method = method.parse().unwrap();
        let request = self.http.request(method, format!("{}{path}", self.url));
        Request(self.token.iter().fold(request, RequestBuilder::bearer_auth))
    }

    pub fn get(&self, path: &str) -> Request {
        self.request("GET", path)
    }

    pub fn delete(&self, path: &str) -> Request {
        self.request("DELETE", path)
    }

    pub fn post(&self, path: &str, body: Value) -> Request {
        self.request("POST", path).json(body)
    }

    pub fn put(&self, path: &str, body: Value) -> Request {
        self.request("PUT", path).json(body)
    }

    pub fn patch(&self, path: &str, body: Value) -> Request {
        self.request("PATCH", path).json(body)
    }

    /// Every item of a list, following its cursors.
    pub async fn all(&self, path: &str) -> Value {
        let joiner = if path.contains('?') { '&' } else { '?' };
        let (mut items, mut next) = (vec![], path.to_owned());
        for _ in 0..1000 {
            let page = self.get(&next).await.ok();
            items.extend(page["items"].as_array().unwrap().iter().cloned());
            let Some(cursor) = page["next_cursor"].as_str() else { return items.into() };
            next = format!("{path}{joiner}cursor={cursor}");
        }
        panic!("{path} has no last page")
    }

    /// The balance and the hold.
    pub async fn chips(&self) -> (i64, i64) {
        let chips = &self.get("/v1/me").await.ok()["chips"];
        let (balance, held) = (number(&chips["balance"]), number(&chips["held"]));
        assert_eq!(chips["available"], balance - held);
        (balance, held)
    }
}

/// It is sent when it is awaited.
#[must_use]
pub struct Request(pub RequestBuilder);

impl Request {
    #[expect(clippy::needless_pass_by_value, reason = "callers pass a fresh `json!`")]
    pub fn json(self, body: Value) -> Self {
        Self(self.0.json(&body))
    }

    pub fn bytes(self, body: impl Into<Vec<u8>>) -> Self {
        Self(self.0.body(body.into()))
    }

    pub fn header(self, name: &str, value: &str) -> Self {
        Self(self.0.header(name, value))
    }

    pub fn key(self, key: &str) -> Self {
        self.header("Idempotency-Key", key)
    }

    /// Fails only if no whole answer came.
    pub async fn try_send(self) -> reqwest::Result<Reply> {
        let (http, request) = self.0.build_split();
        let request = request?;
        let (method, path) = (request.method().to_string(), request.url().path().to_owned());
        let response = http.execute(request).await?;
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let reply = Reply { method, path, status, headers, text: response.text().await? };
        contract::check(&reply);
        Ok(reply)
    }
}

impl IntoFuture for Request {
    type Output = Reply;
    type IntoFuture = BoxFuture<'static, Reply>;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async { self.try_send().await.unwrap() })
    }
}

#[derive(Debug)]
pub struct Reply {
    pub method: String,
    pub path: String,
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Reply {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|value| value.to_str().unwrap())
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }

    #[track_caller]
    pub fn expect(&self, status: u16) -> &Self {
        assert_eq!(self.status, status, "{} {}: {}", self.method, self.path, self.text);
        self
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        self.expect(200).json()
    }

    #[track_caller]
    pub fn created(&self) -> Value {
        self.expect(201).json()
    }

    #[track_caller]
    pub fn refused(&self, code: &str) -> Value {
        let problem = self.json();
        assert_eq!(problem["code"], code, "{} {}: {}", self.method, self.path, self.text);
        assert_eq!(problem["status"], self.status);
        assert_eq!(self.header("content-type"), Some("application/problem+json"));
        problem
    }
}
