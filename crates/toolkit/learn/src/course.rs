//! What a problem tells `learn`.

use grid_core::Size;
use grid_gen::{Generator, Sketch};
use grid_text::{Language, Message, say};

use crate::demo::listing;
use crate::template::{self, Edition, ProgrammingLanguage};

/// A problem's statement, hints and programs.
pub struct Course {
    pub generator: &'static Generator,
    pub title: fn() -> Message,
    /// What the statement allows a solution on one maze.
    pub seconds: u64,
    pub megabytes: u64,
    /// The story, the input and the output.
    pub task: fn(Retelling) -> Message,
    /// Each as for [`Sketch::from_picture`].
    pub examples: &'static [&'static str],
    /// What follows the examples.
    pub notes: fn() -> Message,
    /// The real solver's answer to a valid input.
    pub answer: fn(&str) -> String,
    /// Each gives away a little more.
    pub hints: &'static [Hint],
    /// The template of a starter and a solution in each language. See [`Edition`].
    pub programs: &'static [(ProgrammingLanguage, &'static str)],
    /// The comments that those name, as [`named!`](grid_text::named) lists them.
    pub comments: fn() -> Vec<(&'static str, Message)>,
}

/// How an exported statement differs from the one that `learn` prints.
#[derive(Clone, Copy, Debug, Default)]
pub struct Retelling {
    /// A package may promise more of its tests than `judge` does.
    pub is_exported: bool,
    /// Whether a dot stands for an empty cell, in place of a space.
    pub has_dots: bool,
}

pub struct Hint {
    pub title: fn() -> Message,
    pub text: fn() -> Message,
    /// The names of the diagnoses that it helps with, in groups such as those of [`topic`](crate::topic).
    pub covers: &'static [&'static [&'static str]],
}

impl Course {
    /// What to do first. `program` is the name that the student types.
    pub fn guide(&self, program: &str) -> Message {
        let titles = self.hints.iter().zip(1_usize..);
        let titles = titles.map(|(hint, number)| say!(listed_hint, number, title = (hint.title)()));
        let language = self.languages(Edition::Solution).next().unwrap_or(self.programs[0].0);
        say!(
            guide,
            title = (self.title)(),
            program,
            hints = Message::list("\n", titles),
            language = language.name(),
            file = format!("solution.{}", language.extension()),
            languages = Message::list(", ", self.languages(Edition::Starter).map(|it| it.name())),
        )
    }

    pub fn statement(&self) -> Message {
        let examples = self.examples.iter().zip(1_usize..).map(|(picture, number)| {
            let input = self.input(picture);
            say!(example, number, input = listing(&input), answer = listing(&(self.answer)(&input)))
        });
        say!(
            statement,
            title = (self.title)(),
            seconds = self.seconds,
            megabytes = self.megabytes,
            task = (self.task)(Retelling::default()),
            examples = Message::list("\n\n", examples),
            notes = (self.notes)(),
        )
    }

    /// A hint, by its number from 1, and what to do after it.
    pub fn hint(&self, number: usize, program: &str) -> Option<Message> {
        let (hint, count) = (self.hints.get(number.checked_sub(1)?)?, self.hints.len());
        let onward = match number < count {
            true => say!(next_hint, program, number = number + 1),
            false => say!(last_hint, program),
        };
        Some(say!(hint, number, count, title = (hint.title)(), text = (hint.text)(), onward))
    }

    /// The number of the hint that helps with a diagnosis.
    pub fn hint_for(&self, diagnosis: &str) -> Option<usize> {
        let covers = |hint: &Hint| hint.covers.iter().any(|names| names.contains(&diagnosis));
        self.hints.iter().position(covers).map(|index| index + 1)
    }

    /// Those in which there is a starter, or a solution.
    pub fn languages(&self, edition: Edition) -> impl Iterator<Item = ProgrammingLanguage> {
        self.programs.iter().filter(move |(_, text)| edition.is_in(text)).map(|it| it.0)
    }

    /// A source file, with its comments in `language`.
    pub fn source(
        &self,
        edition: Edition,
        written_in: ProgrammingLanguage,
        language: Language,
    ) -> Option<String> {
        let (_, text) =
            self.programs.iter().find(|it| it.0 == written_in && edition.is_in(it.1))?;
        let comments = [template::shared_comments(), (self.comments)()].concat();
        Some(template::fill(text, edition, &comments, language))
    }

    /// The answer to what `gen` prints for a shape and a size.
    ///
    /// # Panics
    /// If the problem has no such shape.
    pub fn answer_to(&self, shape: &str, size: Size) -> String {
        let shape = self.generator.shape(shape).expect("the names of shapes are frozen");
        (self.answer)(&self.generator.input(&shape.draw(size, 1)))
    }

    /// A pictured maze as an input file.
    pub fn input(&self, picture: &str) -> String {
        self.generator.input(&Sketch::from_picture(picture))
    }
}
