import { keep, recall } from "../../../view/page/script/storage.js";

// The versions of the maze, for undo and redo. They outlast a reload.

/**
 * @typedef {object} Version
 * @property {import("./types.js").Draft} draft
 * @property {{ example: number } | { shape: string, seed: number }} [origin] Until it is edited.
 */

/** The oldest versions go once all of them have more cells than this. */
const MOST_CELLS = 20_000_000;
/** Browsers keep about five million characters for a page. */
const MOST_KEPT_CELLS = 1_500_000;

export class History {
  /** @type {Version[]} */
  #past = [];
  /** @type {Version[]} The next one last. */
  #future = [];

  /**
   * @param {Version} opening
   * @param {(draft: import("./types.js").Draft) => boolean} isSound
   */
  constructor(opening, isSound) {
    this.present = opening;
    /** @type {[Version[], Version, Version[]] | null} */
    const kept = JSON.parse(recall("sessionStorage", "history-1") ?? "null");
    if (kept && isSound(kept[1].draft)) [this.#past, this.present, this.#future] = kept;

    addEventListener("pagehide", () => {
      const [past, future] = [this.#past, this.#future].map((it) => latest(it, MOST_KEPT_CELLS));
      keep("sessionStorage", "history-1", JSON.stringify([past, this.present, future]));
    });
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** @param {Version} version */
  push(version) {
    if (JSON.stringify(version.draft) !== JSON.stringify(this.present.draft)) {
      this.#past = latest([...this.#past, this.present], MOST_CELLS);
      this.#future = [];
    }
    this.present = version;
  }

  undo() {
    this.#shift(this.#past, this.#future);
  }

  redo() {
    this.#shift(this.#future, this.#past);
  }

  /**
   * The maze of a problem that was last worked on.
   * @param {string} problem
   */
  lastOf(problem) {
    return [...this.#past, this.present].findLast(({ draft }) => draft.problem === problem);
  }

  /**
   * @param {Version[]} from
   * @param {Version[]} to
   */
  #shift(from, to) {
    const version = from.pop();
    if (!version) return;
    to.push(this.present);
    this.present = version;
  }
}

/**
 * The last versions, as many as have so many cells.
 * @param {Version[]} versions
 * @param {number} cells
 */
function latest(versions, cells) {
  let left = cells;
  const tooOld = versions.findLastIndex(({ draft }) => {
    left -= draft.cells.length;
    return left < 0;
  });
  return versions.slice(tooOld + 1);
}
