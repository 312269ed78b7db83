//! The names and texts of a package's files.

mod ejudge;
mod icpc;

use grid_text::Language;

use crate::error::Error;
use crate::package::{Package, Terms};
use crate::statement::Statement;
use crate::store::Files;
use crate::suite::{NamedTest, Suite};

const STRICT_INCLUDE: &str = "#include \"strict.h\"\n";

/// Which files are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// The ICPC problem package format, in its `legacy` version.
    Icpc,
    /// A problem's folder in ejudge's advanced layout, under this short name.
    Ejudge(&'static str),
    /// Numbered inputs and answers, the samples first.
    Plain,
}

/// A package's files, and how many tests they hold.
pub struct Export {
    pub files: Files,
    pub samples: usize,
    pub secret: usize,
}

impl Export {
    pub fn new(package: &Package, layout: Layout, terms: &Terms) -> Result<Self, Error> {
        Ok(Parts { package, terms, suite: &Suite::new(package, terms)? }.export(layout))
    }
}

/// What every layout is made from.
#[derive(Clone, Copy)]
pub(crate) struct Parts<'a> {
    pub(crate) package: &'a Package,
    pub(crate) terms: &'a Terms,
    pub(crate) suite: &'a Suite,
}

impl<'a> Parts<'a> {
    pub(crate) fn export(self, layout: Layout) -> Export {
        let Suite { samples, secret } = self.suite;
        let files = match layout {
            Layout::Icpc => icpc::files(self),
            Layout::Ejudge(name) => ejudge::files(self, name),
            Layout::Plain => numbered("", "in", samples.iter().chain(secret)),
        };
        Export { files, samples: samples.len(), secret: secret.len() }
    }

    /// One in each language that the problem has, English first.
    fn statements(self) -> Vec<Statement<'a>> {
        let Self { package, terms, suite } = self;
        let (course, samples) = (package.course, &suite.samples[..]);
        let statement = |language| Statement { course, terms, samples, language, scoring: None };
        Language::all_of(&(course.title)()).into_iter().map(statement).collect()
    }

    /// One file, because not every system builds a validator that is a folder.
    fn validator(self) -> String {
        self.terms
            .program(self.package.validator)
            .replace(STRICT_INCLUDE, include_str!("../strict.h"))
    }

    fn solution(self) -> String {
        self.terms.program(&self.package.solution())
    }
}

fn numbered<'a>(folder: &str, ending: &str, tests: impl Iterator<Item = &'a NamedTest>) -> Files {
    let files = |(named, number)| input_and_answer(&format!("{folder}{number:03}"), ending, named);
    tests.zip(1_usize..).flat_map(files).collect()
}

fn input_and_answer(stem: &str, ending: &str, named: &NamedTest) -> [(String, String); 2] {
    [
        (format!("{stem}.{ending}"), named.test.input.clone()),
        (format!("{stem}.ans"), format!("{}\n", named.test.answer)),
    ]
}
