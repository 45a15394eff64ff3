mod audit;
mod backups;
mod databases;
mod fairness;
mod limits;
mod observing;
mod pressure;
mod starting;
