import { resolve } from "node:path";

import { defineConfig } from "vite";

import { offline } from "./scripts/offline.js";
import { singleFile } from "./scripts/single-file.js";

const here = (path: string): string => resolve(import.meta.dirname, path);

export default defineConfig({
  base: "./",
  resolve: { alias: { "#choices": here("src/generated/choices.ts"), "#page": here("../crates/formats/src/page") } },
  server: { fs: { allow: [here("..")] } },
  build: { target: "es2023", cssTarget: ["chrome123", "firefox120", "safari17.5"], modulePreload: false },
  plugins: [singleFile(), offline()],
});
