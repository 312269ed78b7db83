//! A rescue, action by action.

use std::fmt::{self, Write};
use std::str::FromStr;

use grid_core::{Move, Refusal, ReplayError, say};

/// One thing that the hero does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// `U`, `D`, `L` or `R`: a step.
    Step(Move),
    /// `*`: takes dynamite at the entrance.
    TakeDynamite,
    /// `u`, `d`, `l` or `r`: blasts the wall on that side.
    Blast(Move),
    /// `+`: picks up the mouse on this cell.
    PickUp,
}

impl Action {
    /// The character that stands for this action in a plan.
    pub const fn letter(self) -> char {
        match self {
            Self::Step(step) => step.letter(),
            Self::TakeDynamite => '*',
            Self::Blast(side) => side.letter().to_ascii_lowercase(),
            Self::PickUp => '+',
        }
    }

    fn from_letter(letter: char) -> Option<Self> {
        let directed = Move::FLAT.into_iter().flat_map(|it| [Self::Step(it), Self::Blast(it)]);
        directed.chain([Self::TakeDynamite, Self::PickUp]).find(|it| it.letter() == letter)
    }
}

/// A sequence of actions. It prints and parses as their letters, such as `*LlLL+RRR`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Plan(Vec<Action>);

impl Plan {
    /// The actions, in order.
    pub fn actions(&self) -> &[Action] {
        &self.0
    }

    pub(crate) fn parse(text: &str) -> Result<Self, Refusal> {
        let mut actions = Vec::new();
        Refusal::check(text.chars(), |letter| {
            actions.push(Action::from_letter(letter).ok_or_else(|| say!(not_an_action))?);
            Ok(())
        })?;
        Ok(Self(actions))
    }
}

impl From<Vec<Action>> for Plan {
    fn from(actions: Vec<Action>) -> Self {
        Self(actions)
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|action| f.write_char(action.letter()))
    }
}

/// White space is ignored.
impl FromStr for Plan {
    type Err = ReplayError;

    fn from_str(text: &str) -> Result<Self, ReplayError> {
        Ok(Self::parse(text)?)
    }
}
