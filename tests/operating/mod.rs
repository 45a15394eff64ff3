mod audit;
mod backups;
mod limits;
mod observing;
mod pressure;
mod starting;
