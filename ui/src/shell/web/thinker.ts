// Keeps a thinking worker on the one job that the model wants.
//
// A searching worker hears no message, and static hosts allow no shared memory, so the only way to
// cancel a job is to end its worker. A new one has to build its tables, which a spare does ahead.

import type { FromThinker, ToModel, ToThinker } from "./messages";

/** A shorter job is seldom cancelled, and gets no spare. */
const LONG_JOB_MS = 100;
/** How long after the last job began the spare keeps its memory. */
const SPARE_LIFE_MS = 30_000;

/** The worker is started for the first job. */
export function thinker(module: WebAssembly.Module, tellModel: (message: ToModel) => void) {
  let worker: Worker | undefined;
  let spare: Worker | undefined;
  let running: string | undefined;
  let startingSpare: number | undefined;
  let endingSpare: number | undefined;

  function start(): Worker {
    const it = new Worker(new URL("./thinker.worker.ts", import.meta.url), { name: "thinker" });
    it.onmessage = ({ data }: MessageEvent<FromThinker>) => {
      if (data.kind === "answer") tellModel(data);
      else idle();
    };
    it.onerror = () => {
      if (it === spare) endSpare();
      if (it !== worker) return;
      if (running) tellModel({ kind: "jobFailed", job: running });
      stop();
    };
    it.postMessage({ kind: "start", module } satisfies ToThinker);
    return it;
  }

  function idle(): void {
    running = undefined;
    clearTimeout(startingSpare);
  }

  function endSpare(): void {
    spare?.terminate();
    spare = undefined;
  }

  function cancel(): void {
    worker?.terminate();
    [worker, spare] = [spare ?? start(), undefined];
    idle();
  }

  function stop(): void {
    worker?.terminate();
    worker = undefined;
    endSpare();
    idle();
  }

  function workOn(job: string | undefined): void {
    if (running) cancel();
    if (!job) return;
    running = job;
    worker ??= start();
    worker.postMessage({ kind: "job", job } satisfies ToThinker);
    startingSpare = setTimeout(() => (spare ??= start()), LONG_JOB_MS);
    clearTimeout(endingSpare);
    endingSpare = setTimeout(endSpare, SPARE_LIFE_MS);
  }

  return { workOn, stop };
}
