//! The mazes of `worksheet`. Their routes differ by one move each, and their size follows the longest.

use grid_core::{Move, Pos, Size};
use grid_export::{Variant, Worksheet};
use grid_gen::{Rng, Sketch};
use grid_text::say;

use crate::course::COURSE;
use crate::shapes::{COLUMN, FLOOR, GENERATOR, PRINCE, PRINCESS};
use crate::{Maze, scene, solve, solve_with_route};

pub(crate) static WORKSHEET: Worksheet = Worksheet {
    course: &COURSE,
    task: || say!(worksheet_task),
    draw,
    solve: |input| {
        let maze = Maze::parse(input).expect("a worksheet has only valid mazes");
        let solution = solve_with_route(&maze);
        let letters = solution.route.iter().map(ToString::to_string).collect();
        (scene::describe(&maze, &solution), letters)
    },
};

/// A walk gives up after so many dead ends.
const DEAD_ENDS: usize = 300;

/// The share of the needless columns that are taken away, in percent.
const CLEARED: usize = 80;

/// One winding route through solid rock, and then as much false trail as gives no short cut.
fn draw(Variant { rank, count }: Variant, rng: &mut Rng) -> Sketch {
    let size = match count {
        ..=35 => Size::layered(3, 9, 9),
        36..=60 => Size::layered(4, 11, 11),
        _ => Size::layered(6, 11, 11),
    };
    let moves = (count + 10).max(40) + rank;
    let mut maze = loop {
        if let Some(maze) = corridor(size, moves, rng) {
            break maze;
        }
    };
    let answer = |maze: &Sketch| Maze::parse(GENERATOR.input(maze)).map(|maze| solve(&maze)).ok();
    let (due, mut columns) = (answer(&maze), Vec::from_iter(maze.all(COLUMN)));
    rng.shuffle(&mut columns);
    for &pos in &columns[..columns.len() * CLEARED / 100] {
        maze[pos] = FLOOR;
        if answer(&maze) != due {
            maze[pos] = COLUMN;
        }
    }
    maze
}

/// A random walk that enters each cell from its only way in, and spends as long on each level.
fn corridor(size: Size, moves: usize, rng: &mut Rng) -> Option<Sketch> {
    let mut maze = Sketch::filled(size, COLUMN);
    let mut route = vec![Pos::new(rng.below(size.rows), rng.below(size.columns))];
    maze[route[0]] = PRINCE;
    let mut dead_ends = 0;
    while route.len() <= moves {
        let at = route[route.len() - 1];
        let must_fall = route.len() * size.levels / (moves + 1) > at.level;
        let has_one_way_in = |pos: Pos| {
            let above = pos.level.checked_sub(1).map(|level| Pos { level, ..pos });
            let beside = Move::FLAT.into_iter().filter_map(|step| size.step(pos, step));
            beside.chain(above).filter(|&it| maze[it] != COLUMN).count() == 1
        };
        let onward = size.neighbours(at).filter(|&(step, _)| (step == Move::Fall) == must_fall);
        let onward =
            onward.map(|(_, pos)| pos).filter(|&it| maze[it] == COLUMN && has_one_way_in(it));
        match &Vec::from_iter(onward)[..] {
            [] if dead_ends == DEAD_ENDS => return None,
            [] => {
                // The more often it is stuck, the further it backs out.
                dead_ends += 1;
                let kept = route.len().saturating_sub(rng.within(1..=1 + dead_ends / 8)).max(1);
                route.drain(kept..).for_each(|pos| maze[pos] = COLUMN);
            }
            cells => maze[*route.push_mut(rng.pick(cells))] = FLOOR,
        }
    }
    maze[route[moves]] = PRINCESS;
    Some(maze)
}

#[cfg(test)]
#[test]
fn the_variants_walk_alike_and_keep_their_bytes() {
    let (class, fingerprint) =
        grid_export::audit::worksheet(&WORKSHEET, |input| crate::validate(input).is_empty());
    for input in class {
        assert!((40..65).contains(&(WORKSHEET.solve)(&input).1.len()), "{input}");
    }
    assert_eq!(fingerprint, 17_569_381_181_885_349_703);
}
