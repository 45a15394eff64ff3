//! An edition is one version of all the files in `api/web`. Each file's URL contains a digest of
//! the whole edition, so a browser can cache the files for ever and never mixes two versions.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, OnceLock, RwLock};

use regex_lite::Regex;
use rust_embed::Embed;

use super::imports::Imports;
use super::translation::Translation;
use crate::http::pages::file::{File, digest};
use crate::language::{Language, PSEUDO};

const PAGE: &str = "index.html";
/// A generated file: every stylesheet that the page links, concatenated in order.
const STYLES: &str = "styles.css";

static STYLESHEET_LINK: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#" *<link rel="stylesheet" href="/static/([^"]+)">\n"#).expect("it is valid")
});

/// Release builds embed the files. Other builds read them from disk.
#[derive(Embed)]
#[folder = "api/web"]
struct Source;

pub struct Edition {
    pub digest: String,
    files: BTreeMap<String, File>,
    imports: Imports,
    /// `index.html` without its stylesheet links.
    page: String,
    /// The translations, by language tag. Each translation is built when it is first requested.
    translations: BTreeMap<&'static str, OnceLock<Translation>>,
}

static CURRENT: LazyLock<RwLock<Arc<Edition>>> =
    LazyLock::new(|| RwLock::new(Arc::new(Edition::new(read_source()))));

impl Edition {
    pub fn current() -> Arc<Self> {
        CURRENT.read().expect("no writer panics").clone()
    }

    /// The current version of the web files. A debug build rereads the files first, so that
    /// reloading the page shows any edits.
    pub fn latest() -> Arc<Self> {
        if cfg!(debug_assertions) {
            let files = read_source();
            if digest_of(&files) != Self::current().digest {
                let edition = Arc::new(Self::new(files));
                *CURRENT.write().expect("no writer panics") = edition;
            }
        }
        Self::current()
    }

    fn new(mut files: BTreeMap<String, File>) -> Self {
        let digest = digest_of(&files);
        let text = |name: &str| files.get(name).map_or("", File::text);
        let styles: String =
            STYLESHEET_LINK.captures_iter(text(PAGE)).map(|link| text(&link[1])).collect();
        let page = STYLESHEET_LINK.replace_all(text(PAGE), "").into_owned();
        let tags = Language::all().iter().map(Language::tag).chain([PSEUDO]);
        let translations = tags.map(|tag| (tag, OnceLock::new())).collect();
        let imports = Imports::read(text);
        files.remove(PAGE);
        files.insert(STYLES.into(), File::new("text/css", styles));
        Self { digest, files, imports, page, translations }
    }

    /// `None` if no language has this tag.
    pub fn translation(&self, tag: &str) -> Option<&Translation> {
        let translate = || Translation::new(tag, &self.digest, &self.files, &self.page);
        Some(self.translations.get(tag)?.get_or_init(translate))
    }

    pub fn file(&self, name: &str) -> Option<&File> {
        self.files.get(name)
    }

    /// The HTML page for the view at `path`, with the markup `more` added to its head. The page
    /// preloads every script that the view needs, so that the browser fetches them in parallel and
    /// not one level of imports at a time.
    pub fn page(&self, tag: &str, path: &str, more: &str) -> File {
        let Translation { base, page, .. } =
            self.translation(tag).expect("every language has a translation");
        let preload = |name, priority| {
            format!("  <link rel=\"modulepreload\" href=\"{base}/{name}\"{priority}>\n  ")
        };
        let (now, later) = self.imports.needed_at(path);
        let now = now.into_iter().map(|name| preload(name, ""));
        let later = later.into_iter().map(|name| preload(name, " fetchpriority=\"low\""));
        let scripts: String = now.chain(later).collect();
        let head =
            format!("  <link rel=\"stylesheet\" href=\"{base}/{STYLES}\">\n  {scripts}{more}");
        File::new("text/html", page.replacen("</head>", &format!("{head}</head>"), 1))
    }
}

fn read_source() -> BTreeMap<String, File> {
    let read = |name: std::borrow::Cow<str>| {
        let file = Source::get(&name)?;
        Some((name.into_owned(), File::new(file.metadata.mimetype(), file.data.into_owned())))
    };
    Source::iter().filter_map(read).collect()
}

fn digest_of(files: &BTreeMap<String, File>) -> String {
    digest(files.iter().flat_map(|(name, file)| [name.as_bytes(), file.digest().as_bytes()]))
}
