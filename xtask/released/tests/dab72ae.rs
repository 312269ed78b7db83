//! Every public item of the release dab72ae, with its exact type. This file passes on that commit,
//! and must pass unchanged on every later one.

#![allow(deprecated, clippy::type_complexity)]

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

use grid_core::{
    Alphabet, Distances, Drawing, Error, ErrorKind, Format, Goal, Grid, Leg, Move, Note, Pos,
    ReplayError, Route, Search, Sheet, Size, replay_letters,
};

macro_rules! implement {
    ($bounds:tt: $($kind:ty),*) => { $(implement!(@ $bounds $kind);)* };
    (@ [$($bounds:tt)*] $kind:ty) => {{
        fn check<T: $($bounds)* + Debug + Send + Sync + Unpin>() {}
        check::<$kind>();
    }};
}

#[test]
fn types_keep_their_traits() {
    use mouse_dynamite as mouse;
    implement!([Copy + Ord + Hash]: Pos, Move);
    implement!([Copy + Eq + Hash + Display]: Pos, Size, theseus::Answer, jaffar::Answer, mouse::Answer);
    implement!([Copy + Eq + Hash]: mouse::Tile, mouse::Action);
    implement!([Copy + Eq]: ErrorKind, mouse::Rules, mouse::Costs, mouse::Symbols, mouse::Progress);
    implement!([Copy]: Goal<'_>, Leg<'_>, mouse::Options<'_>);
    implement!([Default]: Pos, Search, mouse::Plan, mouse::Rules, mouse::Costs, mouse::Symbols);
    implement!([Clone + Eq + Display]: Route, Note, mouse::Plan);
    implement!([Clone + Eq + std::error::Error]: Error, ReplayError);
    implement!([Clone + Eq]: Grid, Distances, theseus::Solution, jaffar::Solution, mouse::Solution);
    implement!([Hash]: mouse::Plan);
    implement!([Clone]: Alphabet, Format, Sheet, Drawing, theseus::Maze, jaffar::Maze, mouse::Maze);
    implement!([UnwindSafe + RefUnwindSafe]:
        Alphabet, Format, Sheet, Drawing, Error, ReplayError, Note, Grid, Route, Distances, Search,
        Goal<'_>, Leg<'_>, theseus::Maze, jaffar::Maze, mouse::Maze, mouse::Solution
    );
}

#[test]
fn geometry() {
    const CELL: Pos = Pos::new(1, 2);
    const BLOCK: Size = Size::layered(2, 3, 4);
    const FACTS: (usize, bool, bool, usize, Pos) = (
        BLOCK.cells(),
        BLOCK.contains(CELL),
        BLOCK.is_border(CELL),
        BLOCK.index(CELL),
        BLOCK.pos(13),
    );
    assert_eq!(FACTS, (24, true, false, 6, const { Pos::layered(1, 0, 1) }));
    assert_eq!(CELL, Pos { level: 0, row: 1, column: 2 });
    assert_eq!(const { Size::new(3, 4) }, Size { levels: 1, rows: 3, columns: 4 });
    assert_eq!(format!("{CELL}; {BLOCK}; {}", Size::new(3, 4)), "row 2, column 3; 2x3x4; 3x4");
    assert_eq!(BLOCK.positions().nth(6), Some(CELL));
    assert_eq!(BLOCK.step(CELL, Move::Fall), Some(Pos::layered(1, 1, 2)));
    assert_eq!(BLOCK.neighbours(CELL).next(), Some((Move::Up, Pos::new(0, 2))));

    let flat: [Move; 4] = Move::FLAT;
    assert_eq!(flat, [Move::Up, Move::Down, Move::Left, Move::Right]);
    assert_eq!(const { (Move::Fall.letter(), Move::Left.opposite()) }, ('F', Some(Move::Right)));
    assert_eq!(Move::from_letter('D'), Some(Move::Down));
}

#[test]
fn grids_and_searches() {
    let mut grid: Grid = Grid::from_fn(Size::new(3, 5), |pos: Pos| pos.column != 2);
    grid.set(Pos::new(2, 2), true);
    assert_eq!((grid.size(), grid.get(Pos::new(0, 2))), (Size::new(3, 5), false));
    assert_eq!((grid.open_cells().count(), Grid::new(grid.size()).open_cells().count()), (13, 0));

    let (start, end) = (Pos::new(0, 1), Pos::new(0, 3));
    for mut search in [Search::new(), Search::plain(), Search::default()] {
        let ends = [end, Pos::new(2, 2)];
        assert_eq!(search.distance(&grid, &[start], end), Some(6_u32));
        assert_eq!(search.distance(&grid, &[start], Goal::Cell(end)), Some(6));
        assert_eq!(search.distance(&grid, &[start], Goal::AnyOf(&ends)), Some(3));
        assert_eq!(search.distance(&grid, &[start], &ends[..]), Some(3));
        assert_eq!(search.distance(&grid, &[start], Goal::from(ends.as_ref())), Some(3));
        let legs = search.two_legs(Leg::new(&grid, start, end), Leg::new(&grid, end, Goal::Border));
        assert_eq!(legs, Some((6_u32, Some(0_u32))));

        let route: Route = search.route(&grid, &[start], end).unwrap();
        assert_eq!((route.start(), route.end(), route.to_string()), (start, end, "DDRRUU".into()));
        assert_eq!((route.moves()[0], route.positions().count()), (Move::Down, 7));
        assert_eq!(Vec::len(&route.into_moves()), 6);

        let distances: Distances = search.distances(&grid, &[start]);
        assert_eq!((distances.get(end), distances.get(Pos::new(0, 2))), (Some(6_u32), None));
        assert_eq!(distances.iter().next(), Some((Pos::new(0, 0), 1_u32)));
    }
}

#[test]
fn reading() {
    let scenery = Alphabet::new(('#', "rock"), ('.', "grass")).terrain('~', "water");
    let alphabet = scenery.marker('A', "start");
    let format = Format::flat(alphabet.clone());
    let sheet: Sheet = format.parse("Title here\n2 2\nA~\n#.\n").unwrap();
    assert_eq!((sheet.size(), sheet.marker('A')), (Size::new(2, 2), Pos::new(0, 0)));
    assert_eq!([sheet.floor(), sheet.floor_and('~')].map(|it| it.open_cells().count()), [2, 3]);
    let notes: &[Note] = sheet.notes();
    assert!(notes[0].line() == 1 && notes[0].to_string().contains("Title here"));
    assert_eq!(sheet.blame('A', Error::new(ErrorKind::Rule, "no")).line(), Some(3));
    assert_eq!(format.validate("1 1\nA\n", 1..=9), []);
    assert_eq!(format.parse(b"1 1\n.\n").unwrap_err().kind(), ErrorKind::MissingMarker);
    let layered = Format::layered(alphabet.clone()).read(&b"2 1 1\nA\n\n.\n"[..]);
    assert_eq!(layered.unwrap().size().levels, 2);
    assert_eq!((Format::MAX_CELLS, Drawing::MAX_CELLS), (1 << 28, 1 << 20));

    let drawings: Vec<Drawing> = Drawing::read_all(&alphabet, &b"##\n#A#\n"[..]).unwrap();
    assert_eq!((drawings[0].size(), drawings[0].notes().len()), (Size::new(2, 3), 0));
    assert_eq!(drawings[0].symbol(Pos::new(1, 1)), Some('A'));
    let error = drawings[0].blame(Pos::new(1, 1), Error::new(ErrorKind::Rule, "no"));
    assert_eq!((error.line(), error.column()), (Some(2), Some(2)));
    assert_eq!(Drawing::validate(&alphabet, "#A#\n"), []);
}

#[test]
fn errors() {
    use ErrorKind::*;
    let kinds = [
        Io,
        Empty,
        NotText,
        TooLarge,
        Header,
        UnknownSymbol,
        RowLength,
        RowCount,
        DuplicateMarker,
        MissingMarker,
        Ambiguous,
        Layout,
        Rule,
    ];
    assert!(kinds.iter().enumerate().all(|(index, &kind)| kind as usize == index));
    let error = Error::new(Rule, String::from("too\twet")).at(3, 2, "a~").with_help("dry it");
    let parts: (ErrorKind, &str, Option<&str>) = (error.kind(), error.message(), error.help());
    assert_eq!(parts, (Rule, "too\twet", Some("dry it")));
    assert_eq!(error.to_string(), "line 3, column 2: too\twet");
    assert!(format!("{error:#}").ends_with("  3 | a~\n    |  ^\n  help: dry it"));
    assert_eq!(Error::from(std::io::Error::other("gone")).kind(), Io);

    let step = |letter| if letter == 'R' { Ok(()) } else { Err(String::from("why")) };
    assert_eq!(replay_letters("R R", step), Ok(2_usize));
    let illegal = ReplayError::IllegalStep { number: 2, letter: 'x', reason: "why".to_owned() };
    assert_eq!(illegal.to_string(), "step 2 ('x') is illegal: why");
    assert_eq!(replay_letters("Rx", step), Err(illegal));
    assert!(ReplayError::Unfinished { reason: "far".to_owned() }.to_string().ends_with("far"));
}

#[test]
fn theseus() {
    use theseus::{Answer, Maze, Solution, replay, solve, solve_with_route, validate};
    use theseus::{Error, ErrorKind, Grid, Move, Note, Pos, ReplayError, Size};

    const TEXT: &str = "3 5\n#####\n-T.K#\n#####\n";
    let read: Result<Maze, Error> = Maze::read(TEXT.as_bytes());
    let (maze, _) = (read.unwrap(), Maze::parse(TEXT).unwrap());
    assert_eq!(
        (maze.size(), maze.start(), maze.key()),
        (Size::new(3, 5), Pos::new(1, 1), Pos::new(1, 3))
    );
    let (grids, notes): ([&Grid; 2], &[Note]) =
        ([maze.without_key(), maze.with_key()], maze.notes());
    assert_eq!((grids.map(|grid| grid.open_cells().count()), notes.len()), ([3, 4], 0));
    assert_eq!(solve(&maze), Answer::EscapesWithKey { to_key: 2_u32, from_key: 4_u32 });
    let others =
        [Answer::Escapes { moves: 1_u32 }, Answer::NoKey, Answer::Trapped { to_key: 2_u32 }];
    assert_eq!(others.map(|it| it.to_string()), ["1", "No way No key", "No way 2 No way"]);
    let solution: Solution = solve_with_route(&maze);
    let route: &Vec<Move> = &solution.route;
    assert_eq!(
        (solution.answer, route.len(), solution.letters()),
        (solve(&maze), 6, "RRLLLL".into())
    );
    assert_eq!(replay(&maze, "RRLLLL"), Ok::<u64, ReplayError>(6));
    assert_eq!((validate(TEXT), validate("")[0].kind()), (vec![], ErrorKind::Empty));
}

#[test]
fn jaffar() {
    use jaffar::{
        Answer, Maze, SECONDS_PER_MOVE, Solution, replay, solve, solve_with_route, validate,
    };
    use jaffar::{Error, ErrorKind, Grid, Move, Note, Pos, ReplayError, Route, Size};

    const TEXT: &str = "2 2 3\n1o.\n...\n\noo2\nooo\n";
    let read: Result<Maze, Error> = Maze::read(TEXT.as_bytes());
    let (maze, _) = (read.unwrap(), Maze::parse(TEXT).unwrap());
    let places = (maze.size(), maze.prince(), maze.princess());
    assert_eq!(places, (Size::layered(2, 2, 3), Pos::default(), Pos::layered(1, 0, 2)));
    let (free, notes): (&Grid, &[Note]) = (maze.free(), maze.notes());
    assert_eq!((free.open_cells().count(), notes.len(), SECONDS_PER_MOVE), (6, 0, 5_u64));
    assert_eq!(
        (solve(&maze), Answer::NoWay.to_string()),
        (Answer::Seconds(25_u64), "No way".into())
    );
    let Solution { answer, route, .. } = solve_with_route(&maze);
    assert_eq!((answer, Route::moves(&route.unwrap())[4]), (solve(&maze), Move::Fall));
    assert_eq!(replay(&maze, "DRRUF"), Ok::<u64, ReplayError>(25));
    assert_eq!((validate(TEXT), validate("")[0].kind()), (vec![], ErrorKind::Empty));
}

const WORKED: &str = "######\n#M# E#\n######\n";

#[test]
fn mouse_mazes_and_rules() {
    use mouse_dynamite::{Costs, Maze, Rules, Symbols, Tile, validate, validate_with};
    use mouse_dynamite::{Error, ErrorKind, Note, Pos, Size};

    let maze = Maze::parse(WORKED).unwrap();
    let (mice, notes): (&[Pos], &[Note]) = (maze.mice(), maze.notes());
    assert_eq!((maze.size(), maze.entrance()), (Size::new(3, 6), Pos::new(1, 4)));
    assert_eq!((mice, notes.len()), (&[Pos::new(1, 1)][..], 0));
    let tiles = [0, 1, 2, 9].map(|column| maze.tile(Pos::new(1, column)));
    assert_eq!(tiles, [Tile::ExteriorWall, Tile::Floor, Tile::Wall, Tile::Outside]);

    let mut symbols = Symbols::default();
    let Symbols { floor, wall, exterior_wall, mouse, entrance, .. } = symbols;
    assert_eq!([floor, wall, exterior_wall, mouse, entrance], [' ', '#', '%', 'M', 'E']);
    symbols.mouse = 'x';
    let mazes: Result<Vec<Maze>, Error> = Maze::read_all(&b"####\n#xE#\n####\n"[..], &symbols);
    assert_eq!((mazes.unwrap()[0].mice().len(), validate(WORKED)), (1, vec![]));
    assert_eq!(validate_with(WORKED, &symbols)[0].kind(), ErrorKind::UnknownSymbol);

    let Costs { step, loaded_step, blast, .. } = Costs::default();
    assert_eq!([step, loaded_step, blast], [1_u32, 2, 50]);
    let rules = Rules::default().with_limit(7).with_costs(const { Costs::new(2, 3, 4) }).unwrap();
    assert_eq!((rules.limit(), rules.costs()), (7_u64, Costs::new(2, 3, 4)));
    assert_eq!(rules.with_costs(Costs::new(0, 0, 0)).unwrap_err().kind(), ErrorKind::Rule);
}

#[test]
fn mouse_plans_and_solutions() {
    use mouse_dynamite::{Action, Answer, Maze, Move, Options, Plan, Pos, Progress, ReplayError};
    use mouse_dynamite::{Rules, Solution, replay, solve};

    let (maze, rules) = (Maze::parse(WORKED).unwrap(), Rules::default());
    let actions = [Action::TakeDynamite, Action::Step(Move::Left), Action::Blast(Move::Left)];
    assert_eq!(
        (Plan::from(actions.to_vec()).to_string(), const { Action::PickUp.letter() }),
        ("*Ll".into(), '+')
    );
    let plan: Result<Plan, ReplayError> = "*LlLL+RRR".parse();
    assert_eq!(plan.as_ref().unwrap().actions()[..3], actions);
    assert_eq!(replay(&maze, &rules, &plan.unwrap()), Ok(58_u64));

    let (cancel, least) = (AtomicBool::new(false), AtomicU64::new(0));
    let report = |Progress { lower_bound, cost, .. }| {
        assert!(cost.is_none_or(|cost: u64| cost >= lower_bound));
        least.store(lower_bound, Ordering::Relaxed);
    };
    let options = Options::default().optimal(true).threads(1).cancel(&cancel).on_progress(&report);
    let options = options.deadline(Instant::now() + Duration::from_secs(600));
    let solution: Solution = solve(&maze, &rules, &options);
    assert_eq!((solution.cost(), solution.lower_bound()), (Some(58_u64), Some(58_u64)));
    assert_eq!((solution.is_optimal(), least.into_inner()), (true, 58));
    assert_eq!(replay(&maze, &rules, solution.plan().unwrap()), Ok(58));
    assert_eq!(<[Pos]>::len(solution.sealed_off()), 0);
    // `Answer` is exhaustive.
    let word = match solution.answer() {
        Answer::True => "true",
        Answer::False | Answer::Unknown => "",
    };
    assert_eq!(solution.answer().to_string(), word);
}
