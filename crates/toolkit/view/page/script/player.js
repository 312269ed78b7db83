import { byId, clamp, find } from "./dom.js";
import { say } from "./words.js";

// Playback: the position on the timeline, and the controls that move it.

export class Player {
  #scrubber = find("scrubber", HTMLInputElement);
  #speed = find("speed", HTMLSelectElement);
  /** A frame, and a share of the way to the next. */
  #position = 0;
  /** @type {number | null} The pending animation frame, while playing. */
  #request = null;

  /** @type {import("./timeline.js").Timeline | null} */
  #timeline = null;

  /**
   * @param {(moment: import("./timeline.js").Moment) => void} onMoment
   * @param {() => number} fastestPace The most frames in a second that can be followed just now.
   */
  constructor(onMoment, fastestPace) {
    this.onMoment = onMoment;
    this.fastestPace = fastestPace;
    this.#scrubber.addEventListener("input", () => this.seek(this.#scrubber.valueAsNumber));
  }

  /**
   * Pauses on its last frame.
   * @param {import("./timeline.js").Timeline} timeline
   */
  open(timeline) {
    this.#timeline = timeline;
    this.#scrubber.max = String(timeline.lastFrame);
    this.seek(timeline.lastFrame);
  }

  get #isAtEnd() {
    return this.#position >= (this.#timeline?.lastFrame ?? 0);
  }

  /**
   * Pauses on a frame.
   * @param {number} frame
   */
  seek(frame) {
    this.#stop();
    this.#moveTo(frame);
  }

  /** @param {number} frames */
  step(frames) {
    this.seek(Math.floor(this.#position) + frames);
  }

  /**
   * Goes to the end of the next chapter, or of the one before.
   * @param {1 | -1} direction
   */
  skip(direction) {
    if (!this.#timeline) return;
    const frame = Math.floor(this.#position);
    const { firstFrame, frames } = this.#timeline.chapterAt(direction > 0 ? frame + 1 : frame);
    this.seek(direction > 0 ? firstFrame + frames - 1 : firstFrame - 1);
  }

  toggle() {
    if (this.#request !== null) this.seek(Math.round(this.#position));
    else this.playFrom(this.#isAtEnd ? 0 : this.#position);
  }

  /** @param {number} frame */
  playFrom(frame) {
    this.seek(frame);
    byId("play").textContent = say("pause");
    let before = performance.now();
    const tick = (/** @type {number} */ now) => {
      // A tab that was hidden resumes where it was.
      const seconds = clamp((now - before) / 1000, 0, 0.25) * Number(this.#speed.value);
      before = now;
      const usual = this.#timeline?.chapterAt(this.#position + 1).framesPerSecond ?? 0;
      this.#moveTo(this.#position + seconds * Math.min(usual, this.fastestPace()));
      if (this.#isAtEnd) this.#stop();
      else this.#request = requestAnimationFrame(tick);
    };
    this.#request = requestAnimationFrame(tick);
  }

  #stop() {
    if (this.#request !== null) cancelAnimationFrame(this.#request);
    this.#request = null;
    byId("play").textContent = say("play");
  }

  /** @param {number} position */
  #moveTo(position) {
    if (!this.#timeline) return;
    this.#position = clamp(position, 0, this.#timeline.lastFrame);
    const moment = this.#timeline.momentAt(this.#position);
    this.#scrubber.valueAsNumber = moment.frame;
    this.onMoment(moment);
  }
}
