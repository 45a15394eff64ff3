use std::collections::{BTreeSet, HashMap};

use sevens_domain::game::{Status, Visibility};
use sevens_domain::tournament::Tally;
use uuid::Uuid;

use super::GAMES_AT_ONCE;
use crate::repo::Result;
use crate::repo::operations::audit::{Snapshot, TournamentFacts};

pub async fn faults(snapshot: &mut Snapshot, facts: &TournamentFacts) -> Result<Vec<&'static str>> {
    let Some(tournament) = &facts.tournament else { return Ok(vec!["it cannot be read"]) };

    // Each player's tally over their games, and their unfinished game, if any.
    let mut counted = HashMap::<Uuid, (Tally, Option<Uuid>)>::new();
    let mut tables_agree = true;
    for tables in facts.tables.chunks(GAMES_AT_ONCE as usize) {
        let games = snapshot.games(&tables.iter().map(|table| table.0).collect::<Vec<_>>()).await?;
        for (id, stage, finished, people) in tables {
            // A game that cannot be read has been reported already.
            let Some(Ok(stored)) = games.get(id) else { continue };
            let (game, number) = (&stored.game, *stage as u16);
            tables_agree &=
                game.stage().is_some_and(|it| (it.tournament, it.number) == (facts.id, number))
                    && *finished == (game.status() == Status::Finished)
                    && game.seated().map(|(_, person)| person).eq(people.iter().copied());
            for result in game.table_results() {
                counted.entry(result.player).or_default().0 += result;
            }
            for (_, person) in game.seated().filter(|_| !game.status().is_over()) {
                counted.entry(person).or_default().1 = Some(*id);
            }
        }
    }

    let standings_agree = facts.entrants.iter().all(|&(user, points, score, games, game, _)| {
        counted.remove(&user).unwrap_or_default() == (Tally { points, score, games }, game)
    }) && counted.is_empty();
    let seats = facts
        .tables
        .iter()
        .flat_map(|(_, stage, _, people)| people.iter().map(move |it| (stage, it)));
    let stages: BTreeSet<_> = facts.tables.iter().map(|table| table.1).collect();
    let (status, in_play) = (tournament.status(), facts.tables.iter().any(|table| !table.2));
    let is_public = tournament.settings().visibility == Visibility::Public;
    let (season, named_by) = (tournament.season() as i16, tournament.named_by());
    let checks = [
        (standings_agree, "its standings are not what its games add up to"),
        (tables_agree, "its list of tables is not its games'"),
        (
            seats.clone().collect::<BTreeSet<_>>().len() == seats.count(),
            "someone is seated twice in a stage",
        ),
        (
            stages.into_iter().eq(1..=tournament.stage() as i16),
            "its stages are not those that began",
        ),
        (
            facts.columns
                == (tournament.organiser(), is_public, status.to_string(), season, named_by)
                && facts.entrants.iter().all(|entrant| entrant.5 == status.as_str()),
            "its columns do not repeat its state",
        ),
        (
            status.is_over() || in_play || facts.is_due,
            "the worker will not look at it when it should",
        ),
    ];
    Ok(checks.into_iter().filter(|(holds, _)| !holds).map(|(_, fault)| fault).collect())
}
