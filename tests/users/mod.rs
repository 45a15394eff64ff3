mod deletion;
mod profiles;
mod sessions;
mod tokens;
