//! Extractors. A request that cannot be parsed gets a [`Problem`](super::problem::Problem) that names the
//! part at fault.

mod body;
mod caller;
mod fields;
mod format;
mod limits;
mod paging;
mod path;
mod prefer;
mod presence;
mod query;
mod wait;
mod write;

pub use self::body::{Body, Nothing, receive};
pub use self::caller::Viewer;
pub use self::fields::{Flag, required};
pub use self::format::Format;
pub use self::limits::ClientLimits;
pub use self::paging::Paging;
pub use self::path::{Id, Segment};
pub use self::prefer::Return;
pub use self::presence::AtTable;
pub use self::query::{CommaList, Query};
pub use self::wait::{Wait, WaitQuery};
pub use self::write::WriteContext;

/// Implements `FromRequest` with a function that needs only the request's head.
macro_rules! from_request_head {
    ($(<$generic:ident: $bound:path>)? for $name:ty, $read:expr) => {
        impl$(<$generic: $bound>)? actix_web::FromRequest for $name {
            type Error = $crate::http::problem::Problem;
            type Future = std::future::Ready<Result<Self>>;

            fn from_request(
                request: &actix_web::HttpRequest,
                _: &mut actix_web::dev::Payload,
            ) -> Self::Future {
                std::future::ready($read(request))
            }
        }
    };
}

pub(super) use from_request_head;
