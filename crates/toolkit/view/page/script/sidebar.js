import { byId, make } from "./dom.js";
import { colour } from "./theme.js";
import { boxSwatch, pieceSwatch } from "./tokens.js";
import { say } from "./words.js";

// The words around the board: the heading, the reasons, the legend, the table and the meter.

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
    byId("why").hidden = reasons.length === 0;
    byId("reasons").replaceChildren(...reasons.map((reason) => make("p", [reason])));
    byId("meter").hidden = story.totals.length < 2;
    byId("meter-name").textContent = meter;
    byId("limit").textContent = limit === null ? "" : ` / ${limit}`;
    byId("gauge").hidden = limit === null;
    this.#listParts(timeline, playFrom);
    this.#fillTable(timeline, playFrom);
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
    byId("watch").hidden = this.story.waves[0].measure === null;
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

  /** The board shows one search at a time, and so does its legend. */
  drawLegend() {
    const { legend, pieces } = this.story.data;
    const isShown = (/** @type {import("./data.js").SwatchData} */ entry) =>
      entry.kind !== "wave" || entry.tone === this.#chapter?.stage.tone;
    const swatch = (/** @type {import("./data.js").SwatchData} */ entry) => {
      if (entry.kind === "piece") return pieceSwatch(pieces[entry.piece], entry.numbered ? 1 : 0);
      if (entry.kind === "terrain") return boxSwatch(colour(entry.colours));
      return entry.kind === "route"
        ? boxSwatch(colour(entry.tone), 8.5)
        : boxSwatch(colour(entry.tone, 0.3));
    };
    const shown = legend.filter(([entry]) => isShown(entry));
    byId("legend").replaceChildren(
      ...shown.map(([entry, name]) => make("li", [swatch(entry), name])),
    );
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
    const carried = load ? [pieceSwatch(load), load.carried ?? ""] : [];
    byId("load").replaceChildren(...carried);
    this.#showMeter(step);

    if (chapter === this.#chapter) return;
    const isNewStage = chapter.stage !== this.#chapter?.stage;
    this.#chapter = chapter;
    for (const { element, holds } of this.#links) element.ariaCurrent = String(holds(chapter));
    if (isNewStage) this.drawLegend();
  }

  /** @param {number} step */
  #showMeter(step) {
    const { totals, stages, data } = this.story;
    const limit = data.limit ?? Number.POSITIVE_INFINITY;
    const whole = Math.max(limit, totals[totals.length - 1], 1);
    // An answer counts each stage by itself, and so does the meter.
    const begun = stages.filter(({ firstStep }, index) => index === 0 || firstStep < step);
    const sums = begun.map(
      (stage) => totals[Math.min(step, stage.lastStep)] - totals[stage.firstStep],
    );
    byId("total").textContent = sums.join(" + ");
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
