//! Solves a clean theseus or jaffar file with the `pathfinding` crate's `bfs`, on dense indices.

use std::io;

use pathfinding::prelude::bfs;

struct Maze {
    cells: Vec<u8>,
    rows: usize,
    columns: usize,
}

impl Maze {
    fn find(&self, symbol: u8) -> usize {
        self.cells.iter().position(|&cell| cell == symbol).unwrap_or(0)
    }

    fn neighbours(&self, at: usize) -> [Option<usize>; 5] {
        let (row, column) = (at / self.columns % self.rows, at % self.columns);
        [
            (row > 0).then(|| at - self.columns),
            (row + 1 < self.rows).then_some(at + self.columns),
            (column > 0).then(|| at - 1),
            (column + 1 < self.columns).then_some(at + 1),
            Some(at + self.rows * self.columns).filter(|&below| below < self.cells.len()),
        ]
    }

    fn distance(&self, from: u8, closed: &[u8], is_goal: impl Fn(usize) -> bool) -> Option<usize> {
        let is_open = |&cell: &usize| !closed.contains(&self.cells[cell]);
        let successors = |&at: &usize| self.neighbours(at).into_iter().flatten().filter(is_open);
        bfs(&self.find(from), successors, |&at| is_goal(at)).map(|path| path.len() - 1)
    }

    fn theseus(&self) -> String {
        let is_border = |at| self.neighbours(at)[..4].contains(&None);
        let way_out = |from, closed| {
            self.distance(from, closed, is_border).map(|moves| (moves + 1).to_string())
        };
        way_out(b'T', b"#-").unwrap_or_else(|| {
            match self.distance(b'T', b"#-", |at| self.cells[at] == b'K') {
                Some(to_key) => {
                    format!("No way {to_key} {}", way_out(b'K', b"#").unwrap_or("No way".into()))
                }
                None => "No way No key".into(),
            }
        })
    }

    fn jaffar(&self) -> String {
        let moves = self.distance(b'1', b"o", |at| self.cells[at] == b'2');
        moves.map_or("No way".into(), |moves| (5 * moves).to_string())
    }
}

fn main() -> io::Result<()> {
    let text = io::read_to_string(io::stdin())?;
    let (header, body) = text.split_once('\n').unwrap_or_default();
    let sizes: Vec<usize> = header.split(' ').filter_map(|size| size.parse().ok()).collect();
    let cells = body.lines().flat_map(str::bytes).collect();
    match sizes[..] {
        [rows, columns] => println!("{}", Maze { cells, rows, columns }.theseus()),
        [_, rows, columns] => println!("{}", Maze { cells, rows, columns }.jaffar()),
        _ => return Err(io::Error::other("the header must have two or three numbers")),
    }
    Ok(())
}
