//! Puts one maze to a program, as a contest would, and gives the verdict.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use grid_text::{Message, say};

use crate::error::Result;
use crate::run::{Ending, Job, Launcher, MEGABYTE, Run};
use crate::source::decode;
use crate::subject::Subject;
use crate::trace::pascal_error;
use crate::{Contest, Limits, Test, Trial, Verdict, program};

const INPUT_NAMES: [&str; 6] =
    ["INPUT.TXT", "input.txt", "Input.txt", "INPUT.txt", "input.TXT", "Input.TXT"];
/// Room for debugging output about every cell of the largest maze.
const FLOOD_MEGABYTES: u64 = 32;
/// No answer is anywhere near so long.
const READ_BYTES: u64 = MEGABYTE;
const KEPT_CHARACTERS: usize = 400;
const OUT_OF_MEMORY: [&str; 4] =
    ["OutOfMemoryError", "MemoryError", "std::bad_alloc", "memory allocation of"];

/// A real program, in its scratch folder.
pub(crate) struct Executable<'a> {
    contest: &'a Contest,
    launcher: Launcher,
    command: Vec<OsString>,
    stack_megabytes: u64,
    is_traced: bool,
}

impl<'a> Executable<'a> {
    pub(crate) fn new(
        contest: &'a Contest,
        launcher: Launcher,
        command: Vec<OsString>,
        stack_megabytes: u64,
    ) -> Self {
        Self { contest, launcher, command, stack_megabytes, is_traced: false }
    }

    /// The same, but asked where it is when it passes a limit.
    pub(crate) fn traced(self) -> Self {
        Self { is_traced: true, ..self }
    }

    /// A fresh folder with the input in it, and the job of running the program there.
    fn prepare(&self, input: &str, limits: Limits) -> Result<Job> {
        let scratch = self.launcher.scratch();
        // On Windows a virus scanner may still hold a file of the last run.
        let is_gone = |folder: &PathBuf| fs::remove_dir_all(folder).is_ok() || !folder.exists();
        let mut folders = (1..).map(|number: u32| scratch.join(format!("run-{number}")));
        let folder = folders.find(is_gone).expect("some name is unused");
        fs::create_dir(&folder)?;
        // A file of its own, since a program may open INPUT.TXT exclusively.
        let stdin = folder.with_extension("stdin");
        fs::write(&stdin, input)?;
        let first = folder.join(INPUT_NAMES[0]);
        fs::write(&first, input)?;
        for other in INPUT_NAMES[1..].iter().map(|name| folder.join(name)) {
            // Where letter case is ignored, the other names exist already.
            if fs::hard_link(&first, &other).is_err() && !other.exists() {
                fs::write(other, input)?;
            }
        }
        let megabytes = limits.megabytes + program::most_memory_allowance(limits.megabytes) + 1;
        Ok(Job {
            command: self.command.clone(),
            environment: program::environment(limits.megabytes),
            folder,
            stdin: Some(stdin),
            stdout: scratch.join("stdout"),
            limits: Limits { megabytes, ..limits },
            file_bytes: FLOOD_MEGABYTES * MEGABYTE,
            stack_bytes: self.stack_megabytes * MEGABYTE,
            is_traced: self.is_traced,
        })
    }

    /// The verdict and its reason, unless the program ended well and only its answer counts.
    fn mishap(&self, run: &Run, limits: Limits) -> Option<(Verdict, Message)> {
        let allowance = program::memory_allowance(&self.command, &run.stderr, limits.megabytes);
        let seconds = limits.time.as_secs_f64().to_string();
        if run.usage.bytes > (limits.megabytes + allowance) * MEGABYTE {
            let megabytes = run.usage.bytes.div_ceil(MEGABYTE);
            return Some((Verdict::MemoryLimit, say!(used_memory, megabytes)));
        }
        let crash = match run.ending {
            Ending::Flooded => {
                return Some((Verdict::WrongAnswer, say!(flooded, megabytes = FLOOD_MEGABYTES)));
            }
            Ending::Asleep => return Some((Verdict::TimeLimit, say!(waited, seconds))),
            _ if run.usage.cpu > limits.time || run.ending == Ending::OverLimit => {
                return Some((Verdict::TimeLimit, say!(used_time, seconds)));
            }
            Ending::Exited(0) | Ending::OverLimit => return None,
            Ending::Exited(code) => pascal_error(&run.stderr).unwrap_or_else(|| exited_with(code)),
            Ending::Signalled(signal) => killed_by(signal),
        };
        let is_memory = OUT_OF_MEMORY.iter().any(|sign| run.stderr.contains(sign));
        let verdict = if is_memory { Verdict::MemoryLimit } else { Verdict::RuntimeError };
        Some((verdict, crash))
    }
}

impl Subject for Executable<'_> {
    fn try_on(&mut self, test: Test, limits: Limits) -> Result<Trial> {
        let job = self.prepare(&test.input, limits)?;
        let run = self.launcher.run(&job)?;
        let file = output_file(&job.folder);
        let output = read_output(file.as_ref().unwrap_or(&job.stdout))?;
        let (verdict, detail) = match self.mishap(&run, limits) {
            Some((verdict, detail)) => (verdict, Some(detail)),
            None if self.contest.is_answer(&output, &test.answer) => (Verdict::Accepted, None),
            None => (Verdict::WrongAnswer, None),
        };
        Ok(Trial {
            detail,
            usage: run.usage,
            stderr: program::without_noise(&run.stderr),
            stray_file: output.is_empty().then(|| stray_file(&job.folder)).flatten(),
            left_output_file_empty: file.is_some() && output.is_empty(),
            was_waiting: run.ending == Ending::Asleep,
            ..Trial::new(test, verdict, without_middle(output))
        })
    }

    fn check_interruption(&self) -> Result<()> {
        self.launcher.check_interruption()
    }
}

fn output_file(folder: &Path) -> Option<PathBuf> {
    let files = fs::read_dir(folder).ok()?.flatten();
    files
        .filter(|file| file.file_name().eq_ignore_ascii_case("output.txt") && file.path().is_file())
        .max_by_key(|file| file.metadata().map_or(0, |file| file.len()))
        .map(|file| file.path())
}

fn read_output(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(READ_BYTES).read_to_end(&mut bytes)?;
    Ok(decode(&bytes).trim().to_owned())
}

fn stray_file(folder: &Path) -> Option<String> {
    let written = fs::read_dir(folder)
        .ok()?
        .flatten()
        .filter(|it| it.metadata().is_ok_and(|it| it.len() > 0));
    let mut names = written.map(|file| file.file_name().to_string_lossy().into_owned());
    names.find(|name| !name.eq_ignore_ascii_case(INPUT_NAMES[0]))
}

/// Prompts come before an answer, and debugging on either side of it.
fn without_middle(output: String) -> String {
    let starts: Vec<usize> = output.char_indices().map(|(start, _)| start).collect();
    match starts.len() > KEPT_CHARACTERS {
        true => format!(
            "{} ... {}",
            &output[..starts[KEPT_CHARACTERS / 2]],
            &output[starts[starts.len() - KEPT_CHARACTERS / 2]..]
        ),
        false => output,
    }
}

fn killed_by(signal: i32) -> Message {
    use signal_hook::consts::{SIGABRT, SIGFPE, SIGSEGV};
    let known = [(SIGSEGV, "SIGSEGV"), (SIGABRT, "SIGABRT"), (SIGFPE, "SIGFPE")];
    let name = known.iter().find(|known| known.0 == signal).map_or("other", |known| known.1);
    say!(killed, signal = signal.to_string(), name)
}

/// Windows tells of a crash by an exit code, which is an NTSTATUS.
fn exited_with(code: i32) -> Message {
    let name = match code.cast_unsigned() {
        0xC000_0005 => "access-violation",
        0xC000_00FD => "stack-overflow",
        0xC000_008E | 0xC000_0094 => "division-by-zero",
        0x4000_0015 | 0xC000_0409 | 0xE06D_7363 | 0xE043_4352 => "aborted",
        0xC000_0374 => "heap-corruption",
        0xC000_001D => "illegal-instruction",
        0xC000_0135 | 0xC000_0139 => "missing-library",
        _ => return say!(exited, code = code.to_string()),
    };
    say!(crashed, status = format!("0x{code:08X}"), name)
}

#[cfg(test)]
mod tests {
    use grid_text::Language;

    use super::*;

    #[test]
    fn a_crash_on_windows_is_given_its_meaning() {
        let said = |code| Language::ENGLISH.word(&exited_with(code));
        assert!(said(-1_073_741_819).contains("0xC0000005 (an access violation"));
        assert!(said(-1_073_741_571).contains("0xC00000FD (a stack overflow"));
        assert_eq!(said(-1), "it ended with exit code -1");
    }
}
