// The English words for each theme, whose shape every other language must have.

import type { Theme } from "../../protocol";
import { table } from "../grammar";

interface ThemeWords {
  name: string;
  /** What is said of someone whose commonest fault it is. */
  habit: string;
  /** Two sentences, under the example that begins its lesson. */
  teaching: string;
}

export const en = {
  themes: table<Theme, ThemeWords>({
    opening: {
      name: "The opening",
      habit: "You often slip in the first moves",
      teaching:
        "Early on, take a board when you can. This move wins the centre board, and leaves your opponent nothing to take.",
    },
    finishing: {
      name: "Finishing",
      habit: "You often miss a win",
      teaching:
        "With two boards in a line, one more wins the match. Look for a move that gets you there, whatever your opponent answers.",
    },
    defence: {
      name: "Defence",
      habit: "You often allow a quick win",
      teaching:
        "Find the board that would win your opponent the match. Take it or block it if you can, and keep them away from it.",
    },
    winningBoards: {
      name: "Winning boards",
      habit: "You often miss a board that you could win",
      teaching:
        "Two of your marks in a row are a board waiting to be won. Take it, or make your opponent send you there.",
    },
    blocking: {
      name: "Blocking",
      habit: "You often forget to block",
      teaching:
        "Two of your opponent’s marks in a row can win them that board. While you are there, think about taking the third cell.",
    },
    badSend: {
      name: "Sending safely",
      habit: "You often give a board away",
      teaching:
        "Your cell picks your opponent’s next board. Look there first, and send them where there is nothing to take.",
    },
    freeMove: {
      name: "Free moves",
      habit: "You often give a free move",
      teaching:
        "Whoever is sent to a closed board may play anywhere. Do not give that away, and try to get it yourself.",
    },
    safeCells: {
      name: "Safe cells",
      habit: "You often use up your safe cells",
      teaching:
        "A cell that leads to your two in a row is unsafe for your opponent. With no safe cell left, they must give you something.",
    },
    noSafeMove: {
      name: "No safe move",
      habit: "You often miss a trap",
      teaching:
        "In some boards, every empty cell gives something away. Send your opponent there, and stay out of them yourself.",
    },
    boardsThatMatter: {
      name: "Boards that matter",
      habit: "You often fight for the wrong board",
      teaching:
        "A board only helps if it can be part of three in a row. Fight for those boards, and let the others go.",
    },
    sacrifice: {
      name: "Sacrifice",
      habit: "You often miss a good trade",
      teaching:
        "Sometimes it pays to let your opponent win a board. The cell that they win it with can send you to a better one.",
    },
    twoThreats: {
      name: "Two threats",
      habit: "You often miss two ways to win",
      teaching:
        "Try to have two boards that would each win you the match. It is very hard to keep you out of both.",
    },
    waiting: {
      name: "Waiting",
      habit: "You often take a board too soon",
      teaching:
        "A board that you can win in several ways can wait. While it is open, a cell that leads there gives no free move.",
    },
    savingDraw: {
      name: "Saving a draw",
      habit: "You often let a draw slip",
      teaching:
        "When you cannot win, you can still stop your opponent. Block their last line of boards, and the match is a draw.",
    },
  }),
};

export type ThemesCatalogue = typeof en;
