//! Finds the scripts to preload for each view of the browser table. Imports are found by regular
//! expressions that rely on the JavaScript formatter's style. A script that the expressions miss
//! still loads, but is not preloaded.

use std::collections::HashMap;

use regex_lite::Regex;

const MAIN: &str = "main.js";
const ROUTER: &str = "router.js";
/// The script of the game view. Every other view leads to the game view, so every page preloads the
/// game view's scripts at low priority.
const GAME_VIEW: &str = "views/game.js";

const IMPORT: &str = r#"(?m)^(?:(?:import|export|\}) [^";]*)?(?:from|import) "(\.[^"]+)";$"#;
/// A row of the router's table, such as `[/^\/new$/, () => import("./views/new-table.js")]`.
const ROUTE: &str = r#"\[/(\^\S*\$)/, \(\) => import\("\./([^"]+)"\)"#;

pub struct Imports {
    /// Each script's static imports.
    direct: HashMap<String, Vec<String>>,
    /// Each path pattern, with the script of its view.
    routes: Vec<(Regex, String)>,
}

impl Imports {
    pub fn read<'a>(text: impl Fn(&str) -> &'a str) -> Self {
        let [import, route] = [IMPORT, ROUTE].map(|it| Regex::new(it).expect("it is valid"));
        let routes: Vec<_> = (route.captures_iter(text(ROUTER)))
            .filter_map(|row| Some((Regex::new(&row[1]).ok()?, row[2].to_owned())))
            .collect();

        let mut direct = HashMap::new();
        let mut unread: Vec<_> = routes.iter().map(|(_, view)| view.clone()).collect();
        unread.push(MAIN.into());
        while let Some(script) = unread.pop() {
            direct.entry(script).or_insert_with_key(|script| {
                let imported = import.captures_iter(text(script)).map(|it| resolve(script, &it[1]));
                let imported: Vec<_> = imported.collect();
                unread.extend(imported.clone());
                imported
            });
        }
        Self { direct, routes }
    }

    /// Returns two lists: the scripts that the view at `path` needs, and the further scripts that the game
    /// view needs.
    pub fn needed_at(&self, path: &str) -> (Vec<&str>, Vec<&str>) {
        let view = self.routes.iter().find(|(pattern, _)| pattern.is_match(path));
        let mut scripts = vec![];
        self.collect(MAIN, &mut scripts);
        view.into_iter().for_each(|(_, view)| self.collect(view, &mut scripts));
        let needed_now = scripts.len();
        self.collect(GAME_VIEW, &mut scripts);
        let later = scripts.split_off(needed_now);
        (scripts, later)
    }

    fn collect<'a>(&'a self, script: &'a str, found: &mut Vec<&'a str>) {
        if !found.contains(&script) {
            found.push(script);
            self.direct.get(script).into_iter().flatten().for_each(|it| self.collect(it, found));
        }
    }
}

/// Resolves a relative import against the path of the importing script.
fn resolve(importer: &str, relative: &str) -> String {
    let mut parts: Vec<_> = importer.split('/').collect();
    parts.pop();
    for part in relative.split('/') {
        match part {
            "." => {}
            ".." => drop(parts.pop()),
            part => parts.push(part),
        }
    }
    parts.join("/")
}
