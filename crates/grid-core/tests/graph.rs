//! The general searches, held to distances that are shortened until nothing can be.

use grid_core::graph::{self, Visit};
use grid_core::random::Rng;

type Edges = Vec<Vec<(usize, u64)>>;

fn relaxed(edges: &Edges, starts: &[usize]) -> Vec<Option<u64>> {
    let mut known: Vec<_> = (0..edges.len()).map(|it| starts.contains(&it).then_some(0)).collect();
    for _ in 0..edges.len() {
        for (from, onward) in edges.iter().enumerate() {
            for &(to, cost) in onward {
                known[to] = known[to].into_iter().chain(known[from].map(|it| it + cost)).min();
            }
        }
    }
    known
}

fn check(edges: &Edges, starts: &[usize], visits: &[Visit]) {
    let expected = relaxed(edges, starts);
    assert!(visits.is_sorted_by_key(|visit| visit.distance));
    assert_eq!(visits.len(), expected.iter().flatten().count());
    for (goal, &distance) in expected.iter().enumerate() {
        assert_eq!(visits.iter().find(|it| it.node == goal).map(|it| it.distance), distance);
        let path = graph::path(visits.to_vec(), |node| node == goal);
        let cost = |pair: &[usize]| {
            edges[pair[0]].iter().filter(|edge| edge.0 == pair[1]).map(|edge| edge.1).min().unwrap()
        };
        assert_eq!(path.as_ref().map(|path| path.windows(2).map(cost).sum()), distance);
        assert!(path.is_none_or(|path| starts.contains(&path[0]) && path.ends_with(&[goal])));
    }
}

#[test]
fn both_searches_meet_the_definition() {
    let mut rng = Rng::new(1);
    for _ in 0..500 {
        let nodes = rng.within(1..=25);
        let starts: Vec<_> = (0..rng.below(4)).map(|_| rng.below(nodes)).collect();
        let mut edges: Edges = (0..nodes)
            .map(|_| (0..rng.below(4)).map(|_| (rng.below(nodes), rng.below(5) as u64)).collect())
            .collect();
        let search = graph::dijkstra(nodes, starts.clone(), |node| edges[node].clone());
        check(&edges, &starts, &search.collect::<Vec<_>>());

        edges.iter_mut().flatten().for_each(|edge| edge.1 = 1);
        let search = graph::bfs(nodes, starts.clone(), |node| edges[node].iter().map(|it| it.0));
        check(&edges, &starts, &search.collect::<Vec<_>>());
    }
}

#[test]
fn a_new_start_floods_only_what_is_new() {
    let mut search = graph::bfs(6, [], |node| [(node + 2) % 6]);
    let mut flood = |start| {
        search.start_at(start);
        search.by_ref().map(|visit| visit.node).collect::<Vec<_>>()
    };
    assert_eq!([flood(0), flood(4), flood(3)], [vec![0, 2, 4], vec![], vec![3, 5, 1]]);
}

#[test]
fn a_cost_that_overflows_is_no_way() {
    let search = graph::dijkstra(4, [0], |node| [(node + 1, u64::MAX / 2 + 1)]);
    assert_eq!(search.count(), 2);
}
