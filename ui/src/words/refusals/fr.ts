// French, model-translated. The glossary is in ../common/fr.ts.

import type { RefusalsCatalogue } from "./en";

export const fr: RefusalsCatalogue = {
  illegal: {
    gameOver: "La partie est terminée.",
    wrongBoard: ({ required }) => `Tu dois jouer dans la grille ${required}.`,
    boardClosed: ({ board }) => `La grille ${board} est fermée.`,
    cellTaken: "Cette case est prise.",
  },

  refusals: {
    outdated: "Le plateau vient de changer. Réessaie.",
    notYourTurn: "Attends ton tour.",
    paused: "La partie est en pause.",
    nothingToUndo: "Il n’y a rien à annuler.",
    helpOff: "Les indices et l’annulation sont désactivés.",
    notAvailable: "Ce n’est pas possible pour l’instant.",
    busy: "Enregistrement en cours. Réessaie dans un instant.",
    filesOutOfReach:
      "Certains fichiers enregistrés ne s’ouvrent pas, donc rien n’a changé. Relance l’appli pour réessayer.",
    noRoom: "L’enregistrement a échoué, donc rien n’a changé. L’appareil est peut-être plein.",
    nameTooLong: ({ limit }) => `Un nom peut compter jusqu’à ${limit} caractères.`,
    nameTaken: "Quelqu’un porte déjà ce nom ici.",
    nameMissing: "Saisis un nom.",
    tooManyPeople: ({ limit }) => `Jusqu’à ${limit} personnes peuvent partager cet appareil.`,
    tooManyLines: ({ limit }) =>
      `Tu peux garder jusqu’à ${limit} variantes. Supprimes-en une d’abord.`,
    tooManyLinks: ({ limit }) =>
      `Tu peux avoir jusqu’à ${limit} parties entre amis en cours. Termines-en ou supprimes-en une.`,
  },
};
