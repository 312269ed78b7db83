//! Diagonal moves, which cost about √2 and cut no corners, on the general search. Run it with
//! `cargo run --example eight_neighbours`.

use grid_core::{Error, Grid, Pos, graph};

const MAP: &str = "\
......
.###..
...#..
......";

fn main() -> Result<(), Error> {
    let grid = &Grid::from_text(MAP, |_, symbol| symbol == '.')?;
    let size = grid.size();
    let edges = |cell| {
        let Pos { row, column, .. } = size.pos(cell);
        let offsets = (-1..=1).flat_map(|down| (-1..=1).map(move |right| (down, right)));
        offsets.filter_map(move |(down, right)| {
            let to = Pos::new(row.checked_add_signed(down)?, column.checked_add_signed(right)?);
            let swept = [to, Pos::new(row, to.column), Pos::new(to.row, column)];
            let cost = if down != 0 && right != 0 { 141 } else { 100 };
            swept.into_iter().all(|pos| grid.get(pos)).then(|| (size.index(to), cost))
        })
    };

    let (start, goal) = (size.index(Pos::new(0, 0)), size.index(Pos::new(3, 5)));
    match graph::dijkstra(size.cells(), [start], edges).find(|visit| visit.node == goal) {
        Some(visit) => println!("{:.2} cells", visit.distance as f64 / 100.0),
        None => println!("no way"),
    }
    Ok(())
}
