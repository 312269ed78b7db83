import { drawCaptions } from "./captions.js";
import { Ground } from "./ground.js";
import { isPresent, Presence, placeAfter, placeOf } from "./story.js";
import { colour } from "./theme.js";
import { drawDisc, drawNumber, drawToken } from "./tokens.js";

// Draws one moment of a story, layer over layer.

/** @typedef {import("./timeline.js").Moment} Moment */

/** A longer route in smaller cells is a part of the bitmap: as a line it is slow, and a blur. */
const DENSE_ROUTE = { steps: 30_000, cell: 6 };
const DETAILED_CELL = 12;
const NUMBERED_CELL = 22;
/** For how many steps the flash of a breach can still be seen. */
const BREACH_STEPS = 3;

/**
 * @param {import("./story.js").Mark} mark
 * @param {number} scale
 */
export function markRadius({ piece }, scale) {
  return Math.max(scale * 0.4, piece.smallestRadius ?? 0);
}

export class Painter {
  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {import("./story.js").Story} story
   * @param {import("./camera.js").Camera} camera
   */
  constructor(pen, story, camera) {
    this.pen = pen;
    this.story = story;
    this.camera = camera;
    this.ground = new Ground(story, camera);
    this.isRagged = story.data.terrains.some(({ passage }) => passage === "outside");
  }

  /**
   * @param {Moment} moment
   * @param {number} pointedCell Or -1.
   * @param {boolean} isStill Whether the pieces stand where they start, with no hero walking.
   */
  draw(moment, pointedCell, isStill) {
    const { pen, camera } = this;
    Object.assign(pen, { lineCap: "round", lineJoin: "round" });
    this.ground.draw(pen, moment, this.#isDense(moment.chapter.stage));
    this.#outlines();
    if (camera.scale >= DETAILED_CELL) this.#details();
    this.#breaches(moment);
    this.#routes(moment);
    if (camera.scale >= NUMBERED_CELL) this.#distances(moment);
    this.#marks(moment, isStill);
    if (!isStill) this.#hero(moment);
    drawCaptions(pen, camera, this.#obstacles(moment, isStill));
    if (pointedCell >= 0) {
      const { x, y } = camera.middleOf(placeOf(this.story.size, pointedCell));
      const side = Math.max(camera.scale, 6);
      Object.assign(pen, { strokeStyle: colour("ink"), lineWidth: 2 });
      pen.strokeRect(x - side / 2, y - side / 2, side, side);
    }
  }

  /** @param {Moment["chapter"]["stage"]} stage */
  #isDense({ firstStep, lastStep }) {
    return lastStep - firstStep > DENSE_ROUTE.steps && this.camera.scale < DENSE_ROUTE.cell;
  }

  /** @param {(cell: number, middle: import("./tokens.js").Point) => void} visit */
  #eachVisibleCell(visit) {
    const { camera } = this;
    const { left, top, right, bottom } = camera.visible;
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const cell = camera.cellAt({ x, y });
        if (cell >= 0) visit(cell, { x: camera.toViewX(x + 0.5), y: camera.toViewY(y + 0.5) });
      }
    }
  }

  #outlines() {
    const { pen, camera } = this;
    const { levels, rows, columns } = this.story.size;
    const [width, height] = [columns * camera.cellWidth, rows * camera.cellHeight];
    Object.assign(pen, { strokeStyle: colour("rule"), lineWidth: 1 });
    for (let level = 0; level < levels && !this.isRagged; level++) {
      const { x, y } = camera.middleOf({ level, row: -0.5, column: -0.5 });
      pen.strokeRect(x - 0.5, y - 0.5, width + 1, height + 1);
    }
  }

  /**
   * The tokens that a caption should keep clear of.
   * @param {Moment} moment
   * @param {boolean} isStill
   */
  #obstacles(moment, isStill) {
    const { camera } = this;
    if (camera.size.levels === 1) return [];
    const discs = this.drawnMarks(moment.step).map((mark) => ({
      ...camera.middleOf(mark.place),
      radius: markRadius(mark, camera.scale),
    }));
    const hero = { ...camera.middleOf(this.#heroPlace(moment)), radius: this.#heroRadius };
    return isStill ? discs : [...discs, hero];
  }

  /**
   * What was taken away leaves a trace, so that the last frame tells the whole story.
   * @param {number} step
   */
  drawnMarks(step) {
    return this.story.marks.filter(
      (mark) =>
        (isPresent(mark, step) || mark.presence === Presence.until) &&
        this.camera.sees(this.camera.middleOf(mark.place)),
    );
  }

  /** @param {Moment} moment */
  #breaches({ step }) {
    const { pen, camera } = this;
    const side = camera.scale;
    pen.fillStyle = colour("floor");
    for (const mark of this.story.marks) {
      if (mark.presence !== Presence.breach || !isPresent(mark, step)) continue;
      const { x, y } = camera.middleOf(mark.place);
      pen.fillRect(x - side / 2, y - side / 2, side, side);
    }
  }

  /** The textures of the terrains. */
  #details() {
    const { pen } = this;
    const side = this.camera.scale;
    const half = side / 2;
    const hatching = new Path2D();
    const [line, border] = [colour("ink", 0.08), colour("ink", 0.3)];
    Object.assign(pen, { fillStyle: line, strokeStyle: border, lineWidth: 1 });
    this.#eachVisibleCell((cell, { x, y }) => {
      const { texture } = this.story.data.terrains[this.story.terrain[cell]];
      if (texture === "inset") {
        pen.strokeRect(x - side * 0.38, y - side * 0.38, side * 0.76, side * 0.76);
      } else if (texture === "ruled") {
        pen.fillRect(x - half, y - half, side, 1);
        pen.fillRect(x - half, y - half, 1, side);
      } else if (texture === "hatched") {
        for (const [left, right] of [
          [-half, 0],
          [-half, half],
          [0, half],
        ]) {
          hatching.moveTo(x + left, y + right);
          hatching.lineTo(x + right, y + left);
        }
      }
    });
    this.#stroke(hatching, colour("ink", 0.16), 1);
  }

  /** @param {Moment} moment */
  #routes(moment) {
    const { chapter, step, isLast } = moment;
    const { scale } = this.camera;
    const width = Math.max(scale * 0.2, 2);
    for (const stage of this.story.stages) {
      if (this.#isDense(stage) || stage.firstStep > step) continue;
      const [solid, faint] = [colour(stage.tone), colour(stage.tone, 0.35)];
      if (stage !== chapter.stage) {
        // An earlier route steps aside, since this stage may well walk back along it.
        const aside = scale >= DETAILED_CELL ? scale * 0.36 : 0;
        const line = this.#line(stage.firstStep, Math.min(stage.lastStep, step), aside);
        this.#stroke(line, solid, aside ? width * 0.5 : width + 2);
      } else if (chapter.part !== null) {
        const from = isLast ? stage.firstStep : chapter.stepsBefore;
        this.#stroke(this.#line(stage.firstStep, from, 0), faint, width);
        const line = this.#line(from, step, 0);
        const [here, hero] = [placeAfter(this.story, step), this.#heroPlace(moment)];
        const [tail, head] = [this.camera.middleOf(here), this.camera.middleOf(hero)];
        line.moveTo(tail.x, tail.y);
        line.lineTo(head.x, head.y);
        if (scale < 4) this.#stroke(line, colour("floor"), width + 2);
        this.#stroke(line, solid, width);
      }
    }
  }

  /**
   * @param {Path2D} line
   * @param {string} strokeStyle
   * @param {number} lineWidth
   */
  #stroke(line, strokeStyle, lineWidth) {
    Object.assign(this.pen, { strokeStyle, lineWidth });
    this.pen.stroke(line);
  }

  /**
   * The visible parts of the walk between two steps. It breaks where the hero falls.
   * @param {number} from
   * @param {number} to
   * @param {number} aside Pixels up and to the left.
   */
  #line(from, to, aside) {
    const { camera, story } = this;
    const { level } = story.track;
    const line = new Path2D();
    let isDrawing = false;
    for (let step = from; step <= to; step++) {
      const point = camera.middleOf(placeAfter(story, step));
      const isSeen = camera.sees(point);
      const [x, y] = [point.x - aside, point.y - aside];
      if (isSeen && isDrawing && level[step] === level[step - 1]) line.lineTo(x, y);
      else if (isSeen) line.moveTo(x, y);
      isDrawing = isSeen;
    }
    return line;
  }

  /**
   * Each reached cell's distance. On the route they are beads, which count its moves.
   * @param {Moment} moment
   */
  #distances({ chapter: { stage, part }, radius, step }) {
    if (part !== null && !stage.followsWave) return;
    const { scale } = this.camera;
    const visits = this.ground.visits(stage);
    const size = Math.min(scale * 0.38, 22);
    this.#eachVisibleCell((cell, middle) => {
      const distance = stage.wave.distances[cell];
      if (distance <= 0 || distance > radius) return;
      const isBead = visits[cell] <= step;
      if (isBead)
        drawDisc(this.pen, middle, scale * (distance < 100 ? 0.3 : 0.36), colour(stage.tone));
      const fill = isBead ? colour("floor") : colour("ink", 0.8);
      drawNumber(this.pen, middle, distance, { size, bold: isBead, fill });
    });
  }

  /**
   * @param {Moment} moment
   * @param {boolean} isStill
   */
  #marks({ step, glide, isLast }, isStill) {
    const { pen, camera } = this;
    /** @type {Map<number, import("./story.js").Mark>} */
    const onTop = new Map();
    for (const mark of this.drawnMarks(step)) {
      const middle = camera.middleOf(mark.place);
      const isHere = isStill || isPresent(mark, step);
      const radius = markRadius(mark, camera.scale);
      const age = (step + glide - mark.step) / BREACH_STEPS;
      if (mark.presence === Presence.breach && age < 1) {
        drawDisc(pen, middle, radius * (2 + 2.5 * age), colour(mark.piece.tone, 0.5 * (1 - age)));
      }
      drawToken(pen, middle, radius, mark.piece, mark.number);
      if (!isHere) drawDisc(pen, middle, radius, colour("floor", isLast ? 0.25 : 0.55));
      const hidden = onTop.get(mark.cell);
      const corner = { x: middle.x + radius * 0.75, y: middle.y + radius * 0.75 };
      if (hidden) drawToken(pen, corner, radius * 0.62, hidden.piece, hidden.number);
      onTop.set(mark.cell, mark);
    }
  }

  /** @param {Moment} moment */
  #heroPlace({ step, glide }) {
    const here = placeAfter(this.story, step);
    const next = glide > 0 ? placeAfter(this.story, step + 1) : here;
    return {
      level: here.level,
      row: here.row + (next.row - here.row) * glide,
      column: here.column + (next.column - here.column) * glide,
    };
  }

  get #heroRadius() {
    return Math.max(this.camera.scale * 0.42, 9);
  }

  /** @param {Moment} moment */
  #hero(moment) {
    const { pen, camera, story } = this;
    const { x, y } = camera.middleOf(this.#heroPlace(moment));
    const radius = this.#heroRadius;
    drawToken(pen, { x, y }, radius, story.data.pieces[0]);

    // A badge shows what he carries, or else what he hides by standing on it.
    const here = placeAfter(story, moment.step);
    const isUnderfoot = (/** @type {import("./story.js").Mark} */ { place, presence }) =>
      presence === Presence.always &&
      moment.glide === 0 &&
      place.level === here.level &&
      place.row === here.row &&
      place.column === here.column;
    const badge = story.loadAfter(moment.step) ?? story.marks.find(isUnderfoot)?.piece;
    const corner = { x: x + radius * 0.75, y: y - radius * 0.75 };
    if (badge) drawToken(pen, corner, Math.max(radius * 0.62, 7), badge);
  }
}
