mod bodies;
mod errors;
mod retries;
