// The goal of a match, who is close to it, and looking back over its moves.

export const en = {
  goal: {
    rule: "Win three boards in a row.",
    /** Each `boards` is one number, or a few joined by "or". */
    youNeed: (boards: string) => `You need only board ${boards} to win`,
    needs: (name: string, boards: string) => `${name} needs only board ${boards} to win`,
    /** When both sides are close, each has one short line. */
    youNeedBriefly: (boards: string) => `You need board ${boards}`,
    needsBriefly: (name: string, boards: string) => `${name} needs board ${boards}`,
    /** Face to face, where a board's number would be upside down for one player. */
    youNeedFlagged: "A board with your flag wins",
    needsFlagged: (name: string) => `${name} needs only one board`,
    bothNeedFlagged: "You each need only one board",
    wouldWin: (mark: string) => `It would win the match for ${mark}.`,
  },

  lookBack: {
    open: "Earlier moves",
    move: (number: number, total: number) => `Move ${number} of ${total}`,
    start: "The start",
    harmless: "Looking back changes nothing.",
    previous: "Previous",
    next: "Next",
    keys: "Look at earlier moves",
  },
};

export type MatchCatalogue = typeof en;
