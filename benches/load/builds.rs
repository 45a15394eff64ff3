//! The same games on other builds of the program, such as the last release or the quick profile.

use clap::ValueEnum;
use sevens::cluster::Cluster;

use crate::report::Report;
use crate::server::start_builds;
use crate::speed::{self, Load};
use crate::{Plan, floor};

pub async fn measure(plan: &Plan, cluster: &Cluster, report: &mut Report) -> anyhow::Result<()> {
    for (n, &load) in plan.load.iter().enumerate() {
        let builds = start_builds(plan, cluster, &format!("builds_{n}"), "off")?;
        let what = load.to_possible_value().map(|it| it.get_name().to_owned()).unwrap_or_default();
        for round in 1..=plan.rounds {
            eprintln!("builds: {what}, round {round} of {}", plan.rounds);
            let mut rates = vec![0.0; builds.len()];
            // A different one goes first in each round.
            for n in (0..builds.len()).cycle().skip(round as usize).take(builds.len()) {
                // Or one build would pay for cleaning up after another.
                floor::psql(&builds[n].1.database_url, "CHECKPOINT")?;
                rates[n] = speed::run(plan, &builds[n].1, load).await?.rate();
                report.add(&format!("{what} a second, {}", builds[n].0), rates[n]);
            }
            for ((name, _), rate) in builds.iter().zip(&rates).skip(1) {
                report.add(&format!("{what}, this build / {name}"), rates[0] / rate);
            }
        }
        for (name, server) in builds {
            report.add(&format!("{what}, peak MB, {name}"), server.memory_mb("VmHWM")?);
            let url = server.database_url.clone();
            drop(server);
            if load == Load::Moves {
                let stored = speed::stored_for_each_game(&url)? / 1e3;
                report.add(&format!("KB stored for each game, {name}"), stored);
            }
        }
    }
    Ok(())
}
