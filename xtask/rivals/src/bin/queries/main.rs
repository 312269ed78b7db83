//! Races grid-core's queries in one process, and prints the tables of `docs/speed.md`. Its one
//! argument, if any, is a folder of Moving AI maps to use instead of drawn ones.

mod by_hand;
mod maps;
mod published;

use std::hint::black_box;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use grid_core::random::Rng;
use grid_core::{Grid, Move, Pos, Regions, Search, Size};

use by_hand::ByHand;
use maps::{Map, Trip};

const ROUNDS: usize = 5;
/// For the jobs that take the whole map each time.
const FEW_TRIPS: usize = 8;

type Contestant<'a> = &'a mut dyn FnMut(Trip) -> Option<u32>;

fn main() -> Result<()> {
    let rng = &mut Rng::new(1);
    let maps = match std::env::args_os().nth(1) {
        Some(folder) => maps::in_folder(folder.as_ref(), rng)?,
        None => maps::drawn(rng)?,
    };
    let jobs =
        "Distance | Route | Near: distance | Near: route | Whole field | Goal walled in | Regions";
    let ratios = table("Against searches written by hand", jobs, &maps, |map| speed_ups(map, rng))?;
    let column = |job: usize| ratios.iter().map(move |row| row[job]);
    let mean = |job| (column(job).map(f64::ln).sum::<f64>() / maps.len() as f64).exp();
    print_row("*Geometric mean*", &std::array::from_fn::<_, 7, _>(mean));
    print_row(
        "*Worst*",
        &std::array::from_fn::<_, 7, _>(|job| column(job).fold(f64::MAX, f64::min)),
    );

    let contestants = "Ours | Breadth-first | A* | `pathfinding` | `grid_pathfinding`";
    table("Microseconds for a route", contestants, &maps, route_times)?;
    let [small, large] = [five_steps(64)?, five_steps(4096)?];
    println!(
        "\nA route of five steps round a wall takes {small:.2} µs on 64×64, and {large:.2} µs on 4096×4096."
    );
    Ok(())
}

fn table<const N: usize>(
    title: &str,
    columns: &str,
    maps: &[Map],
    mut figures: impl FnMut(&Map) -> Result<[f64; N]>,
) -> Result<Vec<[f64; N]>> {
    println!("\n### {title}\n\n| Map | {columns} |\n|---|{}", "--:|".repeat(N));
    let row = |map: &Map| {
        figures(map)
            .inspect(|row| print_row(&map.name, row))
            .with_context(|| format!("on {}", map.name))
    };
    maps.iter().map(row).collect()
}

fn print_row(name: &str, figures: &[f64]) {
    let cell = |figure: &f64| format!(" {figure:.*} |", usize::from(*figure < 20.0));
    println!("| {name} |{}", figures.iter().map(cell).collect::<String>());
}

/// For each job, the time of the quicker rival over ours.
fn speed_ups(Map { grid, trips, .. }: &Map, rng: &mut Rng) -> Result<[f64; 7]> {
    let (few, mut search, mut by_hand) = (&trips[..FEW_TRIPS], Search::new(), ByHand::new(grid));
    let mut wander = |at: Pos, _| {
        grid.size().step(at, rng.pick(&Move::FLAT)).filter(|&to| grid.get(to)).unwrap_or(at)
    };
    let starts = trips.iter().cycle().take(2000).map(|&(start, _)| start);
    let near: Vec<Trip> = starts.map(|start| (start, (0..100).fold(start, &mut wander))).collect();

    let mut walled = grid.clone();
    for &(_, goal) in few {
        grid.size().neighbours(goal).for_each(|(_, beside)| walled.set(beside, false));
    }
    let hopeless: Vec<Trip> = few
        .iter()
        .copied()
        .filter(|&(start, goal)| walled.get(start) && walled.get(goal))
        .collect();

    let field = race(
        few,
        [&mut |(start, goal)| search.distances(grid, &[start]).get(goal), &mut |trip| {
            by_hand.field(trip)
        }],
    )?;
    let regions = race(
        few,
        [&mut |_| Some(Regions::new(grid).count() as u32), &mut |_| Some(by_hand.regions())],
    )?;
    let speed_up = |[ours, one, other]: [f64; 3]| one.min(other) / ours;
    Ok([
        speed_up(race_by_hand::<false>(grid, trips)?),
        speed_up(race_by_hand::<true>(grid, trips)?),
        speed_up(race_by_hand::<false>(grid, &near)?),
        speed_up(race_by_hand::<true>(grid, &near)?),
        field[1] / field[0],
        speed_up(race_by_hand::<false>(&walled, &hopeless)?),
        regions[1] / regions[0],
    ])
}

fn route_times(Map { grid, trips, .. }: &Map) -> Result<[f64; 5]> {
    let trips = &trips[..trips.len() / 4];
    let [ours, breadth_first, a_star] = race_by_hand::<true>(grid, trips)?;
    let [_, general, jumping] = race(
        trips,
        [
            &mut our_search::<true>(grid),
            &mut published::pathfinding(grid),
            &mut published::grid_pathfinding(grid),
        ],
    )?;
    Ok([ours, breadth_first, a_star, general, jumping])
}

fn five_steps(side: usize) -> Result<f64> {
    let middle = side / 2;
    let grid = Grid::from_fn(Size::new(side, side), |pos| pos != Pos::new(middle, middle));
    let trip = (Pos::new(middle, middle - 1), Pos::new(middle, middle + 2));
    Ok(race(&vec![trip; 10_000], [&mut our_search::<true>(&grid)])?[0])
}

fn our_search<const ROUTE: bool>(grid: &Grid) -> impl FnMut(Trip) -> Option<u32> {
    let mut search = Search::new();
    move |(start, goal)| match ROUTE {
        true => search.route(grid, &[start], goal).map(|route| route.moves().len() as u32),
        false => search.distance(grid, &[start], goal),
    }
}

fn race_by_hand<const ROUTE: bool>(grid: &Grid, trips: &[Trip]) -> Result<[f64; 3]> {
    let (mut one, mut other) = (ByHand::new(grid), ByHand::new(grid));
    race(
        trips,
        [
            &mut our_search::<ROUTE>(grid),
            &mut |trip| one.breadth_first::<ROUTE>(trip),
            &mut |trip| other.a_star::<ROUTE>(trip),
        ],
    )
}

/// The median microseconds that each takes for a trip. They take turns, and must agree.
fn race<const N: usize>(trips: &[Trip], mut contestants: [Contestant<'_>; N]) -> Result<[f64; N]> {
    let (mut times, mut expected) = ([[0.0; ROUNDS]; N], None);
    for round in 0..ROUNDS {
        for (contestant, times) in contestants.iter_mut().zip(&mut times) {
            let started = Instant::now();
            let answers: Vec<Option<u32>> =
                trips.iter().map(|&trip| contestant(black_box(trip))).collect();
            times[round] = 1e6 * started.elapsed().as_secs_f64() / trips.len() as f64;
            ensure!(
                answers == *expected.get_or_insert_with(|| answers.clone()),
                "the answers differ"
            );
        }
    }
    Ok(times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[ROUNDS / 2]
    }))
}
