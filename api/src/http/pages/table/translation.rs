//! The browser table in one language. Each script is served with just the messages that it names, so a browser
//! fetches one language, in no extra request, and only as much of it as the view needs.

use std::collections::BTreeMap;

use html_escape::encode_quoted_attribute;
use regex_lite::{Captures, Regex};
use serde_json::{Map, Value};

use crate::http::pages::file::File;
use crate::language::{Compiled, ENGLISH, Language, PSEUDO, compile};

const RUNTIME: &str = "lib/messages.js";

pub struct Translation {
    /// The start of the URL of each of its files.
    pub base: String,
    /// The HTML page, in this language and with `base` in its URLs.
    pub page: String,
    /// The scripts that name any message. Every other file is the same in all languages.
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
        // The manifest's URL gets no digest, because browsers identify an installed app by that URL.
        let page = translated(page, tag, &messages)
            .replace("\"/static/", &format!("\"{base}/"))
            .replace(&format!("{base}/manifest."), "/static/manifest.");
        Self { page, scripts: scripts.collect(), base }
    }

    pub fn script(&self, name: &str) -> Option<&File> {
        self.scripts.get(name)
    }
}

/// Puts the definitions of a script's messages in front of it, on its first line so that line numbers hold. A
/// script names a message by having its id in double quotes. `None` if it names none.
fn with_messages(script: &str, messages: &Compiled, base: &str) -> Option<String> {
    let named = script.split('"').filter_map(|text| messages.get_key_value(text));
    let named: Map<_, _> = named.map(|(id, message)| (id.clone(), message.clone())).collect();
    let import = format!("import {{ defineMessages }} from \"{base}/{RUNTIME}\";");
    (!named.is_empty())
        .then(|| format!("{import} defineMessages({}); {script}", Value::from(named)))
}

/// Fills in the page's `{{id}}` marks. `{{tag}}` is the language, and `{{options}}` the choice of languages.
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
