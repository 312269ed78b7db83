//! Holds each kernel, forced on, to the plain search; and the plain search to the definition.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::beeline::{Beeline, Budget};
use super::corridors::Corridors;
use super::query::{GaveUp, Query};
use super::scratch::Scratch;
use super::tiles::TileSearch;
use crate::{Goal, Grid, Leg, Move, Pos, Route, Search, Size};

const UNLIMITED: usize = usize::MAX / 4;

#[derive(Debug)]
struct Case {
    grid: Grid,
    starts: Vec<Pos>,
    /// `None` stands for the border.
    goals: Option<Vec<Pos>>,
}

impl Case {
    fn goal(&self) -> Goal<'_> {
        self.goals.as_deref().map_or(Goal::Border, Goal::AnyOf)
    }

    fn is_goal(&self, pos: Pos) -> bool {
        self.goals.as_ref().map_or(self.grid.size().is_border(pos), |goals| goals.contains(&pos))
    }

    fn query(&self) -> Query<'_> {
        Query::new(&self.grid, &self.starts, self.goal())
    }

    fn expected(&self) -> Option<u32> {
        Search::plain().distance(&self.grid, &self.starts, self.goal())
    }

    fn check_route(&self, route: Option<Route>) {
        assert_eq!(route.as_ref().map(|route| route.moves().len() as u32), self.expected());
        let Some(route) = route else { return };
        assert!(self.starts.contains(&route.start()) && self.is_goal(route.end()));
        assert!(route.positions().all(|pos| self.grid.get(pos)));
        assert_eq!(route.positions().last(), Some(route.end()));
    }
}

/// Noise, lattices that are all corridors and loops, and long lanes either way.
fn draw(size: Size, rng: &mut impl Rng) -> Grid {
    let (style, walls) = (rng.random_range(0..5), [0.0, 0.1, 0.3, 0.4][rng.random_range(0..4)]);
    let is_fenced = rng.random_bool(0.5);
    Grid::from_fn(size, |pos| {
        let (odd_row, odd_column) = (pos.row % 2 == 1, pos.column % 2 == 1);
        match style {
            _ if is_fenced && size.is_border(pos) => rng.random_bool(0.03),
            2.. if pos.level % 2 == 1 => rng.random_bool(0.04),
            2 => (odd_row && odd_column) || (odd_row != odd_column && rng.random_bool(0.55)),
            3 => odd_row || rng.random_bool(0.02),
            4 => odd_column || rng.random_bool(0.02),
            _ => !rng.random_bool(walls),
        }
    })
}

fn cases(columns: impl Strategy<Value = usize>) -> impl Strategy<Value = Case> {
    let sizes = prop_oneof![
        3 => (Just(1usize), 1..20usize),
        1 => (Just(1), 62..140usize),
        2 => (2..6usize, 1..11usize),
    ];
    (sizes, columns).prop_perturb(|((levels, rows), columns), mut rng| {
        let size = Size::layered(levels, rows, columns);
        let grid = draw(size, &mut rng);
        let open: Vec<Pos> = grid.open_cells().collect();
        let has_cell_goals = rng.random_bool(0.75);
        let mut some_cells = || -> Vec<Pos> {
            let count = [1, 1, 1, 1, 2, 5][rng.random_range(0..6)];
            let mut one = || match rng.random_range(0..40) {
                1.. if !open.is_empty() => open[rng.random_range(0..open.len())],
                _ => size.pos(rng.random_range(0..2 * size.cells())),
            };
            (0..count).map(|_| one()).collect()
        };
        Case { starts: some_cells(), goals: has_cell_goals.then(some_cells), grid }
    })
}

fn wide() -> impl Strategy<Value = usize> {
    prop_oneof![32..40usize, 62..67usize, 126..131usize, 190..200usize]
}

fn any_case() -> impl Strategy<Value = Case> {
    cases(prop_oneof![1..19usize, wide()])
}

/// Distances by their definition: shortened until nothing can be.
fn relaxed(grid: &Grid, starts: &[Pos]) -> BTreeMap<Pos, u32> {
    let mut known: BTreeMap<Pos, u32> =
        starts.iter().filter(|&&it| grid.get(it)).map(|&it| (it, 0)).collect();
    loop {
        let before = known.clone();
        for (&from, &distance) in &before {
            for (_, to) in grid.size().neighbours(from).filter(|&(_, to)| grid.get(to)) {
                known
                    .entry(to)
                    .and_modify(|best| *best = (distance + 1).min(*best))
                    .or_insert(distance + 1);
            }
        }
        if known == before {
            return known;
        }
    }
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_plain_search_meets_the_definition(case in cases(1..10usize)) {
        let known = relaxed(&case.grid, &case.starts);
        let distances = Search::plain().distances(&case.grid, &case.starts);
        prop_assert_eq!(distances.iter().collect::<BTreeMap<_, _>>(), known.clone());
        let nearest = known.into_iter().filter(|&(pos, _)| case.is_goal(pos)).map(|(_, it)| it).min();
        prop_assert_eq!(case.expected(), nearest);
        case.check_route(Search::plain().route(&case.grid, &case.starts, case.goal()));
    }

    #[test]
    fn one_search_serves_many_grids(cases in prop::collection::vec(any_case(), 8)) {
        let mut search = Search::new();
        for case in cases {
            prop_assert_eq!(search.distance(&case.grid, &case.starts, case.goal()), case.expected());
            case.check_route(search.route(&case.grid, &case.starts, case.goal()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn tiles_agree(case in any_case()) {
        let (mut tiles, mut scratch) = (TileSearch::default(), Scratch::default());
        prop_assert_eq!(tiles.distance(&case.query(), &mut scratch), case.expected());
        case.check_route(tiles.route(&case.query(), &mut scratch));
    }

    #[test]
    fn corridors_agree(case in any_case()) {
        let (mut corridors, mut scratch) = (Corridors::default(), Scratch::default());
        prop_assert_eq!(corridors.distance(&case.query(), &mut scratch, UNLIMITED), Ok(case.expected()));
        case.check_route(corridors.route(&case.query(), &mut scratch, UNLIMITED).unwrap());
    }

    #[test]
    fn beeline_agrees(case in cases(wide())) {
        let query = case.query();
        let applies = query.goals().count() == 1 || (query.starts.len() == 1 && case.grid.size().levels == 1);
        let budget = Budget { detours: UNLIMITED, words: UNLIMITED };
        let found = Beeline::default().distance(&query, &mut Scratch::default(), budget);
        prop_assert_eq!(found, if applies { Ok(case.expected()) } else { Err(GaveUp) });
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn two_threads_agree_with_one(
        (grid, ends) in Just(()).prop_perturb(|(), mut rng| {
            let grid = draw(Size::new(370, 370), &mut rng);
            (grid, [(); 3].map(|()| Pos::new(rng.random_range(0..370) | 1, rng.random_range(0..370) | 1)))
        })
    ) {
        let legs = |mut search: Search| search.two_legs(Leg::new(&grid, ends[0], ends[1]), Leg::new(&grid, ends[1], ends[2]));
        prop_assert_eq!(legs(Search::new()), legs(Search::plain()));
    }
}

#[test]
fn a_grid_without_cells_has_no_routes() {
    for size in [Size::new(0, 5), Size::new(5, 0), Size::layered(0, 3, 3)] {
        assert_eq!(Search::new().distance(&Grid::new(size), &[Pos::new(0, 0)], Goal::Border), None);
    }
}

#[test]
fn nothing_climbs() {
    let shaft = Grid::from_fn(Size::layered(2, 40, 40), |_| true);
    let (top, bottom) = (Pos::layered(0, 5, 5), Pos::layered(1, 5, 5));
    assert_eq!(Search::new().route(&shaft, &[top], bottom).unwrap().moves(), [Move::Fall]);
    assert_eq!(Search::new().distance(&shaft, &[bottom], top), None);
}
