// A publisher's, an editor's and a teacher's job, each from its start to its files.
import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";

import {
  ROOT,
  assertAccessible,
  assertInView,
  assertSameFile,
  button,
  choose,
  downloaded,
  field,
  inBrowser,
  inScratch,
  ninefold,
  onBothDevices,
  scratch,
  scratchFile,
  seen,
  sheet,
  type,
  unfold,
  unpacked,
} from "./harness.js";

const run = (command) => ninefold(...command.split(" "));

function picture(seed) {
  run(`generate --seed ${seed} --size 4 --no-labels --width 400 -o ${seed}.png`);
  return join(scratch, `${seed}.png`);
}

onBothDevices(
  "a publisher replaces a puzzle, reads the report, and prints for IngramSpark",
  async ({ page, visit }) => {
    await visit("#/make?version=2&seed=7&title=Winter&section.0.stars:=1&section.0.count:=16");
    await field(page, "Hints before the solutions").check();
    await field(page, "A divider before each section").uncheck();
    await type(field(page, "Replace these puzzles"), "2, 5");
    await field(page, "Printer").selectOption("ingram");
    await field(page, "Make a cover").check();
    await field(page, "Design").selectOption("mosaic");
    await type(field(page, "Width of the spine"), "0.2in");
    await button(page, "Add a page of your own").click();
    await field(page, "Its text").fill("Dear *reader*");
    await choose(page, "Add a picture", picture("a"));
    await sheet(page).waitFor();
    await unfold(page, "Report");
    await seen(page, "0.200 in");
    await seen(page, "300 dpi");
    await assertAccessible(page);

    scratchFile("preface.txt", "Preface\nDear *reader*\n\n![](a.png)");
    const flags = "--hints --no-dividers --replace 2,5 --printer ingram --spine 0.2in --cover --cover-design mosaic";
    run(
      `generate --seed 7 --stars 1 --count 16 --title Winter ${flags} --preface preface.txt --list pages.csv -o w.pdf`,
    );
    await assertSameFile(page, "Download PDF", "w.pdf");
    await assertSameFile(page, "Download cover", "w-cover.pdf");
    await assertSameFile(page, "List of pages (CSV)", "pages.csv");
  },
);

onBothDevices("an editor gets blocks and a site, and only her book file has the seed", async ({ page, visit }) => {
  await visit();
  await unfold(page, "A puzzle a day");
  await field(page, "Make a daily series").check();
  await type(field(page, "How many days"), "2");
  await type(field(page, "Width"), "90mm");
  await sheet(page, /for 2 puzzles/).waitFor();
  await assertAccessible(page);
  const seed = await field(page, "Seed").inputValue();
  assert.match(seed, /^[\da-f]{32}$/);
  assert.equal(await button(page, "Copy link").count(), 0);

  scratchFile("series.toml", (await downloaded(page, "Save book file")).bytes);
  const [today] = run("daily series.toml -f json").match(/\d{4}-\d\d-\d\d/);
  run("daily series.toml -o {date}.svg");
  run(`daily series.toml --site ${seed}`);
  const [blocks, site] = [await downloaded(page, "SVG"), await downloaded(page, "Website (ZIP)")];
  assert.deepEqual([blocks.name, site.name], ["sudoku-svg.zip", "sudoku-site.zip"]);
  assert(unpacked(blocks, `${today}.svg`).equals(inScratch(`${today}.svg`)));
  for (const name of ["index.html", `days/${today}.js`])
    assert(unpacked(site, name).equals(inScratch(`${seed}/${name}`)));

  await field(page, "Make a daily series").uncheck();
  await sheet(page).waitFor();
  assert(!page.url().includes(seed));
});

onBothDevices("a teacher's groups get their own sheets, with her pictures as tiles", async ({ page, visit }) => {
  await visit("#/make?version=2&seed=7&section.0.size:=4&section.0.level=easy");
  await unfold(page, "A class set");
  await choose(page, "Open a list of names", scratchFile("4b.csv", "Name,Group\nAda,red\nBob,blue\nEve,Red"));
  await sheet(page, /for 3 puzzles/).waitFor();
  await field(page, "Other puzzles for each group").click();
  await field(page, "For the group").nth(1).waitFor();
  await field(page, "Size").nth(1).selectOption("6");
  await field(page, "Eve").selectOption("blue");
  await assertAccessible(page);
  scratchFile("moved.csv", "Name,Group\nAda,red\nBob,blue\nEve,blue");
  const command = "generate --seed 7 --size 4 --level easy --names";
  await assertSameFile(page, "Download PDF", "groups.pdf", `${command} moved.csv --groups red:easy,blue:6x6`);

  await field(page, "Other puzzles for each group").click();
  await unfold(page, "Look");
  await choose(page, "Choose a file: Pictures as symbols", ["a", "b", "c", "d"].map(picture));
  await field(page, "Tiles to cut and stick").check();
  await sheet(page).waitFor();
  const tiles = "4b.csv --cut-and-stick --symbols a.png,b.png,c.png,d.png";
  await assertSameFile(page, "Download PDF", "tiles.pdf", `${command} ${tiles}`);
});

async function openSite({ page, site, visit }, now) {
  site.folder = join(scratch, "site");
  run(`daily ${join(ROOT, "tests/data/series-v2/series.toml")} --from 2027-01-05 --days 7 --site site`);
  // The first day's file is one of version 1.
  cpSync(join(ROOT, "tests/data/site-v1/days"), join(site.folder, "days"), { recursive: true });
  await page.clock.setFixedTime(new Date(now));
  await visit();
}

onBothDevices("a series' site plays the day, has an archive, and asks for nothing early", async (browsing) => {
  const { page, site } = browsing;
  await openSite(browsing, "2027-01-09T12:00");
  await seen(page, "No. 1205 · Saturday 9 January 2027");
  await assertInView(page, button(page, "Check"));
  await assertAccessible(page);
  await page.getByRole("link", { name: "Archive" }).click();
  assert.equal(await page.locator(".calendar button:enabled").count(), 5);
  await assertAccessible(page);
  await page.getByRole("button", { name: /Monday,? (4 January|January 4)/ }).click();
  await seen(page, "No. 1201");

  const days = readFileSync(join(ROOT, "tests/data/series-v2/days.csv"), "utf8");
  const solution = days.split("\n")[1].split(",")[3];
  await page.getByRole("application").focus();
  await page.keyboard.press(solution[0] === "1" ? "2" : "1");
  await button(page, "Check").click();
  await seen(page, "Wrong cells: 1");
  await page.getByRole("application").focus();
  for (const [n, digit] of [...solution].entries()) {
    await page.keyboard.press(digit);
    for (const key of n % 9 < 8 ? ["Right"] : ["Down", ...Array(8).fill("Left")])
      await page.keyboard.press(`Arrow${key}`);
  }
  await seen(page, "Solved");
  await page.reload();
  await seen(page, "Solved");

  await browsing.visit("#2027-01-10");
  await seen(page, "That day’s puzzle is not here.");
  assert(!site.sent.some(({ name }) => name.includes("2027-01-1")));
});

inBrowser("a reader's work of version 1 opens, and a day off shows the day before", async (browsing) => {
  const { page } = browsing;
  await openSite(browsing, "2027-01-06T12:00");
  await seen(page, "No. 1202");
  const work = readFileSync(join(ROOT, "tests/data/site-v1/work.json"), "utf8");
  await page.evaluate((work) => localStorage.setItem("ninefold-daily /school/sudoku/2027-01-04", work), work);
  await browsing.visit("#2027-01-04");
  await page.getByRole("application", { name: `Row 1, column 1: ${JSON.parse(work).grid[0]}` }).waitFor();
});
