//! The problem in the browser. Not part of the library's API.

use grid_core::{Error, Move, Size};
use grid_gen::Sketch;
use grid_web::{Look, Playground, Solved, Walked};

use crate::course::COURSE;
use crate::shapes::{self, GENERATOR};
use crate::{Maze, replay, scene, solve_with_route};

/// What the page needs of the problem.
pub static PLAYGROUND: Playground = Playground {
    name: "theseus",
    course: &COURSE,
    emblem: &scene::KEY,
    opening: ("doors", Size::new(13, 21), 5),
    symbols: &[
        (shapes::WALL, Look::Terrain(&scene::WALL)),
        (shapes::DOOR, Look::Terrain(&scene::DOOR)),
        (shapes::FLOOR, Look::Terrain(&scene::FLOOR)),
        (shapes::START, Look::Marker(&scene::THESEUS)),
        (shapes::KEY, Look::Marker(&scene::KEY)),
    ],
    settings: &[],
    actions: &[],
    is_slow: false,
    read: |bytes| Maze::parse(bytes).map(|maze| vec![(shapes::sketch(&maze), maze.notes().into())]),
    solve: |sketch, _, _| {
        let maze = parse(sketch)?;
        Ok(Solved::proven(scene::describe(&maze, &solve_with_route(&maze))))
    },
    walk: |sketch, _, route| {
        let maze = parse(sketch)?;
        let moves: Vec<Move> = route.chars().filter_map(Move::from_letter).collect();
        Ok(Walked::new(replay::check(&maze, route), || scene::walked(&maze, &moves)))
    },
};

fn parse(sketch: &Sketch) -> Result<Maze, Error> {
    Maze::parse(GENERATOR.input(sketch))
}
