//! The browser table in one language. Each script is served together with just the messages that
//! the script uses. A browser therefore downloads only one language, only the messages that the
//! current view needs, and makes no extra request for them.

use std::collections::BTreeMap;

use html_escape::encode_quoted_attribute;
use regex_lite::{Captures, Regex};
use serde_json::{Map, Value};

use crate::http::pages::file::File;
use crate::language::{Compiled, ENGLISH, Language, PSEUDO, compile};

const RUNTIME: &str = "lib/messages.js";

pub struct Translation {
    /// The URL prefix of this translation's files.
    pub base: String,
    /// The HTML page, in this language and with `base` in its URLs.
    pub page: String,
    /// The scripts that use at least one message, with the messages added. Every other file is the
    /// same in all languages.
    scripts: BTreeMap<String, File>,
}

impl Translation {
    pub fn new(tag: &str, digest: &str, files: &BTreeMap<String, File>, page: &str) -> Self {
        let catalogue = |tag| files.get(&format!("locales/{tag}.ftl")).map_or("", File::text);
        let mut messages = compile(catalogue(ENGLISH), tag == PSEUDO);
        messages.extend(compile(catalogue(tag), false));
        let base = format!("/static/{digest}-{tag}");
        let scripts =
            files.iter().filter(|(name, _)| name.ends_with(".js")).filter_map(|(name, file)| {
                Some((
                    name.clone(),
                    File::new("text/javascript", with_messages(file.text(), &messages, &base)?),
                ))
            });
        // Keep the digest of the web files out of the manifest's URL. Browsers identify an installed app by
        // that URL, so it must not change.
        let page = translated(page, tag, &messages)
            .replace("\"/static/", &format!("\"{base}/"))
            .replace(&format!("{base}/manifest."), "/static/manifest.");
        Self { page, scripts: scripts.collect(), base }
    }

    pub fn script(&self, name: &str) -> Option<&File> {
        self.scripts.get(name)
    }
}

/// Prepends the definitions of the messages that a script uses. The definitions go on the script's
/// first line, so that line numbers do not change. A script counts as using a message if it
/// contains the message's id in double quotes. Returns `None` if the script uses no message.
fn with_messages(script: &str, messages: &Compiled, base: &str) -> Option<String> {
    let named = script.split('"').filter_map(|text| messages.get_key_value(text));
    let named: Map<_, _> = named.map(|(id, message)| (id.clone(), message.clone())).collect();
    let import = format!("import {{ defineMessages }} from \"{base}/{RUNTIME}\";");
    (!named.is_empty())
        .then(|| format!("{import} defineMessages({}); {script}", Value::from(named)))
}

/// Replaces each `{{id}}` placeholder in the page with the message that has that id. Two
/// placeholders are special: `{{tag}}` becomes the language's tag, and `{{options}}` becomes an
/// `<option>` for each language.
fn translated(page: &str, tag: &str, messages: &Compiled) -> String {
    let option = |language: &Language| {
        let (value, name) = (language.tag(), language.text("language-name", &[]));
        let selected = if value == tag { " selected" } else { "" };
        format!(
            "<option value=\"{value}\" lang=\"{value}\"{selected}>{}</option>",
            encode_quoted_attribute(&name)
        )
    };
    let fill = |mark: &Captures| match &mark[1] {
        "tag" => tag.to_owned(),
        "options" => Language::all().iter().map(option).collect(),
        id => encode_quoted_attribute(messages.get(id).and_then(Value::as_str).unwrap_or(id))
            .into_owned(),
    };
    Regex::new(r"\{\{([a-z-]+)\}\}").expect("it is valid").replace_all(page, fill).into_owned()
}
