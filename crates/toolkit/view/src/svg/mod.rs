//! The view as a still picture, for slides and statements.

mod arrangement;
mod canvas;
mod ground;
mod painter;

use grid_text::{Language, Message, flow, markup, say, wrap};

use self::arrangement::{Arrangement, GUTTER, HEIGHT, WIDTH};
use self::canvas::{Anchor, Canvas, Font, px};
use crate::legend::Swatch;
use crate::palette::{LIGHT, Tone};
use crate::panel::Panel;
use crate::scene::{Exhibit, Scene};
use crate::table::{Table, TableLine};

const MARGIN: f64 = 32.0;
const NARROWEST_TEXT: f64 = 600.0;
const MOST_TABLE_LINES: usize = 24;

const HEADLINE: Font = Font { size: 22.0, bold: true, colour: LIGHT.ink };
const BODY: Font = Font { size: 15.0, bold: false, colour: LIGHT.ink };
const SMALL: Font = Font { size: 13.0, bold: false, colour: LIGHT.muted };
const LABEL: Font = Font { bold: true, ..SMALL };

/// The exhibits, one under another, as an SVG document.
pub fn render(exhibits: &[Exhibit], language: Language) -> String {
    let arranged: Vec<_> = exhibits
        .iter()
        .map(|exhibit| {
            let panels = exhibit.scene.panels();
            (
                exhibit,
                Arrangement::best(exhibit.scene.ground.size(), panels.len(), (WIDTH, HEIGHT)),
                panels,
            )
        })
        .collect();
    let width = arranged
        .iter()
        .map(|(_, arrangement, _)| arrangement.width())
        .fold(NARROWEST_TEXT, f64::max);

    let mut document = Document { canvas: Canvas::default(), language, width, y: 0.0 };
    for (Exhibit { name, scene }, arrangement, panels) in &arranged {
        document.y += MARGIN;
        document.paragraph(&scene.headline, HEADLINE);
        let (size, answer) = (scene.ground.size().to_string(), &*scene.answer);
        document.paragraph(&say!(picture_title, name, size, answer), SMALL);
        document.panels(scene, panels, arrangement);
        document.legend(scene.legend());
        document.y += 12.0;
        scene.cropping_note().inspect(|note| document.paragraph(note, SMALL));
        scene.reasons.iter().for_each(|reason| document.paragraph(reason, BODY));
        scene.table.iter().for_each(|table| document.table(table));
    }

    let title = Message::list(". ", exhibits.iter().map(|exhibit| &exhibit.scene.headline));
    let (width, height) = ((width + 2.0 * MARGIN).ceil(), (document.y + MARGIN * 0.75).ceil());
    let (title, paper) = (markup(&language.word(&title)), LIGHT.paper);
    let backdrop = format!(
        r#"<title>{title}</title>
<rect width="{width}" height="{height}" rx="12" fill="{paper}"/>
"#
    );
    element((0.0, width, height), &(backdrop + &document.canvas.0))
}

/// Only a scene's panels, for a printed page, with as large cells as fit in `room`.
pub fn figure(scene: &Scene, room: (f64, f64), language: Language) -> String {
    let panels = scene.panels();
    let arrangement = Arrangement::best(scene.ground.size(), panels.len(), room);
    let mut document = Document { canvas: Canvas::default(), language, width: room.0, y: 0.0 };
    document.panels(scene, &panels, &Arrangement { is_on_paper: true, ..arrangement });
    // The margins hold an arrow that leaves the map.
    let (left, width) = (MARGIN - GUTTER * 0.6, arrangement.width() + GUTTER * 1.2);
    element((left, width.ceil(), document.y.ceil()), &document.canvas.0)
}

/// Only a scene's legend, for a printed page.
pub fn legend(scene: &Scene, width: f64, language: Language) -> String {
    let mut document = Document { canvas: Canvas::default(), language, width, y: 0.0 };
    let mut entries = scene.legend();
    entries.retain(|(swatch, _)| !matches!(swatch, Swatch::Wave(_)));
    document.legend(entries);
    element((MARGIN, width, document.y), &document.canvas.0)
}

fn element((left, width, height): (f64, f64, f64), content: &str) -> String {
    let left = px(left);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="{left} 0 {width} {height}" role="img" font-family="Helvetica, Arial, sans-serif" stroke-linecap="round" stroke-linejoin="round">
{content}</svg>
"#
    )
}

/// A canvas that is filled from the top down.
struct Document {
    canvas: Canvas,
    language: Language,
    /// The width between the margins.
    width: f64,
    y: f64,
}

impl Document {
    /// Takes a line of some height, and gives the level of its middle.
    fn line(&mut self, height: f64) -> f64 {
        self.y += height;
        self.y - height / 2.0
    }

    fn paragraph(&mut self, text: &Message, font: Font) {
        let text = self.language.word(text);
        for line in wrap(&text, (self.width / font.advance(&text)) as usize) {
            let y = self.line(font.size * 1.4);
            self.canvas.text((MARGIN, y), Anchor::Start, font, &line);
        }
        self.y += 4.0;
    }

    fn panels(&mut self, scene: &Scene, panels: &[Panel], arrangement: &Arrangement) {
        for band in panels.chunks(arrangement.across) {
            self.y = (self.y + GUTTER).round();
            // Captions give way to an arrow that leaves through the top.
            let lift = if band.iter().any(painter::leaves_upwards) { 27.0 } else { 15.0 };
            for (place, panel) in band.iter().enumerate() {
                let x = px(MARGIN + place as f64 * arrangement.pitch);
                if let Some(caption) = &panel.caption {
                    self.canvas.text(
                        (x, self.y - lift),
                        Anchor::Start,
                        LABEL,
                        &self.language.word(caption),
                    );
                }
                self.canvas.add(format_args!(r#"<g transform="translate({x} {})">"#, self.y));
                painter::draw(&mut self.canvas, scene, panel, arrangement);
                self.canvas.add("</g>");
            }
            self.y += arrangement.panel_height;
        }
        self.y += GUTTER * 0.6;
    }

    fn legend(&mut self, entries: Vec<(Swatch, Message)>) {
        const SWATCH: f64 = 26.0;
        const GAP: usize = 16;
        let width = |(_, name): &(Swatch, String)| (SWATCH + SMALL.width(name)) as usize;
        let worded = |(swatch, name)| (swatch, self.language.word(&name));
        let entries: Vec<_> = entries.into_iter().map(worded).collect();
        for line in flow(&entries, width, GAP, self.width as usize) {
            let (mut x, y) = (MARGIN, self.line(26.0));
            for entry @ (swatch, name) in line {
                self.swatch(*swatch, x, y);
                self.canvas.text((x + SWATCH, y), Anchor::Start, SMALL, name);
                x += (width(entry) + GAP) as f64;
            }
        }
    }

    fn swatch(&mut self, swatch: Swatch, x: f64, y: f64) {
        let square = match swatch {
            Swatch::Piece { piece, numbered } => {
                return self.canvas.token((x + 10.0, y), 9.0, piece, numbered.then_some(1));
            }
            Swatch::Route(tone) => {
                return self.canvas.rect((x, y - 2.5), (20.0, 5.0), 2.5, LIGHT.tone(tone));
            }
            Swatch::Wave(tone) => LIGHT.tinted(LIGHT.floor, tone, 0.6),
            Swatch::Terrain(terrain) => terrain.colours[0],
        };
        self.canvas.rect((x + 2.0, y - 8.0), (16.0, 16.0), 3.0, square);
    }

    fn table(&mut self, table: &Table) {
        const GAP: f64 = 28.0;
        const ROW: f64 = 22.0;
        let table = table.worded(self.language);
        let widths = table.widths().into_iter().zip(&table.columns);
        let widths: Vec<f64> =
            widths.map(|(width, it)| width as f64 * LABEL.advance(&it.name)).collect();
        let total = widths.iter().map(|width| width + GAP).sum::<f64>() - GAP;
        let row = |document: &mut Self, cells: &mut dyn Iterator<Item = &str>, font: Font| {
            let (mut x, y) = (MARGIN, document.line(ROW));
            for ((text, column), width) in cells.zip(&table.columns).zip(&widths) {
                let (at, anchor) =
                    if column.numeric { (x + width, Anchor::End) } else { (x, Anchor::Start) };
                document.canvas.text((at, y), anchor, font, text);
                x += width + GAP;
            }
            document.canvas.rect((MARGIN, document.y.round()), (total, 1.0), 0.0, LIGHT.rule);
            (x - GAP / 2.0, y)
        };

        self.y += 10.0;
        row(self, &mut table.columns.iter().map(|column| &*column.name), LABEL);
        for line in table.abridged(MOST_TABLE_LINES) {
            match line {
                TableLine::Row { cells, note } => {
                    let alert = Font { colour: LIGHT.tone(Tone::Red), ..LABEL };
                    let font = if note.is_some() { alert } else { Font { size: 13.0, ..BODY } };
                    let end = row(self, &mut cells.iter().map(String::as_str), font);
                    note.inspect(|note| self.canvas.text(end, Anchor::Start, alert, note));
                }
                TableLine::Omitted(count) => {
                    let y = self.line(ROW);
                    let text = self.language.word(&say!(more_rows, count));
                    self.canvas.text((MARGIN, y), Anchor::Start, SMALL, &text);
                }
            }
        }
    }
}
