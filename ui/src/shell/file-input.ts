// The picker that a browser or a web view has of its own.

import { h } from "../dom";
import type { Setback } from "./shell";

export async function openFile(limit: number): Promise<Uint8Array | "tooLarge" | Setback> {
  const file = await choose();
  if (!file) return "cancelled";
  if (file.size > limit) return "tooLarge";
  return file.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => "failed",
  );
}

function choose(): Promise<File | undefined> {
  // No `accept`: Android goes by media type, which a chat app or a cloud drive may have changed.
  const input = h("input", { type: "file", hidden: true });
  // Safari may collect an input that is not on the page while its picker is still open.
  document.body.append(input);
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      input.remove();
      resolve(input.files?.[0]);
    };
    input.click();
  });
}
