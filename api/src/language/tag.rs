use sevens_domain::parsed_from_text;
use sevens_domain::text::FromText;
use unic_langid::LanguageIdentifier;

/// The longest tag that RFC 5646 asks a program to allow for.
const LONGEST: usize = 35;

/// A user's language, as a BCP 47 tag in its standard letter case. The language may have no
/// catalogue yet.
pub struct LanguageTag(String);

impl LanguageTag {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromText for LanguageTag {
    const EXPECTED: &str = "a BCP 47 language tag, such as `ja` or `zh-Hant`";

    fn from_text(text: &str) -> Option<Self> {
        let tag: LanguageIdentifier =
            Some(text.trim()).filter(|it| it.len() <= LONGEST)?.parse().ok()?;
        // BCP 47 allows a language subtag of up to eight letters, such as `japanese`, but no subtag
        // longer than three letters has been registered.
        (tag.language.as_str().len() <= 3 && !tag.language.is_empty())
            .then(|| Self(tag.to_string()))
    }
}

parsed_from_text!(LanguageTag);
