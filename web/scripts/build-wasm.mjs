// Builds the library's two modules, and writes them with their bindings and types to src/generated.
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, existsSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import process from "node:process";

const TARGET = "wasm32-unknown-unknown";
const root = resolve(import.meta.dirname, "../..");
const built = join(resolve(root, process.env.CARGO_TARGET_DIR ?? "target"), "wasm");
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

/** @type {(command: string, ...words: string[]) => void} */
function cargo(command, ...words) {
  const common = ["--locked", "--package", "ninefold-wasm", "--target-dir", built];
  const env = { ...process.env, CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS: "-C target-feature=+simd128" };
  execFileSync("cargo", [command, ...common, ...words], { cwd: root, env, stdio: "inherit" });
}

/** @type {(name: string, features: string) => string} */
function buildModule(name, features) {
  // Only a lone cdylib is optimised across crates.
  cargo("rustc", "--lib", "--crate-type", "cdylib", "--target", TARGET, "--profile", "web", "--features", features);
  const file = join(built, `${name}.wasm`);
  copyFileSync(join(built, TARGET, "web/ninefold_wasm.wasm"), file);
  return file;
}

checkTools();
const modules = [buildModule("first", ""), buildModule("full", "full")];
rmSync(generated, { recursive: true, force: true });
cargo("run", "--profile", "glue", "--example", "glue", "--features", "typescript", "--", generated, ...modules);
