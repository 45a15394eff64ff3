//! Input as people really type and paste it.

use crate::support::*;

#[tokio::test]
async fn a_name_that_draws_nothing_is_blank_and_joiners_inside_a_name_are_kept() {
    let app = App::start().await;
    let user = app.guest().await;
    let rename = |name: &str| user.patch("/v1/me", json!({ "display_name": name }));
    let blanks = [
        "",
        " ",
        "\u{3164}",
        "\u{ad}",
        "\u{115f}\u{1160}",
        "\u{ffa0}",
        "\u{2800}",
        "\u{fe0f}",
        "\u{34f}",
        "\u{180e}",
        "\u{e0041}",
        "\u{200d} \u{a0}",
    ];
    for blank in blanks {
        app.refuses_field("display_name", "blank", rename(blank)).await;
        assert_eq!(user.open(json!({ "name": blank })).await["name"], Value::Null, "{blank:?}");
    }
    for name in ["👩\u{200d}👩\u{200d}👧", "می\u{200c}خواهم", "❤\u{fe0f}"] {
        assert_eq!(rename(name).await.ok()["display_name"], name);
        assert_eq!(user.open(json!({ "name": name })).await["name"], name);
    }
}

#[tokio::test]
async fn names_that_look_alike_are_shown_with_their_usernames() {
    let app = App::start().await;
    let people: [_; 6] = app.guests().await;
    let names = ["Robin", "Robin\u{200b}", "R\u{43e}bin", "normal bot 1", "Wren", "ROBIN"];
    for (person, name) in people.iter().zip(names) {
        person.patch("/v1/me", json!({ "display_name": name })).await.ok();
    }
    let table = json!({ "players": 8, "bots": 1, "invite": [people[5].name()] });
    let game = seat(&people[..5], table).await;

    let drawn = people[0].get(&at(&game, "")).header("Accept", "text/plain").await.text;
    let has_username = people.each_ref().map(|it| drawn.contains(&format!("(@{})", it.name())));
    assert_eq!(has_username, [true, true, true, true, false, true], "{drawn}");
}

#[tokio::test]
async fn codes_ids_and_usernames_are_found_with_whatever_was_pasted_around_them() {
    let app = App::start().await;
    let host = app.user("north").await;
    let game = host.open(json!({})).await;
    let (code, id) = (text(&game["invite_code"]), text(&game["id"]));
    for extra in ["%0A", "%0D%0A", "%09", "%C2%A0", "%E2%80%8B"] {
        let split = format!("/v1/invites/{}{extra}{}{extra}", &code[..5], &code[5..]);
        for path in [split, format!("/v1/games/{extra}{id}{extra}")] {
            assert_eq!(host.get(&path).await.ok()["id"], id, "{path}");
        }
        host.get(&format!("/v1/users/north{extra}")).await.ok();
    }
}

#[tokio::test]
async fn a_date_alone_is_its_midnight_in_utc() {
    let app = App::start().await;
    let player = app.guest().await;
    let midnight: sevens_domain::Time = "2100-01-02T00:00:00Z".parse().unwrap();
    let token = player.post("/v1/me/tokens", json!({ "name": "lasting" })).await.created();
    let player = player.with_token(text(&token["token"]));
    let mut games = vec![];
    for seconds in [-60, 0] {
        app.set_clock(
            midnight + chrono::TimeDelta::seconds(seconds) + chrono::TimeDelta::milliseconds(1),
        )
        .await;
        games.push(player.open(json!({ "bots": 3, "autoplay": "all" })).await["id"].take());
    }
    for (query, game) in [("until=2100-01-02", &games[0]), ("since=2100-01-02", &games[1])] {
        assert_eq!(&player.get(&format!("/v1/me/records?{query}")).await.ok()["game"]["id"], game);
    }
}

#[tokio::test]
async fn a_time_is_read_as_common_programs_print_it() {
    let app = App::start().await;
    let player = app.guest().await;
    let day = (chrono::Utc::now() + chrono::TimeDelta::days(3)).date_naive();
    let spellings = [
        "T18:30:00+09:00",
        "T18:30:00+0900",
        "T18:30:00 0900",
        " 18:30:00 +0900",
        " 18:30:00+09",
        "T18:30+09:00",
        "T18:30:00,000000000+09:00",
        "T04:00:00-0530",
        "t09:30:00z",
        " 09:30:00 UTC",
    ];
    for spelling in spellings {
        let me =
            player.patch("/v1/me", json!({ "away_until": format!("{day}{spelling}") })).await.ok();
        assert_eq!(me["away_until"], format!("{day}T09:30:00.000Z"), "{spelling}");
    }
    for unclear in ["T18:30:00", "T18:30:00 JST", "T18:30:00+9"] {
        let request = player.patch("/v1/me", json!({ "away_until": format!("{day}{unclear}") }));
        app.refuses_field("away_until", "RFC 3339", request).await;
    }
    app.refuses_field("since", "date", player.get("/v1/records?since=2100-02-30")).await;
}

#[tokio::test]
async fn a_parameter_that_is_given_twice_is_told_so() {
    let app = App::start().await;
    let problem = app.anonymous().get("/v1/games?player=north&player=south").await;
    let detail = problem.refused("invalid_field")["detail"].take();
    assert_eq!(detail, "Invalid `player`: given twice, expected once.");
}
