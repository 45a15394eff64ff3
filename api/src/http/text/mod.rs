pub mod calendar;
pub mod lists;
pub(super) mod standings;
pub(super) mod table;
