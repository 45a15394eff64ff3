//! What each of the program's commands does.

pub mod audit;
pub mod backup;
pub mod reset_password;
pub mod serve;

/// Runs a command's async part on this thread, where it may spawn tasks that are not `Send`.
fn block_on<T>(work: impl Future<Output = T>) -> T {
    actix_web::rt::System::new().block_on(work)
}
