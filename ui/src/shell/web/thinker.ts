// Keeps a thinking worker on the one job that the model wants.

import type { FromThinker, ToModel, ToThinker } from "./messages";

/** The worker is started for the first job. */
export function thinker(module: WebAssembly.Module, tellModel: (message: ToModel) => void) {
  let worker: Worker | undefined;
  let running: string | undefined;

  function start(): Worker {
    const it = new Worker(new URL("./thinker.worker.ts", import.meta.url), { name: "thinker" });
    it.onmessage = ({ data }: MessageEvent<FromThinker>) => {
      if (data.kind === "answer") tellModel(data);
      else running = undefined;
    };
    it.onerror = () => {
      if (it !== worker) return;
      if (running) tellModel({ kind: "jobFailed", job: running });
      stop();
    };
    it.postMessage({ kind: "start", module } satisfies ToThinker);
    return it;
  }

  function stop(): void {
    worker?.terminate();
    worker = running = undefined;
  }

  function workOn(job: string | undefined): void {
    // A searching worker hears no message, and static hosts allow no shared memory. Its successor
    // starts at once, to have its tables ready by the next job.
    if (running) stop();
    else if (!job) return;
    worker ??= start();
    running = job;
    if (job) worker.postMessage({ kind: "job", job } satisfies ToThinker);
  }

  return { workOn, stop };
}
