// The model's worker: it feeds the core its events one at a time, and carries out their effects.

import { type Effect, initSync, Model } from "../../../core/core";
import coreUrl from "../../../core/core_bg.wasm?url";
import { inOrder } from "../in-order";
import { openFiles } from "./files";
import type { FromModel, ToModel } from "./messages";

const tell = (message: FromModel) => postMessage(message);
const queue = inOrder(console.error);
let model: Model;
let alarm: number | undefined;

const compiling = WebAssembly.compileStreaming(fetch(coreUrl)).then(
  (module) => {
    tell({ kind: "compiled", module });
    return module;
  },
  (error) => {
    console.error(error);
    tell({ kind: "notCompiled" });
  },
);

async function handle(message: ToModel): Promise<Effect[]> {
  switch (message.kind) {
    case "start": {
      const opening = openFiles(() => tell({ kind: "openElsewhere" }));
      const [module, files] = await Promise.all([compiling, opening]);
      if (!module) return [];
      initSync({ module });
      const [seed = 0n] = crypto.getRandomValues(new BigUint64Array(1));
      model = await Model.open(files, message.haptics, seed);
      return model.subscribe(message.restarted);
    }
    case "action":
      return model.act(JSON.stringify(message.action));
    case "backup":
      return model.inspectBackup(message.file);
    case "answer":
      return model.answer(message.answer);
    case "jobFailed":
      return model.fail(message.job);
  }
}

async function step(event: () => Promise<Effect[]>): Promise<void> {
  for (const effect of await event()) {
    if (effect[0] === "show") tell({ kind: "frame", frame: effect[1] });
    else if (effect[0] === "think") tell({ kind: "job", job: effect[1] });
    else setAlarm(effect[1]);
  }
}

function setAlarm(wait: number | undefined): void {
  clearTimeout(alarm);
  if (wait !== undefined) alarm = setTimeout(() => queue(() => step(() => model.alarm())), wait);
}

self.onmessage = ({ data }: MessageEvent<ToModel>) => {
  // Failing to start is a death, but a later message that is refused has changed nothing.
  queue(() => step(() => handle(data)).catch(data.kind === "start" ? reportError : null));
};

// The page hears of an error, and replaces this worker. It would not hear of a rejection.
self.onunhandledrejection = ({ reason }) => reportError(reason);
