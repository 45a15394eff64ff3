mod crossings;
mod entries;
mod fair_play;
mod interruptions;
mod invitations;
mod leagues;
mod stages;

use crate::support::*;

/// Its games have one round, unless the settings say otherwise.
async fn open(organiser: &Client, mut settings: Value) -> Value {
    let fields = settings.as_object_mut().unwrap();
    fields.entry("name").or_insert("League".into());
    fields.entry("rounds").or_insert(1.into());
    organiser.post("/v1/tournaments", settings).await.created()
}

fn post(user: &Client, tournament: &Value, action: &str) -> Request {
    user.post(&in_tournament(tournament, &format!("/{action}")), json!({}))
}

async fn look(user: &Client, tournament: &Value) -> Value {
    user.get(&in_tournament(tournament, "")).await.ok()
}

/// They play every turn by autoplay.
async fn enter_unattended(players: &[Client], tournament: &Value) {
    for player in players {
        player.post(&in_tournament(tournament, "/join"), json!({ "autoplay": "all" })).await.ok();
    }
}

/// The tournament, once this field has this value.
async fn until(app: &App, user: &Client, tournament: &Value, field: &str, value: Value) -> Value {
    let holds = async || look(user, tournament).await[field] == value;
    app.until(&format!("its {field} is {value}"), holds).await;
    look(user, tournament).await
}
