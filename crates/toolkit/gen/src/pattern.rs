//! Flat floor plans without a fence. At any size from 1x1 up, each has some floor, all joined.

use grid_core::random::Rng;
use grid_core::{Move, Pos, Size};
use grid_text::{Message, say};

use crate::flood::{flood, largest_stretch};
use crate::sketch::{FLOOR, Sketch, WALL};

/// Any function of this module.
pub type Pattern = fn(Size, &mut Rng) -> Sketch;

type NamedPattern = (&'static str, fn() -> Message, Pattern);

/// Every pattern with a name and a line about it, for problems that make a shape of each.
pub const NAMED: [NamedPattern; 12] = [
    ("braided", || say!(shape_braided), braided),
    ("perfect", || say!(shape_perfect), perfect),
    ("open", || say!(shape_open), open),
    ("random", || say!(shape_random), random),
    ("dense", || say!(shape_dense), dense),
    ("rooms", || say!(shape_rooms), rooms),
    ("baffles", || say!(shape_baffles), baffles),
    ("hserpentine", || say!(shape_hserpentine), serpentine),
    ("vserpentine", || say!(shape_vserpentine), upright_serpentine),
    ("spiral", || say!(shape_spiral), spiral),
    ("staircase", || say!(shape_staircase), staircase),
    ("strip", || say!(shape_strip), strip),
];

/// Noise or some pattern, either way round, for random tests. Like [`noise`], it promises nothing.
pub fn any(size: Size, rng: &mut Rng) -> Sketch {
    if rng.percent(65) {
        return noise(size, rng.pick(&[0, 10, 20, 30, 40]), rng);
    }
    let (_, _, pattern) = rng.pick(&NAMED);
    pattern(size, rng).turned(rng.below(4))
}

fn walls_where(size: Size, mut is_wall: impl FnMut(Pos) -> bool) -> Sketch {
    Sketch::from_fn(size, |pos| if is_wall(pos) { WALL } else { FLOOR })
}

/// Walls at random, so many in a hundred. Unlike a [`Pattern`], it may be in pieces or all wall.
pub fn noise(size: Size, percent: usize, rng: &mut Rng) -> Sketch {
    walls_where(size, |_| rng.percent(percent))
}

pub fn open(size: Size, _: &mut Rng) -> Sketch {
    Sketch::filled(size, FLOOR)
}

pub fn random(size: Size, rng: &mut Rng) -> Sketch {
    largest_piece(noise(size, 30, rng))
}

/// Nearly as many random walls as still leave a way across.
pub fn dense(size: Size, rng: &mut Rng) -> Sketch {
    largest_piece(noise(size, 39, rng))
}

fn largest_piece(plan: Sketch) -> Sketch {
    let mut piece = Sketch::filled(plan.size(), WALL);
    flood(&plan, largest_stretch(&plan)).for_each(|pos| piece[pos] = FLOOR);
    piece
}

/// One route between any two cells, carved depth first.
pub fn perfect(size: Size, rng: &mut Rng) -> Sketch {
    let mut plan = Sketch::filled(size, WALL);
    let mut trail = vec![Pos::default()];
    let mut ways = Vec::new();
    while let Some(&at) = trail.last() {
        plan[at] = FLOOR;
        ways.clear();
        ways.extend(Move::FLAT.into_iter().filter_map(|step| {
            let between = size.step(at, step)?;
            let beyond = size.step(between, step)?;
            (plan[beyond] == WALL).then_some((between, beyond))
        }));
        if ways.is_empty() {
            trail.pop();
        } else {
            let (between, beyond) = rng.pick(&ways);
            plan[between] = FLOOR;
            trail.push(beyond);
        }
    }
    plan
}

/// A perfect maze with one partition in twenty knocked out, which makes loops.
pub fn braided(size: Size, rng: &mut Rng) -> Sketch {
    let tree = perfect(size, rng);
    // Small mazes lose more, or most of them would have no loop.
    let chance = if size.cells() < 1000 { 20 } else { 5 };
    walls_where(size, |pos| {
        let is_partition = (pos.row + pos.column) % 2 == 1;
        tree[pos] == WALL && !(is_partition && rng.percent(chance))
    })
}

/// Lanes `pitch` rows apart, joined at alternate ends.
fn lanes(size: Size, pitch: usize) -> Sketch {
    walls_where(size, |pos| {
        let gap = if (pos.row / pitch).is_multiple_of(2) { size.columns - 1 } else { 0 };
        pos.row % pitch == pitch - 1 && pos.column != gap
    })
}

pub fn baffles(size: Size, _: &mut Rng) -> Sketch {
    lanes(size, (size.rows / 8 + 1).max(3))
}

pub fn serpentine(size: Size, _: &mut Rng) -> Sketch {
    lanes(size, 2)
}

pub fn upright_serpentine(size: Size, _: &mut Rng) -> Sketch {
    lanes(Size::new(size.columns, size.rows), 2).transposed()
}

pub fn spiral(size: Size, _: &mut Rng) -> Sketch {
    let mut plan = Sketch::filled(size, WALL);
    let mut at = Pos::default();
    plan[at] = FLOOR;
    let turns = [Move::Right, Move::Down, Move::Left, Move::Up].into_iter().cycle();
    for (turn, step) in turns.enumerate() {
        let mut length = 0;
        while let Some(next) = size.step(at, step)
            && size.step(next, step).is_none_or(|beyond| plan[beyond] == WALL)
        {
            (at, length) = (next, length + 1);
            plan[at] = FLOOR;
        }
        // After a shorter side, the next one would touch the one before.
        if length < 2 && turn > 0 {
            break;
        }
    }
    plan
}

/// Diagonal corridors joined at alternate ends: the route covers two cells in three.
pub fn staircase(size: Size, _: &mut Rng) -> Sketch {
    walls_where(size, |pos| {
        let diagonal = pos.row + pos.column;
        let top = diagonal.saturating_sub(size.columns - 1);
        let bottom = diagonal.min(size.rows - 1);
        let gap = if diagonal.is_multiple_of(2) { top } else { bottom };
        diagonal % 3 == 2 && pos.row != gap
    })
}

/// Rooms of up to 19 cells a side, with one doorway in every wall.
pub fn rooms(size: Size, rng: &mut Rng) -> Sketch {
    let pitch = (size.rows.max(size.columns) / 4).clamp(3, 20);
    let is_line = |at: usize| at % pitch == pitch - 1;
    let mut plan = walls_where(size, |pos| is_line(pos.row) || is_line(pos.column));
    for top in (0..size.rows).step_by(pitch) {
        for left in (0..size.columns).step_by(pitch) {
            let row = top + rng.below((pitch - 1).min(size.rows - top));
            let column = left + rng.below((pitch - 1).min(size.columns - left));
            for doorway in [Pos::new(row, left + pitch - 1), Pos::new(top + pitch - 1, column)] {
                if size.contains(doorway) {
                    plan[doorway] = FLOOR;
                }
            }
        }
    }
    plan
}

/// One straight corridor through solid rock, the longer way.
pub fn strip(size: Size, _: &mut Rng) -> Sketch {
    if size.rows > size.columns {
        walls_where(size, |pos| pos.column != size.columns / 2)
    } else {
        walls_where(size, |pos| pos.row != size.rows / 2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_floor_is_joined_at_every_size() {
        for (name, _, pattern) in NAMED {
            for corner in Size::new(18, 18).positions() {
                let size = Size::new(corner.row + 1, corner.column + 1);
                let plan = pattern(size, &mut Rng::new(size.cells() as u64));
                let reached = flood(&plan, plan.find(FLOOR).unwrap()).count();
                assert_eq!(reached, plan.all(FLOOR).count(), "{name}:\n{}", plan.lines());
            }
        }
    }

    #[test]
    fn corridors_look_as_named() {
        let draw = |pattern: Pattern| pattern(Size::new(5, 6), &mut Rng::new(1));
        assert_eq!(draw(spiral), Sketch::from_picture("....../#####./....#./.####./......"));
        assert_eq!(draw(serpentine), Sketch::from_picture("....../#####./....../.#####/......"));
    }
}
