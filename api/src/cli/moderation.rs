//! The operator's commands. Text from users is printed quoted and escaped, so it cannot control the terminal.

use std::io::{Write, stdout};

use anyhow::Context;
use chrono::TimeDelta;
use clap::{Subcommand, value_parser};
use sqlx::PgPool;
use uuid::Uuid;

use super::settings::DatabaseSettings;
use crate::repo::db::pools;
use crate::repo::operations::schema;
use crate::service::moderation::commands::{self, OpenReport};
use crate::service::moderation::prune::{self, Pruned};
use crate::service::moderation::reports::Reason;
use crate::service::names::{NewUsername, Username};

#[derive(Subcommand)]
pub enum Moderation {
    /// Give a user a new, random password and print it, and sign out everyone who was using their
    /// account
    ResetPassword { username: Username },
    /// List the open reports, or close one
    Reports {
        /// The report to close, by the id that the list gives
        #[arg(long, value_name = "ID", value_parser = id)]
        close: Option<Uuid>,
    },
    /// Lock out a user and their bot accounts, and take them out of their games
    Suspend {
        username: Username,
        /// The reason to show the user when they try to sign in
        #[arg(long, value_name = "TEXT")]
        reason: Option<String>,
    },
    /// Give a suspended user their account back
    Unsuspend { username: Username },
    /// Replace a user's username and display name
    Rename {
        username: Username,
        /// The user's new username, which also becomes their display name
        new: NewUsername,
    },
    /// Make a game private, and remove its name
    HideGame {
        /// The game's id, or the address of its page
        #[arg(value_parser = id)]
        id: Uuid,
    },
    /// Make a tournament and its games private, and remove their names
    HideTournament {
        /// The tournament's id, or the address of its page
        #[arg(value_parser = id)]
        id: Uuid,
    },
    /// Count, or remove, the games that never started and the guests who never played
    Prune {
        /// Keep games and guests that are newer than this
        #[arg(long, value_name = "DAYS", default_value_t = 90, value_parser = value_parser!(u16))]
        older_than: u16,
        /// Remove the games and guests, instead of only counting them
        #[arg(long)]
        yes: bool,
    },
}

fn id(text: &str) -> Result<Uuid, &'static str> {
    let found = text.trim().split(['/', '?', '#']).find_map(|part| part.parse().ok());
    found.ok_or("expected an id such as 019b1c52-7e40-7a31-9d5c-3f0b8a6e2d14")
}

pub fn run(settings: &DatabaseSettings, command: Moderation) -> anyhow::Result<()> {
    let database = settings.existing()?;
    let said = super::block_on(async {
        let options = database.options()?;
        schema::require_current(&mut pools::direct(&options).await?).await?;
        carry_out(&pools::general(options), command).await
    })?;
    Ok(writeln!(stdout(), "{said}")?)
}

async fn carry_out(pool: &PgPool, command: Moderation) -> anyhow::Result<String> {
    Ok(match command {
        Moderation::ResetPassword { username } => {
            let password = commands::reset_password(pool, &username).await?;
            eprintln!(
                "The sessions, personal tokens and recovery code of {username} have ended, as have their \
                 grants, their bots' tokens and their apps' secrets, and their webhooks are disabled. Their new password is:"
            );
            password
        }
        Moderation::Reports { close: None } => {
            format!("Open reports: {}", print_reports(pool).await?)
        }
        Moderation::Reports { close: Some(id) } => {
            commands::close_report(pool, id).await?;
            format!("Closed report {id}.")
        }
        Moderation::Suspend { username, reason } => {
            let read = |text: String| {
                Reason::joining_lines(&text).context("--reason takes 1 to 1,000 characters")
            };
            match commands::suspend(pool, &username, reason.map(read).transpose()?.as_ref()).await?
            {
                0 => format!("{username} is suspended already, so nothing has changed."),
                count => format!(
                    "Suspended {username}{}. The server takes them out of their games and tournaments.",
                    with_bots(count)
                ),
            }
        }
        Moderation::Unsuspend { username } => match commands::unsuspend(pool, &username).await? {
            0 => format!("{username} is not suspended."),
            count => format!("Lifted the suspension of {username}{}.", with_bots(count)),
        },
        Moderation::Rename { username, new } => {
            commands::rename(pool, &username, &new).await?;
            format!("Renamed {username} to {}, which is also the name to sign in by.", new.as_str())
        }
        Moderation::HideGame { id } => match commands::hide_game(pool, id).await? {
            Some(name) => format!("Game {id} is private now, and no longer called {name:?}."),
            None => format!("Game {id} is private now."),
        },
        Moderation::HideTournament { id } => {
            let name = commands::hide_tournament(pool, id).await?;
            format!("Tournament {id} and its games are private now, and no longer called {name:?}.")
        }
        Moderation::Prune { older_than, yes } => {
            let Pruned { games, guests } =
                prune::prune(pool, TimeDelta::days(older_than.into()), yes).await?;
            let done = match (games + guests, yes) {
                (0, _) => "There is nothing to remove.",
                (_, true) => "They have been removed.",
                (_, false) => "Add --yes to remove them.",
            };
            format!("Games that never started: {games}\nGuests who never played: {guests}\n{done}")
        }
    })
}

fn with_bots(accounts: usize) -> String {
    match accounts - 1 {
        0 => String::new(),
        1 => ", and their bot account".into(),
        bots => format!(", and their {bots} bot accounts"),
    }
}

async fn print_reports(pool: &PgPool) -> anyhow::Result<usize> {
    let (mut last, mut count) = (Uuid::nil(), 0);
    while let reports @ [_, ..] = &commands::reports_after(pool, last).await?[..] {
        for OpenReport { id, created_at, reporter, user, game, game_name, reason } in reports {
            let about = match (user, game_name) {
                (Some(user), _) => {
                    format!("user {}, called {:?}", user.username, user.display_name)
                }
                (_, Some(name)) => format!("game {}, called {name:?}", game.unwrap_or_default()),
                _ => format!("game {}", game.unwrap_or_default()),
            };
            let (at, by) = (created_at.format("%F %R UTC"), &reporter.username);
            writeln!(stdout(), "{id}  {at}  by {by}\n  About {about}\n  {reason:?}\n")?;
            (last, count) = (*id, count + 1);
        }
    }
    Ok(count)
}
