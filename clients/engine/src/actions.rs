//! Converts between moves and actions. An action is the number that stands for a move in Python.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use sevens_domain::{Move, Position};

use crate::input::{optional, word};

pyo3::create_exception!(
    sevens_engine,
    IllegalActionError,
    PyValueError,
    "The rules do not allow this action now."
);

fn move_numbered(action: i64) -> Result<Move, String> {
    let choice = usize::try_from(action).ok().and_then(Move::from_index);
    choice.ok_or_else(|| {
        format!("there is no action {action}: they run from 0 to {}", Move::COUNT - 1)
    })
}

/// Converts an action's number to a move. The error says why the seat on turn may not make that move.
pub fn legal_move(position: &Position, action: i64) -> Result<Move, String> {
    let choice = move_numbered(action)?;
    if position.moves().contains(choice) {
        return Ok(choice);
    }
    position.check(choice).map(|()| choice).map_err(|why| {
        let legal = Vec::from_iter(position.moves().map(Move::index));
        format!("action {action} is illegal. {why} The legal actions are {legal:?}.")
    })
}

/// Reads a move in either of the API's forms: the body of a request to move, or an entry in a
/// game's list of past moves.
pub fn read_move(body: &Bound<PyAny>) -> PyResult<Move> {
    let card = |name| optional(body, name)?.map(|card| word(name, &card)).transpose();
    // An entry in a game's list of past moves has a `seq` but no `pass` field, so a past pass is recognised
    // by having no card. A hidden discard also has no card, but it has `face_down` set.
    let is_made_pass = optional(body, "seq")?.is_some() && !is_true(body, "face_down")?;
    let says_pass = is_true(body, "pass")? || is_true(body, "pass_")?;
    match (card("card")?, card("discard")?, says_pass) {
        (Some(card), None, false) => Ok(Move::Play(card)),
        (None, Some(card), false) => Ok(Move::Discard(card)),
        (None, None, _) if says_pass || is_made_pass => Ok(Move::Pass),
        _ => Err(PyValueError::new_err(format!(
            "expected a move with one of `card`, `pass` and `discard`, not {body}"
        ))),
    }
}

pub fn is_true(object: &Bound<PyAny>, name: &str) -> PyResult<bool> {
    optional(object, name)?.map_or(Ok(false), |value| value.is_truthy())
}

#[pyfunction]
#[pyo3(signature = (body, /))]
pub fn action_of(body: &Bound<PyAny>) -> PyResult<usize> {
    read_move(body).map(Move::index)
}

#[pyfunction]
#[pyo3(signature = (action, /))]
pub fn move_of(py: Python<'_>, action: i64) -> PyResult<Bound<'_, PyDict>> {
    let body = PyDict::new(py);
    match move_numbered(action).map_err(IllegalActionError::new_err)? {
        Move::Play(card) => body.set_item("card", card.code()),
        Move::Pass => body.set_item("pass", true),
        Move::Discard(card) => body.set_item("discard", card.code()),
    }?;
    Ok(body)
}
