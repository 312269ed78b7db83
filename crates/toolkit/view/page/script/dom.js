// Finding and making elements. Text only ever goes in as text.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`The page has no ${type.name} #${id}.`);
  return element;
}

/** @param {string} id */
export function byId(id) {
  return find(id, HTMLElement);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {(Node | string)[]} children
 */
export function make(tag, children = [], className = "") {
  const element = document.createElement(tag);
  for (const child of children) element.append(child);
  if (className) element.className = className;
  return element;
}

/**
 * Marks one button of a group as the pressed one.
 * @param {HTMLElement} group
 * @param {number} chosen
 */
export function press(group, chosen) {
  for (const [index, button] of [...group.children].entries()) {
    button.ariaPressed = String(index === chosen);
  }
}

/** @param {string} text */
export function showFailure(text) {
  Object.assign(byId("failure"), { textContent: text, hidden: false });
}

/**
 * Whether a key belongs to the field that has the focus.
 * @param {KeyboardEvent} event
 */
export function isTyped({ target }) {
  return target instanceof Element && target.closest("dialog, input[type=number]") !== null;
}

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser cannot draw on a canvas.");
  return pen;
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}
