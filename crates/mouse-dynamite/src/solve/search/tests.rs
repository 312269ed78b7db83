use super::branching::{Split, split};
use super::context::Context;
use super::node::Node;
use super::order::best_order;
use super::queue::Queue;
use crate::solve::model::{Cell, Graph, Pricer};
use crate::solve::options::Stop;
use crate::solve::tests::cases;
use crate::{Costs, Maze, Options, solve};

/// The cheapest plan below `cutoff` that splitting alone leads to, with no local search to help.
fn cheapest_leaf(graph: &Graph, cutoff: u64) -> Option<u64> {
    let rooms = cases::rooms(graph);
    let mut context = Context { graph, rooms: &rooms, stop: Stop::default(), cutoff };
    let mut open = vec![Node::root(graph)];
    while let Some(node) = open.pop() {
        let Some(node) = node.ascend(context, 8, true).unwrap() else { continue };
        let Some(node) = node.try_walks(context).unwrap() else { continue };
        match split(node, context).unwrap() {
            Split::Parts(parts) => open.extend(parts),
            Split::Decided(node) => {
                let walls = node.subproblem.domains.walls();
                let best = best_order(graph, walls, context.cutoff, usize::MAX, context.stop);
                context.cutoff = best.unwrap().map_or(context.cutoff, |rescue| rescue.cost);
            }
        }
    }
    (context.cutoff < cutoff).then_some(context.cutoff)
}

#[test]
fn splitting_leads_to_the_oracles_cost() {
    for (case, graph, least) in cases::solvable() {
        assert_eq!(cheapest_leaf(&graph, least + 1), Some(least), "{case}");
    }
}

#[test]
fn splitting_leads_to_the_solvers_cost_on_bigger_mazes() {
    // Where blasts are next to free, there are too many equally cheap plans to wade through.
    for (case, graph) in cases::roomy().filter(|(_, graph)| graph.blast >= 5 * graph.step) {
        let solution = solve(&case.maze, &case.rules, &Options::default().optimal(true).threads(1));
        assert!(solution.is_optimal(), "{case}");
        assert_eq!(cheapest_leaf(&graph, solution.cost().unwrap() + 1), solution.cost(), "{case}");
    }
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
        if walls.len() <= 5 {
            let least =
                cheapest_permutation(&mut Pricer::new(&graph, Stop::default()), &mut walls, 0);
            let best = best_order(&graph, &walls, u64::MAX, usize::MAX, Stop::default()).unwrap();
            assert_eq!(best.map(|rescue| rescue.cost), Some(least), "{walls:?} {case}");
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
            let best = best_order(&graph, &walls, u64::MAX, usize::MAX, Stop::default()).unwrap();
            assert_eq!(best.map(|rescue| rescue.cost), Some(least), "{walls:?}\n{text}");
        }
    }
}

#[test]
fn a_full_agenda_goes_depth_first_and_then_limits_the_proof() {
    let (_, graph, _) = cases::solvable().next().unwrap();
    let root = Node::root(&graph);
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
