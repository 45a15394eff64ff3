//! What one seat knows of a round.

use numpy::PyArray1;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use sevens_domain::bot::Search;
use sevens_domain::bot::duel::BuiltIn;
use sevens_domain::{Bounded, CardSet, Knowledge, Move, Seat, SeatFacts, SeatView, SeenMove};

use crate::actions::{is_true, read_move};
use crate::input::{self, field, invalid, list, optional};
use crate::round::Round;
use crate::table::{Table, codes};

/// What one seat knows of a round. A view of a live game stores a complete round, in which the
/// cards that the seat cannot see are made up. No method reveals the made-up cards or depends on
/// them.
#[pyclass(module = "sevens_engine", frozen)]
pub struct View {
    table: Table,
    seat: Seat,
}

#[pymethods]
impl View {
    #[staticmethod]
    #[pyo3(signature = (game, moves=None))]
    fn from_game<'py>(
        game: &Bound<'py, PyAny>,
        moves: Option<Bound<'py, PyAny>>,
    ) -> PyResult<Self> {
        let moves = moves.map_or_else(|| optional(game, "history"), |moves| Ok(Some(moves)))?;
        let moves = moves.ok_or_else(|| {
            invalid("moves", "expected the game's moves, since it has no `history`")
        })?;
        if optional(&moves, "next_cursor")?.is_some() || moves.is_instance_of::<PyDict>() {
            return Err(invalid(
                "moves",
                "expected a list of moves, such as the `items` of every page",
            ));
        }
        let known = knowledge(game, &moves)?;
        if known.turn.is_none() {
            return Err(invalid(
                "game",
                "it is over, so read its result, or replay its record with `Round.from_record`",
            ));
        }
        let round = known.imagine(&mut input::dice(Some(0)));
        let round = round.ok_or_else(|| {
            invalid(
                "moves",
                "they do not lead to this game. Give every move of its round, from every page",
            )
        })?;
        Ok(Self::new(Table::replaying(&round), known.seat))
    }

    #[getter]
    const fn seat(&self) -> usize {
        self.seat.index()
    }

    #[getter]
    fn hand(&self) -> Vec<&'static str> {
        codes(self.seen().hand())
    }

    fn legal_actions(&self) -> Vec<usize> {
        self.seen().legal_moves().map(Move::index).collect()
    }

    fn observation<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i8>> {
        self.table.observation_array(py, self.seat)
    }

    fn action_mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i8>> {
        self.table.mask_array(py, self.seat)
    }

    #[pyo3(signature = (count, *, seed=None))]
    fn sample(&self, py: Python, count: i64, seed: Option<u64>) -> PyResult<Vec<Round>> {
        let count: Bounded<0, 100_000> = input::bounded("count", count)?;
        if self.table.position().turn().is_none() {
            return Err(PyValueError::new_err("the round is over, so no card is hidden"));
        }
        let rounds = || self.seen().sample_rounds(count.get() as usize, &mut input::dice(seed));
        Ok(py.detach(|| rounds().iter().map(|round| Round(Table::replaying(round))).collect()))
    }

    #[pyo3(signature = (bot="normal", *, seed=None))]
    fn bot_action(&self, py: Python, bot: &str, seed: Option<u64>) -> PyResult<usize> {
        let bot: BuiltIn = input::parse("bot", bot)?;
        if self.seen().legal_moves().len() == 0 {
            return Err(PyValueError::new_err(format!("it is not seat {}'s turn", self.seat)));
        }
        Ok(py.detach(|| bot.choose(&self.seen(), &mut input::dice(seed))).index())
    }

    fn options(&self, py: Python) -> Vec<(usize, f64, f64)> {
        let options = py.detach(|| Search::EXPERT.options(&self.seen()));
        options.iter().map(|it| (it.choice.index(), it.expected_score, it.standard_error)).collect()
    }

    fn __repr__(&self) -> String {
        format!("<View of seat {}, holding {}>", self.seat, self.seen().hand())
    }
}

impl View {
    pub const fn new(table: Table, seat: Seat) -> Self {
        Self { table, seat }
    }

    const fn seen(&self) -> SeatView<'_> {
        self.table.round().view(self.seat)
    }
}

/// Builds a seat's knowledge from the API's `Game` and its list of `Move`s. It ignores moves of
/// other rounds, and moves that are newer than the `version` of `game`.
fn knowledge(game: &Bound<PyAny>, moves: &Bound<PyAny>) -> PyResult<Knowledge> {
    let (you, round) = (optional(game, "you")?, optional(game, "round")?);
    let (you, round) = you.zip(round).ok_or_else(|| {
        invalid("game", "expected one that has begun, and in which you have a seat")
    })?;
    let (seats, version) = (list(&field(game, "seats")?)?, field(game, "version")?);
    let seat = |object: &Bound<PyAny>, name| {
        input::seat(name, field(object, name)?.extract()?, seats.len())
    };
    let cards = |object: &Bound<PyAny>, name| {
        Ok::<_, PyErr>(CardSet::from_iter(input::cards(name, &field(object, name)?)?))
    };
    let facts = |seat: &Bound<PyAny>| {
        Ok(SeatFacts {
            cards: field(seat, "cards")?.extract::<u8>()?.into(),
            laid_out: cards(seat, "laid_out")?,
        })
    };

    let mut seen = vec![];
    for made in list(moves)? {
        if field(&made, "round")?.eq(&round)? && field(&made, "seq")?.le(&version)? {
            let is_hidden = is_true(&made, "face_down")? && optional(&made, "discard")?.is_none();
            seen.push((
                seat(&made, "seat")?,
                if is_hidden { SeenMove::Discard(None) } else { read_move(&made)?.into() },
            ));
        }
    }
    Ok(Knowledge {
        rules: input::rules(&field(game, "rules")?)?,
        dealer: seat(game, "dealer")?,
        seat: seat(&you, "seat")?,
        hand: cards(&you, "hand")?,
        turn: optional(game, "turn")?.map(|turn| seat(&turn, "seat")).transpose()?,
        seats: seats.iter().map(facts).collect::<PyResult<_>>()?,
        moves: seen,
    })
}
