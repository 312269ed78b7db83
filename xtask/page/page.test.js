// Every expected figure is from a statement's example, or counted on the maze beside it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { closeBrowser, show } from "./harness.js";

after(closeBrowser);

const NEEDS_KEY = "5 5\n-----\n-T-K-\n-.-.-\n-...-\n-----\n";
const DUNGEON = "3 3 3\n1..\noo.\n...\n\nooo\n..o\n.oo\n\nooo\no..\no.2\n";
const ONE_BLAST = "######\n#M# E#\n######\n";

/** One corridor that winds through a 1000 by 1000 maze, out at its far end. */
function serpent() {
  const rows = ["#".repeat(1000)];
  for (let lane = 0; lane < 499; lane++) {
    const turn = lane % 2 === 0 ? `${"#".repeat(998)}.#` : `#.${"#".repeat(998)}`;
    rows.push(`#${".".repeat(998)}#`, turn);
  }
  rows.push(rows[998]);
  rows[1] = `#TK${rows[1].slice(3)}`;
  return `1000 1000\n${rows.join("\n")}\n`;
}

for (const [program, maze, answer, total] of [
  ["theseus", NEEDS_KEY, "No way 6 2", "6 + 2"],
  ["theseus", "2 2\nT#\n#K\n", "1", "1"],
  ["theseus", "3 4\n####\n#T#K\n####\n", "No way No key", "0"],
  ["theseus", "3 4\n####\n#TK#\n####\n", "No way 1 No way", "1"],
  ["jaffar", DUNGEON, "60", "60"],
  ["jaffar", "2 2 2\n1o\noo\n\noo\no2\n", "No way", "0"],
  ["mouse-dynamite", ONE_BLAST, "true", "58"],
  ["mouse-dynamite", "#####\n#M%E#\n#####\n", "false", "0"],
  ["mouse-dynamite", "###\n#E#\n###\n", "true", "0"],
]) {
  test(`${program} plays to its last frame, which says ${answer} at ${total}`, async (t) => {
    const shown = await show(t, program, maze);
    await shown.page.selectOption("#speed", "4");
    await shown.page.click("#play");
    await shown.page.locator("#play", { hasText: "Play" }).waitFor();
    assert.equal(await shown.text("answer"), answer);
    assert.equal(await shown.text("chapter"), `Answer: ${answer}`);
    assert.equal(await shown.text("total"), total);
  });
}

test("buttons, keys and the scrubber move through the wave and then the walk", async (t) => {
  const shown = await show(t, "theseus", NEEDS_KEY);
  const end = await shown.pixels();
  await shown.page.click("#first");
  assert.equal(await shown.text("chapter"), "Search without the key");
  assert.notEqual(await shown.pixels(), end);
  await shown.page.click("#forward");
  await shown.press("ArrowRight", "ArrowRight", "ArrowLeft");
  await shown.page.click("#back");
  assert.equal(await shown.text("status"), "Every cell up to distance 1");

  await shown.press("]", "]");
  assert.equal(await shown.text("status"), "Step 6 of 6");
  assert.equal(await shown.text("load"), "carrying the key");
  await shown.press("[", "ArrowRight");
  assert.equal(await shown.text("total"), "1");

  await shown.page.locator("#scrubber").fill("13");
  assert.equal(await shown.text("chapter"), "Search with the key");
  await shown.page.click("#last");
  assert.equal(await shown.pixels(), end);
  await shown.press("Home");
  assert.equal(await shown.frame(), 0);
});

test("Space plays and pauses", async (t) => {
  const shown = await show(t, "jaffar", DUNGEON);
  await shown.page.selectOption("#speed", "0.1");
  await shown.press("Space");
  assert.equal(await shown.text("play"), "Pause");
  await shown.page.locator("#status", { hasText: /distance [1-9]/ }).waitFor();
  await shown.press("Space");
  const frame = await shown.frame();
  assert.equal(await shown.text("play"), "Play");
  assert.equal(await shown.frame(), frame);
});

test("pointing at a cell gives its distances, by mouse or keyboard", async (t) => {
  const shown = await show(t, "theseus", NEEDS_KEY);
  const lines = [
    "(3, 3) · door",
    "Moves from the start, no doors: no way",
    "Moves from the key: 2",
  ];
  assert.equal(await shown.pointAt(), lines.join("\n"));
  await shown.press("Shift+ArrowDown");
  assert.match(await shown.text("tooltip"), /^\(4, 3\) · floor\n.*: 3\n.*: 3$/);
});

test("the board zooms and pans, and comes back", async (t) => {
  const shown = await show(t, "theseus", NEEDS_KEY);
  const { mouse } = shown.page;
  const fitted = await shown.pixels();
  for (const zoom of [() => shown.page.click("#zoom-in"), () => shown.press("+")]) {
    await zoom();
    assert.notEqual(await shown.pixels(), fitted);
    await shown.page.click("#zoom-fit");
    assert.equal(await shown.pixels(), fitted);
  }

  await shown.pointAt();
  await mouse.wheel(0, -1000);
  await shown.page.locator("#board.zoomed").waitFor();
  await mouse.down();
  await shown.pointAt(-120, 0);
  await mouse.up();
  assert.match(await shown.pointAt(), /^\(3, 4\)/);
});

test("a trip shows the load, the falling wall and the counter against the limit", async (t) => {
  const shown = await show(t, "mouse-dynamite", ONE_BLAST, { flags: ["--limit", "58"] });
  const wall = () => shown.pointAt(-20, 0);
  assert.equal(await shown.text("answer"), "false");
  assert.equal(await shown.page.locator("body.over tr.alert").count(), 1);

  await shown.press("Home", "]", "ArrowRight", "ArrowRight");
  assert.equal(await shown.text("load"), "carrying dynamite");
  assert.match(await wall(), /^\(2, 3\) · interior wall/);
  await shown.press("ArrowRight");
  assert.match(await wall(), /^\(2, 3\) · blast 1/);
  assert.equal(`${await shown.text("total")}${await shown.text("limit")}`, "52 / 58");
  await shown.press("ArrowRight", "ArrowRight", "ArrowRight");
  assert.equal(await shown.text("load"), "carrying mouse");

  await shown.page.selectOption("#speed", "0.01");
  await shown.page.click("tbody tr");
  assert.match(await shown.text("chapter"), /^Trip 1 of 1/);
  assert.equal(await shown.text("play"), "Pause");
});

test("each maze of a file can be chosen", async (t) => {
  const shown = await show(t, "mouse-dynamite", `${ONE_BLAST}\n#####\n#M E#\n#####\n`);
  await shown.page.selectOption("#maze", { index: 1 });
  await shown.page.locator("#total", { hasText: /^4$/ }).waitFor();
  await shown.press("Home", "ArrowRight");
  assert.equal(await shown.frame(), 1);
});

test("the chosen maze is still the one shown after Back", async (t) => {
  const shown = await show(t, "mouse-dynamite", `${ONE_BLAST}\n#####\n#M%E#\n#####\n`);
  await shown.page.selectOption("#maze", { index: 1 });
  await shown.page.goto("about:blank");
  await shown.page.goBack();
  await shown.page.locator("#chapter", { hasText: "Answer: false" }).waitFor();
  assert.match(await shown.page.inputValue("#maze"), /false$/);
});

test("the keys still work after a click on a part, a trip or the speed", async (t) => {
  const shown = await show(t, "mouse-dynamite", ONE_BLAST);
  await shown.page.selectOption("#speed", "0.01");
  for (const control of ["#parts button", "tbody button"]) {
    await shown.page.click(control);
    await shown.press("Space");
    assert.equal(await shown.text("play"), "Play");
    await shown.press("Home", "ArrowRight");
    assert.equal(await shown.frame(), 1);
  }
  await shown.page.focus("#speed");
  await shown.press("Home", "ArrowRight", "ArrowRight");
  assert.equal(await shown.frame(), 2);
  assert.equal(await shown.page.inputValue("#speed"), "0.01");
});

test("zooming keeps the hero in view, at a pace that can be followed", async (t) => {
  const shown = await show(t, "theseus", serpent());
  const [board] = await shown.boxes("#board");
  for (let time = 0; time < 5; time++) await shown.page.click("#zoom-in");
  await shown.page.click("#first");
  // The cell's tooltip is beside the hero, and he is where the maze begins.
  await shown.page.mouse.move(board.x + board.width / 2, board.y + board.height / 2);
  assert.match(await shown.text("tooltip"), /^\([1-4]?\d, [1-4]?\d\)/);

  await shown.press("]", "ArrowRight");
  const [frame, start] = [await shown.frame(), Date.now()];
  await shown.press("Space");
  await shown.page.waitForTimeout(300);
  await shown.press("Space");
  const perSecond = ((await shown.frame()) - frame) / ((Date.now() - start) / 1000);
  assert(perSecond < 50, `${perSecond} steps in a second`);
});

test("a dungeon says which level the prince is on, and when he drops", async (t) => {
  const shown = await show(t, "jaffar", DUNGEON);
  await shown.press("+", "Home", "]", "ArrowRight");
  assert.equal(await shown.text("level"), "Level 1 of 3");
  await shown.press(...Array(6).fill("ArrowRight"));
  assert.equal(await shown.text("level"), "↓ Dropped to level 2");
});

test("the legend has what is on the board, and no more", async (t) => {
  const theseus = await show(t, "theseus", NEEDS_KEY);
  assert.doesNotMatch(await theseus.text("legend"), /without the key/);
  await theseus.press("Home");
  assert.match(await theseus.text("legend"), /without the key/);
  assert.match(await (await show(t, "mouse-dynamite", ONE_BLAST)).text("legend"), /the hero/);
});

test("the sidebar stays where it was scrolled while the trips play", async (t) => {
  const [wall, mice] = ["#".repeat(43), "M".repeat(40)];
  const shown = await show(t, "mouse-dynamite", `${wall}\n#E${mice}#\n${wall}\n`);
  await shown.press("Home", ...Array(35).fill("]"));
  assert.match(await shown.text("chapter"), /^Trip 34 of 40/);
  assert.equal(await shown.page.locator("aside").evaluate((aside) => aside.scrollTop), 0);
});

test("a file name stays text, in the page and in the picture", async (t) => {
  for (const name of ["a<b>&c.txt", "<!--<script>\"'&amp;.txt"]) {
    const shown = await show(t, "theseus", NEEDS_KEY, { name });
    assert.equal(await shown.text("name"), name);
    assert.equal(await shown.page.title(), name);
    assert.equal(await shown.page.locator("b").count(), 0);

    const { page } = await show(t, "theseus", NEEDS_KEY, { name, output: "out.svg" });
    assert.equal(await page.locator("parsererror").count(), 0);
    assert.equal(await page.locator("text", { hasText: name }).count(), 1);
  }
});

test("the theme follows the system, and the button overrides it", async (t) => {
  const shown = await show(t, "jaffar", DUNGEON, { colorScheme: "dark" });
  const dark = await shown.pixels();
  assert.equal(await shown.page.getAttribute("html", "data-theme"), "dark");
  await shown.page.click("#theme");
  assert.equal(await shown.page.getAttribute("html", "data-theme"), "light");
  assert.notEqual(await shown.pixels(), dark);
  await shown.page.reload();
  assert.equal(await shown.page.getAttribute("html", "data-theme"), "light");
});

test("a phone needs no sideways scrolling, and a tap points at a cell", async (t) => {
  const phone = { viewport: { width: 340, height: 680 }, hasTouch: true };
  const shown = await show(t, "mouse-dynamite", ONE_BLAST, phone);
  assert.equal(await shown.page.evaluate(() => document.documentElement.scrollWidth), 340);
  const { x, y } = await shown.middle();
  await shown.page.touchscreen.tap(x + 10, y);
  assert.match(await shown.text("tooltip"), /^\(2, 4\) · floor\n.*: 1\n/);
});

test("on a phone a swipe closes the tooltip, and the buttons are large and still", async (t) => {
  const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
  const shown = await show(t, "mouse-dynamite", ONE_BLAST, phone);
  const buttons = await shown.boxes(".controls button");
  assert(buttons.every(({ width, height }) => width >= 44 && height >= 44));
  for (const key of ["Home", "]", ...Array(6).fill("ArrowRight")]) {
    await shown.press(key);
    assert.deepEqual(await shown.boxes(".controls button"), buttons);
  }
  const { x, y } = await shown.middle();
  await shown.page.touchscreen.tap(x, y);
  await shown.page.locator("#tooltip").waitFor();
  await shown.swipe({ x, y }, { x, y: y - 30 }, { x, y: y - 60 });
  await shown.page.locator("#tooltip").waitFor({ state: "hidden" });

  await shown.page.setViewportSize({ width: 640, height: 360 });
  await shown.page.evaluate(() => scrollTo(0, 0));
  const [play] = await shown.boxes("#play");
  assert(play.bottom <= 360 && play.right <= 640);
});

test("a million cells and half a million moves fit in 4 MB, distances intact", async (t) => {
  const shown = await show(t, "theseus", serpent());
  // 499 lanes of 997 moves, 2 moves down from each, and the step off the map.
  const moves = 499 * (997 + 2) + 1;
  assert.equal(await shown.text("total"), String(moves));
  assert(shown.bytes < 4_000_000, `${shown.bytes} bytes`);
  await shown.press("ArrowLeft", "Shift+ArrowUp");
  assert.match(await shown.text("tooltip"), new RegExp(`^\\(1000, 999\\).*\n.*: ${moves - 1}$`));
});

test("a strip too long for any canvas is drawn", async (t) => {
  const [top, bottom] = [`1${".".repeat(499_999)}`, `${"o".repeat(499_999)}2`];
  const shown = await show(t, "jaffar", `1 2 500000\n${top}\n${bottom}\n`);
  assert.equal(await shown.text("total"), "2500000");
  assert.match(await shown.pointAt(0, -6), /^\(1, 2\d{5}\) · floor/);
});
