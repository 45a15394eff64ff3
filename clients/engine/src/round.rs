//! The Python class for one round, which gives access to every hand.

use numpy::PyArray1;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use sevens_domain::{Bounded, Deal, Move, PlayerCount, Seat};

use crate::actions::{IllegalActionError, legal_move, read_move};
use crate::input::{self, field, invalid, list};
use crate::table::{Table, codes};
use crate::view::View;

#[pyclass(module = "sevens_engine")]
pub struct Round(pub Table);

#[pymethods]
impl Round {
    #[new]
    #[pyo3(signature = (players=None, *, seed=None, hands=None, dealer=0, **rules))]
    fn new(
        players: Option<i64>,
        seed: Option<u64>,
        hands: Option<&Bound<PyAny>>,
        dealer: i64,
        rules: Option<&Bound<PyDict>>,
    ) -> PyResult<Self> {
        let players: Option<PlayerCount> =
            players.map(|count| input::bounded("players", count)).transpose()?;
        let deal = match (hands, players.unwrap_or(PlayerCount::of(4))) {
            (Some(hands), _) => input::deal(hands, dealer)?,
            (None, players) => Deal::random(
                players,
                input::seat("dealer", dealer, players.count())?,
                &mut input::dice(seed),
            ),
        };
        if players.is_some_and(|players| players != deal.players()) {
            return Err(invalid("hands", "expected one for each of the `players`"));
        }
        Ok(Self(Table::new(input::keyword_rules(rules)?, deal)))
    }

    #[staticmethod]
    #[pyo3(signature = (record, round=1, *, moves=None))]
    fn from_record(record: &Bound<PyAny>, round: i64, moves: Option<usize>) -> PyResult<Self> {
        let rounds = list(&field(record, "rounds")?)?;
        let dealt =
            usize::try_from(round.saturating_sub(1)).ok().and_then(|index| rounds.get(index));
        let dealt = dealt.ok_or_else(|| {
            invalid("round", format_args!("the record has rounds 1 to {}", rounds.len()))
        })?;
        let deal = input::deal(&field(dealt, "hands")?, field(dealt, "dealer")?.extract()?)?;
        let mut table = Table::new(input::rules(&field(&field(record, "game")?, "rules")?)?, deal);
        for made in list(&field(record, "moves")?)? {
            if field(&made, "round")?.eq(round)? && Some(table.round().moves().len()) != moves {
                let choice = legal_move(table.position(), read_move(&made)?.index() as i64);
                table.play(
                    choice.map_err(|why| invalid("moves", format_args!("in {made}, {why}")))?,
                );
            }
        }
        if moves.is_none() && table.position().turn().is_some() {
            return Err(invalid(
                "record",
                format_args!("its moves stop before the end of round {round}"),
            ));
        }
        Ok(Self(table))
    }

    #[getter]
    const fn players(&self) -> usize {
        self.0.players()
    }

    #[getter]
    fn turn(&self) -> Option<usize> {
        self.0.position().turn().map(Seat::index)
    }

    #[getter]
    fn winner(&self) -> Option<usize> {
        self.0.position().winner().map(Seat::index)
    }

    #[getter]
    fn scores(&self) -> Option<Vec<i32>> {
        self.0.position().result().map(|result| result.scores().collect())
    }

    #[getter]
    fn hands(&self) -> Vec<Vec<&'static str>> {
        Seat::all(self.players()).map(|seat| codes(self.0.position().hand(seat))).collect()
    }

    #[getter]
    fn played(&self) -> Vec<&'static str> {
        codes(self.0.position().layout().played())
    }

    #[getter]
    fn history(&self) -> Vec<(usize, usize)> {
        self.0
            .round()
            .moves()
            .iter()
            .map(|&(seat, choice)| (seat.index(), choice.index()))
            .collect()
    }

    fn legal_actions(&self) -> Vec<usize> {
        self.0.position().moves().map(Move::index).collect()
    }

    fn step(&mut self, action: i64) -> PyResult<()> {
        self.0.play(legal_move(self.0.position(), action).map_err(IllegalActionError::new_err)?);
        Ok(())
    }

    #[pyo3(signature = (seat=None))]
    fn observation<'py>(
        &self,
        py: Python<'py>,
        seat: Option<i64>,
    ) -> PyResult<Bound<'py, PyArray1<i8>>> {
        Ok(self.0.observation_array(py, self.seat(seat)?))
    }

    #[pyo3(signature = (seat=None))]
    fn action_mask<'py>(
        &self,
        py: Python<'py>,
        seat: Option<i64>,
    ) -> PyResult<Bound<'py, PyArray1<i8>>> {
        Ok(self.0.mask_array(py, self.seat(seat)?))
    }

    #[pyo3(signature = (seat=None))]
    fn view(&self, seat: Option<i64>) -> PyResult<View> {
        Ok(View::new(self.0.clone(), self.seat(seat)?))
    }

    #[pyo3(signature = (bot="normal", *, seed=None))]
    fn play_out(&mut self, py: Python, bot: &str, seed: Option<u64>) -> PyResult<Vec<i32>> {
        let bot = input::parse("bot", bot)?;
        py.detach(|| self.0.play_by(bot, None, &mut input::dice(seed)));
        Ok(self.scores().expect("the round is over"))
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    /// This method, `__getstate__` and `__setstate__` let Python's `pickle` and `copy` rebuild a
    /// round. The round is created from its rules and deal, and then its actions are replayed.
    fn __getnewargs_ex__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyTuple>, Bound<'py, PyDict>)> {
        let (rules, deal, keywords) =
            (self.0.round().rules(), self.0.round().deal(), PyDict::new(py));
        keywords.set_item("hands", Vec::from_iter(deal.hands().iter().copied().map(codes)))?;
        keywords.set_item("dealer", deal.dealer().index())?;
        keywords.set_item("variant", rules.variant.as_str())?;
        keywords.set_item("ace", rules.ace.as_str())?;
        keywords.set_item("opening", rules.opening.as_str())?;
        keywords.set_item("scoring", rules.scoring.as_str())?;
        keywords.set_item("passes", rules.passes.map(Bounded::get))?;
        keywords.set_item("wrap", rules.wrap.as_str())?;
        Ok((PyTuple::empty(py), keywords))
    }

    fn __getstate__(&self) -> Vec<(usize, usize)> {
        self.history()
    }

    fn __setstate__(&mut self, history: Vec<(usize, i64)>) -> PyResult<()> {
        history.into_iter().try_for_each(|(_, action)| self.step(action))
    }

    fn __repr__(&self) -> String {
        let state = self.turn().map_or("over".into(), |seat| format!("seat {seat} to move"));
        let (variant, moves) = (self.0.round().rules().variant, self.0.round().moves().len());
        format!("<Round of {variant} for {}, after {moves} moves, {state}>", self.players())
    }
}

impl Round {
    /// The seat with the index `named`, or the seat on turn if `named` is `None`.
    fn seat(&self, named: Option<i64>) -> PyResult<Seat> {
        match named {
            Some(index) => input::seat("seat", index, self.players()),
            None => self
                .0
                .position()
                .turn()
                .ok_or_else(|| PyValueError::new_err("the round is over, so name a `seat`")),
        }
    }
}
