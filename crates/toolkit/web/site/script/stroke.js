import { cellOf, placeOf } from "../../../view/page/script/story.js";

// What a drag over the cells does to a draft.

export class Stroke {
  #cells;
  #last;

  /**
   * It moves the marker that it starts on. Otherwise it paints, or erases if it starts on paint.
   * @param {import("./types.js").Problem} problem
   * @param {import("./types.js").Draft} base
   * @param {string} tool A symbol.
   * @param {number} cell
   */
  constructor(problem, base, tool, cell, mayErase = true) {
    this.base = base;
    this.floor = problem.floor;
    this.markers = problem.tools.filter(({ isMarker }) => isMarker).map(({ symbol }) => symbol);
    const under = base.cells[cell];
    const erases = mayErase && under === tool;
    this.symbol = this.markers.includes(under) ? under : erases ? this.floor : tool;
    this.#cells = [...base.cells];
    this.#last = cell;
    this.#put(cell);
  }

  get draft() {
    return { ...this.base, cells: this.#cells.join("") };
  }

  /**
   * Goes on to a cell in a straight line, since a quick pointer skips some.
   * @param {number} cell
   * @returns {boolean} Whether it moved.
   */
  extend(cell) {
    if (cell < 0 || cell === this.#last) return false;
    const [levels, rows, columns] = this.base.size;
    const size = { levels, rows, columns };
    const [from, to] = [placeOf(size, this.#last), placeOf(size, cell)];
    const [down, right] = [to.row - from.row, to.column - from.column];
    const steps = from.level === to.level ? Math.max(Math.abs(down), Math.abs(right)) : 0;
    for (let step = 1; step < steps && !this.markers.includes(this.symbol); step++) {
      const row = from.row + Math.round((down * step) / steps);
      const column = from.column + Math.round((right * step) / steps);
      this.#put(cellOf(size, { level: to.level, row, column }));
    }
    this.#put(cell);
    this.#last = cell;
    return true;
  }

  /** @param {number} cell */
  #put(cell) {
    if (this.markers.includes(this.#cells[cell])) return;
    if (this.markers.includes(this.symbol)) {
      // What a marker only passes over comes back.
      const old = this.#cells.indexOf(this.symbol);
      this.#cells[old] = this.base.cells[old] === this.symbol ? this.floor : this.base.cells[old];
    }
    this.#cells[cell] = this.symbol;
  }
}
