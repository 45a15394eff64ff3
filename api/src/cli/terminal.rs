//! The commands for players, which talk to a server over HTTP.

use clap::{Args, Subcommand};

use crate::terminal::{self, Server};

#[derive(Subcommand)]
pub enum Playing {
    /// Sign in to a server, and keep the session for the commands below
    Login {
        /// The server [default: the last one signed in to, or http://127.0.0.1:8080]
        #[arg(env = "SEVENS_URL")]
        url: Option<String>,
        /// Become a guest, with no username or password
        #[arg(long)]
        guest: bool,
        /// The sign-up code that a private server requires of a new guest
        #[arg(long, value_name = "CODE", requires = "guest")]
        signup_code: Option<String>,
    },
    /// End the saved session
    Logout {
        /// The server [default: the last one signed in to]
        #[arg(env = "SEVENS_URL")]
        url: Option<String>,
        /// Sign out even if the server cannot be reached, or if you are a guest and so cannot sign
        /// in again
        #[arg(long)]
        force: bool,
    },
    /// List your unfinished games, the most urgent first
    Games(ServerChoice),
    /// Play a game, or with no argument each game that awaits you
    ///
    /// On each of your turns this reads a line: a card, `pass`, `discard` and a card, `hint` or `quit`.
    Play {
        /// The game's id, a unique part of the id, or an invite link or code
        game: Option<String>,
        /// Start a new game against this many bots
        #[arg(long, value_name = "N", conflicts_with = "game", value_parser = clap::value_parser!(u8).range(2..=7))]
        bots: Option<u8>,
        #[command(flatten)]
        server: ServerChoice,
    },
    /// Follow a game as it is played
    Watch {
        /// The game's id, a unique part of the id, or a link to the game
        game: String,
        #[command(flatten)]
        server: ServerChoice,
    },
}

/// The server that a command talks to. A token can be given only in `SEVENS_TOKEN` and not as a
/// flag, because other users of a machine can see a program's arguments.
#[derive(Args)]
#[command(about = None, long_about = None, after_help = "SEVENS_TOKEN takes the place of the session that is kept.")]
pub struct ServerChoice {
    /// The server [default: the last one signed in to, or http://127.0.0.1:8080]
    #[arg(long, env = "SEVENS_URL")]
    url: Option<String>,
}

impl From<ServerChoice> for Server {
    fn from(ServerChoice { url }: ServerChoice) -> Self {
        let given = |text: &String| !text.trim().is_empty();
        Self { url: url.filter(given), token: std::env::var("SEVENS_TOKEN").ok().filter(given) }
    }
}

pub fn run(command: Playing) -> anyhow::Result<()> {
    let result = super::block_on(async {
        match command {
            Playing::Login { url, guest, signup_code } => {
                terminal::login(url, guest, signup_code.as_deref()).await
            }
            Playing::Logout { url, force } => terminal::logout(url, force).await,
            Playing::Games(server) => terminal::games(&server.into()).await,
            Playing::Play { game, bots, server } => {
                terminal::play(server.into(), game.as_deref(), bots).await
            }
            Playing::Watch { game, server } => terminal::watch(server.into(), &game).await,
        }
    });
    // Treat a broken pipe as success. A reader such as `head` closes the pipe once it has read
    // enough.
    let is_closed = |error: &std::io::Error| error.kind() == std::io::ErrorKind::BrokenPipe;
    result.or_else(
        |error| if error.downcast_ref().is_some_and(is_closed) { Ok(()) } else { Err(error) },
    )
}
