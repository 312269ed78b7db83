//! Two jobs at once.

use std::sync::Barrier;
use std::{panic, thread};

/// Does `here` on this thread and `there` on another. Not every platform or sandbox has threads,
/// and where none starts, `there` is not done.
pub(super) fn join<A, B: Send>(
    here: impl FnOnce() -> A,
    there: impl FnOnce() -> B + Send,
) -> (A, Option<B>) {
    // A new thread tends to queue behind its parent. Meeting once puts them on two processors.
    let started = Barrier::new(2);
    thread::scope(|scope| {
        let helper = thread::Builder::new().spawn_scoped(scope, || {
            started.wait();
            there()
        });
        if helper.is_ok() {
            started.wait();
        }
        let result = here();
        (
            result,
            helper
                .ok()
                .map(|helper| helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause))),
        )
    })
}
