// Runs one job at a time in a module, and is that module's host.
import type { Progress } from "#types";

import * as first from "../generated/first.js";
import * as full from "../generated/full.js";
import type { Files, FromWorker, ToWorker, Written } from "./messages";

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

const MILLISECONDS_BETWEEN_REPORTS = 80;
/** Tries and guesses are worth showing only when nothing else has moved for so long. */
const MILLISECONDS_OF_PATIENCE = 1000;

let library: typeof first | typeof full = first;
let files: Files = new Map();
let written: Written | undefined;
let [lastReport, lastAdvance] = [0, 0];

const send = (message: FromWorker): void => postMessage(message);

const ninefoldHost = {
  report(json: string): void {
    const [progress, now] = [JSON.parse(json) as Progress, performance.now()];
    const isDetail = progress.counting === "tries" || progress.counting === "guesses";
    if (!isDetail) lastAdvance = now;
    if (now - lastReport < MILLISECONDS_BETWEEN_REPORTS || (isDetail && now - lastAdvance < MILLISECONDS_OF_PATIENCE))
      return;
    lastReport = now;
    send({ progress });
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
      library = data.start === "first" ? first : full;
      library.initSync({ module: data.module });
    } else {
      [files, written, lastAdvance] = [data.files, undefined, performance.now()];
      send({ ...(JSON.parse(library.run(data.job, data.request)) as { answer: unknown }), written });
    }
  } catch {
    send({ crash: true });
  }
};
