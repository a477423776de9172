// French, model-translated. The glossary is in ../fr.ts.

import type { MatchCatalogue } from "./en";

export const fr: MatchCatalogue = {
  goal: {
    rule: "Gagne trois grilles alignées.",
    youNeed: (boards) => `La grille ${boards} te suffit pour gagner`,
    needs: (name, boards) => `La grille ${boards} suffit à ${name} pour gagner`,
    youNeedBriefly: (boards) => `La grille ${boards} te suffit`,
    needsBriefly: (name, boards) => `La grille ${boards} suffit à ${name}`,
    youNeedFlagged: "Une grille à ton drapeau te suffit",
    needsFlagged: (name) => `Une seule grille suffit à ${name}`,
    bothNeedFlagged: "Une seule grille suffit à chacun",
    wouldWin: (mark) => `Elle donnerait la partie à ${mark}.`,
  },

  lookBack: {
    open: "Coups précédents",
    move: (number, total) => `Coup ${number} sur ${total}`,
    start: "Le début",
    harmless: "Regarder en arrière ne change rien.",
    previous: "Précédent",
    next: "Suivant",
    keys: "Voir les coups précédents",
  },
};
