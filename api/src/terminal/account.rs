//! Signing in and out.

use std::io::{IsTerminal, stdin};

use anyhow::{Context, bail, ensure};
use rustix::termios::{self, LocalModes, OptionalActions};
use serde_json::{Value, json};

use super::api::{Api, Refusal, Server};

use super::screen;
use super::sessions::{Sessions, User};

pub async fn login(
    url: Option<String>,
    guest: bool,
    signup_code: Option<&str>,
) -> anyhow::Result<()> {
    let api = Api::new(&Server { url, token: None })?;
    let kept = kept_user(&api).await?;
    let user = match kept {
        Some(user) if guest && user.guest => user,
        Some(User { username, .. }) => {
            bail!("you are signed in to {} as {username}; run `sevens logout` first", api.url)
        }
        None if guest => become_guest(&api, signup_code).await?,
        None => begin(&api, "/sessions", &ask_for_password(&api.url)?).await?,
    };
    Sessions::update(async |sessions| {
        (sessions.current, sessions.is_current_named) = (Some(api.url.clone()), true);
        Ok(())
    })
    .await?;
    screen::say(&format!("Signed in to {} as {}.", api.url, user.username))
}

pub async fn become_guest(api: &Api, signup_code: Option<&str>) -> anyhow::Result<User> {
    let guest = begin(api, "/guests", &json!({ "signup_code": signup_code })).await;
    guest.map_err(|error| match Refusal::is(&error, &["signup_closed"]) {
        true => error
            .context("sign in, or give the server's code to `sevens login --guest --signup-code`"),
        false => error,
    })
}

async fn begin(api: &Api, path: &str, body: &Value) -> anyhow::Result<User> {
    Sessions::update(async |sessions| Ok(api.begin_session(sessions, path, body).await?.user)).await
}

/// The user whose session is saved on this machine. `None` if no session is saved, or the server
/// has ended the session.
async fn kept_user(api: &Api) -> anyhow::Result<Option<User>> {
    if !api.is_signed_in() {
        return Ok(None);
    }
    match api.get("/me").await {
        Err(error) if Refusal::is(&error, &["unauthenticated", "token_expired", "suspended"]) => {
            Ok(None)
        }
        user => user.map(Some),
    }
}

fn ask_for_password(url: &str) -> anyhow::Result<Value> {
    let read_line = || stdin().lines().next().context("expected a username and then a password");
    eprint!("Signing in to {url}\nUsername: ");
    let username = read_line()??;
    let password = match stdin().is_terminal() {
        true => without_echo("Password: ", read_line)???,
        false => read_line()??,
    };
    Ok(json!({ "username": username, "password": password }))
}

/// Prompts and reads with the terminal's echo off. Echo is turned off before the prompt is shown,
/// so that nothing typed or pasted in answer can appear.
fn without_echo<T>(prompt: &str, read: impl FnOnce() -> T) -> std::io::Result<T> {
    let usual = termios::tcgetattr(stdin())?;
    let mut silent = usual.clone();
    silent.local_modes = (usual.local_modes - LocalModes::ECHO) | LocalModes::ECHONL;
    termios::tcsetattr(stdin(), OptionalActions::Now, &silent)?;
    eprint!("{prompt}");
    let answer = read();
    termios::tcsetattr(stdin(), OptionalActions::Now, &usual)?;
    Ok(answer)
}

pub async fn logout(url: Option<String>, force: bool) -> anyhow::Result<()> {
    let api = Api::new(&Server { url, token: None })?;
    if !api.is_signed_in() {
        return screen::say(&format!("You are not signed in to {}.", api.url));
    }
    let end_on_server = async {
        let Some(user) = kept_user(&api).await? else { return Ok(()) };
        ensure!(
            force || !user.guest,
            "a guest cannot sign in again, so you would lose your games and chips"
        );
        api.delete("/sessions/current").await
    };
    match end_on_server.await {
        Err(error) if !force => bail!("{error:#}. To forget the session anyway, add --force"),
        _ => Sessions::update(async |sessions| Ok(sessions.by_url.remove(&api.url))).await?,
    };
    screen::say(&format!("Signed out of {}.", api.url))
}
