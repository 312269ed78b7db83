//! Runs jobs on several threads, and hands back their results in the order they were given.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, Scope};

type Job<'a, T> = Box<dyn FnOnce() -> T + Send + 'a>;
type Submitted<'a, T> = (Job<'a, T>, Sender<T>);

pub(super) struct Pool<'a, T> {
    submitted: Sender<Submitted<'a, T>>,
    unclaimed: Arc<Mutex<Receiver<Submitted<'a, T>>>>,
    results: VecDeque<Receiver<T>>,
    workers: usize,
}

impl<'a, T: Send + 'a> Pool<'a, T> {
    /// Until workers are hired, each job runs on the calling thread when its result is asked for.
    pub(super) fn new() -> Self {
        let (submitted, unclaimed) = mpsc::channel();
        let unclaimed = Arc::new(Mutex::new(unclaimed));
        Self { submitted, unclaimed, results: VecDeque::new(), workers: 0 }
    }

    /// Starts as many of `workers` threads as the system allows. They end with the pool. One
    /// worker would only leave the calling thread idle, so none is started then.
    pub(super) fn start_threads(&mut self, scope: &'a Scope<'a, '_>, workers: usize) {
        for _ in 0..if workers > 1 { workers } else { 0 } {
            let unclaimed = Arc::clone(&self.unclaimed);
            let work = move || while run_next(&unclaimed).is_some() {};
            self.workers += usize::from(thread::Builder::new().spawn_scoped(scope, work).is_ok());
        }
    }

    pub(super) fn submit(&mut self, job: impl FnOnce() -> T + Send + 'a) {
        let (sender, result) = mpsc::channel();
        self.submitted.send((Box::new(job), sender)).expect("the pool holds the other end");
        self.results.push_back(result);
    }

    /// Waits for the result of the oldest job, if there is one.
    pub(super) fn collect(&mut self) -> Option<T> {
        let result = self.results.pop_front()?;
        if self.workers == 0 {
            run_next(&self.unclaimed);
        }
        Some(result.recv().expect("a worker panicked"))
    }
}

fn run_next<T>(unclaimed: &Mutex<Receiver<Submitted<'_, T>>>) -> Option<()> {
    let (job, result) = unclaimed.lock().ok()?.recv().ok()?;
    result.send(job()).ok()
}
