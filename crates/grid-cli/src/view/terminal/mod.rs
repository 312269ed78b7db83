//! The view in a terminal: the maze with its route, a legend, and the reasoning.

mod board;
mod fit;
mod ink;
mod table;

use anstyle::Style;

pub(crate) use self::fit::Screen;
use self::fit::{Fit, GUTTER, Surround};
use self::ink::Text;
use super::legend::Swatch;
use super::panel::Panel;
use super::words::{count, flow, printable, wrap};
use super::{Exhibit, Scene, Terrain, Tone};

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

    let mut blocks = vec![prose(&format!("{} ({})", printable(name), scene.map.size), ink::BOLD)];
    blocks.extend(panels.chunks(fit.across).map(|band| side_by_side(band, &fit, surround.frame)));
    blocks.push(legend(scene, &panels, &fit, screen.columns));
    blocks.extend(loss_note(scene, &fit).map(|note| prose(&note, ink::FAINT)));
    blocks.extend(scene.table.iter().map(|table| table::draw(table, screen.columns)));
    blocks.push(scene.reasons.iter().flat_map(|reason| prose(reason, ink::PLAIN)).collect());
    blocks.push(prose(&format!("{}. Answer: {}", scene.headline, scene.answer), ink::BOLD));
    blocks
}

fn side_by_side(panels: &[Panel], fit: &Fit, framed: bool) -> Vec<Text> {
    let mut lines: Vec<Text> = Vec::new();
    for (place, panel) in panels.iter().enumerate() {
        let caption = panel.caption.iter().map(|caption| Text::new(caption, ink::PLAIN));
        let drawn: Vec<Text> = caption.chain(board::draw(panel, fit, framed)).collect();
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
    (!notes.is_empty()).then(|| format!("{} For every cell, add -o page.html", notes.join(" ")))
}

fn legend(scene: &Scene, panels: &[Panel], fit: &Fit, width: usize) -> Vec<Text> {
    let mut entries: Vec<(Text, &str)> = Vec::new();
    for (swatch, name) in scene.legend() {
        entries.push((sample(swatch, scene, fit), name));
        if let (Swatch::Wave(tone), true) = (swatch, fit.is_scaled()) {
            let mixed = Text::new(&board::MIXED_REACHED.to_string(), ink::wave(tone));
            entries.push((mixed, "the same, among obstacles"));
        }
    }
    if fit.is_scaled() {
        let mixed = Text::new(&board::MIXED.to_string(), ink::terrain(Terrain::WeakWall).1);
        entries.push((mixed, "not reached, among obstacles"));
    }
    let hops = || panels.iter().flat_map(|panel| panel.hops.iter());
    if hops().any(|hop| scene.map.at(hop.from) == Terrain::Door) {
        entries
            .push((Text::new("══", ink::route(ink::terrain(Terrain::Door).1)), "through a door"));
    }

    let entry = |(sample, name): (Text, &str)| {
        let indent = sample.width() + 1;
        let lines = wrap(name, width.saturating_sub(indent)).into_iter().enumerate();
        lines.map(move |(line, words)| {
            let mut text = if line == 0 { sample.clone() } else { Text::default() };
            text.pad(indent);
            text.and(&words, ink::PLAIN)
        })
    };
    let join = |line: Vec<Text>| {
        let joined = line.into_iter().reduce(|left, right| {
            let mut text = left.and("   ", ink::PLAIN);
            text.append(&right);
            text
        });
        joined.unwrap_or_default()
    };
    let entries = entries.into_iter().flat_map(entry);
    flow(entries, Text::width, 3, width.min(PROSE_WIDTH)).into_iter().map(join).collect()
}

fn sample(swatch: Swatch, scene: &Scene, fit: &Fit) -> Text {
    let on_wave = |glyphs: &str, tone: Tone| Text::new(glyphs, ink::route(ink::wave(tone)));
    match swatch {
        Swatch::Piece { piece, numbered: false } => {
            Text::new(&piece.symbol.to_string(), ink::piece(piece))
        }
        Swatch::Piece { piece, numbered: true } => {
            let mut numbers = scene.marks.iter().filter_map(|mark| mark.number);
            let some_too_long = numbers.any(|number| number.to_string().len() > fit.tile_width);
            let label = if some_too_long { format!("1 {}", piece.symbol) } else { "1".to_owned() };
            Text::new(&label, ink::piece(piece))
        }
        Swatch::Route(tone) => on_wave("━━", tone),
        Swatch::Wave(tone) => Text::new(&board::REACHED.to_string(), ink::wave(tone)),
        Swatch::Terrain(terrain) => {
            let (glyph, style) = ink::terrain(terrain);
            Text::new(&glyph.to_string().repeat(2), style)
        }
    }
}
