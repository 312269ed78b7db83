//! The problem in the browser. Not part of the library's API.

use grid_core::{Error, Move, Size};
use grid_gen::Sketch;
use grid_text::say;
use grid_web::{Look, Playground, Solved, Walked};

use crate::course::COURSE;
use crate::shapes::{self, GENERATOR};
use crate::{Maze, replay, scene, solve_with_route};

/// What the page needs of the problem.
pub static PLAYGROUND: Playground = Playground {
    name: "jaffar",
    course: &COURSE,
    emblem: &scene::PRINCESS,
    opening: ("layers", Size::layered(3, 7, 9), 13),
    symbols: &[
        (shapes::COLUMN, Look::Terrain(&scene::COLUMN)),
        (shapes::FLOOR, Look::Terrain(&scene::FLOOR)),
        (shapes::PRINCE, Look::Marker(&scene::PRINCE)),
        (shapes::PRINCESS, Look::Marker(&scene::PRINCESS)),
    ],
    settings: &[],
    actions: &[('F', || say!(action_drop))],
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
