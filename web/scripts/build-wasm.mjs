// Builds the library's modules, and writes them to src/generated with their bindings and the forms' choices.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import process from "node:process";

const TARGET = "wasm32-unknown-unknown";
const root = resolve(import.meta.dirname, "../..");
const built = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
const generated = join(root, "web/src/generated");

/** @type {(advice: string) => never} */
function giveUp(advice) {
  console.error(advice);
  process.exit(1);
}

function checkTools() {
  const found = spawnSync("rustc", ["--print", "target-libdir", "--target", TARGET], { encoding: "utf8" });
  if (found.error) {
    giveUp(
      `The app is built with Rust, which is missing. Install it with rustup, and then run:\n\n  rustup target add ${TARGET}\n`,
    );
  } else if (!existsSync(found.stdout.trim())) {
    giveUp(
      `Rust's WebAssembly target is missing. Install it with:\n\n  rustup target add ${TARGET}\n\n` +
        `Without rustup, put the bin folder of this Rust first on your PATH:\n\n` +
        `  micromamba create -p ~/rust-wasm -c conda-forge rust=1.96.0 rust-std-${TARGET}=1.96.0\n`,
    );
  }
}

/** @type {(folder: string, command: string, ...words: string[]) => Promise<void>} */
async function cargo(folder, command, ...words) {
  const common = ["--locked", "--target-dir", join(built, folder)];
  const env = { ...process.env, CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS: "-C target-feature=+simd128" };
  const child = spawn("cargo", [command, ...common, ...words], { cwd: root, env, stdio: "inherit" });
  await once(child, "close");
  if (child.exitCode !== 0) giveUp(`cargo ${command} has failed.`);
}

checkTools();

const WASM = ["--package", "ninefold-wasm", "--target", TARGET, "--profile", "web"];
// The first module only has to serve until the full one has come, so its size counts for more than its speed.
const SMALL = ["ninefold-engine", "ninefold"].map((name) => `--config=profile.web.package.${name}.opt-level="z"`);

async function buildModules() {
  await cargo("wasm", "build", ...WASM, "--example", "full", "--example", "photo");
  await cargo("wasm", "build", ...WASM, "--example", "first", ...SMALL);
}

// Linking keeps only one core busy. In a folder of its own, the glue can be built beside it.
await Promise.all([buildModules(), cargo("glue", "build", "--quiet", "--package", "ninefold-glue")]);
const modules = ["first", "full", "photo"].map((name) => join(built, "wasm", TARGET, `web/examples/${name}.wasm`));
await cargo("glue", "run", "--quiet", "--package", "ninefold-glue", "--", generated, ...modules);
const { choices } = await import("./module.mjs");
writeFileSync(join(generated, "choices.ts"), `export const choices = ${choices()} as const;\n`);
