// French, model-translated. The glossary is in ../common/fr.ts.

import { grammar } from "../grammar";
import type { BackupCatalogue } from "./en";

const { count } = grammar("fr");

export const fr: BackupCatalogue = {
  backup: {
    title: "Sauvegarde",
    intro: "Garde tout dans un fichier, ou emporte-le sur un autre appareil.",
    backUp: "Sauvegarder",
    holds: "Le fichier contient",
    allMatches: "Parties et statistiques",
    allProgress: "Leçons et défis",
    lacks: (n) =>
      count(n, {
        one: "Il y manque # partie terminée, dont le fichier est abîmé ou illisible. Garde tes anciennes sauvegardes.",
        other:
          "Il y manque # parties terminées, dont les fichiers sont abîmés ou illisibles. Garde tes anciennes sauvegardes.",
      }),
    preparing: "Préparation du fichier…",
    advice: "Garde aussi une copie sur un autre appareil.",
    saveFile: "Enregistrer",
    saved: "La sauvegarde est enregistrée.",
    downloading: "La sauvegarde arrive dans tes téléchargements.",
    notSaved:
      "La sauvegarde n’a pas pu être enregistrée ici. L’emplacement est peut-être plein ou protégé : essaie ailleurs.",
    notShared: "La sauvegarde n’a pas pu être partagée. Enregistre-la plutôt.",

    restore: "Restaurer",
  },

  restore: {
    reading: "Lecture de la sauvegarde…",
    restoring: "Restauration…",
    question: "Restaurer cette sauvegarde ?",
    keeps: "Rien n’est effacé de cet appareil.",
    nothingNew: "Rien à ajouter",
    allHere: "Tout ce que contient cette sauvegarde est déjà ici.",
    restored: "Sauvegarde restaurée",
    notRestored: "Rien n’a été restauré",
    notRead: "Ce fichier n’a pas pu être ouvert. S’il est stocké en ligne, télécharge-le d’abord.",
    unchanged: "Rien n’a été modifié.",
    chooseAnother: "Choisir un autre fichier",

    will: {
      add: "Ceci sera ajouté",
      change: "Ceci va changer",
      remove: "Ceci sera effacé pour de bon",
      details:
        "Aucune partie n’est ajoutée. Des noms, réglages, statistiques ou analyses seront mis à jour.",
    },
    did: {
      add: "Ceci a été ajouté",
      change: "Ceci a changé",
      remove: "Ceci a été effacé",
      details: "Des noms, réglages, statistiques ou analyses ont été mis à jour.",
    },
    progress: (n) => count(n, { one: "# leçon ou défi", other: "# leçons ou défis" }),
    updated: (n) =>
      count(n, {
        one: "# partie en cours prend les coups de la sauvegarde",
        other: "# parties en cours prennent les coups de la sauvegarde",
      }),
    ended: (n) =>
      count(n, {
        one: "# partie en cours est close, car finie dans la sauvegarde",
        other: "# parties en cours sont closes, car finies dans la sauvegarde",
      }),
    removed: (names) => `${names}, avec les parties et les progrès qui vont avec`,
    noChange: "Avec ces réponses, rien ne change.",

    sameName: (name) => `${name} est la même personne des deux côtés ?`,
    samePerson: (here, inBackup) =>
      `${inBackup}, dans la sauvegarde, est la même personne que ${here} ici ?`,
    onePerson: "Oui, une seule",
    twoPeople: "Non, deux personnes",
    doneHere: "sur cet appareil",
    doneThere: "sur l’appareil de la sauvegarde",
    wasRemoved: (name, where) => `On a supprimé ${name} ${where}.`,
    wasReset: (name, where) => `Les statistiques pour ${name} ont été effacées ${where}.`,
    scoreWasReset: (first, second, where) =>
      `Le score entre ${first} et ${second} a été effacé ${where}.`,
    bringBack: "Rétablir",
    leaveOut: "Ne pas rétablir",
    keep: "Garder",
    removeToo: "Supprimer ici aussi",
    resetToo: "Effacer ici aussi",
    whichMatch: (players) => `Une partie a deux versions (${players}). Laquelle garder ?`,
    whichAnalysis: (name) => `${name} a deux analyses. Laquelle garder ?`,
    lines: (n) => count(n, { one: "# variante", other: "# variantes" }),
    whichSettings: "Quels réglages de son, apparence, langue et places ?",
    here: "De cet appareil",
    inBackup: "De la sauvegarde",
  },

  badBackups: {
    cut: "Cette sauvegarde est incomplète. Copie-la ou télécharge-la de nouveau.",
    foreign: "Ce fichier n’est pas une sauvegarde de ce jeu.",
    newer:
      "Cette sauvegarde vient d’une version plus récente. Mets l’appli à jour pour la restaurer.",
    damaged: "Cette sauvegarde est abîmée.",
    tooLarge: ({ limitMib }) => `Ce fichier est trop gros : la limite est de ${limitMib} Mio.`,
    notUtf8: "Un autre programme a modifié cette sauvegarde. Utilise le fichier d’origine.",
  },
};
