import { clamp } from "./dom.js";

// The order of playback: each stage's wave, a frame for each distance, and then its parts, a frame
// for each step.

/**
 * @typedef {object} Chapter
 * @property {string} title
 * @property {import("./story.js").Story["stages"][number]} stage
 * @property {number | null} part Its number among all parts, or null for a wave.
 * @property {number} firstFrame
 * @property {number} frames
 * @property {number} stepsBefore
 * @property {number} framesPerSecond
 */

/**
 * @typedef {object} Moment
 * @property {number} frame
 * @property {Chapter} chapter
 * @property {number} radius How far the stage's wave has spread.
 * @property {number} step How many steps have been taken.
 * @property {number} glide The share of the next step that is done.
 * @property {boolean} isLast
 */

/**
 * The pace at which a short part can be followed, and a long one still ends soon.
 * @param {number} frames
 * @param {number} longestSeconds
 */
function pace(frames, longestSeconds) {
  return Math.max(clamp(frames / 4, 4, 14), frames / longestSeconds);
}

export class Timeline {
  /** @type {Chapter[]} */
  chapters = [];
  lastFrame = -1;

  /** @param {import("./story.js").Story} story */
  constructor(story) {
    let part = 0;
    for (const stage of story.stages) {
      const frames = stage.wave.horizon + 1;
      let stepsBefore = stage.firstStep;
      const { title } = stage;
      this.#add({
        title,
        stage,
        part: null,
        frames,
        stepsBefore,
        framesPerSecond: pace(frames, 6),
      });

      const seconds = clamp(4 * stage.parts.length, 8, 90);
      const framesPerSecond = pace(stage.lastStep - stage.firstStep, seconds);
      for (const [title, steps] of stage.parts) {
        if (steps > 0)
          this.#add({ title, stage, part, frames: steps, stepsBefore, framesPerSecond });
        stepsBefore += steps;
        part++;
      }
    }
  }

  /** @param {Omit<Chapter, "firstFrame">} chapter */
  #add(chapter) {
    this.chapters.push({ ...chapter, firstFrame: this.lastFrame + 1 });
    this.lastFrame += chapter.frames;
  }

  /** @param {number} frame */
  chapterAt(frame) {
    return this.chapters.findLast((chapter) => chapter.firstFrame <= frame) ?? this.chapters[0];
  }

  /**
   * @param {number} position A frame, and a share of the way to the next.
   * @returns {Moment}
   */
  momentAt(position) {
    const frame = Math.floor(position);
    const chapter = this.chapterAt(frame);
    const isWave = chapter.part === null;
    const done = frame - chapter.firstFrame;
    return {
      frame,
      chapter,
      radius: isWave ? done : chapter.stage.wave.horizon,
      step: chapter.stepsBefore + (isWave ? 0 : done + 1),
      glide: this.chapterAt(frame + 1).part === null ? 0 : position - frame,
      isLast: frame === this.lastFrame,
    };
  }
}
