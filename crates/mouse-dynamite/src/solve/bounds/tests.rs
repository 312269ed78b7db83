//! Each bound and each rule that narrows the domains, held to a plan that is known to exist.

use grid_core::random::Rng;

use super::domains::Domains;
use super::duals::{Duals, MOST_GROUPS};
use super::group::Group;
use super::lagrangian::Lagrangian;
use super::levels::EmptyReturns;
use super::quick::{self, DualAscent};
use super::relaxation::Relaxation;
use super::{Ascent, Decision, Halt, Potential, Subproblem};
use crate::solve::model::{Graph, Rescue, Site};
use crate::solve::options::Stop;
use crate::solve::primal::{Annealer, fraction};
use crate::solve::tests::cases::{self, Case};
use crate::{Maze, Rules};

/// One of the potentials that make a difference in a small maze. The first is most often tight.
fn some_potential(case: &Case) -> Potential {
    Potential::range::<8>(7)[(case.seed % 16).saturating_sub(8) as usize]
}

/// The bound after tuning, unless the plans of at most `most_cost` were all ruled out.
fn tuned(
    graph: &Graph,
    mut subproblem: Subproblem,
    most_cost: u64,
    walks: bool,
    fixes: bool,
) -> Result<f64, Halt> {
    subproblem.domains.propagate(graph)?;
    if walks {
        subproblem.add_walks(graph);
    }
    let rooms = cases::rooms(graph);
    let mut ascent = Ascent::new((graph, &rooms, Stop::default()), subproblem, most_cost, fixes)?;
    for slowing in [0.3, 0.2, 0.1, 0.03] {
        let gap = (most_cost + 1) as f64 - ascent.bound();
        if gap > 1.01 || slowing == 0.3 {
            ascent.epoch(slowing * gap.min((graph.blast + graph.fetching(3)) as f64))?;
        }
    }
    Ok(ascent.bound())
}

fn assert_the_best_plan_survives(walks: bool, fixes: bool) {
    let (mut all, mut tight) = (0, 0);
    for (case, graph, least) in cases::solvable() {
        let mut root = Subproblem::new(&graph, some_potential(case));
        root.warm_start(&graph, case.seed % 3, Stop::default()).unwrap();
        let bound = tuned(&graph, root, least, walks, fixes);
        let bound = bound.unwrap_or_else(|_| panic!("{least} is ruled out: {case}"));
        all += 1;
        tight += usize::from(bound > least as f64 - 1.0);
    }
    // A bound far below the truth would pass above whatever was wrong with it.
    assert!(3 * tight > all, "only {tight} of {all} bounds are tight");
}

#[test]
fn the_quick_bounds_hold() {
    for (case, graph, least) in cases::solvable() {
        assert!(quick::fetching(&graph) <= least, "{case}");
        for potential in [Potential::RISING, Potential::FALLING] {
            let bound = DualAscent::new(&graph, potential, Stop::default()).unwrap().bound;
            assert!(bound <= least, "{potential:?} gives {bound}, above {least}: {case}");
        }
    }
}

#[test]
fn the_useful_cells_hold_a_best_plan() {
    let mut dropped = 0;
    for (case, graph, least) in cases::solvable() {
        for potential in [Potential::RISING, Potential::FALLING] {
            let ascent = DualAscent::new(&graph, potential, Stop::default()).unwrap();
            let is_useful = ascent.useful_cells(&graph, least + 1, Stop::default()).unwrap();
            let part = graph.part(&is_useful).unwrap_or_else(|| panic!("a mouse is lost: {case}"));
            dropped += usize::from(part.cells() < graph.cells());
            if part.walls().count() <= 5 {
                assert_eq!(cases::cheapest_order(&part), least, "{potential:?} {case}");
            }
        }
    }
    assert!(dropped > 100);
}

#[test]
fn every_plan_costs_its_parts_and_its_forced_empty_returns() {
    let (mut all, mut tight) = (0, 0);
    for (case, graph) in (0..cases::count()).map(Case::rocky) {
        let wasteful = case.any_rescue(&graph);
        let mut annealer = Annealer::new(&graph, &Vec::new(), case.seed, Stop::default());
        let rescue = annealer.improve(&wasteful.order, case.seed as usize % 2 * 20).unwrap();
        let (mut site, returns) =
            (Site::new(&graph), EmptyReturns::new(&graph, &graph.least_depth));
        site.reset(rescue.order.iter().copied());
        for potential in Potential::range::<12>(11).into_iter().chain([Potential::FALLING]) {
            let forced = returns.cost(&graph, potential);
            let charge = potential.charge(&graph, &site, &rescue.order) + forced;
            assert!(charge <= rescue.cost, "{potential:?} charges {charge} for {rescue:?}");
            all += usize::from(forced > 0);
            tight += usize::from(forced > 0 && charge == rescue.cost);
        }
    }
    assert!(tight >= 50, "only {tight} of {all} charges with empty returns are tight");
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
fn fixing_by_ways_home_keeps_the_best_plan() {
    assert_the_best_plan_survives(false, true);
}

#[test]
fn fixing_by_walks_keeps_the_best_plan() {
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
fn any_tolls_give_a_bound_and_fix_soundly() {
    for (case, graph, least) in cases::solvable() {
        let (rooms, mut random) = (cases::rooms(&graph), Rng::new(case.seed));
        let mut domains = Domains::new(&graph);
        domains.propagate(&graph).unwrap();
        let mut duals = Duals::new(&graph, &domains, Some(some_potential(case)));
        duals.add_walks(&graph, &domains);
        let mut relaxation =
            Relaxation::new(Lagrangian::new(&graph, &rooms, domains, duals, Stop::default()));
        for _ in 0..4 {
            relaxation.lagrangian.duals.groups.clear();
            scramble(&mut relaxation.lagrangian, &mut random);
            let bound = relaxation.evaluate(|_, _| ()).unwrap();
            assert!(bound <= least as f64, "{bound} is above {least}: {case}");
            assert!(relaxation.fix(least as f64 - bound).is_ok(), "{case}");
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
    let root = Subproblem::new(&graph, Potential::RISING);
    assert!(tuned(&graph, root.clone(), least, true, true).is_ok());
    assert_eq!(tuned(&graph, root, least - 1, true, true), Err(Halt::Pruned));
}

fn assert_decisions_keep(case: &Case, graph: &Graph, rescue: &Rescue) {
    let mut random = Rng::new(case.seed);
    let decisions =
        || graph.walls().map(|wall| Decision { wall, is_blasted: rescue.order.contains(&wall) });
    for (one_in, walks) in [(1, true), (2, true), (4, false)] {
        let mut subproblem = Subproblem::new(graph, some_potential(case));
        let agreed = decisions().filter(|_| random.below(one_in) == 0);
        agreed.for_each(|decision| subproblem.domains.decide(decision));
        assert!(tuned(graph, subproblem, rescue.cost, walks, true).is_ok(), "{rescue:?} {case}");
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
