pub(super) mod batcher;
pub mod clock;
pub mod idempotency;
pub(super) mod page;
pub mod pools;
pub(super) mod rows;
