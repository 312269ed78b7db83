//! Ending in good order.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// A flag that Ctrl-C and requests to terminate raise, instead of ending the process.
pub(super) fn interruption_flag() -> std::io::Result<Arc<AtomicBool>> {
    let flag = Arc::default();
    for signal in [signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(&flag))?;
    }
    Ok(flag)
}
