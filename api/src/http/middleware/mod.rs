mod admit;
mod normalize;
mod observe;

pub use self::admit::admit;
pub use self::normalize::normalize;
pub use self::observe::{REQUEST_ID, observe};
