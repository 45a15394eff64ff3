//! RFC 4180 CSV that opens correctly in a spreadsheet.

use bytes::Bytes;
use serde::{Serialize, Serializer};
use sevens_domain::bot::BotLevel;
use sevens_domain::game::{EventKind, MovedBy, PublicSeat};
use sevens_domain::{Card, Scoring, Time, Variant, Wrap};
use uuid::Uuid;

use crate::service::games::chips;
use crate::service::history::Record;
use crate::service::tournaments;

pub trait Row: Serialize + 'static {
    /// The name of a file of these rows.
    const NAME: &str;
    const COLUMNS: &[&str];
}

/// The header row, after a byte order mark that makes Excel read the file as UTF-8.
pub fn head<R: Row>() -> Bytes {
    format!("\u{feff}{}\r\n", R::COLUMNS.join(",")).into()
}

pub fn lines(rows: &[impl Row]) -> Bytes {
    let mut builder = csv::WriterBuilder::new();
    let mut writer =
        builder.has_headers(false).terminator(csv::Terminator::CRLF).from_writer(vec![]);
    rows.iter().try_for_each(|row| writer.serialize(row)).expect("rows hold only plain values");
    writer.into_inner().expect("writing to memory cannot fail").into()
}

/// A cell that starts with one of these characters is escaped. The full-width signs are included
/// because a spreadsheet set to Japanese treats them like the ASCII signs, which start a formula.
const RISKY_STARTS: [char; 9] = ['=', '+', '-', '@', '＝', '＋', '－', '＠', '\''];

/// Text that a user wrote. If a spreadsheet could read the text as a formula, an apostrophe is put
/// in front of it. Text that starts with an apostrophe gets another, so that removing one always
/// restores the original. In some locales a spreadsheet starts a new cell at a semicolon, so the
/// text after each semicolon is escaped in the same way.
struct Text(String);

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let guarded = |(place, part): (usize, &str)| {
            let is_risky = part.starts_with(RISKY_STARTS) || (place > 0 && part.starts_with('"'));
            format!("{}{part}", if is_risky { "'" } else { "" })
        };
        out.serialize_str(&self.0.split(';').enumerate().map(guarded).collect::<Vec<_>>().join(";"))
    }
}

/// A time in UTC, with no `T` or zone, since either makes a spreadsheet treat it as text.
struct Moment(Time);

impl Serialize for Moment {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(&self.0.format("%F %T"))
    }
}

macro_rules! rows {
    ($($(#[$meta:meta])* $name:ident in $file:literal { $($column:ident: $kind:ty,)+ })+) => {$(
        $(#[$meta])*
        #[derive(Serialize)]
        pub struct $name { $($column: $kind,)+ }

        impl Row for $name {
            const NAME: &str = $file;
            const COLUMNS: &[&str] = &[$(stringify!($column)),+];
        }
    )+};
}

rows! {
    /// One seat in one round.
    SeatRow in "seats" {
        game_id: Uuid,
        game_name: Option<Text>,
        finished_at: Moment,
        players: usize,
        variant: Variant,
        scoring: Scoring,
        rated: bool,
        tournament_id: Option<Uuid>,
        round: u8,
        seat: usize,
        user_id: Option<Uuid>,
        username: Option<Text>,
        display_name: Option<Text>,
        bot: Option<BotLevel>,
        bot_account: bool,
        place: u8,
        busted: bool,
        cards_left: usize,
        passes: u8,
        score: i32,
        chips: i64,
        passes_allowed: Option<u8>,
        wrap: Wrap,
        dealer: usize,
        hand: String,
    }
    MoveRow in "moves" {
        game_id: Uuid,
        game_name: Option<Text>,
        round: u8,
        seq: u32,
        at: Moment,
        seat: usize,
        user_id: Option<Uuid>,
        username: Option<Text>,
        display_name: Option<Text>,
        card: Option<Card>,
        by: MovedBy,
        discard: Option<Card>,
    }
    LedgerRow in "ledger" {
        id: String,
        at: Moment,
        kind: String,
        amount: i64,
        balance_after: i64,
        game_id: Option<Uuid>,
        round: Option<i16>,
    }
    StandingRow in "standings" {
        rank: u32,
        user_id: Uuid,
        username: Text,
        display_name: Text,
        points: i32,
        score: i32,
        games: i32,
        withdrawn: bool,
        removed: bool,
        points_per_game: f64,
    }
}

fn names(record: &Record, seat: &PublicSeat) -> (Option<Text>, Option<Text>) {
    let profile = seat.occupant.person().map(|user| record.game.profile(user));
    profile.map(|it| (Text(it.username.clone()), Text(it.display_name.clone()))).unzip()
}

impl SeatRow {
    pub fn all_of(record: &Record) -> Vec<Self> {
        let (game, rated) = (record.game.view(), record.game.unrated_reason().is_none());
        let mut rows = vec![];
        for ended in record.rounds().iter().filter_map(|round| round.ended) {
            for (seat, result) in game.seats.iter().zip(ended.result.seats()) {
                let (username, display_name) = names(record, seat);
                let user_id = seat.occupant.person();
                rows.push(Self {
                    game_id: record.game.id(),
                    game_name: game.settings.name.clone().map(Text),
                    finished_at: Moment(game.finished_at.unwrap_or(game.updated_at)),
                    players: game.players,
                    variant: game.settings.rules.variant,
                    scoring: game.settings.rules.scoring,
                    rated,
                    tournament_id: game.stage.map(|stage| stage.tournament),
                    round: ended.number,
                    seat: seat.seat.index(),
                    user_id,
                    username,
                    display_name,
                    bot: seat.occupant.bot(),
                    bot_account: user_id.is_some_and(|user| record.game.profile(user).is_bot()),
                    place: ended.result.place(seat.seat),
                    busted: game.settings.rules.resolve().passing.is_bust(result.passes),
                    cards_left: result.cards_left.len(),
                    passes: result.passes,
                    score: result.score,
                    chips: game.settings.stake.chips(result.score),
                    passes_allowed: game.settings.rules.resolve().passing.left_after(0),
                    wrap: game.settings.rules.wrap,
                    dealer: ended.deal.dealer().index(),
                    hand: Vec::from_iter(
                        ended.deal.hands()[seat.seat.index()]
                            .sorted(game.settings.rules.ace)
                            .map(Card::code),
                    )
                    .join(" "),
                });
            }
        }
        rows
    }
}

impl MoveRow {
    pub fn all_of(record: &Record) -> Vec<Self> {
        let game = record.game.view();
        let rows = record.events().iter().filter_map(|event| {
            let EventKind::Moved { round, seat, choice, by } = event.kind else { return None };
            let (username, display_name) = names(record, &game.seats[seat.index()]);
            Some(Self {
                game_id: record.game.id(),
                game_name: game.settings.name.clone().map(Text),
                round,
                seq: event.seq,
                at: Moment(event.at),
                seat: seat.index(),
                user_id: game.seats[seat.index()].occupant.person(),
                username,
                display_name,
                card: choice.card(),
                discard: choice.discard(),
                by,
            })
        });
        rows.collect()
    }
}

impl From<chips::LedgerEntry> for LedgerRow {
    fn from(entry: chips::LedgerEntry) -> Self {
        let id = crate::wire::games::chips::id_of(&entry);
        let chips::LedgerEntry { at, kind, amount, balance_after, game_id, round, .. } = entry;
        Self { id, at: Moment(at), kind, amount, balance_after, game_id, round }
    }
}

impl From<tournaments::Standing> for StandingRow {
    fn from(standing: tournaments::Standing) -> Self {
        let tournaments::Standing { place, user, withdrawn, removed, .. } = standing;
        let (username, display_name, tally) =
            (Text(user.username), Text(user.display_name), place.tally);
        let (points, score, games) = (tally.points, tally.score, tally.games);
        Self {
            rank: place.rank,
            user_id: user.id,
            username,
            display_name,
            points,
            score,
            games,
            withdrawn,
            removed,
            points_per_game: tally.points_per_game(),
        }
    }
}
