mod bodies;
mod errors;
mod pages;
mod retries;
