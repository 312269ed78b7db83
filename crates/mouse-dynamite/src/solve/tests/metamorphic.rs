//! Mazes too large for the oracle, each solved in several forms that must agree.

use grid_core::random::Rng;
use grid_core::{Matrix, Pos, Size};

use super::cases;
use crate::{Answer, Costs, Maze, Options, Rules, replay, solve};

/// The inside of a maze.
type Symbols = Matrix<char>;

/// Whether the cell so many rows and columns from the entrance is floor. Most make many ties.
const PATTERNS: [fn(usize, usize, &mut Rng) -> bool; 6] = [
    |_, _, random| random.percent(50),
    |_, _, random| random.percent(20),
    |down, across, _| (down + across) % 2 == 0,
    |down, across, _| (down + across) % 3 != 2,
    |down, across, _| down.max(across) % 2 == 1,
    |down, across, _| down % 3 != 2 && across % 3 != 2,
];

fn draw(seed: u64) -> Symbols {
    let mut random = Rng::new(seed);
    let size = Size::new(random.within(9..=15), random.within(9..=15));
    let entrance = size.pos(random.below(size.cells()));
    let is_floor = PATTERNS[seed as usize % PATTERNS.len()];
    let mut symbols = Matrix::from_fn(size, |pos| {
        let (down, across) = (pos.row.abs_diff(entrance.row), pos.column.abs_diff(entrance.column));
        if is_floor(down, across, &mut random) { ' ' } else { '#' }
    });
    (0..random.within(3..=6)).for_each(|_| symbols.cells_mut()[random.below(size.cells())] = 'M');
    symbols[entrance] = 'E';
    symbols
}

/// Walled in by `%`, and that by so many cells of `rock`.
fn maze(symbols: &Symbols, rock: usize) -> Maze {
    let (Size { rows, columns, .. }, edge) = (symbols.size(), rock + 1);
    let symbol = |row: usize, column: usize| {
        let pos = Pos::new(row.wrapping_sub(edge), column.wrapping_sub(edge));
        let is_near =
            (rock..=rows + edge).contains(&row) && (rock..=columns + edge).contains(&column);
        symbols.get(pos).copied().unwrap_or(if is_near { '%' } else { '#' })
    };
    let line = |row| (0..columns + 2 * edge).map(move |column| symbol(row, column)).chain(['\n']);
    Maze::parse(String::from_iter((0..rows + 2 * edge).flat_map(line))).unwrap()
}

fn least(maze: &Maze, costs: Costs) -> u64 {
    let rules = Rules::default().with_costs(costs).unwrap().with_limit(u64::MAX);
    let solution = solve(maze, &rules, &Options::default().optimal(true).threads(1));
    assert!(solution.is_optimal());
    assert_eq!(replay(maze, &rules, solution.plan().unwrap()).ok(), solution.cost());
    solution.cost().unwrap()
}

/// Each maze, with its seed and its least cost under the usual rules.
fn solved() -> impl Iterator<Item = (u64, Symbols, u64)> {
    (0..cases::count() / 20).map(|seed| {
        let symbols = draw(seed);
        let least = least(&maze(&symbols, 0), Costs::default());
        (seed, symbols, least)
    })
}

#[test]
fn turning_mirroring_and_setting_in_rock_keep_the_least_cost() {
    for (seed, symbols, cost) in solved() {
        let size @ Size { rows, columns, .. } = symbols.size();
        let turned = Matrix::from_fn(Size::new(columns, rows), |pos| {
            symbols[Pos::new(rows - 1 - pos.column, pos.row)]
        });
        let mirrored =
            Matrix::from_fn(size, |pos| symbols[Pos::new(pos.row, columns - 1 - pos.column)]);
        for maze in [maze(&turned, 0), maze(&mirrored, 0), maze(&symbols, 40)] {
            assert_eq!(least(&maze, Costs::default()), cost, "seed {seed}");
        }
    }
}

#[test]
fn the_least_cost_scales_with_the_costs() {
    for (seed, symbols, cost) in solved() {
        let scale = [3, 7, 500][seed as usize % 3];
        let costs = Costs::new(scale, 2 * scale, 50 * scale);
        assert_eq!(least(&maze(&symbols, 0), costs), u64::from(scale) * cost, "seed {seed}");
    }
}

#[test]
fn the_answer_turns_just_above_the_least_cost() {
    for (seed, symbols, cost) in solved() {
        for (limit, answer) in [(cost, Answer::False), (cost + 1, Answer::True)] {
            let (rules, options) =
                (Rules::default().with_limit(limit), Options::default().threads(1));
            assert_eq!(solve(&maze(&symbols, 0), &rules, &options).answer(), answer, "seed {seed}");
        }
    }
}
