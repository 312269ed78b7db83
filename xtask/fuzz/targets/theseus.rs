//! No bytes make the reader panic, and whatever it accepts has a route that replays.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let breaches = theseus::validate(bytes);
    match theseus::Maze::parse(bytes) {
        Ok(maze) => {
            let solution = theseus::solve_with_route(&maze);
            assert_eq!(solution.answer, theseus::solve(&maze));
            assert!(theseus::replay(&maze, &solution.letters()).is_ok());
        }
        Err(error) => assert!(!format!("{error:#}").is_empty() && !breaches.is_empty()),
    }
});
