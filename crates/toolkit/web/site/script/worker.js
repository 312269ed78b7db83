import { ask, startEngine } from "./engine.js";

// Solves a slow problem off the page's thread. The page ends it when the maze changes.

/** @typedef {{ module: WebAssembly.Module, language: string, draft: import("./types.js").Draft }} Job */
/** @typedef {{ bounds: [number, number | undefined] } | { outcome: import("./types.js").Outcome }} News */

/**
 * A search hands over its plan only when it stops. So it is stopped at its first gain after each
 * of these many milliseconds, and begun again with the next.
 */
const PATIENCES = [100, 1000, 8000, Number.POSITIVE_INFINITY];

/** @param {News} news */
function tell(news) {
  postMessage(news);
}

addEventListener("message", async (/** @type {MessageEvent<Job>} */ { data }) => {
  await startEngine(data.module, data.language);
  for (const patience of PATIENCES) {
    const end = performance.now() + patience;
    const onBounds = (/** @type {number} */ lower, /** @type {number | undefined} */ cost) => {
      tell({ bounds: [lower, cost] });
      return performance.now() < end;
    };
    Object.assign(globalThis, { onBounds });
    const outcome = ask({ kind: "solve", draft: data.draft });
    tell({ outcome });
    if (outcome.standing !== "unfinished") return;
  }
});

// A promise's failure would not reach the page by itself.
addEventListener("unhandledrejection", ({ reason }) => reportError(reason));
