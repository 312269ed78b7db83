//! Measures how a slow program's time grows with the cells, in an open hall and in one corridor.
//!
//! A breadth-first search is linear in both. A hall has many routes and short ones, and a corridor
//! one long route, so which of them is slow tells what the extra work is.

use std::time::Duration;

use grid_core::Size;
use grid_text::{Message, say};

use crate::contest::Contest;
use crate::error::Result;
use crate::report::Cause;
use crate::run::Limits;
use crate::subject::Subject;
use crate::verdict::Verdict;

/// Each maze has twice the cells of the last, until one takes this long beyond starting up.
const ENOUGH: Duration = Duration::from_millis(200);
const LONGEST_RUN: Duration = Duration::from_millis(900);

/// A shorter run is made twice, and the better counts, since noise only ever adds time.
const SHORT_RUN: Duration = Duration::from_millis(120);

/// Less is noise.
const MEASURABLE: Duration = Duration::from_millis(6);

/// Caches alone can raise the power a little above 1.
const SUPERLINEAR: f64 = 1.35;
const QUADRATIC: f64 = 1.7;
const EXPLOSIVE: f64 = 3.2;

/// One time is clearly longer if it is so many times the other.
const CLEARLY: f64 = 3.0;

pub(super) struct Growth {
    hall: Curve,
    corridor: Option<Curve>,
}

/// Two measurements: the cells, and the time beyond starting up.
#[derive(Clone, Copy)]
struct Curve([(usize, Duration); 2]);

impl Curve {
    /// The time grows as the cells to this power.
    fn power(self) -> f64 {
        let [(few, short), (many, long)] = self.0;
        (long.max(MEASURABLE).div_duration_f64(short.max(MEASURABLE))).ln()
            / (many as f64 / few as f64).ln()
    }

    /// The seconds that so many cells would take.
    fn seconds_at(self, cells: usize) -> f64 {
        let (many, long) = self.0[1];
        long.as_secs_f64() * (cells as f64 / many as f64).powf(self.power().max(1.0))
    }

    fn figures(self, is_hall: bool) -> Message {
        let [(few, short), (many, long)] =
            self.0.map(|(cells, time)| (cells, format!("{:.2}", time.as_secs_f64())));
        say!(
            growth_figures,
            is_hall,
            is_measurable = self.0[1].1 >= MEASURABLE,
            few,
            many,
            short,
            long,
            power = format!("{:.1}", self.power())
        )
    }
}

pub(super) fn measure(
    contest: &Contest,
    subject: &mut dyn Subject,
    limits: Limits,
) -> Result<Option<Growth>> {
    let Some([hall, corridor]) = contest.growth_shapes else { return Ok(None) };
    let limits = Limits { time: LONGEST_RUN, ..limits };
    let Some(hall) = curve(contest, subject, hall, limits)? else { return Ok(None) };
    Ok(Some(Growth { hall, corridor: curve(contest, subject, corridor, limits)? }))
}

fn curve(
    contest: &Contest,
    subject: &mut dyn Subject,
    shape: &str,
    limits: Limits,
) -> Result<Option<Curve>> {
    let shape = contest.generator.shape(shape).expect("the contest names its own shapes");
    let is_flat = contest.generator.smallest.levels == 1;
    let mut points: Vec<(usize, Duration)> = Vec::new();
    for doublings in 4.. {
        let side =
            2_f64.powf(f64::from(doublings) / if is_flat { 2.0 } else { 3.0 }).round() as usize;
        let size = Size::layered(if is_flat { 1 } else { side }, side, side);
        let Some(test) = contest.test(shape.draw(size, 1)) else { break };
        if points.last().is_some_and(|last| last.0 == size.cells()) {
            continue;
        }
        let trial = subject.try_on(test, limits)?;
        let mut cpu = trial.usage.cpu;
        if matches!(trial.verdict, Verdict::RuntimeError | Verdict::MemoryLimit) {
            break;
        }
        if cpu < SHORT_RUN {
            cpu = cpu.min(subject.try_on(trial.test, limits)?.usage.cpu);
        }
        points.push((size.cells(), cpu));
        if cpu > points[0].1 + ENOUGH || trial.verdict == Verdict::TimeLimit {
            break;
        }
    }
    let start_up = points.iter().map(|point| point.1).min().unwrap_or_default();
    points.iter_mut().for_each(|point| point.1 -= start_up);
    // Over two doublings noise matters half as much, if the first of them can be measured.
    Ok(match points[..] {
        [.., first, _, last] if first.1 >= MEASURABLE => Some(Curve([first, last])),
        [.., first, last] => Some(Curve([first, last])),
        _ => None,
    })
}

impl Growth {
    pub(super) fn figures(&self) -> Message {
        let corridor = self.corridor.map(|corridor| corridor.figures(false));
        Message::list(" ", [self.hall.figures(true)].into_iter().chain(corridor))
    }

    pub(super) fn suggestion(&self, is_recursive: bool) -> Cause {
        let (hall, corridor) = (self.hall.power(), self.corridor.map_or(1.0, Curve::power));
        // Powers are noisy, so one shape is blamed only if it is also clearly the slower.
        let (cells, seconds) = (self.hall.0[1].0, self.hall.0[1].1.as_secs_f64());
        let ratio = self.corridor.map_or(0.0, |it| it.seconds_at(cells) / seconds);
        let name = match (hall, corridor) {
            (EXPLOSIVE.., _) if is_recursive => "tries-every-route",
            (EXPLOSIVE.., _) => "explodes-in-halls",
            (SUPERLINEAR.., _) if is_recursive && ratio < 1.0 / CLEARLY => "relaxing-recursion",
            (SUPERLINEAR.., ..SUPERLINEAR) if ratio < 1.0 / CLEARLY => "slow-in-halls",
            (..QUADRATIC, QUADRATIC..) if ratio > CLEARLY => "slow-in-corridors",
            (SUPERLINEAR.., _) | (_, SUPERLINEAR..) => "superlinear",
            _ => "linear-but-slow",
        };
        Cause::new(name, say!(growth, name)).shown_by(self.figures())
    }
}
