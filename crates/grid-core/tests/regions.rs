//! Holds `Regions` to a flood fill.

use grid_core::{Grid, Move, Pos, Regions, Size, graph};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// The cells of each region, all in reading order.
fn flooded(grid: &Grid) -> Vec<Vec<Pos>> {
    let size = grid.size();
    let mut search = graph::bfs(size.cells(), [], |cell| {
        let around = Move::FLAT.into_iter().filter_map(move |step| size.step(size.pos(cell), step));
        around.filter(|&pos| grid.get(pos)).map(move |pos| size.index(pos))
    });
    let flood = |start| {
        search.start_at(size.index(start));
        let mut cells: Vec<Pos> = search.by_ref().map(|visit| size.pos(visit.node)).collect();
        cells.sort();
        cells
    };
    grid.open_cells().map(flood).filter(|cells| !cells.is_empty()).collect()
}

fn grids() -> impl Strategy<Value = Grid> {
    let columns = prop_oneof![0..34usize, 62..66usize, 126..130usize];
    let floor = prop::sample::select(vec![0.3, 0.6, 0.95, 1.0]);
    (1..3usize, 0..14usize, columns, floor).prop_perturb(
        |(levels, rows, columns, floor), mut rng| {
            Grid::from_fn(Size::layered(levels, rows, columns), |_| rng.random_bool(floor))
        },
    )
}

proptest! {
    #![proptest_config(Config { cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn regions_are_what_a_flood_fills(grid in grids()) {
        let (regions, expected) = (Regions::new(&grid), flooded(&grid));
        let found: Vec<Vec<Pos>> = (0..regions.count()).map(|region| regions.cells(region).collect()).collect();
        prop_assert_eq!(&found, &expected);
        for (region, cells) in expected.iter().enumerate() {
            prop_assert!(cells.iter().all(|&cell| regions.get(cell) == Some(region)));
        }
        let beyond = Size::layered(3, 15, grid.size().columns + 1);
        prop_assert!(beyond.positions().all(|pos| regions.get(pos).is_some() == grid.get(pos)));
        prop_assert_eq!(regions.cells(regions.count()).next(), None);
    }
}
