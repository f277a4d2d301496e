import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import {
  DEVICES,
  IS_FIREFOX,
  DIST,
  SHOWPIECE,
  assertAccessible,
  assertInView,
  assertSameFile,
  button,
  cell,
  choose,
  hasTouch,
  inBrowser,
  inScratch,
  link,
  ninefold,
  onBothDevices,
  scratch,
  scratchFile,
  seen,
} from "./harness.js";

ninefold("print", SHOWPIECE, "--no-labels", "--width", "450", "-o", "clean.png");
const CLEAN = join(scratch, "clean.png");
const reading = (page) => page.getByRole("region", { name: "What was read from the picture" });

/** The showpiece askew on a table, with a blot on the 5 in r1c6. */
async function blotted(page) {
  const bytes = await page.evaluate(
    async (bytes) => {
      const canvas = new OffscreenCanvas(800, 700);
      const pen = canvas.getContext("2d");
      pen.fillStyle = "#a98";
      pen.fillRect(0, 0, 800, 700);
      pen.setTransform(1.1, 0.15, -0.1, 1.05, 180, 70);
      pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      pen.fillStyle = "#222";
      pen.arc(275, 26, 15, 0, 7);
      pen.fill();
      return [...new Uint8Array(await (await canvas.convertToBlob({ type: "image/jpeg" })).arrayBuffer())];
    },
    [...inScratch("clean.png")],
  );
  return scratchFile("blotted.jpg", Buffer.from(bytes));
}

/** As a drop or a paste, once the screen is there to take it. */
async function handOver(page, type, name) {
  await page.locator(".puzzle-input").filter({ visible: true }).waitFor();
  await page.evaluate(
    ([type, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "image.png", { type: "image/png" }));
      const [Kind, key] = type === "drop" ? [DragEvent, "dataTransfer"] : [ClipboardEvent, "clipboardData"];
      document.body.dispatchEvent(new Kind(type, { [key]: transfer, bubbles: true, cancelable: true }));
    },
    [type, [...inScratch(name)]],
  );
}

onBothDevices("a photograph is corrected with a touch, and leads to a hint", async ({ page, visit }) => {
  await visit("#/rate");
  await choose(page, hasTouch(page) ? "Take a photo" : "Open a file", await blotted(page));
  await seen(page, "Check the marked cell");
  assert.equal(await link(reading(page), "Play").count(), 0);
  await assertInView(page, page.getByRole("img", { name: "The grid in the picture, straightened" }));
  await assertInView(page, cell(reading(page), 9, 9));
  await assertAccessible(page);
  await reading(page).getByRole("button", { name: /^5/ }).click();
  await link(reading(page), "Play").waitFor();
  await page.reload();
  await cell(reading(page), 1, 3).click();
  await page.keyboard.press("8");
  await button(page, "My own digit").click();
  await link(reading(page), "Play").click();
  await cell(page, 1, 3, ".*8").waitFor();
  await page.waitForURL((url) => url.hash === `#/play/${SHOWPIECE}`);
  for (const name of ["Hint", "Which technique?"]) await button(page, name).click();
  const { steps } = JSON.parse(ninefold("hint", SHOWPIECE, "--entries", `..8${".".repeat(78)}`, "-f", "json"));
  await seen(page, steps[0].technique);
});

inBrowser(
  "the reader is loaded for the first picture, and then works offline",
  async ({ page, site, visit }) => {
    await visit("#/rate");
    await seen(page, "now works without a network");
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    assert(!site.sent.some(({ name }) => name.includes("photo")));
    // Firefox puts no files into a paste that a script makes.
    await handOver(page, IS_FIREFOX ? "drop" : "paste", "clean.png");
    await link(reading(page), "Rate").waitFor();
    site.close();
    await page.reload();
    await link(reading(page), "Rate").click();
    await seen(page, "Discontinuous Loop");
  },
  { ...DEVICES.desktop, serviceWorkers: "allow" },
);

inBrowser("other rules, other sizes and damaged files lead nowhere", async ({ page, visit }) => {
  await visit("#/explain");
  ninefold(..."generate --seed 1 --variant jigsaw --level any -o jigsaw.png".split(" "));
  ninefold(..."generate --seed 1 --size 6 -o six.png".split(" "));
  scratchFile("cut.png", inScratch("clean.png").subarray(0, 900));
  const causes = {
    "jigsaw.png": "signs of more rules",
    "six.png": "No classic 9×9 grid",
    "cut.png": "no whole JPEG or PNG",
  };
  for (const [name, cause] of Object.entries(causes)) {
    await handOver(page, "drop", name);
    await seen(page, cause);
    assert.equal(await reading(page).getByRole("link").count(), 0);
  }
});

inBrowser("a worksheet takes a picture only if it is read for sure", async ({ page, visit }) => {
  await visit("#/make?version=2&section.0.files.0=clean.png");
  await choose(page, "Choose clean.png", CLEAN);
  await assertSameFile(page, "Download PDF", "own.pdf", "print clean.png");
  await choose(page, "Puzzles of your own", await blotted(page));
  await seen(page, "blotted.jpg is not read for sure");
});

inBrowser("the single file reads a picture", async ({ page }) => {
  cpSync(join(DIST, "ninefold.html"), join(scratch, "alone/ninefold.html"));
  await page.goto(`${pathToFileURL(join(scratch, "alone/ninefold.html"))}#/rate`);
  await choose(page, "Open a file", CLEAN);
  await link(reading(page), "Explain").waitFor();
});
