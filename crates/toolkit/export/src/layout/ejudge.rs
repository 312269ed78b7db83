//! A problem's folder for [ejudge](https://github.com/blackav/ejudge). Its `prepare.c` lists the
//! settings, `problem_xml.c` the statement's elements, and `gvaluer.cpp` the syntax of groups.

use std::ops::RangeInclusive;

use grid_judge::Group;
use grid_text::{Message, markup, say};

use super::{Parts, numbered};
use crate::statement::{self, Statement};
use crate::store::Files;
use crate::suite::NamedTest;

/// A group, and the numbers of its tests. ejudge needs those to be in a row.
type Span = (&'static Group, RangeInclusive<usize>);

pub(super) fn files(parts: Parts<'_>, name: &str) -> Files {
    let (groups, samples) = (parts.package.contest.groups, &parts.suite.samples);
    let mut tests: Vec<&NamedTest> = samples.iter().collect();
    let mut spans = Vec::new();
    for (index, group) in groups.iter().enumerate() {
        let first = tests.len() + 1;
        tests.extend(parts.suite.secret.iter().filter(|it| Group::of(groups, &it.test) == index));
        spans.push((group, first..=tests.len()));
    }
    let mut statements = parts.statements();
    statements.iter_mut().for_each(|statement| statement.scoring = Some(scoring(&spans)));
    // ejudge is used in Russian, and shows the first statement unless it is asked for another.
    statements.sort_by_key(|statement| statement.language.0 != "ru");

    let fixed = [
        ("problem.cfg", section(parts, name, &statements[0], tests.len())),
        ("statement.xml", xml(&statements, name)),
        ("valuer.cfg", valuer(samples.len(), &spans)),
        ("solution.cpp", parts.solution()),
        ("validate.cpp", parts.validator()),
    ];
    let mut files = Files::from(fixed.map(|(path, text)| (path.to_owned(), text)));
    for one in statements.chunks(1) {
        files.push((format!("statement.{}.html", one[0].language.0), statement::page(one)));
    }
    files.extend(numbered("tests/", "dat", tests.into_iter()));
    files
}

fn section(parts: Parts<'_>, name: &str, statement: &Statement<'_>, tests: usize) -> String {
    let (limits, samples) = (parts.terms.limits, parts.suite.samples.len());
    format!(
        r#"# Add this section to the contest's serve.cfg, which must have advanced_layout,
# and keep this folder as problems/{name}.
[problem]
short_name = "{name}"
internal_name = "{name}"
long_name = "{title}"
type = "standard"
xml_file = "statement.xml"
use_stdin = 1
use_stdout = 1
use_corr = 1
test_pat = "%03d.dat"
corr_pat = "%03d.ans"
time_limit_millis = {milliseconds}
real_time_limit = {real_seconds}
max_vm_size = {megabytes}M
max_stack_size = {megabytes}M
standard_checker = "cmp_file_nospace"
# The rest is for score_system = kirov or olympiad. Leave it out under acm.
full_score = 100
test_score = 0
# ejudge's own checkers/gvaluer.cpp, built into this folder. It reads valuer.cfg.
valuer_cmd = "gvaluer"
interactive_valuer = 1
open_tests = "1-{samples}:full,{first_secret}-{tests}:brief"
"#,
        title = statement.title(),
        milliseconds = limits.time.as_millis().max(1),
        real_seconds = 2 * limits.time.as_secs() + 3,
        megabytes = limits.megabytes,
        first_secret = samples + 1,
    )
}

fn valuer(samples: usize, spans: &[Span]) -> String {
    let mut text = format!("# samples\ngroup 0 {{\n    tests 1-{samples};\n    score 0;\n}}\n");
    for ((group, tests), number) in spans.iter().zip(1_usize..) {
        let (Group { name, points, .. }, first, last) = (group, tests.start(), tests.end());
        text += &format!(
            "# {name}\ngroup {number} {{\n    tests {first}-{last};\n    score {points};\n"
        );
        if group.includes_earlier {
            text += &format!("    requires {};\n", Message::list(",", 1..number));
        }
        text += "}\n";
    }
    text
}

fn scoring(spans: &[Span]) -> Message {
    let item = |((group, tests), number): (&Span, usize)| {
        let (&&Group { points, includes_earlier, about, .. }, first, last) =
            (group, *tests.start(), *tests.end());
        say!(scored_group, number, points, first, last, about = about(), includes_earlier)
    };
    say!(scoring, groups = Message::list("\n", spans.iter().zip(1..).map(item)))
}

/// ejudge itself shows the limits and the examples.
fn xml(statements: &[Statement<'_>], name: &str) -> String {
    let mut xml = format!(
        "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<problem id=\"{name}\" type=\"standard\">\n"
    );
    for statement in statements {
        xml += &format!(
            "<statement language=\"{}\">\n<title>{}</title>\n\
             <description>\n{}</description>\n<notes>\n{}</notes>\n</statement>\n",
            statement.language.0,
            markup(&statement.title()),
            statement.task_html(),
            statement.notes_html(),
        );
    }
    xml += "<examples>\n";
    for NamedTest { test, .. } in statements[0].samples {
        let (input, answer) = (statement::lines(&test.input), statement::lines(&test.answer));
        xml += &format!("<example><input>{input}</input><output>{answer}</output></example>\n");
    }
    xml + "</examples>\n</problem>\n"
}
