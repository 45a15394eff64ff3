//! The sentence that presents a notice to a person. Its words are in the catalogue.

use chrono::TimeDelta;
use fluent_bundle::FluentValue;
use sevens_domain::game::{Autoplay, NoticeKind, PlayerId, Status};
use sevens_domain::{Time, TimeZone};

use super::notice::{Notice, Subject};
use crate::language::{Arguments, Language};
use crate::repo::accounts::users::Profile;
use crate::repo::games::StoredGame;
use crate::repo::tournaments::StoredTournament;

/// A time that is at least this long after the notice is shown with its date, because the weekday
/// alone would be ambiguous.
const NEAR: TimeDelta = TimeDelta::days(6);

impl Notice<'_> {
    /// The notice as a sentence. `escape` is applied to each name that a user chose, so that the
    /// receiver does not read the name as markup.
    pub fn sentence(&self, escape: impl Fn(&str) -> String) -> String {
        let escape = |name: &str| isolated(escape(name));
        let writer = Writer { notice: self, language: self.language(), escape: &escape };
        match (self.facts.kind(), &self.subject) {
            (Some(kind), Some(Subject::Game(stored))) => writer.of_game(kind, stored),
            (Some(kind), Some(Subject::Tournament(stored))) => writer.of_tournament(kind, stored),
            _ => writer.say("notice-test", &[]),
        }
    }
}

/// Puts Unicode's isolation marks around a name that has right-to-left letters, so that the name
/// cannot change the order of the words beside it.
fn isolated(name: String) -> String {
    let has_rtl = unicode_bidi::ParagraphBidiInfo::new(&name, None).has_rtl();
    if has_rtl { format!("\u{2068}{name}\u{2069}") } else { name }
}

struct Writer<'a> {
    notice: &'a Notice<'a>,
    language: &'static Language,
    escape: &'a dyn Fn(&str) -> String,
}

impl Writer<'_> {
    /// Formats a message, adding the arguments that say whether to call the recipient "you" or by name.
    fn say(&self, id: &str, arguments: Arguments) -> String {
        let (reader, name) =
            self.notice.named.map_or(("you", String::new()), |name| ("named", (self.escape)(name)));
        self.language
            .text(id, &[arguments, &[("reader", reader.into()), ("name", name.into())]].concat())
    }

    /// Whether the sentence calls this user "you".
    fn is_reader(&self, user: PlayerId) -> bool {
        self.notice.named.is_none() && self.notice.facts.user_id == user
    }

    fn name(&self, user: &Profile) -> String {
        (self.escape)(&marked_name(user, self.language))
    }

    /// Formats the `time` argument in the recipient's time zone. A shared channel gets UTC instead,
    /// so that the notice does not reveal where the recipient lives.
    fn time(&self, time: Time) -> (&'static str, FluentValue<'static>) {
        let Notice { recipient, named, facts, .. } = self.notice;
        let zone = recipient.filter(|_| named.is_none()).map_or(TimeZone::default(), Profile::zone);
        ("time", self.language.time(time, &zone, time - facts.at >= NEAR).into())
    }

    fn of_game(&self, kind: NoticeKind, stored: &StoredGame) -> String {
        let (facts, game) = (self.notice.facts, ("game", self.title(stored).into()));
        let id = match kind {
            NoticeKind::YourTurn => "notice-your-turn",
            NoticeKind::TurnExpiring => "notice-turn-expiring",
            NoticeKind::TurnTimedOut
                if facts.autoplay.as_deref() == Some(Autoplay::All.as_str()) =>
            {
                "notice-timed-out-again"
            }
            NoticeKind::TurnTimedOut => "notice-timed-out",
            NoticeKind::Invited if stored.game.settings().name.is_some() => "notice-invited",
            NoticeKind::Invited => "notice-invited-unnamed",
            NoticeKind::GameStarted => "notice-game-started",
            NoticeKind::RoundEnded => "notice-round-ended",
            NoticeKind::GameFinished => return self.of_winners(stored, game),
            NoticeKind::GameCancelled => "notice-game-cancelled",
            _ => "notice-game-news",
        };
        let host = ("host", self.player(stored, stored.game.host()).into());
        self.say(id, &[game, host, self.time(self.notice.deadline().unwrap_or(facts.at))])
    }

    fn player(&self, stored: &StoredGame, user: PlayerId) -> String {
        let profile = stored.people.iter().find(|profile| profile.id == user);
        profile.map_or_else(|| self.say("notice-someone", &[]), |profile| self.name(profile))
    }

    /// The table's name, or else a phrase that lists the other players.
    fn title(&self, stored: &StoredGame) -> String {
        if let Some(name) = &stored.game.settings().name {
            return (self.escape)(name);
        }
        let others = stored.game.seated().filter(|&(_, person)| !self.is_reader(person));
        let others: Vec<_> = others.map(|(_, person)| self.player(stored, person)).collect();
        let id = match (self.notice.named, others.is_empty()) {
            (None, true) => "notice-your-game",
            (None, false) => "notice-your-game-with",
            (Some(_), true) => "notice-the-game",
            (Some(_), false) => "notice-the-game-with",
        };
        self.say(id, &[("others", self.language.list(&others).into())])
    }

    fn of_winners(&self, stored: &StoredGame, game: (&'static str, FluentValue)) -> String {
        let view = stored.game.view(None);
        let people: Vec<_> = view
            .winners
            .iter()
            .filter_map(|seat| view.seats[seat.index()].occupant.person())
            .collect();
        let others =
            people.iter().filter(|&&it| !self.is_reader(it)).map(|&it| self.player(stored, it));
        let bots =
            std::iter::repeat_n(self.say("notice-a-bot", &[]), view.winners.len() - people.len());
        let others: Vec<_> = others.chain(bots).collect();
        let id = match (people.iter().any(|&it| self.is_reader(it)), others.is_empty()) {
            (true, true) => "notice-you-won",
            (true, false) => "notice-you-shared-win",
            (false, true) => "notice-nobody-won",
            (false, false) if people.is_empty() => "notice-bots-won",
            (false, false) => "notice-others-won",
        };
        self.say(
            id,
            &[
                game,
                ("winners", self.language.list(&others).into()),
                ("count", others.len().into()),
            ],
        )
    }

    fn of_tournament(&self, kind: NoticeKind, stored: &StoredTournament) -> String {
        let (facts, tournament) = (self.notice.facts, &stored.tournament);
        let name = ("tournament", (self.escape)(&tournament.settings().name).into());
        match kind {
            NoticeKind::StageSoon => self
                .say("notice-stage-soon", &[name, self.time(facts.deadline.unwrap_or(facts.at))]),
            NoticeKind::TournamentInvited => {
                let id = if tournament.season() == 1 {
                    "notice-tournament-invited"
                } else {
                    "notice-season-invited"
                };
                let organiser = ("organiser", self.name(&stored.organiser).into());
                let invitation =
                    self.say(id, &[name, organiser, ("season", tournament.season().into())]);
                match tournament.next_stage_at() {
                    Some(next) => self.say(
                        "notice-with-next-game",
                        &[("invitation", invitation.into()), self.time(next)],
                    ),
                    None => invitation,
                }
            }
            NoticeKind::TournamentWithdrawn => {
                let withdrawal = self.say(
                    "notice-withdrawn",
                    &[name, ("games", tournament.absences_to_withdraw().into())],
                );
                match tournament.stages_left() {
                    0 => withdrawal,
                    _ => self.say("notice-with-way-back", &[("withdrawal", withdrawal.into())]),
                }
            }
            _ => self.of_ended_tournament(stored, name),
        }
    }

    fn of_ended_tournament(
        &self,
        stored: &StoredTournament,
        name: (&'static str, FluentValue),
    ) -> String {
        let (own, others): (Vec<_>, Vec<_>) =
            stored.winners.iter().partition(|user| self.is_reader(user.id));
        let others: Vec<_> = others.into_iter().map(|user| self.name(user)).collect();
        let id = match (own.is_empty(), others.is_empty()) {
            (false, true) => "notice-you-won-tournament",
            (false, false) => "notice-you-shared-tournament",
            (true, false) => "notice-others-won-tournament",
            (true, true) if stored.tournament.status() == Status::Finished => {
                "notice-tournament-no-winner"
            }
            (true, true) => "notice-tournament-called-off",
        };
        let reason = ("reason", stored.tournament.end_reason().map_or("", |it| it.as_str()).into());
        self.say(
            id,
            &[
                name,
                reason,
                ("winners", self.language.list(&others).into()),
                ("count", others.len().into()),
            ],
        )
    }
}

/// A user's display name, with a label added if the user is a bot account. The label is needed
/// because plain text has no other way to show that a user is a bot account.
pub fn marked_name(user: &Profile, language: &Language) -> String {
    match user.is_bot() {
        true => language.text("notice-bot-name", &[("name", user.display_name.as_str().into())]),
        false => user.display_name.clone(),
    }
}

/// Inserts invisible zero-width spaces into a name, so that no part of the name becomes a link or a
/// mention. Escaping is not enough: chat services and mail clients turn addresses into links and
/// `@name` into mentions even in escaped text, and some services that accept Slack's format also
/// parse `[x](y)`.
pub fn unlinked(name: &str) -> String {
    let broken = |c| [c].into_iter().chain("@#.:]。".contains(c).then_some('\u{200b}'));
    name.chars().flat_map(broken).collect()
}
