// Portuguese, model-translated. The glossary is in ../pt.ts.

import type { MatchCatalogue } from "./en";

export const pt: MatchCatalogue = {
  goal: {
    rule: "Ganhe três tabuleiros em linha.",
    youNeed: (boards) => `Você só precisa do tabuleiro ${boards} para vencer`,
    needs: (name, boards) => `${name} só precisa do tabuleiro ${boards} para vencer`,
    youNeedBriefly: (boards) => `Você precisa do tabuleiro ${boards}`,
    needsBriefly: (name, boards) => `${name} precisa do ${boards}`,
    youNeedFlagged: "Um tabuleiro com sua bandeira vence",
    needsFlagged: (name) => `${name} só precisa de um tabuleiro`,
    bothNeedFlagged: "Falta só um tabuleiro para cada um",
    wouldWin: (mark) => `Ele daria a partida a ${mark}.`,
  },

  lookBack: {
    open: "Jogadas anteriores",
    move: (number, total) => `Jogada ${number} de ${total}`,
    start: "O início",
    harmless: "Olhar para trás não muda nada.",
    previous: "Anterior",
    next: "Próxima",
    keys: "Ver jogadas anteriores",
  },
};
