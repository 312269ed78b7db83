//! Small mouse mazes of regular patterns, which have many equally cheap plans.

use grid_core::random::Rng;
use grid_core::{Matrix, Pos, Size};

/// Whether a cell is floor, given how far down and across it is from the entrance.
type Pattern = fn(isize, isize, &mut Rng) -> bool;

const PATTERNS: [(&str, Pattern); 17] = [
    ("solid", |_, _, _| false),
    ("rock", |_, _, random| random.percent(20)),
    ("caves", |_, _, random| random.percent(50)),
    ("crowd", |_, _, random| random.percent(65)),
    ("cells", |down, across, _| is_in_room([down, across], 1, 1)),
    ("thickcells", |down, across, _| is_in_room([down, across], 1, 2)),
    ("rooms2", |down, across, _| is_in_room([down, across], 2, 1)),
    ("rooms3", |down, across, _| is_in_room([down, across], 3, 1)),
    ("checker", |down, across, _| (down + across) % 2 == 0),
    ("diagonals", |down, across, _| (down + across).rem_euclid(3) != 2),
    ("stripes", |down, _, _| down % 2 == 0),
    ("rings", |down, across, _| (down.abs().max(across.abs()).max(1) - 1) % 2 == 0),
    ("thickrings", |down, across, _| (down.abs().max(across.abs()).max(1) - 1) % 4 == 0),
    ("diamonds", |down, across, _| (down.abs() + across.abs()) % 3 != 2),
    ("keep", |down, across, _| !(2..6).contains(&down.abs().max(across.abs()))),
    ("pillars", |down, across, _| down % 2 == 0 || across % 2 == 0),
    // An open hall, where each mouse is then walled in.
    ("vaults", |_, _, _| true),
];

fn is_in_room(offsets: [isize; 2], room: isize, wall: isize) -> bool {
    offsets.iter().all(|offset| (offset + room / 2).rem_euclid(room + wall) < room)
}

/// A maze with sides from 13 to 43 and from 2 to 9 mice, and its name. Half are mirrored in both
/// axes, which rounds the mice up, and a third have the entrance in a corner.
pub(super) fn draw(seed: u64) -> (String, String) {
    let mut random = Rng::new(seed);
    let (name, is_floor) = random.pick(&PATTERNS);
    let odd = usize::from(random.percent(60));
    let [rows, columns] = [(); 2].map(|()| random.within(13..=43) | odd);
    let (size, mice, is_mirrored) =
        (Size::new(rows, columns), random.within(2..=9), random.percent(50));
    let entrance =
        if random.percent(33) { Pos::new(1, 1) } else { Pos::new(rows / 2, columns / 2) };
    let images = |pos @ Pos { row, column, .. }: Pos| {
        let (low, right) = (rows - 1 - row, columns - 1 - column);
        let all = [pos, Pos::new(low, column), Pos::new(row, right), Pos::new(low, right)];
        all.into_iter().take(if is_mirrored { 4 } else { 1 })
    };

    let mut cells = Matrix::filled(size, '#');
    let mut homes: Vec<Pos> = size.positions().filter(|&pos| !size.is_border(pos)).collect();
    for &pos in &homes {
        let down = pos.row as isize - entrance.row as isize;
        let across = pos.column as isize - entrance.column as isize;
        let symbol = if is_floor(down, across, &mut random) { ' ' } else { '#' };
        images(pos).for_each(|image| cells[image] = symbol);
    }
    homes.retain(|&pos| {
        (name == "solid" || cells[pos] == ' ') && images(pos).all(|it| it != entrance)
    });
    random.shuffle(&mut homes);
    let taken = if is_mirrored { mice.div_ceil(4) } else { mice };
    let homes: Vec<Pos> = homes.into_iter().take(taken).flat_map(images).collect();
    for &home in homes.iter().filter(|_| name == "vaults") {
        size.neighbours(home).for_each(|(_, pos)| cells[pos] = '#');
    }
    homes.into_iter().for_each(|home| cells[home] = 'M');
    cells[entrance] = 'E';
    let text = cells.cells().chunks(columns).flat_map(|row| row.iter().chain(&['\n'])).collect();
    (format!("{name}-{seed}"), text)
}
