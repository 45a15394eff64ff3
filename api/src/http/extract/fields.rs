//! Parsing shared by bodies and queries. Each error names the field, and says what it accepts.

use serde::Deserializer;
use serde::de::DeserializeOwned;
use sevens_domain::parsed_from_text;
use sevens_domain::text::FromText;

use crate::http::problem::Problem;

/// Deserialises a body or a query, naming the field that is at fault.
pub(super) fn read<'de, T: DeserializeOwned>(input: impl Deserializer<'de>) -> Result<T, Problem> {
    serde_path_to_error::deserialize(input).map_err(|error| {
        let path: Vec<_> = error.path().iter().map(ToString::to_string).collect();
        // An array index appears in the problem's `detail`, but not in `field`, which has only dotted names.
        let names: Vec<_> = path.iter().filter(|part| !part.starts_with('[')).cloned().collect();
        match names.len() == path.len() || names.is_empty() {
            true => Problem::invalid(&path.join("."), error.inner()),
            false => {
                Problem::invalid(&names.join("."), format!("{} at {}", error.inner(), error.path()))
            }
        }
    })
}

/// Returns a required field's value, or an error if the field is missing. Request structs declare
/// required fields as `Option`s and call this, because serde's own error for a missing field gives
/// neither the field's path nor the values that it accepts.
pub fn required<T: FromText>(field: Option<T>, name: &str) -> Result<T, Problem> {
    field.ok_or_else(|| Problem::invalid(name, format!("missing, expected {}", T::EXPECTED)))
}

/// A boolean query parameter. Any letter case is accepted, because Python clients send `True`.
pub struct Flag(pub bool);

impl FromText for Flag {
    const EXPECTED: &str = "`true` or `false`";

    fn from_text(text: &str) -> Option<Self> {
        text.trim().to_ascii_lowercase().parse().ok().map(Self)
    }
}

parsed_from_text!(Flag);
