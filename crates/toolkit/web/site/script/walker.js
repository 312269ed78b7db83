import { byId, isTyped, make } from "../../../view/page/script/dom.js";
import { attempt, Refusal } from "./engine.js";
import { say } from "./words.js";

// "Try it yourself": the user's own route, which the engine checks as `replay` does.

/** @type {Record<string, string | undefined>} */
const LETTERS = { ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R" };

export class Walker {
  #route = "";
  /** @type {import("./types.js").Outcome | null} */
  #walked = null;
  #isComparing = false;

  /** @param {import("./desk.js").Desk} desk */
  constructor(desk) {
    this.desk = desk;
    this.board = desk.viewer.board;
    byId("moment").after(byId("walk-status"));
    byId("transport").after(byId("pad"));

    desk.addEventListener("problem", () => this.#listActions());
    desk.addEventListener("maze", () => this.#restart());
    desk.addEventListener("outcome", () => this.#report());
    desk.addEventListener("mode", () => {
      this.board.gestures.onTap = desk.isTrying ? (point) => this.#tap(point) : null;
      this.#restart();
    });
    for (const letter of "UDLR") {
      byId(`walk-${letter}`).addEventListener("click", () => this.#step(letter));
    }
    byId("take-back").addEventListener("click", () => this.#takeBack());
    byId("restart").addEventListener("click", () => this.#restart());
    byId("compare").addEventListener("click", () => {
      this.#isComparing = true;
      this.#report();
    });
    document.addEventListener("keydown", (event) => this.#onKey(event), { capture: true });
  }

  #listActions() {
    const buttons = this.desk.problem.actions.map(([letter, name]) => {
      const button = make("button", [name]);
      button.addEventListener("click", () => this.#extend([letter]));
      return button;
    });
    byId("actions").replaceChildren(...buttons);
  }

  #restart() {
    [this.#route, this.#walked, this.#isComparing] = ["", null, false];
    if (this.desk.isTrying) this.#walk("");
  }

  #takeBack() {
    this.#walk(this.#route.slice(0, -1));
  }

  /**
   * A small letter acts on the cell that way, as a blast does, where a step cannot enter it.
   * @param {string} letter
   */
  #step(letter) {
    return this.#extend([letter, letter.toLowerCase()]);
  }

  #act() {
    this.#extend(this.desk.problem.actions.map(([letter]) => letter));
  }

  /**
   * Adds the first of these that is legal, or else says why the first is not.
   * @param {string[]} letters
   * @returns {boolean} Whether the first was.
   */
  #extend(letters) {
    if (this.#walked?.standing !== "unfinished") return false;
    /** @type {Refusal[]} */
    const refusals = [];
    for (const letter of letters) {
      const refusal = this.#walk(this.#route + letter);
      if (!refusal) return refusals.length === 0;
      refusals.push(refusal);
    }
    if (refusals.length > 0) tell(refusals[0].message, "refusal");
    return false;
  }

  /**
   * Takes a route for the user's, unless it is refused.
   * @param {string} route
   */
  #walk(route) {
    const walked = attempt({ kind: "walk", draft: this.desk.draft, route });
    if (walked instanceof Refusal) return walked;
    [this.#route, this.#walked] = [route, walked];
    this.desk.viewer.open(walked.scene).then(() => this.board.revealHero());
    this.#report();
    return null;
  }

  /** Says how the walk stands against the solution, once it is over or that is asked for. */
  #report() {
    const [walked, solved] = [this.#walked, this.desk.outcome];
    if (!walked || !solved) return;
    const [{ total }, best] = [walked, solved.standing === "best" ? solved.total : null];
    if (walked.standing === "refused") {
      tell(walked.scene.reasons[0], "refusal");
    } else if (walked.standing === "finished") {
      if (best === null) tell(say("walkIsUnranked", total));
      else if (total === best) tell(say("walkIsBest", total), "done");
      else tell(say(total > best ? "walkIsLonger" : "walkIsShorter", total, best));
    } else if (!this.#isComparing) {
      tell(say("walkOn"));
    } else if (best === null) {
      tell(say("bestUnknown"));
    } else {
      tell(say(best > 0 ? "bestIs" : "answerIs", solved.scene.answer, best));
    }
  }

  /**
   * Walks towards a point in a straight line. A tap on the hero, or on another level, acts.
   * @param {import("../../../view/page/script/tokens.js").Point} point
   */
  #tap({ x, y }) {
    const { camera, hero } = this.board;
    const middle = camera.middleOf(hero);
    const [right, down] = [(x - middle.x) / camera.cellWidth, (y - middle.y) / camera.cellHeight];
    const steps = Math.round(Math.max(Math.abs(right), Math.abs(down)));
    const cell = camera.cellAt(camera.toWorld(x, y));
    const level = Math.floor(cell / (camera.size.rows * camera.size.columns));
    if (steps === 0 || (cell >= 0 && level !== hero.level)) return this.#act();
    const letter =
      Math.abs(right) > Math.abs(down) ? "LR"[Number(right > 0)] : "UD"[Number(down > 0)];
    // Only a tap on the very next cell may blast it.
    if (steps === 1) return void this.#step(letter);
    let left = steps;
    while (left > 0 && this.#extend([letter])) left--;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, target } = event;
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
    if (
      !this.desk.isTrying ||
      isShortcut ||
      isTyped(event) ||
      target instanceof HTMLSelectElement
    ) {
      return;
    }
    const pressesControl = target instanceof Element && target.matches("button, summary");
    const letter = LETTERS[key];
    if (letter) this.#step(letter);
    else if ((key === " " || key === "Enter") && !pressesControl) this.#act();
    else if (key === "Backspace") this.#takeBack();
    else if (key === "Home") this.#restart();
    else return;
    event.preventDefault();
  }
}

/** @param {string} text */
function tell(text, mood = "") {
  Object.assign(byId("walk-status"), { textContent: text, className: `trying ${mood}` });
}
