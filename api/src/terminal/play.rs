//! Listing, playing and watching games.

use std::io::{BufRead, IsTerminal, stdin};

use rustix::termios;
use serde::de::IgnoredAny;
use serde_json::json;
use tokio::sync::mpsc;

use super::account::become_guest;
use super::api::{Api, Refusal, Server, WAIT_SECONDS};
use super::finding::Named;
use super::game::{Game, Hint, Move, Page};
use super::screen::{prompt, say};

const PROMPT: &str = "Your move (a card, pass, hint or quit): ";
const DISCARD_PROMPT: &str = "Your move (discard and a card, hint or quit): ";
const HINTS_SHOWN: usize = 3;

pub async fn games(server: &Server) -> anyhow::Result<()> {
    let api = Api::new(server)?;
    // The server orders the games that await the user by deadline, so the most urgent comes first.
    let urgent = api.get_text("/me/games?my_turn=true&limit=200").await?;
    let others = api.get_text("/me/games?my_turn=false&status=waiting,active&limit=200").await?;
    say(&format!("On {}\n\nWaiting for you\n\n{urgent}\nWaiting for others\n\n{others}", api.url))
}

pub async fn watch(mut server: Server, game: &str) -> anyhow::Result<()> {
    let named = Named::parse(game, &mut server)?;
    let api = Api::new(&server)?;
    let (mut game, _) = named.find(&api).await?;
    draw(&api, &game).await?;
    while !game.is_over() {
        game = after_change(&api, &game).await?;
        draw(&api, &game).await?;
    }
    Ok(())
}

/// Plays `game` if it is given, or a new game against `bots` bots if that is given. With neither,
/// plays each game that awaits the user's move.
pub async fn play(mut server: Server, game: Option<&str>, bots: Option<u8>) -> anyhow::Result<()> {
    let named = game.map(|game| Named::parse(game, &mut server)).transpose()?;
    let api = Api::new(&server)?;
    if !api.is_signed_in() && (named.is_some() || bots.is_some()) {
        // Look the game up before creating a guest, so that a mistyped game does not leave an
        // unused guest behind.
        if let Some(named) = &named {
            named.find(&api).await?;
        }
        let guest = become_guest(&api, named.as_ref().map(Named::as_invite_code)).await?;
        say(&format!("You are playing on {} as {}, a new guest.", api.url, guest.username))?;
    }
    let game = match (named, bots) {
        (Some(named), _) => named.sit_down(&api).await?,
        (_, Some(bots)) => {
            api.post("/games", &json!({ "bots": bots, "players": bots + 1 })).await?
        }
        _ => return Player::new(&api).play_all().await,
    };
    Player::new(&api).play_one(game).await
}

async fn draw(api: &Api, game: &Game) -> anyhow::Result<()> {
    say(&format!("\n{}", api.get_text(&format!("/games/{}", game.id)).await?))
}

/// Waits until the game has a new event or is over, and returns the updated game.
async fn after_change(api: &Api, game: &Game) -> anyhow::Result<Game> {
    let Game { id, version, .. } = game;
    loop {
        let events = format!("/games/{id}/events?after={version}&limit=1&wait={WAIT_SECONDS}");
        api.get::<IgnoredAny>(&events).await?;
        let now: Game = api.get(&format!("/games/{id}")).await?;
        if now.version > *version || now.is_over() {
            return Ok(now);
        }
    }
}

struct Player<'a> {
    api: &'a Api,
    lines: mpsc::Receiver<String>,
    /// Whether input comes from a terminal. Input from a pipe was all written beforehand, so its
    /// lines are read only when the user has a turn.
    is_typing: bool,
}

impl<'a> Player<'a> {
    fn new(api: &'a Api) -> Self {
        let (sender, lines) = mpsc::channel(1);
        std::thread::spawn(move || {
            let mut lines = stdin().lock().split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.blocking_send(String::from_utf8_lossy(&line).into()))
        });
        Self { api, lines, is_typing: stdin().is_terminal() }
    }

    async fn play_one(&mut self, mut game: Game) -> anyhow::Result<()> {
        let mut has_waited = false;
        loop {
            draw(self.api, &game).await?;
            let is_my_turn = !game.moves().is_empty();
            let next = match is_my_turn {
                _ if game.is_over() => return Ok(()),
                true => self.take_turn(&game, has_waited).await?,
                false => self.unless_quit(after_change(self.api, &game)).await?,
            };
            let Some(next) = next else {
                let (id, url) = (game.short_id(), &self.api.url_option);
                return say(&format!(
                    "\nTo go on before your turn runs out: sevens play {id}{url}"
                ));
            };
            (game, has_waited) = (next, !is_my_turn);
        }
    }

    async fn play_all(&mut self) -> anyhow::Result<()> {
        let (api, mut has_waited) = (self.api, false);
        loop {
            let Page { items } = api.get("/me/games?my_turn=true&limit=1").await?;
            if let Some(game) = items.first() {
                if has_waited {
                    self.forget_typing();
                }
                draw(api, game).await?;
                let Some(next) = self.take_turn(game, std::mem::take(&mut has_waited)).await?
                else {
                    return say(&format!(
                        "\nTo go on before your turns run out: sevens play{}",
                        api.url_option
                    ));
                };
                if next.moves().is_empty() {
                    draw(api, &next).await?;
                }
                continue;
            }
            let Page { items } = api.get("/me/games?status=waiting,active&limit=1").await?;
            if items.is_empty() {
                return say("\nYou have no unfinished game. For a new one: sevens play --bots 3");
            }
            if !std::mem::replace(&mut has_waited, true) {
                say("\nNo game awaits you. This will tell you when one does.")?;
            }
            let any_turn = format!("/me/games?my_turn=true&limit=1&wait={WAIT_SECONDS}");
            if self.unless_quit(api.get::<IgnoredAny>(&any_turn)).await?.is_none() {
                return Ok(());
            }
        }
    }

    /// Waits for `wait` to finish, while watching for the user to type `quit`. Returns `None` if
    /// the user quits first.
    async fn unless_quit<T>(
        &mut self,
        wait: impl Future<Output = anyhow::Result<T>>,
    ) -> anyhow::Result<Option<T>> {
        let mut wait = std::pin::pin!(wait);
        loop {
            tokio::select! {
                result = &mut wait => return result.map(Some),
                line = self.lines.recv(), if self.is_typing => match line {
                    Some(line) if !is_quit(&line) => say("It is not your turn. Type quit to stop waiting.")?,
                    _ => return Ok(None),
                },
            }
        }
    }

    /// Prompts until the user moves, or their turn ends in another way such as a timeout. Returns
    /// the updated game, or `None` if the user quits.
    async fn take_turn(&mut self, game: &Game, mut ring: bool) -> anyhow::Result<Option<Game>> {
        loop {
            let must_discard = game.moves().iter().all(Move::is_discard);
            prompt(if must_discard { DISCARD_PROMPT } else { PROMPT }, std::mem::take(&mut ring))?;
            let line = tokio::select! {
                biased;
                line = self.lines.recv() => line,
                // `select!` drops this long poll as soon as a line is typed. The poll must not stay
                // alive, because it may hold the lock on the sessions file, which the move may need
                // in order to refresh its token.
                changed = after_change(self.api, game) => {
                    self.forget_typing();
                    return changed.map(Some);
                }
            };
            let Some(line) = line.filter(|line| !is_quit(line)) else { return Ok(None) };
            if !self.is_typing {
                say(&line)?;
            }
            match self.obey(game, &tidied(&line)).await {
                Ok(None) => {}
                Ok(moved) => return Ok(moved),
                Err(error)
                    if Refusal::is(
                        &error,
                        &["version_conflict", "game_not_active", "not_your_turn"],
                    ) =>
                {
                    say("The table has changed, so that was not played.")?;
                    return self.api.get(&format!("/games/{}", game.id)).await.map(Some);
                }
                Err(error) if Refusal::is(&error, &["invalid_field", "body_too_large"]) => {
                    say(&format!("That is not a card.\n{}", choices(game)))?;
                }
                Err(error)
                    if Refusal::is(&error, &["unauthenticated", "token_expired", "suspended"]) =>
                {
                    return Err(error);
                }
                // Print the server's refusal as it is, because it already says what can be played
                // instead.
                Err(error) => say(&error.downcast::<Refusal>()?.to_string())?,
            }
        }
    }

    /// Drops input that has been typed but not yet used. Input that was meant for one turn must
    /// not be played on a later turn, which may even be in another game.
    fn forget_typing(&mut self) {
        if self.is_typing {
            let _nothing_more_to_do = termios::tcflush(stdin(), termios::QueueSelector::IFlush);
            while self.lines.try_recv().is_ok() {}
        }
    }

    /// Carries out one line of the user's input. Returns the updated game if the line made a move.
    async fn obey(&self, game: &Game, line: &str) -> anyhow::Result<Option<Game>> {
        let listed = game.moves().iter().find(|it| it.words().eq_ignore_ascii_case(line));
        let Move(mut body) = match (line, game.moves()) {
            ("h" | "hint", _) => return self.hint(game).await.map(|()| None),
            ("p" | "pass", _) => Move::pass(),
            ("", [only]) if only.words() == "pass" => Move::pass(),
            ("" | "?" | "help", _) => return say(&choices(game)).map(|()| None),
            (_, moves) if let Some(card) = line.strip_prefix("discard ") => {
                if !moves.iter().any(Move::is_discard) {
                    return say(&format!("You cannot discard now.\n{}", choices(game)))
                        .map(|()| None);
                }
                Move::discard(card)
            }
            _ => listed.cloned().unwrap_or_else(|| Move::card(line)),
        };
        body.insert("expected_version".into(), game.version.into());
        self.api.post(&format!("/games/{}/moves", game.id), &body.into()).await.map(Some)
    }

    async fn hint(&self, game: &Game) -> anyhow::Result<()> {
        let Hint { options } = self.api.get(&format!("/games/{}/hint", game.id)).await?;
        let best = options.iter().take(HINTS_SHOWN);
        let best: Vec<_> =
            best.map(|it| format!("{} ({:+.1})", it.r#move.words(), it.expected_score)).collect();
        say(&format!("Hint: {}, with the points to expect from this round.", best.join(", ")))
    }
}

fn tidied(line: &str) -> String {
    sevens_domain::text::narrowed(line).trim().to_lowercase()
}

fn is_quit(line: &str) -> bool {
    matches!(&*tidied(line), "q" | "quit" | "exit")
}

fn choices(game: &Game) -> String {
    match game.moves() {
        [first, ..] if first.is_discard() => {
            format!("Discard any card of yours, as in: {}", first.words())
        }
        moves => {
            format!("You can play: {}", moves.iter().map(Move::words).collect::<Vec<_>>().join(" "))
        }
    }
}
