import { byId, showFailure } from "../../../view/page/script/dom.js";
import { Viewer } from "../../../view/page/script/viewer.js";
import { ask, attempt, Refusal } from "./engine.js";
import { History } from "./history.js";

// The maze at hand and its solution. The rest of the page changes it here, and hears of changes as
// events: `problem` when it is another problem's, `maze` after any change, `outcome` and `mode`.

/** @typedef {import("./types.js").Draft} Draft */

export class Desk extends EventTarget {
  viewer = new Viewer();
  /** @type {import("./types.js").Outcome | null} The latest word on the maze that is shown. */
  outcome = null;
  isTrying = false;
  /** @type {string | null} */
  #shownProblem = null;

  /**
   * @param {import("./types.js").Problem[]} problems
   * @param {import("./solver.js").Solver} solver
   */
  constructor(problems, solver) {
    super();
    this.problems = problems;
    this.solver = solver;
    const isSound = (/** @type {Draft} */ draft) =>
      !(attempt({ kind: "input", draft }) instanceof Refusal);
    this.history = new History(openingOf(problems[0]), isSound);
    addEventListener("hashchange", () => this.openAddress());
  }

  get draft() {
    return this.history.present.draft;
  }

  get problem() {
    const isIt = (/** @type {import("./types.js").Problem} */ { opening }) =>
      opening.problem === this.draft.problem;
    return this.problems.find(isIt) ?? this.problems[0];
  }

  /** Shows the maze of the address. A broken link stays there, to be compared with the right one. */
  openAddress() {
    const link = location.hash.slice(1);
    const isPresent = link === "" || link === ask({ kind: "link", draft: this.draft });
    const draft = isPresent ? null : attempt({ kind: "open", link });
    if (draft instanceof Refusal) {
      this.#announce();
      showFailure(draft.message);
    } else {
      this.commit(draft ? { draft } : this.history.present);
    }
  }

  /** @param {import("./types.js").Problem} problem */
  choose(problem) {
    this.commit(this.history.lastOf(problem.opening.problem) ?? openingOf(problem));
  }

  /** @param {import("./history.js").Version} version */
  commit(version) {
    this.history.push(version);
    this.#settle();
  }

  undo() {
    this.history.undo();
    this.#settle();
  }

  redo() {
    this.history.redo();
    this.#settle();
  }

  /** @param {boolean} isTrying */
  setMode(isTrying) {
    this.isTrying = isTrying;
    document.body.classList.toggle("is-trying", isTrying);
    byId("mode-draw").ariaPressed = String(!isTrying);
    byId("mode-try").ariaPressed = String(isTrying);
    this.viewer.board.pointAt(-1);
    this.dispatchEvent(new Event("mode"));
    if (this.outcome) this.#show(this.outcome);
  }

  /**
   * Solves and shows a maze, which may be one in the middle of a stroke.
   * @param {Draft} draft
   */
  preview(draft) {
    const outcome = ask({ kind: "draw", draft });
    if (outcome.standing === "unfinished") this.solver.solve(draft, (better) => this.#show(better));
    else this.solver.cancel();
    this.#show(outcome);
  }

  #settle() {
    byId("failure").hidden = true;
    history.replaceState(null, "", `#${ask({ kind: "link", draft: this.draft })}`);
    this.#announce();
  }

  #announce() {
    if (this.draft.problem !== this.#shownProblem) this.dispatchEvent(new Event("problem"));
    this.#shownProblem = this.draft.problem;
    this.dispatchEvent(new Event("maze"));
    this.preview(this.draft);
  }

  /** @param {import("./types.js").Outcome} outcome */
  #show(outcome) {
    this.outcome = outcome;
    document.body.classList.toggle("refused", outcome.standing === "refused");
    if (!this.isTrying) this.viewer.open(outcome.scene);
    this.dispatchEvent(new Event("outcome"));
  }
}

/**
 * @param {import("./types.js").Problem} problem
 * @returns {import("./history.js").Version}
 */
function openingOf({ opening, openingShape }) {
  return { draft: opening, origin: { shape: openingShape, seed: 1 } };
}
