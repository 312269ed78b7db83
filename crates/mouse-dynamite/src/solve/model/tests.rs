use grid_core::random::Rng;

use super::matching::best_matching;
use super::{Cell, Pricer};
use crate::replay;
use crate::solve::options::Stop;
use crate::solve::primal::Tree;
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

/// The least cost of any order that starts with `order`.
fn cheapest_order(pricer: &mut Pricer<'_>, walls: &[Cell], order: &[Cell]) -> u64 {
    let own = pricer.price(order.to_vec(), u64::MAX).unwrap().map_or(u64::MAX, |it| it.cost);
    let in_reach = |wall: &Cell| !order.contains(wall) && pricer.site.reach(*wall).is_some();
    let next: Vec<Cell> = walls.iter().copied().filter(in_reach).collect();
    let longer =
        next.into_iter().map(|wall| cheapest_order(pricer, walls, &[order, &[wall]].concat()));
    longer.fold(own, u64::min)
}

#[test]
fn trips_from_the_nearest_side_lose_no_plan() {
    for (case, graph, least) in cases::solvable().filter(|it| it.1.walls().count() <= 5) {
        let walls: Vec<Cell> = graph.walls().collect();
        let mut pricer = Pricer::new(&graph, Stop::default());
        assert_eq!(cheapest_order(&mut pricer, &walls, &[]), least, "{case}");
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
