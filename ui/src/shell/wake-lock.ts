// Keeps the screen on, in a browser or in a desktop's web view.

let lock: Promise<WakeLockSentinel | null> | null = null;

/** A hidden page loses its lock, and one that saves power is refused it. The next call asks again. */
export function keepAwake(on: boolean): void {
  if (on) {
    lock ??= request();
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

function request(): Promise<WakeLockSentinel | null> | null {
  const forget = () => {
    if (lock === asked) lock = null;
    return null;
  };
  const asked = navigator.wakeLock?.request("screen").then((held) => {
    held.onrelease = forget;
    return held;
  }, forget);
  return asked ?? null;
}
