// The share sheet of a browser, or of Apple's web views.

import type { Setback } from "./shell";

export function webShare(data: ShareData): Promise<"shared" | Setback> {
  return navigator.share(data).then(
    () => "shared",
    (error: DOMException) => (error.name === "AbortError" ? "cancelled" : "failed"),
  );
}
