// The player's words in the reader's language.

/** @type {import("./data.js").Words | undefined} */
let words;

/** @param {import("./data.js").Words} chosen */
export function setWords(chosen) {
  words = chosen;
}

/**
 * A text with its `{0}` and `{1}` replaced.
 * @param {string} text
 * @param {(string | number)[]} facts
 */
export function filled(text, facts) {
  return text.replace(/\{(\d)\}/g, (_, index) => String(facts[index]));
}

/**
 * @param {keyof import("./data.js").Words} id
 * @param {(string | number)[]} facts
 */
export function say(id, ...facts) {
  return filled(words?.[id] ?? id, facts);
}
