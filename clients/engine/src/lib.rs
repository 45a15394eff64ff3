//! The compiled part of the Python package `sevens_engine`. It has no rules of its own: each class wraps a type of
//! `sevens-domain`. The documentation that Python's users read is in `python/sevens_engine/_native.pyi`.

mod actions;
mod input;
mod round;
mod table;
mod tables;
mod view;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::actions::{IllegalActionError, action_of, move_of};
    #[pymodule_export]
    use crate::round::Round;
    #[pymodule_export]
    use crate::tables::Tables;
    #[pymodule_export]
    use crate::view::View;

    #[pymodule_export]
    const ACTIONS: usize = sevens_domain::Move::COUNT;
    #[pymodule_export]
    const PASS: usize = sevens_domain::Move::Pass.index();
}
