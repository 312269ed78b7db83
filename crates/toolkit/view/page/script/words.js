import { byId } from "./dom.js";

// The data that the page carries, and its words in the reader's language.

/** @type {import("./data.js").PageData} */
export const page = JSON.parse(byId("data").textContent);

/**
 * @param {keyof import("./data.js").Words} id
 * @param {(string | number)[]} facts
 */
export function say(id, ...facts) {
  return page.words[id].replace(/\{(\d)\}/g, (_, index) => String(facts[index]));
}
