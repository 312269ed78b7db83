//! Each bound and each rule that narrows the domains, held to a plan that is known to exist.

use std::collections::BTreeSet;

use grid_core::random::Rng;

use super::domains::Domains;
use super::duals::{Duals, MOST_GROUPS};
use super::group::Group;
use super::lagrangian::Lagrangian;
use super::quick::{self, Charge};
use super::relaxation::Relaxation;
use super::{Ascent, Decision, Subproblem};
use crate::solve::model::{Cell, FAR, Graph, Rescue, Rooms, Site};
use crate::solve::options::Stop;
use crate::solve::primal::{Annealer, fraction};
use crate::solve::tests::cases::{self, Case};
use crate::{Maze, Rules};

/// The bound after tuning, unless the plans of at most `most_cost` were all ruled out.
fn tuned(
    graph: &Graph,
    mut subproblem: Subproblem,
    most_cost: u64,
    walks: bool,
    fixes: bool,
) -> Option<f64> {
    if walks {
        subproblem.domains.propagate(graph)?;
        subproblem.add_walks(graph);
    }
    let rooms = cases::rooms(graph);
    let mut ascent =
        Ascent::new((graph, &rooms, Stop::default()), subproblem, most_cost, fixes).unwrap()?;
    for slowing in [0.3, 0.2, 0.1, 0.03] {
        let gap = (most_cost + 1) as f64 - ascent.bound();
        if gap > 1.01 || slowing == 0.3 {
            ascent.epoch(slowing * gap.min((graph.blast + graph.fetching(3)) as f64)).unwrap()?;
        }
    }
    Some(ascent.bound())
}

fn assert_the_best_plan_survives(walks: bool, fixes: bool) {
    let (mut all, mut tight) = (0, 0);
    for (case, graph, least) in cases::solvable() {
        let bound = tuned(&graph, Subproblem::new(&graph), least, walks, fixes);
        let bound = bound.unwrap_or_else(|| panic!("{least} is ruled out: {case}"));
        all += 1;
        tight += usize::from(bound > least as f64 - 1.0);
    }
    // A bound far below the truth would pass above whatever was wrong with it.
    assert!(2 * tight > all, "only {tight} of {all} bounds are tight");
}

#[test]
fn the_quick_bounds_hold() {
    for (case, graph, least) in cases::solvable() {
        assert!(quick::fetching(&graph) <= least, "{case}");
        for charge in Charge::BOTH {
            let bound = quick::with_walls(&graph, charge, Stop::default()).unwrap();
            assert!(bound <= least, "{charge:?} gives {bound}, above {least}: {case}");
        }
    }
}

#[test]
fn tolls_on_ways_home_bound_the_best_plan() {
    assert_the_best_plan_survives(false, false);
}

#[test]
fn tolls_on_walks_bound_the_best_plan() {
    assert_the_best_plan_survives(true, false);
}

#[test]
fn narrowing_by_ways_home_keeps_the_best_plan() {
    assert_the_best_plan_survives(false, true);
}

#[test]
fn narrowing_by_walks_keeps_the_best_plan() {
    assert_the_best_plan_survives(true, true);
}

/// Groups of random rooms, and random tolls, many of them more than a wall's whole price.
fn scramble(lagrangian: &mut Lagrangian<'_>, random: &mut Rng) {
    let (graph, rooms) = (lagrangian.graph, lagrangian.rooms);
    for _ in 0..random.below(MOST_GROUPS / 3) {
        let some = graph.mice.iter().filter(|_| random.below(2) == 0).map(|&mouse| rooms.of(mouse));
        lagrangian.duals.groups.extend(Group::of(graph, rooms, some.collect()));
    }
    let most = fraction(random) * (graph.blast / 4 + graph.fetching(2)) as f64;
    for &wall in lagrangian.domains.walls() {
        for index in lagrangian.duals.row(wall).start..lagrangian.duals.flat(wall).end {
            lagrangian.duals.values[index] =
                if random.below(3) == 0 { most * fraction(random) } else { 0.0 };
        }
        for side in lagrangian.domains.parent_sides(wall) {
            let credit = lagrangian.duals.credit(wall, side);
            lagrangian.duals.values[credit] = (fraction(random) - 0.4) * (8 * graph.step) as f64;
        }
    }
    lagrangian.reprice_all();
}

#[test]
fn any_tolls_give_a_bound_and_narrow_soundly() {
    for (case, graph, least) in cases::solvable() {
        let (rooms, mut random) = (cases::rooms(&graph), Rng::new(case.seed));
        let mut domains = Domains::new(&graph);
        domains.propagate(&graph).unwrap();
        let mut duals = Duals::new(&graph, &domains);
        duals.add_walks(&graph, &domains);
        let mut relaxation =
            Relaxation::new(Lagrangian::new(&graph, &rooms, domains, duals, Stop::default()));
        for _ in 0..4 {
            relaxation.lagrangian.duals.groups.clear();
            scramble(&mut relaxation.lagrangian, &mut random);
            let bound = relaxation.evaluate(|_, _| ()).unwrap();
            assert!(bound <= least as f64, "{bound} is above {least}: {case}");
            assert!(relaxation.fix(least as f64 - bound).unwrap().is_some(), "{case}");
        }
    }
}

#[test]
fn deadlocks_are_charged_in_full() {
    // Only the last blast brings a mouse home, though there is one for each blast.
    let maze = Maze::parse("#############\n#E   ####MMM#\n#############\n").unwrap();
    let graph = Graph::new(&maze, Rules::default().costs()).unwrap();
    let least =
        4 * 50 + 2 * (3 + 4 + 5 + 6) + (2 + 3 + 4) + (2 + 2 * 7) + (3 * 9 - 2) + (3 * 10 - 2);
    assert!(tuned(&graph, Subproblem::new(&graph), least, true, true).is_some());
    assert_eq!(tuned(&graph, Subproblem::new(&graph), least - 1, true, true), None);
}

/// Every decision that `rescue` agrees with.
fn decisions(graph: &Graph, rooms: &Rooms, rescue: &Rescue) -> Vec<Decision> {
    let (mut site, mut reached) = (Site::new(graph), Vec::new());
    let mut waiting: BTreeSet<Cell> = graph.mice.iter().map(|&mouse| rooms.of(mouse)).collect();
    reached.extend(waiting.extract_if(.., |&room| site.depth(room) < FAR));
    for &wall in &rescue.order {
        site.blast(wall);
        reached.extend(waiting.extract_if(.., |&room| site.depth(room) < FAR));
    }
    let orders = reached.windows(2).map(|pair| Decision::ReachBefore(pair[0], pair[1]));
    let fate = |wall| {
        if rescue.order.contains(&wall) { Decision::Blast(wall) } else { Decision::Spare(wall) }
    };
    graph.walls().map(fate).chain(orders).collect()
}

fn assert_decisions_keep(case: &Case, graph: &Graph, rescue: &Rescue) {
    let (rooms, mut random) = (cases::rooms(graph), Rng::new(case.seed));
    for (one_in, walks) in [(1, true), (2, true), (4, false)] {
        let mut subproblem = Subproblem::new(graph);
        let agreed =
            decisions(graph, &rooms, rescue).into_iter().filter(|_| random.below(one_in) == 0);
        agreed.for_each(|decision| subproblem.domains.decide(decision));
        assert!(tuned(graph, subproblem, rescue.cost, walks, true).is_some(), "{rescue:?} {case}");
    }
}

#[test]
fn decisions_keep_every_plan_that_agrees_with_them() {
    for (case, graph) in cases::roomy() {
        let wasteful = case.any_rescue(&graph);
        assert_decisions_keep(&case, &graph, &wasteful);
        let mut annealer = Annealer::new(&graph, &Vec::new(), case.seed, Stop::default());
        assert_decisions_keep(&case, &graph, &annealer.improve(&wasteful.order, 20).unwrap());
    }
}
