// What passes between the page and its workers. Jobs and answers are JSON that only Rust reads.

import type { Action } from "../../protocol";

export type ToModel =
  | { kind: "start"; haptics: boolean; restarted: boolean }
  | { kind: "action"; action: Action }
  | { kind: "backup"; file: Uint8Array }
  | { kind: "answer"; answer: string }
  | { kind: "jobFailed"; job: string };

export type FromModel =
  | { kind: "compiled"; module: WebAssembly.Module }
  | { kind: "notCompiled" }
  | { kind: "frame"; frame: string }
  | { kind: "job"; job: string | undefined }
  | { kind: "openElsewhere" };

export type ToThinker =
  | { kind: "start"; module: WebAssembly.Module }
  | { kind: "job"; job: string; ticket: string | null };

/** A job is `refused` if its ticket is not valid as it begins. */
export type FromThinker = { kind: "answer"; answer: string } | { kind: "done" | "refused" };
