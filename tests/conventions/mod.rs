mod bodies;
mod errors;
mod retries;
mod static_files;
