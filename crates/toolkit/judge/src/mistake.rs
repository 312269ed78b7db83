//! A model of a program that is wrong in one known way.

use grid_text::Message;

use crate::case::Test;

/// What a program with some mistake does on one maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prediction {
    Right,
    /// It prints exactly this, which may happen to be right.
    Prints(String),
    /// It uses data that is not there, so it may crash, hang or print anything.
    Derails,
    /// As [`Self::Derails`], but it cannot be right by luck.
    Fails,
    TooSlow,
    /// Its queue explodes: it runs out of time or memory, or crashes.
    Explodes,
    Unsure,
}

impl Prediction {
    /// Whether the maze shows the mistake.
    pub fn is_failure(&self) -> bool {
        !matches!(self, Self::Right | Self::Unsure)
    }
}

type Model = dyn Fn(&Test, usize) -> Prediction;

/// A known way to get a problem wrong.
pub struct Mistake {
    /// Lower-case words with hyphens; unique within the problem.
    pub name: &'static str,
    /// What the student is told: the mistake, and what is right.
    pub explanation: Message,
    /// How many forms of it are modelled, such as the orders in which a search tries its moves.
    pub forms: usize,
    model: Box<Model>,
}

impl Mistake {
    /// A mistake with one form.
    pub fn new(
        name: &'static str,
        explanation: Message,
        model: impl Fn(&Test) -> Prediction + 'static,
    ) -> Self {
        Self::in_forms(name, explanation, 1, move |test, _| model(test))
    }

    /// A mistake whose model takes the number of a form, below `forms`.
    pub fn in_forms(
        name: &'static str,
        explanation: Message,
        forms: usize,
        model: impl Fn(&Test, usize) -> Prediction + 'static,
    ) -> Self {
        Self { name, explanation, forms, model: Box::new(model) }
    }

    /// What one form does on a test. The right answer is always [`Prediction::Right`].
    pub fn predict(&self, test: &Test, form: usize) -> Prediction {
        match (self.model)(test, form) {
            Prediction::Prints(answer) if answer == test.answer => Prediction::Right,
            other => other,
        }
    }

    /// Whether a test catches the first, most common form.
    pub fn is_caught_by(&self, test: &Test) -> bool {
        self.predict(test, 0).is_failure()
    }
}
