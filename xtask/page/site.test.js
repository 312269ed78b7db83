// Every expected figure is from a native program, a statement's example, or counted on its maze.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import puppeteer from "puppeteer-core";
import { closeBrowser, findBrowser, run, SITE_URL } from "./harness.js";
import { PROBLEMS, play } from "./playground.js";

after(closeBrowser);

const TESTDATA = fileURLToPath(new URL("../../testdata", import.meta.url));
const ROOM = "5 5\n#####\n#T..#\n#....\n#K..#\n#####\n";
const ONE_BLAST = "######\n#M# E#\n######\n";
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

for (const problem of PROBLEMS) {
  test(`${problem}'s testdata gets the native program's answers and errors`, async (t) => {
    const site = await play(t, problem);
    const paths = [join(TESTDATA, problem), join(TESTDATA, problem, "forms")].flatMap((folder) =>
      readdirSync(folder).flatMap((name) => (name.endsWith(".txt") ? [join(folder, name)] : [])),
    );
    assert(paths.length > 20);
    const isMouse = problem === "mouse-dynamite";
    for (const path of paths) {
      const { stdout, stderr } = run(problem, path, "--json", ...(isMouse ? ["--optimal"] : []));
      await site.drop(readFileSync(path));
      if (stderr.includes("error:")) {
        const [cause] = (await site.text("text-fault")).split("\n");
        assert(cause && stderr.includes(cause.replace(/^line \d+(, column \d+)?: /, "")), path);
        await site.page.click("#close-text");
        continue;
      }
      const { answer, cost } = JSON.parse(stdout.split("\n")[0]);
      assert.equal(await site.answer(), String(answer), path);
      if (isMouse && cost) assert.equal(await site.text("total"), String(cost), path);
    }
  });

  test(`every shape and example of ${problem} can be opened`, async (t) => {
    const site = await play(t, problem);
    const options = await site.page.locator("#origin optgroup option").count();
    assert(options > 5);
    for (let index = 1; index <= options; index++) {
      await site.page.selectOption("#origin", { index });
      assert.match(await site.answer(), /^(\d|No way|true|false)/);
    }
  });
}

test("the answer follows a stroke of the mouse, which can be undone and redone", async (t) => {
  const site = await play(t, "theseus", ROOM);
  const { mouse } = site.page;
  const cell = await site.cells();
  assert.equal(await site.answer(), "5");
  await mouse.move(cell(2, 3).x, cell(2, 3).y);
  await mouse.down();
  await mouse.move(cell(3, 3).x, cell(3, 3).y);
  assert.equal(await site.answer(), "7");
  await mouse.move(cell(4, 3).x, cell(4, 3).y);
  await mouse.up();
  assert.equal(await site.answer(), "No way 2 No way");
  await site.press("Control+z");
  assert.equal(await site.input(), ROOM);
  await site.page.click("#redo");
  assert.equal(await site.input(), "5 5\n#####\n#T#.#\n#.#..\n#K#.#\n#####\n");
});

test("a finger drags the hero and paints, and a phone needs no sideways scrolling", async (t) => {
  const site = await play(t, "theseus", ROOM, PHONE);
  const cell = await site.cells();
  await site.swipe(cell(2, 2), cell(2, 3), cell(3, 4));
  assert.equal(await site.answer(), "2");
  await site.page.getByRole("button", { name: "door" }).tap();
  await site.swipe(cell(3, 5));
  assert.equal(await site.answer(), "No way 3 5");
  assert.equal(await site.page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("the keyboard alone paints", async (t) => {
  const site = await play(t, "theseus", ROOM);
  await site.page.focus("#board");
  await site.press("2", "ArrowRight", "ArrowRight", "Enter", "Shift+ArrowDown", "Shift+ArrowDown");
  assert.equal(await site.input(), "5 5\n#####\n#T-.#\n#.-..\n#K-.#\n#####\n");
  assert.equal(await site.answer(), "No way 2 5");
});

test("a dungeon takes another level", async (t) => {
  const site = await play(t, "jaffar", "2 2 2\n1.\n..\n\n..\n.2\n");
  assert.equal(await site.answer(), "15");
  await site.set("Levels", 3);
  assert.equal(await site.answer(), "20");
});

test("the mouse's limit and costs can be changed", async (t) => {
  const site = await play(t, "mouse-dynamite", ONE_BLAST);
  await site.set("Alarm at", 58);
  assert.equal(await site.answer(), "false");
  await site.set("Blast", 49);
  assert.equal(await site.answer(), "true");
  assert.equal(await site.text("total"), "57");
});

test("a long search shows its bounds, and the next edit cancels it", async (t) => {
  const giant = readFileSync(join(TESTDATA, "mouse-dynamite/hard/giant-caves-1.txt"), "utf8");
  const site = await play(t, "mouse-dynamite", giant);
  await site.page.locator("#bounds", { hasText: /from \d+ to \d+/ }).waitFor();
  await site.drop(Buffer.from(ONE_BLAST));
  assert.equal(await site.answer(), "true");
  assert.equal(await site.text("total"), "58");
  assert.equal(await site.page.locator("#bounds").textContent(), "");
});

test("a pasted text is used, and a bad one is shown with its fault selected", async (t) => {
  const site = await play(t, "theseus", undefined, { permissions: ["clipboard-write"] });
  for (const text of [ROOM, ROOM.replace("K..", "K.<")]) {
    await site.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await site.press("Control+v");
    await site.page.locator("#answer", { hasText: /^5$/ }).waitFor();
  }
  await site.page.locator("#text-fault", { hasText: /^line 5, column 4: .*'<'/ }).waitFor();
  await site.press(".");
  assert.equal(await site.page.inputValue("#text"), ROOM);
});

test("a walk is held to the rules, and compared with the best", async (t) => {
  const site = await play(t, "theseus", ROOM);
  await site.page.click("#mode-try");
  assert.equal(await site.text("answer"), "?");
  await site.press("ArrowUp");
  assert.match(await site.text("walk-status"), /wall/);
  await site.press("ArrowDown", "ArrowDown", "ArrowUp", ...Array(4).fill("ArrowRight"));
  assert.match(await site.text("walk-status"), /^Done, with 7\. The best is 5/);
  await site.page.click("#restart");
  await site.press("ArrowDown", ...Array(4).fill("ArrowRight"));
  assert.match(await site.text("walk-status"), /^Done, with 5: nothing is better/);
});

test("taps walk the hero, blast a wall and bring a mouse back", async (t) => {
  const site = await play(t, "mouse-dynamite", "#######\n#M#  E#\n#######\n", PHONE);
  await site.answer();
  const at = await site.cells();
  await site.page.tap("#mode-try");
  await site.page.getByRole("button", { name: "Take dynamite" }).tap();
  const { y } = await site.middle();
  for (const column of [4, 3, 2, 2, 6]) {
    await site.page.touchscreen.tap(at(2, column).x, y);
    await site.settle();
  }
  // Two loaded steps and the blast, two steps, and three loaded ones before the entrance.
  assert.match(await site.text("walk-status"), /^Done, with 62: nothing is better/);
});

test("a link and a reload keep the maze, and a broken link says so", async (t) => {
  const site = await play(t, "mouse-dynamite", ONE_BLAST);
  await site.set("Blast", 7);
  const link = site.page.url();
  await site.page.reload();
  await site.page.locator("#total", { hasText: /^15$/ }).waitFor();
  await site.page.click("#undo");
  await site.page.locator("#total", { hasText: /^58$/ }).waitFor();

  const friend = await play(t, "theseus");
  await friend.page.goto(link);
  await friend.page.locator("#total", { hasText: /^15$/ }).waitFor();
  const downloading = friend.page.waitForEvent("download");
  await friend.page.click("#download");
  const download = await downloading;
  assert.equal(download.suggestedFilename(), "INPUT.TXT");
  assert.equal(readFileSync(await download.path(), "utf8"), ONE_BLAST);

  await friend.page.goto(link.slice(0, -3));
  assert.match(await friend.text("failure"), /^This link is damaged/);
});

test("from a static host it speaks the browser's language, and then the chosen one", async (t) => {
  const server = createServer((_, response) => {
    response.setHeader("Content-Type", "text/html").end(readFileSync(new URL(SITE_URL)));
  }).listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const options = { url: `http://127.0.0.1:${port}/`, locale: "ru-RU" };
  const site = await play(t, "mouse-dynamite", ONE_BLAST, options);
  await site.page.getByRole("button", { name: "Условие" }).click();
  assert.match(await site.text("statement"), /^Мышь с динамитом/);

  await site.page.selectOption("#language", "en");
  await site.page.getByRole("button", { name: "Hints" }).click();
  await site.page.locator("#total", { hasText: /^58$/ }).waitFor();
  assert.match(await site.text("hint-list"), /^1\. What to remember/);
});

test("Firefox gives the native programs' answers too", async (t) => {
  const executablePath = findBrowser("FIREFOX", ["firefox-esr", "firefox"]);
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath });
  t.after(() => firefox.close());
  const page = await firefox.newPage();
  /** @type {unknown[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  await page.setViewport({ width: 1280, height: 720 });
  await page.goto(`${SITE_URL}?lang=en`);
  const names = ["sample-2.txt", "three-levels.txt", "shortcut-blast.txt"];
  for (const [index, problem] of PROBLEMS.entries()) {
    const path = join(TESTDATA, problem, names[index]);
    await page.locator(`#problems button:nth-child(${index + 1})`).click();
    await page.locator("#open-text").click();
    await page.$eval(
      "textarea",
      (field, text) => field.setRangeText(text, 0, 1e6),
      readFileSync(path, "utf8"),
    );
    await page.locator("#use-text").click();
    const isShown = (/** @type {string} */ answer) =>
      document.querySelector("body:not(.searching):not(:has([open])) #answer")?.textContent ===
      answer;
    await page.waitForFunction(isShown, {}, run(problem, path).stdout.trim());
  }
  assert.deepEqual(faults, []);
});
