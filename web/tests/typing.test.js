// Rate and Explain keep what was typed, and help to mend it.
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import {
  INKALA,
  SHOWPIECE,
  assertAccessible,
  assertValue,
  button,
  cell,
  choose,
  downloaded,
  drop,
  field,
  hasTouch,
  inBrowser,
  link,
  ninefold,
  onBothDevices,
  scratch,
  scratchFile,
  seen,
  stored,
  tab,
  undo,
} from "./harness.js";

const box = (page) => field(page, "Paste one puzzle or many");
const line = (start) => start.padEnd(81, ".");
const TABLE = `source,puzzle,level\nTimes,${SHOWPIECE},"5, fiendish"\n=Web,${INKALA},6\n`;

onBothDevices("Backspace takes back a digit, and Space after a tap is a blank", async ({ page, visit }) => {
  await visit("#/rate");
  await cell(page, 1, 1).click();
  for (const key of ["5", "4", "Backspace", "3"]) await page.keyboard.press(key);
  await assertValue(box(page), line("53"));
  await (hasTouch(page) ? button(page, "7").tap() : button(page, "7").click());
  for (const key of ["Space", "1"]) await page.keyboard.press(key);
  await assertValue(box(page), line("537.1"));
});

inBrowser("a typed grid is kept, or back with one press", async ({ page, visit }) => {
  await visit("#/rate");
  await cell(page, 1, 1).click();
  await page.keyboard.type("123");
  await tab(page, "Rate");
  await field(page, "Start an empty grid").press("ArrowDown");
  await stored(page);
  await page.goto("about:blank");
  await visit("#/rate");
  await cell(page, 1, 3, "3").waitFor();
  for (const destroy of [() => box(page).pressSequentially("55"), () => button(page, "Start").click()]) {
    await destroy();
    await cell(page, 1, 3, "empty").waitFor();
    await undo(page);
    await cell(page, 1, 3, "3").waitFor();
  }
});

inBrowser(
  "a rated table is kept or back with one press, and is downloaded with its columns",
  async ({ page, visit }) => {
    await visit("#/rate");
    const file = scratchFile("mine.csv", TABLE);
    await choose(page, "Open a file", file);
    await seen(page, "2 puzzles, all rated.");
    await tab(page, "Rate");
    await box(page).pressSequentially("ab");
    await cell(page, 1, 1).waitFor();
    await undo(page);
    await seen(page, "2 puzzles, all rated.");
    await stored(page);
    await page.reload();
    await seen(page, "2 puzzles, all rated.");
    assert.equal((await downloaded(page, "Download CSV")).bytes.toString(), ninefold("rate", "--keep-columns", file));
  },
);

inBrowser("a dropped file takes the place of the text, and is named", async ({ page, visit }) => {
  await visit("#/rate");
  await box(page).fill(INKALA);
  await seen(page, "10.7");
  await drop(page, "other.txt", SHOWPIECE);
  await seen(page, "Discontinuous Loop");
  await seen(page, "From other.txt");
  await assertValue(box(page), "");
  await undo(page);
  await assertValue(box(page), INKALA);
  await seen(page, "10.7");
});

inBrowser("a missing clue is said to be perhaps elsewhere, and an id is rated", async ({ page, visit }) => {
  await visit(`#/rate/${SHOWPIECE.replace("2", ".")}`);
  await seen(page, "a clue is probably missing or mistyped, though it may be elsewhere");
  await visit("#/rate/7:stars4:1&utm_source=x");
  await seen(page, "4 ★ Tough, SE");
});

onBothDevices("a flawed puzzle is mended on its board, and then explained", async ({ page, visit }) => {
  await visit(`#/explain/${SHOWPIECE.replace("23", "22")}`);
  await cell(page, 1, 2, "2, given, wrong").click();
  await assertAccessible(page);
  await button(page, "3").click();
  await link(page.locator(".gist"), "Explain").click();
  await seen(page, /step 1 of/);
  await seen(page, /That is: \d goes in row \d, column \d/);
  await button(page, "More").click();
  await field(page, "Few steps, not gentle ones").click();
  await page.waitForURL(/shortest/);
  assert(await button(page, "Save as a page").isHidden());
});

inBrowser("a hunt's report offers its line where there is no clipboard", async ({ page }) => {
  ninefold(..."hunt --seed 1 --rounds 1 --dir night".split(" "));
  ninefold(..."hunt report --dir night".split(" "));
  await page.addInitScript(
    () => Object.defineProperty(navigator, "clipboard", {}) && delete Navigator.prototype.clipboard,
  );
  await page.goto(pathToFileURL(join(scratch, "night/report.html")).href);
  const offered = new Promise((done) =>
    page.on("dialog", (dialog) => dialog.dismiss().then(() => done(dialog.defaultValue()))),
  );
  await button(page, "Copy").first().click();
  assert.match(await offered, /^[\d.]{81}$/);
});

inBrowser(
  "a grid typed after text can be had back, and an empty one starts at its first cell",
  async ({ page, visit }) => {
    await visit("#/rate");
    await box(page).pressSequentially("53");
    await cell(page, 1, 1).click();
    await page.keyboard.type("123");
    await box(page).press("Backspace");
    await cell(page, 1, 3, "empty").waitFor();
    await undo(page);
    await cell(page, 1, 3, "3").waitFor();
    await button(page, "Start").press("Enter");
    await cell(page, 1, 3, "empty").waitFor();
    await page.keyboard.type("7");
    await cell(page, 1, 1, "7").waitFor();
  },
);
