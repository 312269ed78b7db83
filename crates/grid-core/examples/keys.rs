//! Keys as state: a small letter opens the doors of its capital, so a node is a cell together with
//! the keys held there. Run it with `cargo run --example keys`.

use grid_core::{Matrix, Pos, Size, graph};

const MAP: [&[u8; 7]; 3] = [b"@.#b#.$", b"..A.#B#", b"a.#...#"];
/// Each subset of the keys `a` and `b`, as bits.
const KEY_SETS: usize = 1 << 2;

fn main() {
    let size = Size::new(3, 7);
    let map = &Matrix::from_fn(size, |pos| MAP[pos.row][pos.column]);
    let node = |pos, keys| size.index(pos) * KEY_SETS + keys;
    let neighbours = |from: usize| {
        let (pos, keys) = (size.pos(from / KEY_SETS), from % KEY_SETS);
        size.neighbours(pos).filter_map(move |(_, to)| match map[to] {
            b'#' => None,
            key @ b'a'..=b'b' => Some(node(to, keys | 1 << (key - b'a'))),
            door @ b'A'..=b'B' if keys & 1 << (door - b'A') == 0 => None,
            _ => Some(node(to, keys)),
        })
    };

    let mut search = graph::bfs(size.cells() * KEY_SETS, [node(Pos::new(0, 0), 0)], neighbours);
    match search.find(|visit| map.cells()[visit.node / KEY_SETS] == b'$') {
        Some(visit) => println!("{} moves to the treasure", visit.distance),
        None => println!("no way"),
    }
}
