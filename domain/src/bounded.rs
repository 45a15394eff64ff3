use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, de};

/// A whole number from `MIN` to `MAX`, both included.
///
/// ```
/// use sevens_domain::PlayerCount;
///
/// assert_eq!(PlayerCount::new(8).map(PlayerCount::get), Some(8));
/// assert_eq!(PlayerCount::new(9), None);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Bounded<const MIN: u32, const MAX: u32>(u32);

impl<const MIN: u32, const MAX: u32> Bounded<MIN, MAX> {
    /// The smallest value.
    pub const MIN: Self = Self(MIN);
    /// The largest value.
    pub const MAX: Self = Self(MAX);

    /// Wraps `value`. Returns `None` if it is outside the bounds.
    pub const fn new(value: u32) -> Option<Self> {
        if MIN <= value && value <= MAX { Some(Self(value)) } else { None }
    }

    /// Wraps a number that is known to be within the bounds, such as a literal.
    ///
    /// # Panics
    ///
    /// If `value` is out of bounds.
    pub const fn of(value: u32) -> Self {
        Self::new(value).expect("the number is out of bounds")
    }

    /// The number itself.
    pub const fn get(self) -> u32 {
        self.0
    }

    /// The number as a `usize`, for use as a count or an index.
    pub const fn count(self) -> usize {
        self.0 as usize
    }
}

impl<const MIN: u32, const MAX: u32> fmt::Display for Bounded<MIN, MAX> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl<'de, const MIN: u32, const MAX: u32> Deserialize<'de> for Bounded<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        // Read the number as a float, because JSON has one kind of number and some clients write 4
        // as 4.0.
        f64::deserialize(input)
            .ok()
            .filter(|&number| f64::from(number as u32) == number)
            .and_then(|number| Self::new(number as u32))
            .ok_or_else(|| {
                de::Error::custom(format!("expected a whole number from {MIN} to {MAX}"))
            })
    }
}
