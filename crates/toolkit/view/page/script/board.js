import { Camera } from "./camera.js";
import { byId, clamp, find, make, penOf } from "./dom.js";
import { Painter } from "./painter.js";
import { cellOf, isPresent, placeAfter, placeOf } from "./story.js";
import { say } from "./words.js";

// The canvas: zooming, panning, and pointing at cells.

export class Board {
  canvas = find("board", HTMLCanvasElement);
  #tooltip = byId("tooltip");
  #pointedCell = -1;
  #isDrawPending = false;
  /** @type {import("./timeline.js").Moment | null} */
  #moment = null;
  /** @type {Map<number, import("./tokens.js").Point>} The pointers that are down. */
  #touches = new Map();

  /**
   * @param {import("./story.js").Story} story
   * @param {AbortSignal} signal Ends the board's work.
   */
  constructor(story, signal) {
    this.story = story;
    this.signal = signal;
    this.camera = new Camera(story.size);
    this.painter = new Painter(penOf(this.canvas), story, this.camera);
    const { levels, rows, columns } = story.size;
    document.body.style.setProperty("--aspect", String(levels > 1 ? 1.2 : rows / columns));

    const observer = new ResizeObserver(() => {
      this.camera.resize(this.canvas.clientWidth, this.canvas.clientHeight);
      this.#draw();
    });
    observer.observe(this.canvas);
    signal.addEventListener("abort", () => observer.disconnect());
    this.#listen();
  }

  /** @param {import("./timeline.js").Moment} moment */
  show(moment) {
    if (this.#moment && moment.step !== this.#moment.step) {
      this.camera.reveal(placeAfter(this.story, moment.step));
    }
    this.#moment = moment;
    this.redraw();
  }

  /** @param {number} factor */
  zoom(factor) {
    this.camera.zoom(factor);
    this.redraw();
  }

  /**
   * Points at a neighbour of the cell pointed at, or at first at the hero's.
   * @param {number} right
   * @param {number} down
   */
  movePointer(right, down) {
    const { size } = this.story;
    if (this.#pointedCell < 0) {
      const hero = cellOf(size, placeAfter(this.story, this.#moment?.step ?? 0));
      this.#pointedCell = hero < 0 ? this.story.data.start : hero;
    } else {
      // Below a level's last row comes the first row of the next.
      const { level, row, column } = placeOf(size, this.#pointedCell);
      const line = clamp(level * size.rows + row + down, 0, size.levels * size.rows - 1);
      this.#pointedCell = line * size.columns + clamp(column + right, 0, size.columns - 1);
    }
    this.camera.reveal(placeOf(size, this.#pointedCell));
    this.redraw();
  }

  /** @param {number} cell Or -1 for none. */
  pointAt(cell) {
    if (cell !== this.#pointedCell) this.redraw();
    this.#pointedCell = cell;
  }

  redraw() {
    if (this.#isDrawPending) return;
    this.#isDrawPending = true;
    requestAnimationFrame(() => {
      this.#isDrawPending = false;
      this.#draw();
    });
  }

  #draw() {
    if (!this.#moment || this.signal.aborted || this.camera.width <= 1) return;
    const { canvas, camera, painter } = this;
    // Setting the size also clears the canvas.
    canvas.width = Math.round(camera.width * devicePixelRatio);
    canvas.height = Math.round(camera.height * devicePixelRatio);
    painter.pen.scale(devicePixelRatio, devicePixelRatio);
    painter.draw(this.#moment, this.#pointedCell);
    canvas.classList.toggle("zoomed", camera.isZoomed);
    this.#placeTooltip(this.#moment.step);
  }

  /** @param {number} step */
  #placeTooltip(step) {
    const [tooltip, cell] = [this.#tooltip, this.#pointedCell];
    tooltip.hidden = cell < 0;
    if (cell < 0) return;
    const lines = describeCell(this.story, cell, step);
    if (tooltip.textContent !== lines.join("")) {
      tooltip.replaceChildren(...lines.map((line) => make("div", [line])));
    }
    const { width, height, scale } = this.camera;
    const { x, y } = this.camera.middleOf(placeOf(this.story.size, cell));
    const clearance = scale / 2 + 8;
    const above = y - clearance - tooltip.offsetHeight;
    const top = Math.min(above < 0 ? y + clearance : above, height - tooltip.offsetHeight);
    tooltip.style.top = `${top}px`;
    tooltip.style.left = `${clamp(x - tooltip.offsetWidth / 2, 0, width - tooltip.offsetWidth)}px`;
  }

  #listen() {
    const { canvas, camera, signal } = this;
    const cellUnder = (/** @type {MouseEvent} */ event) =>
      camera.cellAt(camera.toWorld(event.offsetX, event.offsetY));
    const onWheel = (/** @type {WheelEvent} */ event) => {
      // With nothing left to zoom out of, the wheel scrolls the page.
      if (event.deltaY > 0 && !camera.isZoomed) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33);
      camera.zoom(2 ** (-pixels / (event.ctrlKey ? 50 : 200)), event.offsetX, event.offsetY);
      this.redraw();
    };
    const onDown = (/** @type {PointerEvent} */ event) => {
      canvas.setPointerCapture(event.pointerId);
      this.#touches.set(event.pointerId, { x: event.offsetX, y: event.offsetY });
      this.pointAt(cellUnder(event));
    };
    const onMove = (/** @type {PointerEvent} */ event) => {
      if (this.#touches.has(event.pointerId)) this.#drag(event);
      else this.pointAt(cellUnder(event));
    };
    const onUp = (/** @type {PointerEvent} */ event) => this.#touches.delete(event.pointerId);
    const onLeave = (/** @type {PointerEvent} */ event) => {
      // A finger always leaves, and what it pointed at should stay.
      if (event.pointerType === "mouse") this.pointAt(-1);
    };
    canvas.addEventListener("wheel", onWheel, { signal, passive: false });
    canvas.addEventListener("pointerdown", onDown, { signal });
    canvas.addEventListener("pointermove", onMove, { signal });
    canvas.addEventListener("pointerup", onUp, { signal });
    canvas.addEventListener("pointercancel", onUp, { signal });
    canvas.addEventListener("pointerleave", onLeave, { signal });
  }

  /**
   * One pointer pans. Two also zoom, about the one that is still.
   * @param {PointerEvent} event
   */
  #drag({ pointerId, offsetX: x, offsetY: y }) {
    const before = this.#touches.get(pointerId) ?? { x, y };
    const other = [...this.#touches].find(([id]) => id !== pointerId)?.[1];
    this.#touches.set(pointerId, { x, y });
    if (other) {
      const span = (/** @type {import("./tokens.js").Point} */ point) =>
        Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
      this.camera.zoom(span({ x, y }) / span(before), other.x, other.y);
      this.pointAt(-1);
    } else {
      this.camera.pan(x - before.x, y - before.y);
    }
    this.redraw();
  }
}

/**
 * The lines of the tooltip: where a cell is, what is there, and its distances.
 * @param {import("./story.js").Story} story
 * @param {number} cell
 * @param {number} step
 */
function describeCell({ size, terrain, marks, waves, data }, cell, step) {
  const { level, row, column } = placeOf(size, cell);
  const where = `${size.levels > 1 ? `${say("level", level + 1)}, ` : ""}(${row + 1}, ${column + 1})`;
  const mark = marks.findLast((mark) => mark.cell === cell && isPresent(mark, step));
  const { name, passage } = data.terrains[terrain[cell]];
  // That an obstacle is out of reach is no news.
  const isWalked = passage === "free" || passage === "conditional";
  const distances = waves
    .filter(({ distances }) => isWalked || distances[cell] >= 0)
    .map(
      ({ measure, distances }) =>
        `${measure}: ${distances[cell] < 0 ? say("unreached") : distances[cell]}`,
    );
  return [`${where} · ${mark?.piece.name ?? name}`, ...distances];
}
