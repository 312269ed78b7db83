import { clamp } from "./dom.js";

// Where things are. The levels lie side by side on one lattice, the "world", whose unit is a
// cell; the camera shows a part of it in CSS pixels.

const LARGEST_FITTED_CELL = 72;
const LARGEST_CELL = 120;
/** A long, thin maze is stretched to this many pixels, or it could not be seen. */
const THINNEST_SIDE = 24;

/** @typedef {import("./story.js").Place} Place */

export class Camera {
  width = 1;
  height = 1;
  /** Pixels for each cell, before any stretching. */
  scale = 1;
  fittedScale = 1;
  /** The point of the world in the middle of the view. */
  centre = { x: 0, y: 0 };
  /** Levels side by side. */
  across = 1;

  /** @param {import("./story.js").Size} size */
  constructor(size) {
    this.size = size;
    const longest = size.levels > 1 ? Math.max(size.rows, size.columns) : 0;
    const withGap = (/** @type {number} */ side) =>
      side + Math.ceil(Math.min(longest, 4 * side) / 5);
    /** From one level to the next, in cells. */
    this.pitch = { x: withGap(size.columns), y: withGap(size.rows) };
    this.world = this.#worldFor(1);
  }

  /** @param {number} across */
  #worldFor(across) {
    const { levels, rows, columns } = this.size;
    const down = Math.ceil(levels / across);
    return { x: (across - 1) * this.pitch.x + columns, y: (down - 1) * this.pitch.y + rows };
  }

  /** @param {number} across */
  #scaleFor(across) {
    const world = this.#worldFor(across);
    // The margin holds the captions, and a hero who has stepped off the map.
    const room = (/** @type {number} */ pixels, /** @type {number} */ cells) =>
      Math.min((pixels - 44) / cells, (pixels - 8) / (cells + (this.size.levels > 1 ? 0 : 2)));
    const scale = Math.min(room(this.width, world.x), room(this.height, world.y));
    return clamp(scale, 1e-6, LARGEST_FITTED_CELL);
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    const wasZoomed = this.isZoomed;
    this.width = width;
    this.height = height;
    if (!wasZoomed) {
      this.across = 1;
      for (let across = 2; across <= this.size.levels; across++) {
        if (this.#scaleFor(across) >= this.#scaleFor(this.across)) this.across = across;
      }
    }
    this.world = this.#worldFor(this.across);
    this.fittedScale = this.#scaleFor(this.across);
    if (!wasZoomed) this.fit();
  }

  fit() {
    this.scale = this.fittedScale;
    this.centre = { x: this.world.x / 2, y: this.world.y / 2 };
  }

  get isZoomed() {
    return this.scale > this.fittedScale;
  }

  get cellWidth() {
    return Math.max(this.scale, THINNEST_SIDE / this.world.x);
  }

  get cellHeight() {
    return Math.max(this.scale, THINNEST_SIDE / this.world.y);
  }

  /** Zooms, keeping still what is under a point of the view. */
  zoom(factor = 1, x = this.width / 2, y = this.height / 2) {
    const anchor = this.toWorld(x, y);
    this.scale = clamp(this.scale * factor, this.fittedScale, LARGEST_CELL);
    this.pan(x - this.toViewX(anchor.x), y - this.toViewY(anchor.y));
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    if (!this.isZoomed) return this.fit();
    this.centre.x = clamp(this.centre.x - right / this.cellWidth, 0, this.world.x);
    this.centre.y = clamp(this.centre.y - down / this.cellHeight, 0, this.world.y);
  }

  /**
   * Pans just enough to keep a place well inside the view.
   * @param {Place} place
   */
  reveal(place) {
    const { x, y } = this.middleOf(place);
    const inside = (/** @type {number} */ at, /** @type {number} */ extent) =>
      clamp(at, extent * 0.15, extent * 0.85) - at;
    this.pan(inside(x, this.width), inside(y, this.height));
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  toWorld(x, y) {
    return {
      x: this.centre.x + (x - this.width / 2) / this.cellWidth,
      y: this.centre.y + (y - this.height / 2) / this.cellHeight,
    };
  }

  /** @param {number} x */
  toViewX(x) {
    return this.width / 2 + (x - this.centre.x) * this.cellWidth;
  }

  /** @param {number} y */
  toViewY(y) {
    return this.height / 2 + (y - this.centre.y) * this.cellHeight;
  }

  /**
   * The middle of a place, in the view.
   * @param {Place} place
   */
  middleOf({ level, row, column }) {
    return {
      x: this.toViewX((level % this.across) * this.pitch.x + column + 0.5),
      y: this.toViewY(Math.floor(level / this.across) * this.pitch.y + row + 0.5),
    };
  }

  /**
   * Whether a point of the view is inside it, or nearly.
   * @param {{ x: number, y: number }} point
   */
  sees({ x, y }) {
    const slack = this.scale + 12;
    return x > -slack && y > -slack && x < this.width + slack && y < this.height + slack;
  }

  /** The part of the lattice that is in view, as half-open ranges. */
  get visible() {
    const [from, to] = [this.toWorld(0, 0), this.toWorld(this.width, this.height)];
    return {
      left: clamp(Math.floor(from.x), 0, this.world.x),
      top: clamp(Math.floor(from.y), 0, this.world.y),
      right: clamp(Math.ceil(to.x), 0, this.world.x),
      bottom: clamp(Math.ceil(to.y), 0, this.world.y),
    };
  }

  /**
   * A cell's number is the sum of a part for its lattice column and a part for its lattice row.
   * This is the first, or -1 between levels.
   * @param {number} x
   */
  columnPart(x) {
    const { rows, columns } = this.size;
    const column = x % this.pitch.x;
    return column < columns ? Math.floor(x / this.pitch.x) * rows * columns + column : -1;
  }

  /** @param {number} y */
  rowPart(y) {
    const { rows, columns } = this.size;
    const row = y % this.pitch.y;
    return row < rows ? (Math.floor(y / this.pitch.y) * this.across * rows + row) * columns : -1;
  }

  /**
   * The number of the cell at a point of the world, or -1.
   * @param {{ x: number, y: number }} point
   */
  cellAt({ x, y }) {
    if (x < 0 || y < 0 || x >= this.world.x || y >= this.world.y) return -1;
    const [column, row] = [this.columnPart(Math.floor(x)), this.rowPart(Math.floor(y))];
    const { levels, rows, columns } = this.size;
    return column < 0 || row < 0 || row + column >= levels * rows * columns ? -1 : row + column;
  }
}
