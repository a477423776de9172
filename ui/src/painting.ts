// Lets the answer to a tap be painted alone, ahead of everything else that the tap changes.

/** While there is one, frames wait for it. */
export let painting: Promise<void> | undefined;

export function paintFirst(): void {
  painting ??= new Promise((painted) =>
    afterPaint(() => {
      painting = undefined;
      painted();
    }),
  );
}

export function afterPaint(task: () => void): void {
  requestAnimationFrame(() => setTimeout(task));
}
