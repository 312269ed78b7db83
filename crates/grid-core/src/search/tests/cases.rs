//! Random grids and queries, and the check of an answer to them.

use proptest::prelude::*;

use crate::search::query::{Found, NO_LIMIT, Origin, Query};
use crate::{Goal, Grid, Pos, Route, Search, Size};

#[derive(Debug)]
pub(super) struct Case {
    pub(super) grid: Grid,
    pub(super) starts: Vec<Pos>,
    /// `None` stands for the border.
    pub(super) goals: Option<Vec<Pos>>,
    pub(super) limit: u32,
}

impl Case {
    pub(super) fn goal(&self) -> Goal<'_> {
        self.goals.as_deref().map_or(Goal::Border, Goal::AnyOf)
    }

    pub(super) fn is_goal(&self, pos: Pos) -> bool {
        self.goals.as_ref().map_or(self.grid.size().is_border(pos), |goals| goals.contains(&pos))
    }

    pub(super) fn query(&self, wants_route: bool) -> Query<'_> {
        Query {
            wants_route,
            limit: self.limit,
            ..Query::new(&self.grid, &self.starts, self.goal())
        }
    }

    pub(super) fn expected(&self) -> Option<u32> {
        Search::plain().within(self.limit).distance(&self.grid, &self.starts, self.goal())
    }

    /// Holds a kernel's distance and its route to the plain search.
    pub(super) fn check(&self, mut find: impl FnMut(&Query<'_>) -> Option<Found>) {
        assert_eq!(find(&self.query(false)).map(|found| found.distance), self.expected());
        self.check_route(find(&self.query(true)).and_then(|found| found.route));
    }

    pub(super) fn check_route(&self, route: Option<Route>) {
        assert_eq!(route.as_ref().map(|route| route.moves().len() as u32), self.expected());
        if let Some(route) = route {
            assert!(self.is_goal(route.end()));
            self.check_walk(&route);
        }
    }

    pub(super) fn check_walk(&self, route: &Route) {
        assert!(self.starts.contains(&route.start()));
        assert!(route.positions().all(|pos| self.grid.get(pos)));
        assert_eq!(route.positions().last(), Some(route.end()));
    }
}

/// Noise, lattices that are all corridors and loops, long lanes either way, and rooms.
pub(super) fn draw(size: Size, rng: &mut impl Rng) -> Grid {
    let (style, walls) =
        (rng.random_range(0..6), [0.0, 0.02, 0.1, 0.3, 0.4][rng.random_range(0..5)]);
    let is_fenced = rng.random_bool(0.5);
    Grid::from_fn(size, |pos| {
        let (odd_row, odd_column) = (pos.row % 2 == 1, pos.column % 2 == 1);
        match style {
            _ if is_fenced && size.is_border(pos) => rng.random_bool(0.03),
            2.. if pos.level % 2 == 1 => rng.random_bool(0.04),
            2 => (odd_row && odd_column) || (odd_row != odd_column && rng.random_bool(0.55)),
            3 => odd_row || rng.random_bool(0.02),
            4 => odd_column || rng.random_bool(0.02),
            5 => (pos.row % 9 != 0 && pos.column % 70 != 0) || rng.random_bool(0.1),
            _ => !rng.random_bool(walls),
        }
    })
}

pub(super) fn cases(columns: impl Strategy<Value = usize>) -> impl Strategy<Value = Case> {
    let sizes = prop_oneof![
        3 => (Just(1usize), 1..20usize),
        1 => (Just(1), 62..140usize),
        2 => (2..6usize, 1..11usize),
    ];
    of_sizes(
        (sizes, columns).prop_map(|((levels, rows), columns)| Size::layered(levels, rows, columns)),
    )
}

pub(super) fn of_sizes(sizes: impl Strategy<Value = Size>) -> impl Strategy<Value = Case> {
    sizes.prop_perturb(|size, mut rng| {
        let grid = draw(size, &mut rng);
        let open: Vec<Pos> = grid.open_cells().collect();
        let has_cell_goals = rng.random_bool(0.75);
        let limit = if rng.random_bool(0.25) {
            rng.random_range(0..=size.rows + size.columns) as u32
        } else {
            NO_LIMIT
        };
        let mut some_cells = || -> Vec<Pos> {
            let count = [1, 1, 1, 1, 1, 1, 2, 5, 20][rng.random_range(0..9)];
            let mut one = || match rng.random_range(0..40) {
                1.. if !open.is_empty() => open[rng.random_range(0..open.len())],
                _ => size.pos(rng.random_range(0..2 * size.cells())),
            };
            (0..count).map(|_| one()).collect()
        };
        Case { starts: some_cells(), goals: has_cell_goals.then(some_cells), grid, limit }
    })
}

fn wide() -> impl Strategy<Value = usize> {
    prop_oneof![32..40usize, 62..67usize, 126..131usize, 190..200usize]
}

pub(super) fn any_case() -> impl Strategy<Value = Case> {
    cases(prop_oneof![1..19usize, wide()])
}

pub(super) fn flat_case() -> impl Strategy<Value = Case> {
    any_case().prop_filter("flat", |case| case.grid.size().levels == 1)
}

/// Cuts either end of a case down to one open cell, and gives the other end to set out from.
pub(super) fn with_one_target(
    cases: impl Strategy<Value = Case>,
) -> impl Strategy<Value = (Case, Origin, Pos)> {
    (cases, any::<bool>(), any::<usize>()).prop_filter_map(
        "open",
        |(mut case, is_backward, which)| {
            let target =
                case.grid.open_cells().nth(which.checked_rem(case.grid.open_cells().count())?)?;
            if is_backward {
                case.starts = vec![target];
            } else {
                case.goals = Some(vec![target]);
            }
            Some((case, if is_backward { Origin::Goal } else { Origin::Starts }, target))
        },
    )
}
