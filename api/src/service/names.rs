//! Validation and generation of usernames, display names, table names and invite codes.

use rand::seq::IndexedRandom;
use serde::{Deserialize, Deserializer, Serialize, de};
use sevens_domain::parsed_from_text;
use sevens_domain::text::{FromText, narrowed};
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

const GUEST_PREFIX: &str = "guest-";
const DELETED_PREFIX: &str = "deleted-";

/// A random code in Crockford's base 32, an alphabet in which no two characters look alike.
pub(super) fn random_code(length: usize) -> String {
    let letters = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    (0..length).filter_map(|_| letters.choose(&mut rand::rng())).map(|&b| char::from(b)).collect()
}

/// Normalises a typed [`random_code`]: drops spaces and dashes, and fixes case and look-alike letters.
pub(super) fn read_code(text: &str) -> String {
    let is_dash = |c| matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}');
    let code = text.nfkc().filter(|&c| !draws_nothing(c) && !is_dash(c)).collect::<String>();
    code.to_ascii_uppercase().replace('O', "0").replace(['I', 'L'], "1")
}

/// Whether a character is invisible. That covers white space, zero-width characters (which include Unicode's
/// default-ignorable ones), and two that have a width but are blank: the Hangul filler U+115F and the blank
/// Braille pattern.
pub fn draws_nothing(c: char) -> bool {
    c.is_whitespace() || c.width() == Some(0) || matches!(c, '\u{115f}' | '\u{2800}')
}

/// A comparison key that is equal for names that look alike (the skeleton of Unicode's TR 39).
pub fn appearance(name: &str) -> String {
    let skeleton = |text: &str| unicode_security::skeleton(text).collect::<String>();
    // The skeleton replaces look-alike characters with one standard character. It is taken both before and
    // after lowercasing, because a letter's two cases can resemble different letters. The skeleton maps `I`
    // to `l`, so `i` must map to `l` too, or names that differ only in case would get different keys.
    skeleton(&skeleton(name).to_lowercase()).replace(draws_nothing, "").replace('i', "l")
}

/// Any valid username, including the generated names of guests and deleted users.
#[derive(Debug, Clone, Serialize)]
pub struct Username(String);

impl Username {
    pub fn for_guest() -> Self {
        Self::generate(GUEST_PREFIX)
    }

    pub fn for_deleted_user() -> Self {
        Self::generate(DELETED_PREFIX)
    }

    /// A username made of `prefix` and sixty random bits, so that two users never get the same
    /// name.
    fn generate(prefix: &str) -> Self {
        Self(format!("{prefix}{}", random_code(12).to_lowercase()))
    }

    pub fn is_deleted(name: &str) -> bool {
        name.starts_with(DELETED_PREFIX)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromText for Username {
    const EXPECTED: &str = "a username: 3 to 24 of the characters A-Z, a-z, 0-9, `_` and `-`";

    fn from_text(text: &str) -> Option<Self> {
        let text = narrowed(text);
        let name = text.trim_matches(draws_nothing);
        let allowed = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-');
        ((3..=24).contains(&name.len()) && name.bytes().all(allowed)).then(|| Self(name.into()))
    }
}

parsed_from_text!(Username);

impl std::fmt::Display for Username {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&self.0)
    }
}

/// A username without a reserved prefix, which a user may register.
#[derive(Debug, Clone)]
pub struct NewUsername(Username);

impl NewUsername {
    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }
}

impl FromText for NewUsername {
    const EXPECTED: &str = "3 to 24 of the characters A-Z, a-z, 0-9, `_` and `-`, \
                            not starting with `guest-` or `deleted-`";

    fn from_text(text: &str) -> Option<Self> {
        let name = Username::from_text(text)?;
        let lower = name.0.to_ascii_lowercase();
        let reserved =
            [GUEST_PREFIX, DELETED_PREFIX].iter().any(|prefix| lower.starts_with(prefix));
        (!reserved).then_some(Self(name))
    }
}

parsed_from_text!(NewUsername);

/// One line of text in any script, trimmed, of 1 to `MAX` characters.
#[derive(Debug, Clone, Serialize)]
pub struct FreeText<const MAX: usize>(String);

pub type DisplayName = FreeText<40>;

impl<const MAX: usize> FreeText<MAX> {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Parses text that may span several lines, collapsing each run of white space to one space.
    pub fn joining_lines(text: &str) -> Option<Self> {
        Self::parse(&text.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    fn parse(text: &str) -> Option<Self> {
        // Refuse the characters that could control a terminal, break a line, or reorder the text
        // around a name.
        let unsafe_to_show = |c: char| {
            c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let text = text.trim();
        let fits = (1..=MAX).contains(&text.chars().count())
            && !text.contains(unsafe_to_show)
            && !text.chars().all(draws_nothing);
        fits.then(|| Self(text.into()))
    }

    fn read<E: de::Error>(text: Result<String, E>) -> Result<Self, E> {
        text.ok().and_then(|text| Self::parse(&text)).ok_or_else(|| {
            E::custom(format_args!(
                "expected 1 to {MAX} characters that are not all blank, with no control or \
                 bidi-override characters"
            ))
        })
    }
}

impl<'de, const MAX: usize> Deserialize<'de> for FreeText<MAX> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Self::read(String::deserialize(input))
    }
}

/// A table's name. Blank text, which a form sends for an empty field, means no name.
#[derive(Debug, Clone, Serialize)]
pub struct TableName(pub Option<FreeText<80>>);

impl<'de> Deserialize<'de> for TableName {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        match String::deserialize(input) {
            Ok(text) if text.chars().all(draws_nothing) => Ok(Self(None)),
            text => FreeText::read(text).map(Some).map(Self),
        }
    }
}

/// A code that lets its holder see a waiting game and take a seat. It has 50 random bits, so it
/// cannot be guessed.
#[derive(Debug, Clone)]
pub struct InviteCode(String);

impl InviteCode {
    const LENGTH: usize = 10;

    pub fn random() -> Self {
        Self(random_code(Self::LENGTH))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<InviteCode> for String {
    fn from(InviteCode(code): InviteCode) -> Self {
        code
    }
}

impl FromText for InviteCode {
    const EXPECTED: &str = "an invite code";

    fn from_text(text: &str) -> Option<Self> {
        let code = read_code(text);
        let fits = code.len() == Self::LENGTH && code.bytes().all(|b| b.is_ascii_alphanumeric());
        fits.then_some(Self(code))
    }
}
