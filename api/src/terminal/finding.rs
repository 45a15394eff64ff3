//! Finds the game that a person means when they type an id, part of an id, a link or an invite
//! code.

use anyhow::{anyhow, bail};
use reqwest::Url;
use serde_json::json;
use uuid::Uuid;

use super::api::{self, Api, Refusal, Server};
use super::game::{Game, Page};
use super::screen::printable;

/// The lists of the user's own games in which a partial id is looked up, in this order. Only the
/// newest 200 games of each list are searched.
const OWN_LISTS: [&str; 2] = ["/me/games?status=waiting,active&limit=200", "/me/games?limit=200"];
const PUBLIC_LIST: &str = "/games?status=waiting,active&limit=200";

const SHORTEST_PART: usize = 3;
/// A partial id must be this long to be looked up among public games. A shorter one could match a
/// stranger's table by chance, and `play` would then join that table.
const SHORTEST_PUBLIC_PART: usize = 8;

/// The id, partial id or invite code that the user typed. If they typed a link, only that part of
/// the link is kept.
pub struct Named(String);

impl Named {
    /// Parses what the user typed. A link also selects the server, but only if no URL or token was
    /// given. So a token from the environment is never sent to a server that only a link names.
    pub fn parse(typed: &str, server: &mut Server) -> anyhow::Result<Self> {
        let typed = typed.trim();
        let name = match Url::parse(typed).ok().filter(Url::has_host) {
            Some(link) => {
                if server.url.is_none() && server.token.is_none() {
                    server.url = Some(api::origin(typed)?);
                }
                let mut segments = link.path().split('/').filter(|it| !it.is_empty());
                if matches!(segments.clone().next(), Some("enter" | "tournaments")) {
                    bail!(
                        "that is a tournament's link; enter it in a browser, and then run `sevens play`"
                    );
                }
                let id = segments.clone().find(|it| Uuid::parse_str(it).is_ok());
                id.or(segments.next_back()).unwrap_or_default().to_owned()
            }
            None => typed.replace(' ', ""),
        };
        if name.is_empty() || !name.chars().all(|it| it.is_ascii_alphanumeric() || it == '-') {
            bail!("`{}` is not a game's id, a part of one, or an invite link", printable(typed));
        }
        Ok(Self(name.to_ascii_lowercase()))
    }

    /// The typed text, for use as an invite code. An invite code also lets a new guest into a
    /// private server.
    pub fn as_invite_code(&self) -> &str {
        &self.0
    }

    /// Finds the game that the user named. Returns the game, and the API path under which to join it.
    pub async fn find(&self, api: &Api) -> anyhow::Result<(Game, String)> {
        let by_id = |game: Game| {
            let path = format!("/games/{}", game.id);
            (game, path)
        };
        if let Ok(id) = Uuid::parse_str(&self.0) {
            return Ok(by_id(api.get(&format!("/games/{id}")).await?));
        }
        if self.0.len() < SHORTEST_PART {
            bail!(
                "give at least {SHORTEST_PART} characters of a game's id, or for a new game use --bots"
            );
        }
        let own_lists = OWN_LISTS.iter().filter(|_| api.is_signed_in());
        let public_list = (self.0.len() >= SHORTEST_PUBLIC_PART).then_some(&PUBLIC_LIST);
        for list in own_lists.chain(public_list) {
            let Page { mut items } = api.get(list).await?;
            items.retain(|game| game.id.to_string().contains(&self.0));
            match items.len() {
                0 => {}
                1 => return Ok(by_id(items.remove(0))),
                count => bail!("{count} games have `{}` in their ids; give more of one", self.0),
            }
        }
        let invite = format!("/invites/{}", self.0);
        match api.get(&invite).await {
            Err(error) if Refusal::is(&error, &["not_found", "invalid_field"]) => Err(anyhow!(
                "no game has `{}` in its id, or is waiting with that invite code, on {}",
                self.0,
                api.url
            )),
            game => Ok((game?, invite)),
        }
    }

    /// Takes a seat in the game, unless the user has one.
    pub async fn sit_down(&self, api: &Api) -> anyhow::Result<Game> {
        match self.find(api).await? {
            (game, _) if game.you.is_some() => Ok(game),
            (_, path) => api.post(&format!("{path}/join"), &json!({})).await,
        }
    }
}
