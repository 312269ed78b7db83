//! No bytes make the reader panic, and any route through what it accepts replays.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let breaches = jaffar::validate(bytes);
    match jaffar::Maze::parse(bytes) {
        Ok(maze) => {
            let route = jaffar::solve_with_route(&maze).route;
            let seconds = route.map(|route| jaffar::replay(&maze, &route.to_string()).unwrap());
            assert_eq!(
                jaffar::solve(&maze),
                seconds.map_or(jaffar::Answer::NoWay, jaffar::Answer::Seconds)
            );
        }
        Err(error) => assert!(!format!("{error:#}").is_empty() && !breaches.is_empty()),
    }
});
