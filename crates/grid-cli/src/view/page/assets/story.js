import { unpackDistances, unpackNumbers } from "./unpack.js";

// A scene, unpacked into arrays that can be read at any moment without replaying it.

/** @typedef {import("./data.js").SceneData} SceneData */
/** @typedef {Awaited<ReturnType<typeof loadStory>>} Story */
/** @typedef {Story["marks"][number]} Mark */
/** @typedef {{ level: number, row: number, column: number }} Place */

export const Terrain = { void: 0, floor: 1, wall: 2, weakWall: 3, door: 4 };
export const Presence = { always: 0, until: 1, from: 2, breach: 3 };

/** What each move code adds to the level, the row and the column. */
const SHIFTS = {
  level: [0, 0, 0, 0, 0, 1],
  row: [0, -1, 1, 0, 0, 0],
  column: [0, 0, 0, -1, 1, 0],
};

/** @param {SceneData} data */
export async function loadStory(data) {
  const { size } = data;
  const loadWave = async (/** @type {import("./data.js").WaveData} */ wave) => ({
    ...wave,
    distances: await unpackDistances(wave.distances, size.columns),
  });
  const lists = [data.terrain, data.marks, data.moves, data.costs, data.loads];
  const [[terrain, marks, moves, costs, loads], waves] = await Promise.all([
    Promise.all(lists.map(unpackNumbers)),
    Promise.all([...data.stages.map((stage) => stage.wave), ...data.extraDistances].map(loadWave)),
  ]);

  const start = placeOf(size, data.start);
  const along = (/** @type {keyof Place} */ axis) =>
    runningSums(start[axis], moves, (move) => SHIFTS[axis][move]);
  let steps = 0;
  const stages = data.stages.map((stage, index) => {
    const firstStep = steps;
    for (const leg of stage.legs) steps += leg.steps;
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
    track: { level: along("level"), row: along("row"), column: along("column") },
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
 * @param {import("./data.js").Size} size
 * @param {number} cell
 * @returns {Place}
 */
export function placeOf({ rows, columns }, cell) {
  const line = Math.floor(cell / columns);
  return { level: Math.floor(line / rows), row: line % rows, column: cell % columns };
}

/**
 * The number of a place's cell, or -1 off the map.
 * @param {import("./data.js").Size} size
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
 * @param {Mark} mark
 * @param {number} step
 */
export function isPresent(mark, step) {
  if (mark.presence === Presence.always) return true;
  return mark.presence === Presence.until ? step < mark.step : step >= mark.step;
}
