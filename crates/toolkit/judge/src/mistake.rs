//! A model of a program that is wrong in one known way.

use std::sync::Arc;

use grid_text::{Message, say};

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

type Model = dyn Fn(&Test, usize) -> Prediction + Send + Sync;

/// A known way to get a problem wrong.
#[derive(Clone)]
pub struct Mistake {
    /// Lower-case words with hyphens; unique within the problem.
    pub name: &'static str,
    /// What the student is told: the mistake, and what is right.
    pub explanation: Message,
    /// How many forms of it are modelled, such as the orders in which a search tries its moves.
    pub forms: usize,
    /// The name and the explanation of each, if it is two mistakes at once.
    pub(crate) parts: Vec<(&'static str, Message)>,
    model: Arc<Model>,
}

impl Mistake {
    /// A mistake with one form.
    pub fn new(
        name: &'static str,
        explanation: Message,
        model: impl Fn(&Test) -> Prediction + Send + Sync + 'static,
    ) -> Self {
        Self::in_forms(name, explanation, 1, move |test, _| model(test))
    }

    /// A mistake whose model takes the number of a form, below `forms`.
    pub fn in_forms(
        name: &'static str,
        explanation: Message,
        forms: usize,
        model: impl Fn(&Test, usize) -> Prediction + Send + Sync + 'static,
    ) -> Self {
        Self { name, explanation, forms, parts: Vec::new(), model: Arc::new(model) }
    }

    /// Each of `searching` with each of `printing`, which change an answer and never look at how
    /// it was found.
    pub fn pairs(searching: &[Self], printing: &[Self]) -> Vec<Self> {
        let pair = |(first, second): (Self, Self)| {
            Self::both(
                [&first, &second].map(|it| (it.name, it.explanation.clone())),
                first.forms * second.forms,
                move |test, form| {
                    let answer = match first.predict(test, form / second.forms) {
                        Prediction::Right => test.answer.clone(),
                        Prediction::Prints(answer) => answer,
                        // That would excuse any answer, and the second mistake would pass for its evidence.
                        Prediction::Derails => return Prediction::Unsure,
                        other => return other,
                    };
                    let found = Test { answer, ..test.clone() };
                    match second.predict(&found, form % second.forms) {
                        Prediction::Right => Prediction::Prints(found.answer),
                        other => other,
                    }
                },
            )
        };
        let pairs = searching
            .iter()
            .flat_map(|first| printing.iter().map(|it| (first.clone(), it.clone())));
        pairs.map(pair).collect()
    }

    /// Two mistakes at once, each given by its name and explanation. It goes by the first name.
    pub fn both(
        parts: [(&'static str, Message); 2],
        forms: usize,
        model: impl Fn(&Test, usize) -> Prediction + Send + Sync + 'static,
    ) -> Self {
        let [(name, first), (_, second)] = parts.clone();
        Self {
            parts: parts.into(),
            ..Self::in_forms(name, say!(two_mistakes, first, second), forms, model)
        }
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
