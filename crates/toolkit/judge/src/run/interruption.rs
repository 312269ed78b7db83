//! Ending in good order.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock};

/// The one flag that Ctrl-C and requests to terminate raise, instead of ending the process.
pub(super) fn interruption_flag() -> std::io::Result<Arc<AtomicBool>> {
    static FLAG: OnceLock<Arc<AtomicBool>> = OnceLock::new();
    let mut is_new = false;
    let flag = FLAG.get_or_init(|| {
        is_new = true;
        Arc::default()
    });
    if is_new {
        for signal in [signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM] {
            signal_hook::flag::register(signal, Arc::clone(flag))?;
        }
    }
    Ok(Arc::clone(flag))
}
