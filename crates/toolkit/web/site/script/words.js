import { byId } from "../../../view/page/script/dom.js";
import { filled } from "../../../view/page/script/words.js";

// The playground's own words, and a line that shows some for a moment.

/** @type {import("./types.js").SiteWords | undefined} */
let words;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let noticeTimer;

/** @param {import("./types.js").SiteWords} chosen */
export function setSiteWords(chosen) {
  words = chosen;
}

/**
 * @param {keyof import("./types.js").SiteWords} id
 * @param {(string | number)[]} facts
 */
export function say(id, ...facts) {
  return filled(words?.[id] ?? id, facts);
}

/** @param {string} text */
export function notify(text) {
  const notice = Object.assign(byId("notice"), { textContent: text, hidden: false });
  // An open dialog covers all else.
  (document.querySelector("dialog[open]") ?? document.body).append(notice);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => Object.assign(notice, { hidden: true }), 2000 + 50 * text.length);
}
