//! `gen`: prints a maze of a named shape.

use clap::{ArgMatches, Args, Command, FromArgMatches};
use grid_core::Size;
use grid_gen::{Generator, Shape};
use grid_text::{Message, say};

use crate::console;
use crate::status::{Outcome, Status};
use crate::usage::whole_number;
use crate::wording::{help, language};

/// Drawing takes a few bytes of memory for each cell.
const MAX_CELLS: usize = 100_000_000;

#[derive(Args)]
struct Arguments {
    #[arg(long, help = help(say!(help_gen_shape)))]
    shape: Option<String>,

    #[arg(long, help = help(say!(help_gen_size)))]
    size: Option<String>,

    #[arg(long, value_name = "N", default_value_t = 1, value_parser = whole_number(0..=u64::MAX))]
    #[arg(help = help(say!(help_gen_seed)))]
    seed: u64,

    #[arg(long, help = help(say!(help_gen_list)))]
    list: bool,
}

pub(crate) fn describe(command: Command) -> Command {
    Arguments::augment_args(command).about(help(say!(help_gen)))
}

pub(crate) fn run(matches: &ArgMatches, generator: &Generator) -> Outcome {
    let (arguments, shapes) = (Arguments::from_arg_matches(matches)?, (generator.shapes)());
    if arguments.list {
        let width = shapes.iter().map(|shape| shape.name.len()).max().unwrap_or(0);
        let line =
            |shape: &Shape| format!("{:width$}  {}\n", shape.name, language().word(&shape.about));
        console::print(shapes.iter().map(line).collect::<String>())?;
        return Ok(Status::Success);
    }
    let shape = arguments.shape.map_or(Ok(&shapes[0]), |name| find(&shapes, &name))?;
    let size =
        arguments.size.map_or(Ok(generator.usual_size), |text| parse_size(&text, generator))?;
    console::print(generator.input(&shape.draw(size, arguments.seed)))?;
    Ok(Status::Success)
}

fn find<'a>(shapes: &'a [Shape], name: &str) -> Result<&'a Shape, Message> {
    shapes.iter().find(|shape| shape.name == name).ok_or_else(|| {
        say!(
            no_such_shape,
            name,
            shapes = Message::list(", ", shapes.iter().map(|shape| shape.name))
        )
    })
}

fn parse_size(text: &str, generator: &Generator) -> Result<Size, Message> {
    let sides: Option<Vec<usize>> =
        text.split(['x', 'X', '×']).map(|side| side.trim().parse().ok()).collect();
    let (least, has_levels) = (generator.smallest, generator.smallest.levels > 1);
    let size = match (sides.as_deref(), has_levels) {
        (Some(&[rows, columns]), false) => Size::new(rows, columns),
        (Some(&[levels, rows, columns]), true) => Size::layered(levels, rows, columns),
        _ => {
            return Err(say!(
                size_malformed,
                text,
                has_levels,
                example = generator.usual_size.to_string()
            ));
        }
    };
    if size.levels < least.levels || size.rows < least.rows || size.columns < least.columns {
        return Err(say!(size_too_small, text, least = least.to_string()));
    }
    if size.cells() > MAX_CELLS {
        return Err(say!(size_too_large, text, cells = MAX_CELLS));
    }
    Ok(size)
}
