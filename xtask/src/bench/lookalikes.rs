//! Fresh mouse mazes of the ladder's kinds and sizes, to show that the solver is not fitted to it.

use std::ops::Range;

use grid_core::random::Rng;

pub(super) const TIERS: [&str; 3] = ["medium", "large", "huge"];

/// Each kind's name and percentage of wall, and its rows, columns and mice in each tier.
const KINDS: [(&str, usize, [[usize; 3]; 3]); 5] = [
    ("caves", 49, [[15, 25, 6], [19, 33, 9], [25, 45, 14]]),
    ("crowd", 36, [[9, 15, 26], [11, 19, 32], [15, 27, 60]]),
    ("maze", 100, [[15, 25, 6], [21, 31, 9], [31, 51, 14]]),
    ("rock", 78, [[11, 19, 5], [13, 23, 7], [17, 31, 10]]),
    ("rooms", 0, [[13, 29, 6], [17, 37, 9], [25, 51, 14]]),
];

/// `each` mazes of every kind in the tier with this index, with their names.
pub(super) fn tier(tier: usize, each: usize) -> Vec<(String, String)> {
    let mut mazes = Vec::new();
    for number in 1..=each {
        for (index, (kind, percent, sizes)) in KINDS.into_iter().enumerate() {
            let [rows, columns, mice] = sizes[tier];
            let mut sketch =
                Sketch::noise(rows, columns, percent, number * 100 + tier * 10 + index);
            match kind {
                "maze" => sketch.carve(),
                "rooms" => sketch.divide([1..rows - 1, 1..columns - 1]),
                _ => {}
            }
            mazes.push((format!("{}-{kind}-{number}", TIERS[tier]), sketch.populate(mice)));
        }
    }
    mazes
}

/// A square hall without interior walls.
pub(super) fn hall(side: usize, mice: usize) -> String {
    Sketch::noise(side, side, 0, 0).populate(mice)
}

struct Sketch {
    cells: Vec<Vec<char>>,
    random: Rng,
}

impl Sketch {
    fn noise(rows: usize, columns: usize, percent: usize, seed: usize) -> Self {
        let mut sketch =
            Self { cells: vec![vec!['#'; columns]; rows], random: Rng::new(seed as u64) };
        for (row, column) in sketch.inside() {
            if sketch.random.below(100) >= percent {
                sketch.cells[row][column] = ' ';
            }
        }
        sketch
    }

    fn inside(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let (rows, columns) = (self.cells.len(), self.cells[0].len());
        (1..rows - 1).flat_map(move |row| (1..columns - 1).map(move |column| (row, column)))
    }

    /// The cells inside the border that lie `reach` away in a straight line.
    fn around(&self, (row, column): (usize, usize), reach: usize) -> Vec<(usize, usize)> {
        let (up, left) = (row.saturating_sub(reach), column.saturating_sub(reach));
        let mut cells =
            vec![(up, column), (row + reach, column), (row, left), (row, column + reach)];
        let (rows, columns) = (1..self.cells.len() - 1, 1..self.cells[0].len() - 1);
        cells.retain(|(row, column)| rows.contains(row) && columns.contains(column));
        cells
    }

    /// Digs a maze without loops, depth first.
    fn carve(&mut self) {
        let mut way = vec![(1, 1)];
        while let Some(&(row, column)) = way.last() {
            self.cells[row][column] = ' ';
            let mut ahead = self.around((row, column), 2);
            ahead.retain(|&(row, column)| self.cells[row][column] == '#');
            if ahead.is_empty() {
                way.pop();
                continue;
            }
            let next = ahead[self.random.below(ahead.len())];
            self.cells[row.midpoint(next.0)][column.midpoint(next.1)] = ' ';
            way.push(next);
        }
    }

    /// Parts an area of rows and columns by a thin or thick wall, perhaps with a door, and so on.
    fn divide(&mut self, area: [Range<usize>; 2]) {
        let (height, width) = (area[0].len(), area[1].len());
        if (height < 7 && width < 9) || height * width < 30 {
            return;
        }
        let axis = usize::from(height < 7 || 10 * width > 13 * height);
        let (across, along) = (area[axis].clone(), area[1 - axis].clone());
        let thickness = 1 + self.random.below(3) / 2;
        let start = across.start + 2 + self.random.below(across.len() - 3 - thickness);
        // Nearly half of the doors fall beyond the end of their wall.
        let door = along.start + self.random.below(along.len() * 9 / 5);
        for place in along.filter(|&place| place != door) {
            for layer in start..start + thickness {
                let (row, column) = if axis == 0 { (layer, place) } else { (place, layer) };
                self.cells[row][column] = '#';
            }
        }
        for part in [across.start..start, start + thickness..across.end] {
            let mut area = area.clone();
            area[axis] = part;
            self.divide(area);
        }
    }

    /// Adds the entrance, with no interior wall next to it, and the mice.
    fn populate(mut self, mice: usize) -> String {
        let mut floor: Vec<_> = self.inside().filter(|it| self.cells[it.0][it.1] == ' ').collect();
        let entrance = floor.swap_remove(self.random.below(floor.len()));
        self.around(entrance, 1).into_iter().for_each(|it| self.cells[it.0][it.1] = ' ');
        self.cells[entrance.0][entrance.1] = 'E';
        for _ in 0..mice.min(floor.len()) {
            let (row, column) = floor.swap_remove(self.random.below(floor.len()));
            self.cells[row][column] = 'M';
        }
        self.cells.iter().flat_map(|row| row.iter().chain(&['\n'])).collect()
    }
}
