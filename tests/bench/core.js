// The native core with no window, by way of the `bridge` example.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { actions } from "../support/actions.js";

/** Starts it on the saves in `folder`. Each call gives the next frame. */
export function startCore(folder) {
  const child = spawn(process.env.STTT_BRIDGE, [folder], { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const next = async () => JSON.parse((await lines.next()).value);
  const send = (line) => child.stdin.write(`${line}\n`) && next();
  const act = (action) => send(JSON.stringify(action));
  const status = () => readFileSync(`/proc/${child.pid}/status`, "utf8");
  return {
    act,
    next,
    subscribe: () => send("subscribe"),
    stop: () => child.stdin.end() && once(child, "exit"),
    peakBytes: () => 1024 * Number(status().match(/VmHWM:\s*(\d+)/)[1]),
    /** Gives how many frames showed its progress. */
    async restore(path) {
      await send(`backup ${path}`);
      let [frame, shown] = [await act(actions.confirmRestore()), 0];
      for (; frame.view.saving !== null; shown++) frame = await next();
      if (frame.cues[0]?.kind !== "restored") throw new Error(JSON.stringify(frame.cues));
      return shown;
    },
  };
}
