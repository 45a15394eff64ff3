pub mod due;
pub mod entrants;
pub mod invitations;
pub mod list;
pub mod notices;
pub mod stages;
pub mod standings;
mod stored;

pub use self::stored::*;
