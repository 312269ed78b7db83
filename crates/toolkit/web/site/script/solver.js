import { byId } from "../../../view/page/script/dom.js";
import { say } from "./words.js";

// The page's end of the worker, and the bounds as they close.

/** As in the program, a search is given a minute. */
const LONGEST_SEARCH = 60_000;

export class Solver {
  #script = URL.createObjectURL(
    new Blob([byId("worker").textContent], { type: "text/javascript" }),
  );
  /** @type {Worker | null} */
  #worker = null;
  /** @type {ReturnType<typeof setTimeout> | null} The time limit, while it searches. */
  #timer = null;

  /**
   * @param {WebAssembly.Module} module
   * @param {string} language
   */
  constructor(module, language) {
    this.module = module;
    this.language = language;
  }

  /**
   * @param {import("./types.js").Draft} draft
   * @param {(outcome: import("./types.js").Outcome) => void} onOutcome Gets ever better ones.
   */
  solve(draft, onOutcome) {
    this.cancel();
    this.#worker ??= new Worker(this.#script);
    // Each round of the search starts afresh, but what an earlier one proved still holds.
    let [lower, cost, shown] = [0, Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
    const bounds = () => (Number.isFinite(cost) ? say("bounds", lower, cost) : say("bound", lower));
    const giveUp = () => {
      this.cancel();
      byId("bounds").textContent = `${bounds()}; ${say("gaveUp")}`;
    };
    this.#worker.onerror = giveUp;
    this.#worker.onmessage = (/** @type {MessageEvent<import("./worker.js").News>} */ { data }) => {
      if ("bounds" in data) {
        [lower, cost] = [Math.max(lower, data.bounds[0]), Math.min(cost, data.bounds[1] ?? cost)];
        byId("bounds").textContent = bounds();
        return;
      }
      const { standing, total } = data.outcome;
      if (standing !== "unfinished") this.#rest();
      else if (total > shown) return;
      shown = total || shown;
      onOutcome(data.outcome);
    };
    this.#timer = setTimeout(giveUp, LONGEST_SEARCH);
    document.body.classList.add("searching");
    /** @type {import("./worker.js").Job} */
    const job = { module: this.module, language: this.language, draft };
    this.#worker.postMessage(job);
  }

  /** A busy worker hears nothing, so it is ended. An idle one is kept for the next maze. */
  cancel() {
    if (this.#timer !== null && this.#worker) {
      Object.assign(this.#worker, { onmessage: null, onerror: null }).terminate();
      this.#worker = null;
    }
    this.#rest();
  }

  #rest() {
    clearTimeout(this.#timer ?? undefined);
    this.#timer = null;
    document.body.classList.remove("searching");
    byId("bounds").textContent = "";
  }
}
