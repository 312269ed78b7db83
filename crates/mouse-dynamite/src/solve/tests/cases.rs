//! Seeded mazes under varied costs, shared by the tests of every part of the solver.

use std::fmt;
use std::sync::LazyLock;

use grid_core::random::Rng;

use super::oracle;
use crate::solve::model::{Cell, Graph, Pricer, Rescue, Rooms};
use crate::solve::options::Stop;
use crate::{Costs, Maze, Rules};

pub(crate) struct Case {
    pub(crate) seed: u64,
    text: String,
    pub(crate) maze: Maze,
    pub(crate) rules: Rules,
}

/// A tiny case, with what the oracle says of it.
pub(crate) struct Solved {
    pub(crate) case: Case,
    pub(crate) least: Option<u64>,
    /// How many walls the oracle's plan blasts.
    pub(crate) blasts: usize,
}

/// How many tiny mazes to try. Set `MOUSE_CASES` for a long run.
pub(crate) fn count() -> u64 {
    std::env::var("MOUSE_CASES").map_or(500, |count| count.parse().expect("a number of cases"))
}

pub(crate) static TINY: LazyLock<Vec<Solved>> = LazyLock::new(|| {
    let solve = |case: Case| {
        let best = oracle::cheapest(&case.maze, case.rules.costs());
        let blasts = best.as_ref().map_or(0, |(_, walls)| walls.len());
        Solved { case, least: best.map(|(cost, _)| cost), blasts }
    };
    (0..count()).map(|seed| solve(Case::draw(seed, [4, 7], 4, 7))).collect()
});

/// The tiny cases that have a rescue, each with its graph and least cost.
pub(crate) fn solvable() -> impl Iterator<Item = (&'static Case, Graph, u64)> {
    TINY.iter().filter_map(|it| Some((&it.case, it.case.graph()?, it.least?)))
}

/// Cases beyond the oracle, big enough for long tunnels, deadlocks and splits.
pub(crate) fn roomy() -> impl Iterator<Item = (Case, Graph)> {
    let cases = (0..count() / 10).map(|seed| Case::draw(!seed, [8, 11], 7, usize::MAX));
    cases.filter_map(|case| case.graph().map(|graph| (case, graph)))
}

impl Case {
    /// Walls beyond the first `most_walls` are drawn as `%`.
    fn draw(seed: u64, [rows, columns]: [usize; 2], most_mice: usize, most_walls: usize) -> Self {
        let mut random = Rng::new(seed);
        let (rows, columns) = (rows - random.below(4), columns - random.below(4));
        let mut places: Vec<usize> = (0..rows * columns).collect();
        let mut cells = vec![' '; places.len()];
        let mut put = |symbol, random: &mut Rng| {
            let place =
                (!places.is_empty()).then(|| places.swap_remove(random.below(places.len())));
            place.inspect(|&place| cells[place] = symbol);
        };
        put('E', &mut random);
        (0..=random.below(most_mice)).for_each(|_| put('M', &mut random));
        for wall in 0..rows * columns * (25 + random.below(50)) / 100 {
            put(if wall >= most_walls || random.below(12) == 0 { '%' } else { '#' }, &mut random);
        }
        Self::new(seed, &cells, columns, &mut random)
    }

    /// Closes the `cells` in, and draws the costs.
    fn new(seed: u64, cells: &[char], columns: usize, random: &mut Rng) -> Self {
        let edge = "#".repeat(columns + 2);
        let lines = cells.chunks(columns).map(|row| format!("#{}#\n", String::from_iter(row)));
        let text = format!("{edge}\n{}{edge}\n", String::from_iter(lines));

        let step = [1, 1, 1, 2, 3, 997][random.below(6)];
        let loaded_step = (step + [0, 0, 1, 1, 3, 999][random.below(6)]).min(1000);
        let blast = [0, 0, 1, 2, 5, 12, 50, 50, 1_000_000][random.below(9)];
        Self::of(seed, text, Costs::new(step, loaded_step, blast))
    }

    pub(crate) fn of(seed: u64, text: String, costs: Costs) -> Self {
        let rules = Rules::default().with_costs(costs).unwrap();
        Self { seed, maze: Maze::parse(&text).unwrap(), text, rules }
    }

    /// A few mice in nearly solid rock, so that tunnels are long.
    pub(crate) fn rocky(seed: u64) -> (Self, Graph) {
        let mut random = Rng::new(seed);
        let mut cells: Vec<char> =
            format!("{:#<36}", &"EM M M  "[..random.within(2..=8)]).chars().collect();
        random.shuffle(&mut cells);
        let case = Self::new(seed, &cells, 9, &mut random);
        let graph = case.graph().expect("there is no exterior wall inside");
        (case, graph)
    }

    pub(crate) fn graph(&self) -> Option<Graph> {
        Graph::new(&self.maze, self.rules.costs()).ok()
    }

    /// Some rescue, good or bad: random walls in random order, until every mouse is free.
    pub(crate) fn any_rescue(&self, graph: &Graph) -> Rescue {
        let (mut random, mut pricer) = (Rng::new(self.seed), Pricer::new(graph, Stop::default()));
        let (mut left, mut order): (Vec<Cell>, _) = (graph.walls().collect(), Vec::new());
        loop {
            if let Some(rescue) = pricer.price(order.clone(), u64::MAX).unwrap() {
                return rescue;
            }
            order.push(left.swap_remove(random.below(left.len())));
        }
    }
}

/// The least cost of all the orders of any walls.
pub(crate) fn cheapest_order(graph: &Graph) -> u64 {
    cheapest_after(&mut Pricer::new(graph, Stop::default()), &Vec::from_iter(graph.walls()), &[])
}

/// The least cost of any order that starts with `order`.
fn cheapest_after(pricer: &mut Pricer<'_>, walls: &[Cell], order: &[Cell]) -> u64 {
    let own = pricer.price(order.to_vec(), u64::MAX).unwrap().map_or(u64::MAX, |it| it.cost);
    let in_reach = |wall: &Cell| !order.contains(wall) && pricer.site.reach(*wall).is_some();
    let next: Vec<Cell> = walls.iter().copied().filter(in_reach).collect();
    let longer =
        next.into_iter().map(|wall| cheapest_after(pricer, walls, &[order, &[wall]].concat()));
    longer.fold(own, u64::min)
}

pub(crate) fn rooms(graph: &Graph) -> Rooms {
    Rooms::new(graph, Stop::default()).unwrap()
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}\n{}", self.rules.costs(), self.text)
    }
}
