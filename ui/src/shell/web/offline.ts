// The service worker, which caches a whole build, and holds a newer one back until the next launch.

const PATIENCE_MS = 10_000;

/** Reloads into a newer build if one is waiting. Otherwise it returns at once. */
export async function takeUpdate(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  // A folder above may hold another site, with a service worker of its own.
  const waiting = registration?.scope === new URL(".", location.href).href && registration.waiting;
  if (!waiting) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage({ type: "SKIP_WAITING" });
  // If the browser stalls, the game starts. Should this build's files go later, so does its page.
  await new Promise((givenUp) => setTimeout(givenUp, PATIENCE_MS));
}

/** Also looks for a newer build. Where it is refused, the game still plays while online. */
export function cacheForOffline(): void {
  navigator.serviceWorker?.register("sw.js").catch(console.warn);
}
