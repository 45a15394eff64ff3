//! Turns a catalogue into the JSON that `api/web/lib/messages.js` formats, so that the browser needs no parser.
//!
//! A message is a string, or an array of parts. A part is a string, `[argument, options]` for a placeholder, or
//! `[argument, options, variants, default]` for a choice. The options are those of Fluent's `NUMBER`.

use std::collections::HashMap;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::unicode::unescape_unicode_to_string;
use serde_json::{Map, Value, json};

/// Each message by its id.
pub type Compiled = HashMap<String, Value>;

/// Compiles a catalogue. A message is left out if it uses any feature of Fluent other than
/// placeholders, `NUMBER` and choices. If `is_pseudo` is set, the text is pseudo-localised: it is
/// given accents and made longer.
pub fn compile(source: &str, is_pseudo: bool) -> Compiled {
    let resource =
        fluent_syntax::parser::parse_runtime(source).unwrap_or_else(|(partial, _)| partial);
    let message = |entry: &Entry<&str>| match entry {
        Entry::Message(it) => Some((it.id.name.into(), pattern(it.value.as_ref()?, is_pseudo)?)),
        _ => None,
    };
    resource.body.iter().filter_map(message).collect()
}

fn pattern(source: &Pattern<&str>, is_pseudo: bool) -> Option<Value> {
    let part = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } if is_pseudo => Some(pseudo(value).into()),
        PatternElement::TextElement { value } => Some((*value).into()),
        PatternElement::Placeable { expression } => placeable(expression, is_pseudo),
    };
    let parts: Vec<Value> = source.elements.iter().map(part).collect::<Option<_>>()?;
    let plain: Option<String> = parts.iter().map(Value::as_str).collect();
    Some(plain.map_or(parts.into(), Value::from))
}

fn placeable(expression: &Expression<&str>, is_pseudo: bool) -> Option<Value> {
    match expression {
        Expression::Inline(InlineExpression::StringLiteral { value }) => {
            Some(unescape_unicode_to_string(value).into())
        }
        Expression::Inline(inline) => {
            argument(inline).map(|(name, options)| match options.is_empty() {
                true => json!([name]),
                false => json!([name, options]),
            })
        }
        Expression::Select { selector, variants } => {
            let (name, options) = argument(selector)?;
            let (mut cases, mut default) = (Map::new(), "");
            for variant in variants {
                let (VariantKey::Identifier { name: key }
                | VariantKey::NumberLiteral { value: key }) = variant.key;
                cases.insert(key.into(), pattern(&variant.value, is_pseudo)?);
                default = if variant.default { key } else { default };
            }
            Some(json!([name, options, cases, default]))
        }
    }
}

/// Reads `$name` or `NUMBER($name, option: value)`.
fn argument<'a>(expression: &InlineExpression<&'a str>) -> Option<(&'a str, Map<String, Value>)> {
    match expression {
        InlineExpression::VariableReference { id } => Some((id.name, Map::new())),
        InlineExpression::FunctionReference { id, arguments } if id.name == "NUMBER" => {
            let options = arguments.named.iter().map(|option| match option.value {
                InlineExpression::StringLiteral { value } => {
                    Some((option.name.name.into(), value.into()))
                }
                InlineExpression::NumberLiteral { value } => {
                    Some((option.name.name.into(), value.parse().ok()?))
                }
                _ => None,
            });
            Some((argument(arguments.positional.first()?)?.0, options.collect::<Option<_>>()?))
        }
        _ => None,
    }
}

/// Replaces every ASCII letter with an accented one, and doubles the lower-case vowels, which makes
/// the text about a third longer.
fn pseudo(text: &str) -> String {
    const LETTERS: &str = "áƀçðéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ";
    let accented = |letter: char| {
        let place = ('a'..='z').chain('A'..='Z').position(|it| it == letter);
        let copies = if "aeiou".contains(letter) { 2 } else { 1 };
        std::iter::repeat_n(place.and_then(|it| LETTERS.chars().nth(it)).unwrap_or(letter), copies)
    };
    text.chars().flat_map(accented).collect()
}
