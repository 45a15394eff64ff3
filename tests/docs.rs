//! The examples in the docs are run, just as they are printed.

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
async fn the_readme_s_game_is_played_to_its_end() {
    let app = App::start().await;
    let printed = run(&script(include_str!("../README.md"), &app.server));

    for expected in ["Your hand: ", "Game over. Won by ", r#""kind":"ante""#, r#""by":"player""#] {
        assert!(printed.contains(expected), "{expected} is not in:\n{printed}");
    }
    assert_eq!(app.count("SELECT count(*) FROM games WHERE status = 'finished'").await, 1);
}
