import { type Note, OCTAVE, phrase } from "./notes";
import { FIGURES, FORM } from "./score";
import { breath, chime, felt } from "./voices";

const QUAVER = 0.4;
export const BAR_SECONDS = 6 * QUAVER;

/** Ways to play a bar of the tune. */
const MANNERS = [
  (bar: string) => phrase(felt, bar, QUAVER, 0.105),
  (bar: string) => withPassingNotes(phrase(felt, bar, QUAVER, 0.1)),
  (bar: string) => phrase(chime, bar, QUAVER, 0.105),
];

/**
 * The piece, a bar at a time, for ever. The numbers of sections, figures and manners share no
 * factor, so a section comes back differently arranged until every pairing has been heard.
 */
export function* bars(random = Math.random): Generator<Note[], never> {
  for (let turn = 0; ; turn++) {
    const { chords, tune } = cycle(FORM, turn);
    for (const [index, chord] of chords.entries()) {
      // Each section swells towards its middle, and ends on a spread chord.
      const swell = 0.85 + 0.15 * Math.sin((Math.PI * index) / (chords.length - 1));
      const figure = index === chords.length - 1 ? "013-2-" : cycle(FIGURES, turn);
      const melody = cycle(MANNERS, turn + 2)(cycle(tune.split(" "), index));
      // A player's hands are never quite even.
      yield [...accompaniment(chord, figure), ...melody].map((note) => ({
        ...note,
        at: note.at + 0.018 * random(),
        level: note.level * swell * (0.85 + 0.15 * random()),
      }));
    }
  }
}

function accompaniment(chord: string, figure: string): Note[] {
  return phrase(felt, chord, 0, 0.058).flatMap((written, place) => {
    const note = { ...written, step: written.step - OCTAVE };
    const struck = [...figure].flatMap((which, quaver) =>
      which === `${place}` ? { ...note, at: quaver * QUAVER } : [],
    );
    return place % 2 ? [...struck, { ...note, voice: breath, level: 0.026, cents: 4 }] : struck;
  });
}

/** Fills each unhurried leap of a third with the note between. */
function withPassingNotes(notes: Note[]): Note[] {
  return notes.flatMap((note, index) => {
    const next = notes[index + 1];
    if (!next || Math.abs(next.step - note.step) !== 2 || next.at - note.at < 1.5 * QUAVER) {
      return note;
    }
    const step = (note.step + next.step) / 2;
    return [note, { ...note, step, at: next.at - QUAVER, level: 0.7 * note.level }];
  });
}

function cycle<T>(items: T[], index: number): T {
  return items[index % items.length] as T;
}
