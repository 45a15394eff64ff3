//! Reading values as people type them.

use serde::{Deserialize, Deserializer, de};
use unicode_normalization::UnicodeNormalization;

/// Turns the full-width digits, letters and spaces of East Asian keyboards into the usual ones (Unicode's NFKC).
#[doc(hidden)]
pub fn narrowed(text: &str) -> String {
    text.nfkc().collect()
}

/// The error for text that cannot be parsed as the requested type. Its message says what would have
/// been accepted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("expected {0}")]
pub struct Expected(pub &'static str);

/// A value that is written as a piece of text.
#[doc(hidden)]
pub trait FromText: Sized {
    /// A description of the accepted text, which follows the word "expected" in an error message.
    const EXPECTED: &'static str;

    /// Parses the value, ignoring differences that cannot change its meaning, such as surrounding spaces.
    fn from_text(text: &str) -> Option<Self>;
}

impl FromText for String {
    const EXPECTED: &str = "a string";

    fn from_text(text: &str) -> Option<Self> {
        Some(text.to_owned())
    }
}

/// Deserialises a string through [`FromText`]. Every error message says what is accepted, and never quotes the
/// input.
#[doc(hidden)]
pub fn deserialize<'de, T: FromText, D: Deserializer<'de>>(input: D) -> Result<T, D::Error> {
    String::deserialize(input)
        .ok()
        .and_then(|text| T::from_text(&text))
        .ok_or_else(|| de::Error::custom(Expected(T::EXPECTED)))
}

/// Gives a [`FromText`] type its `FromStr` and `Deserialize`.
#[doc(hidden)]
#[macro_export]
macro_rules! parsed_from_text {
    ($name:ty) => {
        impl ::std::str::FromStr for $name {
            type Err = $crate::text::Expected;

            fn from_str(text: &str) -> ::std::result::Result<Self, Self::Err> {
                use $crate::text::{Expected, FromText};
                Self::from_text(text).ok_or(Expected(Self::EXPECTED))
            }
        }

        impl<'de> ::serde::Deserialize<'de> for $name {
            fn deserialize<D: ::serde::Deserializer<'de>>(
                input: D,
            ) -> ::std::result::Result<Self, D::Error> {
                $crate::text::deserialize(input)
            }
        }
    };
}

/// Declares an enum whose values are written as fixed words, and read in any letter case.
#[doc(hidden)]
#[macro_export]
macro_rules! keywords {
    (
        $(#[$meta:meta])*
        $vis:vis enum $name:ident {
            $($(#[$variant_meta:meta])* $variant:ident = $word:literal,)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $vis enum $name {
            $($(#[$variant_meta])* $variant,)+
        }

        impl $name {
            /// Every value, in the order declared.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The word for this value.
            pub const fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)+
                }
            }
        }

        impl $crate::text::FromText for $name {
            const EXPECTED: &'static str = $crate::keywords!(@list $($word)+);

            fn from_text(text: &str) -> Option<Self> {
                let text = text.trim();
                Self::ALL.iter().copied().find(|value| value.as_str().eq_ignore_ascii_case(text))
            }
        }

        $crate::parsed_from_text!($name);

        impl ::std::fmt::Display for $name {
            fn fmt(&self, out: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                out.pad(self.as_str())
            }
        }

        impl ::serde::Serialize for $name {
            fn serialize<S: ::serde::Serializer>(
                &self,
                out: S,
            ) -> ::std::result::Result<S::Ok, S::Error> {
                out.serialize_str(self.as_str())
            }
        }
    };
    (@list $first:literal $($rest:literal)*) => {
        concat!("one of `", $first, "`" $(, ", `", $rest, "`")*)
    };
}
