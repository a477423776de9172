/** Decides when the audio device is open, awake and asleep. */

import type { Cue, Settings } from "../protocol";
import { ARRIVAL, effects, FLAG, SPACING } from "./effects";
import { addRoom, createMixer, fade, gainOf, type Mixer, play } from "./mixer";
import { BAR_SECONDS, bars } from "./music";
import type { Note } from "./notes";

/** Seconds of notice that the audio thread needs, or it would miss the start of a note. */
const LEAD = 0.02;
const BAR_LEAD = 0.1;
/** An effect that would be later than this is dropped. */
const LATEST = 0.2;
/** The music is topped up once a second, to this many seconds ahead. */
const LOOK_AHEAD = 2;
/** Long enough for any effect to die away. */
const SLEEP_AFTER_MS = 5000;
/** Opening the device blocks the page, so it waits until the gesture has had its answer. */
const OPEN_AFTER_MS = 400;

interface Output extends Mixer {
  context: AudioContext;
  /** Told to suspend, which the context's state is slow to show. */
  sleepy: boolean;
  nextEffect: number;
  nextBar: number;
}

const piece = bars();
let gains = { sound: 0, music: 0 };
let touched = false;
let output: Output | undefined;
/** Tops up the music or, without music, puts the device to sleep. */
let timer: number | undefined;
let opening: number | undefined;

export function setAudio(settings: Pick<Settings, "sound" | "music">): void {
  const sound = gainOf(settings.sound);
  const music = gainOf(settings.music);
  if (sound === gains.sound && music === gains.music) return;
  gains = { sound, music };
  if (output) {
    fade(output.sound, sound);
    fade(output.music, music);
    if (music > 0) addRoom(output);
  }
  wake();
}

export function silence(): void {
  gains = { sound: 0, music: 0 };
  close();
}

export function playCues(cues: Cue[]): void {
  playEffect(effects(cues));
}

export function playArrival(): void {
  playEffect(ARRIVAL);
}

export function playFlag(): void {
  playEffect(FLAG);
}

function playEffect(notes: Note[]): void {
  if (!notes.length || !gains.sound) return;
  wake();
  if (!output) return;
  // The clock stands still while the device is interrupted, so nothing piles up then either.
  const now = output.context.currentTime;
  const start = Math.max(now + LEAD, output.nextEffect);
  if (start > now + LATEST) return;
  output.nextEffect = start + SPACING;
  play(output.sound, notes, start);
}

export function previewSound(): void {
  playCues([{ kind: "placed", player: "x", move: "5-5" }]);
}

function wake(): void {
  clearTimeout(opening);
  opening = undefined;
  if (!touched || document.hidden) return;
  if (gains.sound || gains.music) output ??= open();
  if (!output) return;
  // Only if need be, since in WebKit each call holds up the move by milliseconds.
  if (output.sleepy || output.context.state !== "running") output.context.resume().catch(ignore);
  output.sleepy = false;
  tend(output);
}

function sleep(current: Output): void {
  current.sleepy = true;
  current.context.suspend().catch(ignore);
}

function tend(current: Output): void {
  const { context } = current;
  clearTimeout(timer);
  if (!gains.music) {
    timer = window.setTimeout(() => sleep(current), SLEEP_AFTER_MS);
    return;
  }
  if (current.nextBar < context.currentTime + LOOK_AHEAD) {
    const start = Math.max(current.nextBar, context.currentTime + BAR_LEAD);
    play(current.music, piece.next().value, start);
    current.nextBar = start + BAR_SECONDS;
  }
  timer = window.setTimeout(() => tend(current), 1000);
}

function open(): Output | undefined {
  try {
    const context = new AudioContext();
    const mixer = createMixer(context, gains.sound, gains.music);
    return { ...mixer, context, sleepy: false, nextEffect: 0, nextBar: 0 };
  } catch {
    // No audio device. The game says nothing by sound alone.
    return undefined;
  }
}

/** Closing, unlike suspending, leaves no half-played notes for the player's return. */
function close(): void {
  if (!output) return;
  const { context, master } = output;
  output = undefined;
  clearTimeout(timer);
  fade(master, 0);
  window.setTimeout(() => context.close().catch(ignore), 200);
}

/** A device that refuses now is asked again at the next gesture. */
function ignore(): void {}

// A press wakes the device in time for its move, but on a touch screen only the release is
// allowed to start it. A screen reader sends just the click.
for (const gesture of ["pointerdown", "pointerup", "keydown", "click"]) {
  const onGesture = () => {
    // Once is enough for a tap, and its mark is waiting.
    if (gesture === "pointerup" && output?.context.state === "running") return;
    if (output) wake();
    else if (gains.sound || gains.music) opening ??= window.setTimeout(wake, OPEN_AFTER_MS);
    touched = true;
  };
  window.addEventListener(gesture, onGesture, { capture: true });
}
document.addEventListener("visibilitychange", () => (document.hidden ? close() : wake()));
