// French, model-translated. The glossary is in ../common/fr.ts.

import { grammar } from "../grammar";
import type { LinksCatalogue } from "./en";

const { count } = grammar("fr");

export const fr: LinksCatalogue = {
  links: {
    title: "Entre amis",
    intro:
      "Joue avec quelqu’un qui est loin. Un seul lien l’invite, dans ta messagerie habituelle.",
    groups: { mine: "À toi de jouer", theirs: "En attente de réponse", over: "Terminées" },
    stages: {
      drafted: "Envoie ton coup",
      unsent: "Envoie l’invitation",
      yourMove: "À toi",
      waiting: "À son tour",
    },
    paste: "Coller un lien",
    pasteLabel: "Le lien, ou tout le message",
    open: "Ouvrir",
    ownName: "Ton nom, que verra ton adversaire",
    friendName: "Nom de ton adversaire (facultatif)",
    start: "Commencer",
    needsApp: "Ton adversaire a aussi besoin de l’appli pour ouvrir le lien.",
    removeMatch: (name) => `Supprimer la partie avec ${name}`,
    removeQuestion: "Supprimer cette partie ?",
    removeOpen: "Elle disparaît de cet appareil, sans que ton adversaire le sache.",
    removeOver: "Elle reste dans l’historique, mais son lien ne pourra plus être renvoyé.",

    rule: "Ta case désigne sa grille. Aligne trois grilles pour gagner.",
    send: "Envoyer",
    sendAgain: "Renvoyer",
    canUndo: "Tu peux l’annuler jusqu’à l’envoi.",
    undoFirst: "Annule d’abord, pour choisir un autre coup.",
    theyStart: "Ton adversaire joue le premier coup.",
    tellResigned: "Envoie le lien pour prévenir ton adversaire.",
    sendResignation: "Annonce ton abandon",
    theyWin: "Ton adversaire gagne",
    theyResigned: "Ton adversaire a abandonné.",
    awaitLink: "Quand son lien arrive, ouvre-le ou colle-le.",
    copied: "Lien copié. Colle-le dans ta messagerie.",
    cancelled: "Partage annulé. Tu peux le renvoyer.",
    nameless: "Ton lien ne dit pas qui tu es.",
    resignWarning: "La partie s’arrête, et ton adversaire gagne.",
    score: "score",
    more: "Plus",
    qr: "Code QR",
    showLink: "Afficher le lien",
    linkTitle: "Le lien pour ton adversaire",
    scan: "Il se scanne avec l’appareil photo d’un téléphone.",

    joined: (mark) => `Nouvelle partie : tu joues ${mark}.`,
    claim: "Changer de camp",
    claimQuestion: "Ce lien vient de toi ?",
    claimWarning:
      "Change seulement si tu l’as envoyé toi-même, depuis un autre appareil ou navigateur. Ton adversaire joue le camp que tu as maintenant.",
    switched: (name) => `C’est maintenant ${name} qui joue.`,
    news: {
      rematch: "Une revanche, avec les camps inversés.",
      newer: "Ton adversaire a répondu.",
      same: "Tu as déjà ouvert ce lien.",
      older: "Ce lien est ancien. Voici où en est la partie.",
      own: "C’est ton propre lien, destiné à ton adversaire.",
    },
    isOver: "Cette partie est finie : tu peux seulement la regarder.",

    toApp: "Ouvrir dans l’appli",
    toAppShort: "Appli",
    toAppDetail: "Si tu as l’appli sur cet appareil, tu peux y jouer. Sinon, joue simplement ici.",

    invites: (name, mark) => `Une partie avec ${name}. Tu as les ${mark}.`,
    forkTitle: "Deux versions",
    fork: "Ce lien diffère de la partie gardée ici. Décide avec ton adversaire laquelle poursuivre.",
    forkOver: "Ce lien diffère de la partie terminée. Son résultat reste acquis.",
    kept: "Sur cet appareil",
    arrived: "Dans le lien",
    differs: (number, move) => `Le coup ${number} est ${move}`,
    keep: "Garder la mienne",
    take: "Prendre le lien",
    look: "La regarder",

    actsTitle: "Ce lien joue à ta place",
    acts: "Ne le prends que si c’est toi qui l’as fait, sur un autre appareil.",
    strangerTitle: "Un lien de quelqu’un d’autre",
    stranger: (name) =>
      `Il ne vient pas de l’appareil sur lequel joue ${name}. Demande-lui avant de le prendre.`,
    signed: (name) => `Le lien porte le nom ${name}.`,
    unsigned: "Le lien ne porte pas de nom.",
    whose: (owner, friend) => `La partie oppose ${owner} à ${friend}.`,
    effects: "Si tu prends le lien",
    dropsMoves: (n) =>
      count(n, {
        one: "# coup de cet appareil est effacé",
        other: "# coups de cet appareil sont effacés",
      }),
    movesForYou: (n) =>
      count(n, { one: "# coup est joué à ta place", other: "# coups sont joués à ta place" }),
    movesFor: (n, name) =>
      count(n, { one: `# coup est joué pour ${name}`, other: `# coups sont joués pour ${name}` }),
    resignsForYou: "Tu abandonnes, et tu perds la partie",
    resignsFor: (name) => `${name} abandonne, et tu gagnes`,
    ends: (how) => `La partie s’arrête : ${how}`,
    trusts: (name) => `La personne qui l’a envoyé jouera pour ${name} dans cette partie`,
  },
};
