mod analyses;
mod events;
mod filters;
mod ratings;
mod records;
mod stats;
