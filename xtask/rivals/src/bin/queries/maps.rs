//! The maps to race on: drawn here, or read from files of the Moving AI benchmarks.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use grid_core::random::Rng;
use grid_core::{Grid, Matrix, Move, Pos, Regions, Size};

const SIZE: Size = Size::new(512, 512);
const TRIPS: usize = 100;

/// A start and a goal.
pub(crate) type Trip = (Pos, Pos);

pub(crate) struct Map {
    pub(crate) name: String,
    pub(crate) grid: Grid,
    pub(crate) trips: Vec<Trip>,
}

impl Map {
    /// With trips between random cells of the largest region.
    fn new(name: &str, grid: Grid, rng: &mut Rng) -> Result<Self> {
        let regions = Regions::new(&grid);
        let largest = (0..regions.count()).max_by_key(|&region| regions.cells(region).count());
        let cells: Vec<Pos> = regions.cells(largest.context("the map has no open cell")?).collect();
        let trips = (0..TRIPS).map(|_| (rng.pick(&cells), rng.pick(&cells))).collect();
        Ok(Self { name: name.into(), grid, trips })
    }
}

pub(crate) fn drawn(rng: &mut Rng) -> Result<Vec<Map>> {
    let grids = [
        ("rooms of 8", rooms(8, rng)),
        ("rooms of 64", rooms(64, rng)),
        ("city", city(rng)),
        ("caves", caves(SIZE, rng)),
        ("caves, 64×64", caves(Size::new(64, 64), rng)),
        ("10% walls", Grid::from_fn(SIZE, |_| !rng.percent(10))),
        ("25% walls", Grid::from_fn(SIZE, |_| !rng.percent(25))),
        ("38% walls", Grid::from_fn(SIZE, |_| !rng.percent(38))),
        ("maze, 1 wide", maze(2, rng)),
        ("maze, 2 wide", maze(3, rng)),
        ("maze, 4 wide", maze(5, rng)),
        ("maze, 32 wide", maze(33, rng)),
    ];
    grids.into_iter().map(|(name, grid)| Map::new(name, grid, rng)).collect()
}

/// Each `NAME.map` in a folder, with trips from `NAME.map.scen` if that is there.
pub(crate) fn in_folder(folder: &Path, rng: &mut Rng) -> Result<Vec<Map>> {
    let entries =
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|it| it == "map"));
    paths.sort();
    ensure!(!paths.is_empty(), "{} has no .map file", folder.display());
    paths.iter().map(|path| read(path, rng).with_context(|| path.display().to_string())).collect()
}

fn read(path: &Path, rng: &mut Rng) -> Result<Map> {
    let text = fs::read_to_string(path)?;
    let (_, rows) = text.split_once("map").context("the line `map` is missing")?;
    let grid = Grid::from_text(rows.trim(), |_, symbol| matches!(symbol, '.' | 'G' | 'S'))?;
    let mut map = Map::new(&path.file_stem().unwrap_or_default().to_string_lossy(), grid, rng)?;
    let scenario = fs::read_to_string(path.with_extension("map.scen")).unwrap_or_default();
    let trip = |line: &str| {
        let mut numbers = line.split_whitespace().skip(4).map(|number| number.parse().ok());
        let mut cell = || {
            let (column, row) = (numbers.next()??, numbers.next()??);
            Some(Pos::new(row, column)).filter(|&cell| map.grid.get(cell))
        };
        cell().zip(cell())
    };
    let trips: Vec<Trip> = scenario.lines().filter_map(trip).collect();
    if !trips.is_empty() {
        map.trips.fill_with(|| rng.pick(&trips));
    }
    Ok(map)
}

/// Square rooms, with a doorway in four walls out of five.
fn rooms(pitch: usize, rng: &mut Rng) -> Grid {
    let mut grid = Grid::from_fn(SIZE, |pos| pos.row % pitch != 0 && pos.column % pitch != 0);
    for corner in SIZE.positions().filter(|pos| pos.row % pitch == 0 && pos.column % pitch == 0) {
        let [across, down] = [(); 2].map(|()| rng.within(1..=pitch - 1));
        grid.set(Pos::new(corner.row, corner.column + across), rng.percent(80));
        grid.set(Pos::new(corner.row + down, corner.column), rng.percent(80));
    }
    grid
}

/// Scattered buildings, whose walls slant.
fn city(rng: &mut Rng) -> Grid {
    let mut grid = Grid::from_fn(SIZE, |_| true);
    for _ in 0..150 {
        let (corner, slope) = (SIZE.pos(rng.below(SIZE.cells())), rng.below(4));
        for Pos { row, column, .. } in Size::new(rng.within(8..=40), rng.within(8..=40)).positions()
        {
            let cell = Pos::new(corner.row + row, corner.column + column + row * slope / 3);
            if SIZE.contains(cell) {
                grid.set(cell, false);
            }
        }
    }
    grid
}

/// Coarse noise, smoothed by letting each cell follow most of those around it.
fn caves(size: Size, rng: &mut Rng) -> Grid {
    let coarse = Matrix::from_fn(size, |_| rng.percent(60));
    let noise =
        Grid::from_fn(size, |pos| coarse[Pos::new(pos.row / 6, pos.column / 6)] != rng.percent(20));
    (0..4).fold(noise, |grid, _| {
        Grid::from_fn(size, |pos| {
            let near = |at: usize, offset: usize| (at + offset).wrapping_sub(1);
            let around = Size::new(3, 3).positions();
            around
                .filter(|it| grid.get(Pos::new(near(pos.row, it.row), near(pos.column, it.column))))
                .count()
                > 4
        })
    })
}

/// A perfect maze, carved depth first, with walls one cell thick.
fn maze(pitch: usize, rng: &mut Rng) -> Grid {
    let rooms = Size::new(SIZE.rows / pitch, SIZE.columns / pitch);
    let (mut grid, mut stack) = (Grid::new(SIZE), vec![Pos::default()]);
    let corner = |room: Pos| Pos::new(room.row * pitch, room.column * pitch);
    while let Some(&room) = stack.last() {
        let around = Move::FLAT.into_iter().filter_map(|step| rooms.step(room, step));
        let fresh: Vec<Pos> = around.filter(|&next| !grid.get(corner(next))).collect();
        if fresh.is_empty() {
            stack.pop();
            continue;
        }
        let next = rng.pick(&fresh);
        let (first, last) = (corner(room.min(next)), corner(room.max(next)));
        for row in first.row..last.row + pitch - 1 {
            (first.column..last.column + pitch - 1)
                .for_each(|column| grid.set(Pos::new(row, column), true));
        }
        stack.push(next);
    }
    grid
}
