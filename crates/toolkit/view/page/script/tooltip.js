import { byId, clamp, make } from "./dom.js";
import { isPresent, placeOf } from "./story.js";
import { say } from "./words.js";

// What is said of the cell that is pointed at.

/**
 * @param {import("./story.js").Story} story
 * @param {import("./camera.js").Camera} camera
 * @param {number} cell Or -1, which hides it.
 * @param {number} step
 */
export function placeTooltip(story, camera, cell, step) {
  const tooltip = byId("tooltip");
  tooltip.hidden = cell < 0;
  if (cell < 0) return;
  const lines = describeCell(story, cell, step);
  if (tooltip.textContent !== lines.join("")) {
    tooltip.replaceChildren(...lines.map((line) => make("div", [line])));
  }
  const { width, height, scale } = camera;
  const { x, y } = camera.middleOf(placeOf(story.size, cell));
  const clearance = scale / 2 + 8;
  const above = y - clearance - tooltip.offsetHeight;
  const top = Math.min(above < 0 ? y + clearance : above, height - tooltip.offsetHeight);
  tooltip.style.top = `${top}px`;
  tooltip.style.left = `${clamp(x - tooltip.offsetWidth / 2, 0, width - tooltip.offsetWidth)}px`;
}

/**
 * Where a cell is, what is there, and its distances.
 * @param {import("./story.js").Story} story
 * @param {number} cell
 * @param {number} step
 */
function describeCell({ size, terrain, marks, waves, data }, cell, step) {
  const { level, row, column } = placeOf(size, cell);
  const where = `${size.levels > 1 ? `${say("level", level + 1)}, ` : ""}(${row + 1}, ${column + 1})`;
  const mark = marks.findLast((mark) => mark.cell === cell && isPresent(mark, step));
  const { name, passage } = data.terrains[terrain[cell]];
  const what = mark ? `${mark.piece.name} ${mark.number || ""}`.trim() : name;
  // That an obstacle is out of reach is no news.
  const isWalked = passage === "free" || passage === "conditional";
  const distances = waves
    .filter(({ measure, distances }) => measure !== null && (isWalked || distances[cell] >= 0))
    .map(
      ({ measure, distances }) =>
        `${measure}: ${distances[cell] < 0 ? say("unreached") : distances[cell]}`,
    );
  return [`${where} · ${what}`, ...distances];
}
