// Make keeps what was typed, and prints what the form says.
import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import {
  DEVICES,
  IS_FIREFOX,
  allDownloaded,
  assertAccessible,
  assertInView,
  assertSameFile,
  assertValue,
  button,
  choose,
  doubleClick,
  downloaded,
  field,
  inBrowser,
  ninefold,
  onBothDevices,
  scratch,
  scratchFile,
  seen,
  sheet,
  stored,
  tab,
  type,
  undo,
  unfold,
} from "./harness.js";

const EASY = "#/make?seed=7&section.0.level=easy";
const BOOK = `${EASY}&title=Tea&paper=4x6`;
const RARE = "#/make?seed=7&section.0.level=any&section.0.se=8.9..9.0&section.0.count:=500";

async function picture(page, name, width, height) {
  const address = await page.evaluate(
    ([width, height]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      canvas.getContext("2d").fillRect(0, 0, width / 2, height);
      return canvas.toDataURL();
    },
    [width, height],
  );
  writeFileSync(join(scratch, name), Buffer.from(address.split(",")[1], "base64"));
  return join(scratch, name);
}

onBothDevices("a book and its files outlast a reload on another screen, and a new visit", async ({ page, visit }) => {
  await visit(`${EASY}&paper=4x6`);
  await unfold(page, "A book");
  await type(field(page, "Title"), "Tea");
  await field(page, "Make a cover").check();
  await choose(page, "Choose a file: Picture", await picture(page, "front.png", 1400, 2000));
  await tab(page, "Play");
  await stored(page);
  await page.reload();
  await tab(page, "Make");
  ninefold(
    ..."generate --seed 7 --level easy --title Tea --paper 4x6 --cover --cover-picture front.png -o kept.pdf".split(
      " ",
    ),
  );
  await assertSameFile(page, "Download cover", "kept-cover.pdf");
  await page.goto("about:blank");
  await visit();
  await assertValue(field(page, "Title"), "Tea");
  await button(page, "New worksheet").click();
  await assertValue(page.getByLabel("Title", { exact: true }), "");
  await assertInView(page, button(page, "Undo"));
  await assertAccessible(page);
  await undo(page);
  await assertSameFile(page, "Download cover", "kept-cover.pdf");
});

inBrowser("a link that replaces a draft can be undone, even after a reload", async ({ page, visit }) => {
  await visit(EASY);
  await type(field(page, "Heading"), "Mine");
  await stored(page);
  await page.goto("about:blank");
  await visit(BOOK);
  await assertValue(field(page, "Title"), "Tea");
  await stored(page);
  await page.reload();
  await undo(page);
  await assertValue(field(page, "Heading"), "Mine");
  await button(page, "Redo").click();
  await assertValue(field(page, "Heading"), "");
});

inBrowser("what is unticked returns, and what is removed can be undone", async ({ page, visit }) => {
  await visit(`${BOOK}&page.0.text=One&page.1.text=Two`);
  for (const [box, text] of [
    ["Make a cover", "Text for the back"],
    ["Add a copyright page", "More for that page"],
  ]) {
    await field(page, box).check();
    await type(field(page, text), "My words");
    await field(page, box).uncheck();
    await field(page, box).check();
    await assertValue(field(page, text), "My words");
  }
  await doubleClick(button(page, "Remove").first());
  await assertValue(field(page, "Its text"), "Two");
  await type(field(page, "Its text"), "Second");
  await type(field(page, "Author"), "Me");
  await undo(page);
  await assertValue(field(page, "Its text").first(), "One");
  await assertValue(field(page, "Its text").last(), "Second");
  await button(page, "Redo").click();
  await assertValue(field(page, "Its text"), "Second");
  await assertValue(field(page, "Author"), "Me");
});

inBrowser("two downloads in a row both come, and one Cancel stops all that waits", async ({ page, visit }) => {
  await visit(`${BOOK}&cover:={}&section.0.count:=600`);
  await sheet(page).waitFor();
  const both = await allDownloaded(page, "Download PDF", "Download cover");
  assert.deepEqual(both.map(({ name }) => name).sort(), ["Tea-cover.pdf", "Tea.pdf"]);
  await visit(RARE);
  await button(page, "Download PDF").click();
  await button(page, "SVG").click();
  await button(page, "Cancel").click();
  await seen(page, "Cancelled.");
  await Promise.all(page.workers().map((worker) => worker.waitForEvent("close")));
  assert.deepEqual([await button(page, "Cancel").count(), page.workers().length], [0, 0]);
});

inBrowser("a range takes decimals key by key, and gives the level back when it goes", async ({ page, visit }) => {
  await visit(EASY);
  const [from, to] = ["from", "to"].map((end) => field(page, `Minutes to solve ${end}`));
  await type(from, "7.5");
  await type(to, "9,5");
  await assertValue(from, "7.5");
  await assertSameFile(page, "SVG", "range.svg", "generate --seed 7 --minutes 7.5..9.5");
  await stored(page);
  await page.waitForURL(/9\.5/);
  await page.reload();
  for (const end of [from, to]) await type(end, "");
  await assertValue(field(page, "Difficulty"), "easy");
});

inBrowser("a draft with mistakes is saved, and opens with them marked", async ({ page, visit }) => {
  await visit(`${BOOK}&copyright.isbn=978-0-3&section.0.clues=5..9`);
  const file = scratchFile("draft.toml", (await downloaded(page, "Save book file")).bytes);
  await button(page, "New worksheet").click();
  await choose(page, "Open book file", file);
  await assertValue(page.locator("[aria-invalid=true]"), "978-0-3");
  await type(field(page, "ISBN"), "");
  await page.locator("form .fault", { hasText: "17" }).waitFor();
});

inBrowser("a count is printed as it is typed, or not at all", async ({ page, visit }) => {
  await visit(EASY);
  await type(field(page, "How many"), "1,000");
  await sheet(page, /for 1,000 puzzles/).waitFor();
  await assertValue(field(page, "How many"), "1,000");
  await type(field(page, "How many"), "1.5");
  await seen(page, "This takes a whole number");
  page.on("download", () => assert.fail("a PDF was made"));
  await button(page, "Download PDF").click();
  await page.getByRole("alert").waitFor();
  await type(field(page, "How many"), "2");
  await sheet(page, /for 2 puzzles/).waitFor();
});

inBrowser("a small cover picture is blamed at once, and the interior is printed", async ({ page, visit }) => {
  await visit(`${BOOK}&cover:={}`);
  await choose(page, "Choose a file: Picture", await picture(page, "small.png", 200, 300));
  await seen(page, /small.png has \d+ dpi on this cover/);
  await sheet(page).waitFor();
  await assertSameFile(
    page,
    "Download PDF",
    "inner.pdf",
    "generate --seed 7 --level easy --title Tea --paper 4x6 --cover",
  );
});

inBrowser(
  "on a phone a rare search stays in view, and its tries only grow",
  async ({ page, visit }) => {
    await visit(RARE.replace("8.9..", "8.4.."));
    await field(page, "Heading").scrollIntoViewIfNeeded();
    await seen(page, /tries/);
    await assertInView(page, button(page, "Cancel"));
    const seenSoFar = [];
    while (new Set(seenSoFar.map(([puzzles]) => puzzles)).size < 3) {
      const text = (await page.locator(".busy .quiet").textContent()).replaceAll(",", "");
      const [, puzzles, tries] = /(\d+) of 500 puzzles (\d+) tries/.exec(text) ?? [];
      if (puzzles) seenSoFar.push([puzzles, Number(tries)]);
      await page.waitForTimeout(50);
    }
    assert(seenSoFar.every(([, tries], n) => tries >= (seenSoFar[n - 1]?.[1] ?? 0)));
  },
  DEVICES.phone,
);

inBrowser(
  "what a site adds to a link is left out, and a class set keeps its sections' pages",
  async ({ page, visit }) => {
    await visit(`${EASY}&pupils:=2&section.1.heading=Harder&section.1.level=hard&utm_source=x&shoe=9`);
    await seen(page, /means nothing here: shoe$/);
    await sheet(page, /Page 1 of 5/).waitFor();
  },
);

inBrowser("a panic is not taken for a lack of memory", async ({ page, site, visit, skip }) => {
  if (IS_FIREFOX) return skip("its driver cannot run code in a worker");
  // The full module would bring a new worker.
  site.lost = /full_bg/;
  await visit(EASY);
  await sheet(page).waitFor();
  await page.workers()[0].evaluate(() => {
    globalThis.ninefoldHost.report = () => {
      globalThis.ninefoldHost.panicked("index out of bounds");
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await button(page, "New puzzles").click();
  await seen(page, /a fault of ninefold.*index out of bounds/);
});

inBrowser("two tabs never lose each other's draft", async ({ page, context, site, visit }) => {
  await visit("#/play");
  const other = await context.newPage();
  await other.goto(site.url + EASY);
  await type(field(other, "Heading"), "One");
  await page.locator("nav a[href*='heading=One']").click();
  await assertValue(field(page, "Heading"), "One");
  await type(field(other, "Heading"), "Two");
  await stored(other);
  await other.close();
  await stored(page);
  await type(field(page, "How many"), "3");
  await seen(page, "Your work in another tab is put aside.");
  await undo(page);
  await assertValue(field(page, "Heading"), "Two");
});

inBrowser("Back and a quick reload show the latest draft, and an undo hides none for good", async ({ page, visit }) => {
  await visit(EASY);
  await type(field(page, "Heading"), "One");
  await page.waitForURL(/One/);
  for (const screen of ["Play", "Make"]) await tab(page, screen);
  await type(field(page, "Heading"), "Class 4B Monday");
  await stored(page);
  await page.reload();
  for (let n = 0; n < 2; n++) await page.goBack();
  await assertValue(field(page, "Heading"), "Class 4B Monday");
  await button(page, "New worksheet").click();
  await type(field(page, "Heading"), "Later");
  await undo(page);
  await button(page, "New puzzles").click();
  await button(page, "Dismiss").click();
  for (let n = 0; n < 2; n++) await undo(page);
  await assertValue(field(page, "Heading"), "Later");
});

inBrowser(
  "names survive a list that is undone and a table below them, and a file its removal",
  async ({ page, visit }) => {
    await visit(`${BOOK}&page.0.title=Preface`);
    const text = scratchFile("gone.txt", "Dear reader");
    await choose(page, "Choose a file: More text from", text);
    await button(page, "Remove gone.txt").waitFor();
    rmSync(text);
    await unfold(page, "A class set");
    const names = field(page, "Or their names, one on each line");
    await type(names, "Ann\nBen\nCara");
    await choose(page, "Open a list of names", scratchFile("names.txt", "Xavi\nYara"));
    await assertValue(names, "Xavi\nYara");
    await undo(page);
    await assertValue(names, "Ann\nBen\nCara");
    await names.press("ControlOrMeta+End");
    await page.keyboard.insertText("\nFirst name\tLast name\nDan\tSmith\nEve\tJones");
    await assertValue(names, "Ann\nBen\nCara\nDan Smith\nEve Jones");
    await sheet(page, /for 5 puzzles/).waitFor();
  },
);
