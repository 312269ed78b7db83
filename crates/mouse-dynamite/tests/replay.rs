//! What `replay` accepts and refuses, on the statement's worked example.

use mouse_dynamite::{Costs, Maze, ReplayError, Rules, replay};

fn cost(rules: &Rules, plan: &str) -> Result<u64, ReplayError> {
    replay(&Maze::parse("######\n#M# E#\n######\n").unwrap(), rules, &plan.parse()?)
}

#[test]
fn each_action_has_its_price() {
    assert_eq!(cost(&Rules::default(), "*LlLL+RRR"), Ok(58));
    // Dynamite may be brought back, and white space means nothing.
    assert_eq!(cost(&Rules::default(), "*LR *Ll\nLL+RRR"), Ok(60));
    let rules = Rules::default().with_costs(Costs::new(3, 7, 0)).unwrap();
    assert_eq!(cost(&rules, "*LlLL+RRR"), Ok(7 + 2 * 3 + 2 * 7));
}

#[test]
fn the_first_illegal_action_is_named() {
    let plans = [
        ("LL", 2, "a wall"),
        ("Ll", 2, "no dynamite"),
        ("L*", 2, "at the entrance"),
        ("**", 2, "one thing"),
        ("*u", 2, "exterior"),
        ("*l", 2, "no wall"),
        ("+", 1, "no mouse"),
        ("*LlR*LLL+", 9, "one thing"),
        ("*LlLL+RRRLLL+", 13, "no mouse"),
        ("LF", 2, "one of"),
    ];
    for (plan, step, words) in plans {
        let error = cost(&Rules::default(), plan).unwrap_err();
        assert!(
            matches!(error, ReplayError::IllegalStep { number, .. } if number == step),
            "{plan}"
        );
        assert!(error.to_string().contains(words), "{plan}: {error}");
    }
}

#[test]
fn the_rescue_ends_at_the_entrance_with_every_mouse() {
    for plan in ["", "*LlLL+RR", "*LlLL+RRRL"] {
        assert!(
            matches!(cost(&Rules::default(), plan), Err(ReplayError::Unfinished { .. })),
            "{plan}"
        );
    }
}
