// How to play.

export const en = {
  guide: {
    title: "How to play",
    rules: "The rules",
    tips: "Strategy",
    notation:
      "A move such as 5-3 means board 5, cell 3. Both are numbered 1 to 9, from top left to bottom right.",
    topics: {
      send: {
        title: "Your cell picks their board",
        text: "X starts anywhere. After that, play a top left cell and your opponent must play in the top left board, and so on.",
      },
      board: {
        title: "Three in a row wins a board",
        text: "A board that is won or full is closed. A full board with no line is drawn, and counts for nobody.",
      },
      free: {
        title: "A closed board gives a free move",
        text: "If you are sent to a closed board, you may play in any open one.",
      },
      win: {
        title: "Three boards in a row win",
        text: "If every board closes with no line, the match is a draw, even if one side has more boards.",
      },
      plan: {
        title: "Plan where you send them",
        text: "Each move does two things. Choose the board that your opponent gets, not just the cell that you want.",
      },
      beyond: {
        title: "Look beyond this board",
        text: "Before you take a board, see what that move gives your opponent. It is worth it if your board matters more.",
      },
      closed: {
        title: "Watch out for closed boards",
        text: "A cell that points to a closed board gives your opponent a free move. A good player will make you pay for it.",
      },
      line: {
        title: "Build toward a line",
        text: "Boards count only in a line. The centre is in four lines, a corner in three and a side in two.",
      },
      guard: {
        title: "Look for danger",
        text: "Before you send your opponent to a board, check whether they have two in a row there.",
      },
      indicator: {
        title: "Watch the outline",
        text: "A solid outline shows where you must play. Hold or hover over a cell, and a dashed one shows where it sends your opponent.",
      },
    },
  },
};

export type GuideCatalogue = typeof en;
