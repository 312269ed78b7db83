use super::branching::{Split, split};
use super::context::Context;
use super::enumeration::Enumeration;
use super::node::Node;
use super::order::Sequencer;
use super::queue::Queue;
use crate::solve::bounds::{Potential, unless_pruned};
use crate::solve::model::{Cell, Graph, Pricer, Site};
use crate::solve::options::Stop;
use crate::solve::primal::Tree;
use crate::solve::tests::cases::{self, Case};
use crate::{Costs, Maze, Options, solve};

fn best_order(graph: &Graph, walls: &[Cell], bound: u64, cutoff: u64) -> Option<u64> {
    let (mut sequencer, mut nodes) = (Sequencer::new(graph, Stop::default()), usize::MAX);
    sequencer.best_order(walls, bound, cutoff, &mut nodes).unwrap().map(|rescue| rescue.cost)
}

/// The cheapest plan below `cutoff` that splitting alone leads to, with no local search to help.
fn cheapest_leaf(case: &Case, graph: &Graph, cutoff: u64) -> Option<u64> {
    let rooms = cases::rooms(graph);
    let mut context = Context { graph, rooms: &rooms, stop: Stop::default(), cutoff };
    let mut open = vec![Node::root(graph, &case.any_rescue(graph))];
    while let Some(node) = open.pop() {
        let node = node.ascend(context, 8, true).and_then(|node| node.try_walks(context));
        let Some(node) = unless_pruned(node).unwrap() else { continue };
        match split(node, context).unwrap() {
            Split::Children(children) => open.extend(children),
            Split::Decided(node) => {
                let best = best_order(graph, node.subproblem.domains.walls(), 0, context.cutoff);
                context.cutoff = best.unwrap_or(context.cutoff);
            }
        }
    }
    (context.cutoff < cutoff).then_some(context.cutoff)
}

/// The same by enumeration alone, after so many `epochs` of tuning. Every bound on the way must
/// hold for a plan of cost `least`.
fn cheapest_tree(
    case: &Case,
    graph: &Graph,
    least: u64,
    cutoff: u64,
    epochs: usize,
) -> Option<u64> {
    let rooms = cases::rooms(graph);
    let mut context = Context { graph, rooms: &rooms, stop: Stop::default(), cutoff };
    let root = Node::root(graph, &case.any_rescue(graph)).ascend(context, epochs, true).unwrap();
    let mut enumeration = Enumeration::new(&root, context);
    while enumeration.bound < context.cutoff {
        assert!(enumeration.bound <= least, "{case}");
        let best = enumeration.advance(5000, context).unwrap();
        context.cutoff = best.map_or(context.cutoff, |rescue| rescue.cost);
    }
    (context.cutoff < cutoff).then_some(context.cutoff)
}

#[test]
fn splitting_leads_to_the_oracles_cost() {
    for (case, graph, least) in cases::solvable() {
        assert_eq!(cheapest_leaf(case, &graph, least + 1), Some(least), "{case}");
    }
}

#[test]
fn enumeration_leads_to_the_oracles_cost() {
    for (case, graph, least) in cases::solvable() {
        for (cutoff, epochs) in [(least + 1, 0), (least + 1, 4), (2 * least + 9, 1)] {
            assert_eq!(cheapest_tree(case, &graph, least, cutoff, epochs), Some(least), "{case}");
        }
    }
}

#[test]
fn splitting_and_enumeration_each_lead_to_the_solvers_cost_on_bigger_mazes() {
    // Where blasts are next to free, there are too many equally cheap plans to wade through.
    for (case, graph) in cases::roomy().filter(|(_, graph)| graph.blast >= 5 * graph.step) {
        let solution = solve(&case.maze, &case.rules, &Options::default().optimal(true).threads(1));
        let least = solution.cost().unwrap();
        assert!(solution.is_optimal(), "{case}");
        assert_eq!(cheapest_leaf(&case, &graph, least + 1), Some(least), "{case}");
        assert_eq!(cheapest_tree(&case, &graph, least, least + 1, 4), Some(least), "{case}");
    }
}

#[test]
fn enumeration_finds_a_wall_that_is_on_no_way_home() {
    // A gap between the arms lets the first blast in the left one bring home a mouse of the right.
    let arms = "% % %\n".repeat(12);
    let text = format!("%%%%%\n%M%%%\n%#%%%\n%#%M%\n% #M%\n{arms}% E %\n%%%%%\n");
    let case = Case::of(0, text, Costs::new(1, 1, 5));
    let graph = case.graph().unwrap();
    let (least, tunnel) = (cases::cheapest_order(&graph), Tree::grow(&graph, Stop::default()));
    let without_gap = best_order(&graph, &tunnel.unwrap().rescue().order, 0, u64::MAX);
    assert!(Some(least) < without_gap);
    assert_eq!(cheapest_tree(&case, &graph, least, least + 1, 2), Some(least));
}

fn cheapest_permutation(pricer: &mut Pricer<'_>, order: &mut [Cell], fixed: usize) -> u64 {
    if fixed == order.len() {
        return pricer.price(order.to_vec(), u64::MAX).unwrap().unwrap().cost;
    }
    let costs = (fixed..order.len()).map(|next| {
        order.swap(fixed, next);
        let cost = cheapest_permutation(pricer, order, fixed + 1);
        order.swap(fixed, next);
        cost
    });
    costs.fold(u64::MAX, u64::min)
}

#[test]
fn the_best_order_is_the_best_permutation() {
    for (case, graph, _) in cases::solvable() {
        let mut walls = case.any_rescue(&graph).order;
        if walls.len() <= 6 {
            let least =
                cheapest_permutation(&mut Pricer::new(&graph, Stop::default()), &mut walls, 0);
            assert_eq!(best_order(&graph, &walls, 0, u64::MAX), Some(least), "{walls:?} {case}");
            // With no slack to spare, the most precedences are fixed.
            let mut site = Site::new(&graph);
            site.reset(walls.iter().copied());
            for potential in [Potential::RISING, Potential::FALLING] {
                let bound = potential.charge(&graph, &site, &walls);
                assert_eq!(
                    best_order(&graph, &walls, bound, least + 1),
                    Some(least),
                    "{walls:?} {case}"
                );
            }
        }
    }
}

#[test]
fn arms_that_wait_for_each_other_are_tried_in_both_orders() {
    // The first blasts in either arm could each bring home a mouse from the other.
    for arms in ["#MM###  ##MMM#", "#MMM##  ###MM#"] {
        let trunk = "%%%%%% %%%%%%%\n".repeat(4);
        let text = format!("{0}\n{arms}\n{trunk}%%%%%%E%%%%%%%\n{0}\n", "%".repeat(14));
        let graph = Graph::new(&Maze::parse(&text).unwrap(), Costs::default()).unwrap();
        let mut walls: Vec<Cell> = graph.walls().collect();
        let least = cheapest_permutation(&mut Pricer::new(&graph, Stop::default()), &mut walls, 0);
        for _ in 0..walls.len() {
            walls.rotate_left(1);
            assert_eq!(best_order(&graph, &walls, 0, u64::MAX), Some(least), "{walls:?}\n{text}");
        }
    }
}

#[test]
fn a_full_queue_goes_depth_first_and_then_limits_the_proof() {
    let (case, graph, _) = cases::solvable().next().unwrap();
    let root = Node::root(&graph, &case.any_rescue(&graph));
    let mut queue = Queue::new(4 * root.bytes());
    for bound in [20, 30, 40, 50, 10] {
        let mut node = root.clone();
        node.bound = bound;
        queue.add(node);
    }
    let order: Vec<u64> = std::iter::from_fn(|| queue.next(99)).map(|it| it.bound).collect();
    assert_eq!(order, [50, 40, 20, 30]);
    assert_eq!(queue.lowest_bound(), Some(10));
}
