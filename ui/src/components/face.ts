// The CPU's seven faces. They share one head and one set of moods, in a box of 64 by 64.

import "./face.css";
import { drawing, fill, set, svg } from "../dom";
import type { Cpu, Level } from "../protocol";

export type Character = Level | "matchMe";
export type Mood = "calm" | "thinking" | "pleased" | "surprised" | "delighted" | "impressed";

/** Paths, in the order of painting. Each is under the name of its paint in the stylesheet. */
type Paths = Partial<Record<"trim" | "skin" | "deep" | "pale" | "solid" | "stroke", string>>;

const disc = (x: number, y: number, radius: number) =>
  `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;
const eyes = (draw: (x: number) => string) => draw(23) + draw(41);

const HEAD = "M26 17h12q18 0 18 18v8q0 18-18 18H26Q8 61 8 43v-8q0-18 18-18z";
const OPEN_EYES = eyes((x) => disc(x, 36, 1.6));
const SMILING_EYES = eyes((x) => `M${x - 4} 37.5q4-6 8 0`);
const SMILE = "M26.5 49q5.5 5 11 0";

/** What is behind the head, what is on it, and the expression at rest. */
const CHARACTERS: Record<Character, [behind: Paths, markings: Paths, calm: Paths]> = {
  matchMe: [
    { deep: "M31 9h2v9h-2zM5 35h54v8H5z", trim: disc(32, 7, 3) },
    { pale: "M24 28h16a8.5 8.5 0 0 1 0 17H24a8.5 8.5 0 0 1 0-17z" },
    { stroke: `M20.5 33l7 7m0-7-7 7${disc(40, 36.5, 3.8)}M27 51q5 4 10 0` },
  ],
  beginner: [
    { deep: "M32 18v-6q-9 2-11-6 9-2 11 6 1-10 13-8-2 10-13 8z" },
    { trim: disc(16.5, 45, 2.6) + disc(47.5, 45, 2.6) },
    { solid: OPEN_EYES, stroke: "M25 46q7 8 14 0" },
  ],
  easy: [
    { skin: disc(15, 18, 7.5) + disc(49, 18, 7.5), deep: disc(15, 18, 3) + disc(49, 18, 3) },
    { pale: "M32 41c13 0 13 16 0 16s-13-16 0-16z", solid: "M30.5 44h3L32 45.3z" },
    { solid: OPEN_EYES, stroke: "M27.5 50q4.5 3.5 9 0" },
  ],
  medium: [
    { skin: "M9 32 11 6l17 12h8L53 6l2 26z", deep: "M14.5 13 21 18l-7 4zM49.5 13 43 18l7 4z" },
    {
      pale: "M13 43q11-2 19 2 8-4 19-2-4 14-19 14T13 43z",
      solid: "M30.5 44h3L32 45.3z",
    },
    { solid: OPEN_EYES, stroke: "M27.5 51.5q6.5 3 11-2" },
  ],
  hard: [
    { trim: "M18 21Q4 21 7 6q3 8 14 10zM46 21q14 0 11-15-3 8-14 10z" },
    { deep: "M26 18h12l-6 6z", pale: "M24 45h16a6 6 0 0 1 0 12H24a6 6 0 0 1 0-12z" },
    { solid: eyes((x) => disc(x, 37, 1.4)), stroke: "M18 29l10 3.5M46 29l-10 3.5M27 51h10" },
  ],
  expert: [
    { deep: "M10 28Q4 19 6 10q9 7 20 8h12q11-1 20-8 2 9-4 18z" },
    { pale: eyes((x) => disc(x, 36, 7.5)), trim: "M30 43.5h4L32 47.5z" },
    { solid: eyes((x) => disc(x, 36, 2.2)), stroke: "M29 53q3 1.5 6 0" },
  ],
  master: [
    { trim: "M21 18 19 7l7.5 5L32 4l5.5 8L45 7l-2 11z" },
    {},
    { stroke: `${eyes((x) => `M${x - 4.5} 36q4.5 4.5 9 0`)}M28 49.5q4 3 8 0` },
  ],
};

const MOODS: Record<Exclude<Mood, "calm">, Paths> = {
  thinking: { solid: eyes((x) => disc(x + 2.5, 33.5, 1.6)), stroke: "M29 52l7-1.5" },
  pleased: { stroke: SMILING_EYES + SMILE },
  surprised: {
    solid: eyes((x) => disc(x, 36, 2.2)),
    stroke: eyes((x) => `M${x - 3.5} 26q3.5-2.5 7 0`) + disc(32, 52, 2.6),
  },
  delighted: { stroke: SMILING_EYES, solid: "M27 50h10q-1 4.5-5 4.5T27 50z" },
  // A good loser, who winks.
  impressed: { solid: disc(23, 36, 1.8), stroke: `M44.5 33 38 36l6.5 3${SMILE}` },
};

const paint = (paths: Paths) =>
  Object.entries(paths).map(([it, d]) => svg("path", { class: it, d }));

export function face(character: Character, mood: Mood = "calm"): SVGSVGElement {
  const element = drawing("face", "0 0 64 64");
  setFace(element, character, mood);
  return element;
}

export function setFace(element: SVGSVGElement, character: Character, mood: Mood): void {
  const [behind, markings, calm] = CHARACTERS[character];
  const layers = [behind, { skin: HEAD }, markings, mood === "calm" ? calm : MOODS[mood]];
  set(element, { "data-character": character, "data-mood": mood });
  fill(element, ...layers.flatMap(paint));
}

/** Match me and Any strength are Echo, who has no habit. */
export const characterOf = ({ who }: Cpu): Character => (who === "anyStrength" ? "matchMe" : who);
