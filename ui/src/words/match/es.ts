// Spanish, model-translated. The glossary is in ../es.ts.

import type { MatchCatalogue } from "./en";

export const es: MatchCatalogue = {
  goal: {
    rule: "Gana tres tableros en línea.",
    youNeed: (boards) => `Te basta el tablero ${boards} para ganar`,
    needs: (name, boards) => `A ${name} le basta el tablero ${boards} para ganar`,
    youNeedBriefly: (boards) => `Te basta el tablero ${boards}`,
    needsBriefly: (name, boards) => `A ${name} le basta el ${boards}`,
    youNeedFlagged: "Ganas con un tablero con tu bandera",
    needsFlagged: (name) => `A ${name} le basta un tablero`,
    bothNeedFlagged: "A ambos les basta un tablero",
    wouldWin: (mark) => `Le daría la partida a ${mark}.`,
  },

  lookBack: {
    open: "Jugadas anteriores",
    move: (number, total) => `Jugada ${number} de ${total}`,
    start: "El inicio",
    harmless: "Mirar atrás no cambia nada.",
    previous: "Anterior",
    next: "Siguiente",
    keys: "Ver jugadas anteriores",
  },
};
