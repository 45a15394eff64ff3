//! A notice with what it is about, and whether it is still worth sending.

use sevens_domain::Time;
use sevens_domain::game::{Game, NoticeKind, Welcome};
use sqlx::PgPool;
use uuid::Uuid;

use crate::language::Language;
use crate::repo::accounts::users::Profile;
use crate::repo::games::StoredGame;
use crate::repo::moderation::blocks;
use crate::repo::notices::outbox::Facts;
use crate::repo::tournaments::StoredTournament;
use crate::service::Result;
use crate::service::operations::server::PublicUrl;

/// A notice's facts, with its game or tournament. Its methods reveal only what the whole table can see.
pub struct Notice<'a> {
    pub facts: &'a Facts,
    pub url: String,
    pub server: &'a PublicUrl,
    pub(super) subject: Option<Subject<'a>>,
    /// The recipient's name, for a shared channel. If set, the sentence uses it instead of "you".
    pub(super) named: Option<&'a str>,
    /// Whose language and time zone the sentence uses. With `None` it uses English and UTC.
    pub(super) recipient: Option<&'a Profile>,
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

    /// The recipient's language. A shared channel gets it too, since the recipient chose that channel.
    pub(in crate::service) fn language(&self) -> &'static Language {
        self.recipient.map_or_else(Language::english, Profile::reads)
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
