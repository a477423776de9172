// German, model-translated. The glossary is in ../de.ts.

import type { MatchCatalogue } from "./en";

export const de: MatchCatalogue = {
  goal: {
    rule: "Gewinne drei Bretter in einer Reihe.",
    youNeed: (boards) => `Dir fehlt nur Brett ${boards} zum Sieg`,
    needs: (name, boards) => `${name} braucht nur Brett ${boards} zum Sieg`,
    youNeedBriefly: (boards) => `Dir fehlt Brett ${boards}`,
    needsBriefly: (name, boards) => `${name} braucht Brett ${boards}`,
    youNeedFlagged: "Ein Brett mit deiner Fahne gewinnt",
    needsFlagged: (name) => `${name} braucht nur noch ein Brett`,
    bothNeedFlagged: "Beiden fehlt nur noch ein Brett",
    wouldWin: (mark) => `Damit würde ${mark} die Partie gewinnen.`,
  },

  lookBack: {
    open: "Frühere Züge",
    move: (number, total) => `Zug ${number} von ${total}`,
    start: "Der Anfang",
    harmless: "Zurückblicken ändert nichts.",
    previous: "Zurück",
    next: "Weiter",
    keys: "Frühere Züge ansehen",
  },
};
