//! The pages that the server serves to a browser. The pages load nothing from any other site.

mod docs;
mod errors;
mod file;
mod invites;
mod llms;
mod reader;
mod table;
mod unsubscribe;

use actix_web::web::ServiceConfig;

pub use self::llms::Guide;
pub use self::reader::language_of;
pub use self::table::{guarded, page};

/// Registers the pages. This must be called after the API's routes are registered, because the
/// browser table matches every remaining path.
pub fn configure(config: &mut ServiceConfig) {
    config
        .configure(docs::configure)
        .configure(errors::configure)
        .configure(invites::configure)
        .configure(llms::configure)
        .configure(unsubscribe::configure)
        .configure(table::configure);
}
