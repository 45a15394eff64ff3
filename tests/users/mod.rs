mod bots;
mod deletion;
mod export;
mod passwords;
mod profiles;
mod recovery;
mod sessions;
mod tokens;
