// Runs one job at a time in a module, and is that module's host.
import type { Progress } from "#types";

import * as first from "../generated/first.js";
import * as full from "../generated/full.js";
import * as photo from "../generated/photo.js";
import type { Files, FromWorker, Headway, ToWorker, Written } from "./messages";

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

const MILLISECONDS_BETWEEN_REPORTS = 80;
/** Guesses are worth showing only when nothing else has moved for so long. */
const MILLISECONDS_OF_PATIENCE = 1000;

let library: typeof first | typeof full | typeof photo = first;
let files: Files = new Map();
let written: Written | undefined;
let [lastReport, lastAdvance, triesAtThisOne] = [0, 0, 0];
let headway: Headway = {};
let panic: string | undefined;

const send = (message: FromWorker): void => postMessage(message);

const ninefoldHost = {
  report(json: string): void {
    const [progress, now] = [JSON.parse(json) as Progress, performance.now()];
    if (progress.counting === "tries") {
      // The library counts them for one puzzle at a time.
      const more = progress.done - (progress.done < triesAtThisOne ? 0 : triesAtThisOne);
      [headway.tries, triesAtThisOne] = [(headway.tries ?? 0) + more, progress.done];
    } else if (progress.counting !== "guesses") {
      [headway.progress, lastAdvance] = [progress, now];
      if (progress.counting !== "puzzles") headway.tries = undefined;
    } else if (now - lastAdvance >= MILLISECONDS_OF_PATIENCE) headway.progress = progress;
    if (now - lastReport < MILLISECONDS_BETWEEN_REPORTS) return;
    lastReport = now;
    send({ headway });
  },
  panicked(message: string): void {
    panic = message;
  },
  read(name: string): Uint8Array | undefined {
    const file = files.get(name);
    return file && new Uint8Array(new FileReaderSync().readAsArrayBuffer(file));
  },
  write(ending: string, bytes: Uint8Array<ArrayBuffer>): void {
    written = { ending, contents: new Blob([bytes]) };
  },
};
Object.assign(globalThis, { ninefoldHost });

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  try {
    if ("start" in data) {
      library = { first, full, photo }[data.start];
      library.initSync({ module: data.module });
    } else {
      [files, written, lastAdvance] = [data.files, undefined, performance.now()];
      [headway, triesAtThisOne] = [{}, 0];
      send({ ...(JSON.parse(library.run(data.job, data.request)) as { answer: unknown }), written });
    }
  } catch (error) {
    // Rust stops without a panic when its memory cannot grow.
    const isOutOfMemory =
      panic === undefined && (error instanceof WebAssembly.RuntimeError || error instanceof RangeError);
    send({ crash: isOutOfMemory ? "app-out-of-memory" : { id: "app-crash", details: panic ?? String(error) } });
  }
};
