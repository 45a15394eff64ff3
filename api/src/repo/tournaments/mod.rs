pub mod due;
pub mod entrants;
pub mod list;
pub mod stages;
mod stored;

pub use self::stored::*;
