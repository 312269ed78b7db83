//! The known mistakes.

use grid_core::Pos;
use grid_gen::Sketch;
use grid_judge::model::{self, SIDEWAYS, Strategy, Walk, search_by};
use grid_judge::{Mistake, Prediction, Test};
use grid_text::say;

use super::model::{ExitRule, Found, Reading, searches, way_out_by_one_door};
use crate::maze::SIDE;
use crate::shapes::{DOOR, FLOOR, KEY, START, WALL};

pub(super) fn all() -> Vec<Mistake> {
    let mut all = vec![model::swapped_axes(), model::short_arrays(SIDE)];
    all.extend(model::inefficiencies(searches));
    all.extend(searching().into_iter().chain(leaving()).chain(doors()).chain(key()));
    all.extend(counting().into_iter().chain(wording()));
    all
}

pub(super) fn pairs() -> Vec<Mistake> {
    let finding: Vec<_> =
        searching().into_iter().chain(leaving()).chain(doors()).chain(key()).collect();
    // The others of `counting` need a maze too large to have shown a first mistake on.
    let counting = &counting()[..3];
    let printing = [counting, &wording()].concat();
    [Mistake::pairs(&finding, &printing), Mistake::pairs(counting, &wording())].concat()
}

fn searching() -> Vec<Mistake> {
    vec![
        model::depth_first(&SIDEWAYS, 2, |test, steps, strategy, form| {
            let rule = [ExitRule::Nearest, ExitRule::FirstFound][form];
            Reading { steps, strategy, rule, ..Reading::default() }.solve(&test.maze).printed()
        }),
        model::diagonal_moves(&SIDEWAYS, |test, steps| {
            Reading { steps, ..Reading::default() }.solve(&test.maze).printed()
        }),
        model::missing_move(&SIDEWAYS, |test, steps| {
            Reading { steps, ..Reading::default() }.solve(&test.maze).printed()
        }),
        model::swapped_start(START, |test, start| {
            let mut seen = test.maze.clone().replaced(START, FLOOR);
            seen[start] = START;
            Reading::default().solve(&seen).printed()
        }),
        model::line_end_kept(|wider| Reading::default().solve(wider).printed()),
        Mistake::new("short-strings", say!(short_strings), |test| {
            let needs_key = Found::in_answer(test).to_key.is_some();
            if needs_key && [START, KEY].iter().any(|&it| test.maze.marker(it).column >= 255) {
                Prediction::Fails
            } else if test.maze.size().columns > 255 {
                Prediction::Derails
            } else {
                Prediction::Right
            }
        }),
    ]
}

fn leaving() -> Vec<Mistake> {
    fn with_exits(test: &Test, is_exit: &dyn Fn(&Sketch, Pos) -> bool) -> Prediction {
        Reading { is_exit, ..Reading::default() }.solve(&test.maze).printed()
    }
    vec![
        Mistake::new("start-on-border", say!(start_on_border), |test| {
            with_exits(test, &|maze, pos| maze.size().is_border(pos) && maze[pos] != START)
        }),
        Mistake::in_forms("side-missed", say!(side_missed), 6, |test, form| {
            let missed: &[usize] = [&[1, 3][..], &[0, 2], &[0], &[1], &[2], &[3]][form];
            with_exits(test, &|maze, pos| {
                let mut sides = (0..4).filter(|side| !missed.contains(side));
                let open = Walk { maze, blocked: &[], steps: &SIDEWAYS };
                sides.any(|side| open.step(pos, SIDEWAYS[side]).is_none())
            })
        }),
        Mistake::in_forms("not-the-nearest-exit", say!(not_the_nearest_exit), 3, |test, form| {
            let rule = [ExitRule::FirstOnMap, ExitRule::LastOnMap, ExitRule::LastFound][form];
            Reading { rule, ..Reading::default() }.solve(&test.maze).printed()
        }),
    ]
}

fn doors() -> Vec<Mistake> {
    fn with_border_doors_as(symbol: u8, test: &Test) -> Prediction {
        let (maze, size) = (&test.maze, test.maze.size());
        let is_changed = |pos| maze[pos] == DOOR && size.is_border(pos);
        let seen = Sketch::from_fn(size, |pos| if is_changed(pos) { symbol } else { maze[pos] });
        Reading::default().solve(&seen).printed()
    }
    vec![
        Mistake::new("doors-need-no-key", say!(doors_need_no_key), |test| {
            Reading { without_key: &[WALL], ..Reading::default() }.solve(&test.maze).printed()
        }),
        Mistake::new("doors-never-open", say!(doors_never_open), |test| {
            Reading { with_key: &[WALL, DOOR], ..Reading::default() }.solve(&test.maze).printed()
        }),
        Mistake::new("border-door-needs-no-key", say!(border_door_needs_no_key), |test| {
            with_border_doors_as(FLOOR, test)
        }),
        Mistake::new("border-door-never-opens", say!(border_door_never_opens), |test| {
            with_border_doors_as(WALL, test)
        }),
        Mistake::new("one-door-only", say!(one_door_only), |test| {
            Found { from_key: way_out_by_one_door(&test.maze), ..Found::in_answer(test) }.printed()
        }),
        Mistake::new("key-through-doors", say!(key_through_doors), |test| {
            let open = Reading { without_key: &[WALL], ..Reading::default() }.solve(&test.maze);
            Found { exit: Found::in_answer(test).exit, ..open }.printed()
        }),
    ]
}

fn key() -> Vec<Mistake> {
    vec![
        Mistake::in_forms("key-before-exit", say!(key_before_exit), 4, |test, form| {
            let found = Reading::default().solve(&test.maze);
            let (Some(exit), Some(to_key), Some(from_key)) =
                (found.exit, found.to_key, found.from_key)
            else {
                return Prediction::Right;
            };
            let total = to_key + from_key;
            let takes_key = [total < exit, total < exit, to_key < exit, true][form];
            let exit = if takes_key { (form == 0).then_some(total) } else { Some(exit) };
            Found { exit, ..found }.printed()
        }),
        Mistake::new("key-blocks-the-way", say!(key_blocks_the_way), |test| {
            let blind = Reading { without_key: &[WALL, DOOR, KEY], ..Reading::default() };
            let exit = blind.solve(&test.maze).exit;
            Found { exit, ..Reading::default().solve(&test.maze) }.printed()
        }),
        Mistake::new("start-blocks-the-way", say!(start_blocks_the_way), |test| {
            Reading { with_key: &[WALL, START], ..Reading::default() }.solve(&test.maze).printed()
        }),
        Mistake::new("visited-not-reset", say!(visited_not_reset), |test| {
            let (maze, right) = (&test.maze, Reading::default());
            let first = right.search(maze, START, false);
            let second = search_by(maze, maze.marker(KEY), Strategy::BreadthFirst, |from| {
                right.walk(maze, true).neighbours(from).filter(|&to| first.moves[to].is_none())
            });
            Found { from_key: right.way_out(maze, &second), ..Found::in_answer(test) }.printed()
        }),
        Mistake::new("second-search-from-start", say!(second_search_from_start), |test| {
            let right = Reading::default();
            let from_key = right.way_out(&test.maze, &right.search(&test.maze, START, true));
            Found { from_key, ..Found::in_answer(test) }.printed()
        }),
    ]
}

fn counting() -> Vec<Mistake> {
    fn shifted(test: &Test, [exit, to_key, from_key]: [i64; 3]) -> Prediction {
        let found = Found::in_answer(test);
        Found {
            exit: found.exit.map(|moves| moves + exit),
            to_key: found.to_key.map(|moves| moves + to_key),
            from_key: found.from_key.map(|moves| moves + from_key),
        }
        .printed()
    }
    vec![
        Mistake::in_forms("last-step-not-counted", say!(last_step_not_counted), 3, |test, form| {
            shifted(test, [[-1, 0, -1], [-1, 0, 0], [0, 0, -1]][form])
        }),
        Mistake::in_forms("one-move-too-many", say!(one_move_too_many), 4, |test, form| {
            shifted(test, [[0, 1, 0], [1, 1, 1], [1, 0, 1], [0, 0, 1]][form])
        }),
        Mistake::new("total-after-key", say!(total_after_key), |test| {
            shifted(test, [0, 0, Found::in_answer(test).to_key.unwrap_or(0)])
        }),
        model::sixteen_bits(1, |test, wrap| {
            Found::in_answer(test).map(|it| Some(wrap(it))).printed()
        }),
        Mistake::in_forms("small-infinity", say!(small_infinity), 3, |test, form| {
            let infinity = [100_000, 10_000, 1000][form];
            let finite = |moves| (moves < infinity).then_some(moves);
            Reading::default().solve(&test.maze).map(finite).printed()
        }),
    ]
}

fn wording() -> Vec<Mistake> {
    vec![
        Mistake::new("no-way-left-out", say!(no_way_left_out), |test| {
            Prediction::Prints(test.answer.replacen("No way ", "", 1))
        }),
        Mistake::in_forms("no-key-worded-wrongly", say!(no_key_worded_wrongly), 4, |test, form| {
            let said = ["No key", "No way", "No way No way", "No way No key No way"][form];
            Prediction::Prints(test.answer.replace("No way No key", said))
        }),
        Mistake::in_forms(
            "no-exit-worded-wrongly",
            say!(no_exit_worded_wrongly),
            4,
            |test, form| match Found::in_answer(test) {
                Found { to_key: Some(moves), from_key: None, .. } => {
                    let ends = [format!(" {moves}"), " No way".into(), "".into(), " No key".into()];
                    Prediction::Prints(format!("No way{}", ends[form]))
                }
                _ => Prediction::Right,
            },
        ),
        Mistake::in_forms("letter-case", say!(letter_case), 4, |test, form| {
            let answer = &test.answer;
            Prediction::Prints(match form {
                0 => answer.replace("way", "Way").replace("key", "Key"),
                1 => answer.replace("key", "Key"),
                2 => answer.to_lowercase(),
                _ => answer.to_uppercase(),
            })
        }),
    ]
}
