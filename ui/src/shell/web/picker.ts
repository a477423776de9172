// Files going out as a download or through the share sheet, and coming in through the picker.

import { h } from "../../dom";
import type { Handover, Setback } from "../shell";
import { webShare } from "../web-share";

/** Safari asks before it downloads, and reads the file only then. So the last one is kept. */
let lastUrl = "";

export async function download(file: File): Promise<"downloading"> {
  URL.revokeObjectURL(lastUrl);
  lastUrl = URL.createObjectURL(file);
  h("a", { href: lastUrl, download: file.name }).click();
  return "downloading";
}

export function saveFile(name: string, text: string): Promise<Handover> {
  return download(new File([text], name, { type: "application/json" }));
}

export function shareFile(name: string, text: string): Promise<Handover> {
  // Chrome shares only the types on its list, which has plain text and not JSON.
  const files = [new File([text], `${name}.txt`, { type: "text/plain" })];
  return webShare({ files });
}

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
