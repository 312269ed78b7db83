import { Camera } from "./camera.js";
import { byId, clamp, find, penOf } from "./dom.js";
import { Gestures } from "./gestures.js";
import { markRadius, Painter } from "./painter.js";
import { cellOf, hasDropped, placeAfter, placeOf } from "./story.js";
import { placeTooltip } from "./tooltip.js";
import { say } from "./words.js";

// The canvas: what part of a story is in view, and which cell is pointed at.

/** Zoomed in, the hero crosses at most so many pixels in a second, at the usual speed. */
const FOLLOWED_PIXELS = 400;

export class Board {
  canvas = find("board", HTMLCanvasElement);
  camera = new Camera({ levels: 1, rows: 1, columns: 1 });
  gestures = new Gestures(this);
  /** Whether the last frame shows every piece where it starts, so that it can be moved. */
  isEditable = false;
  #pointed = { cell: -1, isDescribed: true };
  #isDrawPending = false;
  /** @type {Painter | null} */
  #painter = null;
  /** @type {import("./timeline.js").Moment | null} */
  #moment = null;

  constructor() {
    new ResizeObserver(() => {
      this.#fitCamera();
      this.#draw();
    }).observe(this.canvas);
  }

  /** @param {import("./story.js").Story} story */
  open(story) {
    const { levels, rows, columns } = story.size;
    const old = this.camera.size;
    if (levels !== old.levels || rows !== old.rows || columns !== old.columns) {
      document.body.style.setProperty("--aspect", String(levels > 1 ? 1.2 : rows / columns));
      this.camera = new Camera(story.size);
      this.#fitCamera();
      this.pointAt(-1);
    }
    this.#painter = new Painter(penOf(this.canvas), story, this.camera);
    this.#moment = null;
  }

  /**
   * The camera follows the hero, except into the moment that a story opens on.
   * @param {import("./timeline.js").Moment} moment
   */
  show(moment) {
    const isFirst = this.#moment === null;
    this.#moment = moment;
    if (!isFirst) this.revealHero();
    this.redraw();
  }

  /** Where the hero is. It may be just off the map. */
  get hero() {
    const place = this.#painter && placeAfter(this.#painter.story, this.#moment?.step ?? 0);
    return place ?? { level: 0, row: 0, column: 0 };
  }

  revealHero() {
    this.camera.reveal(this.hero);
  }

  /** The most frames in a second that the eye can follow at this zoom. */
  get fastestPace() {
    const { isZoomed, scale } = this.camera;
    return isZoomed ? Math.max(FOLLOWED_PIXELS / scale, 4) : Number.POSITIVE_INFINITY;
  }

  /**
   * Zooms about the hero, or about the cell that is being edited.
   * @param {number} factor
   */
  zoom(factor) {
    const { camera, pointedCell } = this;
    const isEdited = this.isEditable && pointedCell >= 0;
    const place = isEdited ? placeOf(camera.size, pointedCell) : this.hero;
    const { x, y } = camera.middleOf(place);
    camera.zoom(factor, x, y);
    camera.reveal(place);
    this.redraw();
  }

  get pointedCell() {
    return this.#pointed.cell;
  }

  /**
   * Points at a neighbour of the cell pointed at, or at first at the hero's.
   * @param {number} right
   * @param {number} down
   */
  movePointer(right, down) {
    const { size } = this.camera;
    if (this.pointedCell < 0) {
      const hero = this.isEditable ? -1 : cellOf(size, this.hero);
      this.pointAt(hero < 0 ? (this.#painter?.story.data.start ?? 0) : hero);
    } else {
      // Below a level's last row comes the first row of the next.
      const { level, row, column } = placeOf(size, this.pointedCell);
      const line = clamp(level * size.rows + row + down, 0, size.levels * size.rows - 1);
      this.pointAt(line * size.columns + clamp(column + right, 0, size.columns - 1));
    }
    this.camera.reveal(placeOf(size, this.pointedCell));
  }

  /** @param {number} cell Or -1 for none. */
  pointAt(cell, isDescribed = true) {
    if (cell !== this.pointedCell || isDescribed !== this.#pointed.isDescribed) this.redraw();
    this.#pointed = { cell, isDescribed };
  }

  /**
   * The cell of the nearest piece that is drawn over a point of the view, or else the cell there.
   * In small cells a piece covers many.
   * @param {import("./tokens.js").Point} point
   */
  pick({ x, y }) {
    const { camera } = this;
    let nearest = { cell: camera.cellAt(camera.toWorld(x, y)), distance: Number.POSITIVE_INFINITY };
    for (const mark of this.#painter?.drawnMarks(this.#moment?.step ?? 0) ?? []) {
      const middle = camera.middleOf(mark.place);
      const distance = Math.hypot(middle.x - x, middle.y - y);
      if (distance <= Math.min(markRadius(mark, camera.scale), nearest.distance)) {
        nearest = { cell: mark.cell, distance };
      }
    }
    return nearest.cell;
  }

  redraw() {
    if (this.#isDrawPending) return;
    this.#isDrawPending = true;
    requestAnimationFrame(() => {
      this.#isDrawPending = false;
      this.#draw();
    });
  }

  #fitCamera() {
    this.camera.resize(this.canvas.clientWidth, this.canvas.clientHeight);
  }

  #draw() {
    const [{ canvas, camera }, painter, moment] = [this, this.#painter, this.#moment];
    if (!painter || !moment || camera.width <= 1) return;
    // Setting the size also clears the canvas.
    canvas.width = Math.round(camera.width * devicePixelRatio);
    canvas.height = Math.round(camera.height * devicePixelRatio);
    painter.pen.scale(devicePixelRatio, devicePixelRatio);
    const isStill = this.isEditable && moment.isLast;
    painter.draw(moment, this.pointedCell, isStill);
    canvas.classList.toggle("zoomed", camera.isZoomed);

    const { story } = painter;
    const { levels } = story.size;
    const level = this.hero.level + 1;
    const dropped = hasDropped(story, moment.step) && !moment.isLast;
    byId("level").hidden = levels === 1 || isStill || (moment.isLast && !camera.isZoomed);
    byId("level").textContent = dropped ? say("dropped", level) : say("levelOf", level, levels);
    byId("level").classList.toggle("dropped", dropped);
    placeTooltip(story, camera, this.#pointed.isDescribed ? this.pointedCell : -1, moment.step);
  }
}
