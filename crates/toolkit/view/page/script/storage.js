// What the browser keeps for the page. It may refuse, as in a private window, and then nothing is kept.

/** @typedef {"localStorage" | "sessionStorage"} Store */

/**
 * @param {Store} store
 * @param {string} name
 */
export function recall(store, name) {
  try {
    return window[store].getItem(`mazes-${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {Store} store
 * @param {string} name
 * @param {string | null} value Null forgets it.
 */
export function keep(store, name, value) {
  try {
    window[store].removeItem(`mazes-${name}`);
    if (value !== null) window[store].setItem(`mazes-${name}`, value);
  } catch {
    // Then it lasts as long as the page.
  }
}
