//! The kinds of field that bodies and queries share, each with a refusal that says what it takes.

use std::fmt;
use std::marker::PhantomData;

use chrono::DateTime;
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, DeserializeOwned, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use sevens_domain::text::FromText;
use sevens_domain::{Time, parsed_from_text};

use crate::http::problem::Problem;

/// Deserialises a body or a query, naming the field that is at fault.
pub(super) fn read<'de, T: DeserializeOwned>(input: impl Deserializer<'de>) -> Result<T, Problem> {
    serde_path_to_error::deserialize(input).map_err(|error| {
        let path: Vec<_> = error.path().iter().map(ToString::to_string).collect();
        // An index stays in the detail, but `field` is a plain dotted path.
        let names: Vec<_> = path.iter().filter(|part| !part.starts_with('[')).cloned().collect();
        match names.len() == path.len() || names.is_empty() {
            true => Problem::invalid(&path.join("."), error.inner()),
            false => {
                Problem::invalid(&names.join("."), format!("{} at {}", error.inner(), error.path()))
            }
        }
    })
}

/// A required field is an `Option` in its struct, because serde's own refusal says neither which
/// field is missing in a form that can be read, nor what it takes.
pub fn required<T: FromText>(field: Option<T>, name: &str) -> Result<T, Problem> {
    field.ok_or_else(|| Problem::invalid(name, format!("missing, expected {}", T::EXPECTED)))
}

/// For a PATCH, where an absent field is `None` and `null` is `Some(None)`.
pub fn nullable<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    input: D,
) -> Result<Option<Option<T>>, D::Error> {
    Option::deserialize(input).map(Some)
}

/// A nested object. Left to itself, serde would also take an array of the fields in order.
#[derive(Serialize, Default)]
pub struct Object<T>(pub T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Object<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        struct Fields<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>> Visitor<'de> for Fields<T> {
            type Value = T;

            fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str("an object")
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
                T::deserialize(MapAccessDeserializer::new(map))
            }
        }

        input.deserialize_map(Fields(PhantomData)).map(Self)
    }
}

/// An array of at most `MAX` items.
#[derive(Serialize)]
pub struct List<T, const MAX: usize>(pub Vec<T>);

impl<'de, T: Deserialize<'de>, const MAX: usize> Deserialize<'de> for List<T, MAX> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        struct Items<T, const MAX: usize>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>, const MAX: usize> Visitor<'de> for Items<T, MAX> {
            type Value = Vec<T>;

            fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
                write!(out, "an array of at most {MAX} items")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Vec<T>, A::Error> {
                let mut list = Vec::new();
                while let Some(item) = items.next_element()? {
                    if list.len() == MAX {
                        return Err(de::Error::custom(format!("expected at most {MAX} items")));
                    }
                    list.push(item);
                }
                Ok(list)
            }
        }

        input.deserialize_seq(Items::<T, MAX>(PhantomData)).map(Self)
    }
}

/// A boolean in a query. Python writes `True`, so any letter case will do.
pub struct Flag(pub bool);

impl FromText for Flag {
    const EXPECTED: &str = "`true` or `false`";

    fn from_text(text: &str) -> Option<Self> {
        text.trim().to_ascii_lowercase().parse().ok().map(Self)
    }
}

parsed_from_text!(Flag);

/// A time in a query.
pub struct Instant(pub Time);

impl FromText for Instant {
    const EXPECTED: &str = "an RFC 3339 time, such as `2026-01-31T18:30:00Z`";

    fn from_text(text: &str) -> Option<Self> {
        let text = text.trim();
        let time = DateTime::parse_from_rfc3339(text).ok().or_else(|| {
            // The `+` of an offset becomes a space unless the client escapes it.
            let (time, offset) = text.rsplit_once(' ')?;
            DateTime::parse_from_rfc3339(&format!("{time}+{offset}")).ok()
        })?;
        Some(Self(time.to_utc()))
    }
}

parsed_from_text!(Instant);
