// The engine's worker. A panic ends it, and the page starts another.

import { initSync, Thinker } from "../../../core/core";
import type { FromThinker, ToThinker } from "./messages";

const tell = (message: FromThinker) => postMessage(message);
let thinker: Thinker | undefined;

self.onmessage = ({ data: { module, job } }: MessageEvent<ToThinker>) => {
  if (!thinker) {
    initSync({ module });
    thinker = new Thinker();
  }
  thinker.run(job, (answer) => tell({ kind: "answer", answer }));
  tell({ kind: "done" });
};
