//! The languages that players read. Each language is one catalogue of messages in
//! `api/web/locales`, written in Fluent's syntax. The server and the browser table use the same
//! catalogues. Any layer may import this module.

mod compile;
mod negotiate;
mod tag;
mod times;

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use rust_embed::Embed;

pub use self::compile::{Compiled, compile};
pub use self::tag::LanguageTag;

/// The fallback language, used when another language's catalogue lacks a message.
pub const ENGLISH: &str = "en";
/// A pseudo-locale: English with accents and longer words. It helps developers to find text that is
/// missing from the catalogue or is too long for its space. It is never offered to users, and a
/// browser gets it only with the cookie `language=en-XA`.
pub const PSEUDO: &str = "en-XA";

#[derive(Embed)]
#[folder = "api/web/locales"]
struct Catalogues;

/// A message's arguments, by name.
pub type Arguments<'a> = &'a [(&'static str, FluentValue<'a>)];

pub struct Language {
    tag: String,
    bundle: FluentBundle<FluentResource>,
}

static ALL: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let read = |name: std::borrow::Cow<str>| {
        let source = String::from_utf8_lossy(&Catalogues::get(&name)?.data).into_owned();
        Language::new(name.strip_suffix(".ftl")?, source)
    };
    let mut all: Vec<_> = Catalogues::iter().filter_map(read).collect();
    all.sort_by(|one, other| one.tag.cmp(&other.tag));
    all
});

impl Language {
    /// Loads a catalogue. A message that cannot be parsed is left out, so the English message is
    /// used instead.
    fn new(tag: &str, source: String) -> Option<Self> {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().ok()?]);
        // By default Fluent puts invisible Unicode isolation marks around every argument, which would
        // clutter plain text. A notice isolates only a name that is written from right to left.
        bundle.set_use_isolating(false);
        bundle.add_builtins().ok()?;
        bundle.add_resource_overriding(
            FluentResource::try_new(source).unwrap_or_else(|(partial, _)| partial),
        );
        Some(Self { tag: tag.into(), bundle })
    }

    /// Every language, sorted by tag.
    pub fn all() -> &'static [Self] {
        &ALL
    }

    pub fn english() -> &'static Self {
        ALL.iter().find(|language| language.tag == ENGLISH).expect("there is an English catalogue")
    }

    /// The first of a reader's preferences that has a catalogue, or else English.
    pub fn best_for<'a>(preferences: impl IntoIterator<Item = &'a str>) -> &'static Self {
        let serving = |wanted| {
            let serves =
                |it: &&Self| negotiate::serves(&it.tag, &it.text("language-also-for", &[]), wanted);
            ALL.iter().filter(serves).max_by_key(|language| language.tag.len())
        };
        preferences.into_iter().find_map(serving).unwrap_or_else(Self::english)
    }

    /// The BCP 47 tag, which is also the catalogue's file name.
    pub fn tag(&self) -> &str {
        &self.tag
    }

    /// Formats a message as plain text. The text is not escaped, so a caller that puts it in markup must
    /// escape it.
    pub fn text(&self, id: &str, arguments: Arguments) -> String {
        let arguments: FluentArgs = arguments.iter().cloned().collect();
        let in_language = |Self { bundle, .. }: &Self| {
            let pattern = bundle.get_message(id)?.value()?;
            Some(bundle.format_pattern(pattern, Some(&arguments), &mut vec![]).into_owned())
        };
        in_language(self).or_else(|| in_language(Self::english())).unwrap_or_else(|| id.into())
    }

    /// Joins names into a list. More than three names are shortened to two names and a count of the
    /// others, so that a notice's sentence fits the length limit of every format.
    pub fn list(&self, names: &[String]) -> String {
        let name = |label, place: usize| (label, names[place].as_str().into());
        match names.len() {
            0 | 1 => names.concat(),
            2 => self.text("list-of-two", &[name("first", 0), name("second", 1)]),
            3 => {
                self.text("list-of-three", &[name("first", 0), name("second", 1), name("third", 2)])
            }
            count => self.text(
                "list-of-many",
                &[name("first", 0), name("second", 1), ("others", (count - 2).into())],
            ),
        }
    }
}
