import { byId, find, isTyped, make, press } from "../../../view/page/script/dom.js";
import { colour } from "../../../view/page/script/theme.js";
import { boxSwatch, pieceSwatch } from "../../../view/page/script/tokens.js";
import { ARROWS } from "../../../view/page/script/viewer.js";
import { Stroke } from "./stroke.js";
import { say } from "./words.js";

// Drawing: the palette, and strokes by pointer or by keyboard.

const HAND_ICON =
  '<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M12 3v18M3 12h18M9 6l3-3l3 3M9 18l3 3l3-3M6 9l-3 3l3 3M18 9l3 3l-3 3"/></svg>';

export class Editor {
  /** An index among the problem's tools. The one after them is the hand, which paints nothing. */
  #chosen = 0;

  /** @param {import("./desk.js").Desk} desk */
  constructor(desk) {
    this.desk = desk;
    this.board = desk.viewer.board;
    desk.addEventListener("problem", () => {
      this.#chosen = 0;
      this.#drawPalette();
    });
    desk.addEventListener("mode", () => this.#arm());
    desk.addEventListener("maze", () => {
      find("undo", HTMLButtonElement).disabled = !desk.history.canUndo;
      find("redo", HTMLButtonElement).disabled = !desk.history.canRedo;
    });
    document.addEventListener("themechange", () => this.#drawPalette());
    document.addEventListener("keydown", (event) => this.#onKey(event), { capture: true });
    byId("undo").addEventListener("click", () => desk.undo());
    byId("redo").addEventListener("click", () => desk.redo());
  }

  /** The symbol that is painted, or nothing for the hand. */
  get #tool() {
    return this.desk.problem.tools.at(this.#chosen)?.symbol;
  }

  #drawPalette() {
    const hand = make("i");
    hand.innerHTML = HAND_ICON;
    const tools = this.desk.problem.tools.map(({ name, piece, colours }) => ({
      name,
      picture: piece ? pieceSwatch(piece) : boxSwatch(colour(colours)),
    }));
    const buttons = [...tools, { name: say("hand"), picture: hand }].map((tool, index) => {
      const label = index < tools.length ? [make("span", [tool.name])] : [];
      const button = make("button", [tool.picture, ...label]);
      Object.assign(button, { title: `${tool.name} (${index + 1})`, ariaLabel: tool.name });
      button.addEventListener("click", () => this.#choose(index));
      return button;
    });
    byId("tools").replaceChildren(...buttons);
    this.#arm();
  }

  /** @param {number} index */
  #choose(index) {
    this.#chosen = index;
    this.#arm();
  }

  /** Tells the board and the palette what a drag does now. */
  #arm() {
    const { board, desk } = this;
    press(byId("tools"), this.#chosen);
    board.isEditable = !desk.isTrying;
    board.gestures.onPress = desk.isTrying ? null : (point) => this.#press(point);
    board.gestures.describesOnHover = !desk.isTrying && this.#tool === undefined;
    board.canvas.classList.toggle("painting", !desk.isTrying && this.#tool !== undefined);
  }

  /**
   * @param {import("../../../view/page/script/tokens.js").Point} start
   * @returns {import("../../../view/page/script/gestures.js").Stroke | null}
   */
  #press(start) {
    const { board, desk } = this;
    const cellAt = (/** @type {typeof start} */ { x, y }) =>
      board.camera.cellAt(board.camera.toWorld(x, y));
    const picked = board.pick(start);
    const isOnMarker = desk.problem.tools.some(
      ({ symbol, isMarker }) => isMarker && symbol === desk.draft.cells[picked],
    );
    const cell = isOnMarker ? picked : cellAt(start);
    if (cell < 0 || this.#tool === undefined) return null;

    const stroke = new Stroke(desk.problem, desk.draft, this.#tool, cell);
    desk.preview(stroke.draft);
    return {
      move: (point) => stroke.extend(cellAt(point)) && desk.preview(stroke.draft),
      end: (isKept) => {
        const isChanged = isKept && stroke.draft.cells !== stroke.base.cells;
        if (isChanged) desk.commit({ draft: stroke.draft });
        else desk.preview(desk.draft);
      },
    };
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { board, desk } = this;
    if (desk.isTrying || isTyped(event) || event.altKey) return;
    // By its place, a shortcut works in a Russian layout too.
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.slice(3);
    const arrow = event.target === board.canvas ? ARROWS[event.key] : undefined;
    const number = Number(event.key);
    if (event.ctrlKey || event.metaKey) {
      if (letter === "Y" || (letter === "Z" && event.shiftKey)) desk.redo();
      else if (letter === "Z") desk.undo();
      else return;
    } else if (arrow) {
      board.movePointer(...arrow);
      if (event.shiftKey) this.#paintPointed(false);
    } else if (event.key === "Enter" && event.target === board.canvas) {
      this.#paintPointed(true);
    } else if (number >= 1 && number <= desk.problem.tools.length + 1) {
      this.#choose(number - 1);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {boolean} mayErase */
  #paintPointed(mayErase) {
    const { board, desk } = this;
    if (board.pointedCell < 0 || this.#tool === undefined) return;
    const stroke = new Stroke(desk.problem, desk.draft, this.#tool, board.pointedCell, mayErase);
    desk.commit({ draft: stroke.draft });
  }
}
