//! The statements' protocol: read INPUT.TXT, write OUTPUT.TXT.

use std::fs;
use std::path::PathBuf;

use crate::Failure;

const INPUT: &str = "INPUT.TXT";
const OUTPUT: &str = "OUTPUT.TXT";

/// The input in the current folder, in any letter case, and the output that goes with it.
pub(super) fn find() -> Result<Option<(PathBuf, PathBuf)>, Failure> {
    let entries = fs::read_dir(".").map_err(|error| {
        Failure::unusable(format!("cannot look for {INPUT} in this folder: {error}"))
    })?;
    let names = entries.flatten().filter_map(|entry| entry.file_name().into_string().ok());
    let mut names: Vec<String> = names.filter(|name| name.eq_ignore_ascii_case(INPUT)).collect();
    names.sort();
    let input = match &names[..] {
        [] => return Ok(None),
        [only] => only,
        [first, ..] if first == INPUT => first,
        _ => {
            let names = names.join(" and ");
            return Err(Failure::unusable(format!(
                "cannot choose between {names}; keep one, or name it"
            )));
        }
    };
    let output = if *input == INPUT.to_lowercase() { OUTPUT.to_lowercase() } else { OUTPUT.into() };
    Ok(Some((input.into(), output.into())))
}
