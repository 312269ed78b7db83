//! The problem as the shared command line sees it. Not part of the library's API.

use std::io::Read;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::{Arg, ArgAction, ArgMatches, value_parser};
use grid_cli::{Failure, Input, Problem, Program, Show, Solved, Task, help, whole_number, word};
use grid_core::{Error, Note, Size};
use grid_text::{Message, say};

use crate::{Answer, Maze, Options, Plan, Progress, Rules, Solution, Symbols};
use crate::{
    contest, course, package, replay, rules_file, scene, shapes, solve, validate_with, worksheet,
};

const MAX_RULES_FILE_BYTES: usize = 1 << 20;
const LONGEST_PLAN_IN_A_NOTE: usize = 4000;

/// The first plan that settles the answer is often clumsy, and a `false` may come with no plan at
/// all. So `show` searches on for up to this long, to have a plan worth looking at.
const POLISHING_TIME: Duration = Duration::from_secs(2);

/// Runs the program.
pub fn main() -> ExitCode {
    Program::<MouseDynamite>::new("mouse-dynamite", say!(about), "'*LlLL+RRR'")
        .learn(&course::COURSE)
        .show()
        .validate(|problem, text| validate_with(text, &problem.symbols))
        .generate(&shapes::GENERATOR)
        .judge(&contest::CONTEST, shapes::sketch)
        .worksheet(&worksheet::WORKSHEET)
        .export(&package::PACKAGE, shapes::sketch)
        .run()
}

#[derive(Default)]
struct MouseDynamite {
    rules: Rules,
    symbols: Symbols,
    optimal: bool,
    time_limit: Option<Duration>,
}

impl Problem for MouseDynamite {
    type Maze = Maze;

    fn read(&self, input: &mut dyn Read) -> Result<Vec<Maze>, Error> {
        Maze::read_all(input, &self.symbols)
    }

    fn notes(maze: &Maze) -> &[Note] {
        maze.notes()
    }

    fn solve(&self, maze: &Maze, task: &Task) -> Solved {
        let solution = self.search(maze, self.optimal, self.time_limit(), task);
        self.tell_if_unproven(&solution, task);
        let mut solved = Solved::new(solution.answer());
        if self.optimal {
            solved.line += &format!(" {}", bounds(solution.lower_bound(), solution.cost()));
        }
        if !task.wants_details {
            return solved;
        }
        solved
            .with("cost", solution.cost())
            .with("lower_bound", solution.lower_bound())
            .with("optimal", solution.is_optimal())
            .with("plan", solution.plan().map(ToString::to_string))
    }

    fn replay(&self, maze: &Maze, plan: &str) -> Result<u64, Message> {
        let (cost, limit) =
            (replay::check(maze, &self.rules, &Plan::parse(plan)?)?, self.rules.limit());
        if cost < limit { Ok(cost) } else { Err(say!(sets_off_the_alarm, cost, limit)) }
    }

    fn rule_options() -> Vec<Arg> {
        vec![
            option("limit", say!(help_limit))
                .value_name("N")
                .value_parser(whole_number(0..=u64::MAX)),
            option("rules", say!(help_rules))
                .value_name("FILE.toml")
                .value_parser(value_parser!(PathBuf)),
        ]
    }

    fn solver_options() -> Vec<Arg> {
        vec![
            option("optimal", say!(help_optimal)).action(ArgAction::SetTrue),
            option("time-limit", say!(help_time_limit)).value_name("SECONDS").value_parser(seconds),
        ]
    }

    fn configured(options: &ArgMatches) -> Result<(Self, Vec<PathBuf>), Failure> {
        let (mut rules, mut symbols) = Default::default();
        let path: Option<PathBuf> = given(options, "rules");
        if let Some(file) = path.clone().map(Input::File) {
            let parsed = rules_file::parse(&file.read_text(MAX_RULES_FILE_BYTES)?);
            (rules, symbols) = parsed.map_err(|error| file.failure(&error))?;
        }
        let rules = given(options, "limit").map_or(rules, |limit| Rules::with_limit(rules, limit));
        let (optimal, time_limit) =
            (given(options, "optimal") == Some(true), given(options, "time-limit"));
        Ok((Self { rules, symbols, optimal, time_limit }, path.into_iter().collect()))
    }
}

impl Show for MouseDynamite {
    fn size(maze: &Maze) -> Size {
        maze.size()
    }

    fn scene(&self, maze: &Maze, task: &Task) -> grid_view::Scene {
        let started = Instant::now();
        let mut solution = self.search(maze, self.optimal, self.time_limit(), task);
        self.tell_if_unproven(&solution, task);
        if self.is_proven(&solution) && !solution.is_optimal() {
            let left = self.time_limit().saturating_sub(started.elapsed());
            let polished = self.search(maze, true, left.min(POLISHING_TIME), task);
            let price = |solution: &Solution| solution.cost().unwrap_or(u64::MAX);
            if polished.answer() == solution.answer() && price(&polished) <= price(&solution) {
                solution = polished;
            }
        }
        scene::describe(maze, &self.rules, &solution)
    }

    fn unsolved(&self, maze: &Maze, _: &Task) -> grid_view::Scene {
        scene::walked(maze, &self.rules, &Plan::default())
    }
}

impl MouseDynamite {
    fn time_limit(&self) -> Duration {
        self.time_limit.unwrap_or(Duration::from_secs(60))
    }

    /// Solves within a time or until Ctrl-C, and shows the bounds closing on a terminal.
    fn search(&self, maze: &Maze, optimal: bool, time: Duration, task: &Task) -> Solution {
        let show = |Progress { lower_bound, cost, .. }| {
            task.set_status(say!(
                status,
                bounds = bounds(Some(lower_bound), cost),
                has_plan = cost.is_some()
            ));
        };
        let options = Options::default().optimal(optimal).cancel(task.interrupt());
        let options = options.on_progress(&show).threads(task.threads.unwrap_or(0));
        let options = Instant::now().checked_add(time).map_or(options, |end| options.deadline(end));
        solve(maze, &self.rules, &options)
    }

    fn is_proven(&self, solution: &Solution) -> bool {
        solution.answer() != Answer::Unknown && (solution.is_optimal() || !self.optimal)
    }

    fn tell_if_unproven(&self, solution: &Solution, task: &Task) {
        if self.is_proven(solution) {
            return;
        }
        let plan = match (solution.plan(), solution.cost()) {
            (Some(plan), _) if plan.actions().len() <= LONGEST_PLAN_IN_A_NOTE => {
                say!(best_plan_is, plan = plan.to_string())
            }
            (Some(_), _) => say!(best_plan_in_json),
            (None, Some(_)) => say!(best_plan_too_long),
            (None, None) => say!(no_plan_yet),
        };
        let cause = scene::cause(solution.stopped());
        task.fall_short(say!(
            cut_short,
            cause,
            bounds = bounds(solution.lower_bound(), solution.cost()),
            plan
        ));
    }
}

fn option(name: &'static str, about: Message) -> Arg {
    Arg::new(name).long(name).help(help(about))
}

/// The value of an option, which the command at hand may not even take.
fn given<T: Clone + Send + Sync + 'static>(options: &ArgMatches, name: &str) -> Option<T> {
    options.try_get_one(name).ok()?.cloned()
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| *seconds >= 0.0);
    let seconds = seconds.ok_or_else(|| word(say!(not_seconds)))?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

/// As `--optimal` prints them, in every language.
fn bounds(lower: Option<u64>, cost: Option<u64>) -> String {
    match (lower, cost) {
        (None, _) => "impossible".into(),
        (Some(lower), Some(cost)) if lower == cost => cost.to_string(),
        (Some(lower), Some(cost)) => format!("{lower}..{cost}"),
        (Some(lower), None) => format!("{lower}.."),
    }
}
