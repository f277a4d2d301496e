import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

import {
  ROOT,
  SHOWPIECE,
  assertAccessible,
  assertInView,
  button,
  cell,
  choose,
  downloaded,
  field,
  inBrowser,
  inScratch,
  link,
  ninefold,
  onBothDevices,
  scratch,
  scratchFile,
  seen,
  assertSameFile,
  sheet,
  undo,
  unfold,
  unpacked,
} from "./harness.js";

onBothDevices(
  "the first screen has a worksheet and its download, after 1.3 MB or less",
  async ({ page, site, visit }) => {
    await visit();
    await sheet(page).waitFor();
    const bytes = site.sent.filter(({ name }) => !name.includes("full_bg")).reduce((sum, sent) => sum + sent.bytes, 0);
    assert(bytes <= 1_300_000 && !site.sent.some(({ name }) => name.endsWith(".ttf")), JSON.stringify(site.sent));
    await assertInView(page, sheet(page));
    await assertInView(page, button(page, "Download PDF"));
    const seed = await field(page, "Seed").inputValue();
    await assertSameFile(page, "Download PDF", "first.pdf", `generate --seed ${seed} --stars 1 --count 2`);
    await assertAccessible(page);
  },
);

inBrowser("the form shows before any module, and the worksheet before the full one", async ({ page, visit }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/full_bg/, () => {});
  await page.route(/first_bg/, (route) => released.then(() => route.continue()));
  await visit();
  await field(page, "How many").fill("6");
  release();
  await sheet(page, /for 6 puzzles/).waitFor();
});

inBrowser("a heading in a script that the first module lacks waits for the full one", async ({ page, site, visit }) => {
  await visit(`#/make?version=2&seed=7&section.0.stars:=1&heading=${encodeURIComponent("Судоку")}`);
  await sheet(page).waitFor();
  assert(site.sent.some(({ name }) => name.includes("first_bg")));
  assert.equal(await page.getByRole("alert").filter({ visible: true }).count(), 0);
});

inBrowser("only a browser that lacks something is told that it is too old", async ({ page, context, visit }) => {
  await visit();
  await sheet(page).waitFor();
  assert(await page.getByText("Safari 17.5").isHidden());
  await context.addInitScript(() => delete globalThis.WebAssembly);
  await page.reload();
  await seen(page, "Safari 17.5");
});

onBothDevices(
  "the options reach the pages, and a link gives a colleague the same",
  async ({ page, context, visit }) => {
    await visit();
    await field(page, "Seed").fill("class 4b");
    await field(page, "Size").selectOption("6");
    await field(page, "Jigsaw").check();
    await field(page, "How many").fill("4");
    await field(page, "Paper").selectOption("letter");
    await field(page, "Language").selectOption("sk");
    await field(page, "Heading").fill("<b>Žiaci</b> & 100% = #1?");
    await unfold(page, "Look");
    await field(page, "Style").selectOption("children");
    await field(page, "Symbols").fill("shapes");
    await page.waitForURL(/shapes/);
    const flags =
      "--stars 1 --size 6 --variant jigsaw --count 4 --paper letter --language sk --style children --symbols shapes";
    ninefold(
      "generate",
      "--seed",
      "class 4b",
      "--heading",
      "<b>Žiaci</b> & 100% = #1?",
      ...flags.split(" "),
      "-o",
      "class.pdf",
    );
    const colleague = await context.newPage();
    await colleague.goto(page.url());
    await assertSameFile(colleague, "Download PDF", "class.pdf");
    assert.equal((await downloaded(page, "Download PDF")).name, "b-Žiaci-b-100-1.pdf");
  },
);

inBrowser("a link of version 2 gives its pages, and one of version 1 keeps its lessons", async ({ page, visit }) => {
  await visit(readFileSync(join(ROOT, "tests/data/web-v2/link.txt"), "utf8").trim());
  const flags = "--seed 2027 --stars 2:3,4:3 --title Spring --show minutes --pace casual --ramp";
  await assertSameFile(page, "Download PDF", "stars.pdf", `generate ${flags}`);
  await visit("#/make?version=1&seed=7&section.0.technique=swordfish&section.0.minutes=8..20");
  await seen(page, "The technique and the minutes of an earlier release");
  await assertSameFile(page, "Download PDF", "old.pdf", "generate --id 7:any+swordfish+minutes8-20:1");
});

inBrowser("a link of version 1 gives the pages that it gave", async ({ page, visit }) => {
  await visit(readFileSync(join(ROOT, "tests/data/web-v1/link.txt"), "utf8").trim());
  const flags =
    "--seed 2027 --level easy:3,hard:2 --title Winter --style classic --show minutes --cover --solutions separate --no-ids";
  await assertSameFile(page, "Download PDF", "link.pdf", `generate ${flags}`);
  await assertSameFile(page, "Download cover", "link-cover.pdf");
  await assertSameFile(page, "Download solutions", "link-solutions.pdf");
  for (const query of ["version=3", "section=7", "__proto__.x=1", "section.999999999.count:=1"]) {
    await visit(`#/make?${query}`);
    await seen(page, "This link cannot be opened");
    await button(page, "Start afresh").click();
    await sheet(page).waitFor();
  }
});

inBrowser("techniques, minutes and pictures are the program's", async ({ page, visit }) => {
  await visit("#/make?seed=club&section.0.level=easy");
  await field(page, "Technique to practise").selectOption("X-Wing");
  await field(page, "Minutes to solve from").fill("12");
  await field(page, "Minutes to solve to").fill("18");
  const command = "generate --seed club --technique x-wing --minutes 12..18";
  await assertSameFile(page, "SVG", "one.svg", command);
  await assertSameFile(page, "PNG", "one.png", command);
  await field(page, "How many").fill("2");
  ninefold(...`${command} --count 2 -o {n}.svg`.split(" "));
  const archive = await downloaded(page, "SVG");
  assert(
    archive.name === "sudoku-club-svg.zip" &&
      ["1.svg", "2.svg"].every((name) => unpacked(archive, name).equals(inScratch(name))),
  );
});

inBrowser("a book file opens, prints as on the command line, and is saved whole", async ({ page, visit }) => {
  await visit("#/make?seed=1&section.0.level=easy");
  const volumes = join(ROOT, "tests/data/book-v1");
  const books = readdirSync(volumes)
    .filter((name) => name.endsWith(".toml"))
    .map((name) => join(volumes, name));
  for (const book of [...books, join(ROOT, "examples/winter.toml")]) {
    const before = page.url();
    await choose(page, "Open book file", [
      book,
      ...readdirSync(volumes)
        .map((name) => join(volumes, name))
        .filter((other) => other !== book),
    ]);
    await page.waitForURL((address) => address.href !== before);
    await assertSameFile(page, "Download PDF", "opened.pdf", `book ${book}`);
  }
  await field(page, "File").selectOption("Cover");
  await sheet(page, "The cover").waitFor();
  await assertSameFile(page, "Download cover", "opened-cover.pdf");
  ninefold("book", scratchFile("saved.toml", (await downloaded(page, "Save book file")).bytes));
  assert(inScratch("saved.pdf").equals(inScratch("opened.pdf")));
  for (const summary of await page
    .locator("details:not([open]) > summary")
    .all()
    .then((all) => all.reverse()))
    await summary.click();
  await assertAccessible(page);
  await choose(page, "Open book file", scratchFile("wrong.toml", "version = 1\ntitel = 'Winter'"));
  await seen(page, 'wrong.toml, line 2: there is no key "titel"; did you mean "title"?');
  assert.equal(await field(page, "Title").inputValue(), "Winter Sudoku");
});

inBrowser("a cover's photograph comes out the same, and a missing one is asked for", async ({ page, visit }) => {
  await visit("#/make?seed=1&title=Tea&paper=4x6&cover.picture=photo.jpg&section.0.level=easy");
  await seen(page, "Still needed: photo.jpg");
  await page.setViewportSize({ width: 1400, height: 2000 });
  await page.screenshot({ path: join(scratch, "photo.jpg") });
  await choose(page, "Choose photo.jpg", join(scratch, "photo.jpg"));
  ninefold(
    ..."generate --seed 1 --level easy --title Tea --paper 4x6 --cover --cover-picture photo.jpg -o tea.pdf".split(" "),
  );
  await assertSameFile(page, "Download cover", "tea-cover.pdf");
});

inBrowser("what cannot be printed gets a plain message, and the form keeps it", async ({ page, visit }) => {
  await visit();
  await field(page, "Heading").fill("数独");
  await seen(page, /No font has the character '数'.*add a font/);
  assert.equal(await field(page, "Heading").inputValue(), "数独");
  await field(page, "Heading").fill("");
  await unfold(page, "Look");
  await field(page, "Symbols").fill("noon");
  await page.locator("[aria-invalid=true]").waitFor();
  await assertAccessible(page);
  await field(page, "Symbols").fill("");
  await field(page, "How many").fill("300000");
  await seen(page, "One book holds 200,000 puzzles at most.");
});

onBothDevices(
  "a slip shows where it is made, and no book is lost on the way to one puzzle",
  async ({ page, visit }) => {
    await visit("#/make?seed=7&heading=Mine&section.0.level=easy");
    await field(page, "How many").fill("6.5");
    await seen(page, "This takes a whole number");
    await field(page, "How many").fill("6");
    await field(page, "Seed").fill("");
    await page.getByRole("alert").waitFor();
    await assertInView(page, page.getByRole("alert"));
    await field(page, "Seed").fill("8");
    await page.waitForURL(/seed=8/);
    await button(page, "New puzzles").click();
    await page.waitForURL(({ hash }) => !/seed=8(&|$)/.test(hash));
    await undo(page);
    await page.waitForFunction((seed) => seed.value === "8", await field(page, "Seed").elementHandle());
    await visit(`#/rate/${SHOWPIECE}`);
    await link(page, "Print").click();
    await undo(page);
    await sheet(page, /for 6 puzzles/).waitFor();
    assert.deepEqual(
      [await field(page, "Seed").inputValue(), await field(page, "Heading").inputValue()],
      ["8", "Mine"],
    );
  },
);

inBrowser("slow work can be cancelled, and never replaces a later answer", async ({ page, visit }) => {
  await visit("#/make?seed=1&section.0.level=expert&section.0.count:=150000");
  await seen(page, /of 150,000 puzzles/);
  await button(page, "Cancel").click();
  await button(page, "Try again").click();
  await seen(page, "Making the pages");
  await field(page, "How many").fill("3");
  await sheet(page, /for 3 puzzles/).waitFor();
  assert.equal(await button(page, "Cancel").count(), 0);
});

inBrowser("a printed QR code opens its puzzle in this copy of the app", async ({ page, site, visit }) => {
  await visit("#/make?seed=7&section.0.level=easy&section.0.variant.0=killer&per_page:=1&solutions=none");
  await unfold(page, "Look");
  await field(page, "A QR code opens").selectOption("This app");
  scratchFile("qr.pdf", (await downloaded(page, "Download PDF")).bytes);
  execFileSync("pdftoppm", ["-r", "200", "-png", "-singlefile", "qr.pdf", "qr"], { cwd: scratch });
  const address = execFileSync("zbarimg", ["-q", "--raw", "qr.png"], { cwd: scratch, stdio: "pipe" }).toString().trim();
  const puzzle = ninefold(..."generate --seed 7 --level easy --variant killer".split(" "));
  assert.equal(address, `${site.url}#/play/${puzzle.trim()}`);
  assert.equal(ninefold("convert", scratchFile("link.txt", address)), puzzle);
  await page.goto(address);
  await cell(page, 1, 1, ".*cage of").waitFor();
});

inBrowser(
  "slips with names and files are pointed out, and a link says what it holds",
  async ({ page, context, visit }) => {
    await context.grantPermissions(["clipboard-write"]);
    await visit("#/make?seed=7&section.0.level=easy");
    await unfold(page, "A class set");
    await field(page, "Or their names, one on each line").fill("Amy, Ben");
    await seen(page, "That is one pupil.");
    await button(page, "Copy link").click();
    await seen(page, "with the solutions and the pupils' names");
    await choose(page, "Open book file", scratchFile("sheet.pdf", "%PDF-1.7"));
    await seen(page, "A PDF cannot be opened again");
  },
);

inBrowser("columns pasted from a spreadsheet give names alone, and a class set has no ids", async ({ page, visit }) => {
  await visit("#/make?seed=7&section.0.level=easy");
  await unfold(page, "A class set");
  await field(page, "Or their names, one on each line").fill(
    "Child name\tDate of birth\nAda Byron\t2017-12-10\nAlan Turing\t2018-06-23",
  );
  await page.waitForFunction(() => location.hash.includes("Turing"));
  assert.doesNotMatch(page.url(), /2018|Child/);
  await unfold(page, "Look");
  assert.equal(await field(page, "Print each id").isChecked(), false);
});
