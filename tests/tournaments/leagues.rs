//! Tournaments with a schedule.

use chrono::TimeDelta;
use sevens_domain::Time;

use super::*;

fn sundays(zone: &str) -> Value {
    json!({ "days": ["sun"], "time": "19:00", "time_zone": zone })
}

/// A league whose first stage is more than a day away, whenever the test is run.
async fn open_league(app: &App, organiser: &Client, mut settings: Value) -> Value {
    settings["starts_at"] = json!(app.now().await + TimeDelta::days(1));
    settings.as_object_mut().unwrap().entry("schedule").or_insert(sundays("Asia/Tokyo"));
    open(organiser, settings).await
}

fn sit_out(user: &Client, league: &Value, sits_out: bool) -> Request {
    user.patch(&in_tournament(league, "/entry"), json!({ "sits_out": sits_out }))
}

/// Moves the clock, and returns the league once the worker has done all that is then due.
async fn at_time(app: &App, viewer: &Client, league: &Value, time: Time) -> Value {
    app.set_clock(time).await;
    settled(app, viewer, league).await
}

async fn settled(app: &App, viewer: &Client, league: &Value) -> Value {
    let due = "SELECT (SELECT count(*) FROM due_tournaments WHERE due_at <= clock() + '10 s')
                    + (SELECT count(*) FROM live_games WHERE due_at <= clock() OR awaited IS NULL)";
    app.until("nothing is due", async || app.count(due).await == 0).await;
    look(viewer, league).await
}

/// The ids of the people who sat in a stage, sorted.
async fn seated(viewer: &Client, league: &Value, stage: i64) -> Vec<String> {
    let games = viewer.all(&in_tournament(league, &format!("/games?stage={stage}"))).await;
    let seats = games.as_array().unwrap().iter().flat_map(|game| game["seats"].as_array().unwrap());
    sorted(seats.filter_map(|seat| seat["user"]["id"].as_str()))
}

fn sorted<'a>(ids: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut ids: Vec<_> = ids.map(String::from).collect();
    ids.sort();
    ids
}

/// Postgres has its own copy of the time zones, so it is an independent judge of local times.
async fn in_london(app: &App, time: Time) -> String {
    let query = sqlx::query_scalar("SELECT to_char($1 AT TIME ZONE 'Europe/London', 'Dy HH24:MI')");
    query.bind(time).fetch_one(&app.db).await.unwrap()
}

#[tokio::test]
async fn a_family_plays_sixty_weeks_and_two_seasons_through_absences_a_holiday_a_newcomer_and_crashes()
 {
    let mut app = App::start().await;
    // This instance is never killed, but for the outages. Clients talk to it, and both work on the league.
    let mut steady = app.another_instance();
    let mut family = app.guests::<6>().await.map(|it| it.at(&steady));
    app.execute("UPDATE credentials SET expires_at = '2200-01-01'").await;
    let (grandpa, traveller, newcomer) = (4, 3, 5);
    let invite: Vec<_> = family[1..5].iter().map(Client::name).collect();
    let settings = json!({
        "visibility": "private", "schedule": sundays("Europe/London"), "stages": 29, "table_size": 8,
        "fill_tables": false, "invite": invite,
    });
    let mut league = open_league(&app, &family[0], settings).await;
    assert_eq!(league["turn_seconds"], 300);
    enter_unattended(&family[..4], &league).await;
    post(&family[grandpa], &league, "join").await.ok();
    let (code, mut seasons, mut gaps) = (league["invite_code"].clone(), vec![], vec![]);

    for week in 1..=60 {
        let (next, stage) = (time(&league["next_stage_at"]), number(&league["stage"]));
        assert_eq!(in_london(&app, next).await, "Sun 19:00", "week {week}");
        gaps.push(next);
        let mut out: Vec<_> = if week < 35 { vec![newcomer] } else { vec![] };
        match week {
            // Christmas, twice: only one person could come.
            12 | 50 => out.extend(1..5 + usize::from(week > 35)),
            7 | 41 => out.extend([0, 1, 2]),
            _ if week % 9 == 0 => out.push(1),
            _ => {}
        }
        for &person in out.iter().filter(|&&it| it != newcomer || week > 35) {
            sit_out(&family[person], &league, true).await.ok();
        }
        if week == 20 {
            app.set_clock(next - TimeDelta::days(1)).await;
            let away = json!({ "away_until": next + TimeDelta::days(7) + TimeDelta::hours(2) });
            family[traveller].patch("/v1/me", away).await.ok();
        }
        if week == 35 {
            let path = format!("/v1/tournament-invites/{}/join", text(&code));
            family[newcomer].post(&path, json!({ "autoplay": "all" })).await.ok();
        }
        out.extend(matches!(week, 20 | 21).then_some(traveller));
        out.extend((week == 47).then_some(grandpa));

        let early = at_time(&app, &family[0], &league, next - TimeDelta::minutes(1)).await;
        assert_eq!(early["stage"], stage, "week {week}");
        let late_by = TimeDelta::minutes(if week % 13 == 0 { 200 } else { 0 });
        if late_by.is_zero() {
            app.set_clock(next).await;
            if week % 5 == 0 {
                app.restart();
            }
        } else {
            steady.kill();
            app.server.kill();
            app.skip_clock(next + late_by).await;
            (app.server, steady) = (app.another_instance(), app.another_instance());
            family = family.map(|it| it.at(&steady));
        }
        league = settled(&app, &family[0], &league).await;
        if matches!(week, 12 | 50) {
            assert_eq!(league["stage"], stage, "week {week} is skipped");
            continue;
        }

        assert_eq!(league["stage"], stage + 1, "week {week}");
        let present = (0..6).filter(|it| !out.contains(it)).map(|it| family[it].id());
        assert_eq!(seated(&family[0], &league, stage + 1).await, sorted(present), "week {week}");
        let game =
            family[0].all(&in_tournament(&league, &format!("/games?stage={}", stage + 1))).await[0]
                .take();
        assert_eq!(game["players"], (6 - out.len()).max(3), "week {week}");
        assert!(
            (0..40).contains(&(time(&game["created_at"]) - next - late_by).num_seconds()),
            "week {week}"
        );

        // Grandpa forgets twice running, which is forgiven, and later three times, which is not.
        if matches!(week, 15 | 16 | 44..=46) {
            while family[0].look(&game).await["status"] == "active" {
                at_time(&app, &family[0], &league, app.now().await + TimeDelta::minutes(6)).await;
            }
        } else if week != 47 {
            play_out(&family[grandpa..=grandpa], &game).await;
        }
        league = settled(&app, &family[0], &league).await;
        let own = look(&family[grandpa], &league).await["you"].take();
        assert_eq!(
            own["withdrawn_reason"],
            json!(matches!(week, 46 | 47).then_some("absent")),
            "week {week}"
        );
        if week == 47 {
            post(&family[grandpa], &league, "join").await.ok();
        }
        if league["status"] == "finished" {
            seasons.push(league.clone());
            league = post(&family[0], &league, "next-season").await.created();
        }
    }

    let hours: std::collections::BTreeSet<_> =
        gaps.windows(2).map(|it| (it[1] - it[0]).num_hours()).collect();
    assert_eq!(Vec::from_iter(hours), [167, 168, 169], "it crossed both changes of the clocks");
    assert_eq!(
        (seasons.len(), &league["season"], &league["previous_id"]),
        (2, &json!(3), &seasons[1]["id"])
    );
    let mut totals = std::collections::HashMap::<String, [i64; 3]>::new();
    for season in &seasons {
        // The newcomer may read the season before they came.
        for standing in standings_from_records(&family[newcomer], season).await {
            let total = totals.entry(text(&standing["user"]["id"]).into()).or_default();
            ["points", "score", "games"]
                .iter()
                .zip(total)
                .for_each(|(it, sum)| *sum += number(&standing[it]));
        }
    }
    let overall =
        family[0].all(&in_tournament(&seasons[0], "/standings?seasons=all&limit=4")).await;
    let overall = overall.as_array().unwrap();
    assert!(
        overall.len() == 6
            && overall.is_sorted_by_key(|it| (-number(&it["points"]), -number(&it["score"])))
    );
    for standing in overall {
        let [points, score, games] = totals[text(&standing["user"]["id"])];
        assert_eq!(
            json!([standing["points"], standing["score"], standing["games"]]),
            json!([points, score, games])
        );
        assert!(
            (standing["points_per_game"].as_f64().unwrap() - points as f64 / games as f64).abs()
                < 0.0051
        );
    }
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn those_who_will_play_are_reminded_once_and_a_stage_in_play_puts_the_next_off() {
    let app = App::with(&[("SEVENS_WEBHOOK_ALLOW", "127.0.0.1")]).await;
    let (players, receiver) = (app.guests::<3>().await, Receiver::start(204).await);
    let bridge = OAuthClient::register(&app.user("author").await, true).await;
    bridge.granted(&players[0]).await;
    let mut stream = bridge.itself().await.get("/v1/app/stream").stream().await;
    let league =
        open_league(&app, &players[0], json!({ "turn_seconds": 1_209_600, "time_off": true }))
            .await;
    for player in &players {
        player
            .post("/v1/me/webhooks", json!({ "url": receiver.url, "types": ["stage_soon"] }))
            .await
            .created();
        post(player, &league, "join").await.ok();
    }
    assert_eq!(sit_out(&players[2], &league, true).await.ok()["you"]["sits_out"], true);
    let standings = players[0].all(&in_tournament(&league, "/standings")).await;
    assert_eq!(standings.as_array().unwrap().iter().filter(|it| it["sits_out"] == true).count(), 1);

    let first = time(&league["next_stage_at"]);
    at_time(&app, &players[0], &league, first - TimeDelta::minutes(61)).await;
    assert_eq!(app.count("SELECT count(*) FROM tournament_notices").await, 0);
    at_time(&app, &players[0], &league, first - TimeDelta::minutes(60)).await;
    let notices = receiver.until_count(2).await;
    let told = sorted(notices.iter().map(|it| text(&it.notice["data"]["user_id"])));
    assert_eq!(told, sorted(players[..2].iter().map(Client::id)));
    let heard = stream.next().await.unwrap();
    assert_eq!((text(&heard["type"]), time(&heard["data"]["deadline"])), ("stage_soon", first));
    players[0].patch(&in_tournament(&league, ""), json!({ "name": "Renamed" })).await.ok();

    let begun = at_time(&app, &players[0], &league, first).await;
    let game = players[0].look(&json!({ "id": begun["you"]["game_id"] })).await;
    assert_eq!(json!([game["time_off"], game["players"]]), json!([true, 4]));
    assert_eq!(look(&players[2], &league).await["you"]["sits_out"], false);
    at_time(&app, &players[0], &league, first + TimeDelta::days(7) - TimeDelta::minutes(30)).await;
    let put_off = at_time(&app, &players[0], &league, first + TimeDelta::days(7)).await;
    assert_eq!(
        (number(&put_off["stage"]), time(&put_off["next_stage_at"])),
        (1, first + TimeDelta::days(14))
    );
    play_out(&players[..2], &game).await;
    assert_eq!(settled(&app, &players[0], &league).await["stage"], 1);
    assert_eq!(app.count("SELECT count(*) FROM tournament_notices").await, 1);
    assert_eq!(at_time(&app, &players[0], &league, first + TimeDelta::days(14)).await["stage"], 2);
}

#[tokio::test]
async fn an_organiser_edits_a_league_from_its_next_stage_on_and_hands_it_over() {
    let app = App::start().await;
    let ([founder, heir, other], stranger) = (app.guests::<3>().await, app.guest().await);
    let league = open_league(&app, &founder, json!({ "name": "Ours", "stages": 5 })).await;
    let edit = |user: &Client, update: Value| user.patch(&in_tournament(&league, ""), update);
    for player in [&heir, &other] {
        post(player, &league, "join").await.ok();
    }
    let first = time(&league["next_stage_at"]);
    at_time(&app, &founder, &league, first).await;

    app.refuses("not_host", edit(&heir, json!({ "name": "Mine" }))).await;
    let later = |field: &str, value: Value| {
        let mut schedule = sundays("Asia/Tokyo");
        schedule[field] = value;
        json!({ "name": "Refused", "schedule": schedule })
    };
    for (field, accepted, update) in [
        ("schedule.days", "at least one day", later("days", json!([]))),
        ("schedule.days", "`mon`", later("days", json!(["someday"]))),
        ("schedule.time", "`23:59`", later("time", "24:00".into())),
        ("schedule.time", "missing", later("time", Value::Null)),
        ("schedule.time_zone", "IANA", later("time_zone", "Mars/Olympus".into())),
        ("schedule.every_weeks", "1 to 8", later("every_weeks", 0.into())),
        ("stages", "1 to 520", json!({ "stages": 521 })),
        (
            "rules.scoring",
            "places",
            json!({ "rules": { "variant": "shichi_narabe", "scoring": "pot" } }),
        ),
        ("organiser", "", json!({ "name": "Refused", "organiser": stranger.name() })),
        ("organiser", "nobody", json!({ "organiser": "nobody" })),
    ] {
        app.refuses_field(field, accepted, edit(&founder, update)).await;
    }
    let manual = json!({ "name": "Both", "advance": "manual", "schedule": sundays("UTC") });
    app.refuses_field("advance", "`auto`", founder.post("/v1/tournaments", manual)).await;

    // Moving the time to an hour later does not begin a second game on the same evening.
    let schedule =
        json!({ "days": ["Sun", "wed", "sun"], "time": "20:00:00", "time_zone": "asia/tokyo" });
    let update = json!({ "schedule": schedule, "turn_seconds": 60, "rounds": 2, "time_off": true, "rules": { "ace": "low" }, "organiser": heir.name() });
    let edited = edit(&founder, update).await.ok();
    let shown = json!({ "days": ["wed", "sun"], "time": "20:00", "time_zone": "Asia/Tokyo", "every_weeks": 1 });
    let second = first + TimeDelta::days(3) + TimeDelta::hours(1);
    assert_eq!((&edited["schedule"], time(&edited["next_stage_at"])), (&shown, second));
    app.refuses("not_host", edit(&founder, json!({ "stages": 9 }))).await;
    let own_game =
        async || heir.look(&json!({ "id": look(&heir, &league).await["you"]["game_id"] })).await;
    let game = own_game().await;
    assert_eq!(json!([game["turn_seconds"], game["rules"]["ace"]]), json!([300, "high"]));
    play_out(&[heir.clone(), other.clone()], &game).await;
    at_time(&app, &heir, &league, second).await;
    let game = own_game().await;
    let shown = json!([
        game["name"],
        game["turn_seconds"],
        game["rounds"],
        game["time_off"],
        game["rules"]["ace"]
    ]);
    assert_eq!(shown, json!(["Ours (2)", 60, 2, true, "low"]));
    app.refuses_field("stages", "at least 2", edit(&heir, json!({ "stages": 1 }))).await;

    // Without its schedule it waits for its organiser, and does not race through its stages.
    let unscheduled = edit(&heir, json!({ "schedule": null })).await.ok();
    assert_eq!(
        json!([unscheduled["advance"], unscheduled["next_stage_at"]]),
        json!(["manual", null])
    );
    play_out(&[heir.clone(), other.clone()], &game).await;
    assert_eq!(settled(&app, &heir, &league).await["stage"], 2);

    // The name goes with the person who chose it, and the tournament stays with its new organiser.
    founder.delete("/v1/me").await.expect(204);
    assert_eq!(
        json!([look(&heir, &league).await["name"], heir.look(&game).await["name"]]),
        json!(["Tournament", null])
    );
    edit(&heir, json!({ "stages": 2 })).await.ok();
    assert_eq!(settled(&app, &heir, &league).await["status"], "finished");
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn a_next_season_is_opened_once_for_those_who_stayed_and_is_hidden_from_those_who_did_not() {
    let app = App::start().await;
    let (organiser, players) = (app.guest().await, app.guests::<4>().await);
    let names: Vec<_> = players.iter().map(Client::name).collect();
    let first = open_league(
        &app,
        &organiser,
        json!({ "visibility": "private", "stages": 10, "invite": names }),
    )
    .await;
    enter_unattended(&players, &first).await;
    at_time(&app, &organiser, &first, time(&first["next_stage_at"])).await;
    let [stayer, _, leaver, removed] = &players;
    post(leaver, &first, "leave").await.expect(204);
    organiser
        .delete(&in_tournament(&first, &format!("/players/{}", removed.name())))
        .await
        .expect(204);
    app.refuses("not_finished", post(&organiser, &first, "next-season")).await;
    post(&organiser, &first, "end").await.ok();
    app.refuses("not_host", post(stayer, &first, "next-season")).await;

    let replies =
        join_all([(); 3].map(|()| post(&organiser, &first, "next-season").into_future())).await;
    assert_eq!((count(&replies, 201), count(&replies, 409)), (1, 2));
    let second = replies.iter().find(|it| it.status == 201).unwrap().json();
    let fields = ["season", "stages", "players", "previous_id", "invite_code", "schedule"]
        .map(|it| &second[it]);
    assert_eq!(
        json!(fields),
        json!([2, 10, 2, first["id"], first["invite_code"], first["schedule"]])
    );
    assert_ne!(second["commitment"], first["commitment"]);
    assert_eq!(time(&second["next_stage_at"]), time(&first["next_stage_at"]) + TimeDelta::days(7));
    let by_link = format!("/v1/tournament-invites/{}/join", text(&first["invite_code"]));
    app.refuses("seats_reserved", removed.post(&by_link, json!({}))).await;

    at_time(&app, &organiser, &second, time(&second["next_stage_at"])).await;
    app.refuses("not_found", leaver.get(&in_tournament(&second, ""))).await;
    for (viewer, most_games) in [(leaver, 1), (stayer, 2)] {
        let table = viewer.all(&in_tournament(&first, "/standings?seasons=all")).await;
        assert_eq!(
            table.as_array().unwrap().iter().map(|it| number(&it["games"])).max(),
            Some(most_games)
        );
    }

    // The league passes to its leader when its organiser goes. Between seasons, any entrant may take it on.
    let leader = stayer.all(&in_tournament(&second, "/standings")).await[0]["user"]["id"].take();
    let (heir, other) =
        if leader == stayer.id() { (stayer, &players[1]) } else { (&players[1], stayer) };
    organiser.delete("/v1/me").await.expect(204);
    assert_eq!(post(heir, &second, "end").await.ok()["status"], "finished");
    heir.delete("/v1/me").await.expect(204);
    assert_eq!(post(other, &second, "next-season").await.created()["organiser"]["id"], other.id());
    succeed(app.command().arg("audit"));
}

#[tokio::test]
async fn an_entrant_opens_the_next_season_if_the_organiser_is_suspended_between_seasons() {
    let app = App::start().await;
    let (organiser, players) = (app.user("host").await, app.guests::<2>().await);
    let league = open_league(&app, &organiser, json!({ "stages": 1 })).await;
    enter_unattended(&players, &league).await;
    at_time(&app, &players[0], &league, time(&league["next_stage_at"])).await;
    let may_succeed = async |user| look(user, &league).await["you"]["may_succeed"] == true;
    assert!(!may_succeed(&players[0]).await);

    succeed(app.command().args(["suspend", "host"]));
    let stranger = app.guest().await;
    assert!(may_succeed(&players[0]).await && !may_succeed(&stranger).await);
    app.refuses("not_host", post(&stranger, &league, "next-season")).await;
    let next = post(&players[0], &league, "next-season").await.created();
    assert_eq!((&next["organiser"]["id"], &next["players"]), (&json!(players[0].id()), &json!(2)));
    assert!(!may_succeed(&players[1]).await);
    app.refuses("tournament_closed", post(&players[1], &league, "next-season")).await;
}

#[tokio::test]
async fn a_tournament_with_no_schedule_waits_for_those_who_sit_out_and_an_empty_league_ends_after_a_year()
 {
    let app = App::start().await;
    let players = app.guests::<2>().await;
    app.execute("UPDATE credentials SET expires_at = '2200-01-01'").await;
    let start = app.now().await + TimeDelta::hours(1);
    let cup = open(&players[0], json!({ "starts_at": start, "stages": 1 })).await;
    app.refuses("not_seated", sit_out(&players[0], &cup, true)).await;
    enter_unattended(&players, &cup).await;
    sit_out(&players[1], &cup, true).await.ok();
    app.refuses("not_enough_players", post(&players[0], &cup, "advance")).await;
    assert_eq!(at_time(&app, &players[0], &cup, start).await["status"], "waiting");
    sit_out(&players[1], &cup, false).await.ok();
    until(&app, &players[0], &cup, "status", "finished".into()).await;

    let league = open_league(&app, &players[0], json!({})).await;
    assert_eq!(
        at_time(&app, &players[0], &league, start + TimeDelta::days(350)).await["status"],
        "waiting"
    );
    let ended = at_time(&app, &players[0], &league, start + TimeDelta::days(375)).await;
    assert_eq!(
        json!([ended["status"], ended["end_reason"]]),
        json!(["cancelled", "too_few_entrants"])
    );
}

#[tokio::test]
async fn editing_a_schedule_shifts_no_week_adds_no_game_and_sends_few_reminders() {
    let app = App::start().await;
    let players = app.guests::<2>().await;
    let fortnightly = |day: &str, time: &str, zone: &str| json!({ "days": [day], "time": time, "time_zone": zone, "every_weeks": 2 });
    let schedule = fortnightly("sun", "19:00", "Pacific/Honolulu");
    let league = open_league(&app, &players[0], json!({ "schedule": schedule, "stages": 2 })).await;
    let (first, minutes) = (time(&league["next_stage_at"]), TimeDelta::minutes);
    let edit = async |league: &Value, schedule: Value| {
        players[0].patch(&in_tournament(league, ""), json!({ "schedule": schedule })).await.ok();
        time(&settled(&app, &players[0], league).await["next_stage_at"])
    };
    let reminders = async || {
        app.count("SELECT count(*) FROM tournament_notices WHERE type = 'stage_soon'").await
    };

    // An extra game in the afternoon leaves the evening's where it is.
    enter_unattended(&players, &league).await;
    at_time(&app, &players[0], &league, first - minutes(200)).await;
    post(&players[0], &league, "advance").await.ok();
    sit_out(&players[1], &league, true).await.ok();
    assert_eq!(
        edit(&league, fortnightly("sun", "19:01", "Pacific/Honolulu")).await,
        first + minutes(1)
    );
    at_time(&app, &players[0], &league, first - minutes(40)).await;
    assert_eq!(reminders().await, 0);
    sit_out(&players[1], &league, false).await.ok();
    for time in ["19:01", "19:02", "19:03", "19:00"] {
        edit(&league, fortnightly("sun", time, "Pacific/Honolulu")).await;
        assert_eq!(reminders().await, 1);
    }
    at_time(&app, &players[0], &league, first - minutes(24)).await;
    assert_eq!(reminders().await, 2, "the time has changed since the first");

    at_time(&app, &players[0], &league, first).await;
    let next = post(&players[0], &league, "next-season").await.created();
    let fortnight = first + TimeDelta::days(14);
    assert_eq!(
        edit(&next, fortnightly("sun", "21:00", "Pacific/Honolulu")).await,
        fortnight + minutes(120)
    );
    assert_eq!(edit(&next, fortnightly("sun", "19:00", "UTC")).await, fortnight - minutes(600));

    // Nor does a pause.
    players[0].patch(&in_tournament(&next, ""), json!({ "schedule": null })).await.ok();
    assert_eq!(edit(&next, fortnightly("sun", "19:00", "UTC")).await, fortnight - minutes(600));
}

#[tokio::test]
async fn a_stock_parser_reads_the_calendar_file() {
    let app = App::start().await;
    let (organiser, name) = (
        app.guest().await,
        "<b>七</b>; one, two\\ 七七七七七七七七七七七七七七七七七七七七七七七七七七七七",
    );
    let schedule = json!({ "days": ["sun"], "time": "19:00", "time_zone": "America/New_York", "every_weeks": 2 });
    let league =
        open_league(&app, &organiser, json!({ "name": name, "schedule": schedule, "stages": 520 }))
            .await;
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(
        &file,
        &organiser.get(&in_tournament(&league, "/calendar")).await.expect(200).text,
    )
    .unwrap();
    let read = "import icalendar, json, sys, zoneinfo
events = icalendar.Calendar.from_ical(open(sys.argv[1], 'rb').read()).events
starts = [it.start.astimezone(zoneinfo.ZoneInfo('America/New_York')) for it in events]
print(json.dumps([len({it.uid for it in events}), sorted({it.summary for it in events}), starts[0].timestamp(),
    sorted({f'{it:%a %H:%M}' for it in starts}), sorted({(b.date() - a.date()).days for a, b in zip(starts, starts[1:])})]))";
    let parsed =
        succeed(std::process::Command::new(".venv/bin/python").args(["-c", read]).arg(file.path()));
    let first = time(&league["next_stage_at"]).timestamp() as f64;
    assert_eq!(parsed.parse::<Value>().unwrap(), json!([520, [name], first, ["Sun 19:00"], [14]]));
    let undated = open(&organiser, json!({})).await;
    let empty = organiser.get(&in_tournament(&undated, "/calendar")).await;
    assert!(empty.text.contains("VCALENDAR") && !empty.text.contains("VEVENT"));
}
