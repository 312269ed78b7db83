//! Works on several inputs in parallel, and reports on them in order.

use std::collections::BTreeMap;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use rayon::prelude::*;

use crate::signals::is_interrupted;
use crate::status::Failure;

/// After Ctrl-C, work in hand is waited for this many times, and then left: it may be blocked on a pipe.
const LAST_WAITS: usize = 6;
const WAIT: Duration = Duration::from_millis(50);

/// Hands each result of `work` to `report` as soon as those before it are done, and returns how
/// many inputs Ctrl-C left without one. `work` is told how many threads it may use, if it has to
/// share them.
pub(super) fn run<I: Clone + Send + Sync + 'static, T: Send + 'static>(
    inputs: &[I],
    work: impl Fn(&I, Option<usize>) -> T + Send + Sync + 'static,
    mut report: impl FnMut(&I, T) -> Result<(), Failure>,
) -> Result<usize, Failure> {
    // Starting the pool takes longer than most mazes do, and a sandbox may allow no threads.
    let Some(Ok(pool)) = (inputs.len() > 1).then(|| rayon::ThreadPoolBuilder::new().build()) else {
        let mut left = inputs.len();
        for input in inputs.iter().take_while(|_| !is_interrupted()) {
            report(input, work(input, None))?;
            left -= 1;
        }
        return Ok(left);
    };
    let threads = Some((pool.current_num_threads() / inputs.len()).max(1));
    let ((sender, results), queue) = (mpsc::channel(), inputs.to_vec());
    pool.spawn(move || {
        let wanted = queue.iter().enumerate().take_while(|_| !is_interrupted()).par_bridge();
        // Sending fails once the batch is abandoned, which stops the rest.
        wanted.try_for_each(|(index, input)| sender.send((index, work(input, threads))).ok());
    });
    let (mut early, mut next, mut waits) = (BTreeMap::new(), 0, 0);
    while waits < LAST_WAITS {
        match results.recv_timeout(WAIT) {
            Ok((index, result)) => drop(early.insert(index, result)),
            Err(RecvTimeoutError::Timeout) => waits += usize::from(is_interrupted()),
            Err(RecvTimeoutError::Disconnected) => break,
        }
        while let Some(result) = early.remove(&next) {
            report(&inputs[next], result)?;
            next += 1;
        }
    }
    let left = inputs.len() - next - early.len();
    early.into_iter().try_for_each(|(index, result)| report(&inputs[index], result))?;
    Ok(left)
}
