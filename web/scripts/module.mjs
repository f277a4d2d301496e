// The app's full module in Node, with no files. It needs `npm run build`.
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { initSync, run } from "../src/generated/full.js";

export { choices } from "../src/generated/full.js";

Object.assign(globalThis, { ninefoldHost: { report() {}, read() {}, write() {} } });
initSync({ module: readFileSync(join(import.meta.dirname, "../src/generated/full_bg.wasm")) });

/** @type {(name: string, request: object) => unknown} */
export function job(name, request) {
  const text = run(name, JSON.stringify(request));
  /** @type {unknown} */
  const result = JSON.parse(text);
  if (!(result instanceof Object && "answer" in result)) throw new Error(text);
  return result.answer;
}
