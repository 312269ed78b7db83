//! Searches on a tiny maze, drawn for a hint.

use std::collections::HashSet;

use grid_core::graph::{self, Visit};
use grid_core::{Grid, Pos, Search};
use grid_gen::Sketch;
use grid_text::{Message, say};

/// Text that is shown line for line.
pub fn listing(text: &str) -> Message {
    Message::Text(format!("```\n{}\n```", text.trim_end()))
}

/// A maze, the cells of it that can be entered, and where a search starts.
pub struct Demo {
    maze: Sketch,
    free: Grid,
    start: Pos,
}

impl Demo {
    /// `picture` is as for [`Sketch::from_picture`].
    pub fn new(picture: &str, free: &Grid, start: Pos) -> Self {
        Self { maze: Sketch::from_picture(picture), free: free.clone(), start }
    }

    /// The maze with each cell's distance from the start.
    pub fn distances(&self) -> Message {
        let distances = Search::new().distances(&self.free, &[self.start]);
        self.picture(|pos| distances.get(pos).map(u64::from))
    }

    /// Why depth-first search will not do: its route to `goal` beside the shortest one.
    ///
    /// # Panics
    /// If there is no route.
    pub fn depth_first(&self, goal: Pos) -> Message {
        let (mut route, mut seen) = (vec![self.start], HashSet::from([self.start]));
        while let Some(&at) = route.last().filter(|&&at| at != goal) {
            match self.neighbours(at).find(|&next| seen.insert(next)) {
                Some(next) => route.push(next),
                None => drop(route.pop()),
            }
        }
        let shortest = Search::new().distance(&self.free, &[self.start], goal);
        say!(
            depth_first,
            route = self.picture(|pos| route.iter().position(|&it| it == pos).map(|it| it as u64)),
            moves = route.len() - 1,
            distances = self.distances(),
            shortest = shortest.expect("a demonstration has a route"),
        )
    }

    /// Breadth-first search in words, and then each of its steps on this maze, with the queue.
    pub fn breadth_first(&self) -> Message {
        let size = self.maze.size();
        let neighbours = |node| self.neighbours(size.pos(node)).map(|pos| size.index(pos));
        let visits: Vec<Visit> =
            graph::bfs(size.cells(), [size.index(self.start)], neighbours).collect();
        let cells = |visits: &[Visit]| {
            Message::list(", ", visits.iter().map(|visit| self.place(size.pos(visit.node))))
        };
        // Cells leave the queue in the order that they join it, so it is always a run of `visits`.
        let mut tail = 1;
        let mut steps = Vec::new();
        for (taken, head) in visits.iter().zip(1..) {
            let count = visits[tail..].iter().take_while(|it| it.parent == taken.node).count();
            let added = cells(&visits[tail..tail + count]);
            tail += count;
            let distance = |pos| visits[..tail].iter().find(|it| it.node == size.index(pos));
            steps.push(say!(
                wave_step,
                number = head,
                cell = self.place(size.pos(taken.node)),
                count,
                added,
                distance = taken.distance + 1,
                is_empty = head == tail,
                queue = cells(&visits[head..tail]),
            ));
            if count > 0 {
                steps.push(self.picture(|pos| distance(pos).map(|it| it.distance)));
            }
        }
        say!(
            breadth_first,
            has_levels = size.levels > 1,
            start = self.place(self.start),
            first = self.picture(|pos| (pos == self.start).then_some(0)),
            steps = Message::list("\n\n", steps),
        )
    }

    fn neighbours(&self, from: Pos) -> impl Iterator<Item = Pos> {
        self.maze.size().neighbours(from).map(|(_, pos)| pos).filter(|&pos| self.free.get(pos))
    }

    fn place(&self, pos: Pos) -> String {
        let (level, row, column) = (pos.level + 1, pos.row + 1, pos.column + 1);
        match self.maze.size().levels {
            1 => format!("({row},{column})"),
            _ => format!("({level},{row},{column})"),
        }
    }

    /// The levels side by side, with a number in some cells.
    fn picture(&self, number: impl Fn(Pos) -> Option<u64>) -> Message {
        let size = self.maze.size();
        let cell = |pos| match number(pos) {
            Some(number) => format!("{number:>3}"),
            None if self.free.get(pos) => "  .".to_owned(),
            None => format!("{:>3}", char::from(self.maze[pos])),
        };
        let line = |row| {
            let level = |level| (0..size.columns).map(move |it| Pos::layered(level, row, it));
            let levels = (0..size.levels).map(|it| level(it).map(cell).collect::<String>());
            levels.collect::<Vec<_>>().join("   |")
        };
        listing(&(0..size.rows).map(line).collect::<Vec<_>>().join("\n"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(picture: &str, show: impl Fn(Demo) -> Message) -> String {
        let maze = Sketch::from_picture(picture);
        let free = Grid::from_fn(maze.size(), |pos| maze[pos] == b'.');
        show(Demo::new(picture, &free, Pos::default())).to_string()
    }

    #[test]
    fn the_queue_is_shown_after_each_step() {
        let text = words("../..", |demo| demo.breadth_first());
        let queues: Vec<_> = text
            .lines()
            .filter_map(|line| Some(line.strip_prefix("Step")?.split_once("The queue")?.1))
            .collect();
        assert_eq!(queues, [": (2,1), (1,2).", ": (1,2), (2,2).", ": (2,2).", " is empty."]);
        assert!(text.contains("  0  1\n  1  2\n"));
    }

    #[test]
    fn depth_first_search_backs_out_of_a_dead_end_and_goes_the_long_way() {
        let text = words("../../.#", |demo| demo.depth_first(Pos::new(0, 1)));
        assert!(text.contains("  0  3\n  1  2\n  .  #\n"), "{text}");
        assert!(text.contains("  0  1\n  1  2\n  2  #\n"), "{text}");
    }
}
