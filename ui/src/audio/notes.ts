import type { Voice } from "./voices";

export type Note = {
  voice: Voice;
  /** Steps of the scale above the C of the middle octave. */
  step: number;
  /** Seconds from the start of its phrase. */
  at: number;
  level: number;
  cents?: number;
};

export const OCTAVE = 7;

/** Semitones above C. Everything is in D major, so an effect never leaves the music's key. */
const SCALE = [1, 2, 4, 6, 7, 9, 11];

export function frequency(step: number): number {
  const octave = Math.floor(step / OCTAVE);
  const semitones = 12 * octave + (SCALE[step - OCTAVE * octave] ?? 0);
  return 440 * 2 ** ((semitones - 9) / 12);
}

/**
 * Reads a line of notes, one every `pulse` seconds. As in ABC notation, `C` to `B` are the middle
 * octave, `c` to `b` the next, `,` lowers by an octave and `'` raises. `-` waits for a pulse.
 */
export function phrase(voice: Voice, text: string, pulse: number, level: number): Note[] {
  return (text.match(/[a-g][,']?|-/gi) ?? []).flatMap(([letter = "", mark], index) => {
    if (letter === "-") return [];
    const shift = mark === "," ? -OCTAVE : mark === "'" ? OCTAVE : 0;
    return { voice, step: "CDEFGABcdefgab".indexOf(letter) + shift, at: index * pulse, level };
  });
}
