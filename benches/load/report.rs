use std::fmt;
use std::time::Duration;

/// How long each request of one measurement took.
pub struct Timings {
    sorted: Vec<Duration>,
    elapsed: Duration,
}

impl Timings {
    pub fn new(mut times: Vec<Duration>, elapsed: Duration) -> Self {
        times.sort();
        Self { sorted: times, elapsed }
    }

    /// Requests a second.
    pub fn rate(&self) -> f64 {
        self.sorted.len() as f64 / self.elapsed.as_secs_f64()
    }

    pub fn percentile_ms(&self, percent: usize) -> f64 {
        self.sorted[self.sorted.len() * percent / 100].as_secs_f64() * 1000.0
    }
}

/// Each figure's median over the rounds, with its range.
#[derive(Default)]
pub struct Report(Vec<(String, Vec<f64>)>);

impl Report {
    pub fn add(&mut self, name: &str, value: f64) {
        match self.0.iter_mut().find(|(known, _)| known == name) {
            Some((_, values)) => values.insert(values.partition_point(|&v| v < value), value),
            None => self.0.push((name.into(), vec![value])),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, values) in &self.0 {
            let median = values[values.len() / 2].midpoint(values[(values.len() - 1) / 2]);
            let decimals = if median < 100.0 { 2 } else { 0 };
            write!(out, "{name:<52}{median:>10.decimals$}")?;
            if let [least, .., most] = values[..] {
                write!(out, "  ({least:.decimals$} to {most:.decimals$})")?;
            }
            writeln!(out)?;
        }
        Ok(())
    }
}

pub fn median_ms(times: Vec<Duration>) -> f64 {
    Timings::new(times, Duration::ZERO).percentile_ms(50)
}
