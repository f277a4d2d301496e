import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import {
  INKALA,
  SHOWPIECE,
  assertAccessible,
  assertInView,
  button,
  downloaded,
  inBrowser,
  inScratch,
  link,
  ninefold,
  onBothDevices,
  scratch,
  seen,
} from "./harness.js";

ninefold("explain", INKALA, "-o", "inkala.html");
const { steps } = JSON.parse(
  inScratch("inkala.html").toString().split('type="application/json">')[1].split("</script>")[0],
);
const longest = steps.reduce((best, step) => (step.details.length > best.details.length ? step : best));
const number = steps.indexOf(longest) + 1;
const strongArrows = (page) => page.locator(".arrows .link").count();

/** `open` goes to a place in Inkala's puzzle. */
async function readLongestProof(page, open) {
  await open(number);
  await seen(page, `A proof of ${longest.details.length} lines`);
  assert((await strongArrows(page)) === 0 && (await page.locator(".proof strong").count()) >= 2);
  const last = longest.details.length;
  await open(`${number}.${last - 1}`);
  await seen(page, `Line ${last - 1} of`);
  await button(page, "Next line").click();
  const current = page.locator(".proof [aria-current=true]");
  assert.equal(await current.textContent(), longest.details.at(-1).trim());
  assert.equal(await strongArrows(page), longest.lines.at(-1).links[0].from.length);
  for (const part of [current, page.locator(".board")]) await assertInView(page, part);
  await page.keyboard.press("Alt+ArrowRight");
  await page.keyboard.press("End");
  await seen(page, `step ${number} of`);
  await page.keyboard.press("ArrowRight");
  await page.waitForURL(new RegExp(`[#=]${number + 1}$`));
  await assertInView(page, page.getByRole("heading", { name: `step ${number + 1} of` }));
  await open(2);
  await seen(page, "step 2 of");
  await assertAccessible(page);
}

onBothDevices("the program's page leads through a long proof line by line", ({ page }) =>
  readLongestProof(page, (place) => page.goto(`${pathToFileURL(join(scratch, "inkala.html"))}#${place}`)),
);

onBothDevices("and so does the app", ({ page, visit }) =>
  readLongestProof(page, (place) => visit(`#/explain/${INKALA}?at=${place}`)),
);

inBrowser("each example is explained with its meanings, and a saved page is the program's", async ({ page, visit }) => {
  for (const [name, words] of [
    ["An X-Wing", "places in two rows"],
    ["A killer", "cage"],
    ["Chains", /step 1 of/],
    ["A gentle one", /step 1 of/],
  ]) {
    await visit("#/explain");
    await link(page, name).click();
    await seen(page, /step 1 of/);
    for (let n = 0; n < 20 && !(await page.getByText(words).filter({ visible: true }).count()); n++)
      await page.keyboard.press("n");
    await seen(page, words);
  }
  await visit(`#/explain/${SHOWPIECE}`);
  await seen(page, /step 1 of/);
  await button(page, "More").click();
  assert.equal(
    (await downloaded(page, "Save as a page")).bytes.toString(),
    ninefold("explain", "-f", "html", SHOWPIECE),
  );
  assert(await button(page, "Save as a page").isHidden());
  assert(await button(page, "Back a step").isDisabled());
});
