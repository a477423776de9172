// The engine's worker. A panic ends it, and the page starts another.

import { initSync, Thinker } from "../../../core/core";
import type { FromThinker, ToThinker } from "./messages";

const tell = (message: FromThinker) => postMessage(message);
let thinker: Thinker;

self.onmessage = ({ data }: MessageEvent<ToThinker>) => {
  if (data.kind === "start") {
    initSync({ module: data.module });
    thinker = new Thinker();
  } else {
    thinker.run(data.job, (answer) => tell({ kind: "answer", answer }));
    tell({ kind: "done" });
  }
};
