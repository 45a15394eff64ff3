//! The digest: a single mail that carries all of a user's waiting notices.

use std::collections::{HashMap, HashSet};

use sevens_domain::Time;
use sevens_domain::game::NoticeKind;
use uuid::Uuid;

use super::letter::{Link, Mail, Paragraph, SendResult, as_text};
use super::postbox::Postbox;
use super::timing::{is_old_news, ready_at, retry_delay};
use crate::repo::accounts::emails;
use crate::repo::games::StoredGame;
use crate::repo::notices::mailboxes::{self, Mailbox, Settlement, Waiting};
use crate::repo::notices::outbox::Facts;
use crate::repo::tournaments;
use crate::service::Result;
use crate::service::notices::{Notice, Subject, is_unwelcome};

/// How many of a user's messages one attempt to send a mail reads. The next attempt reads any others.
const MESSAGES_AT_ONCE: i64 = 200;
/// The most turns that a mail lists, and separately the most other notices ("news"). The mail gives
/// only a count of the rest.
const MOST_LISTED: usize = 20;

/// A message that is still worth sending.
struct Item {
    id: Uuid,
    game_id: Option<Uuid>,
    ready_at: Time,
    /// The paragraph for a notice that is not about a turn. `None` for a turn, because a mail's
    /// list of turns is built from the games that await the user when the mail is written, and not
    /// from the queued messages.
    news: Option<Paragraph>,
}

impl Postbox {
    /// Sends one mail through `send` if any of the user's notices is ready, and postpones the rest.
    pub async fn deliver_notices(
        &self,
        mailbox: &Mailbox,
        send: impl AsyncFnOnce(&Mail) -> SendResult,
    ) -> Result<()> {
        let waiting = mailboxes::waiting(&self.pool, mailbox.user.id, MESSAGES_AT_ONCE).await?;
        let items =
            if mailbox.is_open { self.worth_sending(mailbox, &waiting).await? } else { vec![] };
        let is_ready = |item: &Item| item.ready_at <= mailbox.now;
        let with_turns = items.iter().any(|item| item.news.is_none() && is_ready(item));
        // If any item is ready, a mail will be sent. That mail also carries every notice that is not about a
        // turn, even those that are not ready yet.
        let is_going = items.iter().any(is_ready);
        let (going, staying): (Vec<_>, Vec<_>) = items
            .into_iter()
            .partition(|item| if item.news.is_some() { is_going } else { with_turns });

        let mut settlement = Settlement {
            postponed: staying.iter().map(|item| item.id).collect(),
            until: staying.iter().map(|item| item.ready_at).min(),
            ..Settlement::default()
        };
        let going_ids: Vec<_> = going.iter().map(|item| item.id).collect();
        let turns = if with_turns { self.turns(mailbox, &going).await? } else { vec![] };
        let news: Vec<_> = going.into_iter().filter_map(|item| item.news).collect();
        let has = (!turns.is_empty(), !news.is_empty());
        if has != (false, false) {
            match send(&self.write(mailbox, turns, news)).await {
                SendResult::Accepted => (settlement.sent_turns, settlement.sent_news) = has,
                SendResult::Refused => emails::set_refused(&self.pool, &[mailbox.email_id]).await?,
                SendResult::Failed(retry) => {
                    settlement.postponed.extend(going_ids);
                    settlement.until = Some(mailbox.now + retry_delay(retry, mailbox.failures));
                    settlement.has_failed = true;
                }
            }
        }
        let ids = waiting.iter().map(|message| message.id);
        settlement.done = ids.filter(|id| !settlement.postponed.contains(id)).collect();
        Ok(mailboxes::settle(&self.pool, mailbox, &settlement).await?)
    }

    /// Returns the messages in `waiting` that are worth mailing. It leaves out any that is stale, very old,
    /// of no interest to a person, from an unwelcome host, or a repeat of a newer message.
    async fn worth_sending(&self, mailbox: &Mailbox, waiting: &[Waiting]) -> Result<Vec<Item>> {
        let user = mailbox.user.id;
        let games = self.games(waiting.iter().filter_map(|it| it.facts.game_id).collect()).await?;
        let ids: Vec<_> = waiting.iter().filter_map(|it| it.facts.tournament_id).collect();
        let tournaments = match ids.is_empty() {
            true => vec![],
            false => tournaments::get_all(&self.pool, &ids, Some(user)).await?,
        };
        let (mut items, mut told) = (vec![], HashSet::new());
        for Waiting { id, facts } in waiting {
            let game = facts.game_id.and_then(|id| games.get(&id));
            let tournament = tournaments.iter().find(|it| Some(it.id) == facts.tournament_id);
            let subject = game.map(Subject::Game).or(tournament.map(Subject::Tournament));
            let (Some(kind), Some(subject)) = (facts.kind(), subject) else { continue };
            let notice =
                Notice::new(facts, Some(subject), &self.server.public_url).read_by(&mailbox.user);
            if notice.is_stale()
                || !notice.is_worth_telling()
                || is_old_news(mailbox, kind, facts.at)
                || !told.insert((kind, facts.game_id, facts.tournament_id))
            {
                continue;
            }
            if let Some(stored) = game
                && is_unwelcome(&self.pool, facts, &stored.game).await?
            {
                continue;
            }
            let label = if game.is_some() { "mail-open-game" } else { "mail-open-tournament" };
            let news = (!kind.is_about_the_turn()).then(|| paragraph(&notice, label));
            let ready_at = ready_at(mailbox, kind, facts.at);
            items.push(Item { id: *id, game_id: facts.game_id, ready_at, news });
        }
        Ok(items)
    }

    /// A paragraph for each game that awaits the user, most urgent first. A game against bots alone is
    /// listed only if `going` has a reminder of its turn.
    async fn turns(&self, mailbox: &Mailbox, going: &[Item]) -> Result<Vec<Paragraph>> {
        let user = mailbox.user.id;
        let unfinished = self.store.unfinished_games_of(user).await?;
        let awaiting = unfinished.iter().filter(|game| game.deadline.is_some()).map(|game| game.id);
        let mut games: Vec<_> = self.games(awaiting.collect()).await?.into_values().collect();
        let is_going = |id| going.iter().any(|it| it.news.is_none() && it.game_id == Some(id));
        games.retain(|it| {
            it.game.awaited() == Some(user)
                && (it.game.is_worth_telling(user, NoticeKind::YourTurn) || is_going(it.id))
        });
        games.sort_by_key(|stored| (stored.game.deadline(), stored.id));
        let turn = |stored: &StoredGame| {
            let facts =
                Facts { at: mailbox.now, ..Facts::of_game(stored, user, NoticeKind::YourTurn) };
            let notice = Notice::new(&facts, Some(Subject::Game(stored)), &self.server.public_url);
            paragraph(&notice.read_by(&mailbox.user), "mail-take-turn")
        };
        Ok(games.iter().map(turn).collect())
    }

    async fn games(&self, ids: HashSet<Uuid>) -> Result<HashMap<Uuid, StoredGame>> {
        let games = self.store.get_all(ids).await?;
        Ok(games.into_iter().map(|stored| (stored.id, stored)).collect())
    }

    fn write(&self, mailbox: &Mailbox, turns: Vec<Paragraph>, news: Vec<Paragraph>) -> Mail {
        let (base, language) = (&self.server.public_url, mailbox.user.reads());
        let say = |id, count: usize| language.text(id, &[("count", count.into())]);
        let subject = match (&turns[..], &news[..]) {
            ([only], _) | ([], [only]) => only.text.clone(),
            ([], _) => say("mail-subject-news", news.len()),
            (turns, _) => say("mail-subject-turns", turns.len()),
        };
        let unlisted =
            turns.len().saturating_sub(MOST_LISTED) + news.len().saturating_sub(MOST_LISTED);
        let more = (unlisted > 0).then(|| {
            Paragraph::new(say("mail-more", unlisted))
                .linking(language.text("mail-all-games", &[]), format!("{base}/games"))
        });
        let listed = [turns, news].into_iter().flat_map(|list| list.into_iter().take(MOST_LISTED));
        let url =
            format!("{base}/unsubscribe?code={}", self.key.unsubscribe_code(mailbox.email_id));
        Mail {
            to: mailbox.address.clone(),
            language: language.tag(),
            subject,
            paragraphs: listed.chain(more).collect(),
            unsubscribe: Some(Link { label: language.text("mail-unsubscribe", &[]), url }),
        }
    }
}

fn paragraph(notice: &Notice, label_id: &str) -> Paragraph {
    Paragraph::new(notice.sentence(as_text))
        .linking(notice.language().text(label_id, &[]), notice.url.clone())
}
