//! The examples in the docs are run, just as they are printed.

use std::path::Path;
use std::process::Command;

use crate::support::*;

/// The page's shell blocks that call the API, as one script aimed at this server.
fn script(page: &str, server: &Server) -> String {
    let blocks = page.split("```sh\n").skip(1).filter_map(|rest| rest.split("```").next());
    let script: String =
        blocks.filter(|block| block.contains("$API") || block.contains("api ")).collect();
    script.replace("http://127.0.0.1:8080", &server.url)
}

fn run(script: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let output = (Command::new("bash").args(["-euo", "pipefail", "-c", script]))
        .current_dir(folder.path())
        .env("no_proxy", "*")
        .output()
        .unwrap();
    let (printed, complained) =
        (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    assert!(
        output.status.success() && !printed.contains(r#""type":"/errors"#),
        "{printed}{complained}"
    );
    printed.into()
}

#[tokio::test]
async fn the_page_on_playing_over_days_hears_of_a_turn_in_every_way() {
    let app = App::with(&[("SEVENS_WEBHOOK_ALLOW", "127.0.0.1")]).await;
    let receiver = Receiver::start(204).await;
    let page = include_str!("../docs/playing-over-days.md");
    let script = script(page, &app.server).replace("https://example.com/sevens", &receiver.url);
    let script = script.replace("https://ntfy.sh/your-secret-word", &receiver.url);
    let printed = tokio::task::spawn_blocking(move || run(&script)).await.unwrap();

    let expected =
        [r#"{"my_turn":true}"#, r#"{"awaiting":1}"#, "id: 1\ndata: {", "whsec_", "played "];
    let for_people = [r#"{"delay_seconds":30}"#, ":23}", ":29}", r#"{"guest":true}"#];
    for expected in expected.into_iter().chain(for_people) {
        assert!(printed.contains(expected), "{expected} is not in:\n{printed}");
    }
    receiver.until("ping").await;

    let reader = page.split("```js\n").nth(1).unwrap().split("```").next().unwrap();
    let guest = app.guest().await;
    let game = guest.open(json!({ "bots": 3 })).await;
    let (url, token) = (&app.server.url, guest.token.unwrap());
    let program = format!(
        "{reader} for await (const game of messages('{url}/v1/me/stream', '{token}')) {{
            console.log(game.id); process.exit();
        }}"
    );
    let output =
        Command::new("node").args(["--input-type=module", "-e", &program]).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout).trim(), game["id"], "{output:?}");
}

#[tokio::test]
async fn the_page_on_tournaments_runs_a_league_to_its_end() {
    let app = App::start().await;
    let script = script(include_str!("../docs/tournaments.md"), &app.server);
    let printed = tokio::task::spawn_blocking(move || run(&script));
    // Once the latecomer is in, the absent entrant's turns need not be waited out.
    app.until("all have entered", async || app.count("SELECT count(*) FROM entrants").await == 11)
        .await;
    app.set_clock(chrono::Utc::now() + chrono::TimeDelta::seconds(5)).await;
    let printed = printed.await.unwrap();

    let line_of = |name| printed.lines().rfind(|line| line.contains(name)).unwrap();
    assert!(printed.contains("Spring league: finished"), "{printed}");
    assert!(
        line_of("Absent").contains("  1  Absent (@") && line_of("Absent").ends_with("withdrawn")
    );
    assert!(line_of("Late").contains("  2  Late (@"), "{printed}");
    assert!(printed.contains(r#"{"season":1,"turn_seconds":300,"#), "{printed}");
    assert!(printed.ends_with("{\"sits_out\":true}\n26\n"), "{printed}");
}

#[tokio::test]
async fn the_page_on_apps_signs_a_user_in_and_hears_of_their_turn() {
    let app = App::start().await;
    let script = script(include_str!("../docs/apps.md"), &app.server);
    let printed = run(&script);
    for expected in
        ["/device?user_code=", r#"{"scope":"read play","#, r#"data: {"type":"your_turn""#]
    {
        assert!(printed.contains(expected), "{expected} is not in:\n{printed}");
    }
}

#[tokio::test]
async fn the_page_on_history_answers_its_questions() {
    let app = App::start().await;
    // The page asks for this year's games, and the year might end while the test runs.
    app.set_clock(chrono::Utc::now() + chrono::TimeDelta::hours(1)).await;
    let trio = [app.user("ada").await, app.user("grace").await, app.user("edsger").await];
    play_out(&trio, &seat(&trio, json!({ "players": 3 })).await).await;
    let script = script(include_str!("../docs/history.md"), &app.server);
    let printed =
        run(&format!("TOKEN={}\n{script}\nwc -l <games.csv", trio[0].token.as_ref().unwrap()));
    for expected in [r#"{"games":1,"ahead":"#, r#"","rating":1"#, r#""winners":["#, r#"{"costly":"#]
    {
        assert!(printed.contains(expected), "{expected} is not in:\n{printed}");
    }
    assert_eq!(printed.lines().last().unwrap().trim(), "4");
}

#[tokio::test]
async fn the_readme_s_game_is_played_to_its_end() {
    let app = App::start().await;
    let printed = run(&script(include_str!("../README.md"), &app.server));

    for expected in ["Your hand: ", "Game over. Won by ", " UTC  ante ", "  player    "] {
        assert!(printed.contains(expected), "{expected} is not in:\n{printed}");
    }
    assert_eq!(app.count("SELECT count(*) FROM games WHERE status = 'finished'").await, 1);
}

#[tokio::test]
async fn a_problem_s_type_leads_to_the_page_of_errors_which_the_docs_repeat() {
    let app = App::start().await;
    let problem = app.anonymous().get("/v1/me").await.json();
    let (path, anchor) = text(&problem["type"]).split_once('#').unwrap();
    let page = app.anonymous().get(path).await;
    assert!(page.expect(200).text.contains(&format!(r#"<section id="{anchor}">"#)));
    assert!(page.text.contains(text(&problem["title"])));

    let plain = app.anonymous().get(path).header("Accept", "text/plain").await;
    assert_eq!(plain.text, include_str!("../docs/errors.md"), "save /errors as text/plain over it");
}

#[tokio::test]
async fn the_page_on_bots_plays_by_the_hints_and_its_analysis_finds_no_mistake_in_them() {
    let app = App::start().await;
    let printed = run(&script(include_str!("../docs/bots.md"), &app.server));

    let choices: Vec<Value> = printed.lines().map(|line| line.parse().unwrap()).collect();
    assert!(!choices.is_empty());
    // The bots stop their search early, so between two close moves they can differ from the analysis.
    let mut hinted = choices.iter().filter(|it| it["seat"] == 0);
    assert!(hinted.all(|it| it["card"] == it["best"] && it["points_lost"] == 0.0), "{printed}");
}

#[test]
fn every_link_leads_to_a_heading_or_a_file_that_the_tarball_has_too() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let packed: Vec<_> =
        include_str!("../scripts/package").split([' ', '/', ',', '{', '}']).collect();
    let link = regex_lite::Regex::new(r"\]\(([^):#]*)(?:#([^)]*))?\)").unwrap();
    let anchor = |heading: &str| {
        let kept = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        kept.replace(|c: char| !c.is_alphanumeric() && c != '-', "")
    };
    let docs = std::fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.chain(["README.md", "CHANGELOG.md"].map(|name| root.join(name)));
    for page in pages.filter(|path| path.extension().is_some_and(|it| it == "md")) {
        for found in link.captures_iter(&std::fs::read_to_string(&page).unwrap()) {
            let place = format!("{} in {}", &found[0], page.display());
            let target =
                if found[1].is_empty() { page.clone() } else { page.with_file_name(&found[1]) };
            let target = target.canonicalize().expect(&place);
            let top = target.strip_prefix(root.canonicalize().unwrap()).unwrap().iter().next();
            assert!(packed.contains(&top.unwrap().to_str().unwrap()), "{place} is not packed");
            if let Some(wanted) = found.get(2) {
                let text = std::fs::read_to_string(target).unwrap();
                let mut headings = text.lines().filter(|line| line.starts_with('#'));
                assert!(headings.any(|it| anchor(it) == wanted.as_str()), "{place} has no heading");
            }
        }
    }
}
