//! The rules taken literally: carries a plan out, one action at a time.

use std::collections::BTreeSet;

use grid_core::{Move, Pos, ReplayError};

use crate::{Action, Costs, Maze, Plan, Rules, Tile};

/// Carries out a plan and returns its cost. The cost may reach the limit: compare the two to tell
/// whether the alarm goes off.
///
/// # Errors
/// The first illegal action, or that the plan ends before every mouse is at the entrance.
pub fn replay(maze: &Maze, rules: &Rules, plan: &Plan) -> Result<u64, ReplayError> {
    let mut rescue = Rescue {
        maze,
        costs: rules.costs(),
        at: maze.entrance(),
        load: None,
        blasted: BTreeSet::new(),
        waiting: maze.mice().iter().copied().collect(),
    };
    let mut total = 0;
    for (&action, number) in plan.actions().iter().zip(1..) {
        let illegal = |reason| ReplayError::IllegalStep { number, letter: action.letter(), reason };
        total += u64::from(rescue.act(action).map_err(illegal)?);
    }
    let reason = match rescue.waiting.first() {
        Some(mouse) => format!("the mouse at {mouse} is still inside"),
        None if rescue.at != maze.entrance() => {
            format!("he ends at {}, not at the entrance", rescue.at)
        }
        None => return Ok(total),
    };
    Err(ReplayError::Unfinished { reason })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Load {
    Dynamite,
    Mouse,
}

struct Rescue<'a> {
    maze: &'a Maze,
    costs: Costs,
    at: Pos,
    load: Option<Load>,
    blasted: BTreeSet<Pos>,
    waiting: BTreeSet<Pos>,
}

impl Rescue<'_> {
    /// The cost of an action, or why it is illegal.
    fn act(&mut self, action: Action) -> Result<u32, String> {
        match action {
            Action::Step(step) => self.step(step),
            Action::Blast(side) => self.blast(side),
            _ if self.load.is_some() => Err("he can carry only one thing at a time".into()),
            Action::TakeDynamite if self.at == self.maze.entrance() => {
                self.load = Some(Load::Dynamite);
                Ok(0)
            }
            Action::TakeDynamite => Err(format!("dynamite is at the entrance, not at {}", self.at)),
            Action::PickUp if self.waiting.remove(&self.at) => {
                self.load = Some(Load::Mouse);
                Ok(0)
            }
            Action::PickUp => Err(format!("no mouse waits at {}", self.at)),
        }
    }

    fn step(&mut self, step: Move) -> Result<u32, String> {
        let (to, tile) = self.beside(step)?;
        if tile != Tile::Floor {
            return Err(format!("there is a wall at {to}"));
        }
        self.at = to;
        if to == self.maze.entrance() {
            self.load = None;
            return Ok(0);
        }
        Ok(if self.load.is_some() { self.costs.loaded_step } else { self.costs.step })
    }

    fn blast(&mut self, side: Move) -> Result<u32, String> {
        match self.beside(side)? {
            _ if self.load != Some(Load::Dynamite) => Err("he carries no dynamite".into()),
            (wall, Tile::Wall) => {
                self.blasted.insert(wall);
                self.load = None;
                Ok(self.costs.blast)
            }
            (wall, Tile::ExteriorWall) => Err(format!("the wall at {wall} is an exterior one")),
            (cell, _) => Err(format!("there is no wall at {cell}")),
        }
    }

    /// The next cell, and what is on it by now.
    fn beside(&self, side: Move) -> Result<(Pos, Tile), String> {
        let pos = self.maze.size().step(self.at, side).ok_or("there is no cell that way")?;
        Ok((pos, if self.blasted.contains(&pos) { Tile::Floor } else { self.maze.tile(pos) }))
    }
}
