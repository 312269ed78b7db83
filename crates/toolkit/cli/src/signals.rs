//! What Ctrl-C and its like do.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use signal_hook::{consts, flag};

static INTERRUPT: OnceLock<Arc<AtomicBool>> = OnceLock::new();

/// A flag that Ctrl-C sets from now on, in place of ending the program. A second one ends it.
pub(crate) fn interrupt() -> &'static AtomicBool {
    INTERRUPT.get_or_init(|| {
        let interrupt = Arc::new(AtomicBool::new(false));
        // If these fail, Ctrl-C still ends the program, only without the best answer so far.
        let _ = flag::register_conditional_default(consts::SIGINT, Arc::clone(&interrupt));
        let _ = flag::register(consts::SIGINT, Arc::clone(&interrupt));
        interrupt
    })
}

pub(crate) fn is_interrupted() -> bool {
    INTERRUPT.get().is_some_and(|interrupt| interrupt.load(Ordering::Relaxed))
}

/// With nothing left to cut short, the next Ctrl-C ends the program.
pub(crate) fn stop_catching() {
    INTERRUPT.get().inspect(|interrupt| interrupt.store(true, Ordering::Relaxed));
}

/// The last write of a command takes a moment and is seen through, so that Ctrl-C or a quota
/// leaves nothing half-written.
pub(crate) fn outlast() -> io::Result<()> {
    #[cfg(unix)]
    let others = [consts::SIGHUP, consts::SIGXFSZ];
    #[cfg(not(unix))]
    let others = [];
    let unheeded = Arc::new(AtomicBool::new(false));
    for &signal in consts::TERM_SIGNALS.iter().chain(&others) {
        flag::register(signal, Arc::clone(&unheeded))?;
    }
    Ok(())
}
