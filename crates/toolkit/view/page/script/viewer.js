import { Board } from "./board.js";
import { byId, isTyped } from "./dom.js";
import { Player } from "./player.js";
import { Sidebar } from "./sidebar.js";
import { loadStory } from "./story.js";
import { watchTheme } from "./theme.js";
import { Timeline } from "./timeline.js";

// The board, the player and the words around them, with their buttons and keys.

const ZOOM_STEP = 2;

/** @type {Record<string, [number, number] | undefined>} To the right and down. */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export class Viewer {
  board = new Board();
  player = new Player(
    (moment) => this.#show(moment),
    () => this.board.fastestPace,
  );
  /** @type {Sidebar | null} */
  #sidebar = null;
  #opened = 0;

  constructor() {
    watchTheme(byId("theme"), () => document.dispatchEvent(new Event("themechange")));
    document.addEventListener("themechange", () => {
      this.#sidebar?.drawLegend();
      this.board.redraw();
    });
    this.#bindControls();
  }

  /**
   * Shows a scene at its last frame, where the whole solution is in view. A maze of the same size
   * as the last keeps the zoom.
   * @param {import("./data.js").SceneData} data
   */
  async open(data) {
    const number = ++this.#opened;
    const story = await loadStory(data);
    if (number !== this.#opened) return;
    const timeline = new Timeline(story);
    this.#sidebar = new Sidebar(story, timeline, (frame) => {
      this.board.canvas.scrollIntoView({ block: "nearest" });
      focusPlay();
      this.player.playFrom(frame);
    });
    this.board.open(story);
    this.player.open(timeline);
  }

  /** @param {import("./timeline.js").Moment} moment */
  #show(moment) {
    this.board.show(moment);
    this.#sidebar?.show(moment);
  }

  #bindControls() {
    const { board, player } = this;
    /** @type {{ button?: string, keys: string[], run: () => void }[]} Keys by name or by place. */
    const commands = [
      { button: "play", keys: [" "], run: () => player.toggle() },
      { button: "first", keys: ["Home"], run: () => player.seek(0) },
      { button: "last", keys: ["End"], run: () => player.seek(Number.POSITIVE_INFINITY) },
      { button: "back", keys: ["ArrowLeft"], run: () => player.step(-1) },
      { button: "forward", keys: ["ArrowRight"], run: () => player.step(1) },
      { button: "zoom-in", keys: ["+", "="], run: () => board.zoom(ZOOM_STEP) },
      { button: "zoom-out", keys: ["-"], run: () => board.zoom(1 / ZOOM_STEP) },
      { button: "zoom-fit", keys: ["0"], run: () => board.zoom(0) },
      { keys: ["[", "BracketLeft"], run: () => player.skip(-1) },
      { keys: ["]", "BracketRight"], run: () => player.skip(1) },
      { keys: ["Escape"], run: () => board.pointAt(-1) },
    ];
    for (const { button, run } of commands) {
      if (!button) continue;
      byId(button).addEventListener("click", ({ detail: clicks }) => {
        // Otherwise Space would press the same button again.
        if (clicks > 0) focusPlay();
        run();
      });
    }

    document.addEventListener("keydown", (event) => {
      const { key, code, target } = event;
      const owner = key === " " ? "button, summary, select:not(#speed)" : "select:not(#speed)";
      const isControls = target instanceof Element && target.matches(owner);
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (event.defaultPrevented || isControls || isShortcut || isTyped(event)) return;
      const arrow = event.shiftKey && ARROWS[key];
      const command = [key, code]
        .map((name) => commands.find(({ keys }) => keys.includes(name)))
        .find(Boolean);
      if (arrow) board.movePointer(...arrow);
      else command?.run();
      if (arrow || command) event.preventDefault();
    });
  }
}

function focusPlay() {
  byId("play").focus({ preventScroll: true });
}
