// French, model-translated. The glossary is in ../common/fr.ts.

import type { TogetherCatalogue } from "./en";

export const fr: TogetherCatalogue = {
  net: {
    name: "Filet de sécurité",
    detail: "Te prévient avant une grosse erreur.",
    careful: {
      match: (name) => `Attention : ${name} gagnerait`,
      board: (name) => `Attention : ${name} prend une grille`,
      freeMove: (name) => `Attention : ${name} aurait un coup libre`,
      chances: () => "Attention : regarde bien",
    },
    choose: "Choisis une autre case, ou touche encore pour la jouer.",
    answer: (name, board, place) => `${name} répondrait dans la grille ${board}, ${place}.`,
    offer: (name) => `Un filet de sécurité préviendrait ${name} avant les grosses erreurs.`,
    outgrown: (name) => `${name} n’a plus besoin du filet de sécurité !`,
    youOutgrew: "Tu n’as plus besoin du filet de sécurité !",
    had: "avec filet de sécurité",
  },

  series: {
    name: "Série",
    single: "Une partie",
    firstTo: (wins) => `En ${wins} victoires`,
    won: (wins, needed) => `Victoires dans la série : ${wins} sur ${needed}`,
    next: "Partie suivante",
    winner: (name) => `${name} remporte la série !`,
  },

  tournament: {
    title: "Tournoi",
    about: (fewest, most) => `De ${fewest} à ${most} joueurs. Chacun affronte tous les autres.`,
    invitation: "À trois joueurs ou plus",
    guest: "Ajouter un invité",
    add: (name) => `Ajouter ${name}`,
    remove: (name) => `Retirer ${name}`,
    netFor: (name) => `Filet de sécurité pour ${name}`,
    quick: "Parties rapides",
    quickDetail: "Chacune commence à mi-partie, à égalité.",
    begin: "Lancer le tournoi",
    match: (number, total) => `Partie ${number} sur ${total}`,
    against: "vs",
    play: "Lancer la partie",
    standings: "Classement",
    columns: { player: "Joueur", played: "Jouées", boards: "Grilles", points: "Points" },
    scoring: "Une victoire vaut 1 point, un nul ½. Les grilles gagnées départagent.",
    leader: "en tête",
    left: "a quitté",
    finished: "Terminé",
    winner: (name) => `${name} remporte le tournoi !`,
    winners: (names) => `${names} se partagent la victoire !`,
    another: "Nouveau tournoi",
    more: "Quitter ou terminer le tournoi",
    leave: (name) => `${name} s’en va`,
    leaveQuestion: (name) => `${name} s’en va ?`,
    leaveWarning: "Chaque partie non terminée est gagnée par son adversaire.",
    leaveVerb: "S’en va",
    end: "Terminer le tournoi",
    endQuestion: "Terminer le tournoi ?",
    endWarning:
      "Le classement et la partie en cours sont effacés. Les parties terminées restent dans l’historique.",
  },
};
