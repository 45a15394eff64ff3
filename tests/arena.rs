use std::process::{Output, Stdio};

use crate::support::*;

/// Plays the first legal card.
const FIRST: &str =
    r#"jq -c --unbuffered 'if .you.legal == [] then {pass: true} else {card: .you.legal[0]} end'"#;

fn arena(arguments: &[&str]) -> Output {
    command().arg("arena").args(arguments).output().unwrap()
}

fn measure(arguments: &[&str]) -> Value {
    succeed(command().args(["arena", "--json", "--deals", "40"]).args(arguments)).parse().unwrap()
}

fn is_running(pid: &str) -> bool {
    let state = std::process::Command::new("ps").args(["-o", "stat=", "-p", pid.trim()]).output();
    state.unwrap().stdout.trim_ascii().first().is_some_and(|&state| state != b'Z')
}

#[test]
fn a_seed_gives_one_result_and_a_bot_is_level_with_itself() {
    let result = measure(&["--bot", FIRST, "--against", "easy", "--compare", "normal"]);
    assert_eq!(result, measure(&["--bot", FIRST, "--against", "easy", "--compare", "normal"]));
    assert_ne!(
        result["score"],
        measure(&["--bot", FIRST, "--against", "easy", "--seed", "2"])["score"]
    );
    assert!(result["lead"].as_f64() < Some(0.0), "{result}");

    let mirror = measure(&["--bot", FIRST, "--against", FIRST, "--variant", "shichi_narabe"]);
    let level = json!({ "deals": 40, "score": 0.0, "standard_error": 0.0, "win_share": 0.25, "lead": null, "lead_error": null });
    assert_eq!(mirror, level);
    for (bot, against, verdict) in
        [("normal", "easy", "better"), ("easy", "tips", "worse"), ("tips", "tips", "level")]
    {
        let words = succeed(command().args([
            "arena",
            "--scoring",
            "pips",
            "--bot",
            bot,
            "--against",
            against,
        ]));
        assert!(words.contains(&format!("It is {verdict} ")), "{words}");
    }
    let refusal = complaint(command().args([
        "arena",
        "--bot",
        "easy",
        "--variant",
        "shichi_narabe",
        "--scoring",
        "pot",
    ]));
    assert!(refusal.contains("--scoring: expected `places`"), "{refusal}");
}

#[test]
fn a_program_sees_what_the_api_would_show_from_every_seat() {
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("log");
    let bot = format!(
        "while read -r game; do echo \"$game\" >>{}; echo \"$game\"; done | {FIRST}",
        log.display()
    );
    measure(&["--bot", &bot, "--deal", "3", "--players", "3"]);

    let mut seats = vec![];
    for line in std::fs::read_to_string(log).unwrap().lines() {
        let mut game: Value = line.parse().unwrap();
        game.as_object_mut().unwrap().remove("history").unwrap();
        assert_fits(&json!({ "$ref": "#/components/schemas/Game" }), &game);
        assert_eq!(game["you"]["my_turn"], true);
        seats.push(number(&game["you"]["seat"]));
    }
    seats.dedup();
    assert_eq!(seats, [0, 1, 2]);
}

#[test]
fn a_program_that_fails_on_a_result_stops_the_arena_even_if_no_turn_follows() {
    let bot = r#".venv/bin/python -c 'import json, sys
for line in sys.stdin: print(json.dumps(json.loads(line)["you"]["moves"][0]), flush=True)'"#;
    for deals in [["--deal", "3"], ["--deals", "50"]] {
        let output = arena(&[&["--bot", bot, "--results"], &deals[..]].concat());
        assert!(!output.status.success());
        assert!(String::from_utf8_lossy(&output.stderr).contains("failed on a finished Game"));
    }
    measure(&["--bot", ".venv/bin/python examples/simple_bot.py", "--results"]);
}

#[test]
fn a_program_gets_its_own_view_of_the_history_and_on_request_the_results_and_records() {
    let folder = tempfile::tempdir().unwrap();
    let [log, saved] = ["log", "saved"].map(|name| folder.path().join(name));
    let lines = |file| -> Vec<Value> {
        std::fs::read_to_string(file).unwrap().lines().map(|it| it.parse().unwrap()).collect()
    };
    let bot = format!("tee {}.$$ | jq -c --unbuffered '.you.moves[0] // empty'", log.display());
    let result = measure(&[
        "--bot",
        &bot,
        "--variant",
        "pai_qi",
        "--deal",
        "2",
        "--results",
        "--save",
        saved.to_str().unwrap(),
    ]);

    let records = lines(saved.clone());
    records
        .iter()
        .for_each(|record| assert_fits(&json!({ "$ref": "#/components/schemas/Record" }), record));
    let own_scores =
        (0..4).map(|seat| records[seat]["game"]["seats"][seat]["score"].as_f64().unwrap());
    assert_eq!((records.len(), json!(own_scores.sum::<f64>() / 4.0)), (4, result["score"].clone()));

    let logs: Vec<_> = folder
        .path()
        .read_dir()
        .unwrap()
        .map(|it| it.unwrap().path())
        .filter(|it| *it != saved)
        .collect();
    assert_eq!(logs.len(), 4);
    for mut games in logs.into_iter().map(lines) {
        let end = games.pop().unwrap();
        let (seat, moves) =
            (&end["you"]["seat"], &records[number(&end["you"]["seat"]) as usize]["moves"]);
        assert_eq!((&end["status"], &end["history"]), (&json!("finished"), moves));
        for game in games {
            let mut expected = moves.as_array().unwrap().clone();
            expected.retain(|it| number(&it["seq"]) <= number(&game["version"]));
            expected
                .iter_mut()
                .filter(|it| it["seat"] != *seat)
                .for_each(|it| it["discard"] = Value::Null);
            assert_eq!(game["history"], json!(expected));
        }
    }
    let refusal =
        complaint(command().args(["arena", "--bot", "easy", "--save"]).arg(folder.path()));
    assert!(refusal.contains("cannot write to"), "{refusal}");
}

#[test]
fn no_process_plays_a_deal_twice() {
    let folder = tempfile::tempdir().unwrap();
    let bot = format!("tee {}/$$ | {FIRST}", folder.path().display());
    let mut arena = command();
    arena.args(["arena", "--deals", "1", "--players", "3"]);
    succeed(arena.args(["--bot", &bot, "--against", &bot, "--compare", &bot]));

    let logs: Vec<_> = folder.path().read_dir().unwrap().map(|it| it.unwrap().path()).collect();
    assert_eq!(logs.len(), 18);
    for log in logs {
        let games: Vec<Value> =
            std::fs::read_to_string(log).unwrap().lines().map(|it| it.parse().unwrap()).collect();
        let mut places: Vec<_> = games.iter().map(|it| (&it["id"], &it["you"]["seat"])).collect();
        places.dedup();
        assert_eq!(places.len(), 1);
    }
}

#[tokio::test]
async fn a_faulty_program_stops_it_with_the_deal_to_replay_and_leaves_nothing_running() {
    let faults = [
        ("exit 3", "ended without answering"),
        ("printf 'hello \\033[2J\\n'; cat >/dev/null", r#"wrote "hello \u{1b}[2J""#),
        ("yes | tr -d '\\n'", "wrote \"yyy"),
        (r#"yes '{"card": "AS"}'"#, "made an illegal move"),
        ("cat >/dev/null; true", "gave no answer for 10 seconds"),
    ];
    let check = |(fault, words): (&'static str, &'static str)| {
        let folder = tempfile::tempdir().unwrap();
        let pids = folder.path().join("pids");
        let bot = format!("sleep 60 >/dev/null & echo $! >>{}; {fault}", pids.display());
        let output = arena(&["--bot", &bot, "--deal", "7"]);
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), &output.stdout[..]), (Some(1), &b""[..]));
        for expected in [words, "on deal 7, in seat 0", r#""hand":["#, "add --deal 7"] {
            assert!(said.contains(expected), "{expected} is not in {said}");
        }
        std::fs::read_to_string(pids).unwrap()
    };
    for pids in
        join_all(faults.map(|fault| tokio::task::spawn_blocking(move || check(fault)))).await
    {
        let pids = pids.unwrap();
        eventually("its children have ended", async || !pids.lines().any(is_running)).await;
    }
}

#[tokio::test]
async fn an_interrupt_ends_its_programs_too() {
    let mut arena = command();
    arena.args(["arena", "--deal", "1", "--bot", "echo $$ >&2; exec sleep 60"]);
    let mut arena = arena.stderr(Stdio::piped()).spawn().unwrap();
    let mut said = std::io::BufRead::lines(std::io::BufReader::new(arena.stderr.take().unwrap()));
    let pids: Vec<_> = said.by_ref().take(4).map(Result::unwrap).collect();
    succeed(std::process::Command::new("kill").args(["-INT", &arena.id().to_string()]));
    assert_eq!(said.next().unwrap().unwrap(), "sevens: interrupted");
    assert!(!arena.wait().unwrap().success() && !pids.iter().any(|pid| is_running(pid)));
}
