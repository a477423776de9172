// Files going out as a download or through the share sheet.

import { h } from "../../dom";
import type { Handover, Offer } from "../shell";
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

export function shareFile(name: string, text: string): Promise<Offer> {
  // Chrome shares only the types on its list, which has plain text and not JSON.
  const files = [new File([text], `${name}.txt`, { type: "text/plain" })];
  return webShare({ files });
}
