//! Builds the `Context` that `Game::execute` takes.

use sevens_domain::Time;
use sevens_domain::game::{Context, Need, Newcomer};
use sqlx::PgConnection;

use crate::repo::accounts::users::Profile;
use crate::repo::games::Found;
use crate::repo::history::{rated_pairs, ratings};
use crate::repo::operations::outages;
use crate::service::accounts::credentials::{Caller, Scope};
use crate::service::{Error, Result};

/// The base context that every command gets: the time and the game's people.
pub fn of(people: &[Profile], now: Time) -> Context {
    let members = people.iter().map(|user| (user.id, user.member())).collect();
    Context { now, members, ..Context::default() }
}

/// Builds the caller's `Newcomer`. `found` must come from a lookup that named the caller as its
/// newcomer.
pub fn newcomer(caller: Caller, found: &Found, is_expected: bool) -> Result<Newcomer> {
    Ok(Newcomer {
        account: *found.accounts.first().ok_or(Error::Unauthenticated)?,
        owners_account: found.accounts.get(1).copied(),
        may_stake: caller.require(Scope::Stake).is_ok(),
        is_expected,
        blockers: found.blockers.clone(),
    })
}

/// Loads the part of the context that `Refusal::Missing` named. The commit later checks that the ratings and
/// the counts of rated games between pairs have not changed.
pub async fn load(db: &mut PgConnection, context: &mut Context, need: Need) -> Result<()> {
    match need {
        Need::Outages(since) => context.outages = Some(outages::since(db, since).await?),
        Need::PairsAtLimit(users) => {
            context.pairs_at_limit = Some(rated_pairs::at_limit(db, &users).await?);
        }
        Need::Ratings(users) => {
            context.ratings = Some(ratings::read(&mut *db, &users).await?);
            // A user's ratings are listed in the order that their games finished, and this game's ratings
            // build on the earlier ones. So make sure that `now` is later than the players' last rated game.
            if let Some(last) = ratings::last_changed(db, &users).await? {
                context.now = context.now.max(last + chrono::TimeDelta::milliseconds(1));
            }
        }
        Need::Newcomer => return Err(Error::internal("a join was decided without its newcomer")),
    }
    Ok(())
}
