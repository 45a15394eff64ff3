pub(super) mod bots;
pub(super) mod email;
pub(super) mod export;
pub(super) mod me;
pub(super) mod recovery;
pub(super) mod sessions;
pub(super) mod tokens;
pub(super) mod users;
