//! The view as a still picture, for slides and statements.

mod board;
mod canvas;
mod ground;
mod layout;

use self::canvas::{Anchor, Canvas, Font, px};
use self::layout::{GUTTER, Layout};
use super::legend::Swatch;
use super::palette::LIGHT;
use super::panel::Panel;
use super::table::{Line, Table};
use super::words::{flow, markup, printable, wrap};
use super::{Exhibit, Scene, Terrain};

const MARGIN: f64 = 32.0;
const NARROWEST_TEXT: f64 = 600.0;
const MOST_TABLE_LINES: usize = 24;

const HEADLINE: Font = Font { size: 22.0, bold: true, colour: LIGHT.ink };
const BODY: Font = Font { size: 15.0, bold: false, colour: LIGHT.ink };
const SMALL: Font = Font { size: 13.0, bold: false, colour: LIGHT.muted };
const LABEL: Font = Font { bold: true, ..SMALL };

/// The exhibits, one under another, as an SVG document.
pub(crate) fn render(exhibits: &[Exhibit]) -> String {
    let arranged: Vec<_> = exhibits
        .iter()
        .map(|exhibit| {
            let panels = exhibit.scene.panels();
            (exhibit, Layout::best(exhibit.scene.map.size, panels.len()), panels)
        })
        .collect();
    let width = arranged.iter().map(|(_, layout, _)| layout.width()).fold(NARROWEST_TEXT, f64::max);

    let mut sheet = Sheet { canvas: Canvas::default(), width, y: 0.0 };
    for (Exhibit { name, scene }, layout, panels) in &arranged {
        sheet.y += MARGIN;
        sheet.paragraph(&scene.headline, HEADLINE);
        let (name, size, answer) = (printable(name), scene.map.size, &scene.answer);
        sheet.paragraph(&format!("{name}  ·  {size}  ·  answer: {answer}"), SMALL);
        sheet.panels(scene, panels, layout);
        sheet.legend(scene);
        scene.cropping_note().inspect(|note| sheet.paragraph(note, SMALL));
        scene.reasons.iter().for_each(|reason| sheet.paragraph(reason, BODY));
        scene.table.iter().for_each(|table| sheet.table(table));
    }

    let title: Vec<&str> = exhibits.iter().map(|exhibit| &*exhibit.scene.headline).collect();
    let (width, height) = ((width + 2.0 * MARGIN).ceil(), (sheet.y + MARGIN * 0.75).ceil());
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="Helvetica, Arial, sans-serif" stroke-linecap="round" stroke-linejoin="round">
<title>{}</title>
<rect width="{width}" height="{height}" rx="12" fill="{}"/>
{}</svg>
"#,
        markup(&title.join(". ")),
        LIGHT.paper,
        sheet.canvas.0
    )
}

/// A canvas that is filled from the top down.
struct Sheet {
    canvas: Canvas,
    /// The width between the margins.
    width: f64,
    y: f64,
}

impl Sheet {
    /// Takes a line of some height, and gives the level of its middle.
    fn line(&mut self, height: f64) -> f64 {
        self.y += height;
        self.y - height / 2.0
    }

    fn paragraph(&mut self, text: &str, font: Font) {
        for line in wrap(text, (self.width / font.advance()) as usize) {
            let y = self.line(font.size * 1.4);
            self.canvas.text((MARGIN, y), Anchor::Start, font, &line);
        }
        self.y += 4.0;
    }

    fn panels(&mut self, scene: &Scene, panels: &[Panel], layout: &Layout) {
        for band in panels.chunks(layout.across) {
            self.y = (self.y + GUTTER).round();
            // Captions give way to an arrow that leaves through the top.
            let lift = if band.iter().any(board::leaves_upwards) { 27.0 } else { 15.0 };
            for (place, panel) in band.iter().enumerate() {
                let x = px(MARGIN + place as f64 * layout.pitch);
                if let Some(caption) = &panel.caption {
                    self.canvas.text((x, self.y - lift), Anchor::Start, LABEL, caption);
                }
                self.canvas.add(format_args!(r#"<g transform="translate({x} {})">"#, self.y));
                board::draw(&mut self.canvas, scene, panel, layout);
                self.canvas.add("</g>");
            }
            self.y += layout.panel_height;
        }
        self.y += GUTTER * 0.6;
    }

    fn legend(&mut self, scene: &Scene) {
        const SWATCH: f64 = 26.0;
        const GAP: usize = 16;
        let width = |(_, name): &(Swatch, &str)| (SWATCH + SMALL.width(name)) as usize;
        for line in flow(scene.legend(), width, GAP, self.width as usize) {
            let (mut x, y) = (MARGIN, self.line(26.0));
            for entry @ (swatch, name) in line {
                self.swatch(swatch, x, y);
                self.canvas.text((x + SWATCH, y), Anchor::Start, SMALL, name);
                x += (width(&entry) + GAP) as f64;
            }
        }
        self.y += 12.0;
    }

    fn swatch(&mut self, swatch: Swatch, x: f64, y: f64) {
        let square = match swatch {
            Swatch::Piece { piece, numbered } => {
                return self.canvas.token((x + 10.0, y), 9.0, piece, numbered.then_some(1));
            }
            Swatch::Route(tone) => {
                return self.canvas.rect((x, y - 2.5), (20.0, 5.0), 2.5, LIGHT.tone(tone));
            }
            Swatch::Wave(tone) => LIGHT.reached(Terrain::Floor, tone, 0.6),
            Swatch::Terrain(terrain) => LIGHT.terrain(terrain),
        };
        self.canvas.rect((x + 2.0, y - 8.0), (16.0, 16.0), 3.0, square);
    }

    fn table(&mut self, table: &Table) {
        const GAP: f64 = 28.0;
        const HEIGHT: f64 = 22.0;
        let widths: Vec<f64> =
            table.widths().iter().map(|&width| width as f64 * LABEL.advance()).collect();
        let total = widths.iter().map(|width| width + GAP).sum::<f64>() - GAP;
        let row = |sheet: &mut Self, cells: &mut dyn Iterator<Item = &str>, font: Font| {
            let (mut x, y) = (MARGIN, sheet.line(HEIGHT));
            for ((text, column), width) in cells.zip(table.columns).zip(&widths) {
                let (at, anchor) =
                    if column.numeric { (x + width, Anchor::End) } else { (x, Anchor::Start) };
                sheet.canvas.text((at, y), anchor, font, text);
                x += width + GAP;
            }
            sheet.canvas.rect((MARGIN, sheet.y.round()), (total, 1.0), 0.0, LIGHT.rule);
            (x - GAP / 2.0, y)
        };

        self.y += 10.0;
        row(self, &mut table.columns.iter().map(|column| column.name), LABEL);
        for line in table.abridged(MOST_TABLE_LINES) {
            match line {
                Line::Row { cells, note } => {
                    let alert = Font { colour: LIGHT.tone(super::Tone::Red), ..LABEL };
                    let font = if note.is_some() { alert } else { Font { size: 13.0, ..BODY } };
                    let end = row(self, &mut cells.iter().map(String::as_str), font);
                    note.inspect(|note| self.canvas.text(end, Anchor::Start, alert, note));
                }
                Line::Omitted(count) => {
                    let y = self.line(HEIGHT);
                    self.canvas.text((MARGIN, y), Anchor::Start, SMALL, &format!("… {count} more"));
                }
            }
        }
    }
}
