// French, model-translated. The glossary is in ../common/fr.ts.

import type { LiveCatalogue } from "./en";

export const fr: LiveCatalogue = {
  live: {
    live: "En direct",
    way: "Façon de jouer",
    byLinks: "Un lien par coup",
    aboutLinks: "Tu envoies chaque coup toi-même, dans ta messagerie.",
    consent:
      "Les coups passent par un serveur. Il voit ton adresse internet, mais ne peut lire ni les noms ni les coups.",
    length: "Durée",
    full: "Partie complète",
    invite: "Inviter",
    oneLink: "Ton adversaire ouvre le lien et te rejoint.",
    leftOut: "Cette version de l’appli ne joue pas en direct.",

    invites: (name, mark) => `${name} t’invite à jouer en direct. Tu as les ${mark}.`,
    invitesQuick: (name, mark) =>
      `${name} t’invite à une partie rapide, en direct. Tu as les ${mark}.`,
    taken: (name) => `${name} a déjà un adversaire. Tu peux regarder.`,
    join: "Rejoindre",
    watch: "Regarder",

    phases: {
      restored: "Issue d’une sauvegarde",
      watching: "Tu regardes",
      inviting: "Personne pour l’instant",
      joining: "Connexion",
      forked: "Deux versions",
      playing: "À ton adversaire",
    },
    joining: "Ça commence dès que son appli est ouverte.",
    restored: "Ne continue que si tu as arrêté sur l’autre appareil.",
    goOn: "Continuer ici",

    sending: "Pas encore envoyé.",
    sent: "Ton coup est envoyé.",
    resigned: "Cela comptera dès que son appli le saura.",
    troubles: {
      unreachable: "Pas de connexion. Nouvel essai.",
      busy: "Le serveur est occupé. Nouvel essai.",
    },
    overdue: "Ton adversaire l’a peut-être manqué. Envoie le lien.",

    offerDraw: "Proposer le nul",
    offerQuestion: "Proposer le nul ?",
    offerWarning: "Ton adversaire peut accepter jusqu’à son prochain coup.",
    drawOffered: "Tu as proposé le nul.",
    acceptDraw: "Accepter le nul",
    acceptQuestion: "Accepter le nul ?",
    rematchAsked: "Tu as demandé une revanche.",

    forked: "Vos coups ne sont pas les mêmes.",
    compare: "Comparer",
    fork: "Un camp a joué deux coups au même tour, peut-être sur deux appareils. La partie reprend quand l’un de vous prend la version de l’autre.",
    takeTheirs: "Prendre la sienne",

    removeOpen: "Tu ne pourras plus y revenir, et ton adversaire ne le saura pas.",
    removeWatched: "Tu arrêtes de la regarder.",
  },
};
