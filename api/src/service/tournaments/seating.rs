use std::collections::HashMap;

use sevens_domain::game::{Context, Game, Stage};
use sevens_domain::tournament::{Field, STAGES_REMEMBERED, seat_stage};
use sqlx::PgConnection;

use super::Tournaments;
use crate::repo::games::{self, StoredGame, Write};
use crate::repo::history::rated_pairs;
use crate::repo::moderation::blocks;
use crate::repo::tournaments::StoredTournament;
use crate::repo::tournaments::stages::{self, TableRow};
use crate::service::Result;
use crate::service::games::context;
use crate::service::names::InviteCode;

impl Tournaments {
    /// Creates and stores the games of the stage that has just begun. Returns the games' writes,
    /// which the caller must publish after the commit to wake any waiters.
    pub(super) async fn seat_stage(
        &self,
        db: &mut PgConnection,
        &StoredTournament { id, ref tournament, ref roster, now, .. }: &StoredTournament,
    ) -> Result<Vec<Write>> {
        let entrants: Vec<_> =
            roster.iter().filter(|&it| tournament.seats(it.into(), now)).collect();
        let ranked: Vec<_> = entrants.iter().map(|it| it.user.id).collect();
        let remembered = tournament.stage().saturating_sub(STAGES_REMEMBERED);
        let earlier = stages::tables(&mut *db, id, remembered).await?;
        let at_limit = rated_pairs::at_limit(&mut *db, &ranked).await?;
        let blocks = blocks::between(&mut *db, &ranked, &ranked).await?;
        let (settings, stages_left) = (tournament.settings(), tournament.stages_left());
        let (pairing, size) = (settings.pairing, settings.table_size);
        let seating = self.seatings.run_blocking(move || {
            let field = Field { ranked: &ranked, earlier: &earlier, blocks: &blocks };
            seat_stage(pairing, size, field, stages_left, &mut rand::rng())
        });

        let mut entrants: HashMap<_, _> = entrants.into_iter().map(|it| (it.user.id, it)).collect();
        let (stage, seed) =
            (Stage::new(id, tournament.stage()), tournament.stage_seed(&mut rand::rng()));
        let (mut tables, mut writes) = (vec![], vec![]);
        for (people, number) in seating.await?.into_iter().zip(1..) {
            let seated = people.iter().filter_map(|id| entrants.remove(id));
            let (sittings, profiles): (Vec<_>, Vec<_>) =
                seated.map(|it| ((it.user.id, it.sitting.clone()), it.user.clone())).unzip();
            let mut context =
                Context { pairs_at_limit: Some(at_limit.clone()), ..context::of(&profiles, now) };
            // Loop so that the ratings can be loaded if the domain asks for them. It needs the players'
            // ratings if autoplay finishes the game as soon as the game opens.
            let (game, outcome) = loop {
                let table = tournament.table_settings(number, people.len());
                let opened = Game::open_in_stage(
                    (stage, seed),
                    table,
                    &sittings,
                    &context,
                    &mut rand::rng(),
                );
                match opened {
                    Ok(opened) => break opened,
                    Err(need) => context::load(&mut *db, &mut context, need).await?,
                }
            };
            let mut stored = StoredGame::new(game, InviteCode::random().into(), profiles);
            stored.named_by = Some(tournament.named_by());
            tables.push(TableRow { game_id: stored.id, number, people });
            writes.push(Write::new(&mut stored, outcome)?);
            // Yield after each table, because a stage can have hundreds of tables and other
            // requests share this thread.
            tokio::task::yield_now().await;
        }
        stages::insert(&mut *db, id, stage.number, &tables).await?;
        games::commit_all(db, &writes).await?;
        Ok(writes)
    }
}
