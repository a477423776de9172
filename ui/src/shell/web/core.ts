// Starts the model's worker, joins it to the thinker's, and replaces it if it dies.

import type { Action, Frame } from "../../protocol";
import type { Halt } from "../shell";
import type { FromModel, ToModel } from "./messages";
import { thinker } from "./thinker";
import { canVibrate } from "./vibration";

/** A module with nothing but the type `() -> v128`. */
const NEEDS_SIMD = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);

let model: Worker | undefined;
/** A model that dies again with no action in between would do so for ever. */
let mayRestart = true;

const tell = (message: ToModel) => model?.postMessage(message);

export function dispatch(action: Action): void {
  mayRestart = true;
  tell({ kind: "action", action });
}

export function inspectBackup(file: Uint8Array): void {
  model?.postMessage({ kind: "backup", file } satisfies ToModel, [file.buffer]);
}

export function startCore(onFrame: (frame: Frame) => void, onHalt: (why: Halt) => void): void {
  let thinking: ReturnType<typeof thinker> | undefined;

  function hear(message: FromModel): void {
    if (message.kind === "frame") onFrame(JSON.parse(message.frame));
    else if (message.kind === "job") thinking?.workOn(message.job);
    else if (message.kind === "compiled") thinking = thinker(message.module, tell);
    else if (message.kind === "openElsewhere") halt("openElsewhere");
    // A download that was cut short gives the same error as a browser without SIMD.
    else halt(WebAssembly.validate(NEEDS_SIMD) ? "failed" : "tooOld");
  }

  function start(restarted: boolean): void {
    model = new Worker(new URL("./model.worker.ts", import.meta.url), { name: "model" });
    model.onmessage = ({ data }: MessageEvent<FromModel>) => hear(data);
    model.onerror = () => {
      if (!mayRestart) return halt("failed");
      mayRestart = false;
      stop();
      start(true);
    };
    tell({ kind: "start", haptics: canVibrate, restarted });
  }

  function stop(): void {
    if (model) model.onerror = null;
    model?.terminate();
    model = undefined;
    thinking?.stop();
  }

  function halt(why: Halt): void {
    stop();
    onHalt(why);
  }

  start(false);
}
