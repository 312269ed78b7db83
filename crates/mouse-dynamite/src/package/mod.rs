//! What `export` writes. Its programs and fixed facts are in the crate's `package` folder.

mod cases;
#[cfg(test)]
mod tests;

use grid_export::Package;
use grid_gen::Sketch;

use crate::contest::CONTEST;
use crate::course::COURSE;
use crate::{Maze, Tile};

// The original sets no bounds. Within these, the package's solution is quick on every maze.
// The statements and the validator give the same figures.
const MAX_SIDE: usize = 400;
const MAX_FLOOR: usize = 1000;
const MAX_WALLS: usize = 12;
const MAX_MICE_WITH_WALLS: usize = 10;

pub(crate) static PACKAGE: Package = Package {
    contest: &CONTEST,
    manifest: include_str!("../../package/package.toml"),
    course: &COURSE,
    validator: include_str!("../../package/validate.cpp"),
    solution: Some(include_str!("../../package/solution.cpp")),
    extra_cases: cases::all,
    admits,
};

fn admits(sketch: &Sketch) -> bool {
    let Ok(maze) = Maze::parse(sketch.lines()) else { return false };
    let size = maze.size();

    let walls = maze.count(Tile::Wall);
    sketch.find(crate::shapes::EXTERIOR_WALL).is_none()
        && size.rows.max(size.columns) <= MAX_SIDE
        && maze.count(Tile::Floor) <= MAX_FLOOR
        && walls <= MAX_WALLS
        && (walls == 0 || maze.mice().len() <= MAX_MICE_WITH_WALLS)
}
