// Starts the model's worker, joins it to the thinker's, and replaces it if it dies.

import { XzReadableStream } from "xz-decompress";
import coreUrl from "../../../core/core_bg.wasm.xz?url";
import type { Action, Frame } from "../../protocol";
import type { Halt } from "../shell";
import type { FromModel, ToModel } from "./messages";
import { thinker } from "./thinker";
import { canVibrate } from "./vibration";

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

export async function startCore(
  onFrame: (frame: Frame) => void,
  onHalt: (why: Halt) => void,
): Promise<void> {
  let module: WebAssembly.Module;
  try {
    module = await compile();
  } catch (error) {
    console.error(error);
    return onHalt(error instanceof WebAssembly.CompileError ? "tooOld" : "failed");
  }
  const thinking = thinker(module, tell);

  function start(restarted: boolean): void {
    model = new Worker(new URL("./model.worker.ts", import.meta.url), { name: "model" });
    model.onmessage = ({ data }: MessageEvent<FromModel>) => {
      if (data.kind === "frame") onFrame(JSON.parse(data.frame));
      else if (data.kind === "job") thinking.workOn(data.job);
      else halt("openElsewhere");
    };
    model.onerror = () => {
      if (!mayRestart) return halt("failed");
      mayRestart = false;
      stop();
      start(true);
    };
    tell({ kind: "start", module, haptics: canVibrate, restarted });
  }

  function stop(): void {
    if (model) model.onerror = null;
    model?.terminate();
    model = undefined;
    thinking.stop();
  }

  function halt(why: Halt): void {
    stop();
    onHalt(why);
  }

  start(false);
}

/** Once, for every worker. */
async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(coreUrl);
  if (!response.ok || !response.body) throw new Error(`${coreUrl}: ${response.status}`);
  const unpacked = new Response(new XzReadableStream(response.body));
  return WebAssembly.compile(await unpacked.arrayBuffer());
}
