// @ts-check
// Runs the `main` of a WebAssembly module that imports nothing. A panic in it is a trap here.
import { readFileSync } from "node:fs";
import process from "node:process";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), {});
const main = /** @type {(argc: number, argv: number) => number} */ (instance.exports.main);
process.exit(main(0, 0));
