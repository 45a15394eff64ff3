//! What a game's write does to its players' accounts.

use sevens_domain::chips::{Account, AccountChange, Requirement};
use sevens_domain::game::Outcome;
use sevens_domain::stats::Stats;
use uuid::Uuid;

use super::chips::LedgerRow;
use crate::repo::db::rows::column;
use crate::repo::history::ratings::NewRating;

/// The changes to one account. They are increments and not new values, so that concurrent writes to a user's
/// different games do not conflict.
#[derive(PartialEq, Default, sqlx::Type)]
#[sqlx(type_name = "account_update")]
pub(super) struct AccountUpdate {
    pub user_id: Uuid,
    /// This field and the next two hold the domain's `Requirement`, which the account must meet. If
    /// they are set, the account must also not be closed.
    least_available: Option<i64>,
    most_games: Option<i32>,
    most_invitations: Option<i32>,
    balance: i64,
    held: i64,
    open_games: i32,
    invitations: i32,
    entries: i64,
    games: i64,
    wins: i64,
    rounds: i64,
    score: i64,
    public_games: i64,
    public_wins: i64,
    public_rounds: i64,
    public_score: i64,
    /// The user's new rating. The write conflicts if the stored rating has changed since it was read.
    rating: Option<NewRating>,
    /// New ledger rows. Their entry numbers and running balances are relative: they are counted from zero, as
    /// if the account had been empty before this update.
    pub payments: Vec<LedgerRow>,
}

impl AccountUpdate {
    /// One update for each account that the outcome changes.
    pub fn all_of(game: Uuid, outcome: &Outcome) -> Vec<Self> {
        let mut users = column(&outcome.accounts, |it| it.0);
        users.extend(outcome.finishes.iter().chain(&outcome.hidden_finishes).map(|it| it.0));
        users.sort();
        users.dedup();
        let updates = users.into_iter().map(|user| Self::of(user, game, outcome));
        updates.filter(|it| *it != Self { user_id: it.user_id, ..Self::default() }).collect()
    }

    fn of(user_id: Uuid, game: Uuid, outcome: &Outcome) -> Self {
        let (mut net, mut entries, mut rows) = (Account::default(), 0, vec![]);
        for change in own(user_id, &outcome.accounts) {
            net.add(change);
            if let AccountChange::Settled { round, payments, .. } = change
                && !payments.is_empty()
            {
                let round = Some((game, i16::from(*round)));
                rows.push(LedgerRow::new(user_id, round, entries + 1, payments, net.balance));
                entries += payments.len() as i64;
            }
        }
        // The requirements can all be checked against the account as it was before the command.
        // That is because a command seats or invites a user at most once, and does so before it
        // settles any round.
        let required = own(user_id, &outcome.accounts)
            .filter_map(AccountChange::requirement)
            .reduce(Requirement::and);

        let mut stats = Stats::default();
        own(user_id, &outcome.finishes).for_each(|&finish| stats.add(finish));
        own(user_id, &outcome.hidden_finishes).for_each(|&finish| stats.hide(finish));
        let Stats { all, public } = stats;

        Self {
            user_id,
            least_available: required.map(|it| it.available),
            most_games: required.map(|it| it.most_games),
            most_invitations: required.map(|it| it.most_invitations),
            balance: net.balance,
            held: net.held,
            open_games: net.open_games,
            invitations: net.invitations,
            entries,
            games: all.games,
            wins: all.wins,
            rounds: all.rounds,
            score: all.score,
            public_games: public.games,
            public_wins: public.wins,
            public_rounds: public.rounds,
            public_score: public.score,
            rating: own(user_id, &outcome.ratings).next().map(NewRating::from),
            payments: rows,
        }
    }
}

fn own<T>(user: Uuid, all: &[(Uuid, T)]) -> impl Iterator<Item = &T> {
    all.iter().filter(move |(id, _)| *id == user).map(|(_, it)| it)
}
