//! Draws one panel in characters.

use anstyle::Style;
use grid_core::{Move, Pos};

use super::fit::Fit;
use super::ink::{self, Text};
use super::numbering::Numbering;
use crate::view::panel::Panel;
use crate::view::{Mark, Terrain};

/// The route through a tile, by the sides that it joins: up 1, down 2, left 4, right 8.
const ROUTE: [char; 16] =
    ['•', '╹', '╻', '┃', '╸', '┛', '┓', '┫', '╺', '┗', '┏', '┣', '━', '┻', '┳', '╋'];
const ROUTE_THROUGH_DOOR: [char; 16] =
    ['•', '║', '║', '║', '═', '╝', '╗', '╣', '═', '╚', '╔', '╠', '═', '╩', '╦', '╬'];

pub(super) const REACHED: char = '·';
/// A tile that stands for both walls and floor, some of it reached.
pub(super) const MIXED_REACHED: char = '░';
/// The same, with nothing reached.
pub(super) const MIXED: char = '▓';

/// What is known of the cells that are drawn as one.
#[derive(Clone, Default)]
struct Tile<'a> {
    /// The number of cells of each terrain, in the order of `TERRAINS`.
    counts: [usize; 5],
    reached: bool,
    sides: usize,
    mark: Option<&'a Mark>,
    /// The mark under that one.
    hidden: Option<&'a Mark>,
}

const TERRAINS: [Terrain; 5] =
    [Terrain::Void, Terrain::Floor, Terrain::Wall, Terrain::WeakWall, Terrain::Door];

impl Tile<'_> {
    /// The terrain of nearly all its cells, unless it is a mixture of floor and obstacles.
    fn terrain(&self) -> Option<Terrain> {
        let commonest =
            TERRAINS.into_iter().max_by_key(|&terrain| self.counts[terrain as usize])?;
        let floor = self.counts[Terrain::Floor as usize];
        let cells: usize = self.counts.iter().sum();
        (floor == 0 || floor * 5 > cells * 4).then_some(commonest)
    }
}

fn side(movement: Move) -> usize {
    Move::FLAT.iter().position(|&flat| flat == movement).map_or(0, |index| 1 << index)
}

/// The lines of a panel, without its caption.
pub(super) fn draw(panel: &Panel, fit: &Fit, framed: bool, numbering: Numbering) -> Vec<Text> {
    let tiles = gather(panel, fit);
    let line = |row: &[Tile]| {
        let mut text = Text::default();
        for tile in row {
            let (glyphs, style) = glyphs(tile, panel, numbering);
            glyphs[..fit.tile_width].iter().for_each(|&glyph| text.push(glyph, style));
        }
        text
    };
    let lines = tiles.chunks(fit.tiles.columns).map(line).collect();
    if framed { frame(lines, panel, fit) } else { lines }
}

fn tile_of(pos: Pos, fit: &Fit) -> Pos {
    Pos::new(pos.row / fit.block.rows, pos.column / fit.block.columns)
}

fn gather<'a>(panel: &Panel<'a>, fit: &Fit) -> Vec<Tile<'a>> {
    let index = |pos| fit.tiles.index(tile_of(pos, fit));
    let mut tiles = vec![Tile::default(); fit.tiles.cells()];
    for pos in panel.size().positions() {
        let (terrain, distance) = panel.cell(pos.row, pos.column);
        let tile = &mut tiles[index(pos)];
        tile.counts[terrain as usize] += 1;
        tile.reached |= distance.is_some();
    }
    for hop in &panel.hops {
        let (from, to) = (index(hop.from), hop.to.map(index));
        if to != Some(from) {
            tiles[from].sides |= side(hop.movement);
            if let (Some(to), Some(back)) = (to, hop.movement.opposite()) {
                tiles[to].sides |= side(back);
            }
        }
    }
    for mark in &panel.marks {
        let tile = &mut tiles[index(mark.pos)];
        tile.hidden = tile.mark.replace(mark);
    }
    tiles
}

/// The two characters of a tile, of which a narrow one uses the first.
fn glyphs(tile: &Tile, panel: &Panel, numbering: Numbering) -> ([char; 2], Style) {
    let goes_right = tile.sides & side(Move::Right) != 0;
    let link = |line: char| if goes_right { line } else { ' ' };
    if let Some(mark) = tile.mark {
        let mut glyphs = [link('━'); 2];
        let label = numbering.label(mark);
        let symbols = label.chars().chain(tile.hidden.map(|hidden| hidden.piece.symbol));
        glyphs.iter_mut().zip(symbols).for_each(|(glyph, symbol)| *glyph = symbol);
        return (glyphs, ink::piece(mark.piece));
    }

    let ground = if tile.reached { ink::wave(panel.stage.tone) } else { ink::FLOOR };
    match (tile.terrain(), tile.sides, tile.reached) {
        (Some(Terrain::Door), 1.., _) => {
            let door = ink::terrain(Terrain::Door).1;
            ([ROUTE_THROUGH_DOOR[tile.sides], link('═')], ink::route(door))
        }
        (_, 1.., _) => ([ROUTE[tile.sides], link('━')], ink::route(ground)),
        (Some(Terrain::Floor), _, true) => ([REACHED, ' '], ground),
        (None, _, true) => ([MIXED_REACHED; 2], ground),
        (None, _, false) => ([MIXED; 2], ink::terrain(Terrain::WeakWall).1),
        (Some(terrain), ..) => {
            let (glyph, style) = ink::terrain(terrain);
            ([glyph; 2], style)
        }
    }
}

/// Puts a frame around the lines, with an arrow in it where the route leaves the map.
fn frame(lines: Vec<Text>, panel: &Panel, fit: &Fit) -> Vec<Text> {
    let exit = panel.hops.last().filter(|hop| hop.to.is_none());
    let edge = |text: &mut Text, towards: Move, offset: usize| {
        let (line, arrow) = match towards {
            Move::Up => ('─', '↑'),
            Move::Down => ('─', '↓'),
            Move::Left => ('│', '←'),
            _ => ('│', '→'),
        };
        let is_exit = exit.is_some_and(|hop| {
            let tile = tile_of(hop.from, fit);
            let along = if line == '│' { tile.row } else { tile.column * fit.tile_width };
            hop.movement == towards && along == offset
        });
        if is_exit { text.push(arrow, ink::BOLD) } else { text.push(line, ink::FAINT) }
    };
    let rule = |left, towards, right| {
        let mut text = Text::new(left, ink::FAINT);
        (0..fit.tiles.columns * fit.tile_width).for_each(|offset| edge(&mut text, towards, offset));
        text.and(right, ink::FAINT)
    };

    let mut framed = vec![rule("╭", Move::Up, "╮")];
    for (row, line) in lines.iter().enumerate() {
        let mut text = Text::default();
        edge(&mut text, Move::Left, row);
        text.append(line);
        edge(&mut text, Move::Right, row);
        framed.push(text);
    }
    framed.push(rule("╰", Move::Down, "╯"));
    framed
}
