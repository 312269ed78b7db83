import { undoDifferences, unpackNumbers } from "./unpack.js";

// A scene, unpacked into arrays that can be read at any moment without replaying it.

/** @typedef {import("./data.js").SceneData} SceneData */
/** @typedef {Awaited<ReturnType<typeof loadStory>>} Story */
/** @typedef {Story["marks"][number]} Mark */
/** @typedef {{ levels: number, rows: number, columns: number }} Size */
/** @typedef {{ level: number, row: number, column: number }} Place */

export const Presence = { always: 0, until: 1, from: 2, breach: 3 };

/** @param {SceneData} data */
export async function loadStory(data) {
  const [levels, rows, columns] = data.size;
  const size = { levels, rows, columns };
  const unpack = (/** @type {string} */ list) => unpackNumbers(list, data.isDeflated);
  const loadWave = async (/** @type {import("./data.js").WaveData} */ wave) => ({
    ...wave,
    distances: undoDifferences(await unpack(wave.distances), size.columns),
  });
  const lists = [data.cells, data.marks, data.moves, data.costs, data.loads];
  const [[terrain, marks, moves, costs, loads], waves] = await Promise.all([
    Promise.all(lists.map(unpack)),
    Promise.all([...data.stages.map((stage) => stage.wave), ...data.extraDistances].map(loadWave)),
  ]);

  const start = placeOf(size, data.start);
  const along = (/** @type {number} */ first, /** @type {number} */ axis) =>
    runningSums(first, moves, (move) => data.offsets[move][axis]);
  let steps = 0;
  const stages = data.stages.map((stage, index) => {
    const firstStep = steps;
    for (const [, count] of stage.parts) steps += count;
    return { ...stage, wave: waves[index], firstStep, lastStep: steps };
  });
  return {
    data,
    size,
    terrain,
    waves,
    stages,
    marks: Array.from({ length: marks.length / 5 }, (_, index) => {
      const [cell, piece, number, presence, step] = marks.subarray(5 * index, 5 * index + 5);
      return {
        cell,
        place: placeOf(size, cell),
        piece: data.pieces[piece],
        number,
        presence,
        step,
      };
    }),
    /** Where the hero is after each number of steps. The last place may be off the map. */
    track: {
      level: along(start.level, 0),
      row: along(start.row, 1),
      column: along(start.column, 2),
    },
    totals: runningSums(0, costs, (cost) => cost),
    loadAfter: (/** @type {number} */ step) =>
      step > 0 && loads[step - 1] > 0 ? data.pieces[loads[step - 1] - 1] : null,
  };
}

/**
 * @param {number} first
 * @param {Int32Array} codes
 * @param {(code: number) => number} change
 */
function runningSums(first, codes, change) {
  const sums = new Float64Array(codes.length + 1);
  sums[0] = first;
  for (let index = 0; index < codes.length; index++) {
    sums[index + 1] = sums[index] + change(codes[index]);
  }
  return sums;
}

/**
 * @param {import("./story.js").Size} size
 * @param {number} cell
 * @returns {Place}
 */
export function placeOf({ rows, columns }, cell) {
  const line = Math.floor(cell / columns);
  return { level: Math.floor(line / rows), row: line % rows, column: cell % columns };
}

/**
 * The number of a place's cell, or -1 off the map.
 * @param {import("./story.js").Size} size
 * @param {Place} place
 */
export function cellOf({ levels, rows, columns }, { level, row, column }) {
  const isOnMap = level < levels && row >= 0 && row < rows && column >= 0 && column < columns;
  return isOnMap ? (level * rows + row) * columns + column : -1;
}

/**
 * @param {Story} story
 * @param {number} step
 * @returns {Place}
 */
export function placeAfter({ track }, step) {
  return { level: track.level[step], row: track.row[step], column: track.column[step] };
}

/**
 * Whether the hero has come down a level within his last few steps, so that it can be read.
 * @param {Story} story
 * @param {number} step
 */
export function hasDropped({ track: { level } }, step) {
  return level[step] > level[Math.max(step - 3, 0)];
}

/**
 * @param {Mark} mark
 * @param {number} step
 */
export function isPresent(mark, step) {
  if (mark.presence === Presence.always) return true;
  return mark.presence === Presence.until ? step < mark.step : step >= mark.step;
}
