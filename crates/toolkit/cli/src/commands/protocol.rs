//! The statements' protocol: read INPUT.TXT, write OUTPUT.TXT.

use std::fs;
use std::path::PathBuf;

use grid_text::{Message, say};

use crate::status::Failure;

const INPUT: &str = "INPUT.TXT";
const OUTPUT: &str = "OUTPUT.TXT";

/// The input in the current folder, in any letter case, and the output that goes with it.
pub(crate) fn find() -> Result<Option<(PathBuf, PathBuf)>, Failure> {
    let entries =
        fs::read_dir(".").map_err(|cause: std::io::Error| say!(cannot_look_for_input, cause))?;
    let names = entries.flatten().filter_map(|entry| entry.file_name().into_string().ok());
    let mut names: Vec<String> = names.filter(|name| name.eq_ignore_ascii_case(INPUT)).collect();
    names.sort();
    let input = match &names[..] {
        [] => return Ok(None),
        [only] => only,
        [first, ..] if first == INPUT => first,
        _ => {
            return Err(say!(several_inputs, names = Message::list(", ", names)).into());
        }
    };
    let output = if *input == INPUT.to_lowercase() { OUTPUT.to_lowercase() } else { OUTPUT.into() };
    Ok(Some((input.into(), output.into())))
}
