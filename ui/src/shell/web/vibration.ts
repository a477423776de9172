import type { Haptic } from "../../protocol";

/** Milliseconds on, off and on again. A browser can set no strength. */
const PATTERNS: Record<Haptic, number[]> = {
  light: [10],
  medium: [25],
  heavy: [40],
  warning: [20, 70, 20],
  success: [20, 60, 20, 60, 60],
  error: [60, 90, 30],
};

/** Desktop browsers have the call too, but no motor. */
export const canVibrate = "vibrate" in navigator && matchMedia("(any-pointer: coarse)").matches;

export function vibrate(haptic: Haptic): void {
  navigator.vibrate(PATTERNS[haptic]);
}
