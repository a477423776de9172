// How to play.

export const en = {
  guide: {
    title: "How to play",
    summary: "The rules, and six strategy tips",
    rules: "The rules",
    tips: "Strategy",
    notation:
      "A move such as 5-3 means board 5, cell 3. Both are numbered 1 to 9, in reading order.",
    topics: {
      send: {
        title: "Your cell picks their board",
        text: "X starts anywhere. After that, the cell you play names the board your opponent must play in.",
      },
      board: {
        title: "Three in a row wins a board",
        text: "A board that is won or full is closed. A full board with no line is drawn, and counts for nobody.",
      },
      free: {
        title: "A closed board frees you",
        text: "If you are sent to a closed board, you may play in any open one.",
      },
      win: {
        title: "Three boards in a row win",
        text: "If every board closes with no line, the match is a draw, whoever has more boards.",
      },
      plan: {
        title: "Plan the send",
        text: "Each move does two things. Choose the board that your opponent gets, not just the cell that you want.",
      },
      beyond: {
        title: "Look beyond this board",
        text: "Before you take a board, see what the same move gives away. It is a good trade if yours matters more.",
      },
      closed: {
        title: "Mind closed boards",
        text: "A cell that points to a closed board gives your opponent a free move. A good player will make you pay for it.",
      },
      line: {
        title: "Build toward a line",
        text: "Boards count only in a line. The centre lies on four lines, a corner on three, an edge on two.",
      },
      guard: {
        title: "Guard against threats",
        text: "Before you send your opponent to a board, check whether they have two in a row there.",
      },
      indicator: {
        title: "Watch the indicator",
        text: "A solid outline shows where you must play. Hold or hover over a cell, and a dashed one shows where it sends your opponent.",
      },
    },
  },
};

export type GuideCatalogue = typeof en;
