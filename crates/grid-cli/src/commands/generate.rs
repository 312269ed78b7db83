//! `gen`: prints a maze of a named shape.

use grid_core::Size;
use grid_judge::{Contest, Shape};

use crate::status::Status;
use crate::{Failure, console};

/// Drawing takes a few bytes of memory for each cell.
const MAX_CELLS: usize = 100_000_000;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Arguments {
    /// The kind of maze [default: the first that --list names]
    #[arg(long)]
    shape: Option<String>,

    /// ROWSxCOLUMNS, or LEVELSxROWSxCOLUMNS where mazes have levels; it may pass the statement's
    #[arg(long)]
    size: Option<String>,

    /// The same shape, size and seed always give the same bytes
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// Names the shapes
    #[arg(long)]
    list: bool,
}

pub(super) fn run<C: Contest>(arguments: Arguments) -> Result<Status, Failure> {
    let shapes = C::shapes();
    if arguments.list {
        let width = shapes.iter().map(|shape| shape.name.len()).max().unwrap_or(0);
        let line = |shape: &Shape| format!("{:width$}  {}\n", shape.name, shape.about);
        console::print(shapes.iter().map(line).collect::<String>())?;
        return Ok(Status::Success);
    }
    let shape = arguments.shape.map_or(Ok(&shapes[0]), |name| find(&shapes, &name))?;
    let size = arguments.size.map_or(Ok(C::USUAL_SIZE), |text| parse_size::<C>(&text))?;
    console::print(C::input(&shape.draw(size, arguments.seed)))?;
    Ok(Status::Success)
}

fn find<'a>(shapes: &'a [Shape], name: &str) -> Result<&'a Shape, Failure> {
    shapes.iter().find(|shape| shape.name == name).ok_or_else(|| {
        let names: Vec<&str> = shapes.iter().map(|shape| shape.name).collect();
        Failure::unusable(format!("no shape is called {name:?}; choose from {}", names.join(", ")))
    })
}

fn parse_size<C: Contest>(text: &str) -> Result<Size, Failure> {
    let refuse = |reason: String| Failure::unusable(format!("--size {text:?}: {reason}"));
    let sides: Option<Vec<usize>> =
        text.split(['x', 'X', '×']).map(|side| side.trim().parse().ok()).collect();
    let (least, has_levels) = (C::SMALLEST, C::SMALLEST.levels > 1);
    let size = match (sides.as_deref(), has_levels) {
        (Some(&[rows, columns]), false) => Size::new(rows, columns),
        (Some(&[levels, rows, columns]), true) => Size::layered(levels, rows, columns),
        _ => {
            let form = if has_levels { "LEVELSxROWSxCOLUMNS" } else { "ROWSxCOLUMNS" };
            return Err(refuse(format!("write {form}, such as {}", C::USUAL_SIZE)));
        }
    };
    if size.levels < least.levels || size.rows < least.rows || size.columns < least.columns {
        return Err(refuse(format!("no maze is smaller than {least} in any direction")));
    }
    if size.cells() > MAX_CELLS {
        return Err(refuse(format!("that is more than {MAX_CELLS} cells")));
    }
    Ok(size)
}
