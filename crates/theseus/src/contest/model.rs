//! A student's solution, with a switch for each way to misread the statement.

use grid_core::{Pos, Size};
use grid_gen::Sketch;
use grid_judge::model::{Offset, Reached, RightSearch, SIDEWAYS, Strategy, Walk, search_by};
use grid_judge::{Prediction, Test};

use crate::shapes::{DOOR, KEY, START, WALL};

/// The three numbers that an answer is made of.
#[derive(Clone, Copy, Default)]
pub(super) struct Found {
    pub exit: Option<i64>,
    pub to_key: Option<i64>,
    pub from_key: Option<i64>,
}

impl Found {
    /// Those that the right answer shows.
    pub(super) fn in_answer(test: &Test) -> Self {
        let number = |word: usize| test.answer.split(' ').nth(word)?.parse().ok();
        Self { exit: number(0), to_key: number(2), from_key: number(3) }
    }

    pub(super) fn map(self, change: impl Fn(i64) -> Option<i64>) -> Self {
        let [exit, to_key, from_key] =
            [self.exit, self.to_key, self.from_key].map(|number| number.and_then(&change));
        Self { exit, to_key, from_key }
    }

    pub(super) fn printed(self) -> Prediction {
        Prediction::Prints(match (self.exit, self.to_key, self.from_key) {
            (Some(exit), ..) => exit.to_string(),
            (_, None, _) => "No way No key".to_owned(),
            (_, Some(to_key), None) => format!("No way {to_key} No way"),
            (_, Some(to_key), Some(from_key)) => format!("No way {to_key} {from_key}"),
        })
    }
}

/// Which of the exits that a search reached is reported.
#[derive(Clone, Copy)]
pub(super) enum ExitRule {
    Nearest,
    FirstFound,
    LastFound,
    FirstOnMap,
    LastOnMap,
}

#[derive(Clone, Copy)]
pub(super) struct Reading<'a> {
    pub steps: &'a [Offset],
    pub strategy: Strategy,
    pub rule: ExitRule,
    pub without_key: &'a [u8],
    pub with_key: &'a [u8],
    pub is_exit: &'a dyn Fn(&Sketch, Pos) -> bool,
}

impl Default for Reading<'_> {
    fn default() -> Self {
        Self {
            steps: &SIDEWAYS,
            strategy: Strategy::BreadthFirst,
            rule: ExitRule::Nearest,
            without_key: &[WALL, DOOR],
            with_key: &[WALL],
            is_exit: &|maze, pos| maze.size().is_border(pos),
        }
    }
}

impl<'a> Reading<'a> {
    pub(super) fn walk(self, maze: &'a Sketch, has_key: bool) -> Walk<'a> {
        let blocked = if has_key { self.with_key } else { self.without_key };
        Walk { maze, blocked, steps: self.steps }
    }

    pub(super) fn search(self, maze: &'a Sketch, from: u8, has_key: bool) -> Reached {
        self.walk(maze, has_key).search(maze.marker(from), self.strategy)
    }

    /// The moves to leave the maze, the step off the map included.
    pub(super) fn way_out(self, maze: &Sketch, reached: &Reached) -> Option<i64> {
        let mut exits = reached.order.iter().filter(|&&pos| (self.is_exit)(maze, pos));
        let exit = match self.rule {
            ExitRule::Nearest => exits.min_by_key(|&&pos| reached.moves[pos]),
            ExitRule::FirstFound => exits.next(),
            ExitRule::LastFound => exits.next_back(),
            ExitRule::FirstOnMap => exits.min(),
            ExitRule::LastOnMap => exits.max(),
        };
        Some(i64::from(reached.moves[*exit?]?) + 1)
    }

    /// All three numbers, even those that the answer does not need.
    pub(super) fn solve(self, maze: &'a Sketch) -> Found {
        let first = self.search(maze, START, false);
        Found {
            exit: self.way_out(maze, &first),
            to_key: first.moves[maze.marker(KEY)].map(i64::from),
            from_key: self.way_out(maze, &self.search(maze, KEY, true)),
        }
    }
}

/// The moves from the key to freedom if it opens only one door.
pub(super) fn way_out_by_one_door(maze: &Sketch) -> Option<i64> {
    // A second level stands for the maze once the key is spent.
    let levels = Sketch::filled(Size { levels: 2, ..maze.size() }, WALL);
    let program = Reading::default();
    let reached = search_by(&levels, maze.marker(KEY), Strategy::BreadthFirst, |from| {
        let beside = program.walk(maze, true).neighbours(Pos { level: 0, ..from });
        let spent = move |to: Pos| Pos { level: from.level + usize::from(maze[to] == DOOR), ..to };
        beside.map(spent).filter(|to| to.level < 2)
    });
    program.way_out(&levels, &reached)
}

/// The searches that a right solution makes.
pub(super) fn searches(test: &Test) -> Vec<RightSearch<'_>> {
    let search = |from, has_key| RightSearch {
        walk: Reading::default().walk(&test.maze, has_key),
        start: test.maze.marker(from),
        is_goal: |walk, pos| walk.maze.size().is_border(pos),
    };
    let second = Found::in_answer(test).to_key.map(|_| search(KEY, true));
    [search(START, false)].into_iter().chain(second).collect()
}
