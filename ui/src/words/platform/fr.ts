// French. The glossary is in ../fr.ts.

import type { PlatformCatalogue } from "./en";

export const fr: PlatformCatalogue = {
  savedAs: (path) => `Enregistré sous ${path}`,

  linkLines: {
    invitation: "Joue à Super Tic-Tac-Toe avec moi :",
    move: "À toi de jouer à Super Tic-Tac-Toe :",
    ended: "La fin de notre partie de Super Tic-Tac-Toe :",
    look: "Une partie de Super Tic-Tac-Toe, coup par coup :",
  },

  halted: {
    continueHere: "Continuer ici",
    openElsewhere: {
      title: "Le jeu est ouvert dans un autre onglet",
      detail: "Il ne tourne qu’à un endroit à la fois, pour qu’aucun coup ne se perde.",
    },
    failed: {
      title: "Le jeu n’a pas pu démarrer",
      detail: "Tes sauvegardes sont intactes. Si c’est ta première visite, vérifie ta connexion.",
    },
    tooOld: {
      title: "Ce navigateur est trop ancien",
      detail:
        "Il faut Chrome 105, Firefox 128, Safari 16.4 ou plus récent. Mets à jour ton navigateur ou ton système.",
    },
    noWebAssembly: {
      title: "WebAssembly est désactivé dans ce navigateur",
      detail:
        "Le jeu en a besoin. En mode Isolement, exclus ce site dans les réglages du site web.",
    },
  },

  moving: {
    atRisk:
      "Safari efface tes sauvegardes après une semaine sans visite. Le jeu installé les garde.",
    keep: "Garder mes sauvegardes",
    decline: "Non merci",
    first: "Copie tes sauvegardes.",
    copy: "Les copier",
    notCopied: "Le presse-papiers a refusé. Passe par un fichier.",
    toHomeScreen: "Dans le navigateur, choisis Partager, puis Sur l’écran d’accueil.",
    toDock: "Dans le menu Fichier de Safari, choisis Ajouter au Dock.",
    last: "Ouvre le jeu de là, et appuie sur Coller.",
    byFile: "Par fichier",
    moved: "C’est fait",

    empty:
      "Déjà joué dans Safari, ou reçu un lien ? Copie tes sauvegardes ou le lien, et colle ici.",
    chooseFile: "Choisir un fichier",
    nothingCopied:
      "Ni sauvegardes ni lien. Dans Safari, copie le lien, ou tes sauvegardes depuis le menu du jeu.",

    linkByPaste: "Si tu as ajouté le jeu depuis ce navigateur, copie le lien et colle-le là-bas.",
    linkCopied: "Copié. Ouvre le jeu installé, et colle-le dans « Entre amis ».",
  },
};
