// Drops a press that was not meant for what it lands on: the second half of a double tap, or one
// aimed at something that has just been replaced. It serves every screen and dialog unasked.

/** Too soon after a tap to be another one, or after a change to have seen it. */
const MOMENT_MS = 350;
/** How far off a second tap may land, and how near it must be to rule out aiming at a neighbour. */
const [NEAR_PX, SAME_SPOT_PX] = [48, 16];

const CONTROLS = "button, a, summary, label, input, select, textarea";
/** Where a quick second tap means something. */
const REPEATING = "[data-repeats], input:not([type=radio]), textarea";

interface Press {
  down: PointerEvent;
  control: Element;
  isStray: boolean;
}

/** The press whose click is still to come. */
let press: Press | null = null;
/** The slider that a stray press is on, and the value that it has to keep. */
let held: { slider: HTMLInputElement; value: string } | null = null;
/** The last press that counted, and when the tapping ended. */
let lastTap: (Press & { at: number }) | null = null;
/** When the player last did anything. The first screen replaces nothing, so it is no surprise. */
let askedAt = Number.POSITIVE_INFINITY;
/** When each part of the page came into view, if that was not in answer to the player. */
const surprises = new WeakMap<Node, number>();

/** A press can be made before a change and arrive after it, so either order counts. */
const coincide = (one: number, other: number) => Math.abs(one - other) < MOMENT_MS;

function controlOf(target: Element): Element {
  const control = target.closest(CONTROLS) ?? target;
  return (control instanceof HTMLLabelElement && control.control) || control;
}

function hasChangedUnder({ down, control }: Press): boolean {
  const there = document.elementFromPoint(down.clientX, down.clientY);
  return !there || controlOf(there) !== control;
}

function isSecondTap(down: PointerEvent, control: Element): boolean {
  if (!lastTap || !coincide(down.timeStamp, lastTap.at)) return false;
  if (control.closest(REPEATING)?.contains(lastTap.control)) return false;
  // The first tap's frame may not have come yet.
  if (control === lastTap.control) return true;
  // On the screen, since going fullscreen moves the page under the finger.
  const { screenX, screenY } = lastTap.down;
  const distance = Math.hypot(down.screenX - screenX, down.screenY - screenY);
  return distance < SAME_SPOT_PX || (distance < NEAR_PX && hasChangedUnder(lastTap));
}

function isSurprise(node: Node | null, at: number): boolean {
  if (!node) return false;
  const cameAt = surprises.get(node);
  return (cameAt !== undefined && coincide(at, cameAt)) || isSurprise(node.parentNode, at);
}

function noteSurprises(changes: MutationRecord[]): void {
  const now = performance.now();
  if (now - askedAt < MOMENT_MS) return;
  for (const { addedNodes, removedNodes } of changes) {
    for (const node of addedNodes) surprises.set(node, now);
    // A dialog uncovers the whole page as it goes.
    for (const node of removedNodes) {
      if (node instanceof HTMLDialogElement) surprises.set(document, now);
    }
  }
}

function onPointerDown(down: PointerEvent): void {
  if (down.button !== 0) return;
  const control = controlOf(down.target as Element);
  const isStray = isSecondTap(down, control) || isSurprise(control, down.timeStamp);
  press = { down, control, isStray };
  const isSlider = control instanceof HTMLInputElement && control.type === "range";
  held = isStray && isSlider ? { slider: control, value: control.value } : null;
  // Not cancelled, which would hide the `mousedown` that has to be.
  if (isStray) down.stopImmediatePropagation();
}

function onPointerUp({ pointerId, timeStamp }: PointerEvent): void {
  if (press?.down.pointerId !== pointerId) return;
  held = null;
  if (!press.isStray) {
    lastTap = { ...press, at: timeStamp };
    askedAt = timeStamp;
  } else if (lastTap && press.control !== lastTap.control) {
    // A third tap is as blind as the second. But drumming on one button must get through.
    lastTap.at = timeStamp;
  }
}

function onPointerCancel(): void {
  press = held = null;
}

/** It would move the focus, drag a slider or open a list. */
function onMouseDown(event: MouseEvent): void {
  if (press?.isStray) drop(event);
}

/** A finger moves a slider with no `mousedown`, so that has to be undone. */
function onSlide(event: Event): void {
  if (held?.slider !== event.target) return;
  held.slider.value = held.value;
  event.stopImmediatePropagation();
}

function onClick(click: MouseEvent): void {
  const pressed = press;
  press = null;
  // A key's click has no count. Chromium acts out a screen reader's, with the button still down.
  if (!pressed || click.detail === 0 || click.buttons !== 0) return;
  // A finger's click goes to whatever is there when it lifts.
  const isElsewhere = controlOf(click.target as Element) !== pressed.control;
  if (pressed.isStray || (isElsewhere && hasChangedUnder(pressed))) drop(click);
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Notes input that is no tap: a key, or the system's Back. What follows it is expected. */
export function noteKey(at: number): void {
  lastTap = null;
  askedAt = at;
}

/** Marks a control that is meant to be tapped again and again. */
export function repeating<E extends Element>(control: E, on = true): E {
  control.toggleAttribute("data-repeats", on);
  return control;
}

export function guardTaps(): void {
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("pointerup", onPointerUp, true);
  addEventListener("pointercancel", onPointerCancel, true);
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("input", onSlide, true);
  addEventListener("change", onSlide, true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", ({ timeStamp }) => noteKey(timeStamp), true);
  new MutationObserver(noteSurprises).observe(document.body, { childList: true, subtree: true });
}
