//! Works on several inputs in parallel, and reports on them in order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;

use rayon::prelude::*;

use crate::input::Input;
use crate::status::Failure;

/// Hands each result of `work` to `report` as soon as those before it are done. `work` is told how
/// many threads it may use, if it has to share them.
pub(super) fn run<T: Send>(
    inputs: &[Input],
    work: impl Fn(&Input, Option<usize>) -> T + Sync,
    mut report: impl FnMut(&Input, T) -> Result<(), Failure>,
) -> Result<(), Failure> {
    // Starting the pool takes longer than most mazes do, and a sandbox may allow no threads.
    let Some(Ok(pool)) = (inputs.len() > 1).then(|| rayon::ThreadPoolBuilder::new().build()) else {
        return inputs.iter().try_for_each(|input| report(input, work(input, None)));
    };
    let threads = Some((pool.current_num_threads() / inputs.len()).max(1));
    let (abandoned, work) = (&AtomicBool::new(false), &work);
    let (sender, results) = mpsc::channel();
    pool.in_place_scope(|scope| {
        scope.spawn(move |_| {
            let wanted =
                inputs.iter().enumerate().take_while(|_| !abandoned.load(Ordering::Relaxed));
            // The receiver is gone only once the batch is abandoned.
            wanted
                .par_bridge()
                .for_each(|(index, input)| drop(sender.send((index, work(input, threads)))));
        });
        let (mut early, mut next) = (BTreeMap::new(), 0);
        for (index, result) in results {
            early.insert(index, result);
            while let Some(result) = early.remove(&next) {
                report(&inputs[next], result)
                    .inspect_err(|_| abandoned.store(true, Ordering::Relaxed))?;
                next += 1;
            }
        }
        Ok(())
    })
}
