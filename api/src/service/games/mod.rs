//! Games: what people and the worker do to them, and what each person may see of them.

mod history;
mod play;
mod seen;
mod write_path;

pub use self::play::Order;
pub use self::seen::{SeenGame, Target};
pub use self::write_path::GameRequest;
