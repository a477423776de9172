// Keeps a thinking worker on the one job that the model wants.

import type { FromThinker, ToModel, ToThinker } from "./messages";
import { issueTicket, revokeTicket } from "./ticket";

/** A worker that has not left a cancelled job by then is replaced. */
const PATIENCE_MS = 2000;

/** The worker is started for the first job. */
export function thinker(module: WebAssembly.Module, tellModel: (message: ToModel) => void) {
  let worker: Worker | undefined;
  let wanted: string | undefined;
  let running: { job: string; ticket: string; patience?: number } | undefined;

  const tell = (message: ToThinker) => worker?.postMessage(message);

  function start(): void {
    worker = new Worker(new URL("./thinker.worker.ts", import.meta.url), { name: "thinker" });
    worker.onmessage = ({ data }: MessageEvent<FromThinker>) => {
      if (data.kind === "answer") tellModel(data);
      else if (data.kind === "done" || !running || running.patience) moveOn();
      // The ticket is good, but a host's own security policy may hide it from the worker.
      else tell({ kind: "job", job: running.job, ticket: null });
    };
    worker.onerror = () => {
      if (running) tellModel({ kind: "jobFailed", job: running.job });
      replace();
    };
    tell({ kind: "start", module });
  }

  function moveOn(): void {
    clearTimeout(running?.patience);
    if (running) revokeTicket(running.ticket);
    running = wanted ? { job: wanted, ticket: issueTicket() } : undefined;
    wanted = undefined;
    if (!running) return;
    if (!worker) start();
    tell({ kind: "job", ...running });
  }

  function replace(): void {
    worker?.terminate();
    worker = undefined;
    moveOn();
  }

  function workOn(job: string | undefined): void {
    wanted = job;
    if (running) {
      revokeTicket(running.ticket);
      running.patience ??= setTimeout(replace, PATIENCE_MS);
    } else {
      moveOn();
    }
  }

  function stop(): void {
    wanted = undefined;
    replace();
  }

  return { workOn, stop };
}
