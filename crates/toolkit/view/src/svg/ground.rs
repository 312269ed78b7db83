//! The cells of a panel: shapes for a small maze, a bitmap for a large one.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use grid_core::{Matrix, Pos, Size};

use super::arrangement::Arrangement;
use super::canvas::{Canvas, px};
use crate::ground::Passage;
use crate::palette::{LIGHT, PALENESS, Rgb};
use crate::panel::Panel;

/// The shades of a wave. Few enough to keep the file small, and enough to look smooth.
const BANDS: f64 = 24.0;
/// In smaller cells than this, walls are only a texture behind the route.
const TEXTURE_CELL: f64 = 3.0;

fn colour(panel: &Panel, arrangement: &Arrangement, pos: Pos) -> Rgb {
    let (terrain, distance) = panel.cell(pos.row, pos.column);
    let (bare, pale) = (terrain.colours[0], terrain.colours[0].mix(LIGHT.floor, PALENESS));
    // In grey, a tint looks like another terrain.
    match (terrain.passage, distance.filter(|_| !arrangement.is_on_paper)) {
        (Passage::Blocked, None) if arrangement.cell() < TEXTURE_CELL => pale,
        (_, None) => bare,
        // A tint would turn its own hue to mud. Paler, it looks open.
        (Passage::Conditional(_), _) => pale,
        (_, Some(distance)) => {
            let progress = f64::from(distance) / f64::from(panel.stage.wave.horizon.max(1));
            LIGHT.tinted(bare, panel.stage.tone, (progress * BANDS).round() / BANDS)
        }
    }
}

/// Draws the cells as one path for each colour.
pub(super) fn shapes(canvas: &mut Canvas, panel: &Panel, arrangement: &Arrangement) {
    let size = panel.size();
    let mut paths: BTreeMap<[u8; 3], String> = BTreeMap::new();
    for row in 0..size.rows {
        let colours: Vec<Rgb> = (0..size.columns)
            .map(|column| colour(panel, arrangement, Pos::new(row, column)))
            .collect();
        let mut column = 0;
        for run in colours.chunk_by(PartialEq::eq) {
            let length = run.len();
            *paths.entry(run[0].0).or_default() +=
                &format!("M{column} {row}h{length}v1h-{length}z");
            column += length;
        }
    }
    let (width, height) = (arrangement.cell_width, arrangement.cell_height);
    canvas.add(format_args!(
        r#"<g transform="scale({width:.4} {height:.4})" shape-rendering="crispEdges">"#
    ));
    for (colour, path) in paths {
        canvas.add(format_args!(r#"<path fill="{}" d="{path}"/>"#, Rgb(colour)));
    }
    canvas.add("</g>");
}

/// Draws the cells as an embedded PNG, and the route in it too if asked.
pub(super) fn bitmap(
    canvas: &mut Canvas,
    panel: &Panel,
    arrangement: &Arrangement,
    with_route: bool,
) {
    let mut colours = Matrix::from_fn(panel.size(), |pos| colour(panel, arrangement, pos));
    for hop in panel.hops().take_while(|_| with_route) {
        colours[Pos::new(hop.from.row, hop.from.column)] = LIGHT.tone(panel.stage.tone);
    }
    let (pixels, channels) = shrink(arrangement, &colours);
    let png = encode(pixels, &channels).expect("a bitmap of the stated size is written to memory");
    let (width, height) = (px(arrangement.panel_width), px(arrangement.panel_height));
    let rendering =
        if arrangement.cell() >= 2.0 { r#" image-rendering="optimizeSpeed""# } else { "" };
    canvas.add(format_args!(
        r#"<image width="{width}" height="{height}" preserveAspectRatio="none"{rendering} xlink:href="data:image/png;base64,{}"/>"#,
        BASE64_STANDARD.encode(png)
    ));
}

/// Averages cells that are much smaller than a pixel. Viewers make stripes of them, or refuse a
/// very long bitmap altogether.
fn shrink(arrangement: &Arrangement, colours: &Matrix<Rgb>) -> (Size, Vec<u8>) {
    let size = colours.size();
    let cells_in_pixel = |cell: f64| (cell.recip().round() as usize).max(1);
    let block =
        Size::new(cells_in_pixel(arrangement.cell_height), cells_in_pixel(arrangement.cell_width));
    let pixels = Size::new(size.rows.div_ceil(block.rows), size.columns.div_ceil(block.columns));
    let mut sums = Matrix::filled(pixels, ([0_u32; 3], 0_u32));
    for (pos, colour) in colours.iter() {
        let pixel = Pos::new(pos.row / block.rows, pos.column / block.columns);
        let (sum, cells) = &mut sums[pixel];
        sum.iter_mut().zip(colour.0).for_each(|(sum, channel)| *sum += u32::from(channel));
        *cells += 1;
    }
    (
        pixels,
        sums.cells().iter().flat_map(|(sum, cells)| sum.map(|sum| (sum / cells) as u8)).collect(),
    )
}

fn encode(pixels: Size, channels: &[u8]) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixels.columns as u32, pixels.rows as u32);
    encoder.set_color(png::ColorType::Rgb);
    // Filters are made for photographs: flat colours compress better as they are.
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(channels)?;
    writer.finish()?;
    Ok(bytes)
}
