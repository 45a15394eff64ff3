//! What each of the program's commands does.

pub mod audit;
pub mod backup;
pub mod reset_password;
pub mod serve;

/// Runs a command's async part on this thread, where it may spawn tasks that are not `Send`.
fn block_on<T>(work: impl Future<Output = T>) -> T {
    // The system's own set of tasks would be dropped outside the runtime, where a task that holds a
    // pooled connection panics.
    let own_tasks = async { tokio::task::LocalSet::new().run_until(work).await };
    actix_web::rt::System::new().block_on(own_tasks)
}
