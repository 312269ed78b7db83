//! What things cost, when the alarm goes off, and how a maze is written.

use grid_core::{Alphabet, Error, ErrorKind, say};

pub(crate) const MAX_STEP: u32 = 1000;
pub(crate) const MAX_BLAST: u32 = 1_000_000;

/// The limit and the costs. The default is the statement's: 1000, with costs of 1, 2 and 50.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    limit: u64,
    costs: Costs,
}

impl Default for Rules {
    fn default() -> Self {
        Self { limit: 1000, costs: Costs::default() }
    }
}

impl Rules {
    /// The count at which the alarm goes off. A rescue must cost less.
    pub fn limit(&self) -> u64 {
        self.limit
    }

    /// What each action adds to the count.
    pub fn costs(&self) -> Costs {
        self.costs
    }

    /// The same rules with another limit.
    #[must_use]
    pub fn with_limit(self, limit: u64) -> Self {
        Self { limit, ..self }
    }

    /// The same rules with other costs.
    ///
    /// # Errors
    /// Unless 1 ≤ `step` ≤ `loaded_step` ≤ 1000 and `blast` ≤ 1,000,000.
    pub fn with_costs(self, costs: Costs) -> Result<Self, Error> {
        match costs.fault() {
            Some((_, error)) => Err(error),
            None => Ok(Self { costs, ..self }),
        }
    }
}

/// What each action adds to the count. A step onto the entrance is always free.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Costs {
    /// A step with empty paws.
    pub step: u32,
    /// A step with dynamite or a mouse.
    pub loaded_step: u32,
    /// A blast.
    pub blast: u32,
}

impl Default for Costs {
    fn default() -> Self {
        Self::new(1, 2, 50)
    }
}

impl Costs {
    /// Costs to give to [`Rules::with_costs`], which checks them.
    pub const fn new(step: u32, loaded_step: u32, blast: u32) -> Self {
        Self { step, loaded_step, blast }
    }

    /// The names of the fields that may be to blame, and what is wrong.
    pub(crate) fn fault(self) -> Option<(&'static [&'static str], Error)> {
        let Self { step, loaded_step, blast } = self;
        let (fields, cause): (&[&str], _) = if !(1..=MAX_STEP).contains(&step) {
            (
                &["step"],
                say!(out_of_range, setting = "step", value = step, least = 1_u32, most = MAX_STEP),
            )
        } else if !(step..=MAX_STEP).contains(&loaded_step) {
            (
                &["loaded_step", "step"],
                say!(loaded_step_out_of_range, loaded_step, step, most = MAX_STEP),
            )
        } else if blast > MAX_BLAST {
            (
                &["blast"],
                say!(
                    out_of_range,
                    setting = "blast",
                    value = blast,
                    least = 0_u32,
                    most = MAX_BLAST
                ),
            )
        } else {
            return None;
        };
        Some((fields, ErrorKind::Rule.because(cause)))
    }
}

/// The characters that a maze is written in. Start from the default, and change what differs.
///
/// They must be printable ASCII and all different, and only the floor may be a space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Symbols {
    /// Floor: a space by default. A space is read as floor whatever this is.
    pub floor: char,
    /// A wall that can be blasted unless it touches the outside: `#`.
    pub wall: char,
    /// A wall that never can: `%`.
    pub exterior_wall: char,
    /// A mouse: `M`.
    pub mouse: char,
    /// The entrance: `E`.
    pub entrance: char,
}

impl Default for Symbols {
    fn default() -> Self {
        Self { floor: ' ', wall: '#', exterior_wall: '%', mouse: 'M', entrance: 'E' }
    }
}

impl Symbols {
    pub(crate) fn alphabet(self) -> Result<Alphabet, Error> {
        if let Some((_, error)) = self.fault() {
            return Err(error);
        }
        Ok(Alphabet::catalogued(
            (self.wall, || say!(wall)),
            (self.floor, || say!(floor)),
            &[(self.exterior_wall, || say!(exterior_wall)), (self.mouse, || say!(mouse))],
            &[(self.entrance, || say!(entrance))],
        ))
    }

    /// The names of the fields that may be to blame, and what is wrong.
    pub(crate) fn fault(self) -> Option<([&'static str; 2], Error)> {
        let named = [
            ("floor", self.floor),
            ("wall", self.wall),
            ("exterior_wall", self.exterior_wall),
            ("mouse", self.mouse),
            ("entrance", self.entrance),
        ];

        named.iter().enumerate().find_map(|(index, &(name, symbol))| {
            if !(symbol.is_ascii_graphic() || (name, symbol) == ("floor", ' ')) {
                let cause = say!(symbol_invisible, setting = name, symbol = format!("{symbol:?}"));
                return Some(([name, name], ErrorKind::Rule.because(cause)));
            }
            let &(other, _) = named[..index].iter().find(|earlier| earlier.1 == symbol)?;
            let clash =
                say!(symbols_clash, first = other, second = name, symbol = format!("{symbol:?}"));
            Some(([name, other], ErrorKind::Rule.because(clash).advising(say!(symbols_clash_help))))
        })
    }
}
