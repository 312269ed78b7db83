//! Draws one panel in characters.

use anstyle::Style;
use grid_core::{Matrix, Move, Pos};

use super::fit::Fit;
use super::ink::{self, Text};
use super::numbering::Numbering;
use crate::ground::{Passage, Terrain};
use crate::panel::Panel;
use crate::piece::Mark;

/// The route through a square, by the sides that it joins: up 1, down 2, left 4, right 8.
const ROUTE: [char; 16] =
    ['•', '╹', '╻', '┃', '╸', '┛', '┓', '┫', '╺', '┗', '┏', '┣', '━', '┻', '┳', '╋'];
/// The same across a conditional passage.
const DOUBLE_ROUTE: [char; 16] =
    ['•', '║', '║', '║', '═', '╝', '╗', '╣', '═', '╚', '╔', '╠', '═', '╩', '╦', '╬'];

/// Puts light lines for the heavy and the rounded, which some fonts of the Windows console lack.
pub fn with_light_lines(view: &str) -> String {
    let lighter = || ROUTE.into_iter().chain("╭╮╰╯".chars()).zip("•│││─┘┐┤─└┌├─┴┬┼┌┐└┘".chars());
    view.chars().map(|glyph| lighter().find(|it| it.0 == glyph).map_or(glyph, |it| it.1)).collect()
}

pub(super) const REACHED: char = '·';
/// A square that stands for both walls and floor, some of it reached.
pub(super) const MIXED_REACHED: char = '░';
/// The same, with nothing reached.
pub(super) const MIXED: char = '▓';

/// What is known of the cells that are drawn as one.
#[derive(Clone, Default)]
struct Square<'a> {
    /// The number of cells of each terrain.
    counts: Vec<(&'static Terrain, usize)>,
    reached: bool,
    sides: usize,
    mark: Option<&'a Mark>,
    /// The mark under that one.
    hidden: Option<&'a Mark>,
}

impl Square<'_> {
    fn count(&mut self, terrain: &'static Terrain) {
        match self.counts.iter_mut().find(|(known, _)| std::ptr::eq(*known, terrain)) {
            Some((_, count)) => *count += 1,
            None => self.counts.push((terrain, 1)),
        }
    }

    /// The terrain of nearly all its cells, unless it is a mixture of floor and obstacles.
    fn terrain(&self) -> Option<&'static Terrain> {
        let &(commonest, _) = self.counts.iter().max_by_key(|(_, count)| count)?;
        let floor: usize = self.counts.iter().filter(|it| it.0.is_free()).map(|it| it.1).sum();
        let cells: usize = self.counts.iter().map(|it| it.1).sum();
        (floor == 0 || floor * 5 > cells * 4).then_some(commonest)
    }
}

fn side(movement: Move) -> usize {
    1 << movement as usize
}

/// The lines of a panel, without its caption.
pub(super) fn draw(panel: &Panel, fit: &Fit, framed: bool, numbering: Numbering) -> Vec<Text> {
    let squares = gather(panel, fit);
    let line = |row: &[Square]| {
        let mut text = Text::default();
        for square in row {
            let (glyphs, style) = glyphs(square, panel, numbering);
            glyphs[..fit.square_width].iter().for_each(|&glyph| text.push(glyph, style));
        }
        text
    };
    let lines = squares.cells().chunks(fit.squares.columns).map(line).collect();
    if framed { frame(lines, panel, fit) } else { lines }
}

fn square_of(pos: Pos, fit: &Fit) -> Pos {
    Pos::new(pos.row / fit.block.rows, pos.column / fit.block.columns)
}

fn gather<'a>(panel: &Panel<'a>, fit: &Fit) -> Matrix<Square<'a>> {
    let index = |pos| square_of(pos, fit);
    let mut squares = Matrix::filled(fit.squares, Square::default());
    for pos in panel.size().positions() {
        let (terrain, distance) = panel.cell(pos.row, pos.column);
        let square = &mut squares[index(pos)];
        square.count(terrain);
        square.reached |= distance.is_some();
    }
    for hop in panel.hops() {
        let (from, to) = (index(hop.from), hop.to.map(index));
        if to != Some(from) {
            squares[from].sides |= side(hop.movement);
            if let (Some(to), Some(back)) = (to, hop.movement.opposite()) {
                squares[to].sides |= side(back);
            }
        }
    }
    for mark in &panel.marks {
        let square = &mut squares[index(mark.pos)];
        square.hidden = square.mark.replace(mark);
    }
    squares
}

/// The two characters of a square, of which a narrow one uses the first.
fn glyphs(square: &Square, panel: &Panel, numbering: Numbering) -> ([char; 2], Style) {
    let goes_right = square.sides & side(Move::Right) != 0;
    let link = |line: char| if goes_right { line } else { ' ' };
    if let Some(mark) = square.mark {
        let mut glyphs = [link('━'); 2];
        let label = numbering.label(mark);
        let symbols = label.chars().chain(square.hidden.map(|hidden| hidden.piece.symbol));
        glyphs.iter_mut().zip(symbols).for_each(|(glyph, symbol)| *glyph = symbol);
        return (glyphs, ink::piece(mark.piece));
    }

    let terrain = square.terrain();
    let (glyph, bare) = terrain.map_or((MIXED, ink::MIXED), ink::terrain);
    let ground = if square.reached { ink::wave(panel.stage.tone) } else { ink::FLOOR };
    match (terrain.map(|terrain| terrain.passage), square.sides, square.reached) {
        (Some(Passage::Conditional(_)), 1.., _) => {
            ([DOUBLE_ROUTE[square.sides], link('═')], ink::route(bare))
        }
        (_, 1.., _) => ([ROUTE[square.sides], link('━')], ink::route(ground)),
        (Some(Passage::Free), _, true) => ([REACHED, ' '], ground),
        (None, _, true) => ([MIXED_REACHED; 2], ground),
        _ => ([glyph; 2], bare),
    }
}

/// Puts a frame around the lines, with an arrow in it where the route leaves the map.
fn frame(lines: Vec<Text>, panel: &Panel, fit: &Fit) -> Vec<Text> {
    let edge = |text: &mut Text, towards: Move, offset: usize| {
        let (line, arrow) = match towards {
            Move::Up => ('─', '↑'),
            Move::Down => ('─', '↓'),
            Move::Left => ('│', '←'),
            _ => ('│', '→'),
        };
        let is_exit = panel.exit.is_some_and(|hop| {
            let square = square_of(hop.from, fit);
            let along = if line == '│' { square.row } else { square.column * fit.square_width };
            hop.movement == towards && along == offset
        });
        if is_exit { text.push(arrow, ink::BOLD) } else { text.push(line, ink::FAINT) }
    };
    let rule = |left, towards, right| {
        let mut text = Text::new(left, ink::FAINT);
        (0..fit.squares.columns * fit.square_width)
            .for_each(|offset| edge(&mut text, towards, offset));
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

#[test]
fn light_lines_keep_their_directions() {
    assert_eq!(with_light_lines("╭─╮ ┏━┳┓ ┣╋┫ ┗┻┛ ╰═╯ ход"), "┌─┐ ┌─┬┐ ├┼┤ └┴┘ └═┘ ход");
}
