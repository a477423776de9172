// Lets the answer to a tap be painted alone, ahead of everything else that the tap sets going.

/** While there is one, actions and frames wait for it. */
export let painting: Promise<void> | undefined;
let endWait: (() => void) | undefined;

export function paintFirst(): void {
  if (painting || document.hidden) return;
  painting = new Promise((painted) => {
    endWait = painted;
  });
  afterPaint(release);
}

function release(): void {
  painting = undefined;
  endWait?.();
}

// A hidden page paints nothing.
document.addEventListener("visibilitychange", release);

export function afterPaint(task: () => void): void {
  requestAnimationFrame(() => setTimeout(task));
}

/** For a long list that holds only what is in sight. A screen reader is told to wait for the rest. */
export function completeAfterPaint(list: Element, addTheRest: () => void): void {
  list.setAttribute("aria-busy", "true");
  afterPaint(() => {
    addTheRest();
    list.removeAttribute("aria-busy");
  });
}
