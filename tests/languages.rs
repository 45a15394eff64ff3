//! The catalogues, and the choice between them.

use std::collections::{BTreeMap, BTreeSet};

use chrono::TimeDelta;
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use crate::architecture::imports;
use crate::support::*;

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What a message needs from the code that formats it.
#[derive(Debug, Default, PartialEq)]
struct Needs {
    /// The arguments whose values it shows.
    shown: BTreeSet<String>,
    /// The arguments that it chooses a variant by.
    selectors: BTreeSet<String>,
    /// The variants that stand for a meaning and not for a number, as `argument=variant`.
    cases: BTreeSet<String>,
}

impl Needs {
    fn add(&mut self, pattern: &Pattern<&str>) -> Result<(), String> {
        let name = |inline: &InlineExpression<&str>| match inline {
            InlineExpression::VariableReference { id } => Ok(id.name.to_owned()),
            InlineExpression::FunctionReference { id, arguments } if id.name == "NUMBER" => {
                match arguments.positional[..] {
                    [InlineExpression::VariableReference { ref id }] => Ok(id.name.to_owned()),
                    _ => Err("NUMBER takes one argument".to_owned()),
                }
            }
            _ => Err("only arguments, NUMBER and choices are supported".to_owned()),
        };
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            match expression {
                Expression::Inline(InlineExpression::StringLiteral { .. }) => {}
                Expression::Inline(inline) => drop(self.shown.insert(name(inline)?)),
                Expression::Select { selector, variants } => {
                    let selector = name(selector)?;
                    for variant in variants {
                        if let VariantKey::Identifier { name } = variant.key
                            && !PLURAL_FORMS.contains(&name)
                        {
                            self.cases.insert(format!("{selector}={name}"));
                        }
                        self.add(&variant.value)?;
                    }
                    self.selectors.insert(selector);
                }
            }
        }
        Ok(())
    }
}

/// A catalogue's messages, and its faults.
fn read(source: &str) -> (BTreeMap<String, Needs>, Vec<String>) {
    let resource =
        fluent_syntax::parser::parse_runtime(source).unwrap_or_else(|(partial, _)| partial);
    let (mut messages, mut faults) = (BTreeMap::new(), vec![]);
    for entry in resource.body {
        match entry {
            Entry::Message(message) if message.attributes.is_empty() => {
                let (id, mut needs) = (message.id.name, Needs::default());
                faults.extend(
                    needs.add(&message.value.unwrap()).err().map(|fault| format!("{id}: {fault}")),
                );
                faults.extend(
                    messages.insert(id.to_owned(), needs).map(|_| format!("{id} is there twice")),
                );
            }
            other => faults.push(format!("not a plain message: {other:?}")),
        }
    }
    (messages, faults)
}

/// How a translation differs from the English. It may choose by any argument that the English has, and need not
/// choose by number where the English does, since languages differ in their plurals.
fn faults_of(translation: &str, english: &str) -> Vec<String> {
    let ((mut own, mut faults), (english, _)) = (read(translation), read(english));
    for (id, wanted) in &english {
        match own.remove(id) {
            None => faults.push(format!("{id} is missing")),
            Some(needs) => {
                let has_same_arguments = needs.shown.is_superset(&wanted.shown)
                    && needs
                        .shown
                        .union(&needs.selectors)
                        .all(|it| wanted.shown.contains(it) || wanted.selectors.contains(it));
                if !has_same_arguments || needs.cases != wanted.cases {
                    faults.push(format!("{id} has other arguments: {needs:?}, and not {wanted:?}"));
                }
            }
        }
    }
    faults.into_iter().chain(own.into_keys().map(|id| format!("{id} is unused"))).collect()
}

/// The messages that code names but the catalogue lacks, and those that it has but no code names.
fn faults_in_use(english: &str, code: &[&str]) -> Vec<String> {
    let call = regex_lite::Regex::new(
        r#"\b(?:t|rich|say|language\.text)\(\s*"([a-z0-9-]+)"|\{\{([a-z]+-[a-z-]+)\}\}"#,
    )
    .unwrap();
    let (ids, quoted) =
        (read(english).0, code.iter().flat_map(|it| it.split('"')).collect::<BTreeSet<_>>());
    let calls = code.iter().flat_map(|text| call.captures_iter(text));
    let called: BTreeSet<_> =
        calls.map(|found| found.get(1).or(found.get(2)).unwrap().as_str()).collect();
    let missing =
        called.iter().filter(|id| !ids.contains_key(**id)).map(|id| format!("{id} is missing"));
    let unused =
        ids.keys().filter(|id| !quoted.contains(id.as_str()) && !called.contains(id.as_str()));
    missing.chain(unused.map(|id| format!("{id} is unused"))).collect()
}

#[test]
fn every_catalogue_has_just_the_messages_that_are_used_with_the_same_arguments() {
    let catalogue =
        |tag: &str| std::fs::read_to_string(format!("api/web/locales/{tag}.ftl")).unwrap();
    let sources = [
        imports::read("api/web", "js"),
        imports::read("api/src", "rs"),
        imports::read("api/web", "html"),
    ];
    let code: Vec<_> = sources.iter().flat_map(|it| it.values()).map(String::as_str).collect();
    assert_eq!(faults_in_use(&catalogue("en"), &code), [""; 0]);
    for file in std::fs::read_dir("api/web/locales").unwrap() {
        let path = file.unwrap().path();
        let tag = path.file_stem().unwrap().to_str().unwrap();
        assert_eq!(faults_of(&catalogue(tag), &catalogue("en")), [""; 0], "{tag}");
    }
}

#[test]
fn those_checks_find_each_kind_of_fault() {
    let english = "a-b = { $n ->\n [one] One { $x }\n *[other] { $n } { $x }\n}\nc-d = { $who ->\n [you] You\n *[other] They\n}\n";
    assert_eq!(
        faults_of("a-b = { $n }{ $x }\nc-d = { $who ->\n [you] A\n *[other] B\n}\n", english),
        [""; 0]
    );
    for (translation, fault) in [
        ("a-b = { $n }{ $x }", "c-d is missing"),
        ("e-f = More", "e-f is unused"),
        ("a-b = { $n }", "a-b has other arguments"),
        ("a-b = { $n }{ $x }{ $y }", "a-b has other arguments"),
        ("c-d = Anyone", "c-d has other arguments"),
        ("a-b = { $n", "not a plain message"),
        ("a-b = { c-d }", "a-b: only arguments"),
    ] {
        assert!(
            faults_of(translation, english).iter().any(|it| it.starts_with(fault)),
            "{translation}"
        );
    }
    assert_eq!(
        faults_in_use(english, &[r#"t("a-b", {}); rich("x-y")"#]),
        ["x-y is missing", "c-d is unused"]
    );
}

#[tokio::test]
async fn a_page_is_in_the_chosen_language_or_else_the_browsers_and_has_no_other() {
    let app = App::start().await;
    let visitor = app.anonymous();
    assert_eq!(
        visitor.get("/v1/server").await.ok()["languages"],
        json!(["en", "es", "hi", "ja", "zh-Hant"])
    );
    for (accepted, cookie, expected) in [
        ("ja,en;q=0.5", "", "ja"),
        ("en;q=0.5, es-MX", "", "es"),
        ("fr, hi-IN;q=0.8, en;q=0.7", "", "hi"),
        ("zh-TW,zh;q=0.9", "", "zh-Hant"),
        ("zh-Hant-HK", "", "zh-Hant"),
        ("zh-CN,zh;q=0.9", "", "en"),
        ("ja;q=0, jam, *", "", "en"),
        ("not a language!", "", "en"),
        ("ja", "other=1; language=es", "es"),
        ("ja", "language=\"><script>", "ja"),
    ] {
        let page =
            visitor.get("/").header("Accept-Language", accepted).header("Cookie", cookie).await;
        assert!(page.text.contains(&format!("<html lang=\"{expected}\"")), "{accepted}; {cookie}");
        assert!(page.header("vary").unwrap().contains("Accept-Encoding, Accept-Language, Cookie"));
        let mut scripts = page.text.split('"').filter(|it| it.ends_with(".js"));
        assert!(scripts.all(|it| it.contains(&format!("-{expected}/"))), "{}", page.text);
    }
}

#[tokio::test]
async fn notices_mails_and_previews_are_in_their_readers_language() {
    let mail = MailServer::start();
    let settings = [mail.settings(), vec![("SEVENS_WEBHOOK_ALLOW", "127.0.0.1")]].concat();
    let (app, receiver) = (App::with(&settings).await, Receiver::start(204).await);
    let new = json!({ "display_name": "花", "language": "JA_jp", "time_zone": "Asia/Tokyo" });
    let hana =
        app.anonymous().with_session(app.anonymous().post("/v1/guests", new).await.created());
    assert_eq!(hana.session["user"]["language"], "ja-JP");
    for wrong in ["", "japanese", "日本語", "ja JP"] {
        app.refuses_field("language", "BCP 47", hana.patch("/v1/me", json!({ "language": wrong })))
            .await;
    }
    let is_japanese = |text: &str| text.chars().any(|it| ('ぁ'..='ん').contains(&it));
    mail.confirm(&app, &hana, "hana@example.com").await;
    assert!(is_japanese(text(&mail.to("hana@example.com")[0]["text"])));

    hana.post("/v1/me/webhooks", json!({ "url": receiver.url })).await.created();
    let schedule = json!({ "days": ["sun"], "time": "10:00", "time_zone": "UTC" });
    let league = json!({ "name": "Cup", "schedule": schedule, "invite": [hana.name()] });
    app.user("host").await.post("/v1/tournaments", league).await.created();
    let sentence = receiver.until("tournament_invited").await["data"]["text"].take();
    assert!(is_japanese(text(&sentence)) && text(&sentence).contains("19:00 JST"), "{sentence}");
    app.set_clock(app.now().await + TimeDelta::minutes(1)).await;
    let mailed = mail.until(&app, "hana@example.com", 2).await;
    assert_eq!(
        json!([mailed["headers"]["subject"], mailed["headers"]["content-language"]]),
        json!([sentence, "ja"])
    );
    assert!(text(&mailed["html"]).contains("lang=\"ja\""));

    // A chat app that names no language gets the host's.
    let link = format!("/join/{}", text(&hana.open(json!({})).await["invite_code"]));
    let preview = |page: Reply| {
        page.text.lines().find(|it| it.contains("og:description")).unwrap().to_owned()
    };
    assert!(is_japanese(&preview(app.anonymous().get(&link).await)));
    assert!(
        preview(app.anonymous().get(&link).header("Accept-Language", "en").await)
            .contains("invites you")
    );
    let problem =
        hana.get("/v1/users/nobody").header("Accept-Language", "ja").await.refused("not_found");
    assert_eq!(problem["detail"], "There is no such user.");
}
