fn main() {
    // Macros embed these folders, but cannot tell Cargo to watch them for new files.
    println!("cargo::rerun-if-changed=api/web");
    println!("cargo::rerun-if-changed=migrations");
}
