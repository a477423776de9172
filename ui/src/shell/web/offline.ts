// The service worker, which caches a whole build, and holds a newer one back until the next launch.

const PATIENCE_MS = 10_000;

/** A folder above may hold another site, with a service worker of its own. */
async function ownRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const found = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  return found?.scope === new URL(".", location.href).href ? found : undefined;
}

/** Reloads into a newer build if one is waiting. Otherwise it returns at once. */
export async function takeUpdate(): Promise<void> {
  const waiting = (await ownRegistration())?.waiting;
  if (!waiting) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage({ type: "SKIP_WAITING" });
  // If the browser stalls, the game starts. Should this build's files go later, so does its page.
  await new Promise((givenUp) => setTimeout(givenUp, PATIENCE_MS));
}

/** Also looks for a newer build. Where it is refused, the game still plays while online. */
export function cacheForOffline(): void {
  workerAddress()
    .then((address) => navigator.serviceWorker?.register(address))
    .catch(console.warn);
}

/**
 * Any site on the origin can clear the cache, and a service worker fills it only when it is new.
 * A new address makes it so, where unregistering would not: Chrome brings the old one back.
 */
async function workerAddress(): Promise<string> {
  const active = (await ownRegistration())?.active;
  if (!active) return "sw.js";
  const isCached = await caches.match("index.html", { ignoreSearch: true });
  return isCached ? active.scriptURL : `sw.js?${Date.now()}`;
}
