// Makes the calls to the relay that the core asks for, and tells it what came of them.

import type { InvitationAction, Listen, Post, RelayView, Report } from "./protocol";
import { dispatch } from "./shell";

/** The relay's address, or empty. The build sets it. */
declare const STTT_RELAY_URL: string;

const POST_TIMEOUT_MS = 15_000;
/** Far longer than any event of ours. The core would ignore it too. */
const LONGEST_EVENT = 8192;

export const hasRelay = STTT_RELAY_URL !== "";

const tell = (report: Report) => dispatch({ kind: "relay", report });

let stream: EventSource | null = null;
let begun: Partial<Pick<RelayView, "listen" | "post">> = {};

function listen({ id, path }: Listen): EventSource {
  const source = new EventSource(`${STTT_RELAY_URL}/${path}`);
  source.onopen = () => tell({ kind: "opened", id });
  source.onmessage = ({ data }) =>
    data.length <= LONGEST_EVENT && tell({ kind: "heard", id, data });
  source.onerror = () => {
    // It would try again by itself, with no backing off.
    source.close();
    tell({ kind: "lost", id });
  };
  return source;
}

async function post({ id, path, body }: Post): Promise<void> {
  const response = await fetch(`${STTT_RELAY_URL}/${path}`, {
    method: "POST",
    body,
    credentials: "omit",
    referrerPolicy: "no-referrer",
    signal: AbortSignal.timeout(POST_TIMEOUT_MS),
  }).catch(() => null);
  tell({ kind: "posted", id, status: response?.status ?? null });
}

/** With no errands, it hangs up. */
export function runErrands(errands: typeof begun = {}): void {
  if (!hasRelay) return;
  const before = begun;
  begun = errands;
  if (errands.listen?.id !== before.listen?.id) {
    stream?.close();
    // A page that was loaded in the background has yet to tell the core so.
    if (errands.listen && document.hidden) dispatch({ kind: "suspend" });
    else if (errands.listen) stream = listen(errands.listen);
  }
  if (errands.post && errands.post.id !== before.post?.id) post(errands.post);
}

/** The core has no safe source of its own for the keys of a live match. */
export const entropy = () =>
  [...crypto.getRandomValues(new Uint8Array(32))] as InvitationAction["entropy"];
