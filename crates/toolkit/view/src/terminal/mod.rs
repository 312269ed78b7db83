//! The view in a terminal: the maze with its route, a legend, and the reasoning.

mod fit;
mod ink;
mod key;
mod numbering;
mod squares;
mod table;

use anstyle::Style;
use grid_text::{Language, Message, say, width, wrap};

pub use self::fit::Screen;
use self::fit::{Fit, GUTTER, Surround};
use self::ink::Text;
use self::numbering::Numbering;
pub use self::squares::with_light_lines;
use crate::panel::Panel;
use crate::scene::{Exhibit, Scene};

/// Longer lines of prose are hard to read.
pub const PROSE_WIDTH: usize = 88;

/// The exhibits as text with ANSI styles, which the caller strips where they are not wanted.
pub fn render(exhibits: &[Exhibit], screen: Screen, language: Language) -> String {
    let blocks = exhibits.iter().flat_map(|exhibit| blocks(exhibit, screen, language));
    let join = |block: Vec<Text>| block.iter().map(|line| format!("{line}\n")).collect::<String>();
    blocks.filter(|block| !block.is_empty()).map(join).collect::<Vec<_>>().join("\n")
}

/// The parts of the view, which blank lines separate. The answer is last, where the eye lands.
fn blocks(Exhibit { name, scene }: &Exhibit, screen: Screen, language: Language) -> Vec<Vec<Text>> {
    let prose = |text: &Message, style: Style| -> Vec<Text> {
        let lines = wrap(&language.word(text), screen.columns.min(PROSE_WIDTH));
        lines.iter().map(|line| Text::new(line, style)).collect()
    };
    let panels = scene.panels();
    let captions = panels.iter().flat_map(|panel| &panel.caption);
    let surround = Surround {
        frame: scene.needs_frame(),
        caption: captions.map(|caption| width(&language.word(caption))).max().unwrap_or(0),
    };
    let fit = Fit::best(scene.ground.size(), panels.len(), surround, screen);

    let numbering = Numbering::choose(&scene.marks, fit.square_width);
    let mut picture = Vec::new();
    for band in panels.chunks(fit.across) {
        picture.push(Text::default());
        picture.extend(side_by_side(band, &fit, surround.frame, numbering, language));
    }
    let legend = key::draw(scene, &picture, numbering, screen.columns.min(PROSE_WIDTH), language);

    let title =
        prose(&say!(terminal_title, name, size = scene.ground.size().to_string()), ink::BOLD);
    let mut blocks = vec![[title, picture].concat(), legend];
    blocks.extend(loss_note(scene, &fit).map(|note| prose(&note, ink::PLAIN)));
    blocks.extend(scene.table.iter().map(|table| table::draw(table, screen.columns, language)));
    blocks.push(scene.reasons.iter().flat_map(|reason| prose(reason, ink::PLAIN)).collect());
    blocks.push(prose(
        &say!(terminal_answer, headline = &scene.headline, answer = &*scene.answer),
        ink::BOLD,
    ));
    blocks
}

fn side_by_side(
    panels: &[Panel],
    fit: &Fit,
    framed: bool,
    numbering: Numbering,
    language: Language,
) -> Vec<Text> {
    let mut lines: Vec<Text> = Vec::new();
    for (place, panel) in panels.iter().enumerate() {
        let caption =
            panel.caption.iter().map(|caption| Text::new(&language.word(caption), ink::PLAIN));
        let drawn: Vec<Text> =
            caption.chain(squares::draw(panel, fit, framed, numbering)).collect();
        lines.resize(drawn.len(), Text::default());
        for (line, part) in lines.iter_mut().zip(&drawn) {
            line.pad(place * (fit.panel_width + GUTTER));
            line.append(part);
        }
    }
    lines
}

/// What the screen had no room for.
fn loss_note(scene: &Scene, fit: &Fit) -> Option<Message> {
    let scaling = fit
        .is_scaled()
        .then(|| say!(scaled_down, rows = fit.block.rows, columns = fit.block.columns));
    let notes: Vec<Message> = scaling.into_iter().chain(scene.cropping_note()).collect();
    (!notes.is_empty()).then(|| Message::list(" ", notes.into_iter().chain([say!(see_the_page)])))
}
