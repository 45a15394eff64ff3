use std::io::{IsTerminal, Write, stderr, stdout};

use anyhow::ensure;

use super::settings::DatabaseSettings;
use crate::repo::operations::audit::Snapshot;
use crate::service::operations::audit::{self, Observer};

pub fn audit(settings: &DatabaseSettings) -> anyhow::Result<()> {
    let database = settings.existing()?;
    let mut terminal = Terminal { faults: 0, shows_progress: stderr().is_terminal() };
    let totals = super::block_on(async {
        let snapshot = Snapshot::take(&database.options()?).await?;
        anyhow::Ok(audit::run(snapshot, &mut terminal).await?)
    })?;
    terminal.clear_progress();

    let audit::Totals { games, events, accounts } = totals;
    let summary = format!(
        "{}, {} and {}",
        counted(games, "game"),
        counted(events, "event"),
        counted(accounts, "account")
    );
    ensure!(terminal.faults == 0, "found {} in {summary}", counted(terminal.faults, "fault"));
    Ok(writeln!(stdout(), "No faults in {summary}.")?)
}

fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

struct Terminal {
    faults: u64,
    shows_progress: bool,
}

impl Terminal {
    fn clear_progress(&self) {
        if self.shows_progress {
            eprint!("\r\x1b[K");
        }
    }
}

impl Observer for Terminal {
    fn fault(&mut self, fault: std::fmt::Arguments) {
        self.faults += 1;
        self.clear_progress();
        // Ignore a failure to print. If standard output has been closed, the exit status still
        // reports the fault.
        let _ = writeln!(stdout(), "{fault}");
    }

    fn progress(&mut self, subject: &str, done: u64, total: u64) {
        if self.shows_progress {
            eprint!("\r\x1b[KChecking {subject}: {done} of {total}");
        }
    }
}
