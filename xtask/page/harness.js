// Opens the playground, and pages that the real programs make, in Chromium.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/**
 * @param {string} variable May give its path.
 * @param {string[]} names
 */
export function findBrowser(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] ?? paths.find((path) => existsSync(path));
  assert(path, `Put ${names[0]} on PATH, or name it in ${variable}.`);
  return path;
}

const { PROGRAMS = "", SITE = "" } = process.env;
assert(PROGRAMS && SITE, "Run this through `cargo xtask page`.");
export const SITE_URL = pathToFileURL(SITE).href;

const executablePath = findBrowser("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
const browser = await chromium.launch({ executablePath });
const folder = mkdtempSync(join(tmpdir(), "page-checks-"));

export async function closeBrowser() {
  await browser.close();
  rmSync(folder, { recursive: true });
}

/**
 * Runs a native program in English.
 * @param {string} program
 * @param {string[]} words
 */
export function run(program, ...words) {
  return spawnSync(join(PROGRAMS, program), [...words, "--lang", "en"], {
    cwd: folder,
    encoding: "utf8",
    maxBuffer: 1 << 24,
  });
}

/**
 * Opens what `show` makes of a maze.
 * @param {import("node:test").TestContext} t
 * @param {string} program
 * @param {string} maze
 * @param {{ name?: string, output?: string, flags?: string[] } & import("playwright-core").BrowserContextOptions} options
 */
export async function show(t, program, maze, options = {}) {
  const { name = "maze.txt", output = "out.html", flags = [], ...device } = options;
  writeFileSync(join(folder, name), maze);
  const { status, stderr } = run(program, "show", name, "-o", output, ...flags);
  assert.equal(status, 0, stderr);
  const page = await open(t, pathToFileURL(join(folder, output)).href, device);
  if (output.endsWith(".html")) await page.locator("#chapter", { hasText: "Answer" }).waitFor();
  return new Shown(page, statSync(join(folder, output)).size);
}

/**
 * The test fails if the page reports an error, or asks for anything but itself.
 * @param {import("node:test").TestContext} t
 * @param {string} url
 * @param {import("playwright-core").BrowserContextOptions} device
 */
export async function open(t, url, device) {
  const page = await browser.newPage({ offline: url.startsWith("file:"), ...device });
  page.setDefaultTimeout(20_000);
  const file = (/** @type {string} */ address) => address.split(/[?#]/)[0];
  /** @type {string[]} */
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => {
    const asked = file(request.url());
    if (asked !== file(url) && !/^(data|blob):/.test(asked)) faults.push(asked);
  });
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  return page;
}

export class Shown {
  /**
   * @param {import("playwright-core").Page} page
   * @param {number} bytes
   */
  constructor(page, bytes = 0) {
    this.page = page;
    this.bytes = bytes;
  }

  /** Waits until whatever was asked for has been drawn. */
  async settle() {
    await this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  /** @param {string} id */
  async text(id) {
    await this.settle();
    return this.page.locator(`#${id}`).innerText();
  }

  async frame() {
    return Number(await this.page.locator("#scrubber").inputValue());
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** The canvas's pixels, in a form that can be compared. */
  async pixels() {
    await this.settle();
    const board = this.page.locator("#board");
    return board.evaluate((/** @type {HTMLCanvasElement} */ canvas) => canvas.toDataURL());
  }

  async middle() {
    const box = await this.page.locator("#board").boundingBox();
    assert(box);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /**
   * @param {string} selector
   * @returns {Promise<DOMRect[]>} The box of each such element that is shown.
   */
  boxes(selector) {
    const shown = this.page.locator(selector).filter({ visible: true });
    return shown.evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
  }

  /**
   * Draws a finger over the screen.
   * @param {{ x: number, y: number }[]} points
   */
  async swipe(...points) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [index, point] of points.entries()) {
      const type = index === 0 ? "touchStart" : "touchMove";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
    }
    // Lifted at once, it would make a fling, and the next tap would only stop that.
    await this.page.waitForTimeout(250);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** The tooltip for a point of the board, given from its middle in pixels. */
  async pointAt(right = 0, down = 0) {
    const { x, y } = await this.middle();
    await this.page.mouse.move(x + right, y + down);
    return this.text("tooltip");
  }
}
