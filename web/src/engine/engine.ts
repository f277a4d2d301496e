// A worker with a queue of jobs. The only way to stop a job is to end its worker.
import type { Failure, Jobs } from "#types";

import { Problem, translated } from "../words";
import { type ModuleName, isFullModuleAtHand, loadModule } from "./assets";
import type { Files, FromWorker, Headway, ToWorker, Written } from "./messages";
import JobWorker from "./worker?worker&inline";

/** A cancelled job gets so long to finish unheard, which saves what its worker has in memory. */
const MILLISECONDS_OF_GRACE = 150;

export interface Options {
  signal?: AbortSignal;
  onProgress?: (headway: Headway) => void;
  files?: Files;
  onWritten?: (file: Written) => void;
  /** The small module will do. */
  isBasic?: boolean;
}

/** What the library has refused. */
export class Refusal extends Error {
  readonly field: string | null;

  constructor({ message, translations, field }: Failure) {
    super(translated(translations) ?? message);
    this.field = field;
  }
}

export class Engine {
  #running: { worker: Worker; module: ModuleName } | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  run<Name extends keyof Jobs>(
    job: Name,
    request: Jobs[Name]["request"],
    options: Options = {},
  ): Promise<Jobs[Name]["answer"]> {
    const answer = this.#queue.then(async () => {
      options.signal?.throwIfAborted();
      const askIn = async (module: ModuleName): Promise<unknown> => {
        const worker = await this.#worker(module);
        options.signal?.throwIfAborted();
        const files = options.files ?? new Map<string, Blob>();
        return this.#ask(worker, { job, request: JSON.stringify(request, wellFormed), files }, options);
      };
      // The small module's fonts lack most scripts, so only the full one may refuse.
      const askAgain = (reason: unknown): Promise<unknown> => {
        if (reason instanceof Refusal) return askIn("full");
        throw reason;
      };
      const result = await (options.isBasic && !isFullModuleAtHand()
        ? askIn("first").catch(askAgain)
        : askIn(job === "readPhoto" ? "photo" : "full"));
      options.signal?.throwIfAborted();
      return result as Jobs[Name]["answer"];
    });
    this.#queue = answer.catch(() => undefined);
    return answer;
  }

  /** Frees the worker's memory once the queue is empty. */
  rest(): void {
    this.#queue = this.#queue.then(() => this.#end());
  }

  #end(): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
  }

  async #worker(module: ModuleName): Promise<Worker> {
    const fitting = module === "first" ? [module, "full"] : [module];
    if (this.#running && fitting.includes(this.#running.module)) return this.#running.worker;
    const start: ToWorker = { start: module, module: await loadModule(module) };
    this.#end();
    this.#running = { worker: new JobWorker(), module };
    this.#running.worker.postMessage(start);
    return this.#running.worker;
  }

  #ask(worker: Worker, message: ToWorker, { signal, onProgress, onWritten }: Options): Promise<unknown> {
    const { promise, resolve, reject } = Promise.withResolvers();
    let grace: number | undefined;
    const giveUp = (reason: unknown): void => {
      this.#end();
      reject(reason);
    };
    const onAbort = (): void => {
      grace = window.setTimeout(() => giveUp(signal?.reason), MILLISECONDS_OF_GRACE);
    };
    worker.onerror = () => giveUp(new Problem("app-stopped-by-browser"));
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("crash" in data) giveUp(new Problem(data.crash));
      else if ("failure" in data) reject(new Refusal(data.failure));
      else if ("headway" in data) onProgress?.(data.headway);
      else {
        if (data.written && !signal?.aborted) onWritten?.(data.written);
        resolve(data.answer);
      }
    };
    signal?.addEventListener("abort", onAbort);
    worker.postMessage(message);
    return promise.finally(() => {
      clearTimeout(grace);
      signal?.removeEventListener("abort", onAbort);
    });
  }
}

/** Half of a pair of surrogates is no text to Rust. */
function wellFormed(_: string, value: unknown): unknown {
  return typeof value === "string" ? value.toWellFormed() : value;
}
