mod bodies;
mod errors;
mod http;
mod retries;
mod static_files;
mod typing;
