// Runs the `main` of a WebAssembly module that calls nothing outside. A panic in it is a trap here.
import { readFileSync } from "node:fs";
import process from "node:process";

const module = await WebAssembly.compile(readFileSync(process.argv[2] ?? ""));

// The workbook reader's dependencies link JavaScript glue, which must never run.
/** @type {WebAssembly.Imports} */
const imports = {};
for (const { module: from, name } of WebAssembly.Module.imports(module)) {
  (imports[from] ??= {})[name] = () => {
    throw new Error(`the library called ${name}`);
  };
}

const instance = await WebAssembly.instantiate(module, imports);
const main = /** @type {(argc: number, argv: number) => number} */ (instance.exports.main);
process.exit(main(0, 0));
