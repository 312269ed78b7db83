//! Holds each kernel, forced on, to the plain search; and the plain search to the definition.

mod cases;

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::compass::manhattan;
use super::corridors::Corridors;
use super::jumps::JumpSearch;
use super::query::{Found, Progress, Query};
use super::sweep::fill_dead_ends;
use super::tiles::TileSearch;
use super::waves::WaveSearch;
use super::{elbow, plain};
use crate::{Goal, Grid, Leg, Move, Pos, Search, Size};
use cases::{any_case, cases, draw, flat_case, of_sizes, with_one_target};

const UNLIMITED: usize = usize::MAX / 1024;

/// Takes turns until a kernel has the answer.
fn finish(mut turn: impl FnMut() -> Progress) -> Option<Found> {
    std::iter::repeat_with(|| turn().break_value()).flatten().next()?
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
        let mut known = relaxed(&case.grid, &case.starts);
        known.retain(|_, distance| *distance <= case.limit);
        let distances = Search::plain().within(case.limit).distances(&case.grid, &case.starts);
        prop_assert_eq!(distances.iter().collect::<BTreeMap<_, _>>(), known.clone());
        let nearest = known.into_iter().filter(|&(pos, _)| case.is_goal(pos)).map(|(_, it)| it).min();
        prop_assert_eq!(case.expected(), nearest);
        case.check(plain::find);
    }

    #[test]
    fn one_search_serves_many_grids(cases in prop::collection::vec(any_case(), 12)) {
        let mut search = Search::new();
        for case in cases {
            case.check(|query| search.choice.find(query));
        }
    }

    #[test]
    fn long_searches_agree(case in of_sizes((1..3usize, 100..200usize, 100..200usize).prop_map(|(levels, rows, columns)| Size::layered(levels, rows, columns)))) {
        let mut search = Search::new();
        case.check(|query| search.choice.find(query));
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn waves_agree(case in any_case(), turn in 1..99usize) {
        let mut waves = WaveSearch::default();
        case.check(|query| {
            waves.begin(query);
            finish(|| waves.advance(query, turn))
        });
    }

    #[test]
    fn tiles_agree((case, origin, target) in with_one_target(any_case()), turn in 1..99usize) {
        let mut tiles = TileSearch::default();
        case.check(|query| {
            tiles.begin(query, origin, target);
            finish(|| tiles.advance(query, turn))
        });
    }

    #[test]
    fn jumps_agree((case, origin, target) in with_one_target(flat_case()), turn in 1..99usize) {
        let mut jumps = JumpSearch::default();
        case.check(|query| {
            jumps.begin(query, origin, target);
            finish(|| {
                jumps.allow(1);
                jumps.advance(query, turn)
            })
        });
    }

    #[test]
    fn corridors_agree(case in any_case()) {
        let mut corridors = Corridors::default();
        case.check(|query| corridors.find(query, UNLIMITED).break_value().unwrap());
    }

    #[test]
    fn filling_dead_ends_changes_no_answer(case in any_case()) {
        let filled = fill_dead_ends(&case.query(false));
        case.check(|query| plain::find(&Query { grid: &filled, ..*query }));
    }

    #[test]
    fn an_elbow_is_found_where_one_is_clear(mut case in any_case()) {
        let open: Vec<Pos> = case.starts.iter().chain(case.goals.iter().flatten()).copied().filter(|&it| case.grid.get(it)).collect();
        prop_assume!(!open.is_empty());
        let (from, to) = (open[0], open[open.len() - 1]);
        (case.starts, case.goals) = (vec![from], Some(vec![to]));
        let is_clear = |one: Pos, other: Pos| {
            let mut line = case.grid.size().positions().filter(|&pos| manhattan(one, pos) + manhattan(pos, other) == manhattan(one, other));
            line.all(|pos| case.grid.get(pos))
        };
        let landing = Pos { level: to.level, ..from };
        let bends = [Pos { row: to.row, ..landing }, Pos { row: from.row, ..to }];
        if elbow::find(&case.query(false), from, to).is_break() {
            case.check(|query| elbow::find(query, from, to).break_value().unwrap());
        } else {
            prop_assert!(!is_clear(from, landing) || !bends.iter().any(|&bend| is_clear(landing, bend) && is_clear(bend, to)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn fields_agree_and_give_routes(case in any_case()) {
        let field = Search::new().within(case.limit).distances(&case.grid, &case.starts);
        prop_assert_eq!(&field, &Search::plain().within(case.limit).distances(&case.grid, &case.starts));
        for &goal in case.goals.iter().flatten() {
            let route = field.route_to(goal).inspect(|route| case.check_walk(route));
            let found = route.map(|route| (route.end(), route.moves().len() as u32));
            prop_assert_eq!(found, Some(goal).zip(field.get(goal)));
        }
    }

    #[test]
    fn the_nearest_goal_is_named(case in any_case()) {
        let goals = case.goals.clone().unwrap_or_default();
        let field = Search::plain().within(case.limit).distances(&case.grid, &case.starts);
        let least = goals.iter().filter_map(|&goal| field.get(goal)).min();
        let nearest = Search::new().within(case.limit).nearest(&case.grid, &case.starts, &goals);
        prop_assert_eq!(nearest.map(|(_, distance)| distance), least);
        prop_assert_eq!(nearest.and_then(|(index, _)| field.get(goals[index])), least);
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
        assert_eq!(Search::new().distances(&Grid::new(size), &[Pos::new(0, 0)]).iter().count(), 0);
    }
}

#[test]
fn nothing_climbs() {
    let shaft = Grid::from_fn(Size::layered(2, 40, 40), |_| true);
    let (top, bottom) = (Pos::layered(0, 5, 5), Pos::layered(1, 5, 5));
    assert_eq!(Search::new().route(&shaft, &[top], bottom).unwrap().moves(), [Move::Fall]);
    assert_eq!(Search::new().distance(&shaft, &[bottom], top), None);
}

#[test]
fn a_tall_stack_of_tiny_levels_is_searched() {
    let shaft = Grid::from_fn(Size::layered(2000, 1, 2), |pos| pos.level != 999 || pos.column == 1);
    let route = Search::new().route(&shaft, &[Pos::new(0, 0)], Pos::layered(1999, 0, 0));
    assert_eq!(route.unwrap().moves().len(), 2001);
}
