// Prints the puzzles that the built module makes of the ids on the command line.
import process from "node:process";

import { job } from "./module.mjs";

for (const text of process.argv.slice(2)) {
  const { puzzle } = /** @type {{ puzzle: string }} */ (job("find", { text }));
  console.log(puzzle);
}
