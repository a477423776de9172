import type { Cue } from "../protocol";
import { type Note, phrase } from "./notes";
import { block, chime, felt, knock, marimba, tick } from "./voices";

/** Seconds from the last note of one cue to the first of the next. */
const GAP = 0.16;
/** The least seconds between the effects of two frames, so that a held key cannot overload. */
export const SPACING = 0.09;

/** The cues of one frame, one after another. */
export function effects(cues: Cue[], random = Math.random): Note[] {
  const notes: Note[] = [];
  let start = 0;
  for (const cue of cues) {
    const effect = effectOf(cue, random).map((note) => ({ ...note, at: start + note.at }));
    start = Math.max(start, ...effect.map((note) => note.at + GAP));
    notes.push(...effect);
  }
  return notes;
}

/** A win's reward, as it comes into sight. */
export const ARRIVAL = phrase(marimba, "fabd'", 0.07, 0.13);

/** A board would now win the match. It waits for the sounds of the move that made it so. */
export const FLAG = phrase(chime, "-----bf", 0.12, 0.1);

/** Only D, E, F sharp, A and B are used: they sit well on the music's chords. */
function effectOf(cue: Cue, random: () => number): Note[] {
  switch (cue.kind) {
    case "placed": {
      // Heard most of all, so never twice the same. X is two strokes, and O one round one.
      const level = 0.34 + 0.05 * random();
      const cents = 24 * random() - 12;
      const mark =
        cue.player === "x" ? phrase(tick, "ad", 0.045, level) : phrase(block, "A", 0, level);
      return mark.map((note) => ({ ...note, cents }));
    }
    case "boardWon":
      return phrase(marimba, cue.player === "x" ? "dfa" : "Adf", 0.08, 0.17);
    case "boardDrawn":
      return phrase(marimba, "BB", 0.16, 0.16);
    case "won":
      return [
        ...phrase(chime, "Adfa-bad'", 0.1, 0.115),
        ...phrase(felt, "D------F", 0.1, 0.075),
        ...phrase(marimba, "-------A", 0.1, 0.08),
      ];
    case "lost":
      return [...phrase(felt, "fdB", 0.24, 0.12), ...phrase(felt, "--D", 0.24, 0.08)];
    case "drawn":
      return [...phrase(chime, "eBe", 0.22, 0.12), ...phrase(felt, "A,-A", 0.22, 0.08)];
    case "dealt":
      return phrase(tick, "DFAdFAdfAdfa", 0.06, 0.16);
    case "undone":
      return phrase(block, "fdB", 0.05, 0.2);
    case "hinted":
      return phrase(chime, "be'", 0.09, 0.085);
    case "right":
      return phrase(chime, "fad'", 0.07, 0.1);
    case "wrong":
      return phrase(marimba, "FE", 0.16, 0.17);
    case "warned":
      return phrase(chime, "BF", 0.13, 0.13);
    case "refused":
      return phrase(knock, "DD", 0.1, 0.36);
    case "lowOnTime":
      return phrase(block, "e'-e'-e'", 0.07, 0.2);
    default:
      return [];
  }
}
