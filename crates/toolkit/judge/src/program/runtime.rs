//! Fairness to languages whose runtime alone would fill a statement's memory.

use std::env;
use std::ffi::OsString;
use std::path::Path;

/// Megabytes that an interpreter needs for itself, by the start of its name.
const INTERPRETERS: [(&str, u64); 7] = [
    ("python", 16),
    ("pypy", 96),
    ("node", 64),
    ("ruby", 24),
    ("php", 24),
    ("mono", 32),
    ("dotnet", 64),
];
/// Megabytes that a JVM needs besides its heap.
const JVM: u64 = 96;
/// A JVM writes this to standard error, which gives it away even behind a script.
const JVM_GREETING: &str = "Picked up JAVA_TOOL_OPTIONS";

/// Settings that make collectors work within the limit, not within the machine's memory, and
/// sanitisers leave a trace.
pub(crate) fn environment(megabytes: u64) -> Vec<(String, OsString)> {
    // A collector needs room to copy in. These are defaults, which a command's own options beat.
    let heap = 2 * megabytes + 16;
    let mut java = OsString::from(format!(
        "-XX:MaxRAM={heap}m -XX:MaxRAMPercentage=100 -XX:MinRAMPercentage=100 \
         -XX:ActiveProcessorCount=1 -XX:-UsePerfData "
    ));
    java.push(env::var_os("JAVA_TOOL_OPTIONS").unwrap_or_default());
    let mut settings = vec![
        ("JAVA_TOOL_OPTIONS".to_owned(), java),
        ("ONLINE_JUDGE".to_owned(), "1".into()),
        ("ASAN_OPTIONS".to_owned(), "detect_leaks=0:handle_abort=1:handle_sigill=1".into()),
        ("UBSAN_OPTIONS".to_owned(), "print_stacktrace=1".into()),
        ("GOMEMLIMIT".to_owned(), format!("{}KiB", megabytes * 768).into()),
        // On a busy machine a collector in a thread of its own falls behind the garbage.
        ("GOMAXPROCS".to_owned(), "1".into()),
        // Printing a backtrace takes more memory than the limit, which would hide the crash.
        ("RUST_BACKTRACE".to_owned(), "0".into()),
    ];
    if let (None, Ok(here)) = (env::var_os("CLASSPATH"), env::current_dir()) {
        settings.push(("CLASSPATH".to_owned(), here.into()));
    }
    settings
}

/// Megabytes allowed on top of the limit, given a run's command and standard error.
pub(crate) fn memory_allowance(command: &[OsString], stderr: &str, megabytes: u64) -> u64 {
    if stderr.contains(JVM_GREETING) {
        return most_memory_allowance(megabytes);
    }
    let allowance = |word: &OsString| {
        let name = Path::new(word).file_name()?.to_str()?;
        let name = if name.ends_with(".py") { "python" } else { name };
        INTERPRETERS.iter().find(|(start, _)| name.starts_with(start)).map(|known| known.1)
    };
    command.iter().find_map(allowance).unwrap_or(0)
}

/// The most that [`memory_allowance`] gives.
pub(crate) fn most_memory_allowance(megabytes: u64) -> u64 {
    megabytes + JVM
}

/// Standard error without what [`environment`] causes.
pub(crate) fn without_noise(stderr: &str) -> String {
    let lines: Vec<&str> = stderr.lines().filter(|line| !line.starts_with(JVM_GREETING)).collect();
    lines.join("\n").trim().to_owned()
}
