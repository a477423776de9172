/** A struck thing: sine waves that rise together and die away, the higher ones sooner. */
export type Voice = {
  /** Seconds to full level. */
  attack: number;
  /** Each has its multiple of the pitch, its level, and the seconds it takes to fall by 1/e. */
  modes: [ratio: number, level: number, decay: number][];
};

const voice = (attack: number, ...modes: Voice["modes"]): Voice => ({ attack, modes });

/** A small hard piece set down on wood. */
export const tick = voice(0.002, [1, 0.7, 0.03], [2.76, 0.25, 0.012], [5.4, 0.08, 0.005]);
/** A hollow wooden block. */
export const block = voice(0.004, [1, 0.8, 0.05], [2, 0.15, 0.025], [3.9, 0.1, 0.008]);
/** A knuckle on the table. The upper modes carry it on a phone's speaker. */
export const knock = voice(0.004, [1, 0.5, 0.035], [1.59, 0.35, 0.025], [2.3, 0.2, 0.015]);
export const marimba = voice(0.003, [1, 0.8, 0.17], [4, 0.16, 0.035], [9.2, 0.02, 0.01]);
export const chime = voice(0.004, [1, 0.8, 0.36], [2, 0.14, 0.2], [5.4, 0.03, 0.04]);
/** A piano with felt on its strings. */
export const felt = voice(0.012, [1, 0.7, 0.7], [2, 0.24, 0.42], [3, 0.08, 0.22]);
/** A soft swell that holds a bar together. */
export const breath = voice(0.7, [1, 0.7, 0.8], [2, 0.2, 0.7]);
