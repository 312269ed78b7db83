import { keep, recall } from "./storage.js";

// Light and dark, and the page's colours in the forms that a canvas needs.

/** @typedef {import("./data.js").Rgb} Rgb */
/** @typedef {import("./data.js").Tone | "paper" | "muted" | "rule" | "floor"} ColourName */
/** @typedef {ColourName | [Rgb, Rgb]} Paint One of the page's, or a light and a dark one. */

/** @type {Map<ColourName, Rgb>} */
const knownColours = new Map();

/**
 * Follows the system's theme, unless the button has chosen the other one.
 * @param {HTMLElement} button
 * @param {() => void} onChange
 */
export function watchTheme(button, onChange) {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = (/** @type {boolean} */ isDark) => {
    dataset.theme = isDark ? "dark" : "light";
    knownColours.clear();
    onChange();
  };
  const applyKept = () => {
    const kept = recall("localStorage", "theme");
    apply(kept === null ? system.matches : kept === "dark");
  };
  system.addEventListener("change", applyKept);
  button.addEventListener("click", () => {
    const isDark = dataset.theme !== "dark";
    keep("localStorage", "theme", isDark === system.matches ? null : isDark ? "dark" : "light");
    apply(isDark);
  });
  applyKept();
}

/** @param {Paint} name */
function rgb(name) {
  if (Array.isArray(name)) return name[document.documentElement.dataset.theme === "dark" ? 1 : 0];
  let channels = knownColours.get(name);
  if (!channels) {
    const hex = getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
    const value = Number.parseInt(hex.trim().slice(1), 16);
    channels = [value >> 16, (value >> 8) & 255, value & 255];
    knownColours.set(name, channels);
  }
  return channels;
}

/**
 * One colour with a share of another in it.
 * @param {Paint} base
 * @param {ColourName} tint
 * @param {number} share
 */
export function blend(base, tint, share) {
  return rgb(base).map((channel, index) =>
    Math.round(channel + (rgb(tint)[index] - channel) * share),
  );
}

/** @param {Paint} name */
export function colour(name, opacity = 1) {
  return `rgb(${rgb(name).join(" ")} / ${opacity})`;
}
