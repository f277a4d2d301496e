// What a page and its workers say to each other.
import type { Failure, Progress } from "#types";

import type { ModuleName } from "./assets";

export type Files = ReadonlyMap<string, Blob>;

/** A file that a job has made, with the end of its name. */
export interface Written {
  ending: string;
  contents: Blob;
}

export type ToWorker =
  { start: ModuleName; module: WebAssembly.Module } | { job: string; request: string; files: Files };

export type FromWorker =
  { progress: Progress } | { answer: unknown; written: Written | undefined } | { failure: Failure } | { crash: true };
