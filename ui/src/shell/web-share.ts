// The share sheet of a browser, or of Apple's web views.

import type { Offer, Shell } from "./shell";

export function webShare(data: ShareData): Promise<Offer> {
  return navigator.share(data).then(
    () => "offered",
    (error: DOMException) => (error.name === "AbortError" ? "cancelled" : "failed"),
  );
}

/** Many a browser that shares text shares no files. */
export function pictureSheet(): Shell["sharePicture"] {
  const files = [new File([], "picture.png", { type: "image/png" })];
  if (!navigator.canShare?.({ files })) return;
  return (picture, text) => webShare({ files: [picture], text });
}
