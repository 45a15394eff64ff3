//! Making a stage's games.

use std::collections::HashMap;

use sevens_domain::Time;

use sevens_domain::game::{Game, Outcome, Sitting, Stage};
use sevens_domain::tournament::{Field, Tournament, seat_stage};
use sqlx::PgConnection;
use uuid::Uuid;

use super::Tournaments;
use crate::repo::games::{self, StoredGame, Write};
use crate::repo::tournaments::stages::{self, TableRow};
use crate::repo::tournaments::{StoredTournament, entrants};
use crate::repo::users::Profile;
use crate::repo::{blocks, rated_pairs};
use crate::service::Result;
use crate::service::games::rate;
use crate::service::names::InviteCode;

impl Tournaments {
    /// Stores the games of the stage that has just begun, and gives their writes.
    pub(super) async fn seat_stage(
        &self,
        db: &mut PgConnection,
        &StoredTournament { id, ref tournament, now, .. }: &StoredTournament,
    ) -> Result<Vec<Write>> {
        let ranked = entrants::to_seat(&mut *db, id).await?;
        let (earlier, tournament) = (stages::tables(&mut *db, id).await?, tournament.clone());
        let stage = Stage::new(id, tournament.stage());
        let ids: Vec<_> = ranked.iter().map(|(user, _)| user.id).collect();
        let at_limit = rated_pairs::at_limit(&mut *db, &ids).await?;
        let blocks = blocks::between(&mut *db, &ids, &ids).await?;
        let open = move || {
            let field = Field { ranked: &ids, earlier: &earlier, blocks: &blocks };
            open_tables(stage, &tournament, field, ranked, now)
        };
        let (tables, games) = self.seatings.run_blocking(open).await?;

        let mut writes = vec![];
        for (mut stored, outcome) in games {
            let pairs = stored.game.pairs_to_limit(|user| stored.member(user));
            stored.game.apply_pair_limit(pairs.iter().any(|pair| at_limit.contains(pair)));
            // Autoplay may have finished the game as it opened.
            let ratings = rate(&mut *db, &mut stored).await?;
            writes.push(Write::new(&stored, outcome).with_ratings(ratings));
        }
        stages::insert(&mut *db, id, stage.number, &tables).await?;
        games::store_all(db, &writes).await?;
        Ok(writes)
    }
}

fn open_tables(
    stage: Stage,
    tournament: &Tournament,
    field: Field,
    entrants: Vec<(Profile, Sitting)>,
    now: Time,
) -> (Vec<TableRow>, Vec<(StoredGame, Outcome)>) {
    let (settings, rng) = (tournament.settings(), &mut rand::rng());
    let tables =
        seat_stage(settings.pairing, settings.table_size, field, tournament.stages_left(), rng);
    let mut entrants: HashMap<_, _> = entrants.into_iter().map(|it| (it.0.id, it)).collect();
    let seed = tournament.stage_seed(rng);

    let open = |(people, number): (Vec<Uuid>, usize)| {
        let seated = people.iter().filter_map(|id| entrants.remove(id));
        let (sittings, profiles) = seated.map(|(user, sitting)| ((user.id, sitting), user)).unzip();
        let table = settings.of_table(stage.number, number);
        let (game, outcome) = Game::open_in_stage((stage, seed), table, sittings, now, rng);
        let mut stored = StoredGame::new(game, InviteCode::random().into(), profiles);
        stored.named_by = Some(tournament.organiser());
        (TableRow { game_id: stored.id, number, people }, (stored, outcome))
    };
    tables.into_iter().zip(1..).map(open).unzip()
}
