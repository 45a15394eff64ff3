mod app;
mod archive;
mod client;
mod contract;
mod history;
mod mail;
mod oauth;
mod pooler;
mod postgres;
mod proxy;
mod receiver;
mod server;
mod stream;
mod table;
mod tournament;

pub use futures_util::future::join_all;
pub use serde_json::{Value, json};

pub use self::app::{App, set_clock};
pub use self::archive::unzip;
pub use self::client::{Client, Reply, Request};
pub use self::contract::{DOCUMENT, assert_fits, operations, resolved};
pub use self::history::{check_history, csv_rows};
pub use self::mail::{MailServer, mailed_code};
pub use self::oauth::{OAuthClient, REDIRECT, VERIFIER};
pub use self::pooler::Pooler;
pub use self::postgres::{administer, database_with, empty_database, program, start_cluster};
pub use self::proxy::Proxy;
pub use self::receiver::Receiver;
pub use self::server::{Server, command, complaint, on, postmaster, private, succeed};
pub use self::stream::Stream;
pub use self::table::*;
pub use self::tournament::{in_tournament, standings_from_records};

pub const PASSWORD: &str = "correct horse battery";
pub const SECRET_KEY: &str = "a key for tests that is long enough";

/// Waits for something that the server does by itself.
pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let start = std::time::Instant::now();
    while !holds().await {
        assert!(start.elapsed().as_secs() < 30, "gave up waiting until {what}");
        tokio::time::sleep(std::time::Duration::from_millis(25)).await;
    }
}

/// One field of every item in an array.
pub fn each(items: &Value, field: &str) -> Value {
    items.as_array().expect("an array").iter().map(|item| item[field].clone()).collect()
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not a string"))
}

pub fn number(value: &Value) -> i64 {
    value.as_i64().unwrap_or_else(|| panic!("{value} is not a number"))
}

pub fn time(value: &Value) -> sevens_domain::Time {
    text(value).parse().unwrap()
}

/// How many of the replies have this status.
pub fn count(replies: &[Reply], status: u16) -> usize {
    replies.iter().filter(|reply| reply.status == status).count()
}
