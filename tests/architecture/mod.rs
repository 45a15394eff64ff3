//! Holds the direction of imports that `docs/architecture.md` describes.

pub mod imports;

use std::collections::BTreeSet;

use self::imports::{Imports, Module, Sources};

/// Each layer, with all that it may import.
const SERVER: &[(&str, &[&str])] = &[
    ("main", &[]),
    ("cli", &["arena", "terminal", "http", "worker", "service", "repo", "cluster", "language"]),
    ("terminal", &["util"]),
    ("http", &["wire", "service", "language", "util"]),
    ("arena", &["wire", "service"]),
    ("worker", &["wire", "service", "util"]),
    ("wire", &["service"]),
    ("service", &["repo", "language", "util"]),
    ("repo", &["language", "util"]),
    ("language", &[]),
    ("cluster", &[]),
    ("util", &[]),
];

/// The folders, or lone files, in which each layer keeps what belongs to one subject.
const SUBJECTS: [&str; 8] =
    ["accounts", "apps", "games", "history", "notices", "tournaments", "moderation", "operations"];

/// The folders that are divided by subject, each with what it has besides.
const BY_SUBJECT: [(&str, &[&str]); 4] = [
    ("http/routes", &["prelude"]),
    ("wire", &["cursor", "fields", "page", "schema", "time"]),
    ("service", &["error", "idempotency", "names", "quotas", "secret", "services"]),
    ("repo", &["db", "error"]),
];

const MOST_ENTRIES: usize = 21;

/// Each layer may import those after it.
const BROWSER: &[&str] = &[
    "main",
    "router",
    "views",
    "developer",
    "analysis",
    "tournament",
    "table",
    "ui",
    "game",
    "client",
    "lib",
];

#[test]
fn the_server_s_imports_point_down_and_form_no_cycle() {
    let imports = imports::of_rust(&imports::read("api/src", "rs"));
    let allowed = |from: &str, to: &str| {
        SERVER.iter().any(|(layer, below)| *layer == from && below.contains(&to))
    };
    assert_eq!(upward(&imports, allowed), [""; 0]);
    assert_eq!(in_cycles(&without_subjects(&imports)), [""; 0]);
}

#[test]
fn the_domain_s_imports_form_no_cycle() {
    assert_eq!(in_cycles(&imports::of_rust(&imports::read("domain/src", "rs"))), [""; 0]);
}

#[test]
fn each_layer_has_the_same_subjects() {
    for (layer, shared) in BY_SUBJECT {
        let modules = imports::read(&format!("api/src/{layer}"), "rs");
        let entries: BTreeSet<_> = modules.keys().filter_map(|module| module.first()).collect();
        let is_known = |entry: &&&String| SUBJECTS.iter().chain(shared).any(|it| it == *entry);
        assert_eq!(entries.iter().find(|entry| !is_known(entry)), None, "in {layer}");
    }
    let tests = imports::read("tests", "rs");
    assert!(SUBJECTS.iter().all(|&subject| tests.contains_key(&vec![subject.to_owned()])));
}

#[test]
fn no_folder_of_source_is_crowded() {
    for (root, extension) in [("api/src", "rs"), ("domain/src", "rs"), ("api/web", "js")] {
        let modules = imports::read(root, extension);
        let entries: BTreeSet<_> =
            modules.keys().flat_map(|it| (1..=it.len()).map(|n| &it[..n])).collect();
        for entry in &entries {
            let folder = &entry[..entry.len() - 1];
            let count = entries.iter().filter(|it| it[..it.len() - 1] == *folder).count();
            assert!(count <= MOST_ENTRIES, "{root}/{} has {count}", folder.join("/"));
        }
    }
}

#[test]
fn the_browser_s_imports_point_down_and_form_no_cycle() {
    let imports = imports::of_javascript(&imports::read("api/web", "js"));
    let allowed =
        |from: &str, to: &str| BROWSER.iter().skip_while(|&&it| it != from).any(|&it| it == to);
    assert_eq!(upward(&imports, allowed), [""; 0]);
    assert_eq!(in_cycles(&imports), [""; 0]);
}

#[test]
fn only_the_repository_speaks_sql_and_only_the_http_layer_speaks_http() {
    for (module, text) in imports::read("api/src", "rs") {
        let layer = module.first().map_or("lib", String::as_str);
        assert!(layer == "repo" || !text.contains("sqlx::query"), "{module:?}");
        assert!(matches!(layer, "http" | "cli") || !text.contains("actix_web"), "{module:?}");
    }
}

#[test]
fn a_cycle_is_found_through_nested_groups_and_names_that_are_passed_on() {
    let rust = sources(&[
        ("", "mod low; mod high;"),
        ("high", "pub use self::one::One;"),
        ("high/one", "use crate::{high::{two::Two}, low};"),
        ("high/two", "fn two() -> super::One {}"),
        ("low", "// crate::high"),
    ]);
    let imports = imports::of_rust(&rust);
    assert_eq!(in_cycles(&imports), ["high/one -> high/two", "high/two -> high/one"]);
    assert_eq!(upward(&imports, |_, _| false), ["high/one -> low"]);

    let javascript = sources(&[("a/b", r#"import "../c.js";"#), ("c", r#"import("./a/b.js")"#)]);
    assert_eq!(in_cycles(&imports::of_javascript(&javascript)), ["a -> c", "c -> a"]);
}

fn sources(files: &[(&str, &str)]) -> Sources {
    let module = |name: &str| name.split_terminator('/').map(Into::into).collect();
    files.iter().map(|&(name, text)| (module(name), text.into())).collect()
}

/// One commit spans several subjects, so their folders use each other. Their files must still form no
/// cycle, so this makes each of them an entry of the layer itself.
fn without_subjects(imports: &Imports) -> Imports {
    let flattened = |module: &Module| {
        let mut module = module.clone();
        let subject = module.iter().position(|part| SUBJECTS.contains(&part.as_str()));
        if let Some(place) = subject.filter(|&place| place + 1 < module.len()) {
            let file = module.remove(place + 1);
            module[place] += &format!("/{file}");
        }
        module
    };
    let apart = imports.iter().filter(|(from, to)| !from.starts_with(to) && !to.starts_with(from));
    apart.map(|(from, to)| (flattened(from), flattened(to))).collect()
}

fn describe((from, to): &(Module, Module)) -> String {
    format!("{} -> {}", from.join("/"), to.join("/"))
}

fn upward(imports: &Imports, allowed: impl Fn(&str, &str) -> bool) -> Vec<String> {
    let forbidden = imports.iter().filter(|(from, to)| match (from.first(), to.first()) {
        (Some(from), Some(to)) => from != to && !allowed(from, to),
        _ => false,
    });
    forbidden.map(describe).collect()
}

/// An import counts between the two siblings where the paths part, so folders form no cycle either.
/// A folder's own `mod.rs` and its children are one unit, and may use each other.
fn in_cycles(imports: &Imports) -> Vec<String> {
    let between_siblings = |(from, to): &(Module, Module)| {
        let depth = from.iter().zip(to).position(|(one, other)| one != other)?;
        Some((from[..=depth].to_vec(), to[..=depth].to_vec()))
    };
    let edges: Imports = imports.iter().filter_map(between_siblings).collect();
    let leads_back = |(start, next): &&(Module, Module)| {
        let (mut reached, mut unvisited) = (BTreeSet::new(), vec![next]);
        while let Some(module) = unvisited.pop() {
            let targets = edges.iter().filter(|(from, _)| from == module).map(|(_, to)| to);
            unvisited.extend(targets.filter(|&to| reached.insert(to)));
        }
        reached.contains(start)
    };
    edges.iter().filter(leads_back).map(describe).collect()
}
