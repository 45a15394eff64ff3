mod deletion;
mod sessions;
mod tokens;
mod users;
