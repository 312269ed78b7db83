import init, { reply } from "../../../../../target/site-glue/playground.js";

// Asks the WebAssembly. `src/engine.rs` is the other half.

/** @typedef {import("./types.js").Draft} Draft */
/** @typedef {import("./types.js").Outcome} Outcome */

/**
 * @typedef {object} Replies
 * @property {import("./types.js").Setup} setup
 * @property {Draft} open
 * @property {import("./types.js").Reading} read
 * @property {Draft} example
 * @property {Draft} generate
 * @property {Draft} resize
 * @property {Outcome} draw
 * @property {Outcome} solve
 * @property {Outcome} walk
 * @property {string} decode
 * @property {string} input
 * @property {string} link
 */

/** What the engine will not do, and why, in the reader's language. */
export class Refusal extends Error {
  /** @param {import("./types.js").Fault} fault */
  constructor({ text, place }) {
    super(text);
    this.place = place;
  }
}

let locale = "en";

/**
 * @param {WebAssembly.Module} module
 * @param {string} language
 */
export async function startEngine(module, language) {
  await init({ module_or_path: module });
  locale = language;
}

/**
 * @template {import("./types.js").Request} R
 * @param {R} request
 * @returns {Replies[R["kind"]]}
 * @throws {Refusal}
 */
export function ask(request, bytes = new Uint8Array()) {
  const { value, fault } = JSON.parse(reply(locale, JSON.stringify(request), bytes));
  if (fault) throw new Refusal(fault);
  return value;
}

/**
 * As `ask`, but a refusal is returned.
 * @template {import("./types.js").Request} R
 * @param {R} request
 * @param {Uint8Array<ArrayBuffer>} [bytes]
 */
export function attempt(request, bytes) {
  try {
    return ask(request, bytes);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
