//! Reads who imports whom out of the source.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use regex_lite::{Captures, Regex};

/// A module's place below its root, such as `["repo", "games", "swap"]`.
pub type Module = Vec<String>;
/// Each module's text.
pub type Sources = BTreeMap<Module, String>;
/// Pairs of a module and one that it imports.
pub type Imports = BTreeSet<(Module, Module)>;

/// The files with this extension under one of the project's folders.
pub fn read(folder: &str, extension: &str) -> Sources {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let (mut unread, mut sources) = (vec![root.clone()], Sources::new());
    while let Some(path) = unread.pop() {
        if path.is_dir() {
            unread.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|found| found == extension) {
            let name = path.strip_prefix(&root).unwrap().with_extension("");
            let mut module: Module = name.iter().map(|part| part.display().to_string()).collect();
            module.pop_if(|last| matches!(&*format!("{last}.{extension}"), "mod.rs" | "lib.rs"));
            sources.insert(module, std::fs::read_to_string(path).unwrap());
        }
    }
    sources
}

/// Both `import` and the imports of types in comments.
pub fn of_javascript(sources: &Sources) -> Imports {
    let relative = Regex::new(r#""(\.\.?/[^"]+)\.js""#).unwrap();
    let mut imports = Imports::new();
    for (module, text) in sources {
        for found in relative.captures_iter(text) {
            let mut target = module[..module.len() - 1].to_vec();
            for part in found[1].split('/').filter(|&part| part != ".") {
                if part == ".." { drop(target.pop()) } else { target.push(part.into()) }
            }
            imports.insert((module.clone(), target));
        }
    }
    imports
}

/// Every path that is written, in a `use` or anywhere else.
pub fn of_rust(sources: &Sources) -> Imports {
    let paths: BTreeMap<_, _> = sources.iter().map(|(at, text)| (at, paths_in(text))).collect();
    let resolve = |from: &Module, path: &[String]| {
        let mut module = from.clone();
        for name in path {
            let child = [&module[..], std::slice::from_ref(name)].concat();
            match name.as_str() {
                "crate" => module.clear(),
                "super" => drop(module.pop()),
                "self" => {}
                _ if sources.contains_key(&child) => module = child,
                // A name that a module passes on from its child belongs to that child.
                _ => {
                    let owners = paths[&module].iter().filter_map(|path| match &path[..] {
                        [.., owner, last] if last == name => Some(std::slice::from_ref(owner)),
                        _ => None,
                    });
                    let mut children = owners.map(|owner| [&module[..], owner].concat());
                    return children.find(|it| sources.contains_key(it)).unwrap_or(module);
                }
            }
        }
        module
    };
    let written = paths.iter().flat_map(|(&from, paths)| paths.iter().map(move |it| (from, it)));
    written.map(|(from, path)| (from.clone(), resolve(from, path))).collect()
}

/// Leaves out comments and unit tests, and reads `a::{b, c}` as `a::b` and `a::c`.
fn paths_in(text: &str) -> Vec<Vec<String>> {
    let [comment, group, path] = [r"//.*", r"((?:\w+::)+)\{([^{}]*)\}", r"\w+(::\w+)+"]
        .map(|pattern| Regex::new(pattern).unwrap());
    let spread = |found: &Captures| {
        let items = found[2].split(',').map(|item| format!("{}{}", &found[1], item.trim()));
        items.collect::<Vec<_>>().join(",")
    };
    let code = text.split("#[cfg(test)]\nmod ").next().unwrap();
    let mut code = comment.replace_all(code, "").into_owned();
    while group.is_match(&code) {
        code = group.replace_all(&code, spread).into_owned();
    }
    path.find_iter(&code).map(|it| it.as_str().split("::").map(Into::into).collect()).collect()
}
