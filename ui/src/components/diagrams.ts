import type { Lesson, Theme } from "../protocol";
import type { t } from "../words";
import { picture, sketch } from "./picture";

export type Topic = keyof typeof t.guide.topics;

/** Sketches, with only the marks that make the point. */
export const DIAGRAMS: Record<Topic | "boards" | "draw", () => SVGElement> = {
  boards: () => picture(sketch(".........", ["5-5"]), { playable: [5] }),
  draw: () => picture(sketch("xoxx=ooxo")),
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

export const LESSON_DIAGRAMS: Record<Lesson, () => SVGElement> = {
  nineBoards: DIAGRAMS.boards,
  sending: DIAGRAMS.send,
  winningBoard: DIAGRAMS.board,
  freeMove: DIAGRAMS.free,
  badSend: DIAGRAMS.guard,
  draws: DIAGRAMS.draw,
  winningMatch: DIAGRAMS.win,
};

export const THEME_DIAGRAMS: Record<Theme, () => SVGElement> = {
  opening: () => picture(sketch(".........", ["5-5"], ["5-1"]), { lastMove: "5-1", playable: [1] }),
  finishing: DIAGRAMS.line,
  defence: () =>
    picture(sketch("oo....x..", [], ["3-4", "3-5"]), {
      playable: [5],
      destination: [3],
      lit: ["3-6"],
    }),
  winningBoards: () =>
    picture(sketch("..x......", ["5-1", "5-5"], ["5-2"]), { playable: [5], lit: ["5-9"] }),
  blocking: () =>
    picture(sketch(".........", ["5-4"], ["5-3", "5-5"]), { playable: [5], lit: ["5-7"] }),
  badSend: DIAGRAMS.guard,
  freeMove: DIAGRAMS.free,
  safeCells: () =>
    picture(sketch(".........", [], ["7-1", "7-2"]), {
      destination: [7],
      lit: ["1-7", "2-7", "3-7", "4-7", "5-7", "6-7", "8-7", "9-7"],
    }),
  noSafeMove: () =>
    picture(sketch("x.......o", ["5-2", "5-5", "5-6", "5-7"], ["5-3", "5-4", "5-8"]), {
      destination: [5],
      lit: ["5-1", "5-9"],
    }),
  boardsThatMatter: () => picture(sketch("x..o.o.ox"), { playable: [5] }),
  sacrifice: () =>
    picture(sketch("o.x...x..", ["5-4", "5-6"]), { destination: [1], playable: [5], lit: ["5-5"] }),
  twoThreats: () => picture(sketch("x.xoxo..."), { playable: [2, 7, 9] }),
  waiting: () =>
    picture(sketch("..o......", ["5-1", "5-3", "5-7"]), { lit: ["5-2", "5-4", "5-5"] }),
  savingDraw: DIAGRAMS.draw,
};
