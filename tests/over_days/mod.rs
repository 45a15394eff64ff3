//! Unless a test says otherwise, two instances share its database.

mod deadlines;
mod outages;
mod streams;
mod waits;
mod webhooks;
