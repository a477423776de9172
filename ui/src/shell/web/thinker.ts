// Keeps a thinking worker on the one job that the model wants.

import type { FromThinker, ToModel, ToThinker } from "./messages";

/** Returns the function that sets the job. The worker is started for the first one. */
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
      discard();
    };
    return it;
  }

  function discard(): void {
    worker?.terminate();
    worker = running = undefined;
  }

  return (job: string | undefined): void => {
    // A searching worker hears no message, and static hosts allow no shared memory.
    if (running) discard();
    if (!job) return;
    worker ??= start();
    running = job;
    worker.postMessage({ module, job } satisfies ToThinker);
  };
}
