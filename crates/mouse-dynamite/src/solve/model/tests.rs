use grid_core::random::Rng;

use super::Pricer;
use super::matching::best_matching;
use crate::replay;
use crate::solve::options::Stop;
use crate::solve::primal::{Rerouter, Tree};
use crate::solve::tests::cases;

fn most_gain(rows: &[&[u64]], taken: u32) -> u64 {
    let Some((row, rest)) = rows.split_first() else { return 0 };
    let free = (0..row.len()).filter(|column| taken >> column & 1 == 0);
    let matched = free.map(|column| row[column] + most_gain(rest, taken | 1 << column));
    matched.fold(most_gain(rest, taken), u64::max)
}

#[test]
fn the_matching_is_the_best_of_all() {
    let mut random = Rng::new(0);
    for _ in 0..2000 {
        let (rows, columns) = (random.below(6), 1 + random.below(5));
        let gains: Vec<u64> =
            (0..rows * columns).map(|_| random.below(9).saturating_sub(2) as u64).collect();
        let rows: Vec<&[u64]> = gains.chunks(columns).collect();
        let matching = best_matching(&gains, columns, Stop::default()).unwrap();
        let gain: u64 = rows.iter().zip(&matching).filter_map(|(row, it)| Some(row[(*it)?])).sum();
        assert_eq!(gain, most_gain(&rows, 0), "{rows:?}");
        for column in 0..columns {
            assert!(matching.iter().filter(|&&it| it == Some(column)).count() <= 1, "{rows:?}");
        }
    }
}

#[test]
fn trips_from_the_nearest_side_lose_no_plan() {
    for (case, graph, least) in cases::solvable().filter(|it| it.1.walls().count() <= 5) {
        assert_eq!(cases::cheapest_order(&graph), least, "{case}");
    }
}

#[test]
fn every_plan_costs_what_it_is_priced_at() {
    for (case, graph) in cases::roomy() {
        let rescue = case.any_rescue(&graph);
        let plan = Pricer::new(&graph, Stop::default()).plan(&rescue).unwrap().unwrap();
        assert_eq!(replay(&case.maze, &case.rules, &plan).unwrap(), rescue.cost, "{case}");

        let tree = Tree::grow(&graph, Stop::default()).unwrap();
        let plan = tree.plan(Stop::default()).unwrap().unwrap();
        let cost = replay(&case.maze, &case.rules, &plan).unwrap();
        assert_eq!(cost, tree.rescue().cost, "{case}");
    }
}

#[test]
fn rerouting_keeps_every_mouse_free_and_mends_bad_plans() {
    let (mut before, mut after) = (0.0, 0.0);
    for (case, graph) in cases::roomy() {
        let start = case.any_rescue(&graph);
        let walls = Rerouter::new(&graph, case.seed, Stop::default()).improve(&start.order, 2000);
        let rescue = Pricer::new(&graph, Stop::default()).price(walls.unwrap(), u64::MAX).unwrap();
        before += 1.0;
        after += rescue.unwrap_or_else(|| panic!("a mouse is lost: {case}")).cost as f64
            / start.cost as f64;
    }
    assert!(after < 0.8 * before, "{after} of {before}");
}
