import { make, penOf } from "./dom.js";
import { colour } from "./theme.js";

// Pieces and numbers on a canvas, as the board and the legend both draw them.

/** @typedef {{ x: number, y: number }} Point */

const SMALLEST_ICON = 5;
const SMALLEST_DISC = 2;

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Point} at
 * @param {number} radius
 * @param {string} fill
 */
export function drawDisc(pen, { x, y }, radius, fill) {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Point} at
 * @param {number} number
 * @param {{ size: number, bold: boolean, fill: string }} font The size is for up to two digits.
 */
export function drawNumber(pen, { x, y }, number, { size, bold, fill }) {
  const text = String(number);
  const fitted = size * Math.min(1, 2.1 / text.length);
  pen.font = `${bold ? 700 : 400} ${fitted.toFixed(1)}px system-ui, sans-serif`;
  pen.fillStyle = fill;
  pen.textAlign = "center";
  pen.fillText(text, x, y + fitted * 0.36);
}

/** The side of a swatch, in pixels. */
const SWATCH = 22;

/**
 * A small picture for a legend or a button.
 * @param {(pen: CanvasRenderingContext2D) => void} draw
 */
function swatch(draw) {
  const canvas = make("canvas", [], "swatch");
  const side = Math.round(SWATCH * devicePixelRatio);
  Object.assign(canvas, { width: side, height: side });
  const pen = penOf(canvas);
  pen.scale(devicePixelRatio, devicePixelRatio);
  draw(pen);
  return canvas;
}

/** @param {import("./data.js").PieceData} piece */
export function pieceSwatch(piece, number = 0) {
  const middle = { x: SWATCH / 2, y: SWATCH / 2 };
  return swatch((pen) => drawToken(pen, middle, number > 0 ? 8.2 : 9.8, piece, number));
}

/**
 * A square, or with a larger inset a bar.
 * @param {string} fill
 */
export function boxSwatch(fill, inset = 2) {
  return swatch((pen) => {
    Object.assign(pen, { fillStyle: fill, strokeStyle: colour("ink", 0.2) });
    pen.beginPath();
    pen.roundRect(2, inset, SWATCH - 4, SWATCH - 2 * inset, 3);
    pen.fill();
    pen.stroke();
  });
}

/**
 * A piece as a token: its icon on a disc, or its number on its icon.
 * @param {CanvasRenderingContext2D} pen
 * @param {Point} at
 * @param {number} radius
 * @param {import("./data.js").PieceData} piece
 */
export function drawToken(pen, at, radius, piece, number = 0) {
  if (radius < SMALLEST_DISC) {
    pen.fillStyle = colour(piece.tone);
    pen.fillRect(at.x - radius / 2, at.y - radius / 2, radius, radius);
    return;
  }
  const icon = (/** @type {number} */ extent, /** @type {string} */ fill) => {
    pen.save();
    pen.translate(at.x - extent, at.y - extent);
    pen.scale(extent / 12, extent / 12);
    pen.fillStyle = fill;
    pen.fill(new Path2D(piece.icon));
    pen.restore();
  };
  if (number > 0 && radius >= SMALLEST_ICON) {
    icon(radius * 1.35, colour(piece.tone));
    drawNumber(pen, at, number, { size: radius * 1.05, bold: true, fill: colour("floor") });
    return;
  }
  drawDisc(pen, at, radius * 1.12, colour("floor"));
  drawDisc(pen, at, radius, colour(piece.tone));
  if (radius >= SMALLEST_ICON) icon(radius, colour("floor"));
}
