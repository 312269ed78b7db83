//! The `mouse-dynamite` program.

fn main() {}
