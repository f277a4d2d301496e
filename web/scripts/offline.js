// Writes the service worker, with the list of this build's files and a hash of each.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** @type {(contents: string | Buffer) => string} */
const hash = (contents) => `sha256-${createHash("sha256").update(contents).digest("base64")}`;

/** @type {(site: string) => void} */
export function writeServiceWorker(site) {
  const names = ["index.html", ...readdirSync(join(site, "assets")).map((name) => `assets/${name}`)];
  const files = JSON.stringify(Object.fromEntries(names.map((name) => [name, hash(readFileSync(join(site, name)))])));
  const code = readFileSync(join(import.meta.dirname, "../service-worker.js"), "utf8");
  writeFileSync(join(site, "service-worker.js"), `const FILES = ${files};\nconst BUILD = "${hash(files)}";\n${code}`);
}

/** @type {() => import("vite").Plugin} */
export const offline = () => ({
  name: "offline",
  writeBundle: ({ dir = "" }) => {
    writeServiceWorker(dir);
  },
});
