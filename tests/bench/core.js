// The native core with no window, by way of the `bridge` example.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

/** Starts it on the saves in `folder`. Each call gives the view of the next frame. */
export function startCore(folder) {
  const child = spawn(process.env.STTT_BRIDGE, [folder], { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const next = async () => JSON.parse((await lines.next()).value).view;
  const send = (line) => child.stdin.write(`${line}\n`) && next();
  const stop = () => child.stdin.end() && once(child, "exit");
  return { next, stop, subscribe: () => send("subscribe"), act: (it) => send(JSON.stringify(it)) };
}
