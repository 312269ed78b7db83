// Makes pages with the real programs, and opens them in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env.CHROMIUM ?? paths.find((path) => existsSync(path));
  assert(path, "Put chromium on PATH, or name it in CHROMIUM.");
  return path;
}

const browser = await chromium.launch({ executablePath: findChromium() });
const folder = mkdtempSync(join(tmpdir(), "page-checks-"));

export async function closeBrowser() {
  await browser.close();
  rmSync(folder, { recursive: true });
}

/**
 * Opens what `show` makes of a maze. The test fails if the page reports an error, or asks for
 * anything but itself.
 * @param {import("node:test").TestContext} t
 * @param {string} program
 * @param {string} maze
 * @param {{ name?: string, output?: string, flags?: string[] } & import("playwright-core").BrowserContextOptions} options
 */
export async function show(t, program, maze, options = {}) {
  const { name = "maze.txt", output = "out.html", flags = [], ...device } = options;
  writeFileSync(join(folder, name), maze);
  assert(process.env.PROGRAMS, "Run this through `cargo xtask page`.");
  const command = join(process.env.PROGRAMS, program);
  execFileSync(command, ["show", name, "-o", output, ...flags], { cwd: folder, stdio: "pipe" });

  const url = pathToFileURL(join(folder, output)).href;
  const page = await browser.newPage({ offline: true, ...device });
  /** @type {string[]} */
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => {
    if (request.url() !== url && !/^(data|blob):/.test(request.url())) faults.push(request.url());
  });
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  if (output.endsWith(".html")) await page.locator("#chapter", { hasText: "Answer" }).waitFor();
  return new Shown(page, statSync(join(folder, output)).size);
}

class Shown {
  /**
   * @param {import("playwright-core").Page} page
   * @param {number} bytes
   */
  constructor(page, bytes) {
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

  /** The tooltip for a point of the board, given from its middle in pixels. */
  async pointAt(right = 0, down = 0) {
    const { x, y } = await this.middle();
    await this.page.mouse.move(x + right, y + down);
    return this.text("tooltip");
  }
}
