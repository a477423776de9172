// The engine's worker. A panic ends it, and the page starts another.

import { initSync, Thinker } from "../../../core/core";
import type { FromThinker, ToThinker } from "./messages";
import { isValid } from "./ticket";

const LOOK_EVERY_MS = 50;

const tell = (message: FromThinker) => postMessage(message);
let thinker: Thinker;
let ticket: string | null = null;
let lookedAt = 0;

function isCancelled(): boolean {
  if (!ticket || Date.now() - lookedAt < LOOK_EVERY_MS) return false;
  lookedAt = Date.now();
  return !isValid(ticket);
}

self.onmessage = ({ data }: MessageEvent<ToThinker>) => {
  if (data.kind === "start") {
    initSync({ module: data.module });
    thinker = new Thinker();
    return;
  }
  [ticket, lookedAt] = [data.ticket, 0];
  if (isCancelled()) return tell({ kind: "refused" });
  thinker.run(data.job, (answer) => tell({ kind: "answer", answer }), isCancelled);
  tell({ kind: "done" });
};
