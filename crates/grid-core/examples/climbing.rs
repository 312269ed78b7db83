//! Moves that depend on the cells' values: a walker climbs one step of height at most, and drops any
//! number. Run it with `cargo run --example climbing`.

use grid_core::{Matrix, Pos, Size, graph};

const HEIGHTS: [[u8; 5]; 3] = [[0, 1, 9, 8, 7], [1, 2, 0, 0, 6], [0, 3, 4, 4, 5]];

fn main() {
    let size = Size::new(3, 5);
    let heights = &Matrix::from_fn(size, |pos| HEIGHTS[pos.row][pos.column]);
    let neighbours = |cell| {
        let from = size.pos(cell);
        let around = size.neighbours(from).map(|(_, to)| to);
        around.filter(move |&to| heights[to] <= heights[from] + 1).map(|to| size.index(to))
    };

    let search = graph::bfs(size.cells(), [size.index(Pos::new(0, 0))], neighbours);
    match graph::path(search, |cell| heights.cells()[cell] == 9) {
        Some(path) => {
            let climbed: Vec<u8> = path.iter().map(|&cell| heights.cells()[cell]).collect();
            println!("{} moves, over the heights {climbed:?}", path.len() - 1);
        }
        None => println!("no way"),
    }
}
