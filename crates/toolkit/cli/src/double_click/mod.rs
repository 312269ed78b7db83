//! A program that is opened from a file manager on Windows, in a window that closes when it ends.

#[cfg(windows)]
mod file_manager;
mod steps;
mod window;

pub(crate) use window::run;

pub(crate) fn has_happened() -> bool {
    std::cfg_select! {
        windows => file_manager::is_parent(),
        _ => false,
    }
}
