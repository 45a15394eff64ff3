//! Standard output: with colour and suit symbols on a terminal, and otherwise plain.

use std::io::{Write, stdout};
use std::sync::LazyLock;

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::{AnsiColor, Style};
use regex_lite::{Captures, Regex};

const BLACK_SUIT: Style = Style::new().bold();
const RED_SUIT: Style = AnsiColor::Red.on_default().bold();
const BELL: char = '\x07';

/// Whether to use colour and suit symbols. False if output goes to a pipe, or `NO_COLOR` is set.
static IS_STYLED: LazyLock<bool> =
    LazyLock::new(|| AutoStream::choice(&stdout()) != ColorChoice::Never);

/// Matches the lines that list cards. Only these lines get suit symbols, because any other line may
/// contain a player's name, which must not be altered.
static CARD_LINES: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?m)^(  (clubs|diamonds|hearts|spades) |Your hand: |Your turn|Latest: |You can play|Hint: |Autoplay: ).*$",
    )
});
static CARD: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b([2-9TJQKA])([CDHS])\b"));

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

/// Removes all control characters except newlines, so that the text cannot send escape sequences to
/// the terminal.
pub fn printable(text: &str) -> String {
    text.chars().filter(|&it| it == '\n' || !it.is_control()).collect()
}

/// Prints some lines.
pub fn say(text: &str) -> anyhow::Result<()> {
    let text = printable(text.trim_end());
    let text = if *IS_STYLED { with_symbols(&text) } else { text };
    Ok(writeln!(stdout(), "{text}")?)
}

/// Prints a prompt. With `ring`, also sounds the terminal's bell, to alert a user who is looking
/// elsewhere.
pub fn prompt(text: &str, ring: bool) -> anyhow::Result<()> {
    let bell = (ring && *IS_STYLED).then_some(BELL);
    write!(stdout(), "{}{text}", String::from_iter(bell))?;
    Ok(stdout().flush()?)
}

fn with_symbols(text: &str) -> String {
    let card = |card: &Captures| {
        let (symbol, style) = match &card[2] {
            "C" => ('♣', BLACK_SUIT),
            "D" => ('♦', RED_SUIT),
            "H" => ('♥', RED_SUIT),
            _ => ('♠', BLACK_SUIT),
        };
        format!("{style}{}{symbol}{style:#}", &card[1])
    };
    CARD_LINES
        .replace_all(text, |line: &Captures| CARD.replace_all(&line[0], card).into_owned())
        .into()
}
