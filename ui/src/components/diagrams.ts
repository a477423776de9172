import type { t } from "../words";
import { picture, sketch } from "./picture";

export type Topic = keyof typeof t.guide.topics;

/** Sketches, with only the marks that make the point. */
export const DIAGRAMS: Record<Topic, () => SVGElement> = {
  send: () => picture(sketch(".........", ["5-3"]), { lastMove: "5-3", playable: [3] }),
  board: () =>
    picture(sketch("..o...=..", ["5-1", "5-5", "5-9"], ["5-2", "5-4"]), {
      lit: ["5-1", "5-5", "5-9"],
    }),
  free: () =>
    picture(sketch("o...x...=", [], ["2-5"]), { lastMove: "2-5", playable: [2, 3, 4, 6, 7, 8] }),
  win: () => picture(sketch("x.o.xo..x", [], [], [1, 5, 9])),
  plan: () =>
    picture(sketch(".........", ["7-1", "7-5"], ["5-1", "3-5"]), {
      playable: [5],
      destination: [7],
      lit: ["5-7"],
    }),
  beyond: () =>
    picture(sketch("o.......o", ["4-4", "4-6"], ["5-1", "5-2"]), {
      playable: [4],
      destination: [5],
      lit: ["4-5"],
    }),
  closed: () =>
    picture(sketch("x.o...o..", ["5-8"], ["5-4"]), { playable: [5], lit: ["5-1", "5-3", "5-7"] }),
  line: () =>
    picture(sketch("x..ox....", ["9-1", "9-2"], ["9-5"]), { playable: [9], lit: ["9-3"] }),
  guard: () =>
    picture(sketch(".........", ["3-7"], ["3-1", "3-2"]), {
      playable: [5],
      destination: [3],
      lit: ["5-3", "3-3"],
    }),
  indicator: () =>
    picture(sketch(".........", ["5-2"], ["2-4"]), {
      lastMove: "2-4",
      playable: [4],
      destination: [9],
      lit: ["4-9"],
    }),
};
