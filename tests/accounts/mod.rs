mod deletion;
mod sessions;
mod users;
