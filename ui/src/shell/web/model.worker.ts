// The model's worker: it feeds the core its events one at a time, and runs its errands.

import { initSync, Model } from "../../../core/core";
import { inOrder } from "../in-order";
import { openFiles } from "./files";
import type { FromModel, ToModel } from "./messages";

const tell = (message: FromModel) => postMessage(message);
const queue = inOrder(console.error);
let model: Model;
let job: string | undefined;
let alarm: number | undefined;

async function handle(message: ToModel): Promise<string | undefined> {
  switch (message.kind) {
    case "start": {
      initSync({ module: message.module });
      const files = await openFiles(() => tell({ kind: "openElsewhere" }));
      const [seed = 0n] = crypto.getRandomValues(new BigUint64Array(1));
      model = await Model.open(files, message.haptics, seed);
      return model.subscribe(message.restarted);
    }
    case "action":
      return model.act(JSON.stringify(message.action));
    case "answer":
      return model.answer(message.answer);
    case "jobFailed":
      return model.fail(message.job);
  }
}

function show(frame: string | undefined): void {
  if (frame) tell({ kind: "frame", frame });
}

async function step(event: () => Promise<string | undefined>): Promise<void> {
  show(await event());
  for (let frame = await model.file(); frame; frame = await model.file()) show(frame);

  const wanted = model.job();
  if (wanted !== job) tell({ kind: "job", job: wanted });
  job = wanted;

  clearTimeout(alarm);
  const wait = model.untilAlarm();
  if (wait !== undefined) alarm = setTimeout(() => queue(() => step(() => model.alarm())), wait);
}

self.onmessage = ({ data }: MessageEvent<ToModel>) => {
  // Failing to start is a death, but a later message that is refused has changed nothing.
  queue(() => step(() => handle(data)).catch(data.kind === "start" ? reportError : null));
};

// The page hears of an error, and replaces this worker. It would not hear of a rejection.
self.onunhandledrejection = ({ reason }) => reportError(reason);
