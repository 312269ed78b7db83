// Works the playground as a user does.

import assert from "node:assert/strict";
import { open, Shown, SITE_URL } from "./harness.js";

export const PROBLEMS = ["theseus", "jaffar", "mouse-dynamite"];

/**
 * @param {import("node:test").TestContext} t
 * @param {string} problem
 * @param {string} [maze]
 * @param {{ url?: string } & import("playwright-core").BrowserContextOptions} options
 */
export async function play(t, problem, maze, { url = SITE_URL, ...device } = {}) {
  const playground = new Playground(await open(t, url, { locale: "en", ...device }));
  await playground.page.locator("#problems button").nth(PROBLEMS.indexOf(problem)).click();
  if (maze) await playground.drop(Buffer.from(maze));
  return playground;
}

class Playground extends Shown {
  /**
   * Drops a file on the page, and waits until it has been read.
   * @param {Buffer} bytes
   */
  async drop(bytes) {
    await this.page.evaluate(async (base64) => {
      const dataTransfer = new DataTransfer();
      const content = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      const file = new File([content], "INPUT.TXT");
      dataTransfer.items.add(file);
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      // The page asked for the bytes first, so it has them first.
      await file.arrayBuffer();
    }, bytes.toString("base64"));
    await this.settle();
  }

  /** Once any search has ended. */
  async answer() {
    await this.page.locator("body:not(.searching)").waitFor();
    return this.text("answer");
  }

  /** The maze, as INPUT.TXT holds it. */
  async input() {
    await this.page.click("#open-text");
    const text = await this.page.inputValue("#text");
    await this.page.click("#close-text");
    return text;
  }

  /**
   * @param {string} label
   * @param {number} value
   */
  async set(label, value) {
    await this.page.getByLabel(label, { exact: true }).fill(String(value));
    await this.press("Tab");
  }

  /**
   * Finds where a flat maze's cells are on the screen, by the tooltips of the hand.
   * @returns {Promise<(row: number, column: number) => { x: number, y: number }>} From 1.
   */
  async cells() {
    await this.page.locator("#tools button").last().click();
    const middle = await this.middle();
    const [, row, column] = (await this.pointAt()).match(/\((\d+), (\d+)\)/) ?? [];
    assert(row, "The maze should have an odd size.");
    let [inside, outside] = [0, 128];
    while (outside - inside > 1) {
      const half = (inside + outside) / 2;
      if ((await this.pointAt(half)).startsWith(`(${row}, ${column})`)) inside = half;
      else outside = half;
    }
    await this.page.locator("#tools button").first().click();
    return (down, right) => ({
      x: middle.x + (right - Number(column)) * 2 * outside,
      y: middle.y + (down - Number(row)) * 2 * outside,
    });
  }
}
