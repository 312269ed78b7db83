use grid_core::Size;

use super::*;
use crate::{Options, Rules, solve, validate};

fn least_cost(input: &str) -> Option<u64> {
    let options = Options::default().optimal(true).threads(1);
    solve(&Maze::parse(input).unwrap(), &Rules::default(), &options).cost()
}

#[test]
fn the_tests_are_valid_and_catch_every_known_mistake() {
    let (samples, secret) =
        grid_export::audit::package(&PACKAGE, |input| validate(input).is_empty());
    let answers: Vec<_> = samples.iter().map(|test| test.answer.as_str()).collect();
    assert_eq!(answers, ["true", "true", "false", "false"]);
    let costs: Vec<_> = samples.iter().map(|test| least_cost(&test.input)).collect();
    assert_eq!(costs, [Some(58), Some(31), None, Some(1425)], "as the statement's notes say");

    for answer in ["true", "false"] {
        let count = secret.iter().filter(|test| test.answer == answer).count();
        assert!(count * 3 >= secret.len(), "only {count} of {} are {answer}", secret.len());
    }
}

#[test]
fn each_extra_case_costs_what_its_name_says() {
    for case in cases::all() {
        let (_, cost) = case.name.rsplit_once('-').unwrap();
        assert_eq!(least_cost(&case.maze().lines()), cost.parse().ok(), "{}", case.name);
    }
}

#[test]
fn the_bounds_are_exact() {
    let corridor = |runs: &[(&str, usize)]| {
        let cells: String = runs.iter().map(|(symbol, count)| symbol.repeat(*count)).collect();
        admits(&Sketch::from_picture(&format!("E {cells}")).framed(b'#'))
    };
    let hall = |rows, columns| {
        let mut hall = Sketch::filled(Size::new(rows, columns), b' ');
        hall[grid_core::Pos::new(0, 0)] = b'E';
        admits(&hall.framed(b'#'))
    };
    assert!(corridor(&[("#", 12), ("M", 10)]) && corridor(&[("M", 396)]) && hall(25, 40));
    assert!(!corridor(&[("#", 13)]) && !corridor(&[("#", 1), ("M", 11)]));
    assert!(!hall(1, 399) && !hall(399, 1) && !hall(13, 77) && !corridor(&[("%", 1)]));
}

#[test]
fn the_validator_and_the_statements_give_the_same_bounds() {
    for (name, bound) in [
        ("MAX_SIDE", MAX_SIDE),
        ("MAX_FLOOR", MAX_FLOOR),
        ("MAX_WALLS", MAX_WALLS),
        ("MAX_MICE_WITH_WALLS", MAX_MICE_WITH_WALLS),
    ] {
        let declares = |end| PACKAGE.validator.contains(&format!("{name} = {bound}{end}"));
        assert!(declares(',') || declares(';'), "{name}");
        let task = (COURSE.task)(grid_learn::Retelling { is_exported: true, has_dots: false });
        assert!(task.to_string().contains(&format!("at most ${bound}$")), "{name}");
        assert!(grid_text::Language("ru").word(&task).contains(&format!("не больше ${bound}$")));
    }
}
