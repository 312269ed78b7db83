//! Draws one panel of a picture, with its top left corner at the origin.

use std::collections::{HashMap, HashSet};

use grid_core::{Move, Pos};

use super::arrangement::{Arrangement, GUTTER};
use super::canvas::{Anchor, Canvas, Font, Point, px};
use super::ground;
use crate::ground::{Passage, Texture};
use crate::palette::LIGHT;
use crate::panel::Panel;
use crate::scene::Scene;
use crate::stage::Hop;

/// With more cells or moves than these, shapes make a file that is slow to open.
const MOST_CELL_SHAPES: usize = 40_000;
const MOST_ROUTE_SHAPES: usize = 30_000;
/// Cells at least this large have room for their distance and for detail.
const ROOMY_CELL: f64 = 24.0;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, panel: &Panel, arrangement: &Arrangement) {
    let route_is_dense = arrangement.cell() < 4.0 && panel.hops().nth(MOST_ROUTE_SHAPES).is_some();
    if !scene.ground.terrains.iter().any(|it| matches!(it.passage, Passage::Outside)) {
        let outline = (arrangement.panel_width + 2.0, arrangement.panel_height + 2.0);
        canvas.rect(
            (-1.0, -1.0),
            outline,
            1.0,
            if arrangement.is_on_paper { LIGHT.ink } else { LIGHT.rule },
        );
    }
    if scene.ground.size().cells() > MOST_CELL_SHAPES || route_is_dense {
        ground::bitmap(canvas, panel, arrangement, route_is_dense);
    } else {
        ground::shapes(canvas, panel, arrangement);
    }

    let painter = Painter { panel, arrangement };
    if arrangement.cell() >= ROOMY_CELL / 2.0 {
        painter.details(canvas);
    }
    if !route_is_dense {
        painter.route(canvas);
    }
    painter.exit(canvas);
    if arrangement.cell() >= ROOMY_CELL && panel.stage.follows_wave {
        painter.distances(canvas);
    }
    painter.marks(canvas, scene);
}

struct Painter<'a> {
    panel: &'a Panel<'a>,
    arrangement: &'a Arrangement,
}

impl Painter<'_> {
    fn centre(&self, pos: Pos) -> Point {
        let Arrangement { cell_width, cell_height, .. } = self.arrangement;
        (px((pos.column as f64 + 0.5) * cell_width), px((pos.row as f64 + 0.5) * cell_height))
    }

    fn line_width(&self) -> f64 {
        (self.arrangement.cell() * 0.2).max(2.0)
    }

    /// The textures of the terrains.
    fn details(&self, canvas: &mut Canvas) {
        let cell = self.arrangement.cell();
        let [mut lines, mut hatching, mut insets]: [String; 3] = Default::default();
        for pos in self.panel.size().positions() {
            let (x, y) = (pos.column as f64 * cell, pos.row as f64 * cell);
            match self.panel.cell(pos.row, pos.column).0.texture {
                Texture::Ruled => lines += &format!("M{x} {}v-{cell}h{cell}", y + cell),
                Texture::Hatched => {
                    let half = cell / 2.0;
                    let (middle, bottom) = (y + half, y + cell);
                    hatching += &format!("M{x} {middle}l{half}-{half}M{x} {bottom}l{cell}-{cell}");
                    hatching += &format!("M{} {bottom}l{half}-{half}", x + half);
                }
                Texture::Inset => {
                    let [x, y, side] = [x + cell * 0.12, y + cell * 0.12, cell * 0.76].map(px);
                    insets += &format!("M{x} {y}h{side}v{side}h-{side}z");
                }
                Texture::Plain => {}
            }
        }
        let opacities =
            if self.arrangement.is_on_paper { [0.45, 0.7, 1.0] } else { [0.08, 0.16, 0.3] };
        for (path, opacity) in [lines, hatching, insets].into_iter().zip(opacities) {
            if !path.is_empty() {
                canvas.add(format_args!(r#"<g stroke-opacity="{opacity}">"#));
                canvas.stroke(&path, 1.0, LIGHT.ink);
                canvas.add("</g>");
            }
        }
    }

    fn route(&self, canvas: &mut Canvas) {
        let is_straight =
            |before: &Hop, after: &Hop| before.movement == after.movement && before.to.is_some();
        let mut path = String::new();
        let mut pen = None;
        for run in self.panel.hops().collect::<Vec<_>>().chunk_by(is_straight) {
            let last = run[run.len() - 1];
            let (from, to) = (self.centre(run[0].from), self.centre(last.to.unwrap_or(last.from)));
            if pen != Some(from) {
                path += &format!("M{} {}", from.0, from.1);
            }
            path += &format!("L{} {}", to.0, to.1);
            pen = Some(to);
        }
        if !path.is_empty() {
            if self.arrangement.cell() < 4.0 {
                canvas.stroke(&path, self.line_width() + 2.0, LIGHT.floor);
            }
            canvas.stroke(&path, self.line_width(), LIGHT.tone(self.panel.stage.tone));
        }
    }

    /// An arrow where the route leaves the map.
    fn exit(&self, canvas: &mut Canvas) {
        let Some(hop) = self.panel.exit else { return };
        let ((x, y), [_, dy, dx]) =
            (self.centre(hop.from), hop.movement.offset().map(|it| it as f64));
        let half =
            (dx * self.arrangement.cell_width + dy * self.arrangement.cell_height).abs() / 2.0;
        let reach = half + GUTTER * 0.45;
        let (tip_x, tip_y) = (px(x + dx * reach), px(y + dy * reach));
        let barb = |side: f64| (tip_x - 7.0 * (dx + side * dy), tip_y - 7.0 * (dy + side * dx));
        let ((left_x, left_y), (right_x, right_y)) = (barb(1.0), barb(-1.0));
        let [left_x, left_y, right_x, right_y] = [left_x, left_y, right_x, right_y].map(px);
        let path = format!(
            "M{x} {y}L{tip_x} {tip_y}M{left_x} {left_y}L{tip_x} {tip_y}L{right_x} {right_y}"
        );
        canvas.stroke(&path, self.line_width().clamp(3.0, 5.0), LIGHT.tone(self.panel.stage.tone));
    }

    /// Each reached cell's distance. On the route they are beads, which count its moves.
    fn distances(&self, canvas: &mut Canvas) {
        let flat = |pos: Pos| Pos::new(pos.row, pos.column);
        let ends = self.panel.hops().flat_map(|hop| [Some(hop.from), hop.to]);
        let on_route: HashSet<Pos> = ends.flatten().map(flat).collect();
        let marked: HashSet<Pos> = self.panel.marks.iter().map(|mark| flat(mark.pos)).collect();
        let cell = self.arrangement.cell();
        for pos in self.panel.size().positions().filter(|pos| !marked.contains(pos)) {
            let Some(distance) = self.panel.cell(pos.row, pos.column).1 else { continue };
            let bead = on_route.contains(&pos);
            if bead {
                canvas.disc(self.centre(pos), cell * 0.33, LIGHT.tone(self.panel.stage.tone));
            }
            // However many digits there are, they stay on the bead.
            let size = cell * 0.37_f64.min(0.9 / distance.to_string().len() as f64);
            let colour = if bead { LIGHT.floor } else { LIGHT.ink.mix(LIGHT.muted, 0.5) };
            let font = Font { size, bold: bead, colour };
            canvas.text(self.centre(pos), Anchor::Middle, font, &distance.to_string());
        }
    }

    fn marks(&self, canvas: &mut Canvas, scene: &Scene) {
        let smallest = scene.smallest_token_radii();
        let mut on_top = HashMap::new();
        for &mark in &self.panel.marks {
            let (x, y) = self.centre(mark.pos);
            let radius = (self.arrangement.cell() * 0.4).max(smallest[&mark.piece.symbol]);
            canvas.token((x, y), radius, mark.piece, mark.number);
            if let Some(hidden) = on_top.insert(mark.pos, mark) {
                let corner = (x + radius * 0.75, y + radius * 0.75);
                canvas.token(corner, radius * 0.62, hidden.piece, hidden.number);
            }
        }
    }
}

pub(super) fn leaves_upwards(panel: &Panel) -> bool {
    panel.exit.is_some_and(|hop| hop.movement == Move::Up)
}
