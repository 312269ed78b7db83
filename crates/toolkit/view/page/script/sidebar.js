import { byId, make, penOf } from "./dom.js";
import { colour } from "./theme.js";
import { drawToken } from "./tokens.js";
import { say } from "./words.js";

// The words around the board: the heading, the reasons, the legend, the table and the meter.

const SWATCH = 22;
/** More cells than this blur together when they are all in view. */
const MANY_CELLS = 100_000;

export class Sidebar {
  /** @type {{ element: HTMLElement, holds: (chapter: import("./timeline.js").Chapter) => boolean }[]} */
  #links = [];
  /** @type {import("./timeline.js").Chapter | null} */
  #chapter = null;

  /**
   * @param {import("./story.js").Story} story
   * @param {import("./timeline.js").Timeline} timeline
   * @param {(frame: number) => void} playFrom
   */
  constructor(story, timeline, playFrom) {
    this.story = story;
    const { name, headline, answer, reasons, size, meter, limit } = story.data;
    const sides = size.slice(size[0] > 1 ? 0 : 1);
    document.title = name;
    byId("name").textContent = name;
    byId("size").textContent = sides.join(" × ");
    byId("headline").textContent = headline;
    byId("answer").textContent = answer;
    byId("reasons").replaceChildren(...reasons.map((reason) => make("p", [reason])));
    byId("meter").hidden = story.totals.length < 2;
    byId("meter-name").textContent = meter;
    byId("limit").textContent = limit === null ? "" : ` / ${limit}`;
    byId("gauge").hidden = limit === null;
    this.#listParts(timeline, playFrom);
    this.#fillTable(timeline, playFrom);
    this.drawLegend();
  }

  /**
   * A button for each search, and one for each walk.
   * @param {import("./timeline.js").Timeline} timeline
   * @param {(frame: number) => void} playFrom
   */
  #listParts({ chapters }, playFrom) {
    const openers = chapters.filter(
      ({ part, stage, stepsBefore }) => part === null || stepsBefore === stage.firstStep,
    );
    const items = openers.map(({ title, stage, part, firstFrame }) => {
      const element = make("button", [
        part !== null && stage.parts.length > 1 ? say("walk") : title,
      ]);
      element.style.setProperty("--tone", `var(--${stage.tone})`);
      element.addEventListener("click", () => playFrom(firstFrame));
      this.#links.push({
        element,
        holds: (chapter) => chapter.stage === stage && (chapter.part === null) === (part === null),
      });
      return make("li", [element]);
    });
    byId("parts").replaceChildren(...items);
  }

  /**
   * @param {import("./timeline.js").Timeline} timeline
   * @param {(frame: number) => void} playFrom
   */
  #fillTable({ chapters }, playFrom) {
    const { table } = this.story.data;
    byId("table").hidden = table === null;
    if (table === null) return;
    const alignment = table.columns.map(({ numeric }) => (numeric ? "numeric" : ""));
    const headings = table.columns.map(({ name }, column) => make("th", [name], alignment[column]));
    const rows = table.rows.map(([first, ...rest], part) => {
      const contents = [make("button", [first], "link"), ...rest];
      const cells = contents.map((content, column) => make("td", [content], alignment[column]));
      const element = make("tr", cells);
      if (table.alert?.row === part) {
        element.className = "alert";
        cells[cells.length - 1].dataset.note = table.alert.note;
      }
      const holds = (/** @type {import("./timeline.js").Chapter} */ chapter) =>
        chapter.part === part;
      element.addEventListener("click", () => playFrom(chapters.find(holds)?.firstFrame ?? 0));
      this.#links.push({ element, holds });
      return element;
    });
    byId("table").replaceChildren(make("thead", [make("tr", headings)]), make("tbody", rows));
  }

  drawLegend() {
    const { legend } = this.story.data;
    const items = legend.map(([entry, name]) =>
      make("li", [swatch((pen) => this.#drawSwatch(pen, entry)), name]),
    );
    byId("legend").replaceChildren(...items);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {import("./data.js").SwatchData} entry
   */
  #drawSwatch(pen, entry) {
    const box = (/** @type {string} */ fill, inset = 2) => {
      pen.fillStyle = fill;
      pen.beginPath();
      pen.roundRect(2, inset, SWATCH - 4, SWATCH - 2 * inset, 3);
      pen.fill();
    };
    if (entry.kind === "piece") {
      drawSwatchToken(pen, this.story.data.pieces[entry.piece], entry.numbered ? 1 : 0);
    } else if (entry.kind === "terrain") {
      box(colour(entry.colours));
    } else if (entry.kind === "route") {
      box(colour(entry.tone), 8.5);
    } else {
      box(colour(entry.tone, 0.3));
    }
  }

  /** @param {import("./timeline.js").Moment} moment */
  show(moment) {
    const { chapter, step, isLast } = moment;
    const title = isLast ? say("answer", this.story.data.answer) : chapter.title;
    const ending = this.story.terrain.length > MANY_CELLS ? "endingOfLarge" : "ending";
    const status = isLast ? say(ending) : describeMoment(moment);
    byId("chapter").textContent = title;
    byId("status").textContent = status;
    byId("scrubber").ariaValueText = `${title}. ${status}`;

    const load = this.story.loadAfter(step);
    const carried = load ? [swatch((pen) => drawSwatchToken(pen, load)), load.carried ?? ""] : [];
    byId("load").replaceChildren(...carried);
    this.#showMeter(step);

    if (chapter === this.#chapter) return;
    this.#chapter = chapter;
    for (const { element, holds } of this.#links) element.ariaCurrent = String(holds(chapter));
    // Beside the board the table follows the walk. Under it, that would scroll the board away.
    const aside = byId("sidebar");
    if (!isLast && aside.scrollHeight > aside.clientHeight) {
      aside.querySelector("tr[aria-current=true]")?.scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {number} step */
  #showMeter(step) {
    const { totals, data } = this.story;
    const limit = data.limit ?? Number.POSITIVE_INFINITY;
    const whole = Math.max(limit, totals[totals.length - 1], 1);
    byId("total").textContent = String(totals[step]);
    byId("gauge-fill").style.width = `${(100 * totals[step]) / whole}%`;
    byId("gauge-limit").style.left = `calc(${(100 * limit) / whole}% - 2px)`;
    document.body.classList.toggle("over", totals[step] >= limit);
  }
}

/** @param {import("./timeline.js").Moment} moment */
function describeMoment({ chapter, radius, step }) {
  if (chapter.part !== null) return say("step", step - chapter.stepsBefore, chapter.frames);
  const { horizon } = chapter.stage.wave;
  return say(radius === horizon ? "spread" : "spreading", radius);
}

/** @param {(pen: CanvasRenderingContext2D) => void} draw */
function swatch(draw) {
  const canvas = make("canvas", [], "swatch");
  const side = Math.round(SWATCH * devicePixelRatio);
  Object.assign(canvas, { width: side, height: side });
  const pen = penOf(canvas);
  pen.scale(devicePixelRatio, devicePixelRatio);
  draw(pen);
  return canvas;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {import("./data.js").PieceData} piece
 */
function drawSwatchToken(pen, piece, number = 0) {
  drawToken(pen, { x: SWATCH / 2, y: SWATCH / 2 }, number > 0 ? 8.2 : 9.8, piece, number);
}
