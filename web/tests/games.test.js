// Play keeps every move, mark and result.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import {
  DEVICES,
  INKALA,
  ROOT,
  SHOWPIECE,
  assertAccessible,
  button,
  cell,
  choose,
  doubleClick,
  downloaded,
  inBrowser,
  link,
  ninefold,
  onBothDevices,
  scratchFile,
  seen,
  stored,
  tab,
  undo,
} from "./harness.js";

const SMALL = ".1....2..3....3.";
const fixture = (name) => join(ROOT, "tests/data", name);
const games = (page) => page.locator(".games li");

async function press(page, row, column, ...keys) {
  await cell(page, row, column).click();
  for (const key of keys) await page.keyboard.press(key);
}

async function playOneMove(page, visit, puzzle, name) {
  await visit(`#/play/${puzzle}?name=${name}`);
  await seen(page, name);
  await press(page, 1, 3, "9");
  await cell(page, 1, 3, "9").waitFor();
}

onBothDevices("taking back a wrong digit returns the marks that it wiped", async ({ page, visit }) => {
  await visit(`#/play/${SHOWPIECE}`);
  await press(page, 1, 4, "Shift+Digit4", "Shift+Digit6");
  await press(page, 1, 3, "4");
  await cell(page, 1, 4, "empty, marks 6$").waitFor();
  await button(page, "Check").click();
  await cell(page, 1, 3, "4, wrong").waitFor();
  assert.equal(await page.locator(".board rect:is(.cursor, .wrong)").last().getAttribute("class"), "wrong");
  await button(page, "Take back").click();
  await cell(page, 1, 4, "empty, marks 4 6$").waitFor();
  assert.notEqual(await page.evaluate(() => document.activeElement.tagName), "BODY");
});

inBrowser("a hint checks a player's own marks, and works in them", async ({ page, visit }) => {
  await visit(`#/play/${INKALA}`);
  await press(page, 1, 2, "Shift+Digit2");
  // Help goes when a move comes in, so the mark has to be there first.
  await cell(page, 1, 2, "empty, marks 2$").waitFor();
  await button(page, "Hint").click();
  await seen(page, "r1c2 lacks a pencil mark that it needs.");
  await button(page, "Add the missing marks").click();
  await cell(page, 1, 2, "empty, marks 1 2$").waitFor();
  await button(page, "Hint").press("Enter");
  await button(page, "Which technique?").waitFor();
  await page.keyboard.press("Tab");
  for (const next of ["Show the step", "Do it"]) {
    await page.keyboard.press("Enter");
    await button(page, next).waitFor();
  }
  await seen(page, /That is: row \d, column \d cannot be/);
  await page.keyboard.press("Enter");
  await button(page, "Do it").waitFor({ state: "detached" });
  await cell(page, 1, 2, "empty, marks 1").waitFor();
  assert.equal(await button(page, "All pencil marks").getAttribute("aria-pressed"), "false");
});

inBrowser("a result stands, a hint counts once, and starting over clears both", async ({ page, visit }) => {
  await page.clock.install();
  await visit(`#/play/${SMALL}`);
  for (let n = 0; n < 3; n++) {
    await button(page, "Hint").click();
    await button(page, "Close").click();
  }
  await page.clock.runFor(65_000);
  for (const [n, digit] of [..."2143342143121234"].entries()) await press(page, (n >> 2) + 1, (n % 4) + 1, digit);
  const result = page.getByRole("heading", { name: /^Solved in 1:\d\d, with 1 hint$/ });
  const before = await result.textContent();
  await press(page, 1, 1, "3", "Backspace", "h");
  await button(page, "Start over").click();
  await page
    .getByRole("timer")
    .getByText(/^0:0\d$/)
    .waitFor();
  assert.equal(JSON.parse((await stored(page))[`game/sudoku4x4:${SMALL}`]).game.hints, 0);
  await button(page, "Undo").click();
  assert.equal(await result.textContent(), before);
});

inBrowser("today's game is still there after midnight, and a pause after a reload", async ({ page, visit }) => {
  await page.clock.setFixedTime("2027-01-04T23:59");
  await visit("#/play");
  await link(page, "Play today’s").click();
  await button(page, "All pencil marks").click();
  await button(page, "Pause").click();
  await page.waitForURL(/date=/);
  await stored(page);
  await page.clock.setFixedTime("2027-01-05T00:01");
  await page.reload();
  await button(page, "Go on").click();
  await seen(page, /Monday,? 4 January 2027/);
  await page.locator(".board .mark").first().waitFor();
  await tab(page, "Play");
  await link(page, "Play today’s").click();
  await seen(page, /Tuesday,? 5 January 2027/);
});

onBothDevices("a double click deletes one game, which can be undone", async ({ page, visit }) => {
  await playOneMove(page, visit, SHOWPIECE, "First");
  await playOneMove(page, visit, INKALA, "Second");
  await tab(page, "Play");
  await seen(page, /\d{4}, \d\d:\d\d · 54 cells to go/);
  await doubleClick(button(page, "Delete Second"));
  await seen(page, "“Second” is deleted.");
  await assertAccessible(page);
  assert.deepEqual(await games(page).getByRole("link").allTextContents(), ["First"]);
  await undo(page);
  await link(page, "Second").click();
  await cell(page, 1, 3, "9").waitFor();
});

inBrowser("two years of long games fit, and go to another browser as a file", async ({ page, context, visit }) => {
  await context.addInitScript(() =>
    Object.assign(navigator.storage ?? {}, { persist: async () => (globalThis.hasAsked = true) }),
  );
  await playOneMove(page, visit, SHOWPIECE, "Mine");
  await page.waitForFunction(() => globalThis.hasAsked);
  await tab(page, "Play");
  const exported = JSON.parse((await downloaded(page, "Export")).bytes);
  const [mine] = exported.games;
  const long = JSON.parse(mine.saved);
  long.game.earlier = Array(250).fill(long.game.earlier[0]);
  const puzzles = ninefold(..."generate --seed 1 --count 730".split(" "))
    .trim()
    .split("\n");
  exported.games.push(
    ...puzzles.map((puzzle) => ({ ...mine, puzzle, title: "Old", playedAt: 1, saved: JSON.stringify(long) })),
  );
  const file = scratchFile("games.json", JSON.stringify(exported));
  assert(readFileSync(file).length > 50e6);
  await button(page, "Delete Mine").click();
  await games(page).waitFor({ state: "detached" });
  await choose(page, "Import", file);
  await seen(page, "731 games imported.");
  await games(page).nth(730).waitFor();
  await page.reload();
  await games(page).nth(730).waitFor();
  await choose(page, "Import", scratchFile("other.json", '{"version":1,"games":[7]}'));
  await seen(page, "is no whole file of games");
  await link(page, "Mine").click();
  await cell(page, 1, 3, "9").waitFor();
});

inBrowser("moves that a full storage refused are stored once there is room", async ({ page, visit }) => {
  await playOneMove(page, visit, INKALA, "Old");
  await stored(page);
  await page.evaluate(() => {
    const { put, delete: remove } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (key.startsWith("game/")) throw new DOMException("full", "QuotaExceededError");
      return put.call(this, value, key);
    };
    IDBObjectStore.prototype.delete = function (key) {
      IDBObjectStore.prototype.put = put;
      return remove.call(this, key);
    };
  });
  await playOneMove(page, visit, SHOWPIECE, "New");
  await seen(page, "storage is full");
  assert(!(`card/${SHOWPIECE}` in (await stored(page))));
  await tab(page, "Play");
  await button(page, "Delete Old").click();
  await page.getByText("storage is full").waitFor({ state: "detached" });
  await page.reload();
  await link(page, "New").click();
  await cell(page, 1, 3, "9").waitFor();
});

inBrowser("where storage is forbidden the game goes on, and says so", async ({ page, visit }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("no", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
  await playOneMove(page, visit, SHOWPIECE, "Mine");
  await seen(page, "does not let the page store anything");
  await tab(page, "Play");
  await link(page, "Mine").click();
  await cell(page, 1, 3, "9").waitFor();
});

async function assertTeaBreakIsWhole(page) {
  await link(page, "Tea break").click();
  await cell(page, 1, 2, "empty, marks 3").waitFor();
  await button(page, "Redo").click();
  await cell(page, 1, 2, "4").waitFor();
}

inBrowser("games in the local storage are taken over whole, and a newer one is left alone", async ({ page, visit }) => {
  const earlier = JSON.parse(
    readFileSync(fixture("web-v1/storage.json"), "utf8").replace('Solved\\":false', 'Solved\\":true'),
  );
  await visit("#/play");
  await page.evaluate((all) => Object.assign(localStorage, all), {
    ...earlier,
    [`ninefold/game/${SHOWPIECE}`]: '{"version":2}',
  });
  await page.reload();
  await seen(page, "cells to go");
  await assertTeaBreakIsWhole(page);
  await visit(`#/play/${SHOWPIECE}`);
  await seen(page, "needs a newer ninefold");
  assert.deepEqual(
    [(await stored(page))[`game/${SHOWPIECE}`], await page.evaluate(() => localStorage.length)],
    ['{"version":2}', 0],
  );
});

inBrowser("a file of games of version 1 opens whole", async ({ page, visit }) => {
  await visit("#/play");
  await choose(page, "Import", fixture("web-v1/games.json"));
  await assertTeaBreakIsWhole(page);
});

inBrowser("a database of version 1 opens whole", async ({ page, visit }) => {
  await visit("#/play");
  await seen(page, "Your games");
  await page.evaluate(
    async (all) => {
      const database = await new Promise(
        (done) => (indexedDB.open("ninefold", 1).onsuccess = (event) => done(event.target.result)),
      );
      const values = database.transaction("values", "readwrite").objectStore("values");
      for (const [key, value] of Object.entries(all)) values.put(value, key);
      values.put(new Map([["preface.txt", new File(["Dear reader"], "preface.txt")]]), "state/make/files");
    },
    JSON.parse(readFileSync(fixture("web-v1/database.json"))),
  );
  await stored(page);
  await page.reload();
  await assertTeaBreakIsWhole(page);
  await tab(page, "Rate");
  await cell(page, 1, 3, "3").waitFor();
  await tab(page, "Make");
  await page.getByRole("img", { name: /for 6 puzzles/ }).waitFor();
  await undo(page);
  await page.getByRole("img", { name: /for 8 puzzles/ }).waitFor();
});

inBrowser(
  "a killer's sums can be read on a phone",
  async ({ page, visit }) => {
    await visit("#/play/7:medium+killer:1");
    const pixels = await page
      .locator(".board .sum")
      .first()
      .evaluate((sum) => parseFloat(getComputedStyle(sum).fontSize) * sum.getScreenCTM().a);
    assert(pixels >= 11, String(pixels));
  },
  DEVICES.phone,
);

inBrowser(
  "looking at a game is no move, and an old Undo leaves a game that was played again",
  async ({ page, visit }) => {
    await playOneMove(page, visit, SHOWPIECE, "Mine");
    const card = async () => (await stored(page))[`card/${SHOWPIECE}`];
    await page.getByRole("timer").getByText("0:01").waitFor();
    const { playedAt } = await card();
    await button(page, "Pause").click();
    while (!(await card()).seconds);
    assert.equal((await card()).playedAt, playedAt);
    await button(page, "Go on").click();
    await tab(page, "Play");
    await button(page, "Delete Mine").click();
    await seen(page, "is deleted");
    await playOneMove(page, visit, SHOWPIECE, "Again");
    await tab(page, "Play");
    await link(page, "Again").waitFor();
    assert.equal(await button(page, "Undo").count(), 0);
  },
);
