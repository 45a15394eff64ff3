//! Plays many rounds at once, taking and returning NumPy arrays.

use numpy::{IntoPyArray, PyArray1, PyArray2, PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use rand::seq::IteratorRandom;
use sevens_domain::bot::duel::{BuiltIn, Dice};
use sevens_domain::{Bounded, Deal, Move, PlayerCount, Rules, Seat};

use crate::actions::{IllegalActionError, legal_move};
use crate::input::{self, invalid};
use crate::table::Table;

type Matrix<'py, T> = Bound<'py, PyArray2<T>>;
type Column<'py, T> = Bound<'py, PyArray1<T>>;

#[pyclass(module = "sevens_engine")]
pub struct Tables {
    /// Each round, with the seat for which the caller chooses the next move. A round that ends is
    /// replaced at once, so all of these rounds are in play.
    tables: Vec<(Table, Seat)>,
    dealer: Dealer,
}

struct Dealer {
    rules: Rules,
    players: PlayerCount,
    /// The bot that plays every seat except the caller's. If `None`, the caller plays every seat.
    against: Option<BuiltIn>,
    dice: Dice,
}

impl Dealer {
    fn deal(&mut self) -> (Table, Seat) {
        let [dealer, own] = [(); 2].map(|()| {
            Seat::all(self.players.count()).choose(&mut self.dice).expect("there are seats")
        });
        let mut table = Table::new(self.rules, Deal::random(self.players, dealer, &mut self.dice));
        let seat =
            self.play_on(&mut table, own).expect("every seat has a turn before a round can end");
        (table, seat)
    }

    /// Lets the bot, if there is one, play until the caller must choose a move. Returns the seat on turn, or
    /// `None` if the round ends first.
    fn play_on(&mut self, table: &mut Table, own: Seat) -> Option<Seat> {
        if let Some(bot) = self.against {
            table.play_by(bot, Some(own), &mut self.dice);
        }
        table.position().turn()
    }
}

#[pymethods]
impl Tables {
    #[new]
    #[pyo3(signature = (count, players=4, *, seed=None, against=None, **rules))]
    fn new(
        py: Python,
        count: i64,
        players: i64,
        seed: Option<u64>,
        against: Option<&str>,
        rules: Option<&Bound<PyDict>>,
    ) -> PyResult<Self> {
        let count: Bounded<1, 1_000_000> = input::bounded("count", count)?;
        let mut dealer = Dealer {
            rules: input::keyword_rules(rules)?,
            players: input::bounded("players", players)?,
            against: against.map(|bot| input::parse("against", bot)).transpose()?,
            dice: input::dice(seed),
        };
        Ok(Self { tables: py.detach(|| (0..count.get()).map(|_| dealer.deal()).collect()), dealer })
    }

    const fn __len__(&self) -> usize {
        self.tables.len()
    }

    #[getter]
    fn seats<'py>(&self, py: Python<'py>) -> Column<'py, i64> {
        PyArray1::from_iter(py, self.tables.iter().map(|(_, seat)| seat.index() as i64))
    }

    fn observations<'py>(&self, py: Python<'py>) -> PyResult<Matrix<'py, i8>> {
        self.rows(py, Table::observation_size(self.dealer.players.count()), Table::observe)
    }

    fn action_masks<'py>(&self, py: Python<'py>) -> PyResult<Matrix<'py, i8>> {
        self.rows(py, Move::COUNT, Table::mask)
    }

    #[pyo3(signature = (bot="normal"))]
    fn bot_actions<'py>(&mut self, py: Python<'py>, bot: &str) -> PyResult<Column<'py, i64>> {
        let (bot, dice) = (input::parse::<BuiltIn>("bot", bot)?, &mut self.dealer.dice);
        let choose = |(table, seat): &(Table, Seat)| {
            bot.choose(&table.round().view(*seat), dice).index() as i64
        };
        Ok(py.detach(|| Vec::from_iter(self.tables.iter().map(choose))).into_pyarray(py))
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: &Bound<'py, PyAny>,
    ) -> PyResult<(Matrix<'py, i32>, Column<'py, bool>)> {
        let (count, players) = (self.tables.len(), self.dealer.players.count());
        let actions = whole_numbers(actions).ok().filter(|actions| actions.len() == count);
        let actions = actions.ok_or_else(|| {
            invalid(
                "actions",
                format_args!("expected a whole number for each of the {count} tables"),
            )
        })?;
        let (scores, done) =
            py.detach(|| self.play(&actions)).map_err(IllegalActionError::new_err)?;
        Ok((scores.into_pyarray(py).reshape([count, players])?, done.into_pyarray(py)))
    }

    fn __repr__(&self) -> String {
        format!(
            "<{} Tables of {} for {}>",
            self.tables.len(),
            self.dealer.rules.variant,
            self.dealer.players
        )
    }
}

impl Tables {
    /// Builds a NumPy matrix with one row for each table. `write` fills in each row, which starts as zeros.
    fn rows<'py>(
        &self,
        py: Python<'py>,
        width: usize,
        write: impl Fn(&Table, Seat, &mut [i8]) + Sync,
    ) -> PyResult<Matrix<'py, i8>> {
        let matrix = PyArray2::zeros(py, [self.tables.len(), width], false);
        let mut cells = matrix.readwrite();
        let rows = cells.as_slice_mut()?.chunks_mut(width);
        py.detach(|| {
            self.tables.iter().zip(rows).for_each(|((table, seat), row)| write(table, *seat, row));
        });
        Ok(matrix)
    }

    /// Makes one move at each table, or makes no moves if any action is illegal. Returns each
    /// table's scores, which are zero unless its round ended, and a flag for each table that says
    /// whether its round ended.
    fn play(&mut self, actions: &[i64]) -> Result<(Vec<i32>, Vec<bool>), String> {
        let check = |(index, ((table, _), &action)): (usize, (&(Table, Seat), _))| {
            legal_move(table.position(), action).map_err(|why| format!("at table {index}, {why}"))
        };
        let moves: Vec<_> =
            self.tables.iter().zip(actions).enumerate().map(check).collect::<Result<_, _>>()?;
        let players = self.dealer.players.count();
        let (mut scores, mut done) = (vec![0; moves.len() * players], vec![false; moves.len()]);
        for (index, (slot, choice)) in self.tables.iter_mut().zip(moves).enumerate() {
            slot.0.play(choice);
            if let Some(seat) = self.dealer.play_on(&mut slot.0, slot.1) {
                slot.1 = seat;
                continue;
            }
            let result = slot.0.position().result().expect("the round is over");
            scores[index * players..]
                .iter_mut()
                .zip(result.scores())
                .for_each(|(cell, score)| *cell = score);
            (*slot, done[index]) = (self.dealer.deal(), true);
        }
        Ok((scores, done))
    }
}

/// Reads a sequence of integers. A NumPy array of `int64` is copied all at once. Any other iterable
/// is read one item at a time, and an item that is not an integer is an error.
fn whole_numbers(values: &Bound<PyAny>) -> PyResult<Vec<i64>> {
    match values.extract::<PyReadonlyArray1<i64>>() {
        Ok(array) => Ok(array.as_array().to_vec()),
        Err(_) => values.try_iter()?.map(|value| value?.extract()).collect(),
    }
}
