use std::env;

fn main() {
    // Macros embed these folders, but cannot tell Cargo to watch them for new files. A development
    // build reads the browser table from the disk instead, so editing it needs no build.
    println!("cargo::rerun-if-changed=migrations");
    if env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none() {
        println!("cargo::rerun-if-changed=api/web");
    }

    // Queries are checked against the records in `.sqlx`, even when DATABASE_URL is set for running the
    // server: that database may have no tables yet. `scripts/prepare-queries` sets SQLX_OFFLINE itself.
    println!("cargo::rerun-if-env-changed=SQLX_OFFLINE");
    if env::var_os("SQLX_OFFLINE").is_none() {
        println!("cargo::rustc-env=SQLX_OFFLINE=true");
    }
}
