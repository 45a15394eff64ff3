//! Reads Python's values into the domain's types. A mistake raises a `ValueError` that names the field.

use std::fmt::Display;
use std::str::FromStr;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use rand::SeedableRng;
use sevens_domain::bot::duel::Dice;
use sevens_domain::game::{Refusal, check_rules};
use sevens_domain::{Bounded, Card, Deal, PlayerCount, Rules, Seat, Variant};

const RULES: [&str; 6] = ["variant", "ace", "opening", "scoring", "passes", "wrap"];

pub fn invalid(name: &str, why: impl Display) -> PyErr {
    PyValueError::new_err(format!("invalid `{name}`: {why}"))
}

/// A field of a dictionary, or of one of the client library's models. `None` if it is missing or null.
pub fn optional<'py>(
    object: &Bound<'py, PyAny>,
    name: &str,
) -> PyResult<Option<Bound<'py, PyAny>>> {
    let value = match object.cast::<PyDict>() {
        Ok(fields) => fields.get_item(name)?,
        Err(_) => object.getattr_opt(name)?,
    };
    Ok(value.filter(|value| !value.is_none()))
}

pub fn field<'py>(object: &Bound<'py, PyAny>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    optional(object, name)?
        .ok_or_else(|| PyValueError::new_err(format!("`{name}` is missing or null")))
}

pub fn list<'py>(object: &Bound<'py, PyAny>) -> PyResult<Vec<Bound<'py, PyAny>>> {
    object.try_iter()?.collect()
}

pub fn parse<T: FromStr<Err: Display>>(name: &str, text: &str) -> PyResult<T> {
    text.parse().map_err(|why| invalid(name, format_args!("{why}, not {text:?}")))
}

pub fn word<T: FromStr<Err: Display>>(name: &str, value: &Bound<PyAny>) -> PyResult<T> {
    parse(name, value.str()?.to_str()?)
}

pub fn cards(name: &str, cards: &Bound<PyAny>) -> PyResult<Vec<Card>> {
    list(cards)?.iter().map(|card| word(name, card)).collect()
}

pub fn bounded<const MIN: u32, const MAX: u32>(
    name: &str,
    value: i64,
) -> PyResult<Bounded<MIN, MAX>> {
    let value = u32::try_from(value).ok().and_then(Bounded::new);
    value.ok_or_else(|| invalid(name, format_args!("expected {MIN} to {MAX}")))
}

pub fn seat(name: &str, index: i64, players: usize) -> PyResult<Seat> {
    let seat = usize::try_from(index).ok().and_then(|index| Seat::all(players).nth(index));
    seat.ok_or_else(|| {
        invalid(name, format_args!("expected a seat from 0 to {}", players.saturating_sub(1)))
    })
}

pub fn deal(hands: &Bound<PyAny>, dealer: i64) -> PyResult<Deal> {
    let hands: Vec<_> =
        list(hands)?.iter().map(|hand| cards("hands", hand)).collect::<PyResult<_>>()?;
    let _: PlayerCount = bounded("hands", hands.len() as i64)
        .map_err(|_| invalid("hands", "expected 3 to 8 of them"))?;
    Deal::new(seat("dealer", dealer, hands.len())?, &hands).map_err(|why| invalid("hands", why))
}

/// Creates a random number generator. If `seed` is `None`, a random seed is used.
pub fn dice(seed: Option<u64>) -> Dice {
    Dice::seed_from_u64(seed.unwrap_or_else(rand::random))
}

/// Reads the rules from a Python call's keyword arguments.
pub fn keyword_rules(keywords: Option<&Bound<PyDict>>) -> PyResult<Rules> {
    let Some(keywords) = keywords else { return Ok(Rules::default()) };
    match keywords.keys().iter().find(|key| !RULES.iter().any(|rule| key.eq(rule).unwrap_or(false)))
    {
        Some(key) => Err(PyTypeError::new_err(format!(
            "`{key}` is not a rule; the rules are {}",
            RULES.join(", ")
        ))),
        None => rules(keywords),
    }
}

/// Reads the API's `Rules`. A rule that is left out is the variant's usual one.
pub fn rules(given: &Bound<PyAny>) -> PyResult<Rules> {
    fn rule<T: FromStr<Err: Display>>(given: &Bound<PyAny>, name: &str, usual: T) -> PyResult<T> {
        optional(given, name)?.map_or(Ok(usual), |value| word(name, &value))
    }
    let passes = optional(given, "passes")?
        .map(|count| bounded("passes", count.extract().unwrap_or(0)))
        .transpose()?;
    let mut rules = Rules::usual(rule(given, "variant", Variant::default())?).with_passes(passes);
    rules.ace = rule(given, "ace", rules.ace)?;
    rules.opening = rule(given, "opening", rules.opening)?;
    rules.scoring = rule(given, "scoring", rules.scoring)?;
    rules.wrap = rule(given, "wrap", rules.wrap)?;
    match check_rules(rules) {
        Err(Refusal::InvalidSetting { field, expected }) => {
            Err(invalid(field.trim_start_matches("rules."), format_args!("expected {expected}")))
        }
        _ => Ok(rules),
    }
}
