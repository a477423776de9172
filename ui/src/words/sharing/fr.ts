// French, model-translated. The glossary is in ../common/fr.ts.

import type { SharingCatalogue } from "./en";

export const fr: SharingCatalogue = {
  sharing: {
    copy: "Copier",
    copyTitle: "Copier cette partie",
    formats: {
      game: "Copier la partie",
      position: "Copier la position",
      link: "Copier le lien",
      utttAi: "Copier le lien uttt.ai",
    },
    copied: "Copié.",
    notCopied: "La copie n’a pas marché. Sélectionne le texte et copie-le toi-même.",
    pasteTitle: "Coller une partie",
    pasteLabel: "Des coups, une position ou un lien",
    paste: "Coller",
    share: "Partager",
    notPasted: "Le collage n’a pas marché. Colle toi-même le texte dans le champ.",
    nothingToPaste: "Le presse-papiers ne contient pas de texte.",
    reading: ({ text, notation, line }) => `${text} (${notation}, ligne ${line})`,
    ambiguous: (first, second) => `Deux parties sont possibles : ${first}, ou ${second}.`,
    badMove: (number, move, why) => `Coup ${number}, ${move} : ${why}`,
    hadToPlay: (mark, board) => `${mark} devait jouer dans la grille ${board}.`,
    outOfTurn: (mark) => `C’était à ${mark} de jouer.`,
    impossible: (why) => `Cette position est impossible. ${why}`,
    errors: {
      tooLarge: ({ limitKib }) => `C’est trop long : la limite est de ${limitKib} Kio.`,
      cutShort: ({ line }) => `Ligne ${line} : la partie a peut-être été coupée ici.`,
      doubtful: ({ line, text }) =>
        `Ligne ${line} : « ${text} » pourrait être une date, un score ou un coup repris.`,
      illegalVariation: ({ line, played }) =>
        `Ligne ${line} : ${played} ne peut pas être joué dans sa variante.`,
      otherNotation: ({ line, text }) =>
        `Ligne ${line} : « ${text} » ressemble à des coups dans une notation inconnue.`,
      missingMoves: ({ line, number }) =>
        `Ligne ${line} : il manque des coups avant le numéro ${number}.`,
      damagedLink:
        "Ce lien a été coupé ou modifié. Copie-le en entier, ou demande qu’on te le renvoie.",
      newerLink: "Ce lien vient d’une version plus récente. Mets l’appli à jour pour l’ouvrir.",
      nothingFound:
        "Aucune partie trouvée. Essaie des coups comme 5-5 5-1, une position ou un lien.",
      unreadable: ({ line, text }) =>
        `Ligne ${line} : « ${text} » n’est ni un coup, ni une balise, ni une position, ni un lien.`,
      wrongResult: "Le résultat indiqué ne correspond pas aux coups.",
    },
    impossibilities: {
      markCounts: ({ x, o }) =>
        `X doit avoir autant de cases que O, ou une de plus, mais X en a ${x} et O en a ${o}.`,
      wrongTurn: ({ expected }) => `D’après les cases, c’est à ${expected.toUpperCase()} de jouer.`,
      twoBoardWinners: ({ board }) => `Les deux camps ont une ligne dans la grille ${board}.`,
      playAfterBoardWon: ({ board }) => `Un coup a été joué dans la grille ${board}, déjà gagnée.`,
      twoWinners: "Les deux camps ont une ligne de grilles.",
      playAfterEnd: ({ winner }) =>
        `Le jeu a continué après la victoire de ${winner.toUpperCase()}.`,
      forcedBoardClosed: ({ board }) => `La grille où jouer, la ${board}, est fermée.`,
      noLastMove: ({ player }) => `Aucun dernier coup de ${player.toUpperCase()} ne peut y mener.`,
      wrongBoardState: ({ board }) => `L’état de la grille ${board} ne correspond pas à ses cases.`,
      wrongResult: "Le résultat indiqué ne correspond pas aux grilles.",
    },
  },

  postcard: {
    title: "Partager la partie",
    describe: (result) => `Une image de la position finale. ${result}`,
    toLookAt: "Pour regarder, pas pour jouer",
    shareLink: "Partager le lien",
    save: "Enregistrer l’image",
    copy: "Copier l’image",
    ends: {
      saved: "L’image est enregistrée.",
      downloading: "L’image arrive dans tes téléchargements.",
      copied: "Copié.",
      failed: "Ça n’a pas marché sur cet appareil. Essaie autrement.",
    },
  },

  linkLines: {
    invitation: "Joue à Super Tic-Tac-Toe avec moi :",
    move: "À toi de jouer à Super Tic-Tac-Toe :",
    ended: "La fin de notre partie de Super Tic-Tac-Toe :",
    look: "Une partie de Super Tic-Tac-Toe, coup par coup :",
  },

  savedAs: (path) => `Enregistré sous ${path}`,
};
