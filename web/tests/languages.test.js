import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { FluentResource } from "@fluent/bundle";

import * as library from "../scripts/module.mjs";
import {
  DEVICES,
  DIST,
  ROOT,
  SHOWPIECE,
  assertAccessible,
  assertInView,
  assertValue,
  inBrowser,
  ninefold,
  seen,
  sheet,
  stored,
  type,
} from "./harness.js";

const SOURCE = join(ROOT, "web/src");
const choices = JSON.parse(library.choices());

const { body } = new FluentResource(readFileSync(join(ROOT, "crates/engine/src/words/en.ftl"), "utf8"));
const english = new Set(body.map(({ id }) => id));

const source = readdirSync(SOURCE, { recursive: true })
  .filter((name) => /\.tsx?$/.test(name) && !name.startsWith("generated"))
  .map((name) => readFileSync(join(SOURCE, name), "utf8"))
  .join("\n");

const SCREENS = ["make", "rate", "play", "explain"];
const PARTS = ["main", "solutions", "cover"];
const MEASURES = ["stars", "level", "minutes", "se", "score"];
const LESSONS = choices.lessons.map(({ key }) => key);

/** The keys that `sayOf` may get with each group. */
const KEYS = {
  "app-column": ["line", "name", "clues", ...MEASURES],
  "app-count": ["puzzles", "guesses"],
  "app-design": choices.designs,
  "app-download": PARTS,
  "app-example": ["gentle", "x-wing", "chains", "killer"],
  "app-level": [...choices.levels, "any"],
  "app-measure": [...MEASURES, ...choices.extras],
  "app-pace": choices.paces,
  "app-paper": choices.papers.filter((paper) => !/\d/.test(paper)),
  "app-part": PARTS,
  "app-place": choices.places,
  "app-progress": ["puzzles", "pages", "cells", "guesses"],
  "app-screen": SCREENS,
  "app-solutions": choices.solutions,
  "app-stock": choices.stocks,
  "app-style": choices.styles,
  "app-symbols": ["digits", "numbers", "letters", "shapes"],
  "app-symmetry": choices.symmetries,
  "app-title": SCREENS,
  "app-verdict": ["unique", "multiple", "unsolvable", "invalid"],
  "app-yesterday": choices.yesterdays,
  "meaning-of": [...choices.levels, ...choices.grades, ...LESSONS],
  "name-of": LESSONS,
  rule: choices.rules,
};

const found = (pattern) => Array.from(source.matchAll(pattern), ([, id]) => id);
const asked = new Set([
  ...found(/(?<!sayOf\(\s*)"(app-[\w-]+)"/g),
  ...found(/\bsay\(\s*"([^"]+)"/g),
  ...Object.entries(KEYS).flatMap(([group, keys]) => keys.map((key) => `${group}-${key}`)),
]);

test("every message that the app asks for is there in English", () => {
  assert.deepEqual(new Set(found(/\bsayOf\(\s*"([^"]+)"/g)), new Set(Object.keys(KEYS)));
  const missing = [...asked].filter((id) => !english.has(id));
  assert.deepEqual(missing, []);
});

test("every message of the app is used", () => {
  const unused = [...english].filter((id) => id.startsWith("app-") && !asked.has(id));
  assert.deepEqual(unused, []);
});

const GERMAN = { ...DEVICES.phone, locale: "de-AT" };

// These find things without their words, which change with the language.
const speaks = (page, code) => page.locator(`html[lang=${code}] header`).waitFor();
const languageSwitch = (page) => page.locator("header select");
const seedField = (page) => page.locator(".seed input");

inBrowser(
  "a German browser gets German alone, and a choice of another language lasts and keeps typed work",
  async ({ page, site, visit }) => {
    await visit();
    await speaks(page, "de");
    const files = site.sent.flatMap(({ name }) => /\/(\w+)-[^/]*\.ftl$/.exec(name)?.[1] ?? []);
    assert.deepEqual(files, ["de"]);
    await page.waitForURL(/language=de/);
    await assertInView(page, languageSwitch(page));
    await assertAccessible(page);
    await type(seedField(page), "Klasse 4b");
    await languageSwitch(page).selectOption("Slovenčina");
    await speaks(page, "sk");
    await assertValue(seedField(page), "Klasse 4b");
    await stored(page);
    await page.reload();
    await speaks(page, "sk");
    await assertValue(seedField(page), "Klasse 4b");
    await page.waitForURL(/seed=Klasse%204b.*language=de/);
  },
  GERMAN,
);

inBrowser(
  "a game goes on in another language",
  async ({ page, visit }) => {
    await visit(`#/play/${SHOWPIECE}`);
    await page.locator(".pad button").nth(3).click();
    await page.locator(".tools [aria-disabled=false]").nth(1).waitFor();
    await languageSwitch(page).selectOption("English");
    await page.getByRole("gridcell", { name: "Row 1, column 3, 4", exact: true }).waitFor();
  },
  GERMAN,
);

inBrowser(
  "explanations and hints are in the app's language, and fit a phone",
  async ({ page, visit }) => {
    const inProgram = (command, code) => JSON.parse(ninefold(command, SHOWPIECE, "--language", code, "-f", "json"));
    await visit(`#/explain/${SHOWPIECE}`);
    for (const code of choices.languages) {
      await languageSwitch(page).selectOption(code);
      await seen(page, inProgram("explain", code).steps[0].text);
      await assertAccessible(page);
    }
    await visit(`#/play/${SHOWPIECE}`);
    await page.locator(".tools button").last().click();
    await seen(page, inProgram("hint", choices.languages.at(-1)).where);
  },
  GERMAN,
);

inBrowser(
  "a link without a language has English pages",
  async ({ page, visit }) => {
    await visit("#/make?seed=7&section.0.level=easy");
    await speaks(page, "de");
    await assertValue(page.locator("form select:has([value=sk])"), "en");
  },
  GERMAN,
);

inBrowser(
  "a language that the app lacks gives English",
  async ({ page, visit }) => {
    await visit();
    await speaks(page, "en");
    await sheet(page).waitFor();
  },
  { ...DEVICES.desktop, locale: "ja-JP" },
);

inBrowser(
  "messages that cannot be loaded leave no blank page",
  async ({ page, site, visit }) => {
    site.lost = /\.ftl$/;
    await visit();
    await seen(page, "ninefold could not be loaded.");
    site.lost = /\/de-[^/]*\.ftl$/;
    await page.reload();
    await speaks(page, "en");
    await languageSwitch(page).selectOption("Deutsch");
    await seen(page, "A part of the app could not be loaded");
    await assertValue(languageSwitch(page), "en");
    site.lost = undefined;
    await languageSwitch(page).selectOption("Deutsch");
    await speaks(page, "de");
  },
  GERMAN,
);

inBrowser(
  "every language is there without a server, and in the single file",
  async ({ page, site, visit }) => {
    await visit();
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    site.close();
    for (const address of [site.url, pathToFileURL(join(DIST, "ninefold.html")).href]) {
      await page.goto(address);
      for (const code of choices.languages) {
        await languageSwitch(page).selectOption(code);
        await speaks(page, code);
      }
    }
  },
  { ...GERMAN, serviceWorkers: "allow" },
);
