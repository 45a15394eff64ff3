//! One stream of notices for all of an app's users.
//!
//! The stream stores nothing in the database, so it adds no cost to a move. It finds notices by
//! comparing each changed game with each user's last `Briefing`. A reopened stream starts from the
//! games' current state, so it misses nothing that still matters.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use chrono::TimeDelta;
use futures_util::FutureExt;
use sevens_domain::Time;
use sevens_domain::game::{Briefing, NoticeKind};
use sqlx::PgPool;
use tokio::time::{Instant, timeout_at};
use uuid::Uuid;

use super::AppCaller;
use super::grants::MAX_USERS;
use crate::repo::accounts::users::{Profile, with_ids};
use crate::repo::apps::grants;
use crate::repo::apps::news::{self, TournamentEvent};
use crate::repo::db::clock;
use crate::repo::games::changes::{Subscription, Topic, Wakeup};
use crate::repo::games::{GameStore, StoredGame};
use crate::repo::notices::outbox::Facts;
use crate::repo::tournaments;
use crate::service::games::subscriptions::Subscriptions;
use crate::service::notices::{Notice, Subject, is_unwelcome};
use crate::service::operations::server::Server;
use crate::service::{Error, Result};

/// How often the stream checks the app's token again and reloads the app's users. A revocation must take
/// effect within five seconds.
const REFRESH: Duration = Duration::from_secs(2);
const FURTHEST_BACK: TimeDelta = TimeDelta::days(7);
const ENDINGS_PER_USER: i64 = 200;
/// The longest time that can pass between a write's timestamp and its commit. No request lasts this long.
const LATEST_COMMIT: TimeDelta = TimeDelta::seconds(30);
const GAMES_AT_ONCE: usize = 128;

pub struct AppStreams {
    pool: PgPool,
    store: GameStore,
    server: Arc<Server>,
    subscriptions: Subscriptions,
}

impl AppStreams {
    pub(in crate::service) fn new(
        pool: &PgPool,
        store: &GameStore,
        server: &Arc<Server>,
        subscriptions: &Subscriptions,
    ) -> Self {
        let (server, subscriptions) = (server.clone(), subscriptions.clone());
        Self { pool: pool.clone(), store: store.clone(), server, subscriptions }
    }
}

pub struct AppStream {
    streams: Arc<AppStreams>,
    app: AppCaller,
    subscription: Subscription,
    /// The users who have granted the app access. The list is sorted, for binary search.
    users: Vec<Uuid>,
    users_read_at: Instant,
    opened_at: Time,
    /// Games and tournaments that ended before this time are not reported.
    horizon: Time,
    /// When the last survey (the query for changes that no wake-up reported) began. Once the games that it
    /// found have all been read, `horizon` advances to `LATEST_COMMIT` before this time.
    surveyed_at: Option<Time>,
    needs_survey: bool,
    games: HashMap<Uuid, KnownGame>,
    /// Tournament events that are already queued or sent. Each is kept, to avoid sending it twice, for as
    /// long as `survey` still finds it.
    tournaments: HashSet<TournamentEvent>,
    woken: Vec<Uuid>,
    games_to_read: VecDeque<Uuid>,
    tournaments_to_read: VecDeque<(TournamentEvent, Vec<Uuid>)>,
}

struct KnownGame {
    revision: i64,
    finished_at: Option<Time>,
    briefings: Vec<(Uuid, Briefing)>,
}

impl KnownGame {
    fn briefing(&self, user: Uuid) -> Option<Briefing> {
        self.briefings.iter().find(|&&(other, _)| other == user).map(|&(_, briefing)| briefing)
    }
}

impl AppStream {
    pub async fn open(
        streams: Arc<AppStreams>,
        app: AppCaller,
        since: Option<Time>,
    ) -> Result<Self> {
        let now = clock::now(&streams.pool).await?;
        if since.is_some_and(|since| since < now - FURTHEST_BACK) {
            return Err(Error::expected("since", "a time in the last 7 days"));
        }
        let mut stream = Self {
            subscription: streams.subscriptions.subscribe_to_nothing(),
            streams,
            app,
            users: vec![],
            users_read_at: Instant::now(),
            opened_at: now,
            horizon: since.map_or(now, |since| since.min(now)),
            surveyed_at: None,
            needs_survey: true,
            games: HashMap::new(),
            tournaments: HashSet::new(),
            woken: vec![],
            games_to_read: VecDeque::new(),
            tournaments_to_read: VecDeque::new(),
        };
        stream.read_users().await?;
        Ok(stream)
    }

    /// Waits for the next batch of notices, and renders each notice. Returns `None` once the server is
    /// stopping.
    pub async fn next<T>(&mut self, render: impl Fn(&Notice) -> T) -> Result<Option<Vec<T>>> {
        loop {
            if self.users_read_at.elapsed() >= REFRESH {
                self.read_users().await?;
            }
            if let Some(wakeup) = self.subscription.next().now_or_never() {
                self.note_wakeup(wakeup);
            }
            // Take only one batch of `games_to_read` at a time. `survey` can queue many ended games
            // there, and reading them all at once would delay the notices of new turns.
            let count = self.games_to_read.len().min(GAMES_AT_ONCE);
            let mut games = std::mem::take(&mut self.woken);
            games.extend(self.games_to_read.drain(..count));
            if self.needs_survey && count == 0 && self.tournaments_to_read.is_empty() {
                self.survey().await?;
            }
            let mut notices = self.read_games(games, &render).await?;
            if let Some((event, users)) = self.tournaments_to_read.pop_front() {
                notices.extend(self.read_tournament(event, &users, &render).await?);
            }
            if !notices.is_empty() {
                return Ok(Some(notices));
            }
            if !self.needs_survey
                && self.games_to_read.is_empty()
                && self.tournaments_to_read.is_empty()
            {
                let wakeup = self.streams.subscriptions.next(&self.subscription);
                if let Ok(wakeup) = timeout_at(self.users_read_at + REFRESH, wakeup).await {
                    let Some(wakeup) = wakeup? else { return Ok(None) };
                    self.note_wakeup(wakeup);
                }
            }
        }
    }

    fn note_wakeup(&mut self, Wakeup { games, look_everywhere, .. }: Wakeup) {
        self.needs_survey |= look_everywhere;
        self.woken.extend(games);
    }

    async fn read_users(&mut self) -> Result<()> {
        let pool = &self.streams.pool;
        self.users_read_at = Instant::now();
        AppCaller::find(pool, self.app.token_hash).await?;
        // Concurrent approvals can give an app a few more than `MAX_USERS` users, so the query's limit is
        // higher.
        let users = grants::users_of(pool, self.app.id, 2 * MAX_USERS as i64).await?;
        if users != self.users {
            self.subscription.set_topics(users.iter().copied().map(Topic::GamesOf).collect());
            self.users = users;
        }
        self.needs_survey = true;
        Ok(())
    }

    /// Queries for changes that no wake-up reported, and forgets games that ended before `horizon`.
    async fn survey(&mut self) -> Result<()> {
        let pool = &self.streams.pool;
        self.needs_survey = false;
        if let Some(last) = self.surveyed_at.replace(clock::now(pool).await?) {
            self.horizon = self.horizon.max(last - LATEST_COMMIT);
        }
        let parts = news::games(pool, &self.users, self.horizon, ENDINGS_PER_USER).await?;
        let is_known = |part: &&news::Part| {
            self.games.get(&part.game).is_some_and(|known| {
                let revision = known.finished_at.is_none().then_some(known.revision);
                revision == part.revision && known.briefing(part.user).is_some()
            })
        };
        let found: HashSet<_> = parts.iter().map(|part| part.game).collect();
        let changed = parts.iter().filter(|part| !is_known(part)).map(|part| part.game);
        let left =
            self.games.iter().filter(|(id, it)| it.finished_at.is_none() && !found.contains(id));
        let mut once = HashSet::new();
        self.games_to_read =
            changed.chain(left.map(|(&id, _)| id)).filter(|&id| once.insert(id)).collect();
        self.games.retain(|_, known| known.finished_at.is_none_or(|at| at >= self.horizon));

        let events = news::tournament_events(pool, &self.users, self.horizon).await?;
        let told = std::mem::replace(&mut self.tournaments, events.iter().map(|it| it.0).collect());
        self.tournaments_to_read = events.into_iter().filter(|it| !told.contains(&it.0)).collect();
        Ok(())
    }

    async fn read_games<T>(
        &mut self,
        ids: Vec<Uuid>,
        render: impl Fn(&Notice) -> T,
    ) -> Result<Vec<T>> {
        let mut notices = vec![];
        for stored in self.streams.store.get_all(ids).await? {
            for facts in self.note(&stored) {
                if is_unwelcome(&self.streams.pool, &facts, &stored.game).await? {
                    continue;
                }
                let subject = Some(Subject::Game(&stored));
                notices.push(render(&Notice::new(
                    &facts,
                    subject,
                    &self.streams.server.public_url,
                )));
            }
        }
        Ok(notices)
    }

    /// Records the game's state, and returns the notices that the app's users should get about what changed.
    fn note(&mut self, stored: &StoredGame) -> Vec<Facts> {
        let (game, known) = (&stored.game, self.games.remove(&stored.id));
        let named = stored.people.iter().map(|profile| profile.id);
        let briefed = known.iter().flat_map(|known| &known.briefings).map(|&(user, _)| user);
        let users: HashSet<_> = named.chain(briefed).filter(|&user| self.carries(user)).collect();
        let briefings: Vec<_> =
            users.into_iter().filter_map(|user| Some((user, game.briefing(user)?))).collect();

        let is_recent = |kind: &NoticeKind| match kind {
            NoticeKind::GameStarted => game.started_at() >= Some(self.horizon.max(self.opened_at)),
            NoticeKind::GameFinished | NoticeKind::GameCancelled => {
                game.finished_at() >= Some(self.horizon)
            }
            _ => true,
        };
        let mut news = vec![];
        for &(user, briefing) in &briefings {
            let before = known.as_ref().and_then(|known| known.briefing(user));
            let kinds = briefing.news_since(before);
            let kinds = kinds.filter(|kind| before.is_some() || is_recent(kind));
            news.extend(kinds.map(|kind| Facts::of_game(stored, user, kind)));
        }
        if !briefings.is_empty() {
            let (revision, finished_at) = (stored.revision, game.finished_at());
            self.games.insert(stored.id, KnownGame { revision, finished_at, briefings });
        }
        news
    }

    async fn read_tournament<T>(
        &self,
        TournamentEvent { tournament: id, kind, at, deadline, .. }: TournamentEvent,
        users: &[Uuid],
        render: impl Fn(&Notice) -> T,
    ) -> Result<Vec<T>> {
        let found = tournaments::get(&self.streams.pool, id, None).await?;
        let stored = found.ok_or(Error::NotFound("tournament"))?;
        let carried: Vec<_> = users.iter().copied().filter(|&user| self.carries(user)).collect();
        let notice = |recipient: &Profile| {
            let facts = Facts {
                user_id: recipient.id,
                at,
                deadline,
                notice_type: kind.to_string(),
                tournament_id: Some(id),
                ..Facts::default()
            };
            let subject = Some(Subject::Tournament(&stored));
            render(
                &Notice::new(&facts, subject, &self.streams.server.public_url).read_by(recipient),
            )
        };
        Ok(with_ids(&self.streams.pool, &carried).await?.iter().map(notice).collect())
    }

    fn carries(&self, user: Uuid) -> bool {
        self.users.binary_search(&user).is_ok()
    }
}
