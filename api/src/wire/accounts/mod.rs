pub(super) mod tokens;
pub(super) mod users;
