// French, model-translated. The glossary is in ../common/fr.ts.

import { grammar } from "../grammar";
import type { NoticesCatalogue } from "./en";

const { count } = grammar("fr");

export const fr: NoticesCatalogue = {
  notices: {
    dismiss: "Fermer",
    recovered: {
      save: "Tes données étaient abîmées : la copie précédente a été restaurée. Il manque peut-être le dernier changement.",
      history:
        "Ton historique était abîmé : la copie précédente a été restaurée. Il manque peut-être la dernière partie.",
      unfinished:
        "Une partie en cours ou une analyse était abîmée : la copie précédente a été restaurée. Il manque peut-être le dernier coup.",
    },
    startedAfresh: {
      save: "Tes données étaient abîmées et irrécupérables. Elles ont été mises de côté, et le jeu repart de zéro.",
      history:
        "Ton historique était abîmé et irrécupérable. Il a été mis de côté, et un nouveau a été créé.",
      unfinished:
        "Une partie en cours ou une analyse était abîmée et irrécupérable. Elle a été mise de côté.",
    },
    tooNew:
      "Tes données viennent d’une version plus récente et restent intactes. Rien ne sera enregistré avant la mise à jour de l’appli.",
    unreadable: {
      save: "Tes données n’ont pas pu être ouvertes et restent intactes. Rien ne sera enregistré avant le redémarrage de l’appli.",
      history:
        "Ton historique n’a pas pu être ouvert et reste intact. Les résultats risquent de ne pas être enregistrés avant le redémarrage de l’appli.",
      unfinished:
        "Une partie en cours ou une analyse n’a pas pu être ouverte et reste intacte. Redémarre l’appli pour réessayer.",
    },
    notSaved:
      "L’enregistrement a échoué : l’appareil est peut-être plein. Tu peux continuer, le jeu réessaiera.",
    mended: {
      save: "Une partie de tes données était abîmée. Le reste est conservé, et l’original a été mis de côté.",
      history:
        "Ton historique était partiellement abîmé. Le reste est conservé, et l’original a été mis de côté.",
      unfinished:
        "Une partie en cours ou une analyse était partiellement abîmée. L’original a été mis de côté.",
    },
    tooLarge: {
      save: "Tes données sont trop volumineuses et restent intactes. Déplace-les et redémarre l’appli, sinon rien ne sera enregistré.",
      history:
        "Ton historique est trop volumineux et reste intact. Déplace-le et redémarre l’appli pour en commencer un nouveau.",
      unfinished:
        "Le fichier d’une partie en cours ou d’une analyse est trop volumineux et reste intact.",
    },
    alreadyOpen:
      "Le jeu était déjà ouvert, donc rien n’est enregistré ici. Utilise l’autre fenêtre, ou ferme les deux et relance-le.",
    matchesLost: (n) =>
      count(n, {
        one: "# partie terminée était dans un fichier abîmé ou disparu. Restaure une sauvegarde pour la retrouver.",
        other:
          "# parties terminées étaient dans des fichiers abîmés ou disparus. Restaure une sauvegarde pour les retrouver.",
      }),
    restarted: "Un problème est survenu, et le jeu est reparti de son dernier enregistrement.",
    engineFailed: "L’ordi s’est arrêté sans répondre. Ta partie est intacte : réessaie.",
  },

  saving: {
    title: "Enregistrement…",
    failed: "Pas enregistré",
  },

  halted: {
    continueHere: "Continuer ici",
    openElsewhere: {
      title: "Le jeu est ouvert dans un autre onglet",
      detail: "Il ne tourne que dans un onglet à la fois, pour qu’aucun coup ne se perde.",
    },
    failed: {
      title: "Le jeu n’a pas pu démarrer",
      detail: "Tes données sont intactes. Si c’est ta première visite, vérifie ta connexion.",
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
      "Safari efface tes données après une semaine sans visite. Installe le jeu pour les garder.",
    keep: "Garder mes données",
    decline: "Non merci",
    first: "Copie tes données.",
    copy: "Les copier",
    notCopied: "La copie n’a pas marché. Passe par un fichier.",
    toHomeScreen: "Dans le navigateur, choisis Partager, puis Sur l’écran d’accueil.",
    toDock: "Dans le menu Fichier de Safari, choisis Ajouter au Dock.",
    last: "Ouvre le jeu de là, et appuie sur Coller.",
    byFile: "Par fichier",
    moved: "C’est fait",

    empty: "Déjà joué dans Safari, ou reçu un lien ? Copie tes données ou le lien, et colle ici.",
    paste: "Coller",
    chooseFile: "Choisir un fichier",
    nothingCopied:
      "Ni données ni lien. Dans Safari, copie le lien, ou tes données depuis le menu du jeu.",

    linkByPaste: "Si tu as installé le jeu depuis ce navigateur, copie le lien et colle-le là-bas.",
    linkCopied: "Copié. Ouvre le jeu installé, et colle-le dans « Entre amis ».",
  },
};
