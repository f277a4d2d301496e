// The built site on a server of its own, a browser to visit it, and the program to compare with.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { on } from "node:events";
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join, resolve } from "node:path";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { gzipSync, inflateRawSync } from "node:zlib";

import axe from "axe-core";
import { chromium, firefox } from "playwright-core";

export const ROOT = resolve(import.meta.dirname, "../..");
export const DIST = join(ROOT, "web/dist");
export const SHOWPIECE = "23...5.1..1.8...92.........39..8.6.....9.7.....1.6..28.........85...2.7..6.7...43";
export const INKALA = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
export const IS_FIREFOX = process.env.NINEFOLD_BROWSER === "firefox";
export const DEVICES = {
  phone: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 800 } },
};

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const PATIENCE = Number(process.env.PATIENCE ?? 90_000);
const SUB_PATH = "/school/sudoku/";

export const scratch = mkdtempSync(join(tmpdir(), "ninefold-web-"));
export const inScratch = (name) => readFileSync(join(scratch, name));

export function scratchFile(name, contents) {
  writeFileSync(join(scratch, name), contents);
  return join(scratch, name);
}

/** Runs the program in the scratch folder, and returns what it prints. */
export function ninefold(...words) {
  const program = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/ninefold");
  return execFileSync(process.env.NINEFOLD ?? program, words, {
    cwd: scratch,
    stdio: "pipe",
    maxBuffer: 1 << 28,
  }).toString();
}

/** Serves `site.folder` under a sub-path, compressed, and notes the size of each answer in `site.sent`.
 * A request that matches `site.lost` gets no answer. */
export async function serve() {
  const site = { folder: DIST, sent: [] };
  const server = createServer((request, response) => {
    if (site.lost?.test(request.url)) return request.socket.destroy();
    const file = join(site.folder, request.url.slice(SUB_PATH.length) || "index.html");
    if (!request.url.startsWith(SUB_PATH) || !existsSync(file)) return response.writeHead(404).end();
    const body = gzipSync(readFileSync(file));
    site.sent.push({ name: request.url, bytes: body.length });
    response
      .writeHead(200, {
        "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
        "Content-Encoding": "gzip",
      })
      .end(body);
  });
  await new Promise((ready) => server.listen(0, "127.0.0.1", ready).unref());
  const close = () => server.close().closeAllConnections();
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`, close });
}

const downloads = mkdtempSync(join(scratch, "downloads-"));
const onPath = (...names) =>
  process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
const browser = await (IS_FIREFOX
  ? firefox.launch({
      channel: "moz-firefox",
      downloadsPath: downloads,
      // The list of downloads would take the keys, and a phone's scrollbars take no room.
      firefoxUserPrefs: { "browser.download.alwaysOpenPanel": false, "ui.useOverlayScrollbars": 1 },
      executablePath: onPath("firefox", "firefox-esr"),
    })
  : chromium.launch({
      executablePath: process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome"),
    }));

after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** A test with a fresh profile. It also fails on an error in the page, or on a request to elsewhere. */
export function inBrowser(name, work, options = DEVICES.desktop) {
  test(name, { timeout: 4 * PATIENCE }, async (run) => {
    const [site, faults] = [await serve(), []];
    const context = await browser.newContext({ locale: "en-GB", serviceWorkers: "block", ...options });
    context.setDefaultTimeout(PATIENCE);
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on(
      "request",
      (request) =>
        /^(blob|data|file):/.test(request.url()) || request.url().startsWith(site.url) || faults.push(request.url()),
    );
    const page = await context.newPage();
    try {
      await work({
        page,
        context,
        site,
        skip: (why) => run.skip(why),
        visit: (hash = "") => page.goto(site.url + hash),
      });
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
      site.close();
    }
  });
}

export function onBothDevices(name, work) {
  for (const [device, options] of Object.entries(DEVICES)) inBrowser(`${name}, on a ${device}`, work, options);
}

/** Firefox's driver has no touch, and no double click. */
export const hasTouch = (page) => page.viewportSize().width < 500 && !IS_FIREFOX;
export const doubleClick = (locator) => locator.click({ clickCount: IS_FIREFOX ? 1 : 2, delay: 60 });

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const field = (page, name) => page.getByLabel(name, { exact: true }).filter({ visible: true });
export const seen = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();
export const cell = (page, row, column, rest = "") =>
  page.getByRole("gridcell", { name: new RegExp(`^Row ${row}, column ${column}, ${rest}`) });

export const sheet = (page, name = /^Page 1 of/) => page.locator(".desk.done").getByRole("img", { name });
export const unfold = (page, title) => page.locator("summary", { hasText: title }).first().click();
export const tab = (page, name) => link(page.getByRole("navigation"), name).click();
export const undo = (page) => button(page.getByRole("region", { name: "The last change" }), "Undo").click();

/** Types over what a field holds, key by key. `fill` would skip all that happens between the keys. */
export async function type(locator, text) {
  await locator.click();
  await locator.press("ControlOrMeta+a");
  await (text ? locator.pressSequentially(text) : locator.press("Backspace"));
}

export async function assertValue(locator, value) {
  const page = locator.page();
  const held = await locator.elementHandle();
  await page.waitForFunction(([held, value]) => held.value === value, [held, value], { timeout: 5000 }).catch(() => {});
  assert.equal(await locator.inputValue(), value);
}

/** All that the app has stored, once the writes that are under way have ended. */
export const stored = (page) =>
  page.evaluate(async () => {
    const answer = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const values = (await answer(indexedDB.open("ninefold"))).transaction("values").objectStore("values");
    const [keys, all] = await Promise.all([answer(values.getAllKeys()), answer(values.getAll())]);
    return Object.fromEntries(keys.map((key, n) => [key, all[n]]));
  });

export async function assertSameFile(page, label, file, command) {
  if (command) ninefold(...command.split(" "), "-o", file);
  assert((await downloaded(page, label)).bytes.equals(inScratch(file)), `${file} differs from the program's`);
}

export async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

/** Playwright does not hear of Firefox's downloads, so their folder is watched. */
async function nextInFolder() {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await setTimeout(50)) {
    const files = readdirSync(downloads).map((name) => ({
      ...statSync(join(downloads, name), { throwIfNoEntry: false }),
      name,
    }));
    if (files.length === 0 || files.some(({ name, size }) => name.endsWith(".part") || !size)) continue;
    const [{ name }] = files.sort((a, b) => a.mtimeMs - b.mtimeMs);
    const bytes = readFileSync(join(downloads, name));
    rmSync(join(downloads, name));
    return { name, bytes };
  }
  throw new Error("nothing was downloaded");
}

/** Presses the buttons, and gives a file for each. */
export async function allDownloaded(page, ...buttons) {
  const [events, files] = [on(page, "download"), []];
  for (const name of buttons) await button(page, name).click();
  const nextEvent = async () => {
    const [download] = (await events.next()).value;
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  };
  while (files.length < buttons.length) files.push(await (IS_FIREFOX ? nextInFolder() : nextEvent()));
  await events.return();
  return files;
}

export const downloaded = async (page, name) => (await allDownloaded(page, name))[0];

/** One file of a downloaded archive. */
export const unpacked = ({ bytes }, name) => inflateRawSync(bytes.subarray(bytes.indexOf(name) + name.length));

export async function choose(page, label, files) {
  await page.getByLabel(label).filter({ visible: true }).setInputFiles(files);
}

export async function assertInView(page, locator) {
  const [box, { width, height }] = [await locator.boundingBox(), page.viewportSize()];
  assert(
    box.x >= 0 && box.y >= 0 && box.x + box.width <= width + 1 && box.y + box.height <= height + 1,
    JSON.stringify(box),
  );
}

/** In light and in dark, axe finds nothing and nothing is wider than the screen. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => globalThis.axe.run());
    assert.deepEqual(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme} ${id}: ${html.slice(0, 150)}`)),
      [],
    );
  }
  assert((await page.evaluate(() => document.documentElement.scrollWidth)) <= page.viewportSize().width);
}
