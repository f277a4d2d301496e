import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { writeServiceWorker } from "../scripts/offline.js";
import {
  DEVICES,
  DIST,
  SHOWPIECE,
  button,
  cell,
  downloaded,
  inBrowser,
  inScratch,
  ninefold,
  scratch,
  seen,
} from "./harness.js";

const WITH_WORKER = { ...DEVICES.desktop, serviceWorkers: "allow" };
const isStored = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

async function useEveryPart(page, address) {
  await page.goto(`${address}#/make?seed=7&style=classic&section.0.level=hard`);
  ninefold(..."generate --seed 7 --style classic --level hard -o classic.pdf".split(" "));
  assert((await downloaded(page, "Download PDF")).bytes.equals(inScratch("classic.pdf")));
  await page.goto(`${address}#/rate/${SHOWPIECE}`);
  await seen(page, "Discontinuous Loop");
  await page.goto(`${address}#/play/today`);
  await cell(page, 1, 1).waitFor();
}

/** A later build, in which the full module has another name. */
function laterBuild(name) {
  const folder = join(scratch, name);
  cpSync(DIST, folder, { recursive: true });
  const assets = readdirSync(join(folder, "assets"));
  const [module, script] = [/^full.*wasm$/, /^index.*js$/].map((pattern) =>
    assets.find((asset) => pattern.test(asset)),
  );
  const replace = (file, old) =>
    writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replaceAll(old, `later-${old}`));
  replace(`assets/${script}`, module);
  replace("index.html", script);
  for (const asset of [module, script])
    renameSync(join(folder, "assets", asset), join(folder, "assets", `later-${asset}`));
  writeServiceWorker(folder);
  return folder;
}

const isLater = async (page) => (await page.locator("script[src]").getAttribute("src")).includes("later-");

inBrowser(
  "after one visit it works without its server",
  async ({ page, site, visit }) => {
    await visit();
    await isStored(page);
    site.close();
    await page.goto("about:blank");
    await useEveryPart(page, site.url);
  },
  WITH_WORKER,
);

inBrowser(
  "an update is taken whole or not at all, and only when asked for",
  async ({ page, site, visit }) => {
    await visit();
    await isStored(page);
    site.folder = laterBuild("half-uploaded");
    cpSync(join(DIST, "index.html"), join(site.folder, "index.html"));
    await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing && installing.state !== "redundant")
        await new Promise((changed) => (installing.onstatechange = changed));
    });
    site.folder = laterBuild("later");
    await page.reload();
    await seen(page, "A new version is ready.");
    await useEveryPart(page, site.url);
    assert(!(await isLater(page)));
    await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
    site.close();
    await useEveryPart(page, site.url);
    assert((await isLater(page)) && (await page.evaluate(() => caches.keys())).length === 1);
  },
  WITH_WORKER,
);

for (const lost of [/full_bg/, /\.ttf$/]) {
  inBrowser(
    `a first visit that loses the network at ${lost.source} tries again, and says when it is ready`,
    async ({ page, context, site, visit }) => {
      site.lost = lost;
      await visit();
      await seen(page, "not stored for use without a network yet");
      await context.setOffline(true);
      site.lost = undefined;
      await context.setOffline(false);
      await seen(page, "now works without a network");
      await isStored(page);
      site.close();
      await useEveryPart(page, site.url);
    },
    WITH_WORKER,
  );
}

inBrowser("the single file works from a disk, with nothing beside it", async ({ page }) => {
  cpSync(join(DIST, "ninefold.html"), join(scratch, "alone/ninefold.html"));
  await useEveryPart(page, pathToFileURL(join(scratch, "alone/ninefold.html")));
});
