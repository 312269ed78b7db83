//! The view in a terminal: the maze with its route, a legend, and the reasoning.

mod board;
mod fit;
mod ink;
mod key;
mod numbering;
mod table;

use anstyle::Style;

pub(crate) use self::fit::Screen;
use self::fit::{Fit, GUTTER, Surround};
use self::ink::Text;
use self::numbering::Numbering;
use super::panel::Panel;
use super::words::{count, printable, wrap};
use super::{Exhibit, Scene};

/// Longer lines of prose are hard to read.
const PROSE_WIDTH: usize = 88;

/// The exhibits as text with ANSI styles, which the caller strips where they are not wanted.
pub(crate) fn render(exhibits: &[Exhibit], screen: Screen) -> String {
    let blocks = exhibits.iter().flat_map(|exhibit| blocks(exhibit, screen));
    let join = |block: Vec<Text>| block.iter().map(|line| format!("{line}\n")).collect::<String>();
    blocks.filter(|block| !block.is_empty()).map(join).collect::<Vec<_>>().join("\n")
}

/// The parts of the view, which blank lines separate. The answer is last, where the eye lands.
fn blocks(Exhibit { name, scene }: &Exhibit, screen: Screen) -> Vec<Vec<Text>> {
    let prose = |text: &str, style: Style| -> Vec<Text> {
        let lines = wrap(text, screen.columns.min(PROSE_WIDTH));
        lines.iter().map(|line| Text::new(line, style)).collect()
    };
    let panels = scene.panels();
    let captions = panels.iter().flat_map(|panel| &panel.caption);
    let surround = Surround {
        frame: scene.needs_frame(),
        caption: captions.map(String::len).max().unwrap_or(0),
    };
    let fit = Fit::best(scene.map.size, panels.len(), surround, screen);

    let numbering = Numbering::choose(&scene.marks, fit.tile_width);
    let mut picture = Vec::new();
    for band in panels.chunks(fit.across) {
        picture.push(Text::default());
        picture.extend(side_by_side(band, &fit, surround.frame, numbering));
    }
    let legend = key::draw(scene, &picture, numbering, screen.columns.min(PROSE_WIDTH));

    let title = prose(&format!("{} ({})", printable(name), scene.map.size), ink::BOLD);
    let mut blocks = vec![[title, picture].concat(), legend];
    blocks.extend(loss_note(scene, &fit).map(|note| prose(&note, ink::PLAIN)));
    blocks.extend(scene.table.iter().map(|table| table::draw(table, screen.columns)));
    blocks.push(scene.reasons.iter().flat_map(|reason| prose(reason, ink::PLAIN)).collect());
    blocks.push(prose(&format!("{}. Answer: {}", scene.headline, scene.answer), ink::BOLD));
    blocks
}

fn side_by_side(panels: &[Panel], fit: &Fit, framed: bool, numbering: Numbering) -> Vec<Text> {
    let mut lines: Vec<Text> = Vec::new();
    for (place, panel) in panels.iter().enumerate() {
        let caption = panel.caption.iter().map(|caption| Text::new(caption, ink::PLAIN));
        let drawn: Vec<Text> = caption.chain(board::draw(panel, fit, framed, numbering)).collect();
        lines.resize(drawn.len(), Text::default());
        for (line, part) in lines.iter_mut().zip(&drawn) {
            line.pad(place * (fit.panel_width + GUTTER));
            line.append(part);
        }
    }
    lines
}

/// What the screen had no room for.
fn loss_note(scene: &Scene, fit: &Fit) -> Option<String> {
    let scaling = fit.is_scaled().then(|| {
        let (rows, columns) = (count(fit.block.rows, "row"), count(fit.block.columns, "column"));
        format!("Scaled down to fit: each character stands for {rows} by {columns}.")
    });
    let notes: Vec<String> = scaling.into_iter().chain(scene.cropping_note()).collect();
    (!notes.is_empty())
        .then(|| format!("{} To see every cell, add \"-o page.html\".", notes.join(" ")))
}
