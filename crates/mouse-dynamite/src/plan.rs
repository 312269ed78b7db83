//! A rescue, action by action.

use std::fmt::{self, Write};
use std::str::FromStr;

use grid_core::{Move, ReplayError, replay_letters};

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
        let mut actions = Vec::new();
        replay_letters(text, |letter| {
            let action = Action::from_letter(letter);
            actions.push(action.ok_or("an action is one of U D L R, u d l r, * and +")?);
            Ok(())
        })?;
        Ok(Self(actions))
    }
}
