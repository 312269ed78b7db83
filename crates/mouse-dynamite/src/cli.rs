//! The problem as the shared command line sees it. Not part of the library's API.

use std::io::Read;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use grid_cli::{Failure, Input, Problem, Report, Task};
use grid_core::{Error, Note};

use crate::{Answer, Maze, Options, Progress, Rules, Solution, Symbols, rules_file};

const MAX_RULES_FILE_BYTES: usize = 1 << 20;
const LONGEST_PLAN_IN_A_NOTE: usize = 4000;

/// Runs the program.
pub fn main() -> ExitCode {
    grid_cli::main::<MouseDynamite>()
}

#[derive(Default)]
pub(crate) struct MouseDynamite {
    pub(crate) rules: Rules,
    pub(crate) symbols: Symbols,
}

#[derive(clap::Args, Default)]
pub(crate) struct RuleOptions {
    /// The count at which the alarm goes off [default: 1000, or the rules file's]
    #[arg(long, value_name = "N")]
    limit: Option<u64>,

    /// Takes the limit, [costs] and [symbols] from a TOML file
    #[arg(long, value_name = "FILE.toml")]
    #[allow(rustdoc::broken_intra_doc_links, reason = "the brackets are TOML's")]
    rules: Option<PathBuf>,
}

#[derive(clap::Args, Default)]
pub(crate) struct SolveOptions {
    /// Goes on to prove the least cost, and prints it after the answer
    #[arg(long)]
    pub(crate) optimal: bool,

    /// Gives up on a maze after this long; what is not proven by then is `unknown` [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(crate) time_limit: Option<Duration>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| *seconds >= 0.0);
    let seconds = seconds.ok_or("give a number of seconds, such as 10 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

impl MouseDynamite {
    /// Solves within the time limit or until Ctrl-C, and shows the bounds closing on a terminal.
    pub(crate) fn search(&self, maze: &Maze, options: &SolveOptions, task: &Task<'_>) -> Solution {
        let show = |Progress { lower_bound, cost, .. }| {
            task.set_status(match cost {
                Some(cost) => format!("least cost {lower_bound}..{cost}"),
                None => format!("least cost {lower_bound}.., no plan yet"),
            });
        };
        let mut settings =
            Options::default().optimal(options.optimal).cancel(task.interrupt()).on_progress(&show);
        let time_limit = options.time_limit.unwrap_or(Duration::from_secs(60));
        if let Some(deadline) = Instant::now().checked_add(time_limit) {
            settings = settings.deadline(deadline);
        }
        if let Some(threads) = task.threads {
            settings = settings.threads(threads);
        }
        task.with_status_line(|| crate::solve(maze, &self.rules, &settings))
    }
}

impl Problem for MouseDynamite {
    const NAME: &str = "mouse-dynamite";
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    const ABOUT: &str = "Proves whether every mouse can be rescued before the alarm goes off.

A maze is drawn with # wall, space floor, M mouse and E entrance. A step counts 1, or 2 with
dynamite or a mouse; a blast counts 50. The answer is `true` if a rescue stays below 1000.";
    const EXAMPLE_ROUTE: &str = "'*LlLL+RRR'";

    type RuleOptions = RuleOptions;
    type SolveOptions = SolveOptions;
    type Maze = Maze;

    fn new(options: &RuleOptions) -> Result<Self, Failure> {
        let mut problem = Self::default();
        if let Some(path) = &options.rules {
            let file = Input::File(path.clone());
            let parsed = rules_file::parse(&file.read_text(MAX_RULES_FILE_BYTES)?);
            (problem.rules, problem.symbols) = parsed.map_err(|error| file.failure(&error))?;
        }
        problem.rules = problem.rules.with_limit(options.limit.unwrap_or(problem.rules.limit()));
        Ok(problem)
    }

    fn other_inputs(options: &RuleOptions) -> Vec<Input> {
        options.rules.iter().cloned().map(Input::File).collect()
    }

    fn read(&self, input: &mut dyn Read) -> Result<Vec<Maze>, Error> {
        Maze::read_all(input, &self.symbols)
    }

    fn notes(maze: &Maze) -> &[Note] {
        maze.notes()
    }

    fn solve(&self, maze: &Maze, options: &SolveOptions, task: &Task<'_>) -> Report {
        let solution = self.search(maze, options, task);
        let answer = solution.answer();
        let mut report = Report::new(answer);
        if options.optimal {
            report = report.printed_as(format!("{answer} {}", bounds(&solution)));
        }
        if let Some(so_far) = unproven(&solution, options) {
            report = report.unproven(so_far);
        }
        if !task.wants_details {
            return report;
        }
        report
            .with("cost", solution.cost())
            .with("lower_bound", solution.lower_bound())
            .with("optimal", solution.is_optimal())
            .with("plan", solution.plan().map(ToString::to_string))
    }

    fn replay(&self, maze: &Maze, plan: &str) -> Result<u64, String> {
        let cost = plan.parse().and_then(|plan| crate::replay(maze, &self.rules, &plan));
        let (cost, limit) = (cost.map_err(|error| error.to_string())?, self.rules.limit());
        if cost >= limit {
            return Err(format!(
                "it sets off the alarm: it costs {cost}, and the limit is {limit}"
            ));
        }
        Ok(cost)
    }

    fn validate(&self, text: &[u8]) -> Vec<Error> {
        crate::validate_with(text, &self.symbols)
    }
}

fn bounds(solution: &Solution) -> String {
    match (solution.lower_bound(), solution.cost()) {
        (None, _) => "impossible".into(),
        (Some(lower), Some(cost)) if lower == cost => cost.to_string(),
        (Some(lower), Some(cost)) => format!("{lower}..{cost}"),
        (Some(lower), None) => format!("{lower}.."),
    }
}

/// What is known so far, unless all that was asked has been proven.
pub(crate) fn unproven(solution: &Solution, options: &SolveOptions) -> Option<String> {
    let is_short =
        solution.answer() == Answer::Unknown || (options.optimal && !solution.is_optimal());
    is_short.then(|| so_far(solution))
}

fn so_far(solution: &Solution) -> String {
    let plan = match solution.plan() {
        Some(plan) if plan.actions().len() <= LONGEST_PLAN_IN_A_NOTE => {
            format!("the best plan is {plan}")
        }
        Some(_) => "--json gives the best plan".into(),
        None => "no plan yet".into(),
    };
    format!("the least cost is in {}; {plan}", bounds(solution))
}
