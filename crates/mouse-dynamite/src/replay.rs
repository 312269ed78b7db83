//! The rules taken literally: carries a plan out, one action at a time.

use std::collections::BTreeSet;

use grid_core::text::Message;
use grid_core::{Move, Pos, Refusal, ReplayError, say};

use crate::{Action, Costs, Maze, Plan, Rules, Tile};

/// Carries out a plan and returns its cost. The cost may reach the limit: compare the two to tell
/// whether the alarm goes off.
///
/// # Errors
/// The first illegal action, or that the plan ends before every mouse is at the entrance.
pub fn replay(maze: &Maze, rules: &Rules, plan: &Plan) -> Result<u64, ReplayError> {
    Ok(check(maze, rules, plan)?)
}

pub(crate) fn check(maze: &Maze, rules: &Rules, plan: &Plan) -> Result<u64, Refusal> {
    let mut hero = Hero {
        maze,
        costs: rules.costs(),
        at: maze.entrance(),
        load: None,
        blasted: BTreeSet::new(),
        waiting: maze.mice().iter().copied().collect(),
    };
    let mut total = 0;
    for (&action, number) in plan.actions().iter().zip(1..) {
        let illegal = |reason| Refusal { step: Some((number, action.letter())), reason };
        total += u64::from(hero.act(action).map_err(illegal)?);
    }
    match hero.waiting.first() {
        Some(&cell) => Err(Refusal::unfinished(say!(mouse_left_inside, cell))),
        None if hero.at != maze.entrance() => {
            Err(Refusal::unfinished(say!(not_home, cell = hero.at)))
        }
        None => Ok(total),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Carried {
    Dynamite,
    Mouse,
}

struct Hero<'a> {
    maze: &'a Maze,
    costs: Costs,
    at: Pos,
    load: Option<Carried>,
    blasted: BTreeSet<Pos>,
    waiting: BTreeSet<Pos>,
}

impl Hero<'_> {
    /// The cost of an action, or why it is illegal.
    fn act(&mut self, action: Action) -> Result<u32, Message> {
        match action {
            Action::Step(step) => self.step(step),
            Action::Blast(side) => self.blast(side),
            _ if self.load.is_some() => Err(say!(paws_full)),
            Action::TakeDynamite if self.at == self.maze.entrance() => {
                self.load = Some(Carried::Dynamite);
                Ok(0)
            }
            Action::TakeDynamite => Err(say!(no_dynamite_here, cell = self.at)),
            Action::PickUp if self.waiting.remove(&self.at) => {
                self.load = Some(Carried::Mouse);
                Ok(0)
            }
            Action::PickUp => Err(say!(no_mouse_here, cell = self.at)),
        }
    }

    fn step(&mut self, step: Move) -> Result<u32, Message> {
        let (to, tile) = self.beside(step)?;
        if tile != Tile::Floor {
            return Err(say!(wall_in_the_way, cell = to));
        }
        self.at = to;
        if to == self.maze.entrance() {
            self.load = None;
            return Ok(0);
        }
        Ok(if self.load.is_some() { self.costs.loaded_step } else { self.costs.step })
    }

    fn blast(&mut self, side: Move) -> Result<u32, Message> {
        match self.beside(side)? {
            _ if self.load != Some(Carried::Dynamite) => Err(say!(no_dynamite)),
            (wall, Tile::Wall) => {
                self.blasted.insert(wall);
                self.load = None;
                Ok(self.costs.blast)
            }
            (wall, Tile::ExteriorWall) => Err(say!(wall_is_exterior, cell = wall)),
            (cell, _) => Err(say!(no_wall_here, cell)),
        }
    }

    /// The next cell, and what is on it by now.
    fn beside(&self, side: Move) -> Result<(Pos, Tile), Message> {
        let pos = self.maze.size().step(self.at, side).ok_or_else(|| say!(no_cell_that_way))?;
        Ok((pos, if self.blasted.contains(&pos) { Tile::Floor } else { self.maze.tile(pos) }))
    }
}
