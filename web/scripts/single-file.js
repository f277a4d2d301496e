// Writes ninefold.html: the page with its script, styles, modules, fonts and messages inside.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {(site: string) => string} */
function pageWithEverything(site) {
  /** @type {(name: string) => Buffer} */
  const read = (name) => readFileSync(join(site, name));
  /** @type {(name: string) => string} */
  const embedded = (name) =>
    `<script type="application/gzip" id="${name}">${gzipSync(read(`assets/${name}`), { level: 9 }).toString("base64")}</script>\n`;
  // The full module does all that the first does.
  const assets = readdirSync(join(site, "assets")).filter((name) => /^(full|photo).*\.wasm$|\.(ttf|ftl)$/.test(name));
  return read("index.html")
    .toString()
    .replace(/<link rel="stylesheet"[^>]* href="([^"]+)">/, (_, name) => `<style>${read(name).toString()}</style>`)
    .replace("</body>", () => `${assets.map(embedded).join("")}</body>`)
    .replace(/<script type="module"[^>]* src="([^"]+)"><\/script>/, (_, name) => {
      const code = read(name)
        .toString()
        .replace(/<(?=\/script|!--)/gi, "\\x3c");
      return `<script type="module">${code}</script>`;
    });
}

/** @type {() => import("vite").Plugin} */
export const singleFile = () => ({
  name: "single-file",
  writeBundle: ({ dir = "" }) => {
    writeFileSync(join(dir, "ninefold.html"), pageWithEverything(dir));
  },
});
