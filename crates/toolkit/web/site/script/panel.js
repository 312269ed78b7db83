import { byId, clamp, find, make } from "../../../view/page/script/dom.js";
import { attempt, Refusal } from "./engine.js";
import { notify, say } from "./words.js";

// Where the maze comes from, its size, and the numbers of its rules.

/** @typedef {[number, number, number]} Sides */

export class Panel {
  #origin = find("origin", HTMLSelectElement);
  #sides = ["levels", "rows", "columns"].map((id) => find(id, HTMLInputElement));
  /** @type {HTMLInputElement[]} */
  #settings = [];

  /** @param {import("./desk.js").Desk} desk */
  constructor(desk) {
    this.desk = desk;
    desk.addEventListener("problem", () => this.#build());
    desk.addEventListener("maze", () => this.#fill());
    this.#origin.addEventListener("change", () => this.#start());
    byId("another").addEventListener("click", () => this.#start(true));
    for (const side of this.#sides) side.addEventListener("change", () => this.#resize());
  }

  #build() {
    const { examples, shapes, smallest, settings } = this.desk.problem;
    const group = (/** @type {string} */ label, /** @type {HTMLOptionElement[]} */ options) =>
      Object.assign(make("optgroup", options), { label });
    const example = (/** @type {unknown} */ _, /** @type {number} */ index) =>
      new Option(say("example", index + 1), String(index));
    this.#origin.replaceChildren(
      Object.assign(new Option(say("ownMaze"), ""), { hidden: true }),
      group(say("examples"), Array.from({ length: examples }, example)),
      group(
        say("shapes"),
        shapes.map(([name, about]) => new Option(about[0].toUpperCase() + about.slice(1), name)),
      ),
    );
    for (const [axis, side] of this.#sides.entries()) side.min = String(smallest[axis]);
    byId("depth").hidden = smallest[0] === 1;

    this.#settings = settings.map(([, min, max]) => {
      const field = Object.assign(make("input"), { type: "number", min, max });
      field.addEventListener("change", () => this.#changeRules());
      return field;
    });
    const labels = settings.map(([name], index) => make("label", [name, this.#settings[index]]));
    byId("settings").replaceChildren(...labels);
  }

  #fill() {
    const { draft, origin } = this.desk.history.present;
    this.#origin.value = !origin ? "" : "shape" in origin ? origin.shape : String(origin.example);
    for (const [axis, side] of this.#sides.entries()) side.valueAsNumber = draft.size[axis];
    for (const [index, field] of this.#settings.entries())
      field.valueAsNumber = draft.settings[index];
  }

  /** @param {boolean} wantsAnother Whether a generated maze is wanted whatever is chosen. */
  #start(wantsAnother = false) {
    const { draft, problem, history } = this.desk;
    const chosen = this.#origin.value;
    const isShape = problem.shapes.some(([name]) => name === chosen);
    if (!isShape && !wantsAnother) {
      const example = Number(chosen);
      return this.#commit(attempt({ kind: "example", draft, index: example }), { example });
    }
    // An example is too small to show a shape.
    const isExample = "example" in (history.present.origin ?? {});
    const size = isExample ? problem.opening.size : draft.size;
    const seed = crypto.getRandomValues(new Uint32Array(1))[0];
    this.#generate({ shape: isShape ? chosen : problem.openingShape, seed }, size);
  }

  /**
   * @param {{ shape: string, seed: number }} origin
   * @param {Sides} size
   */
  #generate(origin, size) {
    this.#commit(attempt({ kind: "generate", draft: this.desk.draft, size, ...origin }), origin);
  }

  /** A generated maze is drawn again at its new size, unless it has been edited. */
  #resize() {
    const { draft, origin } = this.desk.history.present;
    const [levels, rows, columns] = this.#sides.map((side, axis) => whole(side, draft.size[axis]));
    if (origin && "shape" in origin) this.#generate(origin, [levels, rows, columns]);
    else this.#commit(attempt({ kind: "resize", draft, size: [levels, rows, columns] }));
  }

  #changeRules() {
    const { draft, origin } = this.desk.history.present;
    const settings = this.#settings.map((field, index) => whole(field, draft.settings[index]));
    this.#commit({ ...draft, settings }, origin);
  }

  /**
   * @param {import("./types.js").Draft | Refusal} draft
   * @param {import("./history.js").Version["origin"]} [origin]
   */
  #commit(draft, origin) {
    if (!(draft instanceof Refusal)) return this.desk.commit({ draft, origin });
    notify(draft.message);
    this.#fill();
  }
}

/**
 * The nearest whole number that a field allows.
 * @param {HTMLInputElement} field
 * @param {number} ifEmpty
 */
function whole({ valueAsNumber, min, max }, ifEmpty) {
  if (Number.isNaN(valueAsNumber)) return ifEmpty;
  return clamp(Math.round(valueAsNumber), Number(min), Number(max || 2 ** 31));
}
