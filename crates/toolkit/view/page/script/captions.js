import { clamp } from "./dom.js";
import { colour } from "./theme.js";
import { say } from "./words.js";

// The caption of each level. It stays in view while any of its level does, and makes way for tokens.

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {import("./camera.js").Camera} camera
 * @param {{ x: number, y: number, radius: number }[]} tokens
 */
export function drawCaptions(pen, camera, tokens) {
  const { levels, rows, columns } = camera.size;
  const [width, height] = [columns * camera.cellWidth, rows * camera.cellHeight];
  const hasRoom = (camera.pitch.y - rows) * camera.cellHeight >= 11 || height > 100;
  if (levels === 1 || !hasRoom) return;
  const size = width > 120 ? 13 : 10;
  pen.font = `600 ${size}px system-ui, sans-serif`;
  pen.textAlign = "left";
  for (let level = 0; level < levels; level++) {
    const { x, y } = camera.middleOf({ level, row: -0.5, column: -0.5 });
    const text = width > 48 ? say("level", level + 1) : `${level + 1}`;
    const length = pen.measureText(text).width;
    const [left, right] = [Math.max(x, 6), Math.min(x + width, camera.width - 6) - length];
    const baseline = clamp(size + 5, y - (width > 120 ? 7 : 3), y + height - 4);
    if ((left > right && x !== left) || left > camera.width || baseline > camera.height) continue;

    const isClear = (/** @type {number} */ start) =>
      tokens.every(
        (token) =>
          Math.abs(token.x - start - length / 2) > token.radius + length / 2 + 1 ||
          Math.abs(token.y - baseline + size / 2) > token.radius + size / 2,
      );
    const start = [left, right, (left + right) / 2].find((it) => it >= left && isClear(it)) ?? left;
    Object.assign(pen, { strokeStyle: colour("paper"), lineWidth: 4, fillStyle: colour("muted") });
    pen.strokeText(text, start, baseline);
    pen.fillText(text, start, baseline);
  }
}
