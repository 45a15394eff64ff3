mod audit;
mod limits;
mod observing;
mod pressure;
mod safekeeping;
mod starting;
