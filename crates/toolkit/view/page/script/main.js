import { Board } from "./board.js";
import { byId, find } from "./dom.js";
import { Player } from "./player.js";
import { Sidebar } from "./sidebar.js";
import { loadStory } from "./story.js";
import { watchTheme } from "./theme.js";
import { Timeline } from "./timeline.js";
import { page, say } from "./words.js";

// Opens a maze, and ties the buttons and keys to its board and player.

const ZOOM_STEP = 2;

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Shows a scene at its last frame, where the whole solution is in view.
 * @param {import("./data.js").SceneData} data
 * @param {AbortSignal} signal Closes it.
 */
async function openScene(data, signal) {
  const story = await loadStory(data);
  if (signal.aborted) return;
  const timeline = new Timeline(story);
  const board = new Board(story, signal);
  const sidebar = new Sidebar(story, timeline, (frame) => {
    board.canvas.scrollIntoView({ block: "nearest" });
    player.playFrom(frame);
  });
  const onMoment = (/** @type {import("./timeline.js").Moment} */ moment) => {
    board.show(moment);
    sidebar.show(moment);
  };
  const player = new Player(timeline, onMoment, signal);
  const onTheme = () => {
    sidebar.drawLegend();
    board.redraw();
  };
  document.addEventListener("themechange", onTheme, { signal });
  bindControls(board, player, signal);
  player.seek(timeline.lastFrame);
}

/**
 * @param {Board} board
 * @param {Player} player
 * @param {AbortSignal} signal
 */
function bindControls(board, player, signal) {
  /** @type {{ button?: string, keys: string[], run: () => void }[]} */
  const commands = [
    { button: "play", keys: [" "], run: () => player.toggle() },
    { button: "first", keys: ["Home"], run: () => player.seek(0) },
    { button: "last", keys: ["End"], run: () => player.seek(player.timeline.lastFrame) },
    { button: "back", keys: ["ArrowLeft"], run: () => player.step(-1) },
    { button: "forward", keys: ["ArrowRight"], run: () => player.step(1) },
    { button: "zoom-in", keys: ["+", "="], run: () => board.zoom(ZOOM_STEP) },
    { button: "zoom-out", keys: ["-"], run: () => board.zoom(1 / ZOOM_STEP) },
    { button: "zoom-fit", keys: ["0"], run: () => board.zoom(0) },
    { keys: ["["], run: () => player.skip(-1) },
    { keys: ["]"], run: () => player.skip(1) },
    { keys: ["Escape"], run: () => board.pointAt(-1) },
  ];
  for (const { button, run } of commands) {
    if (button) byId(button).addEventListener("click", run, { signal });
  }

  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const { key, target } = event;
    const pressesControl =
      key === " " && target instanceof Element && target.matches("button, summary");
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (pressesControl || isShortcut || target instanceof HTMLSelectElement) return;
    const arrow = event.shiftKey && ARROWS[key];
    const command = commands.find(({ keys }) => keys.includes(key));
    if (arrow) board.movePointer(...arrow);
    else command?.run();
    if (arrow || command) event.preventDefault();
  };
  document.addEventListener("keydown", onKey, { signal });
}

function startPage() {
  const { scenes } = page;
  const chooser = find("maze", HTMLSelectElement);
  chooser.append(...scenes.map(({ name, answer }) => new Option(`${name}: ${answer}`)));
  chooser.hidden = scenes.length < 2;
  byId("name").hidden = !chooser.hidden;
  watchTheme(byId("theme"), () => document.dispatchEvent(new Event("themechange")));

  let current = new AbortController();
  const openChosen = () => {
    current.abort();
    current = new AbortController();
    openScene(scenes[chooser.selectedIndex], current.signal).catch((error) => {
      byId("failure").textContent = say("failure", String(error));
      byId("failure").hidden = false;
      throw error;
    });
  };
  chooser.addEventListener("change", openChosen);
  openChosen();
}

startPage();
