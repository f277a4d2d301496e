// Times the app's module against the program's portable path, on one thread and in turns.
// It needs `npm run build` and `cargo build --release`.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import process from "node:process";

import { job } from "./module.mjs";

const ROUNDS = 5;
const PROGRAM = join(import.meta.dirname, "../../target/release/ninefold");

/** @type {(command: string, input?: string) => string} */
const program = (command, input) =>
  execFileSync(PROGRAM, [...command.split(" "), "--threads", "1"], {
    input,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 1 << 28,
    env: { ...process.env, NINEFOLD_SIMD: "off" },
  });

/** @type {(work: () => unknown) => number} */
function seconds(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

let revision = 0;
const pdf = join(import.meta.dirname, "../../target/bench.pdf");

/** @type {(section: object, flags: string) => [() => unknown, () => unknown]} */
const printing = (section, flags) => [
  () => {
    job("print", {
      order: { book: { seed: "7", section: [section] }, revision: revision++, today: "2027-01-04" },
      part: "main",
    });
  },
  () => program(`generate --seed 7 ${flags} -o ${pdf}`),
];

/** @type {(lines: string) => [() => unknown, () => unknown]} */
const rating = (lines) => [
  () => {
    job("rate", {
      headings: [],
      puzzles: lines
        .trim()
        .split("\n")
        .map((puzzle) => ({ puzzle, name: null, line: 1, columns: [] })),
    });
  },
  () => program("rate --format csv", lines),
];

const WORK = {
  "Make and print 1,000 hard puzzles": printing({ level: "hard", count: 1000 }, "--level hard --count 1000"),
  "Make and print 200 expert puzzles": printing({ level: "expert", count: 200 }, "--level expert --count 200"),
  "Make and print 50 hard killers": printing(
    { level: "hard", variant: "killer", count: 50 },
    "--level hard --variant killer --count 50",
  ),
  "Rate 5,000 minimal puzzles": rating(program("generate --seed 7 --level any --symmetry none --count 5000")),
  "Rate Inkala's puzzle of 2012, SE 10.7": rating(
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..\n",
  ),
};
for (const [name, [module, native]] of Object.entries(WORK)) {
  const pairs = Array.from({ length: ROUNDS }, () => ({ module: seconds(module), native: seconds(native) }));
  const [ours, theirs] = [Math.min(...pairs.map((pair) => pair.module)), Math.min(...pairs.map((pair) => pair.native))];
  console.log(`| ${name} | ${ours.toFixed(2)} | ${theirs.toFixed(2)} | ${(ours / theirs).toFixed(1)} |`);
}
