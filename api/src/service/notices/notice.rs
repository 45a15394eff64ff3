//! A notice together with its game or tournament, and the checks of whether the notice is still
//! worth sending.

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

/// A notice's facts, together with its game or tournament. The methods of this type reveal only
/// what every player at the table can see.
pub struct Notice<'a> {
    pub facts: &'a Facts,
    pub url: String,
    pub server: &'a PublicUrl,
    pub(super) subject: Option<Subject<'a>>,
    /// The recipient's name, set when the notice goes to a shared channel. The notice's sentence
    /// then uses the name instead of "you".
    pub(super) named: Option<&'a str>,
    /// The user whose language and time zone the notice's sentence uses. If this is `None`, the
    /// sentence uses English and UTC.
    pub(super) recipient: Option<&'a Profile>,
}

/// What a notice is about. A ping, which is a webhook's test message, has no subject.
pub(in crate::service) enum Subject<'a> {
    Game(&'a StoredGame),
    /// The tournament must have been read for the notice's recipient, because `is_stale` checks
    /// that user's entry and invitation.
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

    /// Sets the recipient's profile. This is needed because `new` finds the profile only if the notice is
    /// about a game and the recipient is one of that game's people.
    pub(in crate::service) fn read_by(self, recipient: &'a Profile) -> Self {
        Self { recipient: Some(recipient), ..self }
    }

    /// Whether the notice is out of date: the recipient has already done what the notice asks, or
    /// can no longer do it.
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
                // Entrants who are carried over to a new season also get this notice, although they
                // have no invitation.
                let is_carried_over = stored.is_entered() && stored.previous_id.is_some();
                !(stored.access.is_invited || is_carried_over)
                    || stored.tournament.status().is_over()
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

    /// The recipient's language. Notices to a shared channel also use this language, because the
    /// recipient chose the channel.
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

    /// The game's current deadline if the notice's turn is still open, or else the deadline stored
    /// in the notice. The two can differ, because time off or an outage may have moved the deadline
    /// since the notice was made.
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

/// Whether the notice must be dropped because it is about an invitation from an unwelcome host: one
/// whom the recipient has blocked, or who could be a blocked user under a new name.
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
