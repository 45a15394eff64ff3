//! The sentence and link that present a notice to a person.

use chrono::TimeDelta;
use sevens_domain::game::{Autoplay, Game, NoticeKind, PlayerId, Status, Welcome};
use sevens_domain::tournament::EndReason;
use sevens_domain::{Time, TimeZone};
use sqlx::PgPool;
use uuid::Uuid;

use crate::repo::accounts::users::Profile;
use crate::repo::games::StoredGame;
use crate::repo::moderation::blocks;
use crate::repo::notices::outbox::Facts;
use crate::repo::tournaments::StoredTournament;
use crate::service::Result;
use crate::service::operations::server::PublicUrl;

/// A deadline this far away is shown with its date, because the weekday alone would be ambiguous.
const NEAR: TimeDelta = TimeDelta::days(6);

/// A notice's facts, with its game or tournament. Its methods reveal only what the whole table can see.
pub struct Notice<'a> {
    pub facts: &'a Facts,
    pub url: String,
    pub server: &'a PublicUrl,
    subject: Option<Subject<'a>>,
    /// The recipient's name, for a shared channel. If set, the sentence uses it instead of "you".
    named: Option<&'a str>,
    /// Whose time zone the sentence uses. With `None` it uses UTC.
    recipient: Option<&'a Profile>,
}

/// What a notice is about. A ping has no subject.
pub(in crate::service) enum Subject<'a> {
    Game(&'a StoredGame),
    /// For `is_stale` to hold, it must have been read for the notice's recipient.
    Tournament(&'a StoredTournament),
}

impl<'a> Notice<'a> {
    pub(in crate::service) fn new(
        facts: &'a Facts,
        subject: Option<Subject<'a>>,
        base: &'a PublicUrl,
    ) -> Self {
        let url = match &subject {
            Some(Subject::Game(game)) => format!("{base}/games/{}", game.id),
            Some(Subject::Tournament(tournament)) => {
                format!("{base}/tournaments/{}", tournament.id)
            }
            None => format!("{base}/"),
        };
        let recipient = match subject {
            Some(Subject::Game(game)) => game.people.iter().find(|it| it.id == facts.user_id),
            _ => None,
        };
        Self { facts, url, server: base, subject, named: None, recipient }
    }

    /// Gives the recipient's profile, which `new` can find only among a game's people.
    pub(in crate::service) fn read_by(self, recipient: &'a Profile) -> Self {
        Self { recipient: Some(recipient), ..self }
    }

    /// Whether what the notice asks its recipient to do has been done, or can no longer be.
    pub(in crate::service) fn is_stale(&self) -> bool {
        let Facts { user_id, turn, deadline, .. } = *self.facts;
        match (self.facts.kind(), &self.subject) {
            // A reminder is stale if the deadline has moved, because the new deadline gets its own reminder.
            (kind, Some(Subject::Game(StoredGame { game, .. }))) => {
                turn.is_some_and(|turn| !game.is_awaiting(user_id, turn as u32))
                    || (kind == Some(NoticeKind::TurnExpiring) && deadline != game.deadline())
            }
            (Some(NoticeKind::StageSoon), Some(Subject::Tournament(stored))) => {
                let is_in = stored.entry.is_some_and(|entry| !entry.withdrawn && !entry.sits_out);
                !is_in || deadline != stored.tournament.next_stage_at()
            }
            (Some(NoticeKind::TournamentInvited), Some(Subject::Tournament(stored))) => {
                // Those who are entered in a new season are sent this notice as it opens.
                let is_carried_over = stored.is_entered() && stored.previous_id.is_some();
                !(stored.is_invited || is_carried_over) || stored.tournament.status().is_over()
            }
            (Some(NoticeKind::TournamentWithdrawn), Some(Subject::Tournament(stored))) => {
                stored.is_entered()
            }
            _ => false,
        }
    }

    /// Whether a person, as opposed to a program, would want the notice.
    pub(in crate::service) fn is_worth_telling(&self) -> bool {
        let about = self.game().zip(self.facts.kind());
        about.is_none_or(|(game, kind)| game.is_worth_telling(self.facts.user_id, kind))
    }

    pub(in crate::service) fn naming(self, name: Option<&'a str>) -> Self {
        Self { named: name, ..self }
    }

    /// Whom the sentence calls "you".
    fn reader(&self) -> Option<PlayerId> {
        self.named.is_none().then_some(self.facts.user_id)
    }

    pub(in crate::service) fn game(&self) -> Option<&Game> {
        match &self.subject {
            Some(Subject::Game(stored)) => Some(&stored.game),
            _ => None,
        }
    }

    pub fn game_name(&self) -> Option<&str> {
        self.game()?.settings().name.as_deref()
    }

    /// Time off or an outage may have moved the deadline since the notice was made.
    pub fn deadline(&self) -> Option<Time> {
        let Facts { user_id, turn, deadline, .. } = *self.facts;
        let awaiting =
            |game: &&Game| turn.is_some_and(|turn| game.is_awaiting(user_id, turn as u32));
        self.game().filter(awaiting).map_or(deadline, Game::deadline)
    }

    pub fn tournament_id(&self) -> Option<Uuid> {
        self.facts.tournament_id.or_else(|| Some(self.game()?.stage()?.tournament))
    }

    /// `escape` is applied to each user-chosen name, so that the receiver does not read it as markup.
    pub fn sentence(&self, escape: impl Fn(&str) -> String) -> String {
        match (self.facts.kind(), &self.subject) {
            (Some(kind), Some(Subject::Game(stored))) => self.of_game(kind, stored, escape),
            (Some(NoticeKind::TournamentWithdrawn), Some(Subject::Tournament(stored))) => {
                self.of_withdrawal(stored, escape)
            }
            (Some(NoticeKind::TournamentInvited), Some(Subject::Tournament(stored))) => {
                self.of_tournament_invitation(stored, escape)
            }
            (Some(NoticeKind::StageSoon), Some(Subject::Tournament(stored))) => {
                let name = escape(&stored.tournament.settings().name);
                let begins = self.time(self.facts.deadline.unwrap_or(self.facts.at));
                format!("The next game of {name} begins soon: {begins}.")
            }
            (_, Some(Subject::Tournament(stored))) => self.of_ended_tournament(stored, escape),
            _ => {
                let reader = self.named.map_or("you".into(), escape);
                format!("This is a test: notices from Sevens reach {reader} here.")
            }
        }
    }

    fn of_tournament_invitation(
        &self,
        stored: &StoredTournament,
        escape: impl Fn(&str) -> String,
    ) -> String {
        let (name, season) =
            (escape(&stored.tournament.settings().name), stored.tournament.season());
        let (organiser, invitee) =
            (escape(&stored.organiser.marked_name()), self.named.map_or("you".into(), &escape));
        let next = stored.tournament.next_stage_at();
        let next =
            next.map_or(String::new(), |at| format!(" Its next game is on {}.", self.time(at)));
        match season {
            1 => format!("{organiser} has invited {invitee} to the tournament {name}.{next}"),
            _ => {
                format!("{organiser} has a place for {invitee} in season {season} of {name}.{next}")
            }
        }
    }

    fn of_withdrawal(&self, stored: &StoredTournament, escape: impl Fn(&str) -> String) -> String {
        let name = escape(&stored.tournament.settings().name);
        let subject =
            self.named.map_or("You were".into(), |named| format!("{} was", escape(named)));
        let way_back =
            if stored.tournament.stages_left() > 0 { "; enter it again to play on" } else { "" };
        let missed = match stored.tournament.absences_to_withdraw() {
            1 => "a whole game".into(),
            games => format!("{games} games running"),
        };
        format!("{subject} withdrawn from the tournament {name} for missing {missed}{way_back}.")
    }

    fn of_ended_tournament(
        &self,
        stored: &StoredTournament,
        escape: impl Fn(&str) -> String,
    ) -> String {
        let name = escape(&stored.tournament.settings().name);
        let (own, others): (Vec<_>, Vec<_>) =
            stored.winners.iter().partition(|user| Some(user.id) == self.reader());
        let others = others.iter().map(|user| escape(&user.marked_name()));
        let why = match stored.tournament.end_reason() {
            Some(EndReason::EndedByOrganiser) => " by its organiser",
            Some(EndReason::OrganiserLeft) => ", because its organiser has gone",
            Some(EndReason::TooFewEntrants) => ", because under two people entered",
            Some(EndReason::Expired) => ", because it was never begun",
            _ => "",
        };
        match &own.iter().map(|_| "You".into()).chain(others).collect::<Vec<_>>()[..] {
            [] if stored.tournament.status() == Status::Finished => {
                format!("The tournament {name} has ended with no winner.")
            }
            [] => format!("The tournament {name} was called off{why}."),
            winners => format!("{} won the tournament {name}.", listed(winners)),
        }
    }

    fn of_game(
        &self,
        kind: NoticeKind,
        stored: &StoredGame,
        escape: impl Fn(&str) -> String,
    ) -> String {
        let named = self.named.map(&escape);
        let words = GameWords { stored, reader: self.reader(), escape };
        let (game, until) = (words.title(), self.until());
        let (subject, object) = named.as_deref().map_or(("You", "you"), |name| (name, name));
        match kind {
            NoticeKind::YourTurn if named.is_some() => {
                format!("{subject}, it is your turn in {game}{until}.")
            }
            NoticeKind::YourTurn => format!("Your turn in {game}{until}."),
            NoticeKind::TurnExpiring if named.is_some() => {
                format!("{subject}, it is still your turn in {game}{until}.")
            }
            NoticeKind::TurnExpiring => format!("It is still your turn in {game}{until}."),
            NoticeKind::TurnTimedOut if self.is_on_autoplay() => {
                format!("{subject} ran out of time again in {game}, so autoplay has taken over.")
            }
            NoticeKind::TurnTimedOut => {
                format!("{subject} ran out of time in {game}, so a move was made for {object}.")
            }
            NoticeKind::Invited => {
                let game = self.game_name().map_or("a game of Sevens".into(), |_| game);
                format!("{} has invited {object} to {game}.", words.name_of(stored.game.host()))
            }
            NoticeKind::GameStarted => format!("The cards are dealt in {game}."),
            NoticeKind::RoundEnded => format!("A round has ended in {game}."),
            NoticeKind::GameFinished => format!("{} won {game}.", words.winners()),
            NoticeKind::GameCancelled => format!("The table for {game} has closed."),
            _ => format!("There is news of {game}."),
        }
    }

    fn is_on_autoplay(&self) -> bool {
        self.facts.autoplay.as_deref() == Some(Autoplay::All.as_str())
    }

    fn until(&self) -> String {
        self.deadline().map_or(String::new(), |deadline| format!(", until {}", self.time(deadline)))
    }

    /// A shared channel gets UTC, so that it does not show where the recipient lives.
    fn time(&self, time: Time) -> String {
        let zone = self
            .recipient
            .filter(|_| self.named.is_none())
            .map_or(TimeZone::default(), Profile::zone);
        let pattern = if time - self.facts.at < NEAR { "%a %H:%M" } else { "%a %-d %b %H:%M" };
        format!("{} {}", zone.format(time, pattern), zone.abbreviation(time))
    }
}

/// Chat services and mail readers turn addresses into links and `@name` into mentions even in escaped text, and
/// some that accept Slack's format also parse `[x](y)`. An invisible zero-width space breaks each of these
/// patterns in a name.
pub fn unlinked(name: &str) -> String {
    let broken = |c| [c].into_iter().chain("@#.:]。".contains(c).then_some('\u{200b}'));
    name.chars().flat_map(broken).collect()
}

/// Whether this notice is about an invitation from a blocked or doubtful host, and so must not be sent.
pub(in crate::service) async fn is_unwelcome(
    pool: &PgPool,
    facts: &Facts,
    game: &Game,
) -> Result<bool> {
    let is_to_invitee =
        matches!(facts.kind(), Some(NoticeKind::Invited | NoticeKind::GameCancelled))
            && facts.seat.is_none()
            && facts.user_id != game.host();
    Ok(is_to_invitee && blocks::welcome(pool, game.host(), facts.user_id).await? != Welcome::Usual)
}

/// Words a game's title and players' names, for one player (`reader`) or for a shared channel.
struct GameWords<'a, E> {
    stored: &'a StoredGame,
    reader: Option<PlayerId>,
    escape: E,
}

impl<E: Fn(&str) -> String> GameWords<'_, E> {
    fn name_of(&self, user: PlayerId) -> String {
        let profile = self.stored.people.iter().find(|profile| profile.id == user);
        profile.map_or("Someone".into(), |profile| (self.escape)(&profile.marked_name()))
    }

    /// The table's name, or else a phrase that lists the other players.
    fn title(&self) -> String {
        let game = &self.stored.game;
        let others = game.seated().filter(|&(_, person)| Some(person) != self.reader);
        let others: Vec<_> = others.map(|(_, person)| self.name_of(person)).collect();
        let whose = if self.reader.is_some() { "your" } else { "the" };
        match (&game.settings().name, &others[..]) {
            (Some(name), _) => (self.escape)(name),
            (None, []) => format!("{whose} game"),
            (None, others) => format!("{whose} game with {}", listed(others)),
        }
    }

    fn winners(&self) -> String {
        let view = self.stored.game.view(None);
        let mut winners: Vec<_> =
            view.winners.iter().map(|seat| view.seats[seat.index()].occupant.person()).collect();
        winners.sort_by_key(|&winner| (winner.is_none(), winner != self.reader));
        let name = |(place, winner)| match winner {
            Some(_) if winner == self.reader => "You".into(),
            Some(person) => self.name_of(person),
            None if place == 0 => "A bot".into(),
            None => "a bot".into(),
        };
        listed(&winners.into_iter().enumerate().map(name).collect::<Vec<_>>())
    }
}

/// Joins names into at most three items, so that a sentence fits every format's length limit.
fn listed(names: &[String]) -> String {
    match names {
        [] => "Nobody".into(),
        [only] => only.clone(),
        [first, second] => format!("{first} and {second}"),
        [first, second, third] => format!("{first}, {second} and {third}"),
        [first, second, rest @ ..] => format!("{first}, {second} and {} others", rest.len()),
    }
}
