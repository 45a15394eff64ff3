//! Unless a test says otherwise, two instances share its database.

mod deadlines;
mod streams;
mod waits;
mod webhooks;
