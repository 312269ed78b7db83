//! Reads standard input and does nothing: the least that any solver can take.

use std::io::{self, Read};

fn main() -> io::Result<()> {
    let mut buffer = [0; 32 * 1024];
    while io::stdin().read(&mut buffer)? > 0 {}
    Ok(())
}
