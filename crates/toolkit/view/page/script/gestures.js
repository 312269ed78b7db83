// The mouse and the fingers on the board: pointing, tapping, panning, zooming and painting.

/** @typedef {import("./tokens.js").Point} Point */

/**
 * @typedef {object} Stroke A drag that changes the maze.
 * @property {(point: Point) => void} move
 * @property {(isKept: boolean) => void} end
 */

/** A pointer that strays further than this many pixels is not tapping. */
const TAP_SLACK = 8;

export class Gestures {
  /** @type {((point: Point) => Stroke | null) | null} May take a drag for itself. */
  onPress = null;
  /** @type {((point: Point) => void) | null} In place of pointing at the cell. */
  onTap = null;
  /** Whether a mouse that only passes over a cell gets its tooltip. */
  describesOnHover = true;
  /** @type {Map<number, Point>} The pointers that are down. */
  #pointers = new Map();
  /** @type {Point | null} Where the one pointer came down, while it may yet be a tap. */
  #tap = null;
  /** @type {Stroke | null} */
  #stroke = null;

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.board = board;
    const { canvas } = board;
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    canvas.addEventListener("pointerdown", (event) => this.#down(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerup", (event) => this.#up(event));
    canvas.addEventListener("pointercancel", (event) => this.#up(event));
    canvas.addEventListener("pointerleave", ({ pointerType }) => {
      // A finger always leaves, and what it tapped should stay.
      if (pointerType === "mouse") board.pointAt(-1);
    });
    document.addEventListener("pointerdown", ({ target }) => {
      if (target !== canvas) board.pointAt(-1);
    });
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    const { camera } = this.board;
    // With nothing left to zoom out of, the wheel scrolls the page.
    if (event.deltaY > 0 && !camera.isZoomed) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33);
    camera.zoom(2 ** (-pixels / (event.ctrlKey ? 50 : 200)), event.offsetX, event.offsetY);
    this.board.redraw();
  }

  /** @param {PointerEvent} event */
  #down({ pointerId, button, offsetX: x, offsetY: y }) {
    if (button > 1) return;
    this.board.canvas.setPointerCapture(pointerId);
    this.#pointers.set(pointerId, { x, y });
    // A second finger means that the first was the start of a pinch.
    this.#endStroke(false);
    const isPlain = this.#pointers.size === 1 && button === 0;
    this.#stroke = (isPlain && this.onPress?.({ x, y })) || null;
    this.#tap = isPlain && !this.#stroke ? { x, y } : null;
    if (this.#stroke) this.board.pointAt(-1);
  }

  /** @param {PointerEvent} event */
  #move({ pointerId, offsetX: x, offsetY: y }) {
    const { board } = this;
    const before = this.#pointers.get(pointerId);
    if (!before) return board.pointAt(board.pick({ x, y }), this.describesOnHover);
    if (this.#tap && Math.hypot(x - this.#tap.x, y - this.#tap.y) <= TAP_SLACK) return;
    this.#tap = null;
    this.#pointers.set(pointerId, { x, y });
    if (this.#stroke) return this.#stroke.move({ x, y });

    // One pointer pans. Two also zoom, about the one that is still.
    const other = [...this.#pointers].find(([id]) => id !== pointerId)?.[1];
    if (other) {
      const span = (/** @type {Point} */ point) =>
        Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
      board.camera.zoom(span({ x, y }) / span(before), other.x, other.y);
    } else {
      board.camera.pan(x - before.x, y - before.y);
    }
    board.pointAt(-1);
    board.redraw();
  }

  /** @param {PointerEvent} event */
  #up({ type, pointerId, pointerType }) {
    const [{ board }, tap] = [this, this.#tap];
    this.#pointers.delete(pointerId);
    this.#tap = null;
    this.#endStroke(type === "pointerup");
    // The browser has taken the swipe, to scroll the page.
    if (type === "pointercancel") return board.pointAt(-1);
    if (!tap) return;
    if (this.onTap) return this.onTap(tap);
    const cell = board.pick(tap);
    board.pointAt(pointerType !== "mouse" && cell === board.pointedCell ? -1 : cell);
  }

  /** @param {boolean} isKept */
  #endStroke(isKept) {
    this.#stroke?.end(isKept);
    this.#stroke = null;
  }
}
