pub mod credentials;
pub mod emails;
pub mod export;
pub mod recovery;
pub mod sessions;
pub mod time_off;
pub mod tokens;
pub mod users;
