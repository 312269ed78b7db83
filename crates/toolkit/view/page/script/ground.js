import { penOf } from "./dom.js";
import { cellOf, placeAfter } from "./story.js";
import { blend } from "./theme.js";

// The cells and the wave over them, as a bitmap of only what is in view. A frame then costs no
// more for a million cells than for a screenful.

const WAVE_SHADES = 48;
/** The share of its tone in the cells that a wave has just reached. */
const FRONT_TINT = 0.75;
/** In smaller cells than this, walls are only a texture behind the route. */
const TEXTURE_CELL = 3;

/** @param {number[]} channels */
function pixelOf(channels) {
  return new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0];
}

export class Ground {
  #canvas = document.createElement("canvas");
  #halfCanvas = document.createElement("canvas");
  /** @type {Map<object, Int32Array>} */
  #visitsByStage = new Map();

  /**
   * @param {import("./story.js").Story} story
   * @param {import("./camera.js").Camera} camera
   */
  constructor(story, camera) {
    this.story = story;
    this.camera = camera;
  }

  /**
   * For each cell, the step on which a stage first walks onto it.
   * @param {import("./timeline.js").Chapter["stage"]} stage
   */
  visits(stage) {
    let visits = this.#visitsByStage.get(stage);
    if (!visits) {
      visits = new Int32Array(this.story.terrain.length).fill(2 ** 31 - 1);
      for (let step = stage.lastStep; step > stage.firstStep; step--) {
        const cell = cellOf(this.story.size, placeAfter(this.story, step));
        if (cell >= 0) visits[cell] = step;
      }
      this.#visitsByStage.set(stage, visits);
    }
    return visits;
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {import("./timeline.js").Moment} moment
   * @param {boolean} withRoute Whether to colour the walked cells too.
   */
  draw(pen, moment, withRoute) {
    const { camera } = this;
    const { left, top, right, bottom } = camera.visible;
    // Up to two cells for each pixel are drawn, and smoothing averages them.
    const width = Math.min(right - left, Math.ceil(2 * camera.width));
    const height = Math.min(bottom - top, Math.ceil(2 * camera.height));
    if (width <= 0 || height <= 0) return;
    const columnParts = Int32Array.from({ length: width }, (_, x) =>
      camera.columnPart(left + Math.floor((x * (right - left)) / width)),
    );

    const image = new ImageData(width, height);
    const pixels = new Uint32Array(image.data.buffer);
    const shade = this.#shader(moment, withRoute);
    const cells = this.story.terrain.length;
    for (let y = 0; y < height; y++) {
      const rowPart = camera.rowPart(top + Math.floor((y * (bottom - top)) / height));
      for (let x = 0; x < width && rowPart >= 0; x++) {
        const cell = rowPart + columnParts[x];
        if (columnParts[x] >= 0 && cell < cells) pixels[y * width + x] = shade(cell);
      }
    }
    Object.assign(this.#canvas, { width, height });
    penOf(this.#canvas).putImageData(image, 0, 0);

    const [x, y] = [camera.toViewX(left), camera.toViewY(top)];
    const isStretched = camera.cellWidth !== camera.cellHeight;
    pen.imageSmoothingEnabled = camera.scale * devicePixelRatio < 2.5 && !isStretched;
    const isShrunk = camera.scale * devicePixelRatio < 0.75 && !isStretched;
    const bitmap = isShrunk ? this.#halved() : this.#canvas;
    pen.drawImage(bitmap, x, y, camera.toViewX(right) - x, camera.toViewY(bottom) - y);
  }

  /** The bitmap with four pixels averaged into each. Shrunk in one go, corridors shimmer. */
  #halved() {
    const [width, height] = [Math.ceil(this.#canvas.width / 2), Math.ceil(this.#canvas.height / 2)];
    Object.assign(this.#halfCanvas, { width, height });
    penOf(this.#halfCanvas).drawImage(
      this.#canvas,
      0,
      0,
      this.#canvas.width / 2,
      this.#canvas.height / 2,
    );
    return this.#halfCanvas;
  }

  /**
   * @param {import("./timeline.js").Moment} moment
   * @param {boolean} withRoute
   * @returns {(cell: number) => number} The pixel for a cell.
   */
  #shader({ chapter, radius, step, isLast }, withRoute) {
    const { terrain, data } = this.story;
    const { tone, wave } = chapter.stage;
    /**
     * A pixel for each terrain: pale for one kind of passage, and tinted for the others.
     * @param {number} share
     * @param {import("./data.js").Passage} [pale]
     */
    const tinted = (share, pale) =>
      Uint32Array.from(data.terrains, ({ colours, passage }) =>
        pixelOf(
          passage === pale ? blend(colours, "floor", data.paleness) : blend(colours, tone, share),
        ),
      );
    const [near, far] = data.waveTint;
    const shades = Array.from({ length: WAVE_SHADES + 1 }, (_, shade) =>
      tinted(near + ((far - near) * shade) / WAVE_SHADES, "conditional"),
    );
    const bare = tinted(0, this.camera.scale < TEXTURE_CELL ? "blocked" : undefined);
    const [front, walked] = [tinted(FRONT_TINT), tinted(1)];
    const shadesPerMove = WAVE_SHADES / Math.max(wave.horizon, 1);
    const isSpreading = chapter.part === null && !isLast;
    const frontDepth = isSpreading ? Math.max(1, wave.horizon / 150) : 0;
    const visits = withRoute ? this.visits(chapter.stage) : null;
    const { distances } = wave;
    return (cell) => {
      const distance = distances[cell];
      if (visits && visits[cell] <= step) return walked[terrain[cell]];
      if (distance < 0 || distance > radius) return bare[terrain[cell]];
      if (distance > radius - frontDepth) return front[terrain[cell]];
      return shades[Math.round(distance * shadesPerMove)][terrain[cell]];
    };
  }
}
